"""A whole night at the tables, rolled in advance."""

from collections.abc import Sequence

from generator.compose.packet.downtime import Downtime
from generator.compose.packet.evening import Evening
from generator.compose.packet.gm import gm_document
from generator.compose.packet.players import player_document
from generator.document import Document, Edition, for_edition
from generator.problems import Problem
from generator.rules.party import Character


class Packet:
    def __init__(self, evening: Evening, party: Sequence[Character] = ()) -> None:
        self.evening = evening
        self.downtime = Downtime(evening, party) if party else None

    def document(self, edition: Edition = "gm", rounds: int | None = None, command: str = "") -> Document:
        if edition == "player":
            return player_document(self.evening, self.downtime)
        return for_edition(gm_document(self.evening, rounds, self.downtime, command), "gm")

    def warnings(self) -> list[Problem]:
        """What the GM should know before handing out the slips."""
        if not self.downtime:
            return []
        tables, found = self.evening.table_games, []
        least = self.evening.money(min(seating.low for seating in tables.values()))
        for player in self.downtime.night.players:
            who = player.character
            if player.start < least:
                purse = self.evening.money(player.start)
                message = f"{who.name} has {purse}, and the smallest bet tonight is {least}"
                found.append(Problem(who.place, message, "Try a lower --tier, or a larger purse.", "warning"))
            for id, place in who.style.games:
                if id not in tables:
                    message = f"`{id}` is not dealt tonight, so {who.name} plays something else"
                    found.append(
                        Problem(place, message, f"To deal it, use --games {','.join([*tables, id])}.", "note")
                    )
        return found
