"""Lined text as HTML. It is typeset whole, and then cut into elements that no rule of the page styles."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from html import escape

from generator.lined import Lined
from generator.markup import Span, spans, typeset
from generator.render.inline import spans_html

# Typesetting depends on what stands round a text, so it is left out of a comparison.
_AS_TYPED = str.maketrans("“”‘’−\u00a0", "\"\"''- ")


def lined_html(text: Lined, address_of: Callable[[str], str | None]) -> str:
    whole, html, done = typeset(spans(text)), "", 0
    letters = _letters(whole)
    for line, start, end in _places(text, letters):
        html += spans_html(_between(whole, done, start), address_of)
        inside = spans_html(_between(whole, start, end), lambda id: None)
        html += f'<sheet-line data-line="{escape(line)}">{inside}</sheet-line>'
        done = end
    return html + spans_html(_between(whole, done, len(letters)), address_of)


def _letters(typeset_spans: list[Span]) -> str:
    return "".join(span.text for span in typeset_spans).translate(_AS_TYPED)


@lru_cache(maxsize=2000)
def _as_typeset(text: str) -> str:
    return _letters(typeset(spans(text))).strip()


def _places(text: Lined, letters: str) -> Iterator[tuple[str, int, int]]:
    done = 0
    for piece in text.pieces:
        wanted = _as_typeset(piece.text)
        if not wanted:
            continue
        found = list(re.compile(re.escape(wanted), re.IGNORECASE).finditer(letters, done))
        if found:
            distances = [abs(match.start() - piece.at) for match in found]
            nearest = found[distances.index(min(distances))]
            yield piece.line, nearest.start(), nearest.end()
            done = nearest.end()
        elif not done and letters.strip() and letters.strip() in wanted:  # one paragraph of a longer line
            yield piece.line, 0, len(letters)
            return


def _between(whole: list[Span], start: int, end: int) -> list[Span]:
    cut, at = [], 0
    for span in whole:
        if text := span.text[max(start - at, 0) : max(end - at, 0)]:
            cut.append(span._replace(text=text))
        at += len(span.text)
    return cut
