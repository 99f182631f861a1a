"""Rolled sheets as a Document."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.compose.audience import check_audience
from generator.compose.sheets import sheet_data, sheet_title
from generator.document import Document, Edition, Part, for_edition
from generator.library.library import Library
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet_lines import SheetLines


def sheet_document(
    library: Library,
    rolled: RolledSheet,
    seed: str,
    edition: Edition = "gm",
    with_pages: bool = True,
    lines: SheetLines | None = None,
) -> Document:
    """JSON needs no pages, and starts sooner without them. `lines` are for the desk."""
    check_audience(rolled.sheet, edition)
    parts: tuple[Part, ...] = ()
    if with_pages:
        from generator.compose.sheet_pages import sheet_part

        parts = (sheet_part(library, rolled, edition, lines=lines),)
    data = {"seed": seed, "sheets": [sheet_data(rolled, edition)]}
    return for_edition(Document(sheet_title(rolled, edition), parts, data=data), edition)


def batch_title(first: Document, count: int) -> str:
    return first.title if count == 1 else f"{first.title} and {count - 1} more"


def batch_document(sheets: Sequence[Document]) -> Document:
    parts: list[Part] = []
    listed: list[object] = []
    for sheet in sheets:
        data: Any = sheet.data
        parts += sheet.parts
        listed += data["sheets"]
    first = sheets[0]
    title = batch_title(first, len(sheets))
    return replace(first, title=title, parts=tuple(parts), data={**first.data, "sheets": listed})
