"""Paper, theme and templates: how a document is to look, apart from what it says."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from generator.problems import ContentError

PAPERS = {"letter": "Letter", "a4": "A4", "a5": "A5"}
ENGINES = ("auto", "weasyprint", "browser")
FORMATS = {"pdf": ".pdf", "html": ".html", "md": ".md", "json": ".json", "text": ".txt"}
FORMAT_OF_EXTENSION = {end: format for format, end in FORMATS.items()} | {".htm": "html", ".markdown": "md"}
PICTURE_FORMATS = ("svg", "png", "dd2vtt")  # of a map; each is its own extension
MAKER = "House Edge"  # in each PDF and HTML file, so that we know our own
ROWS_AT_ONCE = 600  # a longer table is laid out a stretch at a time
LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ"}


class NoPdf(ContentError):
    """PDFs cannot be made on this computer. HTML still can."""


class NoPango(NoPdf):
    """WeasyPrint cannot run here."""


class PageSetup(NamedTuple):
    paper: str = "letter"
    theme: str = ""  # a bundled theme or look, or the path of a CSS file
    templates: Path | None = None  # trusted overrides
    booklet: bool = False  # pages of half the paper's size, imposed for folding
    engine: str = "auto"  # of a PDF

    @property
    def small(self) -> bool:
        """Whether pages are about A5, with room for only one column."""
        return self.booklet or self.paper == "a5"

    @property
    def large_print(self) -> bool:
        return self.theme == "large-print"

    @property
    def page_size(self) -> tuple[float, float]:
        """Width and height in millimetres."""
        if self.paper == "letter":
            return (139.7, 215.9) if self.booklet else (215.9, 279.4)
        return (148, 210) if self.small else (210, 297)


def local_paper() -> str:
    """A4 where the locale names a country that uses it, else Letter."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "") or _windows_locale()
    country = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})\b", name)
    return "a4" if country and country[1] not in LETTER_COUNTRIES else "letter"


def _windows_locale() -> str:
    if os.name != "nt":
        return ""
    import ctypes

    name = ctypes.create_unicode_buffer(85)
    getattr(ctypes, "windll").kernel32.GetUserDefaultLocaleName(name, len(name))  # noqa: B009 - Windows only
    return name.value


def is_signed(data: bytes, extension: str) -> bool:
    """Whether these are the contents of a PDF or HTML file that we made."""
    if extension == ".pdf":
        return f"%{MAKER}\n".encode() in data[-200:]
    return f'<meta name="generator" content="{MAKER}">'.encode() in data[:2000]
