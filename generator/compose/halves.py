"""Up to a page of text, divided between two columns at the place that evens them best.

It is set once, where a flow of columns is set several times over to level it. It also never parts a
procedure, a table or a heading from what it heads.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from math import ceil

from generator.blocks import Box, Code, Columns, Grid, Group, Heading, Illustrated, Items, Paragraph, Picture
from generator.compose.columns import LONG_TABLE, in_columns, is_arranged, is_wide
from generator.document import Block, Container, GmOnly, walk
from generator.markup import plain

# In characters and lines of a book's column.
_ACROSS = 55
_PAGE = 42
_WHOLE_LIST = 8  # the difference between the columns that it is worth to keep a list together
_LINE = 14  # points
_LOPSIDED = 0.5  # a column shorter than this share of the other is not worth having


def in_halves(blocks: Sequence[Block]) -> list[Block]:
    """What is longer than a page, holds a picture or was arranged by its author flows in columns instead."""
    if is_arranged(blocks) or any(map(_needs_a_flow, walk(blocks))):
        return in_columns(blocks)
    if sum(_height(block, _ACROSS) for block in blocks) > 3 * _PAGE:
        return in_columns(blocks)
    runs: list[Block] = []
    for wide, neighbours in groupby(blocks, lambda block: any(map(is_wide, walk([block])))):
        run = list(neighbours)
        runs += run if wide else _halved(run)
    return runs


def page_lines(blocks: Iterable[Block]) -> float:
    """Roughly how many lines the blocks take, set across a book's page."""
    lines = 0.0
    for block in blocks:
        if isinstance(block, Columns):
            lines += max(_height(column, _ACROSS) for column in block.blocks)
        elif isinstance(block, Group) and "across" in block.style.split():
            lines += max(_height(cell, 2 * _ACROSS // len(block.blocks)) for cell in block.blocks)
        elif isinstance(block, Group | GmOnly):
            lines += page_lines(block.blocks)
        else:
            lines += _height(block, 2 * _ACROSS)
    return lines


def _needs_a_flow(block: Block) -> bool:
    return isinstance(block, Picture) or (isinstance(block, Grid) and len(block.rows) >= LONG_TABLE)


def _halved(blocks: list[Block]) -> list[Block]:
    pieces = list(_pieces(blocks))
    ends = list(accumulate(_height(piece, _ACROSS) for piece in pieces))
    total, places = ends[-1], []
    for at, piece in enumerate(pieces[:-1]):
        shorter, longer = sorted((ends[at], total - ends[at]))
        if not _leads_on(piece) and _LOPSIDED * longer <= shorter and 2 <= longer <= _PAGE:
            parts_a_list = _is_bulleted(piece) and _is_bulleted(pieces[at + 1])
            places.append((longer - shorter + _WHOLE_LIST * parts_a_list, at))
    if not places:
        return blocks if total <= _PAGE else in_columns(blocks)
    _, at = min(places)
    return [Columns((Group(_joined(pieces[: at + 1])), Group(_joined(pieces[at + 1 :]))))]


def _pieces(blocks: Iterable[Block]) -> Iterator[Block]:
    """A list of bullets may be divided, though a numbered one may not."""
    for block in blocks:
        if _is_bulleted(block) and isinstance(block, Items):
            yield from (replace(block, blocks=(item,)) for item in block.blocks)
        else:
            yield block


def _joined(pieces: Iterable[Block]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for bulleted, run in groupby(pieces, _is_bulleted):
        if bulleted:
            blocks.append(Items(tuple(piece.blocks[0] for piece in run if isinstance(piece, Items))))
        else:
            blocks += run
    return tuple(blocks)


def _is_bulleted(block: Block) -> bool:
    return isinstance(block, Items) and block.marker == "bullet"


def _leads_on(block: Block) -> bool:
    if isinstance(block, Paragraph):
        return block.style == "label" or block.text.endswith(":")
    return isinstance(block, Heading)


def _height(block: Block, across: int) -> float:
    """In lines, with the space round it."""
    if isinstance(block, Paragraph):
        return ceil(len(plain(block.text)) / across) + 0.3
    if isinstance(block, Grid):
        return _table_height(block, across)
    if isinstance(block, Illustrated):
        return min(block.drawing.height, 70) / _LINE
    if isinstance(block, Code):
        return block.text.count("\n") + 2
    if isinstance(block, Box):
        return 1 + sum(_height(inner, across - 6) for inner in block.blocks)
    if isinstance(block, Container):
        indent = 4 if isinstance(block, Items) else 0
        return sum(_height(inner, across - indent) for inner in block.blocks)
    return 2


def _table_height(grid: Grid, across: int) -> float:
    rows = [[len(plain(cell)) for cell in row] for row in ([one.header for one in grid.columns], *grid.rows)]
    longest = [max(lengths) + 1 for lengths in zip(*rows, strict=False)]
    scale = min(1, (across + 4 - 2 * len(longest)) / sum(longest))
    # A narrow column keeps its width, and the wide ones give way.
    widths = [max(length * scale, min(length, 10)) for length in longest]
    lines = sum(max(ceil(cell / width) for cell, width in zip(row, widths, strict=False)) for row in rows)
    return 0.9 * lines + 0.3 * len(rows) + 1 + 1.5 * bool(grid.caption)
