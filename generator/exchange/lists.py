"""The weights of an imported table that has no rolls, or none that can be used."""

import re
from bisect import bisect_left, bisect_right
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from math import gcd, lcm

from generator import limits
from generator.chance.dice import Dice
from generator.exchange.draft import Draft, Report, within
from generator.exchange.readers.headings import is_measure
from generator.exchange.wording import dice_in
from generator.problems import ContentError, excerpt
from generator.rules.ranges import Span, parse_key

_SHARE = re.compile(r"(\d{1,2}) ?%[-–: ]+(\S.*)")


def settle_list(draft: Draft, dice: Dice | None, report: Report) -> None:
    is_weighted = any(row.weight != 1 for row in draft.rows)
    is_measured = len(draft.columns) > 1 and is_measure(draft.columns[0])  # as ability scores and levels are
    if is_measured and not (draft.roll or draft.has_block_id or is_weighted):
        draft.kind = "chart"
        return
    if draft.rows and not (draft.roll or draft.has_block_id or draft.rows[-1].cells[0]):
        message = "this column ends early, yet each line is rolled as one row"
        report.warn(draft.rows[-1].place, message, "If each column is a list, give each a table.")
    _take_shares(draft, report)
    for row in draft.rows:
        if row.weight <= 0:
            report.warn(
                row.place,
                f"`{excerpt(row.cells[0])}` has a weight of {row.weight}, so it is in the table's text",
                "To have it rolled, make it a row again.",
            )
            draft.paragraphs.append(f"Not rolled: {', '.join(row.cells)}")
    draft.rows = [row for row in draft.rows if row.weight > 0]
    if draft.dialect == "content":  # a generator's weights stay as it gives them
        return
    if any(isinstance(row.weight, Fraction) for row in draft.rows):
        _reduce_weights(draft)
    if dice and all(row.weight == 1 for row in draft.rows):
        totals = list(dice.distribution.weights)
        totals += range(totals[-1] + 1, totals[-1] + 1 + len(draft.rows) - len(totals))
        for row, total in zip(draft.rows, totals, strict=False):
            row.key = str(total)
        report.note(draft.place, f"the rows have no rolls, so they were numbered for {dice}")
    elif not draft.roll or dice:
        draft.roll = ""
        if len(draft.rows) > 1 and all(row.weight == 1 for row in draft.rows):
            report.note(
                draft.place, f"no rolls or die are given, so the {len(draft.rows):,} rows are equally likely"
            )


def _take_shares(draft: Draft, report: Report) -> None:
    """`60% Rain` and `40% Sun` are chances, since they add up to 100."""
    shares = [found for row in draft.rows if row.weight == 1 and (found := _SHARE.fullmatch(row.cells[0]))]
    if len(shares) == len(draft.rows) and sum(int(share[1]) for share in shares) == 100:
        report.note(draft.place, "the percentages were read as how likely each row is")
        for row, share in zip(draft.rows, shares, strict=True):
            row.weight, row.cells[0] = int(share[1]), share[2]


def _reduce_weights(draft: Draft) -> None:
    """To whole numbers in lowest terms."""
    scale = 1
    for row in draft.rows:
        scale = lcm(scale, row.weight.denominator)
        within(scale, limits.NUMBER, "faces on a die", draft.place)
    common = Fraction(gcd(*(int(row.weight * scale) for row in draft.rows)), scale)
    for row in draft.rows:
        row.weight = int(row.weight / common)


def weigh_rows(draft: Draft) -> None:
    """Make a list of it. A row that its die cannot reach counts as the least likely of the others."""
    dice = dice_in(draft.roll)
    weights = dice.distribution.weights if dice else {}
    totals, below = list(weights), [0, *accumulate(weights.values())]
    for row in draft.rows:
        spans: tuple[Span, ...] = ()
        with suppress(ContentError):
            spans = parse_key(row.key).spans
        row.weight = sum(
            below[bisect_right(totals, high)] - below[bisect_left(totals, low)] for low, high in spans
        )
    least = min((row.weight for row in draft.rows if row.weight), default=1)
    for row in draft.rows:
        row.key, row.weight = "", row.weight or least
    draft.roll = ""
