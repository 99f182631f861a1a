"""Random tables, and the lookup from a die's total to a row."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.chance.dice import Dice
from generator.chance.dice_notation import parse_dice
from generator.chance.draws import Draws
from generator.problems import Place, mistake
from generator.rules.expression import Expression
from generator.rules.items import Item, Stated, stated_templates
from generator.rules.late import unpacked_late
from generator.rules.ranges import RowKey, key_for
from generator.rules.template import Slot, Template
from generator.rules.world import EVERY_TIER

_OWNED_DICE = (2, 3, 4, 6, 8, 10, 12, 20)
_D66 = [tens * 10 + units for tens in range(1, 7) for units in range(1, 7)]


class Row(NamedTuple):
    cells: tuple[Template, ...]  # one, unless the table has columns
    place: Place
    key: RowKey | None = None  # none in a list, whose keys are worked out
    weight: int = 1
    tiers: tuple[int, ...] = EVERY_TIER
    when: Expression | None = None
    values: Mapping[str, Stated] | None = None

    @property
    def is_left_to_chance(self) -> bool:
        """Whether its condition rolls."""
        return self.when is not None and bool(self.when.rolls)

    @property
    def plain_words(self) -> str | None:
        """Its text, if that is all there is to it, as with most rows."""
        if len(self.cells) != 1 or self.values:
            return None
        parts = self.cells[0].parts
        return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else None

    def slots(self) -> list[Slot]:
        if len(self.cells) == 1 and self.values is None and self.when is None:
            return [part for part in self.cells[0].parts if not isinstance(part, str)]
        slots = [slot for text in (*self.cells, *stated_templates(self.values)) for slot in text.slots()]
        return [*slots, Slot(self.when, self.place)] if self.when else slots


@unpacked_late("rows")
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Table(Item):
    """Rows to roll on."""

    kind = "table"

    rows: tuple[Row, ...]
    dice: Dice | None = None  # none in a list, whose die is worked out
    columns: tuple[str, ...] = ()
    repeats: bool = False  # a sheet may draw one row twice
    dealt: bool = False  # a batch of sheets draws no row twice until it has drawn them all

    @cached_property
    def tiered(self) -> bool:
        return any(row.tiers != EVERY_TIER for row in self.rows)

    @cached_property
    def live_rows(self) -> list[tuple[Row, list[Slot]]]:
        """Only those that roll or read something."""
        return [(row, slots) for row in self.rows if (slots := row.slots())]

    @cached_property
    def rows_by_tier(self) -> Mapping[int, int]:
        counts = Counter(row.tiers for row in self.rows)
        return {tier: sum(count for tiers, count in counts.items() if tier in tiers) for tier in EVERY_TIER}

    def tiers_among(self, tiers: Sequence[int]) -> list[int]:
        """Those for which it has rows."""
        return [tier for tier in tiers if self.rows_by_tier[tier]]

    def at_tiers(self, borrowed: Mapping[int, int]) -> "Table":
        """The table in another world, where each tier draws the rows of the one that it is like."""
        rows = []
        for row in self.rows:
            rows.append(row._replace(tiers=tuple(tier for tier in borrowed if borrowed[tier] in row.tiers)))
        return replace(self, rows=tuple(rows))

    def effort(self, index: int) -> int:
        """The steps that reading a row takes from a Budget, besides those of its rolls."""
        if index not in self._efforts:
            row = self.rows[index]
            self._efforts[index] = 1 + _length([*row.cells, row.values or {}]) // 200
        return self._efforts[index]

    @cached_property
    def _efforts(self) -> dict[int, int]:
        return {}

    def lookup(self, tier: int | None = None) -> "Lookup":
        """The rows of one tier, or of all, each with its totals on the die."""
        tier = tier if self.tiered else None
        if tier not in self._lookups:
            indexes = [at for at, row in enumerate(self.rows) if tier is None or tier in row.tiers]
            if not indexes:
                remedy = "Add rows for that tier, or choose another with --tier."
                raise mistake(f"`{self.id}` has no rows for tier {tier}", remedy, self.place, code="missing")
            twins = [other for other in self._lookups.values() if other.indexes == indexes]
            self._lookups[tier] = twins[0] if twins else Lookup(self, indexes)
        return self._lookups[tier]

    @cached_property
    def _lookups(self) -> "dict[int | None, Lookup]":
        return {}


def _length(stated: object) -> int:
    if isinstance(stated, Template):
        return 20 + sum(10 + len(slot.expression.source) for slot in stated.slots())
    if isinstance(stated, list | Mapping):
        return sum(map(_length, stated.values() if isinstance(stated, Mapping) else stated))
    return 20


class Run(NamedTuple):
    """Consecutive totals that are equally likely and find the same row."""

    position: int
    first: int
    length: int
    weight: int  # of each


class Lookup:
    """A position counts the rows of this lookup; `indexes` maps it to the table's own rows."""

    def __init__(self, table: Table, indexes: Sequence[int]) -> None:
        self.indexes = indexes
        self.rows = [table.rows[index] for index in indexes]
        self.spare: RowKey | None = None  # faces that mean "roll again"
        self._faces = 0  # how many faces count, when one plain die was worked out
        if table.dice:
            self.dice, self.keys = table.dice, [row.key for row in self.rows if row.key]
        else:
            self._work_out_die([row.weight for row in self.rows])
        spans = sorted((span.low, at) for at, key in enumerate(self.keys) for span in key.spans)
        self._starts = [low for low, _ in spans]
        self._positions = [at for _, at in spans]
        self._runs: dict[int, list[Run]] = {}
        self.effort = sum(pool.size for pool in self.dice.pools) // 10 + len(self.dice.text) // 20

    def _work_out_die(self, weights: list[int]) -> None:
        total = sum(weights)
        ends = list(zip(weights, accumulate(weights), strict=True))
        if total == len(_D66):
            self.dice = parse_dice("d66")
            self.keys = [key_for(_D66[end - weight], _D66[end - 1]) for weight, end in ends]
            return
        sides = next((sides for sides in _OWNED_DICE if sides >= total), 10 ** len(str(total - 1)))
        each = sides // total
        self.dice, self._faces = parse_dice(f"d{sides}"), total * each
        self.keys = [key_for((end - weight) * each + 1, end * each) for weight, end in ends]
        self.spare = key_for(self._faces + 1, sides) if self._faces < sides else None

    def throw(self, draws: Draws) -> int:
        """A natural total. Spare faces are never thrown, which is the same as rolling them again."""
        return draws.below(self._faces) + 1 if self._faces else self.dice.term.roll(draws, [])

    def position(self, total: int) -> int:
        """A modified total past an end takes the end row; one between two rows takes the lower."""
        return self._positions[(bisect_right(self._starts, total) or 1) - 1]

    def index(self, total: int) -> int:
        """Of the table's own row for this total."""
        return self.indexes[self.position(total)]

    def totals(self) -> Mapping[int, int]:
        """Each natural total, with its weight."""
        if self._faces:
            return dict.fromkeys(range(1, self._faces + 1), 1)
        return self.dice.distribution.weights

    def runs(self, modifier: int = 0) -> list[Run]:
        """Every modified total, in order. Heavy weights make a huge die, but few runs."""
        if modifier in self._runs:
            return self._runs[modifier]
        if self._faces:
            low, end = 1 + modifier, 1 + modifier + self._faces
            starts = [low, *(start for start in self._starts if low < start < end), end]
            runs = [Run(self.position(first), first, after - first, 1) for first, after in pairwise(starts)]
        else:
            totals = ((total + modifier, weight) for total, weight in self.totals().items())
            runs = [Run(self.position(total), total, 1, weight) for total, weight in totals]
        return self._runs.setdefault(modifier, runs)

    def throw_among(self, positions: Container[int], draws: Draws, modifier: int = 0) -> int | None:
        """A modified total that finds one of these rows, if any can."""
        runs = [run for run in self.runs(modifier) if run.position in positions]
        ticket = draws.below(sum(run.length * run.weight for run in runs) or 1)
        for run in runs:
            if ticket < run.length * run.weight:
                return run.first + ticket // run.weight
            ticket -= run.length * run.weight
        return None

    def weights(self, modifier: int = 0) -> list[int]:
        weights = [0] * len(self.rows)
        for run in self.runs(modifier):
            weights[run.position] += run.length * run.weight
        return weights

    @cached_property
    def reachable(self) -> int:
        """How many rows a natural roll can find."""
        return sum(map(bool, self.weights()))

    def chances(self, modifier: int = 0) -> list[Fraction]:
        weights = self.weights(modifier)
        total = sum(weights)
        return [Fraction(weight, total) for weight in weights]
