"""A rolled sheet as the plain data of a kept file. What can be worked out again is left out."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any

from generator.rules.floorplan.stored import plan_to_stored
from generator.rules.kept import NIGHT, ROW_TEXT
from generator.rules.mentions import mention, written_out
from generator.rules.money import Money
from generator.rules.plan_field import RolledPlan
from generator.rules.plot import Path, RolledGroup
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.roller import Pick, column_names
from generator.rules.scope import ItemRecord, TierRecord
from generator.rules.sheet import Field, LayoutBlock, Sheet, layout_parts
from generator.rules.template import Slot
from generator.rules.values import Record, Value, name_of, show

_THROW = ("total", "dice")  # of a row; stored only for a sheet that reads them


class Keeper:
    """Paths are counted from `root`, which may be a sheet inside another."""

    def __init__(self, root: RolledSheet, wanted: Callable[[Path], bool] = lambda path: True) -> None:
        self._root, self._state, self._wanted = root, root.state, wanted
        self.secrets: list[Path] = []  # those that their fields do not declare

    def fields(self) -> dict[str, Any]:
        data = self._sheet(self._root, self._root.sheet, is_declared=self._root.sheet.gm_only)
        if self._root.night and (lines := self._sheet(self._root.night, self._root.night.sheet, True)):
            data[NIGHT] = lines
        return data

    def from_plot(self) -> list[Path]:
        """A person who is kept alone has left the plot, and its lines are then simply theirs."""
        return [] if self._root.path else sorted(filter(self._wanted, self._root.lines_from_plot()))

    def _origin(self, value: object) -> Path | None:
        path, _ = self._state.origins.get(id(value), (None, None))
        if path is None or path[: len(self._root.path)] != self._root.path:
            return None
        return self._root.from_here(path)

    def _sheet(self, rolled: RolledSheet, usual: Sheet, is_declared: bool) -> dict[str, Any]:
        """`usual` is the sheet that will be read in its place, which it may only be `like`."""
        data = {}
        for name, field in rolled.sheet.fields.items():
            value, is_secret = rolled.entry(name)
            path, declared = (*rolled.path, name), is_declared or bool(field.gm_only)
            if name in rolled.given:
                is_own = rolled is self._root
            else:
                is_own = field is not usual.fields.get(name) or _is_constant(field)
            if field.how_many and isinstance(value, tuple):
                entries = []
                for number, entry in enumerate(value, 1):
                    entries.append(self._field(rolled, field, entry, (*path, str(number)), True, declared))
                # Where the entries are all worked out from other fields, only their number may need keeping.
                count_varies = not entries or any(field.how_many.slots())
                has_lines = any(entries) or (count_varies and self._wanted(self._root.from_here(path)))
                found: Any = [{} if entry is None else entry for entry in entries] if has_lines else None
            else:
                found = self._field(rolled, field, value, path, is_own, declared)
            if found is not None:
                data[name] = found
                if is_secret and not declared:
                    self.secrets.append(self._root.from_here(path))
        return data

    def _field(
        self, owner: RolledSheet, field: Field, value: Value, path: Path, is_own: bool, is_declared: bool
    ) -> Any:
        """None for what is not stored."""
        if isinstance(value, RolledSheet) and value.path == path:
            usual = self._state.content.find(field.sheet)
            assert isinstance(usual, Sheet)
            return self._sheet(value, usual, is_declared or usual.gm_only) or None
        if not self._wanted(self._root.from_here(path)):
            return None
        if isinstance(value, RolledGroup) and field.plot is not None:
            return self._plot(value, path)
        if field.plot is None and (is_own or path in self._state.settled):
            return self._value(value, path, _reads_throws(owner.sheet))
        return None

    def _plot(self, plot: RolledGroup, path: Path) -> dict[str, Any]:
        """Its lines for the boss and the patrons stand under those. Its sums are written out in its texts."""
        data = {name: self._value(plot.member(name), (*path, name)) for name in plot.printed_names()}
        values, named = plot.member("values"), {}
        if isinstance(values, Record):
            for name in values.names():
                value, at = values.member(name), (*path, "values", name)
                if at in self._state.recalled or self._origin(value) == self._root.from_here(at):
                    named[name] = self._value(value, at)
        return {**data, "values": named} if named else data

    def _value(self, value: "Value | None", path: Path, with_throws: bool = False) -> Any:
        origin = self._origin(value)
        if origin and origin[0] == NIGHT != path[0]:  # the night has only borrowed it from the house
            origin = None
        if origin and origin != self._root.from_here(path) and path[: len(origin)] != origin:
            return mention(origin)
        if isinstance(value, RolledPlan):
            return plan_to_stored(value.plan)
        if isinstance(value, TierRecord):
            return mention(("tier",))
        if isinstance(value, ItemRecord):
            return mention((name_of(value.item.id),))
        if isinstance(value, tuple):
            return [self._value(entry, (*path, str(number))) for number, entry in enumerate(value, 1)]
        if isinstance(value, Record) and not isinstance(value, RolledSheet):
            members = dict(_members(value, with_throws))
            data = {name: self._value(member, (*path, name)) for name, member in members.items()}
            return data[ROW_TEXT] if list(data) == [ROW_TEXT] and not isinstance(value, RolledGroup) else data
        if isinstance(value, Fraction):
            return f"{{{{ {value.numerator} / {value.denominator} }}}}"
        if isinstance(value, int) and not isinstance(value, Money | bool):
            return int(value)
        return _with_its_spaces(written_out(show("" if value is None else value), self._origin))


def _members(record: Record, with_throws: bool) -> Iterator[tuple[str, "Value | None"]]:
    if not isinstance(record, Pick):
        yield from ((name, record.member(name)) for name in record.names())
        return
    yield ROW_TEXT, record.text
    yield from ((name, value) for name, value in record.values.items() if name != ROW_TEXT)
    for name in (*column_names(record.table), *(_THROW if with_throws else ())):
        if name != ROW_TEXT:
            yield name, record.member(name)


def _is_constant(field: Field) -> bool:
    return bool(field.text) and not any(field.text.slots())


def _with_its_spaces(text: str) -> str:
    """The reader trims each text, so a space at either end is written as an expression."""
    if text.startswith(" "):
        text = "{{ ' ' }}" + text[1:]
    return text[:-1] + "{{ ' ' }}" if text.endswith(" ") else text


@lru_cache(maxsize=64)
def _reads_throws(sheet: Sheet) -> bool:
    waiting: list[Slot | LayoutBlock] = [*sheet.layout, *sheet.heading.slots()]
    for field in sheet.fields.values():
        waiting += [slot for text in field.templates() for slot in text.slots()]
    for part in waiting:
        if isinstance(part, LayoutBlock):
            waiting += layout_parts(part.options)
            paths = part.when.paths if part.when else ()
        else:
            paths = part.expression.paths
        if any(path[-1] in _THROW for path in paths):
            return True
    return False
