"""Exact distributions of whole numbers, held as integer weights."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import sub

from generator import limits
from generator.problems import ContentError, Overload, Place, Problem


class TooMuchWork(ContentError):
    """The exact answer would take too long. A caller may simulate instead."""

    def at(self, place: Place | None) -> "TooMuchWork":
        return TooMuchWork(super().at(place).problems)


class Distribution:
    def __init__(self, weights: Mapping[int, int]) -> None:
        self.weights = {value: weights[value] for value in sorted(weights) if weights[value]}
        self.total = sum(self.weights.values())

    def chances(self) -> dict[int, Fraction]:
        return {value: Fraction(weight, self.total) for value, weight in self.weights.items()}

    def mean(self) -> Fraction:
        return Fraction(sum(value * weight for value, weight in self.weights.items()), self.total)

    def map(self, change: Callable[[int], int]) -> "Distribution":
        weights: defaultdict[int, int] = defaultdict(int)
        for value, weight in self.weights.items():
            weights[change(value)] += weight
        return Distribution(weights)

    def combine(
        self, other: "Distribution", operate: Callable[[int, int], int], work: "Work"
    ) -> "Distribution":
        # A product of weights and a dictionary update cost about three plain additions.
        pairs = len(self.weights) * len(other.weights)
        work.spend(3 * pairs, self.total.bit_length() + other.total.bit_length())
        weights: defaultdict[int, int] = defaultdict(int)
        for left, left_weight in self.weights.items():
            for right, right_weight in other.weights.items():
                weights[operate(left, right)] += left_weight * right_weight
        work.spend(12 * len(weights))
        return Distribution(weights)


class Work:
    """A budget, charged before each step so that a refusal comes at once."""

    def __init__(self) -> None:
        self._left = limits.EXACT_WORK

    def spend(self, additions: int, bits: int = 0) -> None:
        cost = additions * (1 + bits // 1000)
        self._left -= cost
        if self._left < 0:
            remedy = "Use fewer dice, or dice with fewer sides."
            raise TooMuchWork(
                [Problem(None, "these dice have too many outcomes to count exactly", remedy, code="limit")]
            )
        if (shared := _shared_left.get()) is not None:
            if cost > shared:
                message = f"the dice up to here pass the limit of {limits.LAYER_WORK:,} additions to count"
                raise Overload(message, "Use smaller dice, or the same dice for several tables.")
            _shared_left.set(shared - cost)


_shared_left: ContextVar[int | None] = ContextVar("shared_left", default=None)


@contextmanager
def shared_work() -> Iterator[None]:
    """Inside it, all counting also draws on one budget: many formulas, each within bounds, add up."""
    token = _shared_left.set(limits.LAYER_WORK)
    try:
        yield
    finally:
        _shared_left.reset(token)


def sum_of(count: int, sides: int, work: Work) -> Distribution:
    work.spend(count * count * sides // 2 + 12 * count * sides, count * sides.bit_length())
    ways = [1]
    for _ in range(count):
        ways = _add_die(ways, sides)
    return Distribution(dict(enumerate(ways, count)))


def highest_of(count: int, sides: int, keep: int, work: Work) -> Distribution:
    """The sum of the `keep` highest dice, split by the lowest kept face and by how many dice beat it."""
    work.spend(sides * keep * (keep * sides // 2 + 4 * keep + 12), count * sides.bit_length())
    weights: defaultdict[int, int] = defaultdict(int)
    for face in range(1, sides + 1):
        excess = [1]  # ways for the dice above `face` to exceed it by each amount
        for above in range(keep if face < sides else 1):
            rest = count - above
            too_few = sum(comb(rest, equal) * (face - 1) ** (rest - equal) for equal in range(keep - above))
            arrangements = comb(count, above) * (face**rest - too_few)
            for total, ways in enumerate(excess, keep * face + above):
                weights[total] += ways * arrangements
            if face < sides:
                excess = _add_die(excess, sides - face)
    return Distribution(weights)


def middle_of(count: int, sides: int, skip: int, keep: int, work: Work) -> Distribution:
    """The sum of the `keep` dice that come next after the `skip` highest.

    The faces are handed out from the highest down, so the dice are placed in sorted order.
    """
    end = skip + keep
    work.spend(sides * end * (end + 4) * (keep * sides // 2 + 4), count * sides.bit_length())
    weights: defaultdict[int, int] = defaultdict(int)
    unfinished = {(0, 0): 1}  # ways, by how many dice are placed and the sum of those kept
    for face in range(sides, 0, -1):
        following: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (placed, total), ways in unfinished.items():
            rest, first_kept = count - placed, max(placed, skip)
            finishing = face**rest  # every way for the rest to fall, less those that stop short of `end`
            for equal in range(end - placed):
                choices = comb(rest, equal)
                kept = max(placed + equal - first_kept, 0)
                following[placed + equal, total + kept * face] += ways * choices
                finishing -= choices * (face - 1) ** (rest - equal)
            weights[total + (end - first_kept) * face] += ways * finishing
        unfinished = following
    return Distribution(weights)


def _add_die(ways: list[int], sides: int) -> list[int]:
    """Convolve with one die, as a difference of running sums."""
    running = list(accumulate(ways + [0] * (sides - 1)))
    return running[:sides] + list(map(sub, running[sides:], running))
