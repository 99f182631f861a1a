"""What every mechanic takes and gives: a seat at the table, a log of what happened, a result and odds."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

from generator.chance.dice import Dice, Roll
from generator.chance.draws import Draws
from generator.problems import mistake

T = TypeVar("T")
BEST = "best"  # a choice that is left to the odds


class Amount(int):
    """A sum among an event's facts, in the smallest coin. Whoever tells the event says which coin that is."""


class Thrown(NamedTuple):
    """Dice of one kind, as they fell."""

    sides: int
    faces: tuple[int, ...]


def thrown(sides: int, *faces: int) -> Thrown:
    return Thrown(sides, faces)


def shown(dice: Dice, roll: Roll) -> tuple[Thrown, ...]:
    faces = iter(roll.faces)
    return tuple(thrown(pool.sides, *(next(faces) for _ in range(pool.size))) for pool in dice.pools)


class TableDice(Draws):
    """Dice rolled at the table, used in order; once they run out, the seed rolls the rest."""

    def __init__(self, given: Sequence[int], draws: Draws) -> None:
        super().__init__("")
        self.unused, self._draws = list(given), draws

    def faces(self, count: int, sides: int) -> list[int]:
        return [self.die(sides) for _ in range(count)]

    def die(self, sides: int) -> int:
        if not self.unused:
            return self._draws.die(sides)
        if not 1 <= (face := self.unused.pop(0)) <= sides:
            raise mistake(f"a d{sides} cannot show {face}", f"Give a face from 1 to {sides}.")
        return face


class Event(NamedTuple):
    """One thing that happened. `kind` names the sentence that tells it, and `facts` fill that sentence."""

    kind: str
    facts: Mapping[str, object]


class Log(list[Event]):
    def add(self, kind: str, /, **facts: object) -> None:
        self.append(Event(kind, facts))


Effect = Literal["set-die", "peek"]


class Cheat(NamedTuple):
    """A cheat held ready. A game makes the attempt only at a moment when `effect` would help."""

    effect: Effect
    attempt: Callable[[], bool]
    bonus: int = 0  # for a game that makes a check of its own instead


class Bettor(NamedTuple):
    name: str
    stake: int
    cheat: Cheat | None = None

    @property
    def money(self) -> Amount:
        return Amount(self.stake)

    def can(self, effect: Effect) -> bool:
        return self.cheat is not None and self.cheat.effect == effect

    def gets_away_with(self, effect: Effect) -> bool:
        return self.cheat is not None and self.cheat.effect == effect and self.cheat.attempt()


class Result(NamedTuple):
    net: int  # the seat's gain
    pot: int = 0  # all the bets on the table, in a game that has a pot
    missed_by: int | None = None  # if the seat made a cheating check of the game's own: 0 is a success


def by_sign(number: int | Fraction, above: T, below: T, zero: T) -> T:
    """Which of three fits a gain, a loss or neither."""
    if number == 0:
        return zero
    return above if number > 0 else below


def settle(bettor: Bettor, returns: int, log: Log) -> Result:
    """A return includes the stake: 0 loses it, 1 is a push."""
    net = bettor.stake * (returns - 1)
    kind = by_sign(net, "won", "lost", "pushed")
    log.add(kind, who=bettor.name, stake=bettor.money, back=Amount(bettor.stake + net), sum=Amount(abs(net)))
    return Result(net)


class Outcome(NamedTuple):
    kind: str
    chance: Fraction
    net: Fraction  # per unit staked
    detail: str = ""


def expectation(outcomes: tuple[Outcome, ...]) -> Fraction:
    return sum((outcome.chance * outcome.net for outcome in outcomes), Fraction(0))


@runtime_checkable
class TableGame(Protocol):
    """A game played a round at a time for a stake.

    The house's side comes from `draws.at("house")`, so nothing that the player does can move it.
    """

    def play(self, bettor: Bettor, draws: Draws, log: Log) -> Result: ...


@runtime_checkable
class SkilledGame(Protocol):
    """A table game in which one of a character's skills counts."""

    def with_bonus(self, bonus: int) -> TableGame: ...


@runtime_checkable
class PeopledGame(Protocol):
    """A game against other patrons, who take a player's losses in place of the house."""

    def against(self, names: Sequence[str]) -> Self: ...


@runtime_checkable
class RivalledGame(Protocol):
    """A game of skill, in which a rival needs no more than a bonus."""

    def with_rivals(self, bonuses: Sequence[int]) -> Self: ...


@runtime_checkable
class BankedGame(Protocol):
    """A game against the house, whose edge can be counted."""

    def outcomes(self) -> tuple[Outcome, ...]: ...

    def expected(self) -> Fraction: ...

    def size(self) -> int:
        """Roughly how many cases it takes to count the odds."""


class ChartRow(NamedTuple):
    label: str
    text: str
    numbers: Mapping[str, int]


class Chart(NamedTuple):
    """A table that a game rolls one die on."""

    sides: int
    row: Callable[[int], ChartRow]  # for a total
