"""Everything that a packet is made from: the rolled house, its tables and the length of the night."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, cycle
from string import ascii_uppercase
from typing import Any, NamedTuple

from generator import limits
from generator.chance.draws import Draws
from generator.compose.packet.lines import DiceLines
from generator.compose.packet.occasion import Occasion
from generator.compose.packet.words import Words
from generator.document import Block, Part
from generator.games.heat import HeatRules, Tier
from generator.games.night.play import House, Table
from generator.games.record import PeopledGame, RivalledGame, TableGame
from generator.games.values import Values
from generator.library.game_rules import Rules, heat_rules, rules_of, tier_rules, trick_effect, values_of
from generator.library.library import Library
from generator.markup import plain
from generator.problems import ContentError, Place, excerpt, mistake, suggest, try_each
from generator.rules.items import Game
from generator.rules.money import Coinage, Money
from generator.rules.recall import night_draws
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.rules.sheet_lines import SheetLines
from generator.rules.values import Record, Value, bare, maybe_number, member_of, show, whole

_RANGE = re.compile(r"(.+?) ?(?:[-–]| to ) ?(.+)")
_NO_MAXIMUM = re.compile(r"(.+) (?:and up|or more)")
_FIRST_NIGHT = Occasion()


class Seating(NamedTuple):
    """A game that is dealt tonight."""

    game: Game
    rules: Rules
    letter: str  # on the floor plan; a game that is not on the floor has none
    dealer: str
    limits: str
    low: int
    high: int | None
    quirk: str = ""  # the dealer's
    is_big_hand: bool = False


def member(record: Value, *path: str) -> Value:
    """A field that the packet cannot do without, which a GM's own venue sheet may lack."""
    for name in path:
        found = member_of(record, name)
        if found is None:
            raise mistake(
                f"the packet needs `{'.'.join(path)}`, which this venue does not have",
                "Give your sheet or table what the bundled one has, or give it another id.",
                record.sheet.place if isinstance(record, RolledSheet) else None,
            )
        record = found
    return record


def entries(record: Value, name: str) -> tuple[Value, ...]:
    found = member(record, name)
    return found if isinstance(found, tuple) else (found,)


def pinned_number(field: Value) -> int:
    """The bundled fields are numbers until they are pinned."""
    try:
        return whole(field)
    except ContentError as error:
        raise error.at(Place("--set")) from None


def chosen_games(library: Library, ids: Sequence[str]) -> list[Game]:
    def named(id: str) -> Sequence[Game]:
        return library.all(Game) if id.lower() == "all" else [library.get(id, Game, Place("--games"))]

    return list(dict.fromkeys(chain.from_iterable(try_each(named, ids))))


@dataclass(frozen=True)
class Evening:
    library: Library
    venue: RolledSheet  # as `gen venue` rolls it
    seed: str
    games: Sequence[Game] = ()  # in place of those on the floor
    occasion: Occasion = _FIRST_NIGHT
    is_lined: bool = False  # for the desk, where the GM's pages can be touched

    @cached_property
    def night(self) -> RolledSheet:
        if self.venue.night is None:
            self.venue.roll_beside(self.library.role("night", Sheet), {}, {}, None)
        assert self.venue.night is not None
        return self.venue.night

    @cached_property
    def sheet_lines(self) -> SheetLines | None:
        return SheetLines(self.venue) if self.is_lined else None

    @cached_property
    def say(self) -> Words:
        return Words(self.library, self.night, "labels", "gm", self.draws.at("words"), self.sheet_lines)

    @cached_property
    def public(self) -> Words:
        return self.for_players("labels")

    @property
    def look(self) -> str:
        return plain(self.public("look"))

    def for_players(self, narration: str) -> Words:
        """Words that can read only what the venue shows in public."""
        return Words(self.library, self.venue, narration, "player", self.draws.at("words"))

    @property
    def draws(self) -> Draws:
        return night_draws(self.seed, self.occasion.night).at("packet", self.venue.tier)

    @cached_property
    def lines(self) -> DiceLines:
        return DiceLines(self.occasion.throws, self.is_lined)

    @cached_property
    def tier(self) -> Tier:
        """With the DCs and the first marker that the house's own sheet states."""
        debt = bare(member_of(self.venue, "terms", "debt") or 0)
        tier = tier_rules(self.library, self.venue.tier)
        for name in ("security_dc", "passive_insight"):
            if (stated := maybe_number(member_of(self.venue, name) or "")) is not None:
                own: dict[str, Any] = {name: min(max(int(stated), 0), 100)}
                tier = replace(tier, **own)
        return replace(tier, first_marker=debt if isinstance(debt, Money) else 0)

    @cached_property
    def trick(self) -> "Value | None":
        return member_of(self.venue, "boss", "trick")

    @cached_property
    def trick_effect(self) -> Values | None:
        """None if the boss's trick is only words: one that was pinned, or whose row has no `effect`."""
        return trick_effect(self.trick, self.venue.sheet.place) if isinstance(self.trick, Record) else None

    @cached_property
    def heat(self) -> HeatRules:
        """The rules that the party plays under tonight, with the boss's trick. They are for the GM alone."""
        heat = heat_rules(self.library)
        if self.trick_effect:
            heat = heat.with_trick(self.trick_effect)
        if self.occasion.known_cheats and "known_cheat_heat" in self.night.sheet.values:
            start = self.number("known_cheat_heat", heat.busted_at - 1, least=0)
            heat = replace(heat, start_heat=max(heat.start_heat, start))
        return heat

    def money(self, amount: int) -> Money:
        return self.library.world.coinage.money(amount)

    def number(self, name: str, most: int, least: int = 1) -> int:
        values = values_of(self.library, self.night.sheet)
        number = values.whole(name, least, most)
        values.finish()
        return number

    @cached_property
    def floor(self) -> list[Seating]:
        return list(map(self._on_the_floor, entries(self.venue, "tables"), ascii_uppercase))

    @cached_property
    def seatings(self) -> list[Seating]:
        """One for each of tonight's games: the floor's tables by letter, and then any side tables."""
        games = list(self.games) or [*(seating.game for seating in self.floor), *self._side_games()]
        big_hand = self.big_hand if self.big_hand in games else None
        seatings: dict[Game, Seating] = {}
        for seating in self.floor:
            if seating.game in games:
                seatings.setdefault(seating.game, seating)
            if big_hand and seating is self.floor[0]:
                rules, stakes = self._rules(big_hand), self.public("big-hand-limits")
                seatings[big_hand] = seating._replace(
                    game=big_hand, rules=rules, limits=stakes, high=None, quirk="", is_big_hand=True
                )
        tier, dealers = self.tier, cycle(entries(self.night, "dealers"))
        for game in games:
            if game not in seatings:
                dealer, rules = show(next(dealers)), self._rules(game)
                seatings[game] = Seating(game, rules, "", dealer, tier.stakes, tier.min_stake, tier.max_stake)
        return list(seatings.values())

    @cached_property
    def big_hand(self) -> Game | None:
        """It is played at the first table, with any plot or none, since the players' packet says where."""
        return next(
            (game for game in self._side_games() if isinstance(self._rules(game), RivalledGame)), None
        )

    def _side_games(self) -> list[Game]:
        """Those that a world deals every night, besides the floor's."""
        values = values_of(self.library, self.night.sheet)
        if not values.has("side_game"):
            return []
        return [self.library.get(plain(values.text("side_game")), Game, self.night.sheet.place)]

    @cached_property
    def table_games(self) -> dict[str, Seating]:
        """Where a party can play round by round: tonight's games, or the floor's if none of those will do."""
        return _by_rounds(self.seatings) or _by_rounds(self.floor)

    @cached_property
    def house(self) -> House:
        return self._house(self.table_games, self.heat)

    @cached_property
    def floor_house(self) -> House:
        """The patrons keep to the floor, whatever is dealt for the party, and the trick is not for them."""
        return self._house(_by_rounds(self.floor) or self.table_games, heat_rules(self.library))

    @cached_property
    def regulars(self) -> list[str]:
        return list(map(show, entries(self.night, "regulars")))

    @cached_property
    def hours(self) -> int:
        return self.number("hours", 12)

    def clock(self, turn: int) -> tuple[int, int]:
        """Hours and minutes from the doors opening to the start of a turn."""
        return divmod((turn - 1) * self.hours * 60 // self.house.turns, 60)

    def page(self, anchor: str, blocks: Sequence[Block], one_page: bool = True) -> Part:
        title, style = plain(self.public(f"page-{anchor}")), f"sheet bound packet page-{anchor}"
        return Part(title, tuple(blocks), self.look, style, anchor, one_page, place=self.night.sheet.place)

    def pages(self, anchor: str, pages: Sequence[Sequence[Block]]) -> list[Part]:
        """A run of pages of one kind. References lead to the first."""
        first, *rest = (self.page(anchor, blocks) for blocks in pages)
        return [first, *(replace(part, anchor="") for part in rest)]

    def _house(self, seatings: dict[str, Seating], heat: HeatRules) -> House:
        tables = []
        for id, seat in seatings.items():
            assert isinstance(seat.rules, TableGame)
            one_deal = seat.game.values.get("night_rounds") == 1
            tables.append(Table(id, seat.rules, seat.low, seat.high, one_deal, seat.game.mechanic))
        if not tables:
            remedy = "Deal one that is, with --games."
            raise mistake("none of this venue's games is played round by round", remedy)
        pace = self.number("rounds_an_hour", 60)
        habits = self.number("tables_tried", 26), self.number("bets_in_hand", 1000)
        return House(self.tier, heat, tuple(tables), self.hours * pace, 60 // pace, *habits)

    def _rules(self, game: Game) -> Rules:
        rules = rules_of(self.library, game)
        return rules.against(self.regulars) if isinstance(rules, PeopledGame) else rules

    def _game(self, row: Value) -> Game:
        text, games = plain(show(row)), self.library.all(Game)
        for game in games:
            if text.casefold() in (game.id, plain(game.title).casefold()):
                return game
        rolled = self.library.get(show(member(row, "rules", "id")), Game)
        if plain(rolled.title) not in text:
            remedy = suggest(text, (plain(game.title) for game in games))
            raise mistake(f"there are no rules for a game called `{excerpt(text)}`", remedy, Place("--set"))
        return rolled

    def _on_the_floor(self, table: Value, letter: str) -> Seating:
        # A pinned game or limit keeps the rolled row's values, so its text is read first.
        game, posted = self._game(member(table, "game")), member(table, "limits")
        tier = self.tier
        low, high = _posted_limits(plain(show(posted)), tier.coinage) or _rolled_limits(posted)
        top = tier.max_stake or limits.NUMBER
        low = min(max(low, tier.min_stake), top)
        high = min(max(high, low), top) if high else tier.max_stake
        dealer, quirk = (show(member(table, name)) for name in ("dealer", "quirk"))
        return Seating(game, self._rules(game), letter, dealer, show(posted), low, high, quirk)


def _by_rounds(seatings: Sequence[Seating]) -> dict[str, Seating]:
    return {seating.game.id: seating for seating in seatings if isinstance(seating.rules, TableGame)}


def _posted_limits(text: str, coinage: Coinage) -> tuple[int, int | None] | None:
    if (match := _NO_MAXIMUM.fullmatch(text)) and (low := coinage.read(match[1])):
        return low, None
    if (match := _RANGE.fullmatch(text)) and (high := coinage.read(match[2])):
        # The lower end may leave its coin to be understood.
        low = coinage.read(match[1]) or coinage.read(match[1] + match[2].lstrip("0123456789,"))
        return low or coinage.read_typed(match[1]) or 0, high
    return None


def _rolled_limits(posted: Value) -> tuple[int, int | None]:
    low, high = member_of(posted, "low"), member_of(posted, "high")
    return whole(bare(low or 0)), whole(high) if high else None
