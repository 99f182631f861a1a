"""Sheets set on the other cores while this one is still rolling the rest of their batch.

A batch is dealt from one deck, so it can only be rolled in order, and that is a seventh of the work.
"""

from concurrent.futures import ThreadPoolExecutor

from generator.document import Document
from generator.render.setup import PageSetup
from generator.render.styles import Styles
from generator.render.typesetting.crew import PARTS_FOR_A_PRESS, Crew, RemotePress
from generator.render.typesetting.jobs import Jobs, opening
from generator.render.typesetting.leaves import Job

_MOST_WAITING = 2  # enough that a press is never idle, and few enough that none is left with a pile


class HeadStart:
    """The crew's next PrintRun takes the proofs over. It uses one only for a part with the very same HTML."""

    def __init__(self, setup: PageSetup, crew: Crew, sheets: int) -> None:
        self._setup, self._proofs = setup, crew.early_proofs
        # A booklet's pages depend on those before them, and a GM's templates may read the whole batch.
        presses = [] if setup.booklet or setup.templates else crew.presses(sheets // PARTS_FOR_A_PRESS)
        self._threads = {press: ThreadPoolExecutor(1) for press in presses}

    def offer(self, sheet: Document) -> None:
        """`sheet` has the title and command of the whole batch. It is passed over if no press is free."""
        press = next(filter(self._has_room, self._threads), None)
        if press is None or not sheet.parts:
            return
        jobs = Jobs(sheet, self._setup)
        if not jobs.writer.loose:
            return
        job, is_first = jobs.of_part(sheet.parts[0]), press not in self._proofs
        proofs = self._proofs.setdefault(press, {})
        if job.html not in proofs:
            proofs[job.html] = self._threads[press].submit(self._set, press, job, is_first)

    def _has_room(self, press: RemotePress) -> bool:
        waiting = [proof for proof in self._proofs.get(press, {}).values() if not proof.done()]
        return len(waiting) < _MOST_WAITING

    def _set(self, press: RemotePress, job: Job, is_first: bool) -> object:
        if is_first:
            styles = Styles(self._setup, None)  # nobody knows yet what the later sheets will need
            press.open(*opening(styles, styles.page))
        return press.set(job, lambda: None)
