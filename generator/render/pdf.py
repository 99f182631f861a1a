"""A Document as a PDF."""

import contextlib
import gc
from collections.abc import Callable, Iterator

from generator.document import Document
from generator.problems import Problem
from generator.render.crew import Crew
from generator.render.print_run import PrintRun
from generator.render.setup import PageSetup


def write_pdf(
    document: Document,
    setup: PageSetup,
    warn: Callable[[Problem], None],
    advance: Callable[[], None],
    crew: Crew | None = None,
) -> bytes:
    """`warn` hears what preflight finds. With no `crew`, all the work is done in this process."""
    with _no_collections():
        run = PrintRun(document, setup, advance, crew or Crew(cores=1))
        pdf = run.pdf()
    for problem in dict.fromkeys(run.problems):
        warn(problem)
    return pdf


@contextlib.contextmanager
def _no_collections() -> Iterator[None]:
    """WeasyPrint makes a great many objects, and the press says when they have become garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
