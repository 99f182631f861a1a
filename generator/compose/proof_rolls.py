"""Loaded dice, so that `gen check` sees a page with each of its rows, however rarely they come up."""

import copy
import itertools
import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

from generator import files, limits
from generator.chance.dice_notation import parse_dice
from generator.chance.distribution import TooMuchWork
from generator.chance.draws import Draws
from generator.compose.proof_meetings import Meeting
from generator.library.library import Library
from generator.rules.expression_parser import parse_expression, roll_target
from generator.rules.rolled_sheet import rolled_table
from generator.rules.sheet import Field, Sheet
from generator.rules.table import Lookup, Table
from generator.rules.template import BLANK, Template

_ROLL = re.compile(r"\[\[([^\[\]]+)\]\]")
_THROWS_OF_A_TABLE = 8  # a table may roll itself, or fill a long list
_TOTALS_OF_DICE = 100


@dataclass(frozen=True)
class _Throw:
    """One roll on a table. Draws are addressed, so it is the same throw whenever the sheet is rolled."""

    table_id: str
    address: int


class LoadedDice:
    """Varies the tables that the GM wrote, those whose values the GM's fields read, and the GM's dice."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._loads: dict[_Throw, int] = {}
        self._thrown: dict[_Throw, Lookup] = {}
        tables = [table for table in library.all(Table) if not files.is_bundled(table.place.path)]
        for sheet in library.all(Sheet):
            for field in _own_fields(sheet).values():
                table = rolled_table(library, field)
                if table and has_values(table):
                    tables.append(table)
        loaded = {table.id: _LoadedTable.like(table, self) for table in tables}
        self._loaded = library.changed(loaded, keep_cache=True)

    def libraries(self, sheets: Sequence[Sheet]) -> Iterator[Library]:
        """Each gives another outcome. Roll from it, by the same seed and tier, before asking for the next."""
        yield from self._with_each_row()
        for sheet in sheets:
            for name, field in _own_fields(sheet).items():
                for totals in _settled_dice(field, self._library):
                    for settled in totals:
                        changed = replace(sheet, fields={**sheet.fields, name: settled})
                        yield self._library.changed({sheet.id: changed}, keep_cache=True)

    def together(self, sheets: Sequence[Sheet], meeting: Meeting) -> Iterator[Library]:
        """Every combination of the meeting's dice and rows. It is used as `libraries` is."""
        places = [(sheet, name) for sheet in sheets for name in _own_fields(sheet) if name in meeting.fields]
        choices = []
        for sheet, name in places:
            settled = _with_all_dice_settled(sheet.fields[name], self._library)
            choices.append(list(itertools.islice(settled, limits.PROOF_COMBINATIONS + 1)))
        for chosen in itertools.product(*choices):
            changed: dict[str, Sheet] = {}
            for (sheet, name), field in zip(places, chosen, strict=True):
                so_far = changed.get(sheet.id, sheet)
                changed[sheet.id] = replace(so_far, fields={**so_far.fields, name: field})
            yield from self._with_all_rows(self._loaded.changed(changed, keep_cache=True), meeting.tables)

    def throw(self, table: Table, lookup: Lookup, draws: Draws) -> int:
        throw = _Throw(table.id, draws.at("address").below(2**64))
        self._thrown[throw] = lookup
        return self._loads[throw] if throw in self._loads else lookup.throw(draws)

    def _with_each_row(self) -> Iterator[Library]:
        """A row may lead to throws that were not seen before, and those are then loaded in their turn."""
        waiting: deque[dict[_Throw, int]] = deque([{}])
        seen: set[_Throw] = set()
        times: Counter[str] = Counter()
        while waiting:
            loads = waiting.popleft()
            self._loads, self._thrown = loads, {}
            yield self._loaded
            for throw, lookup in self._thrown.items():
                if throw not in seen and times[throw.table_id] < _THROWS_OF_A_TABLE:
                    seen.add(throw)
                    times[throw.table_id] += 1
                    waiting.extend({**loads, throw: total} for total in _a_total_for_each_row(lookup))

    def _with_all_rows(self, library: Library, table_ids: frozenset[str]) -> Iterator[Library]:
        waiting: deque[dict[_Throw, int]] = deque([{}])
        while waiting:
            loads = waiting.popleft()
            self._loads, self._thrown = loads, {}
            yield library
            for throw, lookup in self._thrown.items():
                if throw.table_id in table_ids and throw not in loads:
                    waiting.extend({**loads, throw: total} for total in _a_total_for_each_row(lookup))
                    break


def _a_total_for_each_row(lookup: Lookup) -> list[int]:
    return list({run.position: run.first for run in lookup.runs()}.values())


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _LoadedTable(Table):
    original: Table
    loader: LoadedDice

    @classmethod
    def like(cls, table: Table, loader: LoadedDice) -> "_LoadedTable":
        stated = {field.name: getattr(table, field.name) for field in fields(table)}
        return cls(**stated, original=table, loader=loader)

    def lookup(self, tier: int | None = None) -> Lookup:
        fair = self.original.lookup(tier)
        loaded = copy.copy(fair)
        loaded.throw = lambda draws: self.loader.throw(self, fair, draws)  # type: ignore[method-assign]
        return loaded


def has_values(table: Table) -> bool:
    return any(row.values for row in table.rows)


def _own_fields(sheet: Sheet) -> dict[str, Field]:
    return {name: field for name, field in sheet.fields.items() if not files.is_bundled(field.place.path)}


def _settled_dice(field: Field, library: Library) -> Iterator[list[Field]]:
    """For each of the dice of its text and its count: the field with those settled, at each total."""
    for texts in _settled(field.text, library):
        yield [field._replace(text=text) for text in texts]
    for counts in _settled(field.how_many or BLANK, library):
        yield [field._replace(how_many=count) for count in counts]


def _with_all_dice_settled(field: Field, library: Library) -> Iterator[Field]:
    first_dice = next(filter(None, _settled_dice(field, library)), None)
    if first_dice is None:
        yield field
    for settled in first_dice or ():
        yield from _with_all_dice_settled(settled, library)


def _settled(template: Template, library: Library) -> Iterator[list[Template]]:
    for at, slot in enumerate(template.parts):
        if isinstance(slot, str):
            continue
        source = slot.expression.source
        for roll in _ROLL.finditer(source):
            target = roll_target(roll[1])
            if target not in slot.expression.rolls or target in library.items:
                continue
            templates = []
            for total in _totals(target):
                settled = f"{source[: roll.start()]}({total}){source[roll.end() :]}"
                if len(settled) > limits.FORMULA_LENGTH:
                    break
                parts = list(template.parts)
                parts[at] = slot._replace(expression=parse_expression(settled))
                templates.append(template._replace(parts=tuple(parts)))
            yield templates


def _totals(dice: str) -> list[int]:
    """Of very many, the lowest and the highest."""
    try:
        totals = sorted(parse_dice(dice).distribution.weights)
    except TooMuchWork:
        return []
    if len(totals) > _TOTALS_OF_DICE:
        return totals[: _TOTALS_OF_DICE // 2] + totals[-_TOTALS_OF_DICE // 2 :]
    return totals
