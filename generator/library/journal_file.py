"""Finding the campaign's journal, which is read only when something asks for it."""

import re
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from generator import files
from generator.problems import ContentError, Problem, has_errors, in_file_order

if TYPE_CHECKING:
    from generator.rules.journal import Journal

JOURNAL_NAME = "journal.yaml"
# A GM may have had a journal.yaml of tables before we had a journal. That one is ordinary content.
_OUR_KEY = re.compile(rb"""^(?:\{ *)?["']?journal["']? *:""", re.MULTILINE | re.IGNORECASE)
_PLOT_ID = re.compile(r"""plot *: *["']?([\w-]+)""")


class JournalFile:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self._data = data

    @staticmethod
    def at(path: Path, data: bytes | None = None) -> "JournalFile | None":
        """None if the file is not a journal."""
        if path.name.lower() != JOURNAL_NAME:
            return None
        data = files.read_bytes(path) if data is None else data
        return JournalFile(path, data) if _OUR_KEY.search(files.skimmed(data)) else None

    @property
    def plots(self) -> set[str]:
        """The ids of those logged, or to come next. Each new venue asks, so the file is only skimmed."""
        return set(_PLOT_ID.findall(files.skimmed(self._data).decode(errors="replace")))

    @cached_property
    def _reading(self) -> tuple["Journal", list[Problem]]:
        from generator.library.shapes.journal import read_journal

        problems: list[Problem] = []
        text = files.decode(self._data, str(self.path), problems)
        return read_journal(text, str(self.path), problems), problems

    @property
    def problems(self) -> list[Problem]:
        return in_file_order(self._reading[1])

    @property
    def journal(self) -> "Journal":
        """Raises ContentError if the file has a mistake."""
        if has_errors(self._reading[1]):
            raise ContentError(self.problems)
        return self._reading[0]
