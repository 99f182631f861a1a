"""A part with the style `full-page` is spread to the foot of its page, as a compositor would lead it out.

Its lines are moved apart after they are set. That takes no further trial, and cannot make a second page.
With `even-columns`, the same is done for a column that is shorter than its neighbour.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from weasyprint import layout

from generator.render.typesetting import boxes

_LONGEST = 1.2  # times its own length; any more and the lines would drift apart
_EMPTIEST = 0.6  # a page or column with less on it than this is left as it is
_CLEARANCE = 10  # pixels, between the last line and the footer


@contextlib.contextmanager
def in_force() -> Iterator[None]:
    """WeasyPrint has no hook between placing a page's boxes and placing their backgrounds, so we make one."""
    original = layout.layout_backgrounds

    def spread_first(page: Any, *rest: Any) -> None:
        _spread(page)
        original(page, *rest)

    layout.layout_backgrounds = spread_first
    try:
        yield
    finally:
        layout.layout_backgrounds = original


def _spread(page: Any) -> None:
    parts = (box for box in boxes.descendants(boxes.children(page)[0]) if box.element_tag == "article")
    part = next(parts, None)
    styles = boxes.attribute(part, "class").split() if part else []
    if "even-columns" in styles:
        for box in boxes.descendants(part):
            if boxes.kind(box) == "TableCellBox" and boxes.attribute(box, "class") == "column":
                for contents in boxes.children(box):
                    _lead_out(contents, boxes.border_edges(box).bottom)
    if "full-page" in styles:
        _lead_out(part, boxes.content_edges(page).bottom - _CLEARANCE)


def _lead_out(box: Any, foot: float) -> None:
    top, height = box.border_box_y(), box.border_height()
    room = foot - top
    if _EMPTIEST * room < height < room:
        _lengthen(box, top, min(room / height, _LONGEST) - 1)


def _lengthen(box: Any, top: float, growth: float) -> None:
    """A line or a picture keeps its size, and its middle moves. What holds them grows."""
    edges = boxes.border_edges(box)
    if boxes.kind(box) == "LineBox" or "Replaced" in boxes.kind(box) or not box.is_in_normal_flow():
        box.translate(dy=((edges.top + edges.bottom) / 2 - top) * growth)
        return
    box.position_y += (edges.top - top) * growth
    box.height += (edges.bottom - edges.top) * growth
    for child in boxes.children(box):
        _lengthen(child, top, growth)
