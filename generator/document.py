"""The blocks that every page is made of. Each `str` of running text is inline Markdown (see markup.py)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from generator.problems import Place

if TYPE_CHECKING:
    from generator.drawing import Drawing

Edition = Literal["gm", "player"]
CardMode = Literal["duplex", "fold"]


class Block:
    """Something on a page."""


@dataclass(frozen=True)
class Container(Block):
    """A block that holds others."""

    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class GmOnly(Container):
    """Pruned from the player edition before any renderer sees it."""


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

    drawing: "Drawing"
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

    drawing: "Drawing"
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


@dataclass(frozen=True)
class Part:
    """A run of blocks that starts on a new page."""

    title: str  # plain text
    blocks: tuple[Block, ...]
    look: str = ""
    style: str = ""  # a CSS class for the kind of page, such as "sheet"
    anchor: str = ""
    one_page: bool = False
    place: Place | None = None  # where to point when it does not print well
    credit: str = ""  # at the foot of each page
    may_squeeze: bool = False  # be set tighter, to save a nearly empty last page


@dataclass(frozen=True)
class Document:
    """All that one command prints, whatever the format."""

    title: str  # plain text
    parts: tuple[Part, ...]
    edition: Edition = "gm"
    command: str = ""  # remakes this document
    data: Mapping[str, object] = field(default_factory=dict)  # the JSON output
    language: str = "en"
    filler: Part | None = None  # one page, with which a booklet fills its last sheet in place of blanks


def for_edition(document: Document, edition: Edition) -> Document:
    """The document as one audience may see it. For players that is no GM block, command or seed."""
    parts = tuple(replace(part, blocks=_prune(part.blocks, edition)) for part in document.parts)
    if edition == "gm":
        return replace(document, parts=parts, edition=edition)
    return replace(
        document,
        parts=tuple(part for part in parts if part.blocks),
        edition=edition,
        command="",
        data={key: value for key, value in document.data.items() if key != "seed"},
    )


def _prune(blocks: Iterable[Block], edition: Edition) -> tuple[Block, ...]:
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, GmOnly):
            kept += _prune(block.blocks, edition) if edition == "gm" else ()
        elif isinstance(block, Container) and block.blocks:
            if inner := _prune(block.blocks, edition):
                kept.append(replace(block, blocks=inner))
        else:
            kept.append(block)
    return tuple(kept)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Container):
            yield from walk(block.blocks)
