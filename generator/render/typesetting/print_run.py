"""One document's parts dealt to the presses, and their pages numbered and bound."""

import re
import sys
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from generator.document import Document, Part
from generator.problems import Problem
from generator.render import booklet, fitting
from generator.render.html import HtmlWriter
from generator.render.setup import PageSetup
from generator.render.styles import PAGE_REFERENCE, classes_in
from generator.render.typesetting.crew import Crew
from generator.render.typesetting.leaves import AS_COMPOSED, Blank, Job, Leaf, Proof

_PARTS_FOR_A_PRESS = 3  # fewer are set sooner than another press can start
_LETTERS_ON_A_PAGE = 4800
_NOT_TEXT = re.compile(r"<svg .*?</svg>|<[^>]*>", re.DOTALL)
# CSS that counts pages, or tells one from another, has to see them all together.
_SPANS_PARTS = re.compile(r"counter|string\(|:(?:left|right|blank|nth\(|first(?!-))")

Set = tuple[int, Proof]  # with the number of the press that set it


class PrintRun:
    def __init__(self, document: Document, setup: PageSetup, advance: Callable[[], None], crew: Crew) -> None:
        self._document, self._setup, self._advance, self._crew = document, setup, advance, crew
        self._writer = HtmlWriter(document, setup)
        self._htmls = [self._html([part]) for part in document.parts]
        self._presses: list[Any] = []
        self.problems: list[Problem] = []

    def pdf(self) -> bytes:
        sets = self._in_order() if self._setup.booklet else self._on_every_core()
        if len(sets) > 1 and self._must_be_seen_whole():
            sets = [self._as_a_whole(sets)]
        leaves = _leaves(sets)
        self.problems += [problem for _, proof in sets for problem in proof.problems]
        numbers: list[dict[int, int]] = [{} for _ in self._presses]
        for numbered_together in [[one] for one in sets] if self._writer.loose else [sets]:
            _fill_blanks(_leaves(numbered_together), numbers)
        supplies = _at_once([partial(press.supplies, numbers[at]) for at, press in enumerate(self._presses)])
        self.problems += [problem for one in supplies for problem in one.problems]
        if self._setup.booklet:
            self.problems.append(booklet.how_to_print(self._setup, len(leaves)))

        from generator.render.typesetting.binder import Binder

        return Binder(self._document, self._setup, supplies).bind(leaves)

    def _must_be_seen_whole(self) -> bool:
        own_css = " ".join(sheet.css for sheet in self._writer.styles.own_sheets())
        return not self._writer.loose and bool(self._setup.templates or _SPANS_PARTS.search(own_css))

    def _on_every_core(self) -> list[Set]:
        """The longest go first, so that the presses end together."""
        parts = self._document.parts
        jobs = [self._job([part], html) for part, html in zip(parts, self._htmls, strict=True)]
        waiting = iter(sorted(range(len(parts)), key=lambda at: -self._htmls[at].count("<")))
        sets: dict[int, Set] = {}
        opening = self._opening

        def work(press: Any) -> None:
            try:
                press.open(*opening)
                for at in waiting:
                    sets[at] = self._presses.index(press), press.set(jobs[at], self._advance)
                    self._advance()
            finally:
                list(waiting)  # after a failure, this leaves the others nothing more to do

        self._presses = self._crew.presses(len(parts) // _PARTS_FOR_A_PRESS)
        if not self._presses or len(parts) >= _PARTS_FOR_A_PRESS:
            self._presses.append(_own_press())
        _at_once([partial(work, press) for press in self._presses])
        return [sets[at] for at in range(len(parts))]

    def _in_order(self) -> list[Set]:
        """A booklet's left and right pages differ, so each part waits to learn where it starts."""
        self._presses = self._crew.presses(0)[:1] or [_own_press()]
        press = self._presses[0]
        press.open(*self._opening)
        done: dict[tuple[int, int, bool, bool], Proof] = {}

        def proofs(parts: Sequence[Part], tight: int | None) -> list[Proof]:
            found: list[Proof] = []
            for at, part in enumerate(parts):
                starts_left = bool(_length(found) % 2)
                key = at, id(part), starts_left, at == tight
                if key not in done:
                    job = self._job([part], self._html([part]))
                    job = job._replace(starts_left=starts_left, saves_a_sheet=at == tight)
                    done[key] = press.set(job, self._advance)
                    if len(done) <= len(self._document.parts):
                        self._advance()
                found.append(done[key])
            return found

        parts, tight = self._document.parts, None
        loose = proofs(parts, None)
        for at in reversed(range(len(parts))) if _length(loose) % 4 == 1 else ():
            may_save = len(loose[at].leaves) > 1 and fitting.may_squeeze(parts[at], self._setup)
            if may_save and _length(proofs(parts[: at + 1], at)) < _length(loose[: at + 1]):
                tight = at
                break
        parts = booklet.padded(self._document, _length(proofs(parts, tight)))
        self._document = replace(self._document, parts=parts)
        return [(0, proof) for proof in proofs(parts, tight)]

    def _as_a_whole(self, sets: Sequence[Set]) -> Set:
        parts = []
        for part, (_, proof) in zip(self._document.parts, sets, strict=True):
            parts.append(replace(part, style=f"{part.style} {proof.style}"))
        return 0, self._presses[0].set(self._job(parts, self._html(parts)), self._advance)

    def _html(self, parts: Sequence[Part]) -> str:
        ends = len(parts) > 1 or parts[0] is self._document.parts[-1]
        marked = [replace(part, style=f"{part.style} {AS_COMPOSED}") for part in parts]
        return self._writer.page(marked, ends_document=ends)

    def _job(self, parts: Sequence[Part], html: str) -> Job:
        pictures = {name: data for name, data in self._writer.pictures.files.items() if name in html}
        targets = set(re.findall('href="#([^"]*)"', html))
        likely = {anchor: page for anchor, page in self._likely_pages.items() if anchor in targets}
        return Job(tuple(parts), html, pictures, likely, self._writer.loose or len(self._htmls) == 1)

    @cached_property
    def _opening(self) -> tuple[object, ...]:
        """Only the rules and fonts that can apply, since reading the rest takes as long as a page."""
        styles, filler = self._writer.styles, self._document.filler
        htmls = [*self._htmls, *([self._html([filler])] if filler and self._setup.booklet else [])]
        classes = {*fitting.SQUEEZES, fitting.GROWN}.union(*map(classes_in, htmls))
        css = styles.page_for(classes).replace(PAGE_REFERENCE, "attr(data-page)")
        return self._setup, styles.fonts(embed=False, css=css) + css, styles.own_sheets()

    @cached_property
    def _likely_pages(self) -> dict[str, int]:
        """A guess, which need only have as many figures as the truth."""
        likely: dict[str, int] = {}
        page = 1
        for part, html in zip(self._document.parts, self._htmls, strict=True):
            holds_less = self._setup.small or self._setup.large_print or "own-pages" in part.style.split()
            room = _LETTERS_ON_A_PAGE // (2 if holds_less else 1)
            pages = 1 if part.one_page else max(1, round(len(_NOT_TEXT.sub("", html)) / room))
            for anchor in re.finditer(' id="([^"]*)"', html):
                likely.setdefault(anchor[1], page + pages * anchor.start() // len(html))
            page += pages
        return likely


def _own_press() -> Any:
    from generator.render.typesetting.press import Press

    return Press()


def _length(proofs: Sequence[Proof]) -> int:
    return sum(len(proof.leaves) for proof in proofs)


def _leaves(sets: Sequence[Set]) -> list[tuple[int, Leaf]]:
    return [(press, leaf) for press, proof in sets for leaf in proof.leaves]


def _fill_blanks(leaves: Sequence[tuple[int, Leaf]], numbers: list[dict[int, int]]) -> None:
    """Adds to `numbers` what goes in each press's blanks."""
    pages: dict[str, int] = {}
    for page, (_, leaf) in enumerate(leaves, 1):
        for anchor in leaf.anchors:
            pages.setdefault(anchor, page)
    for page, (press, leaf) in enumerate(leaves, 1):
        for blank in leaf.content:
            if isinstance(blank, Blank) and (not blank.anchor or blank.anchor in pages):
                numbers[press][blank.number] = pages[blank.anchor] if blank.anchor else page


def _at_once(calls: Sequence[Callable[[], Any]]) -> list[Any]:
    """The last is made here. The others wait on other processes, so each needs only a thread."""
    results: list[Any] = [None] * len(calls)

    def make(at: int) -> None:
        try:
            results[at] = calls[at]()
        except Exception as error:
            results[at] = error

    threads = [threading.Thread(target=make, args=[at], daemon=True) for at in range(len(calls) - 1)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(0.0005)  # or a press stands idle while its thread waits for a turn
    try:
        for thread in threads:
            thread.start()
        make(len(calls) - 1)
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(interval)
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results
