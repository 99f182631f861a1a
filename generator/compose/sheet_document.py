"""Rolled sheets as a Document."""

from collections.abc import Sequence

from generator.compose.audience import check_audience
from generator.compose.sheets import sheet_data, sheet_title
from generator.document import Document, Edition, Part, for_edition
from generator.library.library import Library
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet_lines import SheetLines


def sheet_document(
    library: Library,
    sheets: Sequence[RolledSheet],
    seed: str,
    edition: Edition = "gm",
    command: str = "",
    with_pages: bool = True,
    lines: SheetLines | None = None,
) -> Document:
    """JSON needs no pages, and starts sooner without them. `lines` are for the desk."""
    first = sheets[0]
    check_audience(first.sheet, edition)
    title = sheet_title(first, edition) + (f" and {len(sheets) - 1} more" if len(sheets) > 1 else "")
    parts: tuple[Part, ...] = ()
    if with_pages:
        from generator.compose.sheet_pages import sheet_part

        parts = tuple(sheet_part(library, rolled, edition, lines=lines) for rolled in sheets)
    data = {"seed": seed, "sheets": [sheet_data(rolled, edition) for rolled in sheets]}
    return for_edition(Document(title, parts, command=command, data=data), edition)
