"""The one shape that notes, web pages, spreadsheets and pasted text are all read into."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator import limits
from generator.exchange.draft import Cell, Dialect, within
from generator.exchange.wording import clean
from generator.problems import Place

Line = list[Cell]


class Heading(NamedTuple):
    cell: Cell
    level: int


class Grid(NamedTuple):
    lines: list[Line]
    headed: bool | None = None  # whether the first line is a header; a spreadsheet does not say


@dataclass
class Page:
    dialect: Dialect
    blocks: list[Heading | Grid | Cell] = field(default_factory=list)  # a lone Cell is a line of text
    unread: list[Cell] = field(default_factory=list)  # menus, code and settings, for the ledger to report
    asides: list[Cell] = field(default_factory=list)  # comments and hidden columns, for the GM alone
    secret_pages: "list[Page]" = field(default_factory=list)  # parts that are marked as the GM's
    hidden_row: Cell | None = None  # one is enough to make all its tables the GM's

    def cells(self) -> Iterator[Cell]:
        """Every heading, line and cell of its blocks."""
        for block in self.blocks:
            if isinstance(block, Grid):
                yield from (cell for line in block.lines for cell in line)
            else:
                yield block.cell if isinstance(block, Heading) else block


def lines_of(text: str, name: str) -> list[Cell]:
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        lines.append(Cell(clean(line).strip(), Place(name, number, indent + 1)))
    return lines


def filled(line: Line) -> list[str]:
    return [cell.text for cell in line if cell.text]


def unwrapped(start: str, rest: Cell) -> str:
    """Text and its next line as one, without the hyphen of a word that was broken between them."""
    within(len(start), limits.TEXT_LENGTH, "characters in a row", rest.place)
    if re.fullmatch(r"[^\W\d]-", start[-2:]):
        return (start[:-1] if rest.text[:1].islower() else start) + rest.text
    return f"{start} {rest.text}".strip()
