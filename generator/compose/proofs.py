"""Mistakes that show only when a page is put together.

`gen check` meets them by making the pages as `gen handout`, `gen build` and `gen site` do, short of
typesetting. So a mistake that is raised anywhere in `compose` needs no check of its own.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from generator import files
from generator.library.library import Library
from generator.library.load import load_library
from generator.problems import ContentError, Problem, capped, in_file_order
from generator.rules.items import Item, Setting


def all_problems(
    paths: Sequence[Path],
    presets: Sequence[str] = (),
    settings: Sequence[Setting] = (),
    templates: Path | None = None,
    world: str = "",
    further: Callable[[Library], list[Problem]] = lambda library: [],
) -> list[Problem]:
    """All that `gen check` reports, with what a `further` check finds. `templates` may add looks."""
    try:
        library = load_library(paths, presets, settings, thorough=True, world=world)
    except ContentError as error:
        return list(error.problems)
    # What is found in bundled items is cached, so a run with further looks must not share it.
    checked = library.changed({}) if templates else library
    found = checked.findings("proofs", partial(_page_problems, templates))
    problems = _blaming_replacements([*library.problems, *found], found)
    return in_file_order([*problems, *further(library)])


def _page_problems(templates: Path | None, library: Library, items: list[Item]) -> list[Problem]:
    from generator.compose.map.proof import place_problems
    from generator.compose.proof_pages import Proofs

    problems = capped(Proofs(library, templates).problems(items))
    problems += place_problems(library, items)
    world = library.world
    if any(item.id == world.id for item in items) and not files.is_bundled(world.place.path):
        from generator.compose.proof_worlds import world_problems

        # Its book meets the same faults, but can only point at the bundled lines.
        if lacks := capped(world_problems(library)):
            problems = [p for p in problems if not p.place or not files.is_bundled(p.place.path)] + lacks
    return problems


def _blaming_replacements(problems: list[Problem], on_pages: list[Problem]) -> list[Problem]:
    """Loading only warns of a replacement that bundled items find wanting. A failed page is an error."""
    ours = [p for p in on_pages if p.severity == "error" and p.place and files.is_bundled(p.place.path)]
    if not ours or not any(problem.code == "replacement" for problem in problems):
        return problems
    kept = [problem for problem in problems if problem not in ours]
    return [p._replace(severity="error") if p.code == "replacement" else p for p in kept]
