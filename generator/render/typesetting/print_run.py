"""One document's parts dealt to the presses, and their pages numbered and bound."""

import contextlib
import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.document import Document, Part
from generator.problems import Problem
from generator.render import booklet, fitting
from generator.render.setup import PageSetup
from generator.render.typesetting.crew import PARTS_FOR_A_PRESS, Crew
from generator.render.typesetting.jobs import Jobs
from generator.render.typesetting.leaves import Blank, Leaf, Proof

# CSS that counts pages, or tells one from another, has to see them all together.
_SPANS_PARTS = re.compile(r"counter|string\(|:(?:left|right|blank|nth\(|first(?!-))")

Set = tuple[int, Proof]  # with the number of the press that set it


class PrintRun:
    def __init__(self, document: Document, setup: PageSetup, advance: Callable[[], None], crew: Crew) -> None:
        self._document, self._setup, self._advance, self._crew = document, setup, advance, crew
        self._jobs = Jobs(document, setup)
        self._writer = self._jobs.writer
        self._presses: list[Any] = []
        self._tidying = contextlib.ExitStack()
        self.problems: list[Problem] = []

    def pdf(self) -> bytes:
        with self._tidying:
            return self._bound()

    def _bound(self) -> bytes:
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
        jobs, opening = [self._jobs.of_part(part) for part in self._document.parts], self._jobs.opening()
        early, self._crew.early_proofs = self._crew.early_proofs, {}
        unbegun = [at for at, job in enumerate(jobs) if not any(job.html in one for one in early.values())]
        waiting = iter(sorted(unbegun, key=lambda at: -jobs[at].html.count("<")))
        sets: dict[int, Set] = {}

        def work(number: int, press: Any) -> None:
            try:
                if press in early:
                    take_over(number, {html: proof.result() for html, proof in early[press].items()})
                else:
                    press.open(*opening)
                for at in waiting:
                    sets[at] = number, press.set(jobs[at], self._advance)
                    self._advance()
            finally:
                list(waiting)  # after a failure, this leaves the others nothing more to do

        def take_over(number: int, proofs: dict[str, Proof]) -> None:
            for at, job in enumerate(jobs):
                if job.html in proofs:
                    sets[at] = number, proofs[job.html]
                    self._advance()

        self._presses = self._crew.presses(len(jobs) // PARTS_FOR_A_PRESS)
        if not self._presses or len(jobs) >= PARTS_FOR_A_PRESS:
            self._presses.append(self._own_press())
        _at_once([partial(work, number, press) for number, press in enumerate(self._presses)])
        return [sets[at] for at in range(len(jobs))]

    def _in_order(self) -> list[Set]:
        """A booklet's left and right pages differ, so each part waits to learn where it starts."""
        self._presses = self._crew.presses(0)[:1] or [self._own_press()]
        press = self._presses[0]
        press.open(*self._jobs.opening())
        done: dict[tuple[int, int, bool, bool], Proof] = {}

        def proofs(parts: Sequence[Part], tight: int | None) -> list[Proof]:
            found: list[Proof] = []
            for at, part in enumerate(parts):
                starts_left = bool(_length(found) % 2)
                key = at, id(part), starts_left, at == tight
                if key not in done:
                    job = self._jobs.of_part(part)._replace(
                        starts_left=starts_left, saves_a_sheet=at == tight
                    )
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
        return 0, self._presses[0].set(self._jobs.together(parts), self._advance)

    def _own_press(self) -> Any:
        from generator.render.typesetting.press import Press

        return self._tidying.enter_context(contextlib.closing(Press()))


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
    for thread in threads:
        thread.start()
    make(len(calls) - 1)
    for thread in threads:
        thread.join()
    for result in results:
        if isinstance(result, Exception):
            raise result
    return results
