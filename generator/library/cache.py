"""Slow results that depend only on the bundled packs and our own code, kept between runs.

Each install has a folder of its own, with a file for each result. A change to any bundled YAML or source file
outdates them all. Where the folder cannot be read or written, they are simply worked out each time.
"""

import contextlib
import functools
import io
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from generator import files
from generator.problems import ContentError
from generator.rules.late import packed_state

T = TypeVar("T")

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "bundled" / "results"  # only the static desk has it, and nothing changes there
_KEPT_SECONDS = 30 * 24 * 60 * 60


class Cache:
    def __init__(self, folder: Path, fingerprint: bytes) -> None:
        self._folder = folder
        self._fingerprint = fingerprint  # each file starts with that of the sources it was made from
        self.results: dict[str, Any] = {}

    def get(self, name: str, work_out: Callable[[], T]) -> T:
        """What `work_out` gives. The result is shared, so it must not be changed."""
        if name not in self.results:
            self.results[name] = self._read_or_make(self._folder / f"{name}.pickle", work_out)
        result: T = self.results[name]
        return result

    def _read_or_make(self, path: Path, work_out: Callable[[], Any]) -> Any:
        # Whatever is wrong with the file, it can be made again.
        with contextlib.suppress(Exception), path.open("rb") as stream:
            if stream.read(len(self._fingerprint)) == self._fingerprint:
                return pickle.load(stream)
        result = work_out()
        with contextlib.suppress(OSError, ContentError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            files.write_atomically(path, self._fingerprint + pickled(result))
            self._remove_old_files()
        return result

    def _remove_old_files(self) -> None:
        """Those of any install, since one that has been removed cannot clear up after itself."""
        for path in list(self._folder.parent.glob("house-edge-*/*.pickle")):
            if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
                path.unlink()
                if not any(path.parent.iterdir()):
                    path.parent.rmdir()


class _Packer(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        if isinstance(value, tuple):  # a named one, whose own `__new__` is slow Python
            return tuple.__new__, (type(value), tuple(value))
        state = packed_state(value, pickled)
        return NotImplemented if state is None else (object.__new__, (type(value),), state)


def pickled(result: object) -> bytes:
    """With the bulk of each item packed apart, until it is read."""
    stream = io.BytesIO()
    _Packer(stream, pickle.HIGHEST_PROTOCOL).dump(result)
    return stream.getvalue()


def cache_root() -> Path:
    root = os.environ.get("HOUSE_EDGE_CACHE") or platformdirs.user_cache_dir("house-edge", appauthor=False)
    return Path(root)


def open_cache() -> Cache:
    """For the bundled packs as they are now, since `gen serve` outlives edits to a clone's content."""
    if SHIPPED.is_dir():
        return _shared(SHIPPED, b"")
    install = _digest([_PACKAGE, files.BUNDLED_CONTENT, sys.implementation.cache_tag]).hex()
    content = _digest(sorted(_stamps(str(files.BUNDLED_CONTENT), (".yaml", ".yml"))))
    return _shared(cache_root() / f"house-edge-{install}", content + _running_code())


@functools.lru_cache(maxsize=1)
def _shared(folder: Path, fingerprint: bytes) -> Cache:
    """A program that loads the content again need not read the files again."""
    return Cache(folder, fingerprint)


@functools.cache
def _running_code() -> bytes:
    """Taken once, since a later edit does not change the code that is running."""
    return _digest(sorted(_stamps(str(_PACKAGE), (".py",))))


def _digest(facts: object) -> bytes:
    return blake2b(repr(facts).encode(), digest_size=8).digest()


def _stamps(folder: str, endings: tuple[str, ...]) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.lower().endswith(endings):
            with contextlib.suppress(OSError):
                yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.name not in ("__pycache__", "bundled") and entry.is_dir(follow_symlinks=False):
            yield from _stamps(entry.path, endings)
