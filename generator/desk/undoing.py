"""A way back from a change to one file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.desk.answers import Answer
from generator.desk.campaign import campaign


@contextmanager
def undoable(path: Path) -> Iterator[Answer]:
    """Once the change is made, the dictionary holds what shell/undo needs to take it back."""
    files = campaign().files
    name = campaign().inside(path).relative_to(campaign().folder).as_posix()
    undo = {"name": name, "text": files.read(name).text}
    yield undo
    undo["version"] = files.read(name).version
    campaign().forget()
