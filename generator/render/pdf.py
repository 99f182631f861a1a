"""A Document as a PDF, by whichever engine this computer has."""

import contextlib
import gc
from collections.abc import Callable, Iterator

from generator.document import Document
from generator.problems import Problem
from generator.render.setup import NoPango, NoPdf, PageSetup
from generator.render.typesetting.crew import Crew
from generator.render.typesetting.print_run import PrintRun


def write_pdf(
    document: Document,
    setup: PageSetup,
    warn: Callable[[Problem], None],
    advance: Callable[[], None],
    crew: Crew | None = None,
) -> bytes:
    """`warn` hears what preflight finds. With no `crew`, all the work is done in this process."""
    no_pango = None
    if setup.engine != "browser":
        try:
            return _by_weasyprint(document, setup, warn, advance, crew or Crew(cores=1))
        except NoPango as error:
            if setup.engine == "weasyprint":
                raise
            no_pango = error

    from generator.render.browser import find_browser
    from generator.render.browser_pdf import browser_pdf

    program = find_browser()
    if program is None:
        remedy = "Install one, or set HOUSE_EDGE_BROWSER to its path."
        absent = Problem(None, "cannot find Chrome, Edge or Chromium to make a PDF", remedy, code="system")
        raise NoPdf([absent, *(no_pango.problems if no_pango else ())])
    pdf = browser_pdf(document, setup, warn, program)
    for _ in document.parts:
        advance()
    return pdf


def _by_weasyprint(
    document: Document,
    setup: PageSetup,
    warn: Callable[[Problem], None],
    advance: Callable[[], None],
    crew: Crew,
) -> bytes:
    with _no_collections():
        run = PrintRun(document, setup, advance, crew)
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
