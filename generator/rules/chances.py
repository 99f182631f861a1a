"""The true chance of each row of a table, conditions included, or the reason why there is none to give."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple, TypeVar

from generator import limits
from generator.chance.dice_notation import parse_dice
from generator.chance.distribution import TooMuchWork
from generator.chance.draws import Draws
from generator.problems import ContentError
from generator.rules.roller import Roller
from generator.rules.scope import Budget, Content, Frame
from generator.rules.table import Lookup, Row, Table
from generator.rules.values import Value

T = TypeVar("T", bound=Hashable)

_MOST_WAYS = 10_000  # for one condition to come out
_SECRET = "a row's condition is for the GM to decide"
_NEEDS_TIER = "a row's condition depends on the tier, and none is chosen"
_NEEDS_MORE = "a row's condition depends on the sheet or table that rolls this one"
_TOO_MANY = "the conditions of its rows have too many outcomes to count"
_NONE_APPLIES = "no row applies, as every condition is false"


class TooManyWays(Exception):
    """There are more branches than a Walker may follow."""


class Withheld(Exception):
    """A Walker for players has touched a secret."""


class Chances(NamedTuple):
    """With a `doubt`, there are no `rows`, and a condition that is in doubt passes."""

    rows: list[Fraction]  # of coming up, by position in the lookup
    passes: list[Fraction]  # that a row's condition holds, once the die has found it
    doubt: str = ""

    @property
    def are_conditional(self) -> bool:
        return any(chance != 1 for chance in self.passes)

    @property
    def note(self) -> str:
        """What a reader needs in order to make sense of the figures, or of their absence."""
        if self.doubt:
            return f"No chances are given: {self.doubt}."
        return "A row whose condition is false is rolled again." if self.are_conditional else ""


def row_chances(
    content: Content, table: Table, tier: int | None = None, modifier: int = 0, for_players: bool = False
) -> Chances:
    lookup, budget = table.lookup(tier), Budget()
    if not any(row.when for row in lookup.rows):
        return Chances(lookup.chances(modifier), [Fraction(1)] * len(lookup.rows))
    passes, doubt = [], ""
    for row in lookup.rows:
        walker = Walker(content, tier, budget, for_players)
        chance, reason = _passing(walker, table, row)
        passes.append(chance)
        doubt = doubt or reason
    weights = [weight * chance for weight, chance in zip(lookup.weights(modifier), passes, strict=True)]
    total = sum(weights)
    if doubt or not total:
        return Chances([], passes, doubt or _NONE_APPLIES)
    return Chances([weight / total for weight in weights], passes)


def _passing(walker: "Walker", table: Table, row: Row) -> tuple[Fraction, str]:
    """The chance that a row's condition holds, and any reason to doubt that figure."""
    try:
        chance = walker.passing(row, walker.frame(table))
    except Withheld:
        return Fraction(1), _SECRET
    except (TooManyWays, TooMuchWork, RecursionError):
        return Fraction(1), _TOO_MANY
    except ContentError as error:
        if not walker.missing:
            return Fraction(1), error.problems[0].message
        chance = Fraction(1)
    if walker.missing:  # even if a `default` stood in, a sheet may supply the name
        return chance, _NEEDS_TIER if walker.missing == {"tier"} else _NEEDS_MORE
    return chance, ""


class _Branch:
    """One way for some rolls to fall: the choices of `path`, then the first at each further roll."""

    def __init__(self, path: list[int]) -> None:
        self.chance = Fraction(1)
        self.forks: list[list[int]] = []  # the paths that it passed by
        self._path, self._step, self._ways = path, 0, 1

    def choose(self, weights: Mapping[int, int | Fraction], most_ways: int) -> int:
        self._ways *= len(weights)
        if self._ways > most_ways:
            raise TooManyWays
        if self._step == len(self._path):
            first, *others = weights
            self.forks += [[*self._path, total] for total in others]
            self._path.append(first)
        total = self._path[self._step]
        self._step += 1
        self.chance *= Fraction(weights[total], sum(weights.values()))
        return total


class Walker(Roller):
    """Follows every way that rolls can fall, where a Roller follows one."""

    def __init__(self, content: Content, tier: int | None, budget: Budget, for_players: bool) -> None:
        super().__init__(content, Draws(""), tier, budget)
        self.for_players = for_players
        self.most_ways = _MOST_WAYS
        self.missing: set[str] = set()  # names that were asked for and not found
        self._branch = _Branch([])
        self._secret = False

    @property
    def secret(self) -> bool:
        return self._secret

    @secret.setter
    def secret(self, value: bool) -> None:
        # Stopping at once keeps even the work that is done from depending on the secret.
        if value and self.for_players:
            raise Withheld
        self._secret = value

    def outcomes(self, result: Callable[[], T]) -> dict[T, Fraction]:
        """All that `result` can give when it rolls with this walker, and the chance of each."""
        chances: defaultdict[T, Fraction] = defaultdict(Fraction)
        outer = self._branch
        try:
            for branch in self._branches():
                found = result()
                chances[found] += branch.chance
        finally:
            self._branch = outer
        return chances

    def _branches(self) -> Iterator[_Branch]:
        paths: list[list[int]] = [[]]
        while paths:
            if self.budget.spent > limits.TRIAL_STEPS:
                raise TooManyWays
            if self.budget.depth == 0:
                self.budget.next_result()
            branch = self._branch = _Branch(paths.pop())
            yield branch
            paths += branch.forks

    def passing(self, row: Row, frame: Frame) -> Fraction:
        """The chance that a row's condition holds."""
        if row.when is None:
            return Fraction(1)
        return self.outcomes(lambda: self.applies(row, frame)).get(True, Fraction(0))

    def find(self, name: str) -> "Value | None":
        found = super().find(name)
        if found is None:
            self.missing.add(name)
        return found

    def roll(self, target: str, frame: Frame) -> Value:
        if target in self.content.items:
            return super().roll(target, frame)
        weights = parse_dice(target).distribution.weights
        self.budget.spend(1 + len(weights) // 100)
        return self._branch.choose(weights, self.most_ways)

    def throw(
        self,
        lookup: Lookup,
        draws: Draws,
        frame: Frame,
        modifier: int = 0,
        taken: Callable[[int], bool] | None = None,
    ) -> int | None:
        if sum(run.length for run in lookup.runs()) > self.most_ways:
            raise TooManyWays
        passes = [self.passing(row, frame) if row.when else 1 for row in lookup.rows]
        weights = {}
        for total, weight in lookup.totals().items():
            position = lookup.position(total)
            if passes[position] and not (taken and taken(lookup.indexes[position])):
                weights[total] = weight * passes[position]
        self.budget.spend(len(weights) // 100)
        return self._branch.choose(weights, self.most_ways) if weights else None
