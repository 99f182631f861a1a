"""A party's night played by the resolver: a story for each player, and the GM's ledger and forecast."""

from collections.abc import Sequence
from functools import cached_property

from generator import limits
from generator.blocks import Columns, Figure, Group, Paragraph
from generator.compose.packet.accounts import account_blocks, night_data
from generator.compose.packet.evening import Evening, member
from generator.compose.packet.spread import SHARES, spread_drawing
from generator.compose.packet.story import Storyteller
from generator.document import Block, Part
from generator.games.night.closing import OWN_EVENT, OWN_TROUBLE, Closing, close
from generator.games.night.forecast import Forecast, forecast
from generator.games.night.play import Night, Player
from generator.library.game_rules import scenes_of
from generator.markup import plain
from generator.rules.kept import KeptRow
from generator.rules.party import Character
from generator.rules.roller import Pick
from generator.rules.values import Value, show

_SLIPS_TO_A_PAGE = 2
_CHART_ROOM, _CHART_HEIGHTS = 350, (80, 350)  # points for all the rows of charts; least and most for one
_ONE_PAGE_PARTY = 6


class Downtime:
    def __init__(self, evening: Evening, party: Sequence[Character]) -> None:
        self.evening, self.party = evening, party
        self._events = [evening.venue, *(member(evening.night, name) for name in ("spare", "last_spare"))]
        self._closing = self._closing_rules()
        draws = evening.lines.rerolled(("downtime",), evening.draws.at("downtime"))
        self.night = Night(evening.house, party, draws)
        self.ending = close(self.night, self._closing, draws)
        teller = Storyteller(evening, self.night, self._closing, self.ending.log)
        self.stories = [teller.story(player) for player in self.night.players]

    @cached_property
    def forecast(self) -> Forecast:
        nights = self.evening.number("forecast_nights", limits.FORECAST_NIGHTS)
        return forecast(
            self.evening.house, self.party, self._closing, self.evening.draws.at("forecast"), nights
        )

    def slips_data(self) -> list[dict[str, object]]:
        return [
            {
                "name": plain(player.guest.name),
                "start": player.start,
                "purse": player.guest.purse,
                "story": list(map(plain, story)),
            }
            for player, story in zip(self.night.players, self.stories, strict=True)
        ]

    def data(self) -> dict[str, object]:
        found = self.forecast
        spreads = [
            {"name": plain(one.name), "start": one.start, "busts": one.busts, "purses": one.purses}
            for one in found.spreads
        ]
        return {
            **night_data(self.night, self.ending.log),
            "slips": self.slips_data(),
            "forecast": {
                "simulated": True,
                "nights": found.nights,
                "busts": found.busts,
                "characters": spreads,
            },
        }

    def slip_pages(self) -> list[Part]:
        say, slips = self.evening.public, list[Block]()
        for player, story in zip(self.night.players, self.stories, strict=True):
            sums = {
                "start": self.evening.money(player.start),
                "end": self.evening.money(player.guest.purse),
                "net": self.evening.money(player.net),
            }
            slips.append(Group(say.blocks("slip", who=player.guest.name, story=story, **sums), "slip"))
        if len(slips) % _SLIPS_TO_A_PAGE:
            slips.append(Group(say.blocks("morning"), "slip morning"))
        pages = [slips[at : at + _SLIPS_TO_A_PAGE] for at in range(0, len(slips), _SLIPS_TO_A_PAGE)]
        return self.evening.pages("stories", pages)

    def gm_pages(self) -> list[Part]:
        evening, fits = self.evening, len(self.party) <= _ONE_PAGE_PARTY
        return [
            evening.page("accounts", account_blocks(evening, self.night), one_page=fits),
            evening.page(
                "forecast",
                [*self._loose_ends(), *self._trick_note(), *self._forecast_blocks()],
                one_page=fits,
            ),
        ]

    def _closing_rules(self) -> Closing:
        library = self.evening.library
        troubles, events = scenes_of(library, "trouble"), scenes_of(library, "events")
        return Closing(
            troubles.get(_scene(member(self.evening.venue, "trouble")), OWN_TROUBLE),
            [events.get(_scene(member(sheet, "event")), OWN_EVENT) for sheet in self._events],
        )

    def _loose_ends(self) -> tuple[Block, ...]:
        say, night, log = self.evening.say, self.night, self.ending.log
        happened = self.ending.event
        return say.blocks(
            "loose-ends",
            fates=[self._fate(player) for player in night.players],
            turned_away=list(self.evening.occasion.turned_away),
            busted=any(map(night.busted, night.players)),
            penalised=[player.guest.name for player in night.players if player.guest.penalised],
            cage=[say(f"end-{e.kind}", **e.facts) for e in log if e.kind.startswith("cage-")],
            scene="" if happened is None else member(self._events[happened], "event_scene"),
            outcome=[say(f"end-{e.kind}", **e.facts) for e in log if e.kind.startswith("event-")],
        )

    def _trick_note(self) -> list[Block]:
        evening = self.evening
        if not evening.trick:
            return []
        line = "trick-played" if evening.trick_effect else "trick-unplayed"
        return [Paragraph(evening.say(line, trick=evening.trick), "small")]

    def _fate(self, player: Player) -> str:
        guest = player.guest
        return self.evening.say(
            "fate",
            who=guest.name,
            rounds=player.rounds.total(),
            tricks=guest.tricks_tried,
            stopped=self.evening.say(f"fate-{player.stopped if player.rounds else 'priced-out'}"),
            debt=self.evening.money(guest.debt),
            damage=guest.damage,
        )

    def _forecast_blocks(self) -> list[Block]:
        found, say = self.forecast, self.evening.say

        def share(nights: int) -> str:
            return f"{max(round(100 * nights / found.nights), nights > 0)}%"

        rows = [
            {name: self.evening.money(one.at_share(percent)) for name, percent in SHARES.items()}
            | {"name": one.name, "start": self.evening.money(one.start)}
            | {"ahead": share(one.nights_ahead), "busted": share(one.busts)}
            for one in found.spreads
        ]
        facts = {
            "nights": found.nights,
            "margin": max(1, round(100 * found.margin)),
            "busts": found.busts,
            "bust": share(found.busts),
        }
        least, most = _CHART_HEIGHTS
        height = min(most, max(least, _CHART_ROOM / -(-len(rows) // 2) - 8 * max(0, len(rows) - 4)))
        step, odd_one = self.evening.house.tier.min_stake, len(rows) - 1 if len(rows) % 2 else None
        charts: list[Block] = [
            Figure(spread_drawing(say, one, player.guest.purse, step, height, wide=at == odd_one))
            for at, (one, player) in enumerate(zip(found.spreads, self.night.players, strict=True))
        ]
        pairs = [Columns(tuple(charts[at : at + 2])) for at in range(0, len(charts), 2)]
        return [*say.blocks("forecast", rows=rows, **facts), *pairs]


def _scene(row: Value) -> str:
    """A pinned row keeps the rolled one's values, and is the bundled scene only if it also keeps its name."""
    values = row.values if isinstance(row, Pick | KeptRow) else {}
    return show(values["scene"]) if "scene" in values and show(values.get("name", "")) in show(row) else ""
