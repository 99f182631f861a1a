"""Roll a sheet, and keep it if asked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.compose.sheet_document import batch_document, batch_title, sheet_document
from generator.compose.sheets import nested_sheet
from generator.document import Document, Edition
from generator.library.library import Library
from generator.problems import misuse
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheets
from generator.use_cases.choices import Assignments, Keep, at_home, settings_and_pins
from generator.use_cases.fresh import seed_for


class Rolled(NamedTuple):
    document: Document
    seed: str
    kept_in: Path | None


def sheet_named(library: Library, id: str) -> Sheet:
    """The ids of the first world's venue and boss stand for those roles, in any world."""
    first_world = next(iter(library.worlds.values()), library.world)
    for role in ("venue", "boss"):
        if id.strip().lower() == first_world.roles.get(role):
            return library.role(role, Sheet)
    return library.get(id, Sheet)


def roll_sheet(
    library: Library,
    id: str,
    seed: str | None,
    *,
    tier: int | None = None,
    count: int = 1,
    assignments: Assignments = (),
    pins: Mapping[str, str] | None = None,
    rerolls: Sequence[str] = (),
    part: str | None = None,
    edition: Edition = "gm",
    with_pages: bool = True,
    keep: Keep | None = None,
    on_each: Callable[[Document, str], None] = lambda sheet, seed: None,
) -> Rolled:
    """`part` names a sheet inside this one, to give in its place. JSON needs no pages.

    `on_each` is shown each sheet as soon as it is rolled, under the title of the whole batch.
    """
    library, sheet = at_home(library, sheet_named(library, id), tier)
    if count > 1 and (keep or sheet.kept):
        raise misuse("A kept sheet is a single one. Leave out --count.")
    library, assigned = settings_and_pins(library, assignments, sheet)
    sheet = library.get(sheet.id, Sheet)
    if seed is None:
        seed = seed_for(library, sheet, tier, count)
    sheets: list[Document] = []
    for whole in roll_sheets(library, sheet, seed, tier, count, rerolls, {**assigned, **(pins or {})}):
        rolled = nested_sheet(whole, part, edition) if part else whole
        sheets.append(sheet_document(library, rolled, seed, edition, with_pages))
        on_each(replace(sheets[-1], title=batch_title(sheets[0], count)), seed)
    document = batch_document(sheets)
    if keep is None:
        return Rolled(document, seed, None)
    from generator.use_cases import keeping  # late, since writing YAML is slow to import

    return Rolled(document, seed, keeping.keep(library, rolled, seed, keep))
