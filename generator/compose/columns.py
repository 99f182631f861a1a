"""Blocks sorted into runs of columns: two for prose, more for a long narrow table, one for a wide table."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt

from generator.blocks import Figure, Grid, Group, Heading, Illustrated, Paragraph, Picture
from generator.compose.marks import COLUMN_BREAK, PAGE_BREAK, WIDE
from generator.document import Block, walk
from generator.markup import all_plain

# In characters across, at body size.
_ACROSS = 110  # the whole page
_COLUMN = 56  # one of two
_NARROW = {4: 24, 3: 35}  # one of so many
_SNUG_CELL = 16  # text wrapped narrower than this reads badly

LONG_TABLE = 30  # rows
_HUGE_TABLE = 200  # rows; measuring every cell of more would take a third of the time to print them
_SHORT_INTRODUCTION = 400  # characters
_PICTURE_LINES = 8
_WIDE_DRAWING = 330  # points


def in_columns(blocks: Sequence[Block]) -> list[Block]:
    runs: list[Block] = []
    waiting: list[Block] = []
    for block in blocks:
        if block == PAGE_BREAK:
            runs += _flow(waiting, 2)
            runs += [block] if runs and runs[-1] != PAGE_BREAK else []  # no page is left blank
            waiting = []
            continue
        count = _column_count(block)
        if count == 2 and isinstance(block, Grid) and block.table_id and len(block.rows) > _HUGE_TABLE:
            block = _with_fixed_key(block)
        if count == 2:
            waiting.append(block)
            continue
        start = _introduction(waiting)
        runs += [*_flow(waiting[:start], 2), *waiting[start:], *_alone(block, count)]
        waiting = []
    runs += _flow(waiting, 2)
    return runs[:-1] if runs and runs[-1] == PAGE_BREAK else runs


def is_arranged(blocks: Iterable[Block]) -> bool:
    """Whether the author has marked how the text goes into columns and pages."""
    return any(block in (PAGE_BREAK, COLUMN_BREAK) or _is_marked_wide(block) for block in walk(blocks))


def lines_in(blocks: Iterable[Block]) -> int:
    """Roughly how many lines the blocks take in a single column across the page."""
    lines = 0
    for block in walk(blocks):
        if isinstance(block, Grid):
            lines += 2 + len(block.rows) + sum(len(row) // _ACROSS for row in map("".join, block.rows))
        elif isinstance(block, Picture):
            lines += _PICTURE_LINES
        else:
            lines += 1 + len(getattr(block, "text", "")) // _ACROSS
    return lines


def letters_in(blocks: Iterable[Block]) -> int:
    letters = 0
    for block in walk(blocks):
        cells = [cell for row in block.rows for cell in row] if isinstance(block, Grid) else []
        letters += sum(map(len, [*cells, getattr(block, "text", "")]))
    return letters


def with_fair_widths(grid: Grid) -> Grid:
    """Where cells must wrap, one long cell would otherwise take the room of all the other columns."""
    longest = [max(map(len, cells)) + 2 for cells in _columns_of(grid)]
    if len(longest) < 3 or sum(longest) <= _ACROSS or not is_wide(grid):
        return grid
    return _sized(grid, [round(100 * sqrt(length) / sum(map(sqrt, longest)), 1) for length in longest])


def _with_fixed_key(grid: Grid) -> Grid:
    key = max(map(len, _columns_of(grid)[0])) + 2
    share = 125 * key / _COLUMN  # bold figures are wider than letters
    return _sized(grid, [round(share, 1), 0]) if len(grid.columns) == 2 else grid


def _sized(grid: Grid, widths: Sequence[float]) -> Grid:
    sized = (replace(column, width=width) for column, width in zip(grid.columns, widths, strict=True))
    return replace(grid, columns=tuple(sized))


def _flow(blocks: Sequence[Block], count: int) -> list[Block]:
    """A line or two is not worth splitting."""
    if len(blocks) < 3 and lines_in(blocks) < 5 and COLUMN_BREAK not in blocks:
        return list(blocks)
    return [Group(tuple(blocks), f"flow flow-{count}")]


def _alone(block: Block, count: int) -> Iterator[Block]:
    if count == 1 or not isinstance(block, Grid):
        yield block
        return
    if block.caption:  # it belongs over all the columns
        yield Heading(block.caption, 3)
    yield from _flow([replace(block, caption="", note="")], count)
    if block.note:
        yield Paragraph(block.note, "small")


def _introduction(blocks: Sequence[Block]) -> int:
    """Where the closing headings and few lines start, which must stay with the table that follows them."""
    start, length = len(blocks), 0
    for at in reversed(range(len(blocks))):
        block = blocks[at]
        length += len(block.text) if isinstance(block, Paragraph | Heading) else _SHORT_INTRODUCTION
        if length >= _SHORT_INTRODUCTION:
            break
        if isinstance(block, Heading):
            start = at
            if block.level == 1:
                break
    return start


def _column_count(block: Block) -> int:
    if any(map(is_wide, walk([block]))):
        return 1
    if isinstance(block, Grid) and len(block.rows) >= LONG_TABLE:
        width = sum(max(map(len, cells)) + 2 for cells in _columns_of(block))
        return next((count for count, room in _NARROW.items() if width <= room), 2)
    return 2


def _is_marked_wide(block: Block) -> bool:
    if isinstance(block, Picture):
        return block.side == "wide"
    return isinstance(block, Group) and block.style == WIDE.style


def is_wide(block: Block) -> bool:
    if _is_marked_wide(block):
        return True
    if isinstance(block, Figure | Illustrated):
        return block.drawing.width > _WIDE_DRAWING
    if not isinstance(block, Grid) or len(block.columns) < 3:
        return False
    return sum(_least_width(cells) + 2 for cells in _columns_of(block)) > _COLUMN


def _least_width(cells: Sequence[str]) -> int:
    """The first cell is the header, which may wrap anywhere."""
    longest_word = max((len(word) for cell in cells for word in cell.split()), default=0)
    return max(longest_word, min(max(map(len, cells[1:]), default=0), _SNUG_CELL))


def _columns_of(grid: Grid) -> list[Sequence[str]]:
    return _turned((tuple(column.header for column in grid.columns), *grid.rows))


@lru_cache(maxsize=1)  # a table is measured several times running
def _turned(rows: tuple[tuple[str, ...], ...]) -> list[Sequence[str]]:
    return [all_plain(cells) for cells in zip(*rows, strict=False)]
