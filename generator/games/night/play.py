"""The night at the tables: who sits where, for how much, and when they stop."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.heat import HeatRules, Tier
from generator.games.record import Event, Log, SkilledGame, TableGame
from generator.games.visit import Guest, Trick, Visit
from generator.rules.party import STAKE_SIZES, Character, Sum


class Table(NamedTuple):
    id: str  # the game's
    game: TableGame
    low: int
    high: int | None
    one_deal: bool = False  # a single round stands for the evening
    mechanic: str = ""


class House(NamedTuple):
    tier: Tier
    heat: HeatRules
    tables: tuple[Table, ...]
    turns: int
    turn_minutes: int
    tables_tried: int  # by a player who has no favourite
    bets_in_hand: int  # a cautious player keeps to tables at which the purse covers this many


class Turn(NamedTuple):
    """One character's round, and what they did about the Heat after it."""

    number: int
    who: str
    game: str
    stake: int
    net: int  # of the round alone
    heat: int  # when the turn ended
    events: tuple[Event, ...]
    cheat: str  # the way that they tried, if any


@dataclass
class Player:
    character: Character
    guest: Guest
    start: int
    plan: list[Table]
    doubled: int = 0  # the next stake, when the last round calls for a larger one
    back_at: int = 0  # the turn on which a walk ends
    stopped: str = ""  # ahead, behind, broke, capped, heat, finished, busted or closing
    rounds: Counter[str] = field(default_factory=Counter)

    @property
    def net(self) -> int:
        return self.guest.purse - self.start


class Night:
    """Everyone still playing takes one round a turn, in the order given."""

    def __init__(
        self,
        house: House,
        party: Sequence[Character],
        draws: Draws,
        named: bool = True,
        own_dice: Mapping[int, Draws] | None = None,
    ) -> None:
        """Each has dice that go by their name. One who plays alone need not be `named`.

        `own_dice` stand in for `draws` on some turns, by number.
        """
        self.house, self._draws, self._named, self._own_dice = house, draws, named, own_dice or {}
        self.players = [self._arrive(character) for character in party]
        self.visit = Visit(house.heat, house.tier, [player.guest for player in self.players], Log())
        self.turns: list[Turn] = []
        self.ledger = self.visit.ledger
        for number in range(1, house.turns + 1):
            for player in self.players:
                if not player.stopped and number >= player.back_at:
                    self._take_turn(player, number)
        self.visit.turn, self.visit.game_id = 0, ""
        for player in self.players:
            player.stopped = player.stopped or self._reason_to_stop(player) or "closing"

    def busted(self, player: Player) -> bool:
        return self.visit.busted(player.guest)

    def _address(self, character: Character) -> str:
        return character.name if self._named else ""

    def _arrive(self, character: Character) -> Player:
        tables = {table.id: self._seated(table, character) for table in self.house.tables}
        purse = character.purse.amount(self.house.tier.min_stake)
        if character.style.stake in ("low", "medium"):
            within_means = {
                id: table for id, table in tables.items() if table.low * self.house.bets_in_hand <= purse
            }
            tables = within_means or tables
        plan = [tables[id] for id, _ in character.style.games if id in tables]
        if not plan:
            any_order = self._draws.at("tables", self._address(character)).shuffled(tables.values())
            plan = any_order[: self.house.tables_tried]
        return Player(character, Guest(character.name, purse, character.style.pays_fine), purse, plan)

    def _take_turn(self, player: Player, number: int) -> None:
        player.stopped = self._reason_to_stop(player)
        table = None if player.stopped else self._table(player, number)
        if table is None:
            player.stopped = player.stopped or self._why_no_table(player)
            return
        self.visit.turn, self.visit.game_id = number, table.id
        guest, log = player.guest, self.visit.log
        draws = self._own_dice.get(number, self._draws).at(self._address(player.character), number)
        stake = self._stake(player, table)
        trick, tried = self._trick(player, table), guest.tricks_tried
        net = self.visit.play(guest, table.game, stake, draws, trick, table.high).net
        player.rounds[table.id] += 1
        if net:
            doubles = player.character.style.doubles == ("after-win" if net > 0 else "after-loss")
            player.doubled = 2 * stake if doubles else 0
        if self.visit.watched(guest):
            self._cool(player, table, number, draws)
        cheat = trick.way if trick and guest.tricks_tried > tried else ""
        self.turns.append(Turn(number, guest.name, table.id, stake, net, guest.heat, tuple(log), cheat))
        log.clear()

    def _reason_to_stop(self, player: Player) -> str:
        style, least = player.character.style, self.house.tier.min_stake
        if self.busted(player):
            return "busted"
        if player.guest.purse < min((table.low for table in self.house.tables), default=0):
            return "broke"
        if style.stops_up and player.net >= max(1, style.stops_up.amount(least, player.start)):
            return "ahead"
        if style.stops_down and -player.net >= max(1, style.stops_down.amount(least, player.start)):
            return "behind"
        # Heat that the house hands out at the door keeps nobody from a first round.
        if not player.rounds and player.guest.heat <= self.house.heat.start_heat:
            return ""
        return "heat" if style.stops_at_heat and player.guest.heat >= style.stops_at_heat else ""

    def _table(self, player: Player, number: int) -> Table | None:
        """The night is shared evenly among the favourites. One who can afford none of them tries the rest."""
        at = (number - 1) * len(player.plan) // self.house.turns
        wanted = [table for table in (*player.plan[at:], *player.plan[:at]) if _is_open(table, player)]
        if not wanted:
            return None
        most = self.visit.most_stake(player.guest)
        if favourite := next((table for table in wanted if table.low <= most), None):
            return favourite
        others = [table for table in self.house.tables if table.low <= most and _is_open(table, player)]
        return self._seated(min(others, key=lambda table: table.low), player.character) if others else None

    def _why_no_table(self, player: Player) -> str:
        if not any(_is_open(table, player) for table in player.plan):
            return "finished"
        return "capped" if self.house.heat.band(player.guest.heat) == "pressured" else "broke"

    def _stake(self, player: Player, table: Table) -> int:
        size, guest, tier = player.character.style.stake, player.guest, self.house.tier
        if isinstance(size, Sum):
            usual = size.amount(tier.min_stake, guest.purse)
            usual -= usual % tier.min_stake if size.unit == "%" else 0
        else:
            high = table.high or max(table.low, tier.big_stake)
            usual = dict(zip(STAKE_SIZES, (table.low, 2 * table.low, high), strict=True))[size]
        wanted = max(player.doubled or usual, table.low)
        return min(wanted, table.high or wanted, self.visit.most_stake(guest, table.game))

    def _trick(self, player: Player, table: Table) -> Trick | None:
        character, style = player.character, player.character.style
        if style.cheats == "never" or (style.cheat_limit and player.guest.tricks_tried >= style.cheat_limit):
            return None
        # Cards are changed by hand, whatever way a character prefers with dice.
        ways = self.house.heat.ways
        way = next(iter(ways)) if getattr(table.game, "has_own_cheat", False) else style.cheats
        return Trick(way, character.best(*ways[way].skills), style.greases_felt, table.low)

    def _cool(self, player: Player, table: Table, number: int, draws: Draws) -> None:
        rules, way = self.house.heat, player.character.style.cools
        tip_bonus = player.character.best(*rules.skills.checks.get("tip", ()))
        self.visit.cool(player.guest, way, table.low, tip_bonus, draws)
        if way == "walk":
            player.back_at = number + 1 + ceil(rules.walk_minutes / self.house.turn_minutes)

    def _seated(self, table: Table, character: Character) -> Table:
        """The table, with the character's own bonus in a game that uses one."""
        skills = self.house.heat.skills.checks.get(table.mechanic)
        if skills and isinstance(table.game, SkilledGame):
            return table._replace(game=table.game.with_bonus(character.best(*skills)))
        return table


def _is_open(table: Table, player: Player) -> bool:
    return not (table.one_deal and player.rounds[table.id])
