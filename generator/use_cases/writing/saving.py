"""Saving what was edited, unless the GM should first be asked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.problems import Problem, has_errors
from generator.use_cases.own_files import NO_FILE, OwnFiles
from generator.use_cases.writing.drafts import Edit
from generator.use_cases.writing.trying import new_problems, try_edit


class Saved(NamedTuple):
    is_written: bool
    problems: Sequence[Problem]  # those that are new. If it is not written, they are why


def save_edit(own: OwnFiles, edit: Edit, despite_errors: bool = False) -> Saved:
    """Raises Changed if the file is no longer the one that the edit was made from."""
    problems = new_problems(own, {edit.new.file: edit.file_text})
    if edit.new.text:  # loading makes no page, and so misses some mistakes
        problems += [
            problem for problem in try_edit(own, edit, "check").problems if problem.severity == "error"
        ]
    problems = list(dict.fromkeys(problems))
    if has_errors(problems) and not despite_errors:
        return Saved(False, problems)
    own.write(edit.new.file, edit.file_text, edit.file_now.version)
    return Saved(True, problems)


def add_files(own: OwnFiles, texts: Mapping[str, str], despite_errors: bool = False) -> Saved:
    """None of them may exist yet."""
    problems = new_problems(own, texts)
    if has_errors(problems) and not despite_errors:
        return Saved(False, problems)
    for name, text in texts.items():
        own.write(name, text, NO_FILE)
    return Saved(True, problems)
