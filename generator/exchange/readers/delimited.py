"""CSV and its kin, whatever stands between the cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from generator import limits
from generator.exchange.draft import Cell, Report, within
from generator.exchange.readers.headings import heads_rolls
from generator.exchange.readers.keys import looks_like_key
from generator.exchange.readers.page import Grid, Line, Page, filled
from generator.exchange.wording import clean
from generator.problems import Place

_DECLARED = re.compile(r'^"?sep=([^"\n])"?(?=\n)', re.I)
_GAP = re.compile(" {2,}")
# Spreadsheets show a cell as text when an apostrophe leads it.
GUARDED = re.compile(r"'*[=+\-@\t\r]")


def read_delimited(text: str, name: str, report: Report) -> Page:
    """With no separator, each line is one cell, which may still be quoted."""
    declared = _DECLARED.match(text)
    separator = declared[1] if declared else find_separator(text, expected=True)
    lines, cells = [], 0
    for line in _records(_DECLARED.sub("", text), separator or "\1", name):
        cells += len(line)
        within(cells, limits.IMPORT_CELLS, "cells", Place(name))
        lines.append(line)
    if separator in (",", ";"):
        _rejoin([line for line in lines if len(line) > 1 and filled(line)], separator, report)
    return Page("plain", [Grid(lines)])


def with_tabs(text: str) -> str:
    """Where runs of spaces line text up in three columns or more, as a fixed-width paste does."""
    lines = [line.strip() for line in text.split("\n", 100)[:100] if line.strip()]
    gaps = Counter(tuple(gap.end() for gap in _GAP.finditer(line[:500])) for line in lines)
    if any(len(ends) > 1 and count > 1 and 4 * count >= 3 * len(lines) for ends, count in gaps.items()):
        return "\n".join(_GAP.sub("\t", line.strip()) for line in text.split("\n"))
    return text


def find_separator(text: str, expected: bool) -> str:
    """In a file not named as CSV, commas are mostly prose.

    `csv.Sniffer` gives up on a title above the header, and splits `1;Rain, cold` at the comma.
    """
    scores = {separator: _score(text, separator, expected) for separator in "\t|;,"}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else ""


def _score(text: str, separator: str, expected: bool) -> float:
    """Over 2 if it sets rolls apart from their results, up to 1 if it gives even columns, and else 0."""
    lines = [line for line in islice(_records(text[:30_000], separator, ""), 200) if filled(line)]
    split = [line for line in lines if len(line) > 1]
    if not split:
        return 0
    keyed = sum(_starts_with_roll(*filled(line)[:2]) for line in split)
    if 2 * keyed >= len(split) and (expected or 2 * keyed >= len(lines)):
        return 2 + keyed / len(lines)
    regular = Counter(map(len, split)).most_common(1)[0][1]
    is_even = regular >= 0.7 * (len(lines) - lines.index(split[0])) and 2 * regular >= len(lines)
    return regular / len(lines) if is_even and (separator in "\t|" or expected) else 0


def _starts_with_roll(first: str, second: str = "") -> bool:
    """Not so if the comma was the one in `11,12 Goblins`."""
    is_pair = first.isdecimal() and len(first) < 9 and second.startswith(f"{int(first) + 1} ")
    return looks_like_key(first) and not is_pair


def _records(text: str, separator: str, name: str) -> Iterator[Line]:
    """A cell's column is its number. Where quotation marks do not pair, a line's marks are text."""
    lines, at = re.sub(f'" +(?={re.escape(separator)}|\n)', '"', text).split("\n"), 0
    while at < len(lines):
        rest = (lines[number] + "\n" for number in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            texts, length = next(reader), reader.line_num
        except csv.Error:
            texts, length = lines[at].split(separator), 1
        within(len(texts), limits.IMPORT_CELLS, "cells", Place(name))
        shown = map(_shown, texts or [""])
        yield [Cell(text, Place(name, at + 1, column)) for column, text in enumerate(shown, 1)]
        at += length


def _shown(text: str) -> str:
    text = clean(text).strip()
    return text.removeprefix("'") if GUARDED.match(text) else text


def _rejoin(lines: list[Line], separator: str, report: Report) -> None:
    """Put back together a last cell whose commas were typed without quotation marks around it."""
    width = min(map(len, lines)) if lines and looks_like_key(lines[0][0].text) else 0
    for line in lines:
        if heads_rolls(line[0].text):
            width = len(line)
        elif width and looks_like_key(line[0].text) and filled(line[width:]):
            joined = line[width - 1]._replace(text=f"{separator} ".join(filled(line[width - 1 :])))
            line[width - 1 :] = [joined]
            remedy = f"Put quotation marks around a cell that holds `{separator}`, or head every column."
            report.warn(joined.place, "this row's extra cells were joined to its last column", remedy)
