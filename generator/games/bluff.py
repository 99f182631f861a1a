"""Hidden cups and rising claims, as in Liar's Skull."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from math import comb
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.record import Bettor, Log, Result, Thrown, thrown
from generator.games.values import Values


class Claim(NamedTuple):
    """Claims compare as the rules rank them: by number of dice, then by face."""

    times: int
    face: int


class Temperament(NamedTuple):
    name: str
    calls_below: int  # per cent: calls a claim that looks less likely than this
    bids_above: int  # per cent: opens as high as looks this likely
    bluffs: int  # per cent of bids made on a face picked blind


class Cup(NamedTuple):
    """One player's dice and all that a GM needs to run them."""

    name: str
    temperament: Temperament
    dice: Thrown
    opening: Claim
    calls_at: tuple[int, ...]  # for each face from 1 up, the least count that they call


@cache
def chance_of_exactly(times: int, unseen: int, sides: int) -> Fraction:
    return Fraction(comb(unseen, times) * (sides - 1) ** (unseen - times), sides**unseen)


@cache
def chance_of_at_least(times: int, unseen: int, sides: int) -> Fraction:
    """That a given face shows `times` or more among the unseen dice."""
    return sum((chance_of_exactly(n, unseen, sides) for n in range(max(times, 0), unseen + 1)), Fraction(0))


@dataclass(frozen=True)
class BluffRules:
    cup_dice: int
    sides: int
    players: int
    insight_dc: int
    insight_die: int
    insight_bonus: int
    temperament: Temperament  # the player's own
    opponents: tuple[tuple[str, Temperament], ...]

    @classmethod
    def read(cls, values: Values) -> "BluffRules":
        tempers = {
            name: Temperament(name, *(temper.whole(key, 0, 100) for key in Temperament._fields[1:]))
            for name, temper in values.each("temperaments").items()
        }
        named = values.within("opponents", spoken=True)
        opponents = [(name, named.word(name, list(tempers))) for name in named.values]
        most = values.whole("max_players", 2, len(opponents) + 1)
        players = values.whole("players", values.whole("min_players", 2, most), most)
        cup_dice, sides = values.whole("cup_dice", 1, 10), values.whole("sides", 2, 20)
        dc, die = values.whole("insight_dc", 0, 100), values.whole("insight_die", 2, 100)
        bonus, own = values.whole("insight_bonus", -50, 50), values.word("temperament", list(tempers))
        values.finish()
        seated = tuple((name, tempers[temper]) for name, temper in opponents)
        return cls(cup_dice, sides, players, dc, die, bonus, tempers[own], seated)

    @property
    def table_dice(self) -> int:
        return self.cup_dice * self.players

    def with_bonus(self, bonus: int) -> "BluffRules":
        return replace(self, insight_bonus=bonus)

    def against(self, names: Sequence[str]) -> "BluffRules":
        """The game's own opponents give way to these, who keep their temperaments."""
        named = [(name, temper) for name, (_, temper) in zip(names, self.opponents, strict=False)]
        return replace(self, opponents=(*named, *self.opponents[len(named) :]))

    def chance_true(self, claim: Claim, seen: Sequence[int]) -> Fraction:
        return chance_of_at_least(
            claim.times - seen.count(claim.face), self.table_dice - len(seen), self.sides
        )

    def is_bluff(self, claim: Claim, own: Sequence[int]) -> bool:
        return 2 * self.chance_true(claim, own) < 1

    def margin(self, percent: int) -> int:
        """The most by which a claim can pass one's own matching dice, and still look this likely."""
        return _most_likely(self.table_dice - self.cup_dice, self.sides, percent)

    def raises(self, claim: Claim) -> list[Claim]:
        """The least raise on each face that the dice on the table allow."""
        least = (Claim(claim.times + (face <= claim.face), face) for face in range(1, self.sides + 1))
        return [bid for bid in least if bid.times <= self.table_dice]

    def cup(self, name: str, temperament: Temperament, draws: Draws) -> Cup:
        faces = tuple(draws.faces(self.cup_dice, self.sides))
        calls_at = tuple(
            self._most_believed(face, faces, temperament.calls_below) + 1 for face in range(1, self.sides + 1)
        )
        face = max(faces, key=lambda face: (faces.count(face), face))
        times = max(1, self._most_believed(face, faces, temperament.bids_above))
        if draws.below(100) < temperament.bluffs:
            face = draws.between(1, self.sides)  # a choice, and no die of the cup
        return Cup(name, temperament, Thrown(self.sides, faces), Claim(times, face), calls_at)

    def house_cups(self, draws: Draws) -> list[Cup]:
        """The opponents of one round, in seating order."""
        seated = self.opponents[: self.players - 1]
        return [self.cup(*opponent, draws.at("house", seat)) for seat, opponent in enumerate(seated)]

    def answer(
        self, claim: Claim, temperament: Temperament, seen: Sequence[int], draws: Draws
    ) -> Claim | None:
        """A raise, or None to call."""
        raises = self.raises(claim)
        if not raises or claim.times > self._most_believed(claim.face, seen, temperament.calls_below):
            return None
        if draws.below(100) < temperament.bluffs:
            return draws.choice(raises)
        return max(raises, key=lambda bid: self.chance_true(bid, seen))

    def play(self, bettor: Bettor, draws: Draws, log: Log) -> Result:
        cups = [self.cup(bettor.name, self.temperament, draws.at("player")), *self.house_cups(draws)]
        for cup in cups:
            log.add("cup", who=cup.name, temperament=cup.temperament.name, dice=cup.dice)
        claim, bidder = self._bidding(bettor, cups, draws, log)
        caller = (bidder + 1) % self.players
        log.add("calls", who=cups[caller].name)
        if 0 in (bidder, caller) and bettor.can("set-die"):
            cups[0] = self._palm(bettor, cups, claim, bidder == 0, log)
        found = _showing(cups, claim.face)
        winner, loser = (bidder, caller) if found >= claim.times else (caller, bidder)
        log.add(
            "claim-true" if winner == bidder else "claim-false",
            found=found,
            **claim._asdict(),
            winner=cups[winner].name,
            loser=cups[loser].name,
            sum=bettor.money,
        )
        nets = {winner: bettor.stake, loser: -bettor.stake}
        return Result(nets.get(0, 0), bettor.stake * self.players)

    def _bidding(self, bettor: Bettor, cups: list[Cup], draws: Draws, log: Log) -> tuple[Claim, int]:
        """The claim that is called, and the seat that made it."""
        seen = [cup.dice.faces for cup in cups]
        if bettor.gets_away_with("peek"):
            seen[0] += seen[-1][:1]
            log.add("peeks", who=bettor.name, dice=thrown(self.sides, seen[0][-1]))
        bidder = draws.at("house", "opener").below(self.players)
        claim, talk, may_read = cups[bidder].opening, draws.at("talk"), True
        log.add("opens", who=cups[bidder].name, **claim._asdict())
        while True:
            turn = (bidder + 1) % self.players
            bid = self.answer(claim, cups[turn].temperament, seen[turn], talk)
            # The one read is worth most on a claim that the player's own dice leave in doubt.
            if turn == 0 and may_read and self.raises(claim) and self.is_bluff(claim, seen[0]):
                may_read = False
                if (bluffing := self._read_bidder(bettor.name, cups[bidder], claim, draws, log)) is not None:
                    likeliest = max(self.raises(claim), key=lambda bid: self.chance_true(bid, seen[0]))
                    bid = None if bluffing else likeliest
            if bid is None:
                return claim, bidder
            claim, bidder = bid, turn
            log.add("raises", who=cups[bidder].name, **claim._asdict())

    def _read_bidder(self, name: str, bidder: Cup, claim: Claim, draws: Draws, log: Log) -> bool | None:
        face = draws.at("read").die(self.insight_die)
        total = face + self.insight_bonus
        bluffing = self.is_bluff(claim, bidder.dice.faces) if total >= self.insight_dc else None
        kind = {None: "insight-fails", True: "insight-bluff", False: "insight-honest"}[bluffing]
        dice = thrown(self.insight_die, face)
        log.add(kind, who=name, rival=bidder.name, dice=dice, total=total, dc=self.insight_dc)
        return bluffing

    def _palm(self, bettor: Bettor, cups: list[Cup], claim: Claim, bidding: bool, log: Log) -> Cup:
        """Turn one of the player's own dice as the cups lift, if one die is all that decides the call."""
        faces = list(cups[0].dice.faces)
        decisive = _showing(cups, claim.face) == claim.times - bidding
        turnable = [at for at, face in enumerate(faces) if (face == claim.face) != bidding]
        if decisive and turnable and bettor.gets_away_with("set-die"):
            was, now = faces[turnable[0]], claim.face if bidding else claim.face % self.sides + 1
            faces[turnable[0]] = now
            log.add("sets-die", who=bettor.name, was=thrown(self.sides, was), dice=thrown(self.sides, now))
        return cups[0]._replace(dice=thrown(self.sides, *faces))

    def _most_believed(self, face: int, seen: Sequence[int], percent: int) -> int:
        unseen = self.table_dice - len(seen)
        return seen.count(face) + _most_likely(unseen, self.sides, percent)


@cache
def _most_likely(unseen: int, sides: int, percent: int) -> int:
    return max(n for n in range(unseen + 1) if 100 * chance_of_at_least(n, unseen, sides) >= percent)


def _showing(cups: list[Cup], face: int) -> int:
    return sum(cup.dice.faces.count(face) for cup in cups)
