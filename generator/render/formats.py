"""One Document, any format. Each writer is imported only when it is needed."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING

from generator.document import Document, walk
from generator.problems import Problem
from generator.render.setup import ROWS_AT_ONCE, PageSetup

if TYPE_CHECKING:
    from generator.render.typesetting.crew import Crew


def steps(document: Document) -> int:
    """About how often `advance` is called while its PDF is made."""
    from generator.blocks import Grid

    count = len(document.parts)
    for part in document.parts:
        rows = sum(len(block.rows) for block in walk(part.blocks) if isinstance(block, Grid))
        count += rows // ROWS_AT_ONCE
    return count


def render(
    document: Document,
    format: str,
    setup: PageSetup,
    warn: Callable[[Problem], None] = lambda problem: None,
    advance: Callable[[], None] = lambda: None,
    width: int = 100,
    crew: "Crew | None" = None,
) -> bytes:
    """`warn` hears of what may not print well. `advance` is called for each of a PDF's `steps`."""
    if format == "pdf":
        from generator.render.pdf import write_pdf

        return write_pdf(document, setup, warn, advance, crew)
    if format == "html":
        from generator.render.html import HtmlWriter

        text = HtmlWriter(document, setup).standalone()
    elif format == "md":
        from generator.render.markdown import write_markdown

        text = write_markdown(document)
    elif format == "text":
        from generator.render.text import write_text

        text = write_text(document, width)
    else:
        command = {"command": document.command} if document.command else {}
        text = json.dumps({**document.data, **command}, indent=2, ensure_ascii=False) + "\n"
    return text.encode("utf-8", "replace")
