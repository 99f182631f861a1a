"""What `gen check` tries of a map: a GM's own world's pages, and the places that their rows name."""

from collections.abc import Iterator
from dataclasses import replace

from generator.compose.map.battle import battle_pages
from generator.compose.map.house import Mapped, check_world
from generator.compose.map.key import Key
from generator.compose.map.pages import gm_pages, player_page
from generator.compose.map.places import places_in
from generator.library.library import Library
from generator.library.map_fields import with_key
from generator.library.references import References
from generator.problems import ContentError, Problem
from generator.rules.items import Item
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table
from generator.rules.template import Template

# The values of the burglary's rows that name places.
_PLACED = ("posts", "stops", "room")
_A4 = 210, 297


def try_map(library: Library, tier: int) -> None:
    """A world may do without maps, so one that lacks their pages is only warned."""
    sheet = library.role("venue", Sheet)
    if all(field.plan is None for field in sheet.fields.values()):
        return
    try:
        check_world(library)
    except ContentError as error:
        raise ContentError(problem._replace(severity="warning") for problem in error.problems) from None
    house = Mapped(library, roll_sheet(library, with_key(library, sheet), "check", tier), "gm")
    gm_pages(Key(house))
    battle_pages(house, _A4)
    if not any(field.gm_only for field in sheet.fields.values() if field.plan is not None):
        player_page(replace(house, view="public"))


def place_problems(library: Library, items: list[Item]) -> Iterator[Problem]:
    field = library.role("key", Sheet).fields.get("burglary") if "key" in library.world.roles else None
    burglary = library.find(field.sheet) if field else None
    if not isinstance(burglary, Sheet):
        return
    references = References(library)
    tables: list[Table] = [references.tables[id] for id in references.reached_by(burglary)]
    for row in (row for table in tables if table in items for row in table.rows):
        for name, text in (row.values or {}).items():
            if name in _PLACED and isinstance(text, Template) and not any(text.slots()):
                try:
                    places_in(text.source, name, {})
                except ContentError as error:
                    yield from error.at(text.place).problems
