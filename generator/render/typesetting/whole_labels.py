"""WeasyPrint 70 draws a drawing's text letter by letter from the left, which turns Hebrew and Arabic round.

Such a text is handed to it as if it were one letter, so that Pango orders and joins it.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from weasyprint.svg import Node

from generator.drawing import RIGHT_TO_LEFT


class _Whole(str):
    def __iter__(self) -> Iterator[str]:
        yield str(self)


@contextlib.contextmanager
def in_force() -> Iterator[None]:
    original = Node.text

    def text(node: Any) -> str | None:
        words: str | None = original.fget(node)
        return _Whole(words) if words and RIGHT_TO_LEFT.search(words) else words

    Node.text = property(text)
    try:
        yield
    finally:
        Node.text = original
