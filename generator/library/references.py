"""Who rolls, embeds and reads what. The checks work from this index."""

from collections.abc import Iterable
from functools import cached_property

from generator.library.library import Library
from generator.rules.items import Item
from generator.rules.plot import Plot, texts_in
from generator.rules.sheet import Field, Sheet
from generator.rules.table import Row, Table
from generator.rules.template import Slot


def plot_slots(plot: Plot) -> list[Slot]:
    return [slot for text in texts_in(plot.parts) for slot in text.slots()]


def field_slots(field: Field) -> list[Slot]:
    return [slot for template in field.templates() for slot in template.slots()]


def rolled_ids(slots: Iterable[Slot]) -> list[str]:
    return [target for slot in slots for target in slot.expression.rolls]


class References:
    """With `for_players`, it knows nothing of the GM's tables, sheets and fields."""

    def __init__(self, library: Library, for_players: bool = False) -> None:
        self._library, self._for_players = library, for_players
        self.tables = {table.id: table for table in library.all(Table) if self._knows(table)}
        self.sheets = {sheet.id: sheet for sheet in library.all(Sheet) if self._knows(sheet)}
        self.field_names = {name for sheet in self.sheets.values() for name in sheet.fields}
        self._rolled: dict[str, list[str]] = {}

    def _knows(self, part: Item | Field) -> bool:
        return not (self._for_players and part.gm_only)

    def live_rows(self, id: str) -> list[tuple[Row, list[Slot]]]:
        """Those of a table that roll or read something. Any other item has none."""
        return self.tables[id].live_rows if id in self.tables else []

    def table_ids(self, slots: Iterable[Slot]) -> list[str]:
        """Those of the tables that they roll in this world."""
        stand_ins = self._library.world.stand_ins
        ids = [stand_ins.get(id, id) for id in rolled_ids(slots)]
        return [id for id in dict.fromkeys(ids) if id in self.tables]

    def rolled_by(self, id: str) -> list[str]:
        """The tables that this one's rows roll."""
        if id not in self._rolled:
            self._rolled[id] = self.table_ids(slot for _, slots in self.live_rows(id) for slot in slots)
        return self._rolled[id]

    def sheet(self, id: str) -> Sheet | None:
        return self.sheets.get(self._library.world.stand_ins.get(id, id))

    def reach(self, ids: Iterable[str]) -> list[str]:
        """These tables, and all that they can lead to."""
        found = list(dict.fromkeys(ids))
        seen = set(found)
        for id in found:
            fresh = [inner for inner in self.rolled_by(id) if inner not in seen]
            seen.update(fresh)
            found += fresh
        return found

    def reached_by(self, sheet: Sheet) -> list[str]:
        slots = list(sheet.heading.slots())
        for field in filter(self._knows, sheet.fields.values()):
            slots += field_slots(field)
        return self.reach(self.table_ids(slots))

    def home_sheet(self, table: Table) -> Sheet | None:
        """A sheet that rolls this table, and so has the fields that its rows read."""
        return self._homes.get(table.id)

    @cached_property
    def _homes(self) -> dict[str, Sheet]:
        return {id: sheet for sheet in reversed(self.sheets.values()) for id in self.reached_by(sheet)}
