"""The blocks that every page is made of. Each `str` of running text is inline Markdown (see markup.py)."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.document import Block, Container
from generator.drawing import Drawing
from generator.problems import Place

CardMode = Literal["duplex", "fold"]


@dataclass(frozen=True)
class Group(Container):
    style: str = ""  # a CSS class; "keep" holds the blocks on one page


@dataclass(frozen=True)
class Columns(Container):
    """Each block is one column, side by side."""


@dataclass(frozen=True)
class Box(Container):
    kind: str = "note"  # read-aloud, secret, ruling, example, note or warning
    label: str = ""


@dataclass(frozen=True)
class Items(Container):
    """Each block is one item of a list."""

    marker: str = "bullet"  # bullet, number, tick or none
    start: int = 1


@dataclass(frozen=True)
class Illustrated(Container):
    """A drawing. Its blocks say the same in the formats that have no pictures."""

    drawing: Drawing
    style: str = ""
    line: str = ""  # as for a Figure


@dataclass(frozen=True)
class Card(Container):
    """A card of 63 × 88 mm. Its two blocks are its front and its back."""

    name: str  # plain text, for a message about it
    look: str = ""  # its part's, unless given


@dataclass(frozen=True)
class Deck(Container):
    """Cards, set out for cutting: backs on the other side of the paper, or alongside for folding."""

    mode: CardMode = "duplex"


@dataclass(frozen=True)
class Masthead(Block):
    """The title at the head of a page."""

    title: str
    kicker: str = ""
    subtitle: str = ""


@dataclass(frozen=True)
class Heading(Block):
    """The title of a section."""

    text: str
    level: int = 2
    anchor: str = ""
    place: Place | None = None  # where to point when what follows does not print well


@dataclass(frozen=True)
class Paragraph(Block):
    """Running text."""

    text: str
    style: str = ""  # a CSS class: lead, name, small or centred
    anchor: str = ""  # for an index to point at


@dataclass(frozen=True)
class Code(Block):
    """Lines that print as they were typed."""

    text: str  # plain, not Markdown


@dataclass(frozen=True)
class Divider(Block):
    """A rule across the column."""


@dataclass(frozen=True)
class Stats(Block):
    """The few numbers needed mid-scene, printed large."""

    pairs: tuple[tuple[str, str], ...]  # label, value


@dataclass(frozen=True)
class Facts(Block):
    """Short texts, each after its label."""

    pairs: tuple[tuple[str, str], ...]  # label, text


@dataclass(frozen=True)
class Column:
    """The head of one column of a Grid."""

    header: str = ""
    width: float = 0  # per cent of the table; 0 shares what is left
    align: str = "left"


@dataclass(frozen=True)
class Grid(Block):
    """A printed table."""

    columns: tuple[Column, ...]
    rows: tuple[tuple[str, ...], ...]
    caption: str = ""
    note: str = ""
    style: str = ""
    table_id: str = ""  # the random table that it shows, if any
    bars: tuple[float, ...] = ()  # for each row, the length from 0 to 1 of a bar that a screen may draw
    anchor: str = ""  # for an index to point at, where it shows no random table


@dataclass(frozen=True)
class Band:
    """A stretch of a Track."""

    steps: tuple[str, ...]
    name: str
    text: str


@dataclass(frozen=True)
class Track(Block):
    """Steps to tick off, in bands of rising danger."""

    bands: tuple[Band, ...]


@dataclass(frozen=True)
class Figure(Block):
    """A drawing that stands alone."""

    drawing: Drawing
    caption: str = ""
    line: str = ""  # the field that it shows, if the desk has asked


@dataclass(frozen=True)
class Picture(Block):
    """An image file, already confined to a content folder."""

    path: Path
    description: str
    caption: str = ""
    width: str = ""  # a CSS length, or a share of the column
    side: str = ""  # left or right, with the text running round it; or wide, across the page
