"""The state of a contest, apart from its order of play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.contest_rules import CHEATING_BOOSTS, ContestRules, Participant
from generator.games.record import Log, shown, thrown
from generator.problems import ContentError, mistake, suggest


@dataclass
class Player:
    sheet: Participant
    hidden: int = 0  # the First Deal
    shift: int = 0  # what rivals' abilities have done to it
    raise_die: int = 0
    extra: int = 0
    status: str = "in"  # in, called, folded or caught
    skill: str = ""  # declared in this round
    boosted: int = 0
    reached: int = 0  # when this round's bonus was last changed
    spent: set[str] = field(default_factory=set)  # skills
    used: set[str] = field(default_factory=set)  # boosts
    tried_reads: set[str] = field(default_factory=set)  # by phase
    has_read: set[str] = field(default_factory=set)  # rivals

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def live(self) -> bool:
        return self.status in ("in", "called")

    @property
    def bonus(self) -> int:
        return self.sheet.bonus(self.skill) + self.boosted

    @property
    def raise_total(self) -> int:
        return self.raise_die + self.bonus

    def reveal(self) -> int:
        return max(self.hidden + self.shift, self.extra or self.hidden + self.shift) + self.bonus


class Settlement(NamedTuple):
    winner: str
    nets: dict[str, int]
    house: int


def illegal(move: str, rule: str) -> ContentError:
    return mistake(move, f"The rule: {rule}")


class Table:
    """Who is still in, and what befalls a boost or a cheat in any round."""

    def __init__(
        self,
        rules: ContestRules,
        cast: Sequence[Participant],
        log: Log,
        onlookers: Sequence[Participant] = (),
    ) -> None:
        self.rules, self.log, self.onlookers = rules, log, onlookers
        self.players = [Player(sheet) for sheet in cast]
        self.order: list[Player] = []
        self.phase = "deal"
        self.winner: Player | None = None
        self._clock = 0

    @property
    def live(self) -> list[Player]:
        return [player for player in self.players if player.live]

    def player(self, name: str) -> Player:
        for player in self.players:
            if player.name == name:
                return player
        raise mistake(
            f"nobody at the table is called `{name}`",
            suggest(name, [p.name for p in self.players]),
            code="unknown",
        )

    def all_declared(self) -> bool:
        return all(player.skill for player in self.live)

    def _order_rule(self) -> str:
        names = ", ".join(player.name for player in self.order if player.live)
        return f"each names a skill in turn ({names}) before any swap or addition."

    def _require_declarations(self) -> None:
        for player in self.live:
            if not player.skill:
                raise illegal(f"{player.name} has named no skill in this round", self._order_rule())

    def _still_in(self, player: Player) -> None:
        if self.winner:
            raise illegal(
                f"{self.winner.name} has already won, as the rest have folded or been caught",
                "the last one who has not folded wins at once.",
            )
        if player.status != "in":
            raise illegal(
                f"{player.name} can do no more",
                "whoever has folded, called or been caught makes no more moves.",
            )

    def _boost(self, player: Player, name: str, dice: Draws) -> int:
        if name not in player.sheet.boosts:
            remedy = suggest(name, player.sheet.boosts, f"Add it to {player.name}'s `boosts`.")
            raise mistake(f"{player.name} has no boost called `{name}`", remedy, code="unknown")
        if name in player.used:
            raise illegal(f"{player.name} cannot use {name} again", "each boost serves once in the event.")
        player.used.add(name)
        bonus = player.sheet.boosts[name].bonus
        roll = bonus.roll(dice)
        facts = {"dice": shown(bonus, roll)} if roll.faces else {}
        self.log.add(
            "boost-rolled" if facts else "boost",
            who=player.name,
            boost=name,
            bonus=roll.total,
            **facts,
        )
        return roll.total

    def _hide_boosts(self, player: Player, boosts: Sequence[str], dice: Draws) -> None:
        for boost in boosts:
            if player.live and player.sheet.boosts[boost].kind in CHEATING_BOOSTS:
                self._cheat(player, self.rules.hide_skill, 0, dice)

    def _cheat(self, player: Player, skill: str, penalty: int, dice: Draws) -> None:
        rules = self.rules
        face = dice.die(rules.die)
        total = face + player.sheet.bonus(skill)
        watchers = [*(other.sheet for other in self.players if other is not player), *self.onlookers]
        faces = dice.faces(len(watchers), rules.die)
        totals = [
            seen + one.bonus(rules.watch_skill) - penalty for seen, one in zip(faces, watchers, strict=True)
        ]
        against = max(totals)
        facts = {"rival": watchers[totals.index(against)].name, "rival_dice": thrown(rules.die, *faces)}
        kind = "unseen" if total > against else "caught"
        self.log.add(
            kind,
            who=player.name,
            skill=skill,
            dice=thrown(rules.die, face),
            total=total,
            against=against,
            **facts,
        )
        if kind == "caught":
            self._leave(player, "caught")

    def _leave(self, player: Player, status: str) -> None:
        player.status = status
        if status == "folded":
            self.log.add("folds", who=player.name)
        if len(self.live) == 1:
            self.winner, self.phase = self.live[0], "over"
            self.log.add("last-in", who=self.winner.name)
