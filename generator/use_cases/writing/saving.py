"""Saving what was edited, unless the GM should first be asked."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.library.load import load_library
from generator.problems import ContentError, Problem, has_errors
from generator.use_cases.own_files import NO_FILE, OwnFiles
from generator.use_cases.writing.drafts import Edit
from generator.use_cases.writing.trying import try_edit


class Saved(NamedTuple):
    is_written: bool
    problems: Sequence[Problem]  # those that are new. If it is not written, they are why


def save_edit(own: OwnFiles, edit: Edit, despite_errors: bool = False) -> Saved:
    # Loading makes no page, and so misses some mistakes.
    tried = try_edit(own, edit, "check").problems if edit.new.text else []
    errors, name = [problem for problem in tried if problem.severity == "error"], edit.new.file
    return save_files(own, {name: edit.file_text}, {name: edit.file_now.version}, despite_errors, errors)


def save_files(
    own: OwnFiles,
    texts: Mapping[str, str],
    versions: Mapping[str, str],
    despite_errors: bool = False,
    known: Sequence[Problem] = (),
) -> Saved:
    """Each file must still be at its version or, with none, not exist. `known` problems count as new."""
    problems = list(dict.fromkeys([*_new_problems(own, texts), *known]))
    if has_errors(problems) and not despite_errors:
        return Saved(False, problems)
    for name, text in texts.items():
        own.write(name, text, versions.get(name, NO_FILE))
    return Saved(True, problems)


def _new_problems(own: OwnFiles, texts: Mapping[str, str]) -> list[Problem]:
    """The errors and warnings that the content would gain, anywhere, if these files were saved."""
    after = _problems(own, {own.path(name): text for name, text in texts.items()})
    if not after:
        return []
    before = set(map(_gist, _problems(own, {})))
    return [problem for problem in after if _gist(problem) not in before]


def _problems(own: OwnFiles, unsaved: Mapping[Path, str]) -> list[Problem]:
    layers = own.layers(unsaved)
    found: Iterable[Problem]
    try:
        found = load_library(layers, unsaved=unsaved).problems
    except ContentError as error:
        found = error.problems
    return [problem for problem in found if problem.severity != "note"]


def _gist(problem: Problem) -> tuple[str, str]:
    """Its line may move."""
    return problem.place.path if problem.place else "", problem.message
