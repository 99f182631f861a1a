"""Rolls as people type them, alone or at the start of a line, and as spreadsheets mangle them."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from generator.problems import ContentError
from generator.rules.ranges import parse_key

DASHES = "-‐‑‒–—―−"
_PLAIN_SIGNS = str.maketrans(DASHES + "~０１２３４５６７８９", "-" * 9 + "0123456789", "*_`\\")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_NAMED_DATE = re.compile(
    r"(?:(\d\d?)[-. /]+)?([a-z]{3})[a-z]{0,6}\.?(?:[-. /]+(\d\d?))?(?:[-, /]+(\d{2,4}))?"
)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[ t]0?0:00(?::00)?)?")
_DECIMAL = re.compile(r"-?\d{1,9}(?:\.0+|,0)|\d(?:\.\d{1,9})?e\+0\d", re.ASCII)
_BACKWARDS = re.compile(r"(\d{1,9}) ?- ?(\d{1,9})")
_DATE_SERIALS = range(36_526, 55_000)  # how a spreadsheet stores the days from 2000 to 2050
_JOINED = re.compile(r"(?<=\d) ?(?:/|&|;|\bor\b|\band\b) ?(?=\d)")
_DASH = f"[{DASHES}]"
_OPEN_END = r" ?\+(?!\d)| (?:or|and) (?:more|higher|above|over|up|greater|less|lower|below|under|fewer)\b"
_NUMBER = rf"(?:[≤≥]|[<>]=?)? ?[{DASHES}+]?\d{{1,9}}"
_SPAN = rf"\d{{1,9}}(?: {{0,3}}(?:{_DASH}|to) {{0,3}}{_DASH}?\d{{1,9}})?"
_LONG = (
    rf"{_NUMBER}(?:{_OPEN_END}|(?: {{0,3}}(?:{_DASH}|to) {{0,3}}{_DASH}?\d{{1,9}})?(?:, ?{_SPAN}){{0,20}})"
)
_AFTER = rf"(?P<mark>[.):\]]+(?!\d)|\)|\s*[:|=,;](?!\d)|\s*{_DASH}+(?=\s|[^\W\d]|$)|\t|(?=\s|$))"
_PATTERNS = [
    re.compile(rf"(?P<bold>\*\*|__|)[(\[#]?(?P<key>{key}){_AFTER}(?P=bold)(?P<text>.*)", re.I | re.S)
    for key in (_LONG, _NUMBER)
]
_BOLD_KEY = re.compile(r"(\*\*|__)([^*_]{1,20}?)[.:)]?\1")
_SECOND_MARK = re.compile(rf"^\s+{_DASH}\s")


class Key(NamedTuple):
    text: str  # as content writes it
    low: int
    high: int

    @property
    def single(self) -> bool:
        return self.low == self.high


@lru_cache(maxsize=4096)
def read_key(cell: str) -> Key | None:
    """The key in `**51**`, `1-10.`, `(3)`, `3 or 4` or `7.0`; None if the cell holds anything else."""
    if len(cell) > 120:
        return None
    text = " ".join(cell.lower().translate(_PLAIN_SIGNS).split()).strip("'#([ ").rstrip(".:)] ")
    if text.startswith('="'):  # one way to stop Excel making a date
        text = text[1:].strip('"')
    if not text or not (text[0].isdigit() or text[0] in "-+<>≤≥"):
        return None
    if _NUMERIC_DATE.fullmatch(text):
        return None
    if text == "9,0":  # a d10's nine and ten, or a decimal: the other rows will tell
        return Key(text, 9, 9)
    if _DECIMAL.fullmatch(text):
        text = f"{float(text.replace(',', '.')):.10g}"
    return _parsed(_respelt(text))


def _respelt(text: str) -> str:
    if strict := re.fullmatch(r"([<>]) ?(-?\d{1,9})", text):
        return f"{int(strict[2]) - 1} or less" if strict[1] == "<" else f"{int(strict[2]) + 1}+"
    text = re.sub(r"^([1-9] ?-|(?:\d, ?)*9 ?(?:[,/]|or)) ?0\Z", r"\g<1>10", text)  # a d10 shows ten as 0
    text = re.sub(r"(?<=\d)-$", " or less", text)
    text = re.sub(r"(?<=\d) ?- ?(?=\d)", "-", _JOINED.sub(", ", text))
    return re.sub(r", ?", ", ", text)


def _parsed(text: str) -> Key | None:
    try:
        spans = parse_key(text).spans
    except ContentError:
        # A backwards range is still a key: the check names it as a fault.
        backwards = _BACKWARDS.fullmatch(text)
        return Key(text, int(backwards[1]), int(backwards[1])) if backwards else None
    return Key(text, min(span.low for span in spans), max(span.high for span in spans))


def ranges_behind_date(cell: str) -> list[Key]:
    """What may have been typed where a spreadsheet shows a date: `03-Jan` was 1-3, `Nov-20` 11-20."""
    text = cell.strip().lower()
    if len(text) > 30 or not text.isascii():
        return []
    if text.isdigit() and int(text) in _DATE_SERIALS:
        text = str(date(1899, 12, 30) + timedelta(int(text)))
    if (named := _NAMED_DATE.fullmatch(text)) and named[2] in _MONTHS:
        month = _MONTHS.index(named[2]) + 1
        pairs = [(month, int(other) % 100) for other in (named[1], named[3], named[4]) if other]
    elif numeric := _NUMERIC_DATE.fullmatch(text):
        first, middle, last = int(numeric[1]), int(numeric[3]), int(numeric[4])
        one, other, year = (middle, last, first) if len(numeric[1]) == 4 else (first, middle, last)
        # A month and a year alone are stored as the first of that month.
        pairs = [(one, other)] + ([(max(one, other), year % 100)] if 1 in (one, other) else [])
    else:
        return []
    ends = [sorted((one, other or 100)) for one, other in pairs]
    return [Key(f"{low}-{high}", low, high) for low, high in ends if low < high]


def looks_like_key(text: str) -> bool:
    return bool(read_key(text) or ranges_behind_date(text))


class Reading(NamedTuple):
    key: Key
    text: str
    marked: bool  # by punctuation, a tab or a range; not so in `3 goblins`


def readings(line: str) -> list[Reading]:
    """`1 - 20 gold` has two: rolls of 1 to 20 give gold, or a 1 gives 20 gold."""
    if bold := _BOLD_KEY.match(line):
        line = f"{bold[2]}:{line[bold.end() :].lstrip('.:)')}"
    found: list[Reading] = []
    for pattern in _PATTERNS:
        match = pattern.match(line)
        if match and (key := read_key(match["key"])) and not (found and found[0].key == key):
            text = _SECOND_MARK.sub("", match["text"]).strip()
            is_amount = re.fullmatch(r"\d+,\d+", match["key"]) and text[:1].islower()  # as in `2,5 gp`
            is_several = not key.single and not is_amount
            found.append(Reading(key, text, bool(match["mark"]) or is_several or not text))
            if key.single and key.text.isdigit():
                break
    return found


def read_keys(texts: list[str]) -> list[Reading | None]:
    """For each line, its roll and text. Of two readings, it takes the one that the next roll follows."""
    choices = [readings(text) for text in texts]
    next_lows = iter([found[0].key.low for found in choices if found][1:])
    chosen: list[Reading | None] = []
    is_dashed = False  # whether the last row was written `1 - Gold`, which settles it where no roll follows
    for text, found in zip(texts, choices, strict=True):
        chosen.append(found[0] if found else None)
        if not found:
            continue
        wide, narrow, next_low = found[0], found[-1], next(next_lows, None)
        is_in_doubt = re.match(rf"\d+ *{_DASH} +\d+ +[^{DASHES}\s]", text) and next_low != wide.key.high + 1
        if is_in_doubt and (is_dashed or next_low == narrow.key.high + 1):
            chosen[-1] = narrow
        is_dashed = chosen[-1] is narrow and bool(re.match(rf"\d+\s*{_DASH}\s", text))
    return chosen
