"""A table as some other source holds it, with the place of every row."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from generator import limits
from generator.problems import Place, Problem, excerpt, mistake

# How the text of a draft is marked up. `content` is our own way, with each table named between two NULs.
Dialect = Literal["plain", "markdown", "html", "content"]


class Cell(NamedTuple):
    text: str
    place: Place


class Reference(NamedTuple):
    """Another table that a row rolls, by the name that the source gives it."""

    target: str
    label: str = ""
    is_table: bool = True  # otherwise it may be anything, and rolls only if a table has that very id


@dataclass(slots=True)
class DraftRow:
    place: Place
    cells: list[str]
    key: str = ""  # empty in a list
    weight: int | Fraction = 1
    rolls: list[Reference] = field(default_factory=list)
    values: dict[str, str | list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class Draft:
    place: Place
    rows: list[DraftRow]
    dialect: Dialect = "plain"
    title: str = ""
    group: str = ""  # the section that holds it, to tell two tables of one title apart
    paragraphs: list[str] = field(default_factory=list)
    credit: str = ""
    licence: str = ""
    roll: str = ""
    modified: bool = False  # the source adds something to the die, as in `d6+` or `d20 + level`
    columns: list[str] = field(default_factory=list)
    anchors: list[str] = field(default_factory=list)  # what links in the source call it
    roll_label: str = ""  # the header over its numbers
    variant: str = ""  # what sets it apart from the tables that share its results
    gm: list[str] = field(default_factory=list)  # paragraphs that the source hides
    gm_only: bool = False
    rerolls_gaps: bool = False
    kind: Literal["table", "chart", "steps"] = "table"  # the last two are not rolled, and become rules
    source: str = ""  # the name of its file
    id: str = ""
    file: str = ""  # the YAML file that will hold it

    @property
    def keyed(self) -> bool:
        return any(row.key for row in self.rows)

    @property
    def has_block_id(self) -> bool:
        """Obsidian's Dice Roller rolls whatever has one."""
        return any(anchor.startswith("^") for anchor in self.anchors)


class Imported(NamedTuple):
    files: dict[str, str]  # the text of each YAML file, by its name
    tables: list[Draft]
    problems: list[Problem]  # an error is a source that cannot be read, or a fault in one

    @property
    def yaml(self) -> str:
        return "---\n".join(self.files.values())


class Report:
    """What an import inferred, left out and found wrong."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def tell(self, cell: Cell, what: str, remedy: str = "") -> None:
        """Say what became of a cell. With a remedy it is a warning, and otherwise a note."""
        say = self.warn if remedy else self.note
        say(cell.place, f"`{excerpt(cell.text, 40)}` {what}", remedy)

    def note(self, place: Place, message: str, remedy: str = "") -> None:
        self.problems.append(Problem(place, message, remedy, "note", code="exchange"))

    def warn(self, place: Place, message: str, remedy: str) -> None:
        self.problems.append(Problem(place, message, remedy, "warning", code="exchange"))

    def error(self, place: Place, message: str, remedy: str) -> None:
        self.problems.append(Problem(place, message, remedy, code="exchange"))


def within(count: int, limit: int, things: str, place: Place) -> None:
    if count > limit:
        raise mistake(
            f"this is over the limit of {limit:,} {things}",
            "Import it in smaller parts.",
            place,
            code="limit",
        )


def within_rows(count: int, place: Place) -> None:
    within(count, limits.ROWS, "rows in a table", place)
