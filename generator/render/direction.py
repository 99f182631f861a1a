"""Marking which blocks of a page read from right to left. WeasyPrint does not understand `dir="auto"`."""

import re
from html import unescape

from generator.drawing import RIGHT_TO_LEFT

_BLOCK = re.compile(r"<(p|h[1-6]|ul|ol|li|table|caption|figcaption|th|td)(?=[ >])")
_TAG = re.compile(r"<[^>]*>")


def with_directions(html: str) -> str:
    """A block goes the way of most of its letters, so a row that opens with `2d6` is not turned round."""
    if html.isascii() or not RIGHT_TO_LEFT.search(html):
        return html

    def marked(opening: re.Match[str]) -> str:
        end = html.find(f"</{opening[1]}>", opening.end())
        text = unescape(_TAG.sub("", html[opening.start() : end]))
        leftward = len(RIGHT_TO_LEFT.findall(text))
        is_leftward = leftward * 2 > sum(map(str.isalpha, text))
        return f'{opening[0]} dir="{"rtl" if is_leftward else "ltr"}"'

    return _BLOCK.sub(marked, html)
