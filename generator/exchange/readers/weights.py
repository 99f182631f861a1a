"""A grid with no rolls, where a column may say how likely each row is."""

import re
from fractions import Fraction

from generator.exchange.draft import Cell, Dialect, Draft, DraftRow, Report
from generator.exchange.readers.headings import heads_weights
from generator.exchange.readers.page import Line, filled

_AMOUNT = re.compile(r"(\d{1,9}(?:[.,]\d{1,6})?(?:[eE][-+]?0?\d)?|\d{1,6}/[1-9]\d{0,5}) ?[%x×]?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3}){1,2}")


def holds_weights(label: str, column: Line) -> bool:
    """Not so for a column of `3 lb`."""
    texts = filled(column) if heads_weights(label) else []
    return bool(texts) and 2 * sum(bool(_AMOUNT.fullmatch(text)) for text in texts) >= len(texts)


def read_list(labels: list[str], columns: list[Line], dialect: Dialect, report: Report) -> Draft:
    rows = [DraftRow(cell.place, []) for cell in columns[0]]
    found = [at for at, label in enumerate(labels) if len(columns) > 1 and holds_weights(label, columns[at])]
    if found:
        report.tell(Cell(labels.pop(found[0]), rows[0].place), "was read as how likely each row is")
        for row, cell in zip(rows, _without_thousands(columns.pop(found[0]), report), strict=True):
            if amount := _AMOUNT.fullmatch(cell.text):
                row.weight = Fraction(amount[1].replace(",", "."))
            else:
                say = report.error if cell.text else report.warn
                say(cell.place, "this is no weight, so the row counts as 1", "Write 3, 25% or 1/6.")
    elif len(columns) == 2 and not labels[1] and holds_weights("weight", columns[1]):
        report.tell(columns[1][0], "may be a weight, but is only text", "If it is, head its column `Weight`.")
    for row, *cells in zip(rows, *columns, strict=True):
        row.cells = [cell.text for cell in cells]
    return Draft(rows[0].place, rows, dialect, columns=labels)


def _without_thousands(column: Line, report: Report) -> Line:
    """A comma is a decimal point, unless every comma in the column could mark thousands."""
    marked = [cell for cell in column if "," in cell.text]
    if not marked or not all(_THOUSANDS.fullmatch(cell.text) for cell in marked):
        return column
    report.tell(marked[0], "was read as thousands", "If its comma is a decimal point, write a full stop.")
    return [cell._replace(text=cell.text.replace(",", "")) for cell in column]
