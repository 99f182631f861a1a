"""A packet taken apart for a screen, which shows one beat and one round at a time."""

from typing import NamedTuple

from generator.blocks import Grid, Group, Heading, Paragraph, Track
from generator.compose.mechanics.strip_parts import tick
from generator.document import Block, Document, walk

Cell = tuple[str, str]  # its column's header, and its text
Round = list[list[Cell]]  # some take several rows


class RunningStrip(NamedTuple):
    anchor: str
    title: str
    posted: str  # its limits and its dealer
    rounds: list[Round]


def _blocks(document: Document) -> list[Block]:
    return [block for part in document.parts for block in walk(part.blocks)]


def _styled(document: Document, style: str) -> list[Group | Grid]:
    blocks = _blocks(document)
    return [block for block in blocks if isinstance(block, Group | Grid) and style in block.style.split()]


def beats(document: Document) -> list[Cell]:
    """Each one's hour or name, and its text."""
    found = []
    for grid in _styled(document, "beats"):
        for first, *rest in grid.rows if isinstance(grid, Grid) else ():
            found.append((first.removeprefix("☐").strip(), " ".join(rest)))
    return found


def crib(document: Document) -> tuple[Track | None, list[str]]:
    """Tonight's Heat track, and the lines under it."""
    blocks = list(walk(_styled(document, "crib")[:1]))
    track = next((block for block in blocks if isinstance(block, Track)), None)
    return track, [block.text for block in blocks if isinstance(block, Paragraph)]


def strips(document: Document) -> list[RunningStrip]:
    found = []
    for game in _styled(document, "game"):
        blocks = list(walk([game]))
        heading = next((block for block in blocks if isinstance(block, Heading) and block.anchor), None)
        if heading and isinstance(grid := blocks[-1], Grid):
            posted = next((block.text for block in blocks if isinstance(block, Paragraph)), "")
            found.append(RunningStrip(heading.anchor, heading.text, posted, _rounds(grid)))
    return found


def _rounds(grid: Grid) -> list[Round]:
    """A round runs from its tick box to the next, whether that is along the row or further down."""
    rounds: list[Round] = []
    for row in grid.rows:
        starts_row = True
        for column, text in zip(grid.columns, row, strict=True):
            if text == tick(len(rounds) + 1):
                rounds.append([])
                starts_row = True
            elif text and rounds:
                if starts_row:
                    rounds[-1].append([])
                # A row with one cell is a note that runs under all the columns.
                rounds[-1][-1].append((column.header if sum(map(bool, row)) > 1 else "", text))
                starts_row = False
    return rounds
