"""Every line of a rolled sheet: what it is made from, and what must be rolled to change it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.rules.english import capital
from generator.rules.kept import KeptRow
from generator.rules.plot import Path, RolledGroup
from generator.rules.rolled_sheet import RolledSheet, rolled_table
from generator.rules.roller import Pick
from generator.rules.sheet import Field
from generator.rules.table import Table
from generator.rules.values import Record, Value

# Of a plot: the code reads these, and they are never printed.
_UNPRINTED = ("id", "room", "cast")


class Line(NamedTuple):
    """A field, an entry of a list, or a part of the plot. It may hold other lines."""

    label: str
    value: Value
    is_secret: bool
    owner: RolledSheet
    field: Field
    reads: tuple[Path, ...] = ()  # the other lines that it is made from

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, Pick | KeptRow) or not isinstance(self.value, Record | tuple)

    @property
    def table(self) -> Table | None:
        return rolled_table(self.owner.state.content, self.field) if self.is_text else None

    @property
    def rolls(self) -> bool:
        field = self.field
        if field.sheet or field.plan is not None or field.plot is not None:
            return True
        return field.text.rolls


class SheetLines(dict[Path, Line]):
    """By path, counted from `root`, in the order of the fields."""

    def __init__(self, root: RolledSheet) -> None:
        self.root = root
        self._add_sheet(root, False)
        if root.night:
            self._add_sheet(root.night, True)
        self.plots = [path for path, line in self.items() if _is_plot(path, line, self)]
        self.from_plot = root.lines_from_plot() if self.plots else set()

    def _add_sheet(self, sheet: RolledSheet, is_secret: bool) -> None:
        for name, field in sheet.sheet.fields.items():
            if name not in sheet.given or sheet is self.root or _is_plain_values(sheet):
                value, secret = sheet.entry(name)
                label = field.label or label_of(field.key)
                line = Line(label, value, is_secret or secret, sheet, field, self._reads(sheet, field))
                self._add(self.root.from_here((*sheet.path, name)), line)

    def _reads(self, sheet: RolledSheet, field: Field) -> tuple[Path, ...]:
        found = []
        for text in (field.text, *(field.plan or {}).values()):
            for names in text.paths:
                if names[0] not in sheet.sheet.fields:
                    continue
                if sheet is self.root.night and sheet.entry(names[0]).value is self.root:
                    found.append(names[1:])
                else:
                    found.append(self.root.from_here((*sheet.path, *names)))
        return tuple(dict.fromkeys(found))

    def _add(self, path: Path, line: Line) -> None:
        self[path] = line
        value = line.value
        if isinstance(value, RolledSheet) and self.root.from_here(value.path) == path:
            self._add_sheet(value, line.is_secret)
        elif isinstance(value, tuple) and (line.field.how_many or line.field.plot is not None):
            for number, entry in enumerate(value, 1):
                self._add((*path, str(number)), line._replace(label=f"{line.label} {number}", value=entry))
        elif isinstance(value, RolledGroup) and line.field.plot is not None:
            for name in value.printed_names():
                if name not in _UNPRINTED and (part := value.member(name)) is not None:
                    self._add((*path, name), line._replace(label=label_of(name), value=part))

    def nearest(self, path: Path) -> Path:
        """The line that holds this path, which may go on into a row's values. Nothing, if none does."""
        while path and path not in self:
            path = path[:-1]
        return path

    def name_of(self, path: Path) -> str:
        """The dotted name of the line that holds a path, which is counted as the sheets count their own."""
        return ".".join(self.nearest(self.root.from_here(path)))

    def within(self, path: Path) -> Iterator[Path]:
        return (other for other in self if other[: len(path)] == path)

    def carried(self) -> dict[Path, list[Path]]:
        """By each line, those that came with its row, as a rumour's truth does."""
        found: dict[Path, list[Path]] = {}
        for path, line in self.items():
            if len(line.reads) == 1 and line.reads[0][:-2] == path[:-1] and line.is_text:
                found.setdefault(line.reads[0][:-1], []).append(path)
        return found

    def plot_of(self, path: Path) -> Path:
        """The plot that it is, or is a part of. Otherwise nothing."""
        return next((plot for plot in self.plots if path[: len(plot)] == plot), ())

    def to_reroll(self, path: Path) -> Path:
        """The line itself, or else the one that it is worked out from. Nothing, if no roll can change it."""
        line = self[path]
        if plot := self.plot_of(path):
            return plot
        # Words that were typed over a line that is worked out give way to it again.
        is_typed = not self.root.path and path in self.root.state.settled and path not in self.from_plot
        if line.rolls or (is_typed and any(line.field.text.slots())):
            return path
        for read in line.reads:
            source = self.nearest(read)
            if source and source != path and (found := self.to_reroll(source)):
                return found
        return ()

    def held_by(self, locks: Iterable[Path]) -> dict[Path, Path]:
        """Each line that the locks hold still, with the lock that does so.

        A line holds what it is made from, or it would stop being true: a plan its building, a name its
        pronouns, and a person's part in the plot the plot.
        """
        held: dict[Path, Path] = {}
        for lock in locks:
            waiting = [lock]
            for path in waiting:
                if path in self and path not in held:
                    held[path] = lock
                    waiting += self._needs(path)
        return held

    def _needs(self, path: Path) -> Iterator[Path]:
        if not self[path].is_text:
            yield from self.within(path)
        for read in map(self.nearest, self[path].reads):
            if read and not isinstance(self[read].value, tuple):  # of a list it needs only the length
                yield read
        if path[-1] == "name":
            yield (*path[:-1], "pronouns")
        if path in self.from_plot or self.plot_of(path):
            yield from self.plots
        if path in self.plots:
            yield from self.from_plot


def _is_plain_values(sheet: RolledSheet) -> bool:
    """Such as a set of abilities. It is given every one, and they stand nowhere else."""
    fields = sheet.sheet.fields
    return all(name in sheet.given and not any(field.text.slots()) for name, field in fields.items())


def _is_plot(path: Path, line: Line, lines: SheetLines) -> bool:
    outer = lines.get(path[:-1])
    return line.field.plot is not None and not (outer and outer.field is line.field)


def label_of(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ").split()
    return capital(" ".join("DC" if word == "dc" else word for word in words))
