"""A Document as a PDF, by an installed browser."""

import io
import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import BooleanObject, NameObject, TextStringObject

from generator.blocks import Heading
from generator.document import Document, walk
from generator.problems import Problem, excerpt
from generator.render import booklet, fitting, pdf_labels
from generator.render.browser import failure, print_page
from generator.render.browser_booklet import impose
from generator.render.browser_tags import complete_tags, dictionary
from generator.render.html import HtmlWriter
from generator.render.setup import MAKER, PageSetup


def browser_pdf(document: Document, setup: PageSetup, warn: Callable[[Problem], None], program: str) -> bytes:
    printed = _printed(document, setup, program)
    lengths, too_wide = _measures(printed)
    if len(document.parts) == 1:
        lengths = [len(printed.pages)]
    for part, length in zip(document.parts, lengths, strict=False):
        for problem in fitting.overrun(part, setup, length):
            warn(problem)
    for problem in _too_wide(document, too_wide):
        warn(problem)
    if setup.booklet:
        parts = booklet.padded(document, len(printed.pages))
        if len(parts) > len(document.parts):
            printed = _printed(replace(document, parts=parts), setup, program)
        warn(booklet.how_to_print(setup, len(printed.pages)))
    pdf = PdfWriter(clone_from=printed)
    is_tagged = "/StructTreeRoot" in pdf.root_object
    if is_tagged:
        complete_tags(pdf)
    if setup.booklet:
        impose(pdf, setup)

    pdf.metadata = {"/Title": document.title, "/Creator": MAKER}
    pdf.xmp_metadata = pdf_labels.metadata(document, is_accessible=is_tagged)
    stream: Any = pdf.root_object["/Metadata"]
    stream.update(dictionary(Type=NameObject("/Metadata"), Subtype=NameObject("/XML")))
    hints = dictionary(DisplayDocTitle=BooleanObject(True))
    for key, value in pdf_labels.print_hints(document, setup).items():
        hints[NameObject(f"/{key}")] = NameObject(value)
    pdf.root_object.update(dictionary(ViewerPreferences=hints, Lang=TextStringObject(document.language)))
    output = io.BytesIO()
    pdf.write(output)
    return pdf_labels.signed(output.getvalue())


def _printed(document: Document, setup: PageSetup, program: str) -> PdfReader:
    """A GM's own CSS can mislead print/fit.js. It is then printed again, with the true page numbers."""
    writer = HtmlWriter(document, setup)
    printed = _read(print_page(program, writer.standalone(unattended=True)), program)
    if sum(_measures(printed)[0]) == len(printed.pages):
        return printed
    pages = {}
    for name, destination in printed.named_destinations.items():
        pages[unquote(name.removeprefix("/"))] = (printed.get_destination_page_number(destination) or 0) + 1
    return _read(print_page(program, writer.standalone(True, pages)), program) if pages else printed


def _measures(printed: PdfReader) -> tuple[list[int], list[dict[str, Any]]]:
    """The pages of each part, and what was too wide, as print/fit.js has put them in the title."""
    lengths, _, too_wide = ((printed.metadata and printed.metadata.title) or "").partition("|")
    try:
        return list(map(int, lengths.split())), json.loads(too_wide or "[]")
    except ValueError:  # a GM's template has left the script out
        return [], []


def _too_wide(document: Document, found: list[dict[str, Any]]) -> Iterator[Problem]:
    for block in found:
        part, text = document.parts[block["part"]], excerpt(block["text"], 40)
        if block["zoom"]:
            message = f"“{text}” is too wide, so it is set at {block['zoom']:.0%} of its size"
        else:
            message = f"something runs out of the page of “{part.title}”, and is cut off"
        headings = (heading for heading in walk(part.blocks) if isinstance(heading, Heading))
        places = {heading.anchor: heading.place for heading in headings if heading.anchor}
        place = places.get(block["under"]) or part.place
        yield Problem(place, message, "Shorten it, or split it in two.", "warning", code="typesetting")


def _read(data: bytes, program: str) -> PdfReader:
    try:
        printed = PdfReader(io.BytesIO(data))
        if printed.pages:
            return printed
    except PyPdfError:
        pass
    raise failure(f"{Path(program).name} made no PDF that can be read")
