from pathlib import Path

import pytest

from generator import markup
from generator.chance.draws import Draws
from generator.exchange.importing import import_sources
from generator.library.library import Library
from generator.library.shapes.content_file import read_content
from generator.problems import ContentError, has_errors
from generator.rules.roller import Roller
from generator.rules.table import Table


def library_of(yaml):
    content = read_content(yaml, "content.yaml", Path())
    assert not has_errors(content.problems), (yaml, content.problems)
    return Library({item.id: item for item in content.items})


class Result:
    """An import, read back as content."""

    def __init__(self, source, name="<stdin>", taken=(), **options):
        sources = source if isinstance(source, dict) else {name: source}
        imported = import_sources(sources, taken, **options)
        if not imported.files:
            raise ContentError(imported.problems)
        self.yaml, self.problems, self.drafts = imported.yaml, imported.problems, imported.tables

    @property
    def library(self):
        assert not has_errors(self.problems), self.problems
        return library_of(self.yaml)

    @property
    def tables(self):
        return self.library.all(Table)

    @property
    def table(self):
        (table,) = self.tables
        return table

    def rows(self, at=0):
        """Each row's key as it prints, and its cells as they are written."""
        table = self.tables[at]
        keyed = zip(table.lookup().keys, table.rows, strict=True)
        return {key.label: " | ".join(cell.source for cell in row.cells) for key, row in keyed}

    def rolled(self, index, at=0):
        library = self.library
        roller = Roller(library, Draws("test"), None)
        pick = roller.read_row(library.all(Table)[at], index, 0, roller.frame())
        return [markup.plain(cell) for cell in pick.cells]

    def said(self, severity):
        return [(p.place.line, p.message) for p in self.problems if p.severity == severity]


@pytest.fixture(scope="session")
def imported():
    return Result


@pytest.fixture(scope="session")
def content():
    return library_of
