"""Finding kept sheets. A campaign may have hundreds, so each is read only when something asks for it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from generator import files
from generator.problems import ContentError, Place, Problem, has_errors, in_file_order

_OUR_KEY = re.compile(rb"""\n(?:\{ *)?["']?kept["']? *:""", re.IGNORECASE)
_PLOT_ID = re.compile(rb"""id: ["']?([^\s"',}]+)""")


class KeptFile:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.data = path, data
        self.id = unicodedata.normalize("NFC", path.stem).lower()
        self.place = Place(str(path))
        self.warnings: list[Problem] = []  # found so far

    @staticmethod
    def at(path: Path, data: bytes | None = None) -> "KeptFile | None":
        """None if the file is not a kept sheet."""
        data = files.read_bytes(path) if data is None else data
        return KeptFile(path, data) if _OUR_KEY.search(b"\n" + files.skimmed(data)) else None

    @cached_property
    def keys(self) -> dict[str, Any]:
        """What stands under `kept:`. Raises ContentError if the file has a mistake."""
        from generator.library.shapes.kept import read_kept

        problems: list[Problem] = []
        keys = read_kept(files.decode(self.data, str(self.path), problems), str(self.path), problems)
        if has_errors(problems):
            raise ContentError(in_file_order(problems))
        self.warnings += problems
        return keys


class InUse:
    """What these kept sheets hold between them, found without the cost of reading them."""

    def __init__(self, kept: Iterable[KeptFile]) -> None:
        self._data = b"\n".join(files.skimmed(file.data) for file in kept)

    @cached_property
    def plots(self) -> set[str]:
        return {id.decode(errors="replace") for id in set(_PLOT_ID.findall(self._data))}

    def has_words(self, text: str) -> bool:
        """Goes by its longest run of plain letters, which no quoting or encoding can have changed."""
        run = max(re.findall(r"[A-Za-z ,]+", text), key=len, default="").strip()
        return len(run) > 3 and run.lower().encode() in self._lowered

    @cached_property
    def _lowered(self) -> bytes:
        return self._data.lower()
