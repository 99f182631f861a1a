"""A Document as a PDF, by an installed browser."""

import io
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, NameObject, TextStringObject

from generator.document import Document
from generator.problems import Problem
from generator.render import booklet, fitting, pdf_labels
from generator.render.browser import print_page
from generator.render.browser_booklet import impose
from generator.render.browser_tags import complete_tags, dictionary
from generator.render.html import HtmlWriter
from generator.render.setup import MAKER, PageSetup


def browser_pdf(document: Document, setup: PageSetup, warn: Callable[[Problem], None], program: str) -> bytes:
    printed = _printed(document, setup, program)
    lengths = ((printed.metadata and printed.metadata.title) or "").split()  # see print/fit.js
    if len(lengths) == len(document.parts) and "".join(lengths).isdecimal():
        for part, length in zip(document.parts, lengths, strict=True):
            for problem in fitting.overrun(part, setup, int(length)):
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
    html = HtmlWriter(document, setup).standalone(unattended=True)
    return PdfReader(io.BytesIO(print_page(program, html)))
