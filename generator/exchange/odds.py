"""The die of an imported table, and the faults in its rolls."""

import re
from itertools import pairwise

from generator import limits
from generator.chance.dice import Dice
from generator.chance.dice_notation import parse_dice
from generator.exchange.draft import Draft, DraftRow, Report, within
from generator.exchange.lists import settle_list, weigh_rows
from generator.exchange.readers.headings import dice_named_in, heads_rolls, is_generic, is_measure, words
from generator.exchange.wording import dice_in, one_of_range
from generator.problems import ContentError, Problem, excerpt, has_errors
from generator.rules.coverage import coverage_problems, infer_dice
from generator.rules.ranges import OPEN, RowKey, parse_key

_DIGIT_DICE = {"d6*10+d6": "d66", "10*d6+d6": "d66", "d6*100+d6*10+d6": "d666"}
_USUAL = re.compile(r"\d?d(?:2|3|4|6|8|10|12|20|30|66|100|666|1000)")
_STEP = re.compile(
    r"(?i)\W*(?:first|then|next|finally|roll|choose|pick|consult|check|mark|decide|determine|resolve|record"
    r"|repeat|declare|announce|calculate|apply|compare)\b"
)
_ROUTINE = re.compile(
    r"(?i)\b(?:steps|routine|procedure|sequence|instructions|set-?up|how to|order of play)\b"
)
_SIDES = (4, 6, 8, 10, 12, 20, 100)
Keyed = list[tuple[RowKey, DraftRow]]


def settle_odds(drafts: list[Draft], report: Report, must_load: bool) -> None:
    """With `must_load`, a table whose rolls are faulty becomes a list, so that it stops no other."""
    outcomes = 0
    for draft in drafts:
        before = len(report.problems)
        _settle(draft, report)
        if must_load and has_errors(report.problems[before:]):
            message = "so that the pack loads, this table is a list, with each row weighted by its rolls"
            report.warn(draft.place, message, "Mend the source, and import it again with --force.")
            weigh_rows(draft)
        # One table's dice are bounded already; this bounds a file full of enormous ones.
        if dice := dice_in(draft.roll):
            low, high = dice.term.bounds()
            outcomes += min(
                (high - low) * sum(pool.keep**2 for pool in dice.pools), limits.IMPORT_OUTCOMES // 4
            )
        within(outcomes, limits.IMPORT_OUTCOMES, "dice outcomes to check", draft.place)


def _settle(draft: Draft, report: Report) -> None:
    _unfold_square(draft, report)
    dice = _stated_dice(draft, report)
    try:
        if not draft.keyed:
            settle_list(draft, dice, report)
        if draft.keyed:
            _settle_keyed(draft, dice, report)
        if draft.kind != "table":
            what = "a chart" if draft.kind == "chart" else "steps"
            message = f"this names no die and reads as {what}, so it was kept as a rule's text"
            report.warn(draft.place, message, "If it is rolled, name the die in its heading.")
    except ContentError as error:
        report.problems += error.at(draft.place).problems


def _unfold_square(draft: Draft, report: Report) -> None:
    """Six rows by six columns, both numbered, are a d66: one die down the side and one along the top."""
    faces = list("123456")
    labels, keys = [words(label) for label in draft.columns], [row.key for row in draft.rows]
    if labels == faces == keys and draft.roll.lower() in ("", "d66", "1d66"):
        draft.roll, draft.columns = "d66", []
        draft.rows = [
            DraftRow(row.place, [cell], row.key + face)
            for row in draft.rows
            for face, cell in zip(faces, row.cells, strict=True)
        ]
        report.note(draft.place, "the grid was read as a d66, with the first die choosing the line")


def _stated_dice(draft: Draft, report: Report) -> Dice | None:
    spelt = re.sub(r"\b1(?=d)|[()\s]", "", draft.roll.lower())
    draft.roll = _DIGIT_DICE.get(spelt, draft.roll)
    try:
        return parse_dice(draft.roll) if draft.roll else None
    except ContentError as error:
        report.problems += error.at(draft.place).problems
        return None


def _settle_keyed(draft: Draft, dice: Dice | None, report: Report) -> None:
    _read_zero_as_top(draft.rows, dice)
    faults = Report()
    keyed = _parse_keys(draft.rows, faults)
    keys = [key for key, _ in keyed]
    if keys and not draft.roll and _is_looked_up(draft, keys):
        return
    report.problems += faults.problems
    if not keys or (draft.roll and not dice):
        return
    if dice is None:
        dice = _inferred(draft, keys, report)
    elif dice.text.lower().removeprefix("1") in ("d66", "d666") and _ends(keys)[0] == 1:
        dice = parse_dice(one_of_range(1, dice.term.bounds()[1]))
        report.note(draft.place, f"the rows start at 1, so {draft.roll} is one die, which is written {dice}")
    else:
        dice = _counted_from_zero(draft, dice, keys, report)
        _open_ends(draft, dice, keyed, report)
    draft.roll = dice.text
    problems = coverage_problems(dice, [(key, row.place) for key, row in keyed])
    gaps = [problem for problem in problems if problem.code == "missing"]
    others = [problem for problem in problems if problem.code != "missing"]
    if gaps and draft.rerolls_gaps and not has_errors(faults.problems + others):
        _close_gaps(draft, keys, gaps, report)
    else:
        report.problems += problems


def _close_gaps(draft: Draft, keys: list[RowKey], gaps: list[Problem], report: Report) -> None:
    """Foundry rerolls a total that no row covers, so `1d101` over 100 rows is a d100."""
    low, top = _ends(keys)
    covered = sum(span.high - span.low + 1 for key in keys for span in key.spans)
    if re.fullmatch(r"1?d\d+", draft.roll) and low == 1 and covered == top:
        draft.roll = f"1{one_of_range(1, top)}"
    else:
        weigh_rows(draft)
    outcome = f"the die is now {draft.roll}" if draft.roll else "the rows are now a list with weights"
    for gap in gaps:
        message = f"{gap.message}, which Foundry rerolls, so {outcome}"
        report.warn(gap.place or draft.place, message, "The chances are the same. Is a row missing?")


def _is_looked_up(draft: Draft, keys: list[RowKey]) -> bool:
    """Numbers that come with no die may be steps to follow, or a chart to read."""
    if draft.has_block_id or _from_prose(draft, keys):
        return False
    spans = [span for key in keys for span in key.spans]
    leaps = len(spans) > 2 and all(
        before.high + 1 < after.low == after.high for before, after in pairwise(spans)
    )
    if _names_no_roll(draft.roll_label):
        dice = infer_dice(keys)
        fits = dice.term.bounds() == _ends(keys) and not leaps
        draft.kind = "table" if fits and not is_measure(draft.roll_label) else "chart"
    elif draft.roll_label and leaps:
        draft.kind = "chart"
    elif not draft.roll_label and len(draft.rows[0].cells) == 1 and _reads_as_steps(draft):
        draft.kind = "steps"
    return draft.kind != "table"


def _reads_as_steps(draft: Draft) -> bool:
    orders = sum(bool(_STEP.match(row.cells[0])) for row in draft.rows)
    is_counted = all(row.key == str(number) for number, row in enumerate(draft.rows, 1))
    return is_counted and (2 * orders > len(draft.rows) or bool(_ROUTINE.search(draft.title)))


def _names_no_roll(label: str) -> bool:
    return bool(label) and not (
        heads_rolls(label) or is_generic(label) or label.lower().startswith(("roll", "die"))
    )


def _read_zero_as_top(rows: list[DraftRow], dice: Dice | None) -> None:
    """A last row of 0 is a d10's ten, or a `00` whose zeros a spreadsheet took for a number."""
    for row in (row for row in rows if row.key == "9,0"):
        row.key = "9, 10" if any(", " in other.key for other in rows[:9]) else "9"
    if len(rows) > 1 and rows[-1].key == "0" and (top := re.search(r"\b9{1,2}$", rows[-2].key)):
        rows[-1].key = str(int(top[0]) + 1)
    elif rows[0].key == "00" and dice and dice.term.bounds()[1] < 100:
        rows[0].key = "0"


def _parse_keys(rows: list[DraftRow], report: Report) -> Keyed:
    keyed = []
    for row in rows:
        row.key = row.key or "?"
        try:
            keyed.append((parse_key(row.key), row))
        except ContentError as error:
            if row.key == "?":
                report.error(
                    row.place, f"`{excerpt(' '.join(row.cells))}` has no roll", "Give it one in place of `?`."
                )
            else:
                report.problems += error.at(row.place).problems
    return keyed


def _ends(keys: list[RowKey]) -> tuple[int, int]:
    ends = [end for key in keys for span in key.spans for end in span if abs(end) != OPEN]
    return min(ends), max(ends)


def _inferred(draft: Draft, keys: list[RowKey], report: Report) -> Dice:
    low, high = _ends(keys)
    open_ended = any(key.open_ended for key in keys)
    if dice := _from_prose(draft, keys):
        report.note(draft.place, f"the die, {dice}, was taken from the text above the table")
        return dice
    if open_ended:
        # Rows that run 6 or less, 7-9 and 10+ are written for two dice.
        sides = next((sides for sides in _SIDES if sides >= high - 2), high)
        dice = parse_dice("2d6" if low in (2, 6) and high in (10, 12) and len(keys) < 6 else f"d{sides}")
    else:
        dice = _tens_and_units(keys) or infer_dice(keys)
        if dice.text == f"d{high}" and low == 1:  # one die, even if it has 66 faces
            dice = parse_dice(one_of_range(1, high))
    message = f"no die is named, so {dice} was worked out from the rows"
    if named := dice_named_in(" ".join(draft.paragraphs[-1:])):
        message = f"the text above names {named[-1]}, which does not fit the rows, so the die is {dice}"
    elif _names_no_roll(draft.roll_label):
        message = f"`{excerpt(draft.roll_label)}` names no die, but its numbers were read as rolls of {dice}"
    if _USUAL.fullmatch(dice.text) and not (open_ended or named or _names_no_roll(draft.roll_label)):
        report.note(draft.place, message)
    else:
        report.warn(draft.place, message, "If it is the wrong die, change `roll`.")
    return dice


def _from_prose(draft: Draft, keys: list[RowKey]) -> Dice | None:
    """Prose names all sorts of dice, so one counts only if it fits the rows."""
    low, high = _ends(keys)
    open_ended = any(key.open_ended for key in keys)
    for named in reversed(dice_named_in(" ".join(draft.paragraphs))):
        if dice := dice_in(named):
            bottom, top = dice.term.bounds()
            if (bottom, top) == (low, high) or (open_ended and bottom <= low + 1 and high - 3 <= top):
                return dice
    return None


def _tens_and_units(keys: list[RowKey]) -> Dice | None:
    """Two dice read as digits, such as 11 to 88 with no 19 or 20."""
    low, high = _ends(keys)
    tens, units = divmod(high, 10)
    spans = sorted(span for key in keys for span in key.spans)
    jumps = {
        (before.high % 10, after.low % 10) for before, after in pairwise(spans) if after.low > before.high + 1
    }
    if low == 11 and high != 66 and tens < 10 and jumps == {(units, 1)}:
        return parse_dice(f"d{tens}*10+d{units}")
    return None


def _counted_from_zero(draft: Draft, dice: Dice, keys: list[RowKey], report: Report) -> Dice:
    bottom, top = dice.term.bounds()
    is_decimal = bottom == 1 and top in (10, 100, 1000)
    if is_decimal and _ends(keys) == (0, top - 1) and not any(key.open_ended for key in keys):
        report.note(draft.place, f"the rows run from 0 to {top - 1}, so the die is d{top}-1")
        return parse_dice(f"d{top}-1")
    return dice


def _open_ends(draft: Draft, dice: Dice, keyed: Keyed, report: Report) -> None:
    """Other tools write `14+` as 14-99, and a header such as `d6+` promises modifiers."""
    bottom, top = dice.term.bounds()
    first_spans = [key.spans[0] for key, _ in keyed]
    highest, lowest = max(first_spans), min(first_spans)
    ends = []
    if highest.high > top:
        ends.append((highest, highest.high, f"{highest.low}+"))
    if lowest.low < bottom:
        ends.append((lowest, -lowest.low, f"{lowest.high} or less"))
    for span, reach, opened in ends:
        at = first_spans.index(span)
        key, row = keyed[at]
        is_endless = span.low < span.high and re.fullmatch("9{2,}", str(reach))
        if len(key.spans) == 1 and not key.open_ended and (draft.modified or is_endless):
            row.key, keyed[at] = opened, (parse_key(opened), row)
            message = f"`{key.label}` is past what {dice} rolls unmodified, so it is now `{opened}`"
            report.note(row.place, message)
