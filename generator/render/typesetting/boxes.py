"""Reading the boxes of WeasyPrint's laid-out pages, which it does not document."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple


class Edges(NamedTuple):
    """In CSS pixels, from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float


def page_box(page: Any) -> Any:
    return page._page_box


def kind(box: Any) -> str:
    return type(box).__name__


def children(box: Any) -> list[Any]:
    """An absolutely placed child stands behind a placeholder."""
    return [getattr(child, "_box", child) for child in getattr(box, "children", ())]


def descendants(box: Any) -> Iterator[Any]:
    for child in children(box):
        yield child
        yield from descendants(child)


def attribute(box: Any, name: str) -> str:
    return "" if box.element is None else str(box.element.get(name, ""))


def content_edges(box: Any) -> Edges:
    x, y = box.content_box_x(), box.content_box_y()
    return Edges(x, y, x + box.width, y + box.height)


def border_edges(box: Any) -> Edges:
    x, y = box.border_box_x(), box.border_box_y()
    return Edges(x, y, x + box.border_width(), y + box.border_height())


def by_part(pages: Sequence[Any], parts: int) -> list[list[Any]]:
    """Each part's pages, known by the `data-part` that the template gives it."""
    grouped: list[list[Any]] = [[] for _ in range(parts)]
    at = 0
    for page in pages:
        marks = (attribute(box, "data-part") for box in descendants(children(page_box(page))[0]))
        mark = next(filter(str.isdecimal, marks), "")
        at = min(int(mark), parts - 1) if mark else at
        grouped[at].append(page)
    return grouped


def fullness(page: Any) -> float:
    """How much of the page's height is taken, from 0 to 1."""
    area, root = content_edges(page_box(page)), children(page_box(page))[0]
    lines = (box for box in descendants(root) if kind(box) == "LineBox" or "Replaced" in kind(box))
    lowest: float = max((box.position_y + box.height for box in lines), default=area.top)
    return (lowest - area.top) / (area.bottom - area.top)
