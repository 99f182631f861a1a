"""Marking which blocks of a page read from right to left. WeasyPrint does not understand `dir="auto"`."""

import re
from html import unescape

from generator.drawing import RIGHT_TO_LEFT

_BLOCK = re.compile(r"<(p|h[1-6]|ul|ol|li|table|caption|figcaption|th|td)(?=[ >])")
_TAG = re.compile(r"<[^>]*>")
_ENGLISH_WORD = re.compile(r"[A-Za-z]{3}")
_SHORT = 80  # characters


def with_directions(html: str, language: str = "en") -> str:
    """A block goes the way of most of its letters, so a row that opens with `2d6` is not turned round.

    A short line of an English page, such as `A night at` and a long name, is English if any word of it is.
    """
    if html.isascii() or not RIGHT_TO_LEFT.search(html):
        return html

    def marked(opening: re.Match[str]) -> str:
        end = html.find(f"</{opening[1]}>", opening.end())
        text = unescape(_TAG.sub("", html[opening.start() : end]))
        is_leftward = len(RIGHT_TO_LEFT.findall(text)) * 2 > sum(map(str.isalpha, text))
        is_line = opening[1] not in ("ul", "ol", "table") and len(text) <= _SHORT
        if is_line and language.lower().startswith("en") and _ENGLISH_WORD.search(text):
            is_leftward = False
        return f'{opening[0]} dir="{"rtl" if is_leftward else "ltr"}"'

    return _BLOCK.sub(marked, html)
