"""Plots: what is going on in a house tonight, written for people whom the venue rolls."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from generator.rules.items import Item
from generator.rules.late import unpacked_late
from generator.rules.template import Template
from generator.rules.values import Record, Value
from generator.rules.world import Named

# A text, or a list or group of them.
Written: TypeAlias = "Template | tuple[Written, ...] | Mapping[str, Written]"
Path = tuple[str, ...]

# The parts that a plot lends to the venue's own fields. They are printed there, and not twice.
LENT = ("boss", "patrons", "rumours", "values")


@unpacked_late("parts")
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Plot(Item):
    """One night's situation."""

    kind = "plot"
    has_page = False

    tier: int
    parts: Mapping[str, Written]  # with `cast` and `values`, whose names all the texts can read
    rules_out: tuple[str, ...] = ()  # words of unrelated rows that would be at odds with it
    boss: Named | None = None  # the written boss whose story it is
    world: Named | None = None  # where that is not its pack's, or the campaign's

    @property
    def home(self) -> str:
        return self.world[0] if self.world else self.pack


def texts_in(written: Written) -> Iterator[Template]:
    if isinstance(written, Template):
        yield written
        return
    for inner in written.values() if isinstance(written, Mapping) else written:
        yield from texts_in(inner)


def clue_rooms(plot: Plot) -> Iterator[Template]:
    clues = plot.parts["clues"]
    for clue in clues if isinstance(clues, tuple) else ():
        if isinstance(clue, Mapping) and "room" in clue:
            yield from texts_in(clue["room"])


class RolledGroup(Record):
    """Written texts, each filled in when it is first read. So two people's parts can mention each other."""

    def __init__(
        self, written: Mapping[str, Written], path: Path, fill: Callable[[Template, Path], Value]
    ) -> None:
        self._written, self._path, self._fill = written, path, fill
        self._known: dict[str, Value] = {}

    def member(self, name: str) -> "Value | None":
        if name in self._written and name not in self._known:
            self._known[name] = self._value(self._written[name], (*self._path, name))
        return self._known.get(name)

    def _value(self, written: Written, path: Path) -> Value:
        if isinstance(written, Template):
            return self._fill(written, path)
        if isinstance(written, Mapping):
            return RolledGroup(written, path, self._fill)
        return tuple(self._value(entry, (*path, str(number))) for number, entry in enumerate(written, 1))

    def names(self) -> Iterable[str]:
        return self._written

    def own(self) -> Value:
        for name in ("title", "name", "text"):
            if (found := self.member(name)) is not None:
                return found
        return ""

    def fill_all(self) -> None:
        """So that no roll waits on whether somebody asks for it."""
        for name in self._written:
            found = self.member(name)
            for entry in found if isinstance(found, tuple) else (found,):
                if isinstance(entry, RolledGroup):
                    entry.fill_all()

    def printed_names(self) -> Iterable[str]:
        return self._written


class RolledPlot(RolledGroup):
    def printed_names(self) -> Iterable[str]:
        return [name for name in self.names() if name not in LENT]
