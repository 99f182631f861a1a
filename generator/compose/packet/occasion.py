"""What a packet knows besides its house: which night it is, who is coming, and what has gone before."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.rules.throws import NO_THROWS, Throws

USUAL_PARTY = 4  # characters, for weighing a fight when there is no party file


class Occasion(NamedTuple):
    house_id: str = ""  # of a kept house, or a GM's own
    night: int = 1
    day: int = 0  # 0 if the campaign has logged none
    level: int = 0  # 0 if it is not known
    party_size: int = USUAL_PARTY
    since: Mapping[str, object] | None = None  # for "Since last time"; see compose/standing.py
    known_cheats: bool = False
    turned_away: tuple[str, ...] = ()  # those of the party who are barred, and play no downtime night
    throws: Throws = NO_THROWS  # the pins and rerolls of its dice
