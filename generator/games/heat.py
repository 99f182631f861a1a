"""The numbers of a gambling house: its tier, its Heat track and the ways to cheat it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, cast, get_args

from generator import limits
from generator.chance.dice import Dice
from generator.games.record import Effect
from generator.games.skills import Skills
from generator.games.values import Values
from generator.problems import mistake
from generator.rules.money import Coinage
from generator.rules.values import name_of


class Way(NamedTuple):
    """A way to cheat."""

    effect: Effect
    against: str  # the tier's number that the check must reach
    skills: tuple[str, ...]  # a character rolls the best of these
    harder: int = 0  # added to its DC by a boss's trick


def _read_ways(cheating: Values, skills: Skills) -> dict[str, Way]:
    listed, ways = cheating.within("ways"), {}
    for name in listed.values:
        if listed.has(name):
            way = listed.within(name)
            way.allow_only("effect", "against", "skills")
            ways[name.replace("_", "-")] = Way(
                cast(Effect, way.word("effect", get_args(Effect))),
                way.word("against", ("security_dc", "passive_insight")),
                way.some_of("skills", skills.uses),
            )
    return ways


@dataclass(frozen=True)
class Tier:
    name: str
    coinage: Coinage
    min_stake: int
    max_stake: int | None
    big_stake: int  # stands in for the maximum at a table that posts none
    security_dc: int
    passive_insight: int
    # The penalty is whichever of these the tier states.
    loses_bets: bool
    damage: Dice | None
    seizes_winnings: bool
    fine_percent: int | None
    marker: Dice | None  # the debt, in minimum stakes
    binds: bool
    bars: bool = False  # the offender may never come back
    first_marker: int = 0  # in place of the dice, where the house has settled it already

    @classmethod
    def read(cls, values: Values, coinage: Coinage) -> "Tier":
        tier = cls(
            name=values.text("name"),
            coinage=coinage,
            min_stake=values.whole("min_stake", 1, limits.NUMBER),
            max_stake=values.whole_if_any("max_stake", 1, limits.NUMBER),
            big_stake=values.whole("big_stake", 1, limits.NUMBER),
            security_dc=values.whole("security_dc", 0, 100),
            passive_insight=values.whole("passive_insight", 0, 100),
            loses_bets=values.flag_if_any("loses_bets"),
            damage=values.dice_if_any("damage"),
            seizes_winnings=values.flag_if_any("seizes_winnings"),
            fine_percent=values.whole_if_any("fine_percent", 0, 100),
            marker=values.dice_if_any("marker_stakes"),
            binds=values.flag_if_any("binds"),
            bars=values.flag_if_any("bars"),
        )
        if tier.max_stake and tier.max_stake < tier.min_stake:
            values.fault("max_stake", f"at least its `min_stake`, {coinage.money(tier.min_stake)}")
        values.finish()
        return tier

    @property
    def stakes(self) -> str:
        return (
            self.coinage.write_range(self.min_stake, self.max_stake)
            if self.max_stake
            else f"{self.coinage.money(self.min_stake)} and up"
        )

    def check_stake(self, stake: int) -> None:
        if not self.min_stake <= stake <= (self.max_stake or stake):
            raise mistake(
                f"a stake of {self.coinage.money(stake)} is outside the limits of the {self.name}",
                f"Stake {self.stakes}, or choose another tier.",
            )


# The numbers that a boss's trick can set, each with its least and greatest value.
TRICK_NUMBERS = {
    **dict.fromkeys(["start_heat", "cools_to", "miss_heat", "first_miss_heat", "success_heat"], (0, 20)),
    **dict.fromkeys(["first_success_heat", "streak_heat", "payout_heat"], (0, 20)),
    **dict.fromkeys(["walk_cools", "loss_cools", "tip_cools"], (0, 20)),
    **dict.fromkeys(["watched_dc", "pressured_dc", "tip_percent", "tip_dc", "felt_bonus"], (0, 100)),
    **dict.fromkeys(["watched_from", "pressured_from", "streak", "bust_margin"], (1, 100)),
    "big_return": (2, 10_000),
    "walk_minutes": (0, 10_000),
}


def dc_key(way: str) -> str:
    """The key by which a trick adds to the DC of one way to cheat."""
    return f"{name_of(way)}_dc"


@dataclass(frozen=True)
class HeatRules:
    watched_from: int
    pressured_from: int
    busted_at: int
    watched_dc: int
    bust_margin: int
    streak: int
    big_return: int
    walk_minutes: int
    tip_percent: int
    tip_minimum: int
    tip_dc: int
    check_die: int
    miss_heat: int
    streak_heat: int
    payout_heat: int
    scene_heat: int
    bad_scene_heat: int
    walk_cools: int
    loss_cools: int
    tip_cools: int
    per_player: bool
    party_shares_penalty: bool
    felt_bonus: int
    large_win_multiple: int
    ways: Mapping[str, Way]  # the first is also the one used with cards
    skills: Skills
    # Only a trick sets these.
    start_heat: int = 0
    cools_to: int = 0  # and no lower
    pressured_dc: int = 0  # on top of `watched_dc`
    first_miss_heat: int | None = None  # for the night's first, in place of `miss_heat`
    success_heat: int = 0  # for a cheat that works
    first_success_heat: int | None = None

    @classmethod
    def read(cls, heat: Values, cheating: Values, cage: Values, skills: Skills) -> "HeatRules":
        cheating.problems = cage.problems = heat.problems
        busted_at = heat.whole("busted_at", 1, 20)
        plain = "watched_dc tip_dc tip_percent miss_heat streak_heat payout_heat scene_heat bad_scene_heat"
        counts = [*plain.split(), "walk_cools", "loss_cools", "tip_cools"]
        rules = cls(
            **{name: heat.whole(name, 0, 100) for name in counts},
            watched_from=heat.whole("watched_from", 1, busted_at),
            pressured_from=heat.whole("pressured_from", 1, busted_at),
            busted_at=busted_at,
            bust_margin=heat.whole("bust_margin", 1, 100),
            streak=heat.whole("streak", 1, 100),
            big_return=heat.whole("big_return", 2, 10_000),
            walk_minutes=heat.whole("walk_minutes", 0, 10_000),
            tip_minimum=heat.whole("tip_minimum", 0, limits.NUMBER),
            check_die=heat.whole("check_die", 2, 100),
            per_player=heat.flag("per_player"),
            party_shares_penalty=heat.word("bust_falls_on", ("offender", "party")) == "party",
            felt_bonus=cheating.whole("felt_bonus", 0, 100),
            large_win_multiple=cage.whole("large_win_multiple", 1, 10_000),
            ways=_read_ways(cheating, skills),
            skills=skills,
        )
        heat.finish()
        return rules

    def with_trick(self, effect: Values) -> "HeatRules":
        """The rules as a boss's trick bends them."""
        numbers: dict[str, Any] = {}
        for name, (least, most) in TRICK_NUMBERS.items():
            if name in effect.values:
                numbers[name] = effect.whole(name, least, most)
        ways = dict(self.ways)
        for name, way in self.ways.items():
            if dc_key(name) in effect.values:
                ways[name] = way._replace(harder=effect.whole(dc_key(name), -100, 100))
        effect.finish()
        # The track may have been shortened since the trick was written, and nobody is busted at the door.
        numbers["start_heat"] = min(numbers.get("start_heat", 0), self.busted_at - 1)
        return replace(self, **numbers, ways=ways)

    def band(self, heat: int) -> str:
        if heat >= self.busted_at:
            return "busted"
        if heat >= self.pressured_from:
            return "pressured"
        return "watched" if heat >= self.watched_from else "clear"

    def scrutiny(self, way: str, heat: int) -> int:
        """How much harder than the tier's number a cheating check is."""
        harder = self.ways[way].harder
        if self.band(heat) != "clear":
            harder += self.watched_dc
        if heat >= self.pressured_from:
            harder += self.pressured_dc
        return harder

    def cheating_dc(self, tier: Tier, way: str, heat: int) -> int:
        base: int = getattr(tier, self.ways[way].against)
        return base + self.scrutiny(way, heat)

    def tip(self, winnings: int) -> int:
        return max(self.tip_minimum, winnings * self.tip_percent // 100)

    def is_big_payout(self, stake: int, net: int, table_maximum: int) -> bool:
        """Whether a round was won at a high multiple, or at the most that its table allows."""
        if net <= 0:
            return False
        return stake + net >= stake * self.big_return or stake >= table_maximum

    def is_large_win(self, tier: Tier, winnings: int) -> bool:
        return winnings >= self.large_win_multiple * tier.min_stake
