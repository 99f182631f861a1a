"""The night that the page means: which house, which of its nights, and the packet that is rolled for it."""

from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.desk.asking import Asked
from generator.desk.campaign import campaign
from generator.problems import ContentError, Problem
from generator.rules.party import Character
from generator.use_cases.houses import House, house_named
from generator.use_cases.packets import RolledPacket, party_named, roll_packet
from generator.use_cases.party_form import PARTY_FILE


class Visit(NamedTuple):
    house: House
    night: int
    day: int | None

    @staticmethod
    def asked(ask: Asked) -> "Visit":
        house = house_named(campaign().library(), ask.text("house"), place=None)
        night = ask.number("night", 1, limits.JOURNAL_ENTRIES) or house.library.journal.next_night(house.id)
        return Visit(house, night, ask.number("day", 1, limits.DAYS))

    def party(self) -> tuple[tuple[Character, ...], list[Problem]]:
        """A party that cannot be read, as in another world's coin, must not stop the night."""
        if not _party_path().is_file():
            return (), []
        try:
            return party_named(self.house.library, _party_path(), lambda problems: None), []
        except ContentError as error:
            first = error.problems[0]
            return (), [first._replace(message=f"the party is left out: {first.message}", severity="warning")]

    def packet(self, downtime: bool = False, **options: Any) -> tuple[RolledPacket, list[Problem]]:
        """`options` are those of `roll_packet`. With `downtime`, the party's night is played for them."""
        party, problems = self.party()

        def roll() -> tuple[RolledPacket, list[Problem]]:
            rolled = roll_packet(
                self.house.library,
                None,
                warn=problems.extend,
                venue=self.house.id,
                night=self.night,
                day=self.day,
                party=_party_path() if party else None,
                downtime=downtime,
                **options,
            )
            return rolled, problems

        if "keep" in options:
            return roll()
        version = campaign().files.read(PARTY_FILE).version if party else ""
        key = (self.house.id, self.night, self.day, version, downtime, *options.items())
        return campaign().remembered(key, roll)


def _party_path() -> Path:
    return campaign().inside(PARTY_FILE)
