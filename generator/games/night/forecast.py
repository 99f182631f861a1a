"""The same party in the same house, on many other nights. Every figure here is simulated."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.night.closing import Closing, close
from generator.games.night.play import House, Night
from generator.rules.party import Character

_STANDARD_ERRORS = 1.96  # for a margin that holds 19 times in 20


class Spread(NamedTuple):
    name: str
    start: int
    purses: tuple[int, ...]  # at the end of each night, smallest first
    busts: int

    def at_share(self, percent: int) -> int:
        """The purse that `percent` of the nights end at or below."""
        return self.purses[(len(self.purses) - 1) * percent // 100]

    @property
    def nights_ahead(self) -> int:
        return sum(purse > self.start for purse in self.purses)


class Forecast(NamedTuple):
    nights: int
    busts: int  # nights on which anyone was busted
    spreads: tuple[Spread, ...]

    @property
    def margin(self) -> float:
        """The widest that the error of any share of the nights is likely to be."""
        return _STANDARD_ERRORS * sqrt(0.25 / self.nights)


def forecast(house: House, party: Sequence[Character], rules: Closing, draws: Draws, nights: int) -> Forecast:
    purses: list[list[int]] = [[] for _ in party]
    busts, nights_with_a_bust = [0] * len(party), 0
    for number in range(nights):
        night = Night(house, party, draws.at(number))
        close(night, rules, draws.at(number))
        for seat, player in enumerate(night.players):
            purses[seat].append(player.guest.purse)
            if night.busted(player):
                busts[seat] += 1
        if any(map(night.busted, night.players)):
            nights_with_a_bust += 1
    spreads = []
    for seat, character in enumerate(party):
        start = character.purse.amount(house.tier.min_stake)
        spreads.append(Spread(character.name, start, tuple(sorted(purses[seat])), busts[seat]))
    return Forecast(nights, nights_with_a_bust, tuple(spreads))
