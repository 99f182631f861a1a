"""The tables that stand one under another in a grid, each as its titles, its header and its rows."""

import re
from typing import NamedTuple

from generator.exchange.draft import Cell, Report
from generator.exchange.readers.headings import heads_rolls, heads_weights, words
from generator.exchange.readers.keys import DASHES, Key, looks_like_key, read_key, readings
from generator.exchange.readers.page import Grid, Line, filled

_TOTAL = re.compile(r"(?:totals?|sum):?(?: \d\S*(?: [a-z]{1,3})?)*", re.I)


class Part(NamedTuple):
    above: list[Cell]  # titles, credits and notes
    header: list[str]
    body: list[Line]


def parts_of(grid: Grid, report: Report) -> list[Part]:
    """The last part may be only the lines that stand under the last row."""
    lines = _upright([line for line in grid.lines if filled(line)])
    if len(lines) > 1 and _TOTAL.fullmatch(" ".join(map(words, filled(lines[-1])))):
        lines.pop()  # the ledger reports it
    column = _roll_column(lines)
    if column is None:
        return [_list_part(lines, grid.headed, report)] if lines else []
    parts: list[Part] = []
    waiting: list[Line] = []  # lines with no roll, until the next row shows what they were
    last: Key | None = None
    for line in (_with_roll_apart(line, column) for line in lines):
        if not looks_like_key(_at(line, column)):
            waiting.append(line)
            continue
        key = read_key(_at(line, column))
        restarts = last and key and key.low <= last.low
        if not parts or (waiting and (restarts or heads_rolls(_at(waiting[-1], column)))):
            part, waiting = _opened(waiting, column, None if parts else grid.headed)
            parts.append(part)
            last = None
        follows_on = key is not None and key.low == (last.high + 1 if last else 1)
        _add_between(parts[-1].body, waiting, column, follows_on)
        parts[-1].body.append(line)
        waiting, last = [], key
    notes = []
    for line in waiting:
        runs_on = len(line) == 1 and line[0].text[0].islower()
        if filled(line) == [_at(line, column)] and not runs_on:
            notes.append(line[column])
        else:
            _add_between(parts[-1].body, [line], column, follow_on=True)
    return [*parts, Part(notes, [], [])]


def _as_text(line: Line) -> Cell:
    return next(cell for cell in line if cell.text)._replace(text=" ".join(filled(line)))


def _at(line: Line, column: int) -> str:
    return line[column].text if column < len(line) else ""


def _upright(lines: list[Line]) -> list[Line]:
    """Turn a table whose rolls run along its first line, with the results beneath."""
    if len(lines) < 2 or len(lines[0]) < 3 or not heads_rolls(lines[0][0].text):
        return lines
    across = all(looks_like_key(cell.text) for cell in lines[0][1:])
    down = any(looks_like_key(line[0].text) for line in lines[1:])
    if across and not down and len({len(line) for line in lines}) == 1:
        return [list(column) for column in zip(*lines, strict=True)]
    return lines


def _roll_column(lines: list[Line]) -> int | None:
    """The first column, if it holds rolls; else one with rolls under a header that says so."""
    wide = [line for line in lines if len(filled(line)) > 1]
    first = min((at for line in wide for at, cell in enumerate(line) if cell.text), default=0)
    headed = [at for line in wide[:5] for at, cell in enumerate(line[:100]) if heads_rolls(cell.text)]
    for column in [first, *dict.fromkeys(headed)]:
        texts = [text for line in wide if (text := _at(line, column)).strip(DASHES)]
        keys = sum(map(looks_like_key, texts))
        if keys and not heads_weights(texts[0]) and 2 * keys >= sum(not heads_rolls(text) for text in texts):
            return column
    return None


def _list_part(lines: list[Line], headed: bool | None, report: Report) -> Part:
    start = 0
    if headed is None:
        start = next(at for at, line in enumerate(lines) if len(filled(line)) > 1 or line is lines[-1])
        # A line that groups the columns may stand over the real header.
        start += any(heads_weights(cell.text) for line in lines[start + 1 : start + 2] for cell in line)
        # A header has no figures where every row has them.
        figures = [at for at, cell in enumerate(lines[start]) if cell.text[:1].isdigit()]
        headed = not any(all(_at(line, at)[:1].isdigit() for line in lines[start:]) for at in figures)
        if headed:
            report.tell(_as_text(lines[start]), "was read as the header")
    above, (header, *body) = list(map(_as_text, lines[:start])), lines[start:]
    # Under an empty header, the real one is in bold.
    if headed or (body and all(text.startswith(("**", "__")) for text in filled(header))):
        rows = [line for line in body if filled(line) != filled(header)]
        return Part(above, [cell.text for cell in header], rows)
    return Part(above, [], lines[start:])


def _with_roll_apart(line: Line, column: int) -> Line:
    """Split `3 Goblin`, typed with a space where the others have a tab."""
    text = _at(line, column)
    if len(filled(line)) != 1 or looks_like_key(text) or not (found := readings(text)):
        return line
    cell = line[column]
    return [*line[:column], cell._replace(text=found[0].key.text), cell._replace(text=found[0].text)]


def _opened(above: list[Line], column: int, headed: bool | None) -> tuple[Part, list[Line]]:
    """A new part, from the lines over its first roll, and those of them that lie under its header."""
    wide = [at for at, line in enumerate(above) if len(filled(line)) > 1]
    choices = [at for at in wide if heads_rolls(_at(above[at], column))] or (wide[:1] if headed else wide)
    if not choices and above and (heads_rolls(_at(above[-1], column)) or _at(above[-1], column + 1)):
        choices = [len(above) - 1]
    at = choices[-1] if choices else len(above)
    # In a note, words over the later columns only group them, and are no title.
    titles = [_as_text(line) for line in above[:at] if headed is None or line[0].text]
    return Part(titles, [cell.text for line in above[at : at + 1] for cell in line], []), above[at + 1 :]


def _add_between(body: list[Line], lines: list[Line], column: int, follow_on: bool) -> None:
    """Between rows that follow on, words alone in the roll column wrap a row, or are a subheading to drop."""
    for line in lines:
        if not follow_on or filled(line) != [_at(line, column)]:
            body.append(line)
        elif len(line) == 1 and body:  # it goes under the last cell, as a line with no roll
            body.append([line[0]._replace(text="")] * (len(body[-1]) - 1) + line)
