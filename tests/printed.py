"""Reading back the PDFs that tests print."""

import io
import re
from typing import NamedTuple

from pypdf import PdfReader

from generator.document import Document
from generator.render.formats import render
from generator.render.setup import PageSetup


def press(*parts, crew=None, filler=None, **setup):
    """The parts as a PDF, and what preflight said of them."""
    problems = []
    document = Document("Test", parts, filler=filler)
    pdf = render(document, "pdf", PageSetup(**setup), problems.append, crew=crew)
    return PdfReader(io.BytesIO(pdf), strict=True), problems


def texts(pdf):
    return [re.sub(r"\s+", " ", page.extract_text()) for page in pdf.pages]


def bookmarks(pdf):
    """The page, from 1, of each top-level bookmark."""
    top = (entry for entry in pdf.outline if not isinstance(entry, list))
    return {entry.title: pdf.get_destination_page_number(entry) + 1 for entry in top}


def tags(node):
    """Every structure element below this one."""
    kids = node.get("/K", ())
    for kid in kids if isinstance(kids, list | tuple) else [kids]:
        if not isinstance(kid, int) and "/S" in (inner := kid.get_object()):
            yield inner
            yield from tags(inner)


class Word(NamedTuple):
    text: str
    x: float  # where its run of text starts
    size: float


def words(page):
    """As printed, in points, whatever scaling is in force."""
    found = []

    def note(text, matrix, text_matrix, _, size):
        x = text_matrix[4] * matrix[0] + matrix[4]
        found.extend(Word(word, x, abs(size * text_matrix[0] * matrix[0])) for word in text.split())

    page.extract_text(visitor_text=note)
    return found
