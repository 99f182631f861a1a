"""The campaign's journal: what happened on each night, as the GM has logged it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.problems import Place


class Terms(NamedTuple):
    """Interest: so many per cent, added at the end of each whole period."""

    percent: str = "0"  # a decimal number, kept as text so that it stays exact
    days: int = 7


class Line(NamedTuple):
    """Something about one of the party: a sum, as it was typed, or a few words."""

    who: str
    text: str
    place: Place
    to: str = ""  # who holds a debt, if not the house
    terms: Terms | None = None  # of a debt


def name_key(name: str) -> str:
    """The same for each way that one name is typed. A phone curls the apostrophe that a laptop does not."""
    return name.casefold().replace("’", "'")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """Sums stay as text until they are reckoned, since only the house's world says what they mean."""

    place: Place
    venue: str  # the id of a kept house, or of a GM's own
    night: int  # 0 for something that happened between visits
    day: int
    house: str = ""  # its name on that night
    world: str = ""
    tier: int = 0
    presets: tuple[str, ...] = ()  # those that its sums are written for
    heat: int | None = None
    plot: str = ""  # an id
    plot_title: str = ""
    ending: str = ""
    next_time: str = ""
    next_plot: str = ""  # set aside for the house's next night, so that nothing kept meanwhile changes it
    people: Mapping[str, str] = field(default_factory=dict)  # by their field, what they were then called
    purses: tuple[Line, ...] = ()
    owes: tuple[Line, ...] = ()
    paid: tuple[Line, ...] = ()
    barred: tuple[Line, ...] = ()
    unbarred: tuple[Line, ...] = ()
    favours: tuple[str, ...] = ()
    grudges: tuple[str, ...] = ()
    secret_grudges: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    downtime: bool = False  # it was played by `gen packet --party`


class Journal(NamedTuple):
    entries: tuple[Entry, ...] = ()  # in the order of the file

    @property
    def last_day(self) -> int:
        """The latest day that is logged. A campaign starts on day 1."""
        return max((entry.day for entry in self.entries), default=1)

    def nights(self, venue: str) -> dict[int, str]:
        """A house's logged nights, each with the id of the plot that it played, if that was logged."""
        plots: dict[int, str] = {}
        for entry in self.entries:
            if entry.venue == venue and entry.night:
                plots[entry.night] = entry.plot or plots.get(entry.night, "")
        return plots

    def day_of(self, venue: str, night: int) -> int:
        """That of the night's first entry or, if it has none, the last that is logged."""
        for entry in self.entries:
            if (entry.venue, entry.night) == (venue, night):
                return entry.day
        return self.last_day

    def plot_of(self, venue: str, night: int) -> str:
        """The id of the plot that was played on that night, or set aside for it. Nothing, if neither."""
        set_aside = ""
        for entry in self.entries:
            if entry.venue == venue and entry.night == night - 1:
                set_aside = entry.next_plot or set_aside
        return self.nights(venue).get(night) or set_aside

    def before(self, venue: str, night: int) -> "Journal":
        """As it stood when that night began, so that its packet can be printed again."""
        for at, entry in enumerate(self.entries):
            if (entry.venue, entry.night) == (venue, night):
                return Journal(self.entries[:at])
        return self

    def next_night(self, venue: str) -> int:
        """The first of a house's nights that is not logged."""
        logged, night = self.nights(venue), 1
        while night in logged:
            night += 1
        return night
