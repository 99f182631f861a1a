"""Excel workbooks. The archive is measured before anything in it is parsed."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import date
from typing import Any
from xml.etree import ElementTree

from generator import limits
from generator.exchange.draft import Cell, Report, within
from generator.exchange.readers.headings import heads_odds
from generator.exchange.readers.page import Grid, Heading, Line, Page, filled
from generator.problems import ContentError, Place, mistake

_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx or .csv."
_DEFAULT_NAME = re.compile(r"(?:sheet|tabelle|feuil|hoja|blad|foglio) ?\d*", re.I)


def read_workbook(data: bytes, name: str, report: Report) -> list[Page]:
    """A page for each sheet."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which are not read
            _measure(data, Place(name))
            return list(_pages(data, name, report))
    except ContentError:
        raise
    except Exception:  # A damaged file fails in zip, XML or openpyxl code with almost any type.
        raise mistake("this is not an Excel workbook", _SAVE_AGAIN, Place(name), code="syntax") from None


def _measure(data: bytes, place: Place) -> None:
    """Refuse a zip bomb."""
    tags = 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        within(len(members), limits.IMPORT_TABLES, "parts in a workbook", place)
        within(sum(member.file_size for member in members), limits.WORKBOOK_BYTES, "unzipped bytes", place)
        for member in members:
            # Only deflate stops unpacking when asked, and Excel writes nothing else.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(member) as stream:
                part = stream.read(member.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in part:
                raise mistake("this workbook declares XML entities", _SAVE_AGAIN, place, code="syntax")
            tags += part.count(b"<") - part.count(b"</")
    within(tags, limits.WORKBOOK_TAGS, "XML tags in a workbook", place)


def _pages(data: bytes, name: str, report: Report) -> Iterator[Page]:
    from openpyxl import load_workbook

    book: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    visited = characters = 0
    for sheet in book.worksheets:
        path = name if len(book.worksheets) == 1 else f"{name}[{sheet.title}]"
        sheet.reset_dimensions()  # the size that a sheet claims is often wrong
        lines: list[Line] = [[]]
        for number, cells in enumerate(sheet.iter_rows(), 1):
            # Formatting alone can stretch a sheet to its millionth row.
            visited += len(cells) or 1
            within(visited, limits.WORKBOOK_CELLS, "cells, counting empty ones", Place(name))
            texts = [_shown(cell) for cell in cells]
            while texts and not texts[-1]:
                texts.pop()
            if texts or filled(lines[-1]):
                lines.append([Cell(text, Place(path, number, at)) for at, text in enumerate([*texts, ""], 1)])
                # One long string can be shared by any number of cells.
                characters += sum(len(text) + 8 for text in texts)
                within(characters, limits.FILE_BYTES, "characters", Place(name))
        page = Page("plain", [Grid(lines[1:])])
        if not _DEFAULT_NAME.fullmatch(sheet.title):
            page.blocks.insert(0, Heading(Cell(sheet.title, Place(path)), 1))
        _set_hidden_aside(sheet, lines[1:], page, report)
        yield page


def _set_hidden_aside(sheet: Any, lines: list[Line], page: Page, report: Report) -> None:
    """openpyxl tells what is hidden only of a sheet that it loads whole, which nothing bounds."""
    with sheet._get_source() as source:
        root = ElementTree.parse(source).getroot()
    hidden = [tag for tag in root.iter() if tag.get("hidden") in ("1", "true")]
    rows = {int(tag.get("r", 0)) for tag in hidden}
    spans = [(int(tag.get("min", 0)), int(tag.get("max", 0))) for tag in hidden if "min" in tag.attrib]
    columns = {at for low, high in spans[:999] for at in range(low - 1, min(high, 16_384))}
    # A hidden column of rolls or weights only does the sums.
    columns -= {at for line in lines[:5] for at, cell in enumerate(line) if heads_odds(cell.text)}
    for line in lines:
        if filled(line) and (sheet.sheet_state != "visible" or line[0].place.line in rows):
            page.hidden_row = page.hidden_row or Cell(filled(line)[0], line[0].place)
        for at, cell in enumerate(line):
            if at in columns and cell.text:
                page.asides.append(cell)
                line[at] = cell._replace(text="")
    if lines and root.find("{*}legacyDrawing") is not None:
        report.note(Place(lines[0][0].place.path), "the comments on this sheet's cells were left out")
    for tag in root.iterfind(".//{*}c[{*}f]"):
        if lines and not tag.findtext("{*}v") and tag.get("t") != "str":
            place = lines[0][0].place._replace(line=int(re.sub(r"\D", "", tag.get("r", "1"))))
            report.error(place, "a formula here has no saved result, and was read as empty", _SAVE_AGAIN)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, bool):
        return {None: "", True: "TRUE", False: "FALSE"}[value]
    if isinstance(value, date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, int | float):
        if cell.number_format.endswith("%"):
            return f"{value * 100:.10g}%"
        return f"{value:02.0f}" if cell.number_format == "00" else f"{value:.15g}"
    return str(value).replace("_x000D_", "").strip()
