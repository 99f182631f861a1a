"""A document, its parts and its editions. What a page can hold is in blocks.py, which JSON never needs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from generator.problems import Place

Edition = Literal["gm", "player"]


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
