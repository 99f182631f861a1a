"""New files wait in a hidden folder, then take their places all together or not at all."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.publish.record import PREFIX

_STAGE = f"{PREFIX}staging-"


class Stage:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self._folder = folder
        self._scratch = scratch
        self.waiting: dict[str, Path] = {}

    def add(self, name: str, data: bytes) -> None:
        path = self._scratch / str(len(self.waiting))
        path.write_bytes(data)
        self.waiting[name] = path

    def commit(self, unwanted: Iterable[str]) -> None:
        """Removes the unwanted files and moves in the new. Any failure puts back what was there."""
        changes: dict[str, Path | None] = {**dict.fromkeys(unwanted), **self.waiting}
        undo: list[tuple[Path, Path | None]] = []
        try:
            for name, new in changes.items():
                target = self._folder / name
                undo.append((target, self._keep_copy(target, len(undo))))
                _put(new, target)
        except BaseException:
            for target, old in reversed(undo):
                with contextlib.suppress(OSError):
                    _put(old, target)
            raise
        finally:
            for name in changes:
                self._remove_empty_folders(name)

    def _keep_copy(self, target: Path, number: int) -> Path | None:
        if not target.exists():
            return None
        copy = self._scratch / f"old-{number}"
        try:
            os.link(target, copy)
        except (OSError, AttributeError):  # memory sticks have no links, and nor has a browser
            shutil.copy2(target, copy)
        return copy

    def _remove_empty_folders(self, name: str) -> None:
        """Even a folder's name can give away a GM's secret."""
        with contextlib.suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (self._folder / parent).rmdir()


def _put(source: Path | None, target: Path) -> None:
    if source is None:
        target.unlink(missing_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


@contextlib.contextmanager
def staging(folder: Path) -> Iterator[Stage]:
    """It lies inside `folder`, since a move is only atomic within one disk."""
    folder.mkdir(parents=True, exist_ok=True)
    for abandoned in folder.glob(f"{_STAGE}*"):  # by a run that was killed
        shutil.rmtree(abandoned, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix=_STAGE, dir=folder, ignore_cleanup_errors=True) as scratch:
        yield Stage(folder, Path(scratch))
