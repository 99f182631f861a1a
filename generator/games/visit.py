"""One visit to a house: rounds under the table limits, Heat, cheating, cooling and the penalty."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.heat import HeatRules, Tier
from generator.games.record import Amount, Bettor, Cheat, Log, Result, TableGame, shown, thrown
from generator.problems import mistake


@dataclass
class Guest:
    name: str
    purse: int
    pays_fine: bool = True  # rather than meet the town watch
    heat: int = 0
    winnings: int = 0  # net, at the tables
    streak: int = 0
    last_stake: int = 0
    last_pot: int = 0
    last_game: TableGame | None = None
    fresh_hand: bool = False  # nothing has happened since their last hand
    tricks_tried: int = 0
    penalised: bool = False  # a bust's penalty has fallen on them
    debt: int = 0
    damage: int = 0


class Line(NamedTuple):
    """A line of the ledger. Whatever a guest gains, the house or its patrons lose."""

    turn: int  # 0 once the tables have closed
    who: str
    reason: str  # round, thrown-bet, tip, felt, seized, fine, or a caller's own
    game: str
    amount: int
    purse: int
    paid_to: str = ""  # someone who is neither the house nor a player


class Trick(NamedTuple):
    way: str  # one of the house's ways to cheat
    bonus: int
    greases_felt: bool = False
    felt_price: int = 0  # the table's minimum, where that is above the house's


class _CaughtOut(Exception):
    """Ends a round at the moment of a bust."""


class Visit:
    """Every method that takes `draws` wants a fresh address."""

    def __init__(self, rules: HeatRules, tier: Tier, guests: Sequence[Guest], log: Log) -> None:
        self.rules, self.tier, self.guests, self.log = rules, tier, guests, log
        self.ledger: list[Line] = []
        self.turn, self.game_id = 0, ""  # for the ledger; set by whoever runs a whole night
        self._misses = self._successes = 0  # of all the guests' cheats
        for guest in guests:
            guest.heat = max(guest.heat, rules.start_heat)

    def busted(self, guest: Guest) -> bool:
        """Whether a bust has ended this guest's play. The penalty may have fallen on someone else."""
        return guest.heat >= self.rules.busted_at or guest.penalised

    def watched(self, guest: Guest) -> bool:
        return self.rules.band(guest.heat) in ("watched", "pressured")

    def most_stake(self, guest: Guest, game: TableGame | None = None) -> int:
        """The most that the purse, the table and the Heat allow. Below the minimum, the guest cannot play."""
        most = min(guest.purse, self.tier.max_stake or guest.purse)
        return min(most, self._cap(guest, game) or most)

    def large_win(self, guest: Guest) -> bool:
        return self.rules.is_large_win(self.tier, guest.winnings)

    def pay(self, guest: Guest, amount: int, reason: str, paid_to: str = "") -> None:
        """Move coin into a purse or, if `amount` is negative, out of it."""
        guest.purse += amount
        self.ledger.append(Line(self.turn, guest.name, reason, self.game_id, amount, guest.purse, paid_to))

    def play(
        self,
        guest: Guest,
        game: TableGame,
        stake: int,
        draws: Draws,
        trick: Trick | None = None,
        table_maximum: int | None = None,
    ) -> Result:
        """One round. A trick is tried only if the round reaches a moment when it would help."""
        self._check_bet(guest, stake, game)
        guest.last_stake, guest.last_game = stake, game
        tried, misses = guest.tricks_tried, self._misses
        cheat = trick and self._ready(guest, trick, draws)
        try:
            result = game.play(Bettor(guest.name, stake, cheat), draws, self.log)
        except _CaughtOut:
            result = Result(-stake if self.tier.loses_bets else 0)
            self.log.add("bet-lost" if result.net else "bet-void", who=guest.name, sum=Amount(stake))
        if -result.net > guest.purse:  # a GM's own chart may take more than the stake
            result = result._replace(net=-guest.purse)
            self.log.add("cleaned-out", who=guest.name, sum=Amount(guest.purse))
        self._record(guest, result.net, "round")
        guest.last_pot, guest.fresh_hand = result.pot, True
        if result.missed_by is not None:
            guest.tricks_tried += 1
        if result.missed_by:
            self._missed(guest, result.missed_by)
        if guest.tricks_tried > tried and self._misses == misses:
            self._got_away(guest)
        if result.net > 0:
            self._count_win(guest)
        if self.rules.is_big_payout(stake, result.net, table_maximum or self.tier.big_stake):
            self._change(guest, self.rules.payout_heat, "heat-payout")
        self._settle_bust(guest, draws)
        return result

    def make_scene(self, guest: Guest, bad: bool, draws: Draws) -> None:
        self._check_present(guest)
        guest.fresh_hand = False
        self._change(guest, self.rules.bad_scene_heat if bad else self.rules.scene_heat, "heat-scene")
        self._settle_bust(guest, draws)

    def cool(self, guest: Guest, way: str, least_stake: int, tip_bonus: int, draws: Draws) -> None:
        """A `walk`, a `throw` of the least stake or a `tip`, if the guest can afford it."""
        if way == "walk":
            self.take_walk(guest, self.rules.walk_minutes)
        elif way == "throw" and self.most_stake(guest) >= least_stake:
            self.throw_bet(guest, least_stake)
        elif way == "tip" and guest.purse >= self.rules.tip(guest.winnings):
            self.grease_palms(guest, tip_bonus, draws)

    def take_walk(self, guest: Guest, minutes: int) -> None:
        self._check_present(guest)
        guest.fresh_hand = False
        self.log.add("walks", who=guest.name, minutes=minutes)
        if minutes >= self.rules.walk_minutes:
            self._change(guest, -self.rules.walk_cools, "heat-cools")

    def throw_bet(self, guest: Guest, stake: int) -> None:
        self._check_bet(guest, stake)
        guest.last_stake, guest.fresh_hand = stake, True
        self._record(guest, -stake, "thrown-bet")
        self.log.add("throws", who=guest.name, sum=Amount(stake))
        self._change(guest, -self.rules.loss_cools, "heat-cools")

    def grease_palms(self, guest: Guest, bonus: int, draws: Draws) -> None:
        self._check_present(guest)
        tip = self.rules.tip(guest.winnings)
        if not guest.fresh_hand:
            raise mistake(f"{guest.name} cannot tip now", "A tip cools the house only straight after a hand.")
        self._check_purse(guest, tip)
        guest.fresh_hand = False
        self.pay(guest, -tip, "tip")
        if self._check(guest, "tip", bonus, self.rules.tip_dc, draws.at("tip"), sum=Amount(tip)) <= 0:
            self._change(guest, -self.rules.tip_cools, "heat-cools")

    def _cap(self, guest: Guest, game: TableGame | None) -> int | None:
        """A pot caps only the game that it was played for."""
        if guest.heat < self.rules.pressured_from:
            return None
        pot = guest.last_pot if game is guest.last_game else 0
        return pot or guest.last_stake or self.tier.min_stake

    def _check_present(self, guest: Guest) -> None:
        if self.busted(guest):
            raise mistake(f"{guest.name} is busted", "Play ends at once, and no cooling is possible.")

    def _check_purse(self, guest: Guest, amount: int) -> None:
        if amount > guest.purse:
            write = self.tier.coinage.write
            message = f"{guest.name} needs {write(amount)} and has {write(guest.purse)}"
            raise mistake(message, "Lower the stake, or bring a larger purse.")

    def _check_bet(self, guest: Guest, stake: int, game: TableGame | None = None) -> None:
        self._check_present(guest)
        self.tier.check_stake(stake)
        self._check_purse(guest, stake)
        if (cap := self._cap(guest, game)) and stake > cap:
            message = f"{guest.name} cannot stake {self.tier.coinage.money(stake)} at Heat {guest.heat}"
            raise mistake(message, f"Under pressure, the cap is {self.tier.coinage.money(cap)}.")

    def _record(self, guest: Guest, net: int, reason: str) -> None:
        self.pay(guest, net, reason)
        guest.winnings += net
        if net < 0:
            guest.streak = 0

    def _count_win(self, guest: Guest) -> None:
        guest.streak += 1
        if guest.streak >= self.rules.streak:
            guest.streak = 0
            self._change(guest, self.rules.streak_heat, "heat-streak")

    def _check(self, guest: Guest, kind: str, bonus: int, dc: int, draws: Draws, **facts: object) -> int:
        """How far the check falls short; 0 or less is a success."""
        face = draws.die(self.rules.check_die)
        dice, total = thrown(self.rules.check_die, face), face + bonus
        self.log.add(
            f"{kind}-{'works' if total >= dc else 'fails'}",
            who=guest.name,
            dice=dice,
            total=total,
            dc=dc,
            **facts,
        )
        return dc - total

    def _ready(self, guest: Guest, trick: Trick, draws: Draws) -> Cheat:
        bonus = trick.bonus - self.rules.scrutiny(trick.way, guest.heat)
        return Cheat(self.rules.ways[trick.way].effect, lambda: self._attempt(guest, trick, draws), bonus)

    def _attempt(self, guest: Guest, trick: Trick, draws: Draws) -> bool:
        guest.tricks_tried += 1
        bonus, price = trick.bonus, trick.felt_price or self.tier.min_stake
        if trick.greases_felt and guest.purse - guest.last_stake >= price:
            self.pay(guest, -price, "felt")
            self.log.add("greases-felt", who=guest.name, sum=Amount(price))
            bonus += self.rules.felt_bonus
        dc = self.rules.cheating_dc(self.tier, trick.way, guest.heat)
        short = self._check(guest, trick.way, bonus, dc, draws.at("trick"))
        if short > 0:
            self._missed(guest, short)
        if self.busted(guest):
            raise _CaughtOut
        return short <= 0

    def _missed(self, guest: Guest, by: int) -> None:
        self._misses += 1
        if by >= self.rules.bust_margin:
            self._change(guest, self.rules.busted_at, "heat-caught")
        elif self._misses == 1 and self.rules.first_miss_heat is not None:
            self._change(guest, self.rules.first_miss_heat, "heat-miss")
        else:
            self._change(guest, self.rules.miss_heat, "heat-miss")

    def _got_away(self, guest: Guest) -> None:
        self._successes += 1
        if self._successes == 1 and self.rules.first_success_heat is not None:
            self._change(guest, self.rules.first_success_heat, "heat-trick")
        else:
            self._change(guest, self.rules.success_heat, "heat-trick")

    def _track(self, guest: Guest) -> Sequence[Guest]:
        return [guest] if self.rules.per_player else self.guests

    def _change(self, guest: Guest, by: int, kind: str) -> None:
        before = guest.heat
        lowest = min(before, self.rules.cools_to)
        heat = max(lowest, min(self.rules.busted_at, before + by))
        if heat == before:
            return
        for sharer in self._track(guest):
            sharer.heat = heat
        self.log.add(kind, who=guest.name, heat=heat)
        if self.rules.band(heat) != self.rules.band(before):
            self.log.add(f"band-{self.rules.band(heat)}", heat=heat)

    def _settle_bust(self, offender: Guest, draws: Draws) -> None:
        """If what `offender` has just done filled the track, the tier's penalty falls."""
        if not self.busted(offender):
            return
        punished = self.guests if self.rules.party_shares_penalty else [offender]
        for guest in punished:
            self._penalise(guest, draws.at("penalty", guest.name))

    def _penalise(self, guest: Guest, dice: Draws) -> None:
        tier = self.tier
        guest.penalised = True
        if tier.seizes_winnings and (seized := min(guest.winnings, guest.purse)) > 0:
            self.pay(guest, -seized, "seized")
            guest.winnings = 0
            self.log.add("seized", who=guest.name, sum=Amount(seized))
        if tier.fine_percent is not None and guest.pays_fine:
            fine = guest.purse * tier.fine_percent // 100
            self.pay(guest, -fine, "fine")
            self.log.add("fined", who=guest.name, sum=Amount(fine))
        elif tier.fine_percent is not None:
            self.log.add("watch", who=guest.name)
        if tier.damage:
            roll = tier.damage.roll(dice)
            guest.damage += roll.total
            self.log.add("beaten", who=guest.name, dice=shown(tier.damage, roll), total=roll.total)
        if tier.marker:
            rolled = tier.marker.roll(dice).total * tier.min_stake
            is_first = not any(other.debt for other in self.guests)
            guest.debt = tier.first_marker if is_first and tier.first_marker else rolled
            self.log.add("marker", who=guest.name, sum=Amount(guest.debt))
        if tier.binds:
            self.log.add("bound", who=guest.name)
