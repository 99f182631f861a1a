"""Row keys: `7`, `2-5`, `96-00`, `11, 12`, `14+`, `0 or less`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from generator import limits
from generator.problems import excerpt, mistake

OPEN = limits.NUMBER * 1000  # stands for "no end": past any roll and modifier
_DASHES = str.maketrans("‐‑‒–—―−", "-------")
_NUMBER = r"([-+]?\d{1,18})"
_CLOSED = re.compile(rf"{_NUMBER}(?:\s*(?:-|--(?=\s)|to|\.\.)\s*{_NUMBER})?", re.ASCII)
_UPWARD = re.compile(
    rf"{_NUMBER}\s*(?:\+|(?:or|and) (?:more|higher|above|over|up|greater))|(?:≥|>=)\s*{_NUMBER}", re.ASCII
)
_DOWNWARD = re.compile(
    rf"{_NUMBER}\s*(?:or|and) (?:less|lower|below|under|fewer)|(?:≤|<=)\s*{_NUMBER}", re.ASCII
)


class Span(NamedTuple):
    low: int  # −OPEN for "or less"
    high: int  # OPEN for "or more"


class RowKey(NamedTuple):
    spans: tuple[Span, ...]
    label: str  # as it prints: leading zeros kept, real dashes

    @property
    def open_ended(self) -> bool:
        return any(low == -OPEN or high == OPEN for low, high in self.spans)

    def covers(self, total: int) -> bool:
        return any(low <= total <= high for low, high in self.spans)


def parse_key(text: str) -> RowKey:
    if text.isascii() and text.isdigit() and text[0] != "0" and len(text) < 18:
        return RowKey((Span(int(text), int(text)),), text)
    normal = " ".join(text.lower().translate(_DASHES).split())
    parts = [_parse_span(part.strip(), text) for part in normal.split(",")]
    return RowKey(tuple(span for span, _ in parts), ", ".join(label for _, label in parts))


@lru_cache(maxsize=1000)  # most tables have the same few
def key_for(low: int, high: int) -> RowKey:
    return RowKey((Span(low, high),), _label(str(low), str(high)))


def describe(totals: Iterable[int]) -> str:
    """Sorted totals as a short list of runs: `3, 7–9`."""
    runs: list[list[int]] = []
    for total in totals:
        if runs and runs[-1][1] == total - 1:
            runs[-1][1] = total
        else:
            runs.append([total, total])
    return ", ".join(key_for(*run).label for run in runs[:12]) + (", …" if len(runs) > 12 else "")


def _parse_span(part: str, whole: str) -> tuple[Span, str]:
    if match := _CLOSED.fullmatch(part):
        first, last = match[1], match[2] or match[1]
        low, high = _value(first), _value(last)
        if match[2] and not first.strip("0") and 0 < high < low:  # `00-05` on a die read from 0
            low = 0
        if low > high:
            raise mistake(
                f"the range `{excerpt(whole)}` runs backwards",
                f"Write it as `{last}-{first}`.",
                code="syntax",
            )
        return Span(low, high), _label(first, last)
    if match := _UPWARD.fullmatch(part):
        number = match[1] or match[2]
        return Span(_value(number), OPEN), _label(number, number) + "+"
    if match := _DOWNWARD.fullmatch(part):
        number = match[1] or match[2]
        return Span(-OPEN, _value(number)), _label(number, number) + " or less"
    raise mistake(
        f"`{excerpt(whole)}` is not a roll or a range of rolls",
        "Write row keys like `7`, `2-5`, `11, 12`, `14+` or `0 or less`, or make the rows a list with `- `.",
        code="syntax",
    )


def _value(digits: str) -> int:
    """Percentile dice show their highest result as all zeros."""
    return 10 ** len(digits) if digits in ("00", "000", "0000") else int(digits)


def _label(first: str, last: str) -> str:
    if first == last and first.isdecimal():
        return first
    joint = " to " if "-" in first + last else "–"
    return (first if first == last else first + joint + last).replace("-", "−")
