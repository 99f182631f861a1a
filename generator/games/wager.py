"""Roll and compare, as in Chopping Copper: named rolls and bets on them, all written in YAML."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import NamedTuple

from generator import limits
from generator.chance.dice import Roll
from generator.chance.draws import Draws
from generator.games.record import BEST, Bettor, Log, Outcome, Result, by_sign, expectation, settle, shown
from generator.games.wager_rolls import Fall, NamedRoll
from generator.problems import ContentError, Place, mistake
from generator.rules.expression import Expression
from generator.rules.terms import Name, Term, parts_of
from generator.rules.values import Total, Value, show, truth

Falls = tuple[Fall, ...]  # one for each roll, in order


class Bet(NamedTuple):
    name: str
    title: str
    wins: Expression
    returns: Expression
    pushes: Expression | None = None
    place: Place | None = None

    @property
    def terms(self) -> list[Term]:
        """Every part of its expressions."""
        texts = filter(None, (self.returns, self.wins, self.pushes))
        return [term for text in texts for term in parts_of(text.term)]


def times_named(name: str, terms: Iterable[Term]) -> int:
    return sum(isinstance(term, Name) and term.name == name for term in terms)


@dataclass(frozen=True)
class WagerRules:
    rolls: tuple[NamedRoll, ...]
    bets: tuple[Bet, ...]
    bet: str  # a bet's name, or BEST
    values: Mapping[str, Value]  # what the bets may read, besides the rolls
    choices: Mapping[str, str]  # what to call each of those values that a player picks

    def scope(self, falls: Falls) -> dict[str, Value]:
        """What a bet's expressions read."""
        scope = dict(self.values)
        for roll, fall in zip(self.rolls, falls, strict=True):
            scope[roll.name] = Total(*fall) if roll.counted else fall.total
        return scope

    def returns(self, bet: Bet, falls: Falls) -> int:
        scope = self.scope(falls)
        try:
            if not truth(bet.wins.evaluate(scope)):
                return 1 if bet.pushes and truth(bet.pushes.evaluate(scope)) else 0
            returns = bet.returns.evaluate(scope)
        except ContentError as error:
            raise error.at(bet.place) from None
        if not isinstance(returns, int) or isinstance(returns, bool) or returns < 1:
            raise mistake(
                f"the bet `{bet.name}` wins and returns `{show(returns)}`",
                "A return is a whole number of stakes, 1 or more, and includes the stake: 2 doubles it.",
                bet.place,
            )
        return returns

    def size(self) -> int:
        """The rolls' falls times the bets. A long bet counts as several. Raises past the limit."""
        texts = (part.source for bet in self.bets for part in (bet.wins, bet.returns, bet.pushes) if part)
        size = max(len(self.bets), (sum(map(len, texts)) + len(self.rolls)) // 60)
        for roll in self.rolls:
            size *= roll.size()
            if size > limits.WAGER_CASES:
                raise mistake(
                    f"this game's rolls and bets are over the limit of {limits.WAGER_CASES:,} cases",
                    "Use fewer rolls or bets, count the faces of fewer dice, "
                    "or join dice that are only added into one roll, such as 3d6.",
                    code="limit",
                )
        return size

    @cached_property
    def cases(self) -> list[tuple[Falls, int, tuple[int, ...]]]:
        """Every way that the rolls can fall, with its weight and each bet's return."""
        spreads = [roll.falls() for roll in self.rolls]
        cases = []
        for falls in product(*spreads):
            weight = prod(spread[fall] for spread, fall in zip(spreads, falls, strict=True))
            cases.append((falls, weight, tuple(self.returns(bet, falls) for bet in self.bets)))
        return cases

    @property
    def seen(self) -> list[int]:
        return [at for at, roll in enumerate(self.rolls) if roll.seen]

    def bet_values(self, seen: Collection[int]) -> dict[Falls, list[Fraction]]:
        """For each sight of the rolls numbered `seen`, each bet's expected net per unit staked."""
        key = tuple(sorted(seen))
        if key not in self._sights:
            sums: defaultdict[Falls, list[int]] = defaultdict(lambda: [0] * (len(self.bets) + 1))
            for falls, weight, returns in self.cases:
                row = sums[tuple(falls[at] for at in key)]
                for at, back in enumerate((*returns, 1)):
                    row[at] += weight * back
            self._sights[key] = {
                sight: [Fraction(back - row[-1], row[-1]) for back in row[:-1]] for sight, row in sums.items()
            }
        return self._sights[key]

    @cached_property
    def _sights(self) -> dict[tuple[int, ...], dict[Falls, list[Fraction]]]:
        return {}

    def choose(self, falls: Falls, seen: Collection[int]) -> int:
        """The number of the bet placed by a player who sees only the rolls numbered `seen`."""
        if self.bet != BEST:
            return [bet.name for bet in self.bets].index(self.bet)
        values = self.bet_values(seen)[tuple(falls[at] for at in sorted(seen))]
        return values.index(max(values))

    def outcomes(self) -> tuple[Outcome, ...]:
        weights: defaultdict[tuple[int, str], int] = defaultdict(int)
        seen, chosen = self.seen, dict[Falls, int]()
        for falls, weight, returns in self.cases:
            sight = tuple(falls[at] for at in seen)
            if sight not in chosen:
                chosen[sight] = self.choose(falls, seen)
            back = returns[chosen[sight]]
            weights[back, self.bets[chosen[sight]].title if back > 1 else ""] += weight
        ways = sum(weights.values())
        return tuple(
            Outcome(
                by_sign(back - 1, "win", "lose", "push"),
                Fraction(weight, ways),
                Fraction(back - 1),
                title,
            )
            for (back, title), weight in sorted(weights.items(), key=lambda entry: -entry[0][0])
        )

    def expected(self) -> Fraction:
        return expectation(self.outcomes())

    def reads_a_roll(self, term: Term) -> bool:
        names = {part.name for part in parts_of(term) if isinstance(part, Name)}
        return any(roll.name in names for roll in self.rolls)

    def house_rolls(self, draws: Draws) -> dict[str, Roll]:
        """The dealer's rolls of one round, by name."""
        return {roll.name: self._roll(roll, draws) for roll in self.rolls if roll.by_dealer}

    def play(self, bettor: Bettor, draws: Draws, log: Log) -> Result:
        rolled = [self._roll(roll, draws) for roll in self.rolls]
        falls, seen = tuple(map(NamedRoll.fall, self.rolls, rolled)), self.seen
        for at in seen:
            self._tell("rolls", bettor, at, rolled[at], log)
        hidden = [at for at, roll in enumerate(self.rolls) if roll.by_dealer and not roll.seen]
        # A peek shows one die, so it is no help with a roll of several.
        if (
            hidden
            and self.bet == BEST
            and len(rolled[hidden[0]].faces) == 1
            and bettor.gets_away_with("peek")
        ):
            log.add("peeks", who=bettor.name, dice=shown(self.rolls[hidden[0]].dice, rolled[hidden[0]]))
            seen = [*seen, hidden[0]]
        bet = self.bets[self.choose(falls, seen)]
        log.add("bets", who=bettor.name, bet=self._as_placed(bet), stake=bettor.money)
        for at, roll in enumerate(self.rolls):
            if not roll.seen:
                self._tell("rolls", bettor, at, rolled[at], log)
        returns = self.returns(bet, falls)
        if returns < 1 and bettor.can("set-die"):
            returns = self._palm(bettor, bet, rolled, log)
        return settle(bettor, returns, log)

    def _roll(self, roll: NamedRoll, draws: Draws) -> Roll:
        return roll.dice.roll(draws.at("house" if roll.by_dealer else "player", roll.name))

    def _as_placed(self, bet: Bet) -> str:
        """Its title, with whatever the player has picked for it, such as a face."""
        picked = [show(self.values[name]) for name in self.choices if name in bet.wins.names]
        return f"{bet.title} ({', '.join(picked)})" if picked else bet.title

    def _tell(self, kind: str, bettor: Bettor, at: int, rolled: Roll, log: Log) -> None:
        roll = self.rolls[at]
        kind = f"dealer-{kind}" if roll.by_dealer else kind
        kind = kind if rolled.faces == [rolled.total] else f"{kind}-total"
        log.add(kind, who=bettor.name, roll=roll.title, dice=shown(roll.dice, rolled), total=rolled.total)

    def _palm(self, bettor: Bettor, bet: Bet, rolled: list[Roll], log: Log) -> int:
        """Turn one die of the player's own, thrown since the bet, if that would save a lost bet."""
        best, change = 0, None
        falls = tuple(map(NamedRoll.fall, self.rolls, rolled))
        for at, roll in enumerate(self.rolls):
            if not roll.by_dealer and not roll.seen:
                for was, now, fall in roll.turnings(rolled[at]):
                    if (back := self.returns(bet, (*falls[:at], fall, *falls[at + 1 :]))) > best:
                        best, change = back, (was, now)
        if change is None or not bettor.gets_away_with("set-die"):
            return 0
        log.add("sets-die", who=bettor.name, was=change[0], dice=change[1])
        return best
