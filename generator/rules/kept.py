"""A kept sheet: what was rolled, as text that a GM can edit. It is data, and no table can change it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from generator.rules.money import Coinage
from generator.rules.plot import Path, Written
from generator.rules.template import Template
from generator.rules.throws import NO_THROWS, Throws
from generator.rules.values import Names, Value

NIGHT = "night"  # the packet's own lines stand under this name, beside the venue's fields
ROW_TEXT = "text"
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,17}")


class Lines(NamedTuple):
    """The lines of a house, or those that one of its nights adds."""

    fields: Mapping[str, Written] = {}
    from_plot: frozenset[Path] = frozenset()  # those that go when the plot does
    secrets: frozenset[Path] = frozenset()  # those that are the GM's, though their fields do not say so
    marked: frozenset[Path] = frozenset()  # where the GM has typed `GM:` or the like
    throws: Throws = NO_THROWS  # a night's dice, where the GM has changed them
    seed: str | None = None  # for a night's dice, if that is not the house's

    def at(self, path: Path) -> "Written | None":
        found: Written | None = self.fields
        for name in path:
            found = dict(children(found)).get(name)
        return found

    def text_at(self, path: Path) -> str:
        """As it is typed. Nothing, if no one line stands there."""
        found = self.at(path)
        return found.source if isinstance(found, Template) else ""


class Kept(NamedTuple):
    sheet_id: str  # the sheet that it was rolled from, which still gives its rules and its layout
    seed: str  # for any field that the file lacks, and for later nights
    lines: Lines
    nights: Mapping[int, Lines] = {}
    presets: tuple[str, ...] = ()


def children(written: "Written | None") -> Iterable[tuple[str, Written]]:
    """A group's parts by name, or a list's by number."""
    if written is None or isinstance(written, Template):
        return ()
    if isinstance(written, Mapping):
        return written.items()
    return [(str(number), entry) for number, entry in enumerate(written, 1)]


def as_typed(written: Written) -> Any:
    """As plain lists, mappings and text."""
    if isinstance(written, Template):
        return written.source
    if isinstance(written, Mapping):
        return {name: as_typed(inner) for name, inner in written.items()}
    return list(map(as_typed, written))


def paths_in(written: Written, at: Path = ()) -> Iterator[Path]:
    """Of every line."""
    if isinstance(written, Template):
        yield at
    for name, inner in children(written):
        yield from paths_in(inner, (*at, name))


def is_within(path: Path, others: Iterable[Path]) -> bool:
    for other in others:  # noqa: SIM110 - a roll asks this thousands of times, and `any` takes twice as long
        if path[: len(other)] == other:
            return True
    return False


class KeptRow(Names):
    """A table's row with its values, or a group of values."""

    def own(self) -> Value:
        return self.values.get(ROW_TEXT, self.values.get("name", ""))


def kept_value(written: Written, coinage: Coinage, read: Callable[[Template], Value]) -> Value:
    """`read` fills in a text's mentions."""
    if isinstance(written, Template):
        if _WHOLE_NUMBER.fullmatch(written.source):
            return int(written.source)
        money = coinage.read_content(written.source)
        return read(written) if money is None else money
    if isinstance(written, Mapping):
        return KeptRow({name: kept_value(inner, coinage, read) for name, inner in written.items()})
    return tuple(kept_value(entry, coinage, read) for entry in written)
