"""The rolls of a wager: every way that one can fall, and the counting of its faces."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from generator.chance.dice import Dice, Roll
from generator.chance.draws import Draws
from generator.games.record import TableDice, Thrown, thrown


class Fall(NamedTuple):
    """All that the bets can read of one roll."""

    total: int
    faces: tuple[int, ...] = ()  # in order of size, and only if some bet counts them


class NamedRoll(NamedTuple):
    name: str
    title: str
    dice: Dice
    by_dealer: bool
    seen: bool  # before the bets go down
    counted: bool = False  # some bet counts its faces

    def fall(self, roll: Roll) -> Fall:
        return Fall(roll.total, tuple(sorted(roll.faces)) if self.counted else ())

    def size(self) -> int:
        """How many cases `falls` goes through."""
        if not self.counted:
            return len(self.dice.distribution.weights)
        return prod(comb(pool.size + pool.sides - 1, pool.size) for pool in self.dice.pools)

    def falls(self) -> dict[Fall, int]:
        """Each way that it can fall, with its weight."""
        if not self.counted:
            return {Fall(total): weight for total, weight in self.dice.distribution.weights.items()}
        hands = [combinations_with_replacement(range(1, p.sides + 1), p.size) for p in self.dice.pools]
        weights: Counter[Fall] = Counter()
        for by_pool in product(*hands):
            roll = self._placed(list(chain(*by_pool)))
            weights[self.fall(roll)] += prod(map(_orders, by_pool))
        return weights

    def turnings(self, roll: Roll) -> Iterator[tuple[Thrown, Thrown, Fall]]:
        """Each way to turn one die: its old face, its new face and how the roll then lies."""
        pools = [pool for pool in self.dice.pools for _ in range(pool.size)]
        faces = [face - pool.shift for face, pool in zip(roll.faces, pools, strict=True)]
        for at, pool in enumerate(pools):
            for face in range(1, pool.sides + 1):
                turned = self._placed([*faces[:at], face, *faces[at + 1 :]])
                yield (
                    thrown(pool.sides, roll.faces[at]),
                    thrown(pool.sides, face + pool.shift),
                    self.fall(turned),
                )

    def _placed(self, faces: list[int]) -> Roll:
        """The roll, with its dice put down by hand."""
        return self.dice.roll(TableDice(faces, Draws("")))


def _orders(faces: tuple[int, ...]) -> int:
    """In how many orders these faces can be thrown."""
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
