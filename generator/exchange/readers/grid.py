"""One table's worth of cells, from any source: which columns hold the rolls, and which the results."""

import re
from itertools import groupby, pairwise

from generator import limits
from generator.exchange.draft import Cell, Dialect, Draft, DraftRow, Report, within, within_rows
from generator.exchange.readers import headings
from generator.exchange.readers.headings import heads_rolls, read_roll_header, words
from generator.exchange.readers.keys import DASHES, Key, looks_like_key, ranges_behind_date, read_key
from generator.exchange.readers.page import Line, filled, unwrapped
from generator.exchange.readers.weights import holds_weights, read_list

_DIE = re.compile(r"1?d(\d\d?)", re.I)
_DIGIT_DICE = re.compile(f"(?:dice: ?)?{_DIE.pattern} ?; ?{_DIE.pattern}", re.I)


def read_grid(header: list[str], body: list[Line], dialect: Dialect, report: Report) -> list[Draft]:
    """The tables in a grid: one, or several if they stand side by side."""
    if not body:
        return []
    within_rows(len(body), body[0][0].place)
    labels, columns = _columns(header, body)
    _join_rolls(labels, columns)
    rolls = _roll_columns(labels, columns)
    if not rolls:
        return [read_list(labels, columns, dialect, report)]
    drafts = []
    for dice, results in _pairings(rolls, len(columns)):
        within(len(dice) * len(results) * len(body), limits.IMPORT_CELLS, "cells", body[0][0].place)
        for at in dice:
            rows = _keyed_rows(columns[at], [columns[other] for other in results], len(dice) > 1, report)
            draft = Draft(columns[at][0].place, rows, dialect, columns=[labels[other] for other in results])
            draft.roll_label = words(labels[at])
            if die := read_roll_header(labels[at]):
                draft.roll, draft.modified = die.roll, die.modified
                draft.title = "" if heads_rolls(labels[at]) else headings.read_title(draft.roll_label).title
            if len(dice) > 1:
                draft.title, draft.variant = "", draft.title or draft.roll_label
            drafts.append(draft)
    return drafts


def _columns(header: list[str], body: list[Line]) -> tuple[list[str], list[Line]]:
    """The grid on its side, without its empty columns."""
    used = sorted({at for line in body for at, cell in enumerate(line) if cell.text})
    within(len(used) * len(body), limits.IMPORT_CELLS, "cells", body[0][0].place)
    columns = [[line[at] if at < len(line) else Cell("", line[0].place) for line in body] for at in used]
    return [header[at] if at < len(header) else "" for at in used], columns


def _join_rolls(labels: list[str], columns: list[Line]) -> None:
    """Make one column of rolls from Min and Max, or from two dice that are read as digits."""
    for at, (first, second) in enumerate(pairwise(words(label).lower() for label in labels)):
        named = first in headings.LOW and second in headings.HIGH and _mostly_keys(columns[at])
        is_chain = at == 0 and not second and len(columns) > 2 and len(columns[0]) > 1
        if named or (is_chain and all(map(_follows, columns[1], columns[0][1:]))):
            joined = [
                low._replace(text=f"{low.text}-{high.text}") if high.text not in ("", low.text) else low
                for low, high in zip(columns[at], columns[at + 1], strict=True)
            ]
            labels[at : at + 2], columns[at : at + 2] = ["Roll"], [joined]
            return
    units = [text for text in filled(columns[1]) if read_key(text)] if len(columns) > 2 else []
    if len(set(units)) < len(units) and all(map(_DIE.fullmatch, map(words, labels[:2]))):
        ten, pairs = "", []  # two columns whose second starts again are tens and units
        for left, right in zip(columns[0], columns[1], strict=True):
            ten = left.text or ten
            pairs.append(right._replace(text=f"{ten};{right.text}"))
        labels[:2], columns[:2] = [f"{words(labels[0])};{words(labels[1])}"], [pairs]
    if dice := _DIGIT_DICE.fullmatch(words(labels[0])):
        scale = 10 ** len(dice[2])
        labels[0] = f"d{dice[1]}*{scale}+d{dice[2]}"
        columns[0] = [cell._replace(text=_as_digits(cell.text, scale)) for cell in columns[0]]


def _as_digits(text: str, scale: int) -> str:
    """`2-3;1-4` is 21 to 24 and 31 to 34."""
    tens, units = (read_key(half) for half in text.partition(";")[::2])
    if not tens or not units or not 0 < tens.low <= tens.high < 100:
        return text
    starts, ends = range(tens.low * scale, tens.high * scale + 1, scale), sorted({units.low, units.high})
    return ", ".join("-".join(str(start + end) for end in ends) for start in starts)


def _follows(before: Cell, after: Cell) -> bool:
    first, second = read_key(before.text), read_key(after.text)
    return first is not None and second is not None and second.low == first.high + 1


def _mostly_keys(column: Line) -> bool:
    texts = [text for text in filled(column) if text.strip(DASHES)]
    return 2 * sum(map(looks_like_key, texts)) > len(texts)


def _roll_columns(labels: list[str], columns: list[Line]) -> list[int]:
    rolls: list[int] = []
    for at, (label, column) in enumerate(zip(labels, columns, strict=True)):
        if not _mostly_keys(column) or holds_weights(label, column):
            continue
        keys = sorted(key[1:] for cell in column if (key := read_key(cell.text)))
        steps = [low == high + 1 for (_, high), (low, _) in pairwise(keys)]
        has_ranges, names_die = any(low < high for low, high in keys), bool(read_roll_header(label))
        follows_on = 2 * sum(steps) >= len(steps) or has_ranges  # as prices and weights do not
        if at == 0:
            is_roll = follows_on or not label or names_die or heads_rolls(label) or headings.is_measure(label)
        elif not rolls:
            is_roll = heads_rolls(label) or (names_die and follows_on)
        elif label == labels[rolls[0]] and at - 1 not in rolls:  # the right half of a page
            left = columns[rolls[-1]]
            is_roll = bool(label) or _follows(left[-1], column[0]) or all(map(_follows, left, column))
        elif names_die and heads_rolls(label):
            is_roll = follows_on
        else:
            is_roll = (names_die or has_ranges) and len(keys) > 1 and keys[0][0] == 1 and all(steps)
        if is_roll:
            rolls.append(at)
    return rolls if len(rolls) < len(columns) else rolls[:-1][:1]  # some column must hold results


def _pairings(rolls: list[int], width: int) -> list[tuple[list[int], list[int]]]:
    """Each group of roll columns that stand together, with the columns of results that they share."""
    groups = [list(group) for _, group in groupby(range(width), set(rolls).__contains__)]
    starts_with_results = rolls[0] > 0
    if starts_with_results and rolls[-1] == width - 1:
        return list(zip(groups[1::2], groups[::2], strict=True))
    leading = groups.pop(0) if starts_with_results else []
    trailing = groups.pop() if len(groups) % 2 else []
    groups[1], groups[-2] = leading + groups[1], groups[-2] + trailing
    return list(zip(groups[::2], groups[1::2], strict=True))


def carries_on(first: Draft, second: Draft, beside: bool) -> bool:
    """Whether the second is more of the first. Halves `beside` each other may be headed unalike."""
    keys = [read_key(row.key) for row in [*first.rows[-1:], *second.rows[:1]]]
    if len(keys) < 2 or not keys[0] or not keys[1] or second.variant:
        return False
    if not beside:
        return (first.columns, first.roll) == (second.columns, second.roll) and keys[1].low > keys[0].high
    is_alike = len(first.columns) == len(second.columns) and second.roll in ("", first.roll)
    return is_alike and keys[1].low > 1 and all(row.key != keys[1].text for row in first.rows)


def _keyed_rows(rolls: Line, results: list[Line], shared: bool, report: Report) -> list[DraftRow]:
    """Where the results are `shared` with other dice, a line with no roll belongs to those."""
    rows: list[DraftRow] = []
    key: Key | None = None
    for at, cell in enumerate(rolls):
        texts = [column[at].text for column in results]
        if cell.text.strip(DASHES):
            typed = read_key(cell.text)
            # A date shown as a number is a leap of tens of thousands from a small roll.
            leaps = typed and typed.low > 10_000 and (key is None or key.high < 100) and len(rolls) <= 100
            key = (_key_from_date(rolls, at, key, report) if leaps or not typed else None) or typed
            rows.append(DraftRow(cell.place, texts, key.text if key else cell.text))
        elif shared or not any(texts):
            continue
        elif not rows or (key and (following := _next_lows(rolls, at)) and key.high + 1 not in following):
            rows.append(DraftRow(cell.place, texts, "?"))  # the rolls leave room for it
        else:
            rows[-1].cells = list(map(unwrapped, rows[-1].cells, (column[at] for column in results)))
            rest = next(column[at] for column in results if column[at].text)
            report.tell(rest, "has no roll, so it was joined to the row above", "If a row, give it one.")
    return rows


def _next_lows(rolls: Line, at: int) -> set[int]:
    following = next(iter(filled(rolls[at + 1 : at + 20])), "")
    key = read_key(following)
    return {key.low} if key else {key.low for key in ranges_behind_date(following)}


def _key_from_date(rolls: Line, at: int, before: Key | None, report: Report) -> Key | None:
    choices = ranges_behind_date(rolls[at].text)
    if not choices:
        return None
    # The best reading starts where the last row stopped, and stops where the next can start.
    start, following = before.high + 1 if before else 1, _next_lows(rolls, at)
    key = max(choices, key=lambda key: (key.low == start) + (key.high + 1 in following))
    what = f"looks like a range that a spreadsheet turned into a date; read as {key.text}"
    report.tell(rolls[at], what, "Format the column as text before typing ranges in it.")
    return key
