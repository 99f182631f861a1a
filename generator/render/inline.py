"""Inline Markdown as HTML."""

import re
from collections.abc import Callable
from html import escape
from itertools import groupby
from urllib.parse import unquote

from generator.markup import Span, spans, typeset

OUTSIDE_SCHEMES = ("http://", "https://", "mailto:")
_LONG_WORD = re.compile(r"\S{28,}")  # such as an address, which would push a table off the page
_RED_SUITS = "♥♦"


def inline_html(text: str, address_of: Callable[[str], str | None]) -> str:
    """`address_of` gives the address of an item's id, or None where there is nothing to link to."""
    return spans_html(typeset(spans(text)), address_of)


def spans_html(typeset_spans: list[Span], address_of: Callable[[str], str | None]) -> str:
    html = []
    for link, group in groupby(typeset_spans, key=lambda span: span.link):
        run = list(group)
        # One cross-reference gets one page number, however much of it is in italics.
        for pieces in [run] if link.startswith(("item:", "page:")) else [[span] for span in run]:
            html.append(_linked(pieces[0], "".join(map(_styled, pieces)), address_of))
    return "".join(html)


def _styled(span: Span) -> str:
    html = _LONG_WORD.sub(r'<span class="long-word">\g<0></span>', escape(span.text, quote=False))
    html = html.replace("\n", "<br>")
    for tag, is_on in (("code", span.code), ("em", span.italic), ("strong", span.bold), ("s", span.struck)):
        if is_on:
            html = f"<{tag}>{html}</{tag}>"
    return html


def _linked(span: Span, html: str, address_of: Callable[[str], str | None]) -> str:
    scheme, _, target = span.link.partition(":")
    if scheme == "item":
        address = address_of(unquote(target).lower())
        return f'<a class="ref" href="{escape(address)}">{html}</a>' if address else f"<cite>{html}</cite>"
    if scheme == "page":
        return f'<a class="ref" href="#{escape(target)}">{html}</a>'
    if scheme == "initial":  # WeasyPrint 70 fails on a floated ::first-letter in columns
        return f'<span class="initial">{html}</span>'
    if scheme == "dice":
        return f'<span class="dice" data-dice="{escape(unquote(target))}">{html}</span>'
    if scheme == "die":
        return _die(span.text, target)
    if scheme == "card":
        return f'<span class="card-face{" red" * (span.text[-1] in _RED_SUITS)}">{html}</span>'
    if span.link.lower().startswith(OUTSIDE_SCHEMES):
        return f'<a href="{escape(span.link)}" rel="noreferrer">{html}</a>'
    return html


def _die(face: str, sides: str) -> str:
    if sides == "6" and face in tuple("123456"):
        return f'<span class="pips" role="img" aria-label="{face}">{"⚀⚁⚂⚃⚄⚅"[int(face) - 1]}</span>'
    return f'<span class="die d{escape(sides)}">{escape(face)}</span>'
