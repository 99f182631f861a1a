"""Rolling dice and tables, with every roll that their rows ask for."""

from collections.abc import Callable, Iterable
from functools import cached_property

from generator.chance.dice_notation import parse_dice
from generator.chance.draws import Draws
from generator.problems import ContentError, mistake
from generator.rules.scope import Budget, Content, Frame, Reader, StatedRecord
from generator.rules.table import Lookup, Row, Table
from generator.rules.unrolled import Unrolled
from generator.rules.values import Record, Value, name_of, truth

CELL_SEPARATOR = ", "
_LAST_THROWS = 1000  # before rows whose conditions roll are taken never to apply


class Pick(Record):
    """A rolled row. Its members are its values, its cells by column name, `total`, `text` and `dice`."""

    __slots__ = ("cells", "index", "table", "text", "tier", "total", "values")

    def __init__(
        self,
        table: Table,
        tier: int | None,
        index: int,
        total: int,
        cells: list[str],
        values: dict[str, Value],
    ) -> None:
        self.table, self.tier, self.index, self.total = table, tier, index, total
        self.cells, self.values = cells, values
        self.text = cells[0] if len(cells) == 1 else CELL_SEPARATOR.join(filter(None, cells))

    def member(self, name: str) -> "Value | None":
        if name in self.values:
            return self.values[name]
        if name in (columns := column_names(self.table)):
            return self.cells[columns.index(name)]
        if name == "dice":
            return self.table.lookup(self.tier).dice.text.removeprefix("1")
        return self.total if name == "total" else self.text if name == "text" else None

    def names(self) -> Iterable[str]:
        return [*self.values, *pick_members(self.table)]

    def own(self) -> Value:
        return self.text


def column_names(table: Table) -> list[str]:
    return [name_of(column.lower()) for column in table.columns]


def pick_members(table: Table) -> list[str]:
    return [*column_names(table), "total", "text", "dice"]


class _ValuesReader(Unrolled):
    """Reads items' values for a Roller, which hears of any secret among them."""

    def __init__(self, roller: Reader) -> None:
        super().__init__(roller.content, roller.tier, roller.budget)
        self._roller = roller

    @property
    def secret(self) -> bool:
        return self._roller.secret

    @secret.setter
    def secret(self, value: bool) -> None:
        self._roller.secret = value


class Roller(Reader):
    """Each roll is independent of the last. SheetRoller adds a memory."""

    def __init__(
        self, content: Content, draws: Draws, tier: int | None, budget: Budget | None = None
    ) -> None:
        super().__init__(content, tier, budget)
        self.draws = draws

    def for_values(self) -> Reader:
        return self._unrolled

    @cached_property
    def _unrolled(self) -> Unrolled:
        return _ValuesReader(self)

    def next_draws(self) -> Draws:
        return self.draws

    def roll(self, target: str, frame: Frame) -> Value:
        table = self.content.find(target)
        if isinstance(table, Table):
            return self.pick(table, frame)
        if table:
            raise mistake(f"`{target}` is no longer a table", f"Rename the {table.kind} at {table.place}.")
        dice = parse_dice(target)
        total, faces = dice.roll(self.next_draws())
        self.budget.spend(1 + len(faces) // 10)
        return total

    def pick(self, table: Table, frame: Frame) -> Pick:
        self.secret |= table.gm_only
        lookup = table.lookup(self.tier)
        if table.values:
            frame = frame.within(table)
        found = self.throw(lookup, self.next_draws(), frame)
        if found is None:
            raise self.nothing_applies(table)
        return self.read_row(table, lookup.index(found), found, frame)

    def roll_different(self, target: str, count: int, frame: Frame) -> tuple[Value, ...]:
        """A table with too few rows gives all that it has."""
        table = self.content.find(target)
        if not isinstance(table, Table):
            raise mistake(f"`different` needs a table, and `{target}` is not one", "Use `many` for dice.")
        self.secret |= table.gm_only
        lookup, frame = table.lookup(self.tier), frame.within(table)
        picks: dict[int, Pick] = {}
        for _ in range(count):
            total = self.throw(lookup, self.next_draws(), frame, taken=picks.__contains__)
            if total is None:
                break
            index = lookup.index(total)
            picks[index] = self.read_row(table, index, total, frame)
        return tuple(picks.values())

    def throw(
        self,
        lookup: Lookup,
        draws: Draws,
        frame: Frame,
        modifier: int = 0,
        taken: Callable[[int], bool] | None = None,
    ) -> int | None:
        """A total whose row applies and is not `taken` (asked by index), or None if there is none."""
        if lookup.effort:
            self.budget.spend(lookup.effort)
        for _ in range(20 + 3 * len(lookup.rows)):
            total = lookup.throw(draws) + modifier
            position = lookup.position(total)
            if not (taken and taken(lookup.indexes[position])):
                row = lookup.rows[position]
                if row.when is None or self.applies(row, frame):
                    return total
            self.budget.search(1 + 3 * lookup.effort)
        # What is left is too unlikely to wait for, so draw among it directly.
        free = set()
        for position, row in enumerate(lookup.rows):
            is_taken = taken and taken(lookup.indexes[position])
            if not is_taken and (row.is_left_to_chance or self.applies(row, frame)):
                free.add(position)
        for _ in range(_LAST_THROWS):
            self.budget.search(len(lookup.runs(modifier)) // 10)
            found = lookup.throw_among(free, draws, modifier)
            if found is None:
                break
            # A condition that rolls is rolled afresh at each throw, or its row's chance would be off.
            row = lookup.rows[lookup.position(found)]
            if not row.is_left_to_chance or self.applies(row, frame):
                return found
        return None

    def applies(self, row: Row, frame: Frame) -> bool:
        if row.when is None:
            return True
        try:
            with self.budget.deeper(1 + len(row.when.source) // 50):
                return truth(row.when.evaluate(frame))
        except ContentError as error:
            raise error.at(row.place) from error.__cause__

    def read_row(self, table: Table, index: int, total: int, frame: Frame) -> Pick:
        row = table.rows[index]
        self.secret |= table.gm_only
        values: dict[str, Value] = {}
        if (words := row.plain_words) is not None:
            self.budget.spend()
            return Pick(table, self.tier, index, total, [words], values)
        with self.budget.deeper(table.effort(index)):
            if row.values:
                record = StatedRecord(row.values, frame)
                values = {name: value for name in row.values if (value := record.member(name)) is not None}
                if any(isinstance(stated, dict | list) for stated in row.values.values()):
                    record.make_rolls()
                frame = record.frame
            cells = [cell.text(frame) for cell in row.cells]
        return Pick(table, self.tier, index, total, cells, values)

    @staticmethod
    def nothing_applies(table: Table) -> ContentError:
        remedy = "Add a row with no `when`, or one for the case that is missing."
        return mistake(f"no row of `{table.id}` applies: every `when` is false", remedy, table.place)


def too_few_rows(table: Table, wanted: int, available: int) -> ContentError:
    return mistake(
        f"{wanted} different rows are asked of `{table.id}`, which has only {available} to give",
        "Ask for fewer, or add rows to the table.",
    )
