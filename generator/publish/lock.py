"""One run at a time in an output folder."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from generator.problems import Place, Problem, mistake
from generator.publish.record import digest


@contextlib.contextmanager
def sole_use(folder: Path, report: Callable[[list[Problem]], None]) -> Iterator[None]:
    """Waits for any other run that is writing to `folder`, and says so through `report`."""
    if sys.platform == "emscripten":  # each tab of the static desk has a disk to itself
        yield
        return
    from filelock import FileLock, Timeout

    # The lock lies elsewhere, so that it is never published. Users may share that place, hence the home.
    key = os.path.expanduser("~") + os.path.realpath(folder).casefold()  # noqa: PTH111 - Path.home can raise
    path = Path(tempfile.gettempdir(), f"house-edge-{digest(os.fsencode(key))[:24]}.lock")
    lock = FileLock(path)
    try:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            message = "another run is writing to this folder, so this one waits for it"
            report([Problem(Place(str(folder)), message, "Press Ctrl-C to give up.", "note", code="file")])
            lock.acquire()
    except OSError as error:
        remedy = "Delete this file, or make room in its folder."
        raise mistake(
            f"cannot reserve {folder}: {error.strerror}", remedy, Place(str(path)), code="file"
        ) from None
    try:
        yield
    finally:
        lock.release()
