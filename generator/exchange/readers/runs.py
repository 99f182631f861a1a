"""Runs of numbered lines: where each table starts and stops, and which lines only wrap a row."""

import re
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from generator import limits
from generator.exchange.draft import Cell, Dialect, Draft, DraftRow, Reference, Report, within
from generator.exchange.readers import headings
from generator.exchange.readers.keys import Key, Reading, read_keys, readings
from generator.exchange.readers.page import filled, unwrapped
from generator.exchange.wording import dice_in
from generator.problems import excerpt

BULLET = re.compile(r"^(?:[-*+–—] +|[•◦▪‣●·] *|[a-z]\) +)(?:\[[ x]\] +)?")


@dataclass
class Run:
    """Numbered rows, and the lines between them and the table before."""

    above: list[Cell]
    dialect: Dialect = "plain"
    rows: list[DraftRow] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    inner: list[Draft] = field(default_factory=list)  # numbered lists that stand indented under a row

    def indents(self, line: Cell) -> bool:
        return line.place.column > self.rows[0].place.column + 1


def numbered_lines(lines: list[Cell]) -> list[tuple[int, Reading]]:
    """Those that start with a roll, by position, if the text is numbered at all."""
    found = read_keys([BULLET.sub("", line.text) for line in lines])
    numbered = [(at, reading) for at, reading in enumerate(found) if reading]
    return numbered if _is_numbered([reading for _, reading in numbered], lines) else []


def numbered_runs(lines: list[Cell], dialect: Dialect, report: Report) -> tuple[list[Run], list[Cell]]:
    """Each run of numbered rows, and the lines left after the last."""
    numbered = numbered_lines(lines)
    mostly_marked = 2 * sum(reading.marked for _, reading in numbered) > len(numbered)
    runs: list[Run] = []
    done, nested = 0, False
    for (at, reading), (_, following) in pairwise([*numbered, (0, None)]):
        assert reading
        run = runs[-1] if runs else None
        after_text = any(line.text for line in lines[max(done, at - 3) : at])
        # In plain text indentation may be an accident, so a list within a row has to start at 1.
        opens = reading.key.low == 1 and not after_text
        nested = run is not None and run.indents(lines[at]) and (dialect == "markdown" or nested or opens)
        if nested or _is_prose(reading, run, following, mostly_marked, after_text):
            continue
        between = lines[done:at]
        if run is None or _starts_afresh(run, between, reading):
            within(len(runs) + 1, limits.IMPORT_TABLES, "tables", lines[at].place)
            runs.append(Run(_finish(run, between, report, has_next=True) if run else between, dialect))
        else:
            _join(run, between, report)
        runs[-1].rows.append(DraftRow(lines[at].place, [reading.text], reading.key.text))
        runs[-1].keys.append(reading.key)
        done = at + 1
    rest = _finish(runs[-1], lines[done:], report) if runs else lines
    for run in runs:
        _renumber(run, report)
        run.rows += _right_halves(run, report) if dialect == "plain" else []
    return runs, rest


def _renumber(run: Run, report: Report) -> None:
    """Markdown shows a list as 1, 2, 3, whatever numbers were typed."""
    keys = [row.key for row in run.rows]
    is_lazy = keys[:2] == ["1", "1"] or (run.dialect == "markdown" and len(set(keys)) < len(keys))
    if is_lazy and keys[0] == "1" and all(map(str.isdigit, keys)):
        report.note(run.rows[0].place, "numbers are repeated, so the rows were counted in order")
        for number, row in enumerate(run.rows, 1):
            row.key = str(number)


def _right_halves(run: Run, report: Report) -> list[DraftRow]:
    """Rows that were printed beside these, which a paste leaves on the same lines: `1 Rain 3 Fog`."""
    added: list[DraftRow] = []
    left, expected = run.rows, run.keys[-1].high + 1
    while len(left) > 1 and expected <= _highest_roll(run):
        splits = []
        for row in left:
            found = re.search(rf"\s0?{expected}\b", row.cells[0])
            right = readings(row.cells[0][found.start() + 1 :]) if found else []
            # In `1 Gain 3 gold` the small letter shows that the figure is part of the result.
            if not (found and right and (right[0].text[:1].isupper() or (right[0].marked and right[0].text))):
                break
            splits.append((row, found.start(), right[0]))
            expected = right[0].key.high + 1
        if len(splits) < max(2, len(left) - 1):
            break
        left = [DraftRow(row.place, [right.text], right.key.text) for row, _, right in splits]
        for row, cut, _ in splits:
            row.cells[0] = row.cells[0][:cut].rstrip()
        added += left
    if added:
        report.note(added[0].place, f"the rows from {added[0].key} on were found beside the others")
    return added


def _is_numbered(found: list[Reading], lines: list[Cell]) -> bool:
    """`2 wolves` and `3 bandits` among other lines are results, not rolls."""
    count = len(filled(lines))
    if len(found) < 2:
        return bool(found) and found[0].marked and found[0].key.low == 1 and count <= 3
    steps = max(
        sum(after.key.low == before.key.high + 1 for before, after in pairwise(order))
        for order in (found, found[::-1])
    )
    marked = sum(reading.marked for reading in found)
    if 2 * marked > len(found):
        return bool(steps) or 2 * marked >= count or found[0].key.low <= 1
    names_a_die = any(headings.read_title(line.text).roll for line in lines[:2])
    counts_things = not marked and all(reading.text[:1].islower() for reading in found)
    lows = [reading.key.low for reading in found]
    rises_from_one = lows[0] == 1 and lows == sorted(set(lows))
    if counts_things and not (names_a_die or rises_from_one) and 2 * steps < len(found) - 1:
        return False
    if names_a_die or 5 * len(found) >= 4 * count:
        return bool(steps) or (found[0].key.low == 1 and any(one.key.low == 2 for one in found))
    return min(reading.key.low for reading in found) == 1 and 2 * steps >= len(found) - 1


def _is_prose(
    reading: Reading, run: Run | None, following: Reading | None, mostly_marked: bool, after_text: bool
) -> bool:
    """Whether a line only happens to start with a number: a title, or the rest of a wrapped row."""
    low, next_low = reading.key.low, following and following.key.low
    if run is None:
        return not reading.marked and next_low == 1 < low != (following and following.key.high + 1)
    expected = run.keys[-1].high + 1
    resumes = next_low == expected
    if reading.text and not run.rows[-1].cells[0] and not after_text:
        return low != expected or resumes or not reading.marked  # the text for a roll on a line of its own
    if 1 < run.keys[-1].low == reading.key.high + 1 <= run.keys[0].low:  # a table that runs downwards
        return False
    if low == 0 and expected in (10, 100):  # the highest face of a d10
        return False
    if reading.marked:
        # A page number, or a sentence that ends in a figure.
        return not reading.text and reading.key.single and low != expected and resumes
    unlike_rows = mostly_marked or (reading.text[:1].islower() and run.rows[0].cells[0][:1].isupper())
    if low == expected:
        return unlike_rows and (resumes or low > _highest_roll(run))
    if low == 1 and next_low == 2 != expected:
        return False
    wraps = resumes and (reading.text[:1].islower() or low > _highest_roll(run))
    return unlike_rows or wraps or next_low == 1  # the last is the title of another table


def _highest_roll(run: Run) -> float:
    for line in run.above[-3:]:
        if dice := dice_in(headings.read_title(line.text).roll):
            return dice.term.bounds()[1]
    return float("inf")


def _starts_afresh(run: Run, between: list[Cell], reading: Reading) -> bool:
    last = run.keys[-1]
    if reading.key.low == last.high + 1 or (reading.key.low == 0 and run.keys[0].low == 1):
        return False
    # In Markdown every item may be typed as `1.`, and only a paragraph parts two lists.
    if run.dialect == "markdown" and (last.low == reading.key.low == 1 or not between):
        return any(not before.text and after.text for before, after in pairwise(between))
    if any(headings.read_title(line.text).roll for line in between if not _repeats(run, line)):
        return reading.key.low <= last.low or not between[0].text
    restarts = reading.key.low <= min(run.keys[0].low, 2) and reading.key.low < last.low
    return restarts and (bool(between) or reading.key == run.keys[0])


def _repeats(run: Run, line: Cell) -> bool:
    """A title or header that is printed again over the next column or page."""
    text = re.sub(r" ?\(?cont(?:inued|\.|'d)?\)?$", "", line.text, flags=re.I)
    return any(text == above.text for above in run.above[-6:])


def _join(run: Run, lines: list[Cell], report: Report) -> None:
    wrapped = [line for line in lines if line.text and not _repeats(run, line)]
    if not _take_inner_table(run, wrapped, report):
        for line in wrapped:
            run_on(run.rows[-1], line, report)


def run_on(row: DraftRow, line: Cell, report: Report) -> None:
    """Add a line that wraps the row, or a point that stands under it."""
    if row.cells[0]:
        report.tell(line, f"was read as the rest of row {row.key or excerpt(row.cells[0], 20)}")
    if BULLET.match(line.text) and row.cells[0].rstrip("*_")[-1:].isalnum():
        row.cells[0] += ";" if ": " in row.cells[0] else ":"
    row.cells[0] = unwrapped(row.cells[0], line._replace(text=BULLET.sub("", line.text)))


def _take_inner_table(run: Run, lines: list[Cell], report: Report) -> bool:
    """A numbered list under a row becomes a table of its own, which that row rolls."""
    if not all(map(run.indents, lines)) or len(lines) < 2 or lines[0].place.column > limits.NESTING:
        return False
    inner, rest = numbered_runs(lines, run.dialect, report)
    if len(inner) != 1 or rest or inner[0].above or inner[0].keys[0].low != 1:
        return False
    rows = inner[0].rows
    row, anchor = run.rows[-1], f"inner list {id(rows)}"  # a name that no other list can share
    title = excerpt(re.split(r"[.:!?(]", headings.words(row.cells[0]))[0].strip(), 40)
    run.inner += [Draft(rows[0].place, rows, run.dialect, title, anchors=[anchor]), *inner[0].inner]
    row.rolls.append(Reference(anchor))
    report.note(rows[0].place, f"the list under row {row.key} is now a table that the row rolls")
    return True


def _finish(run: Run, lines: list[Cell], report: Report, has_next: bool = False) -> list[Cell]:
    """Give the last row the lines that wrap it, and return those that belong to something else."""
    start = 0 if run.rows[-1].cells[0] else next((at for at, line in enumerate(lines) if line.text), 0)
    stop = start + (not run.rows[-1].cells[0])
    while stop < len(lines) and lines[stop].text and not _stands_apart(lines[stop].text):
        stop += 1
    if has_next and 0 < stop == len(lines) and not (lines[-1].text[:1].islower() or run.indents(lines[-1])):
        stop -= 1
        report.tell(lines[stop], "was read as the title of the next table, and not as the end of a row")
    indented = list(takewhile(lambda line: not line.text or run.indents(line), lines))
    if _take_inner_table(run, [line for line in indented if line.text], report):
        return lines[len(indented) :]
    _join(run, lines[start:stop], report)
    return lines[stop:]


def _stands_apart(text: str) -> bool:
    heading = headings.read_title(text)
    names_a_die = bool(heading.roll) and not heading.title[:1].islower() and not text.endswith(".")
    return names_a_die or text.endswith(":") or text.startswith(("#", "^")) or headings.is_credit(text)
