"""Columns of even length, in a few trials.

WeasyPrint lengthens columns by as little as a pixel at a time, and lays them out afresh at each step.
These trials give the High Roller book the same pages for a sixth less work.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from weasyprint.layout import block, column

from generator.render.typesetting import boxes

_ALLOWANCES = (12, 32, 64, 112, 190)  # pixels beyond an equal share, tried in turn


@contextlib.contextmanager
def in_force() -> Iterator[None]:
    """WeasyPrint has no hook for this, so its own function is swapped out for the length of our call."""
    original, block.columns_layout = block.columns_layout, _layout
    try:
        yield
    finally:
        block.columns_layout = original


def _layout(context: Any, box: Any, below: float, resume: Any, parent: Any, is_top: bool, *rest: Any) -> Any:
    """`below` is the room to leave at the page's foot. A result is (box, what is left over, ...)."""
    if "flow" not in boxes.attribute(box, "class").split():
        return column.columns_layout(context, box, below, resume, parent, is_top, *rest)
    box = box.copy()
    box.style = box.style.copy()
    box.style["column_fill"] = "auto"

    def filled(room_left: float, must_start: bool) -> Any:
        return column.columns_layout(context, box, room_left, resume, parent, must_start, *rest)

    whole = filled(below, is_top)
    if whole[1] or not whole[0].children or box.style["column_count"] == "auto":
        return whole
    columns = whole[0].children
    share = sum(map(_length, columns)) / box.style["column_count"]
    spare = context.page_bottom - columns[0].position_y - share
    for allowance in _ALLOWANCES:
        if spare - allowance > below and not (trial := filled(spare - allowance, False))[1]:
            return trial
    return filled(below, is_top)  # again, since the trials have moved its boxes


def _length(column_box: Any) -> float:
    feet = (boxes.border_edges(child).bottom for child in column_box.children if child.is_in_normal_flow())
    return float(max(feet, default=column_box.position_y) - column_box.position_y)
