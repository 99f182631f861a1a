"""Noticing when a GM saves a file."""

import os
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from generator.render.own_css import CARRIED_KINDS

# Not the swap files and backups that editors leave beside them.
_READ = (".yaml", ".yml", ".css", ".html", ".js", *CARRIED_KINDS)


def saves(sources: Sequence[Path], stop: threading.Event | None = None) -> Iterator[None]:
    """Yields once the watch is set, and again after each change to `sources`, which need not exist yet.

    Folders are watched, never files, since many editors save by replacing a file.
    """
    sources = list(
        {path for source in sources for path in (source.absolute(), Path(os.path.realpath(source)))}
    )
    must_poll = None  # None leaves it to watchfiles
    while not (stop and stop.is_set()):
        folders, is_fresh = _folders(sources), True
        try:
            for changes in watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                rust_timeout=200,
                yield_on_timeout=True,
                stop_event=stop,
                force_polling=must_poll,
                ignore_permission_denied=True,
            ):
                paths = {Path(name) for _, name in changes}
                if paths & folders or ((paths or is_fresh) and _folders(sources) != folders):
                    break  # a folder has come, gone or been replaced, so the watch must be set again
                if is_fresh or any(_matters(path, sources) for path in paths):
                    is_fresh = False
                    yield
        except FileNotFoundError:  # a folder went between finding it and watching it
            continue
        except OSError:  # editors can use up all of the system's watches
            if must_poll:
                raise
            must_poll = True


def _folders(sources: Sequence[Path]) -> set[Path]:
    """Each source's own folders, and the one round it. That one may be a whole home, so we go no deeper."""
    found = set()
    for source in sources:
        found.add(next((parent for parent in source.parents if os.path.isdir(parent)), source))  # noqa: PTH112
        for folder, inner, _ in os.walk(source):
            inner[:] = [name for name in inner if not name.startswith(".")]
            found.add(Path(folder))
    return found


def _matters(path: Path, sources: Sequence[Path]) -> bool:
    is_read = path.suffix.lower() in _READ and not path.name.startswith(".")
    return path in sources or (is_read and any(map(path.is_relative_to, sources)))
