"""A document as the presses are given it: a style sheet, and each part's HTML."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from generator.document import Document, Part
from generator.render import fitting
from generator.render.html import HtmlWriter
from generator.render.setup import PageSetup
from generator.render.styles import PAGE_REFERENCE, Styles, classes_in
from generator.render.typesetting.leaves import AS_COMPOSED, Job

_LETTERS_ON_A_PAGE = 4800
_NOT_TEXT = re.compile(r"<svg .*?</svg>|<[^>]*>", re.DOTALL)


def opening(styles: Styles, css: str) -> tuple[object, ...]:
    """What a press is opened with, to set pages by these rules."""
    css = css.replace(PAGE_REFERENCE, "attr(data-page)")
    return styles.setup, styles.fonts(embed=False, css=css) + css, styles.own_sheets()


class Jobs:
    def __init__(self, document: Document, setup: PageSetup) -> None:
        self._document, self._setup = document, setup
        self.writer = HtmlWriter(document, setup)
        self._written: dict[int, str] = {}  # by each part's identity

    def of_part(self, part: Part) -> Job:
        """One of the document's parts, or its filler."""
        return self._job([part], self._html_of(part))

    def together(self, parts: Sequence[Part]) -> Job:
        return self._job(parts, self._html(parts))

    def opening(self) -> tuple[object, ...]:
        """Only the rules and fonts that can apply, since reading the rest takes as long as a page."""
        parts = list(self._document.parts)
        if self._document.filler and self._setup.booklet:
            parts.append(self._document.filler)
        classes = {*fitting.SQUEEZES, fitting.GROWN}
        for part in parts:
            classes |= classes_in(self._html_of(part))
        return opening(self.writer.styles, self.writer.styles.page_for(classes))

    def _html_of(self, part: Part) -> str:
        if id(part) not in self._written:
            self._written[id(part)] = self._html([part])
        return self._written[id(part)]

    def _html(self, parts: Sequence[Part]) -> str:
        ends = len(parts) > 1 or parts[0] is self._document.parts[-1]
        marked = [replace(part, style=f"{part.style} {AS_COMPOSED}") for part in parts]
        return self.writer.page(marked, ends_document=ends)

    def _job(self, parts: Sequence[Part], html: str) -> Job:
        pictures = {name: data for name, data in self.writer.pictures.files.items() if name in html}
        targets = re.findall('href="#([^"]*)"', html)
        likely = {anchor: self._likely_pages[anchor] for anchor in targets if anchor in self._likely_pages}
        return Job(tuple(parts), html, pictures, likely, self.writer.loose or len(self._document.parts) == 1)

    @cached_property
    def _likely_pages(self) -> dict[str, int]:
        """A guess, which need only have as many figures as the truth."""
        likely: dict[str, int] = {}
        page = 1
        for part in self._document.parts:
            html = self._html_of(part)
            holds_less = self._setup.small or self._setup.large_print or "own-pages" in part.style.split()
            room = _LETTERS_ON_A_PAGE // (2 if holds_less else 1)
            pages = 1 if part.one_page else max(1, round(len(_NOT_TEXT.sub("", html)) / room))
            for anchor in re.finditer(' id="([^"]*)"', html):
                likely.setdefault(anchor[1], page + pages * anchor.start() // len(html))
            page += pages
        return likely
