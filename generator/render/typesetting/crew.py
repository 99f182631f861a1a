"""Presses in other processes, so that a document is set on every core.

They are plain child processes. `multiprocessing` would run the calling program's main module again.
"""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from typing import Any

from generator.problems import mistake

PARTS_FOR_A_PRESS = 3  # fewer are set sooner than another press can start
_MOST_PRESSES = 4  # each takes about 130 MB, and a book gains little from more
_SECONDS_TO_END = 5
_STILL_AT_WORK = "advance"


def usable_cores() -> int:
    if (stated := os.environ.get("HOUSE_EDGE_CORES", "")).isdecimal():
        return max(1, int(stated))
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class RemotePress:
    """It does what a Press does."""

    def __init__(self) -> None:
        program = f"import sys; sys.path[:] = {sys.path!a}; from {__name__} import serve; serve()"
        pipe = subprocess.PIPE
        command = [sys.executable, "-P", "-c", program]
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        self._was_used = False

    def open(self, *arguments: object) -> None:
        self._ask("open", arguments, lambda: None)

    def set(self, job: object, advance: Callable[[], None]) -> Any:
        return self._ask("set", [job], advance)

    def supplies(self, page_numbers: object) -> Any:
        return self._ask("supplies", [page_numbers], lambda: None)

    def _ask(self, method: str, arguments: Sequence[object], advance: Callable[[], None]) -> Any:
        assert self._process.stdin and self._process.stdout
        self._was_used = True
        try:
            pickle.dump((method, arguments), self._process.stdin)
            self._process.stdin.flush()
            while (answer := pickle.load(self._process.stdout)) == _STILL_AT_WORK:
                advance()
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            remedy = "It may have run out of memory. To use one process, set HOUSE_EDGE_CORES to 1."
            raise mistake("a typesetting process was stopped", remedy, code="system") from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def close(self) -> None:
        """One that has worked is given time to remove its scratch files."""
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(_SECONDS_TO_END if self._was_used else 0)
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()


class Crew:
    def __init__(self, cores: int | None = None) -> None:
        self._room = min(cores or usable_cores(), _MOST_PRESSES) - 1  # this process takes a core too
        self._presses: list[RemotePress] = []
        self._switch_interval = sys.getswitchinterval()
        # What a HeadStart has dealt to each press: the future of each proof, by its job's HTML.
        self.early_proofs: dict[RemotePress, dict[str, Any]] = {}

    def presses(self, wanted: int) -> list[RemotePress]:
        """As many as there are cores for, and any that were started earlier.

        Starting one early lets it import WeasyPrint while the document is being composed.
        """
        while len(self._presses) < min(wanted, self._room):
            self._presses.append(RemotePress())
            sys.setswitchinterval(0.0005)  # or a press stands idle while its thread waits for a turn
        return list(self._presses)

    def close(self) -> None:
        while self._presses:
            self._presses.pop().close()
        sys.setswitchinterval(self._switch_interval)


def serve() -> None:
    """The life of a RemotePress's process. It ends when its input does, and so never outlives its parent."""
    gc.disable()  # the press says when there is garbage worth collecting
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    from generator.render.pango import import_weasyprint
    from generator.render.setup import NoPango
    from generator.render.typesetting.press import Press

    with contextlib.suppress(NoPango):  # it is raised again when a press is opened
        import_weasyprint()
    gc.freeze()
    press = Press()

    def answer(value: object) -> None:
        pickle.dump(value, answers)
        answers.flush()

    try:
        while True:
            method, arguments = pickle.load(requests)
            if method == "set":
                arguments.append(lambda: answer(_STILL_AT_WORK))
            try:
                answer(getattr(press, method)(*arguments))
            except Exception as error:
                answer(error)
    finally:
        press.close()
        os._exit(0)
