"""The folder that the desk works on, and what can be done where it runs."""

import hashlib
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from flask import current_app

from generator.library.library import Library
from generator.library.load import in_chosen_world, with_settings
from generator.library.merge import content_files
from generator.problems import Place, mistake
from generator.use_cases.choices import load
from generator.use_cases.own_files import OwnFiles

Result = TypeVar("Result")
_REMEMBERED = 8


@dataclass
class Campaign:
    folder: Path  # absolute; it holds content/ and party.yaml, or will
    can: frozenset[str] = frozenset()  # of "pdf", "png", "site" and "zip"
    # Hears a label, the steps done and the steps in all. Whatever runs the app takes them to the page.
    tell_progress: Callable[[str, int, int], None] = lambda label, done, steps: None
    open_file: Callable[[Path], object] | None = None  # in the GM's browser, where that can be done
    _loaded: tuple[str, Library] | None = field(default=None, repr=False)
    _results: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    @property
    def content(self) -> Path:
        return self.inside("content")

    @property
    def files(self) -> OwnFiles:
        return OwnFiles(self.folder)

    def inside(self, name: str | Path) -> Path:
        """The path of one of the campaign's files. No name or link may lead out of its folder."""
        path = self.folder / name
        if "\0" in str(name) or not path.resolve().is_relative_to(self.folder.resolve()):
            remedy = "The desk keeps to the folder that it was started in. Move this inside it."
            raise mistake("this lies outside the campaign's folder", remedy, Place(str(name)), code="file")
        return path

    def stamp(self) -> str:
        """Changes whenever a content file or the party does, whoever changed it."""
        marks = []
        paths = content_files(self.content, []) if self.content.is_dir() else []
        for path in (*paths, self.folder / "party.yaml"):
            with suppress(OSError):  # an editor may be replacing it just now
                status = path.stat()
                marks.append((str(path), status.st_mtime_ns, status.st_size, status.st_ino))
        return hashlib.sha256(ascii(marks).encode()).hexdigest()[:16]

    def library(self, world: str = "", preset: str = "") -> Library:
        """The content as it is on disk now. Raises ContentError while it is faulty."""
        stamp = self.stamp()
        if self._loaded is None or self._loaded[0] != stamp:
            self._results.clear()
            self._loaded = stamp, load(local=self.content)
        presets = [preset] if preset else []
        return with_settings(in_chosen_world(self._loaded[1], world, presets), presets)

    def remembered(self, key: Hashable, work_out: Callable[[], Result]) -> Result:
        """Something slow that depends only on `key` and the content. The latest few are kept."""
        self.library()
        result: Result = self._results.pop(key) if key in self._results else work_out()
        self._results[key] = result
        if len(self._results) > _REMEMBERED:
            del self._results[next(iter(self._results))]
        return result

    def forget(self) -> None:
        """Call after a write: on some disks, two in the same second leave the stamp as it was."""
        self._loaded = None

    @contextmanager
    def progress(self, steps: int, label: str) -> Iterator[Callable[[], None]]:
        """Gives a function to call after each step, as the use cases expect."""
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            self.tell_progress(label.strip(), done, steps)

        self.tell_progress(label.strip(), 0, steps)
        yield advance


def campaign() -> Campaign:
    """That of the request in hand."""
    current: Campaign = current_app.extensions["campaign"]
    return current
