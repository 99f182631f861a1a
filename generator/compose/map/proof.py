"""The places on a map that a GM's own rows name, as `gen check` tries them."""

from collections.abc import Iterator

from generator.library.library import Library
from generator.library.references import References
from generator.problems import ContentError, Problem
from generator.rules.items import Item
from generator.rules.sheet import Sheet
from generator.rules.table import Table
from generator.rules.template import Template

# The values of the burglary's rows that name places.
_PLACED = ("posts", "stops", "room")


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
                from generator.compose.map.places import places_in  # late, since plans are slow to import

                try:
                    places_in(text.source, name, {})
                except ContentError as error:
                    yield from error.at(text.place).problems
