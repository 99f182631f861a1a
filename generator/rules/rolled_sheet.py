"""Rolling a sheet's fields, in one pass. sheet_passes.py makes the passes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from generator import limits
from generator.chance.draws import Draws
from generator.problems import ContentError, Place, mistake
from generator.rules import english, pins, plot_choice
from generator.rules.kept import NIGHT, ROW_TEXT, KeptRow, children, kept_value
from generator.rules.plot import Path, Plot, RolledGroup, RolledPlot, Written, texts_in
from generator.rules.plot_choice import has_left
from generator.rules.recall import Recall, guest
from generator.rules.roller import Pick, too_few_rows
from generator.rules.scope import Content, Frame, Reader
from generator.rules.sheet import Field, Sheet
from generator.rules.sheet_memory import Address, Memory, PutOff, SheetRoller
from generator.rules.sheet_state import Pass
from generator.rules.table import Table
from generator.rules.template import Template
from generator.rules.terms import Rolled
from generator.rules.values import Names, Record, UnknownName, Value, name_of, show, whole

V = TypeVar("V", bound=Value)

PRONOUN_NAMES = (*english.PRONOUN_FORMS, *map(english.capital, english.PRONOUN_FORMS))
SHORT_NAME = "short"
_HEADING = "«title»"
_PLAN_STEPS = 500  # a floor plan takes about as long as this many rolls


class FieldValue(NamedTuple):
    value: Value
    secret: bool  # for the GM alone, or drawn from something that is


class _House(NamedTuple):
    """A kept sheet that this one is, or is inside."""

    recall: Recall
    sheet: "RolledSheet"


def field_path(text: str) -> Path:
    return tuple(name_of(part.strip()) for part in text.split("."))


class RolledSheet(Record):
    """Made in the public stage, it has only its public fields until `with_secrets` is called."""

    def __init__(
        self,
        state: Pass,
        sheet: Sheet,
        path: Path,
        address: Address,
        given: Mapping[str, Callable[[], Value]],
        lender: Callable[[], Value] | None = None,
        recall: Recall | None = None,
        outer: "RolledSheet | None" = None,
        only: Sequence[str] = (),
    ) -> None:
        """`lender` gives the part of a plot whose lines replace this sheet's secret ones.

        `recall` holds its lines if it is a kept sheet, and `outer` is the sheet that it stands in or beside.
        Given `only` some names, it rolls no other field until that is read.
        """
        self.tier, self.path, self.state, self.recall = sheet.tier or state.tier, path, state, recall
        self.night: RolledSheet | None = None  # the packet's own sheet, once that is rolled
        self._houses: tuple[_House, ...] = outer._houses if outer else ()
        if recall:
            self._houses += (_House(recall, self),)
        self.sheet = self._with_kept_fields(sheet) if self._houses else sheet
        self._address, self.given = address, given
        self._entries: dict[str, FieldValue] = {}
        self._put_off: set[str] = set()
        self._lender = lender
        self._inner: list[RolledSheet] = []
        self._plots: list[RolledPlot] = []
        self._fields = {**self.sheet.fields, _HEADING: Field(_HEADING, sheet.place, sheet.heading)}
        # A same_seed sheet goes first, so that the other fields can avoid its rows.
        self._order = sorted(only or self._fields, key=lambda name: not self._fields[name].same_seed)
        state.note_origin(self, path)
        # Lent or kept lines may mention this sheet from outside, so they wait until it is in its place.
        if (lender or self._houses) and outer and not state.memory.in_public:
            return
        if not (self._houses and outer):
            self._roll_public()

    def _roll_public(self) -> None:
        for name in self._order:
            with suppress(PutOff):
                self.entry(name)
        if self._houses and self.state.memory.in_public:
            for inner in self._inner:
                inner._roll_public()

    def with_secrets(self) -> "RolledSheet":
        """Rolls all that was put off, here and in the sheets inside this one."""
        self.state.memory.in_public = False
        for name in self._order:
            self.entry(name)
        for inner in self._inner:
            inner.with_secrets()
        for plot in self._plots:
            plot.fill_all()
        return self

    @property
    def title(self) -> FieldValue:
        return self.entry(_HEADING)

    def entry(self, name: str) -> FieldValue:
        if name in self._entries:
            return self._entries[name]
        field, in_public = self._fields[name], self.state.memory.in_public
        if in_public and (field.gm_only or name in self._put_off or self._is_kept_secret(name)):
            raise PutOff
        try:
            with self.state.budget.deeper():
                value = self._field(name, field)
        except ContentError as error:
            raise error.at(field.place) from error.__cause__
        except PutOff:
            self._put_off.add(name)
            raise
        self._entries[name] = FieldValue(value, secret=not in_public)
        return self._entries[name]

    def member(self, name: str) -> "Value | None":
        if name in self.sheet.fields:
            return self._told(self.entry(name))
        if name in PRONOUN_NAMES and "pronouns" in self.sheet.fields:
            return english.pronoun(show(self._told(self.entry("pronouns"))), name)
        is_person = "pronouns" in self.sheet.fields or self._lender is not None
        if name in PRONOUN_NAMES and is_person:
            return english.pronoun("they", name)
        if name == SHORT_NAME and is_person:
            return english.short_name(show(self.own()))
        return None

    def names(self) -> Iterable[str]:
        return self.sheet.fields

    def own(self) -> Value:
        return self._told(self.entry(_HEADING))

    def frame(self, reader: Reader) -> Frame:
        """The scope of this sheet's fields, for `reader`, whose `secret` is then set by any secret read."""
        self.state.readers[:] = [reader]
        return reader.frame(self.sheet).inner(self)

    def from_here(self, path: Path) -> Path:
        """A path within this sheet, counted from it and not from the outermost."""
        return path[len(self.path) :]

    def lines_from_plot(self) -> set[Path]:
        """Those that the plot has lent in this roll, and those of a kept sheet that still stand."""
        paths = set(self.state.from_plot)
        if self.recall:
            paths |= {path for path in self.recall.from_plot if self.recall.find(path) is not None}
        return paths

    def roll_beside(
        self, sheet: Sheet, rerolls: Mapping[Path, int], pinned: Mapping[Path, str], earlier: Memory | None
    ) -> Memory:
        """Rolls `night`, which has this sheet as its field `venue` and repeats none of its rows."""
        memory = self.state.memory.beside(earlier, pinned.values())
        state = replace(self.state, memory=memory, rerolls={**self.state.rerolls, **rerolls}, pins=pinned)
        state.budget.next_result()
        address = (sheet.id, self._address[1])
        self.night = RolledSheet(state, sheet, (NIGHT,), address, {"venue": lambda: self}, outer=self)
        self.night._roll_public()
        self.night.with_secrets()
        return memory

    def _told(self, entry: FieldValue) -> Value:
        if self.state.readers:
            self.state.readers[-1].secret |= entry.secret
        return entry.value

    def _field(self, name: str, field: Field) -> Value:
        path = (*self.path, name)
        if name == _HEADING:
            return self._evaluate(field, path, None)
        self.state.paths.add(path)
        if (lent := self._lent(name, field)) is not None:
            return self._settled(lent, field, path)
        if name in self.given and self._kept_line(path) is None:
            return self._settled(self.given[name](), field, path)
        if field.plot is not None:
            return self._plot(field.plot, path)
        if field.how_many is None:
            return self._one(field, path, None)
        if path in self.state.pins:
            remedy = f"Pin one entry, as in `--set {'.'.join(path)}.1=…`."
            raise mistake(f"`{'.'.join(path)}` is a list", remedy, Place("--set"))
        count = self._count(field, field.how_many, path)
        listed: list[int] | None = [] if rolled_table(self.state.content, field) else None
        paths = [(*path, str(position + 1)) for position in range(count)]
        self.state.paths.update(paths)
        return tuple(self._one(field, inner, listed) for inner in paths)

    def _count(self, field: Field, how_many: Template, path: Path) -> int:
        if kept := self._kept_line(path, [how_many], even_if_replaced=True):
            return len(list(children(kept[1])))
        count = self._evaluate(Field(field.key, field.place, how_many), (*path, "«count»"), None)
        if not 0 <= whole(count) <= limits.COUNT:
            raise mistake(
                f"a count of {show(count)} is outside the limit", f"Use 0 to {limits.COUNT}.", code="limit"
            )
        table = rolled_table(self.state.content, field)
        if table and whole(count) > (available := table.lookup(self.tier).reachable):
            raise too_few_rows(table, whole(count), available)
        return whole(count)

    def _one(self, field: Field, path: Path, listed: list[int] | None) -> Value:
        """A field that is no list, or one entry of a list."""
        if field.sheet:
            return self._settled(self._nested(field, path), field, path)
        if field.how_many and (line := self._plots_line(field, path)) is not None:
            return self._settled(line, field, path)
        made_from = [field.text, *(field.plan or {}).values()]
        if kept := self._kept_line(path, made_from):
            return self._settled(self._recalled(*kept, field, path), field, path)
        return self._settled(self._evaluate(field, path, listed), field, path)

    # ---- Plots

    def _lent(self, name: str, field: Field) -> "Value | None":
        """The plot's line for one of the GM's fields, unless that has been rerolled away from the plot."""
        path = (*self.path, name)
        if field.lent_by and not field.sheet:
            return None if field.how_many else self._plots_line(field, path)
        if self._lender is None or not (self.sheet.gm_only or field.gm_only):
            return None
        part = self._lender()
        if not isinstance(part, Record) or name not in part.names():
            return None
        if has_left(self.sheet, self.path, name, part, self.state.rerolls):
            return None
        self.state.from_plot.add(path)
        self.state.settled.add(path)
        return plot_choice.lent_line(self.sheet, name, part)

    def _plots_line(self, field: Field, path: Path) -> "Value | None":
        """What `from` gives for a text, or for one entry of a list of texts."""
        if field.lent_by is None or self._kept_line(path):
            return None
        own = [path, path[:-1]] if field.how_many else [path]
        lines = [read[1:] for read in field.lent_by.paths]  # as the house itself names them
        if any(map(self.state.rerolls.get, (*own, *lines))):
            return None
        line = self._lender_of(field, path)
        if not isinstance(line, RolledGroup):
            return line or None
        if not line.own():
            source = field.lent_by.source
            remedy = f"Name one, as in `{source}.{next(iter(line.names()), 'name')}`, or give this a `sheet`."
            raise mistake(f"`{source}` is several lines, and this field holds one", remedy)
        return line.own()

    def _lender_of(self, field: Field, path: Path) -> Value:
        """The field's part of the plot. Nothing, if there is no plot or it has no such part."""
        assert field.lent_by is not None
        try:
            part = self._reading(self._roller(path), field.lent_by.evaluate)
        except ContentError as error:
            if not isinstance(error.__cause__, UnknownName):
                raise
            return ""
        if field.how_many and not field.sheet and not isinstance(part, tuple):
            part = (part,)
        if field.how_many and isinstance(part, tuple):
            return part[int(path[-1]) - 1] if int(path[-1]) <= len(part) else ""
        return part

    def _plot(self, names: Mapping[str, Template], path: Path) -> Value:
        """Nothing, if the world has no plot for this tier."""
        self.state.secret_paths.add(path)
        kept = self._kept_line(path)
        parts = dict(children(kept[1])) if kept else self._chosen_plot(path)
        if not parts:
            return ""
        id = parts.get("id")
        written = self.state.content.find(id.source) if isinstance(id, Template) else None
        if isinstance(written, Plot):
            self.state.memory.ruled_out += written.rules_out
        offered = RolledGroup(names, (*path, "«names»"), lambda text, at: self._read(text, at, []))

        def fill(text: Template, at: Path) -> Value:
            part, known = at[len(path)], list[Record]([offered])
            if part != "cast":  # a part may be named after the job that it reads
                known += [
                    group for group in map(rolled.member, ("cast", "values")) if isinstance(group, Record)
                ]
                self.state.paths.add(at)
            value = self._recalled(kept[0], text, None, at) if kept else self._read(text, at, known)
            value = self._pinned(value, None, at)
            if part == "values":
                self.state.note_origin(value, at)
            return value

        rolled = RolledPlot(parts, path, fill)
        self._plots.append(rolled)
        return rolled

    def _chosen_plot(self, path: Path) -> Mapping[str, Written]:
        state, seated = self.state, [inner.sheet.id for inner in self._inner]
        if path in state.pins:
            return plot_choice.pinned_plot(state.content, state.pins[path], self.tier, seated).parts
        if self.sheet.values.get(plot_choice.SWITCH) is False:
            return {}
        if self.recall and not state.generation(path):
            return self.recall.visit.plot.parts if self.recall.visit.plot else {}
        draws = self._draws(path).at(*self._address, *self.from_here(path))
        plots = plot_choice.in_order(state.content, self.tier, seated, state.memory.deck, draws)
        if not plots:
            return {}
        plot = plots[(state.generation(path) - bool(self.recall)) % len(plots)]
        state.memory.cards[path] = (plot_choice.DECK, self.tier, False, plot.id)
        return plot.parts

    # ---- Kept lines

    def _kept_line(
        self, path: Path, made_from: Sequence[Template] = (), even_if_replaced: bool = False
    ) -> "tuple[_House, Written] | None":
        """A house's own line comes before that of a kept person who sits in it."""
        for house in self._houses:
            recall, own = house.recall, house.sheet.from_here
            line = recall.stored(own(path)) if even_if_replaced else recall.find(own(path))
            if line is not None and not recall.is_outdated(self.sheet, own(self.path), made_from):
                return house, line
        return None

    def _recalled(self, house: "_House", line: Written, field: Field | None, path: Path) -> Value:
        self.state.settled.add(path)
        if not house.sheet.path:
            self.state.recalled.add(path)
        if field and field.plan is not None:
            from generator.rules.plan_field import kept_plan

            return kept_plan(line)
        content, night = self.state.content, house.sheet.night
        known = [Names({NIGHT: night})] if night else []
        roller = self._roller(path)

        def read(text: Template) -> Value:
            return house.sheet._read(text, path, known, roller)

        value = kept_value(line, content.world.coinage, read)
        if isinstance(value, KeptRow):
            return KeptRow(pins.following_title(content, value.values, value.own()))
        is_row = field and rolled_table(content, field) and not isinstance(value, Record | tuple)
        return KeptRow({ROW_TEXT: value}) if is_row else value

    def _is_kept_secret(self, name: str) -> bool:
        path = (*self.path, name)
        return any(recall.is_secret(house.from_here(path)) for recall, house in self._houses)

    def _with_kept_fields(self, sheet: Sheet) -> Sheet:
        """A line whose field the sheet has since lost is still there. In doubt, it is the GM's."""
        fields = dict(sheet.fields)
        for recall, house in self._houses:
            for name, line in children(recall.find(house.from_here(self.path))):
                if name not in fields and (self.path or name != NIGHT):
                    place = next((text.place for text in texts_in(line)), None) or sheet.place
                    fields[name] = Field(name, place, gm_only=True)
        return sheet if len(fields) == len(sheet.fields) else replace(sheet, fields=fields)

    # ---- Rolls

    def _read(
        self, text: Template, path: Path, known: Sequence[Record], roller: SheetRoller | None = None
    ) -> Value:
        """A text that reads these records first, and then the sheet."""

        def read(frame: Frame) -> Value:
            for record in known:
                frame = frame.inner(record)
            return text.value(frame)

        with self.state.budget.deeper():
            return self._reading(roller or self._roller(path), read, path)

    def _draws(self, path: Path) -> Draws:
        """A kept sheet has a seed of its own, for all but a reroll."""
        if not self._houses or self._houses[0].sheet.path:
            return self.state.draws
        recall = self._houses[0].recall
        if not self.state.generation(path):
            return recall.draws(path)
        # The line that it replaces has a say, or rerolling and keeping would go to and fro between two rows.
        return self.state.draws.at(*(text.source for text in texts_in(recall.stored(path) or ())))

    def _roller(self, path: Path) -> SheetRoller:
        state = self.state
        address = (*self._address, *self.from_here(path), state.generation(path))
        roller = SheetRoller(
            state.content, self._draws(path), address, self.tier, state.budget, state.memory, state.readers
        )
        if self._houses:
            roller.is_kept = self._houses[0].recall.mentions
        return roller

    def _reading(self, roller: SheetRoller, read: Callable[[Frame], V], path: Path = ()) -> V:
        """If it rolls, what stands at `path` is then a result to be kept."""
        self.state.readers.append(roller)
        try:
            value = read(roller.frame(self.sheet).inner(self))
            _read_as_printed(value)
        finally:
            self.state.readers.pop()
        if path and roller.has_rolled:
            self.state.settled.add(path)
        return value

    def _evaluate(self, field: Field, path: Path, listed: list[int] | None) -> Value:
        self.state.budget.spend(3 + len(field.text.parts) // 10)
        roller = self._roller(path)
        roller.listed = listed
        if field.plan is not None:
            from generator.rules.plan_field import roll_plan

            self.state.budget.spend(_PLAN_STEPS)
            labels = field.plan
            return self._reading(roller, lambda frame: roll_plan(labels, frame, roller.next_draws()), path)
        value = self._reading(roller, field.text.value, () if field.live else path)
        if isinstance(value, str | Pick):
            self.state.budget.spend_text(len(show(value)))
        return value

    def _nested(self, field: Field, path: Path) -> Value:
        state = self.state
        sheet = state.content.find(field.sheet)
        assert sheet is not None
        if not isinstance(sheet, Sheet):
            raise mistake(f"`{sheet.id}` is no longer a sheet", f"Rename the {sheet.kind} at {sheet.place}.")
        if sheet.gm_only and state.memory.in_public:
            raise PutOff
        address = (sheet.id, self._address[1]) if field.same_seed else self._address + self.from_here(path)
        recall = None
        if path in state.pins and (written := pins.seated_sheet(state.content, field, state.pins[path])):
            sheet, recall = guest(state.content, written, self.tier)
        number = int(path[-1]) if field.how_many else 1
        position = Names({"number": number, "letter": ascii_uppercase[(number - 1) % 26]})
        known = [position] if field.how_many and "number" not in self.sheet.fields else []
        given = {}
        for name, text in (field.given or {}).items():
            given[name] = partial(self._read, text, (*path, name), known)
            self._outdate((*path, name), text)
        lender = cache(partial(self._lender_of, field, path)) if field.lent_by else None

        stands_alone = field.same_seed and not field.given and not lender and not self._houses
        memory = state.memory.apart() if stands_alone else state.memory
        inner = replace(state, tier=self.tier, memory=memory)
        with state.budget.deeper():
            rolled = RolledSheet(inner, sheet, path, address, given, lender, recall, outer=self)
            if recall and not self._houses and memory.in_public:
                rolled._roll_public()
            if stands_alone:
                rolled.with_secrets()
                state.memory.take_in(memory)
        self._inner.append(rolled)
        return rolled

    def _outdate(self, path: Path, made_from: Template) -> None:
        """Drops a kept line that this sheet gave to a nested one, if what it was made from has changed."""
        for recall, house in self._houses:
            if recall.is_outdated(self.sheet, house.from_here(self.path), [made_from]):
                recall.replaced.add(house.from_here(path))
                recall.changed.add(house.from_here(path))

    # ---- Pins

    def _settled(self, value: Value, field: Field, path: Path) -> Value:
        value = self._pinned(value, rolled_table(self.state.content, field), path)
        # A field that only reads another's value is worked out from that, which must not mention it in turn.
        if path in self.state.settled or field.live:
            self.state.note_origin(value, path)
        return value

    def _pinned(self, rolled: Value, table: Table | None, path: Path) -> Value:
        state = self.state
        if not state.memory.in_public:
            state.secret_paths.add(path)
        text = state.pins.get(path)
        if text is None:
            return rolled
        state.settled.add(path)
        state.recalled.discard(path)
        if isinstance(rolled, Pick | KeptRow):
            table = rolled.table if isinstance(rolled, Pick) else table
            position = pins.row_named(state.content, table, self.tier, text) if table else None
            if table and position is not None:
                return pins.as_typed(self._row(table, path, position), text)
            return pins.with_own_text(state.content, rolled, text)
        if isinstance(rolled, RolledSheet) and rolled.sheet.id == text.strip().lower():
            return rolled
        if isinstance(rolled, Record):
            parts = list(rolled.names()) if isinstance(rolled, RolledSheet) else []
            raise pins.cannot_pin(".".join(path), parts)
        return pins.pinned_value(rolled, text)

    def rows_for(self, table: Table, path: Path, most: int) -> Iterator[Pick]:
        """The rows that could stand at `path`, each as a pin would fill it in."""
        lookup = table.lookup(self.tier)
        for position, row in enumerate(lookup.rows[:most]):
            self.state.budget.next_result()
            roller = self._roller(path)
            if row.is_left_to_chance or roller.applies(row, self.frame(roller).within(table)):
                yield self._row(table, path, position)

    def _row(self, table: Table, path: Path, position: int) -> Pick:
        lookup, roller = table.lookup(self.tier), self._roller(path)
        index, total = lookup.indexes[position], min(lookup.keys[position].spans[0], key=abs)
        return self._reading(roller, lambda at: roller.read_row(table, index, total, at.within(table)))


def _read_as_printed(value: Value) -> None:
    """A group of values prints as its `name`, which may draw on a secret. A sheet keeps its own secrets."""
    if isinstance(value, tuple):
        for entry in value:
            _read_as_printed(entry)
    elif isinstance(value, Record) and not isinstance(value, RolledSheet | RolledGroup):
        _read_as_printed(value.own())


def rolled_table(content: Content, field: Field) -> Table | None:
    """The table that a field rolls, when that is all it does."""
    slot = field.text.lone_slot
    if slot is None or not isinstance(slot.expression.term, Rolled):
        return None
    table = content.find(slot.expression.term.target)
    return table if isinstance(table, Table) else None
