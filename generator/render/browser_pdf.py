"""A Document as a PDF, by an installed browser."""

import io
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import BooleanObject, DictionaryObject, NameObject, TextStringObject

from generator.document import Document
from generator.problems import Problem
from generator.render import booklet, fitting, pdf_labels
from generator.render.browser import print_page
from generator.render.browser_tags import complete_tags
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
        pdf = _imposed(printed, setup)
    else:
        pdf = PdfWriter(clone_from=printed)
    is_tagged = "/StructTreeRoot" in pdf.root_object
    if is_tagged:
        complete_tags(pdf)

    pdf.metadata = {"/Title": document.title, "/Creator": MAKER}
    pdf.xmp_metadata = pdf_labels.metadata(document, is_accessible=is_tagged)
    stream: Any = pdf.root_object["/Metadata"]
    stream.update({NameObject("/Type"): NameObject("/Metadata"), NameObject("/Subtype"): NameObject("/XML")})
    hints = DictionaryObject({NameObject("/DisplayDocTitle"): BooleanObject(True)})
    for key, value in pdf_labels.print_hints(document, setup).items():
        hints[NameObject(f"/{key}")] = NameObject(value)
    pdf.root_object[NameObject("/ViewerPreferences")] = hints
    pdf.root_object[NameObject("/Lang")] = TextStringObject(document.language)
    output = io.BytesIO()
    pdf.write(output)
    return pdf_labels.signed(output.getvalue())


def _printed(document: Document, setup: PageSetup, program: str) -> PdfReader:
    html = HtmlWriter(document, setup).standalone(unattended=True)
    return PdfReader(io.BytesIO(print_page(program, html)))


def _imposed(printed: PdfReader, setup: PageSetup) -> PdfWriter:
    pdf, side_of = PdfWriter(), {}
    for pair in booklet.sides(len(printed.pages)):
        side = pdf.add_blank_page(*booklet.side_size(setup))
        for half, at in enumerate(pair):
            if at < len(printed.pages):
                page, side_of[at] = printed.pages[at], len(pdf.pages) - 1
                page.pop("/Annots", None)  # paper has no use for links
                size = float(page.mediabox.width), float(page.mediabox.height)
                side.merge_transformed_page(page, booklet.placing(setup, half, *size))
        side.compress_content_streams()

    def copy_bookmarks(entries: list[Any], parent: Any) -> None:
        latest = parent
        for entry in entries:
            if isinstance(entry, list):
                copy_bookmarks(entry, latest)
            else:
                side_number = side_of[printed.get_destination_page_number(entry) or 0]
                latest = pdf.add_outline_item(title=entry.title, page_number=side_number, parent=parent)

    copy_bookmarks(printed.outline, None)
    return pdf
