"""A part with a very long table is laid out a stretch at a time, since each row takes 60 kB until painted."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

from generator.render.setup import ROWS_AT_ONCE
from generator.render.typesetting import boxes

_REPEATED = ("head", "thead", "colgroup")


class Stretches:
    """A page's HTML, to be cut between the rows of its tables."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._rows = [row for body in root.iter("tbody") for row in body]
        self._numbers = {row: number for number, row in enumerate(self._rows)}
        self._order = {element: at for at, element in enumerate(root.iter())}
        self.start = 0

    @property
    def is_last(self) -> bool:
        return self.start + ROWS_AT_ONCE >= len(self._rows)

    def stretch(self) -> Element:
        first = self._order[self._rows[self.start]] if self.start else 0
        end = len(self._order) if self.is_last else self._order[self._rows[self.start + ROWS_AT_ONCE]]
        return self._cut(self._root, first, end)

    def full_pages(self, pages: Sequence[Any]) -> Sequence[Any]:
        """Of a stretch's pages. The rows of its last, which has room for more, start the next stretch."""
        for box in boxes.descendants(boxes.page_box(pages[-1])):
            if self._numbers.get(box.element, -1) >= 0 and len(pages) > 1:
                if self._numbers[box.element] > self.start:
                    self.start = self._numbers[box.element]
                    return pages[:-1]
                break
        self.start += ROWS_AT_ONCE
        return pages

    def _cut(self, element: Element, first: int, end: int) -> Element:
        if element in self._numbers or not len(element):
            return element
        copy = Element(element.tag, element.attrib)
        copy.text, copy.tail = element.text, element.tail
        for child, following in zip(element, [*element[1:], None], strict=True):
            is_before = following is not None and self._order[following] <= first
            if child.tag in _REPEATED or "running-foot" in child.get("class", ""):
                copy.append(child)
            elif not is_before and self._order[child] < end:
                copy.append(self._cut(child, first, end))
        return copy
