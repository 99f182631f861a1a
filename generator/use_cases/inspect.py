"""List the content, or check it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from generator.compose.listing import items_document, settings_document
from generator.compose.proofs import all_problems
from generator.document import Document, Edition
from generator.library.cache import open_cache
from generator.library.library import Library
from generator.library.load import layers
from generator.problems import ContentError, Place, Problem
from generator.rules.items import Item, Setting
from generator.rules.sheet import Sheet
from generator.use_cases import NEWER_COMMANDS
from generator.use_cases.choices import Assignments, belongs_in, with_assignments


def listing(
    library: Library,
    word: str = "",
    *,
    everything: bool = False,
    settings: bool = False,
    one_world: bool = False,
    assignments: Assignments = (),
    edition: Edition = "gm",
) -> Document:
    """The items that mention `word`, or their settings. `everything` shows the helpers too."""
    library = with_assignments(library, assignments)
    items = list(library.items.values())
    if one_world:
        items = [item for item in library.all(Item) if belongs_in(library, item)]
    if settings:
        return settings_document(library, items, edition, word)
    for id in sorted(library.kept.keys() - library.items.keys()):
        with suppress(ContentError):  # `gen check` reports it
            sheet = library.get(id, Sheet)
            if not one_world or sheet.pack == library.world.id:
                items.append(sheet)
    return items_document(library, items, edition, word, everything)


def check(
    paths: Sequence[Path],
    *,
    presets: Sequence[str] = (),
    assignments: Assignments = (),
    world: str = "",
    local: Path | None = None,
    templates: Path | None = None,
    bundled_notes: bool = True,
) -> list[Problem]:
    """Every problem in the content. `bundled_notes` are those that the bundled packs earn on their own."""
    settings = [Setting(name, text, Place("--set")) for name, text in assignments]
    problems = all_problems(layers(paths, local), presets, settings, templates, world, _campaign_problems)
    if bundled_notes:
        return problems
    ours = open_cache().get("problems", lambda: all_problems(layers(local=None)))
    return [problem for problem in problems if problem.severity != "note" or problem not in ours]


def _campaign_problems(library: Library) -> list[Problem]:
    problems = []
    for name in NEWER_COMMANDS:
        if isinstance(sheet := library.items.get(name), Sheet):
            message = f"`gen {name}` rolls this sheet, in place of the command of that name"
            remedy = "To use the command, give the sheet another id."
            problems.append(Problem(sheet.place, message, remedy, "note", "override"))
    if library.kept or library.journal_file:
        from generator.use_cases.check_kept import kept_problems

        problems += kept_problems(library)
    return problems
