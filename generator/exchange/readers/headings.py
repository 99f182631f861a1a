"""Titles, column headers and credit lines, and the dice that they name."""

import re
from typing import NamedTuple

from generator import markup
from generator.exchange.draft import Draft
from generator.exchange.wording import as_roll

_DIE = r"\d{0,3}[dw](?:\d{1,7}|%|f)(?:(?:kh|kl|dh|dl)\d{0,3})?%?"
_FORMULA = rf"{_DIE}(?: ?[-+−*×] ?(?:{_DIE}|\d{{1,7}}(?![\w%])))*"
_NAMED = re.compile(rf"(?<![\w%])(?P<dice>{_FORMULA})(?![\w%])(?P<plus> ?\+)?", re.I | re.ASCII)
_BEFORE = re.compile(r"[\s(\[]*(?:(?:roll|dice)(?: an?)?:?[\s(]*)?", re.I)
_ROLL_WORDS = re.compile(
    r"(?:(?:die|dice|rolls?|rolled|range|total|number|num|no|nr|index|id|d|on|a|results?|#|%)\b|[\s#%.:()/])*",
    re.I,
)
_GENERIC = re.compile(r"results?|text|entry|entries|item|outcomes?|value|option|name|description", re.I)
_CREDIT = re.compile(
    r"(?:(?P<licence>licen[cs]e)|credits?|source|authors?|attribution|copyright) ?: +(?P<words>\S.*)", re.I
)
_WEIGHTS = re.compile(r"weights?|weighting|chance|probability|frequency|odds|(?:chance )?\(?%\)?", re.I)
_MEASURE = re.compile(r"(?i)(?:\w+ )?(?:level|lvl|dc|cr|hd|ac|tier|rank|score|step|str|dex|con|int|wis|cha)")
LOW = {"min", "minimum", "from", "low", "start", "roll min", "min roll"}
HIGH = {"max", "maximum", "to", "high", "end", "roll max", "max roll"}
_EDGES = " :,-–—"


class Title(NamedTuple):
    title: str
    roll: str = ""
    modified: bool = False


def words(text: str) -> str:
    """A short label without its Markdown."""
    return " ".join(markup.plain(text[:300]).split())


def read_title(text: str) -> Title:
    """`1d20 Quests`, `Quests (d20)` or `Roll 2d6: Quests`. A die in mid-sentence is only words."""
    text = " ".join(text[:300].split())
    for found in _NAMED.finditer(text):
        before, after = text[: found.start()], text[found.end() :]
        if _BEFORE.fullmatch(before):
            title = re.sub(r"^[)\]]?[\s.:]*(?:(?:roll|for|on)\b(?! the\b))?", "", after, flags=re.I)
        elif not after.strip(" )]:.") or (found["plus"] and after.endswith(")")):
            title = re.sub(r"[(\[]? ?(?:\broll(?: an?)?)? ?$", "", before, flags=re.I)
        else:
            continue
        title = title.strip(_EDGES)
        title += ")" * (title.count("(") > title.count(")"))  # as in `Hybrids (rare, d100)`
        return Title(title, _formula(found["dice"]), bool(found["plus"]))
    return Title(text.strip(_EDGES))


def read_roll_header(text: str) -> Title | None:
    """The die in the header of a column already known to hold rolls."""
    if whole := _whole_formula(words(text)):
        return Title("", whole)
    found = _NAMED.search(words(text))
    return Title("", _formula(found["dice"]), bool(found["plus"])) if found else None


def dice_named_in(text: str) -> list[str]:
    return [_formula(found["dice"]) for found in _NAMED.finditer(text[-500:])]


def heads_rolls(text: str) -> bool:
    """Whether a header says only that rolls are below it: `d66 Roll`, `dice: 1d20`, `#`, `d6 + level`."""
    label = words(text)
    if _whole_formula(label):
        return True
    if found := _NAMED.search(label):
        rest = label[: found.start()] + ("" if found["plus"] else label[found.end() :])
        return bool(_ROLL_WORDS.fullmatch(rest))
    return bool(label) and not is_generic(label) and bool(_ROLL_WORDS.fullmatch(label))


def is_generic(label: str) -> bool:
    return bool(_GENERIC.fullmatch(label.strip(_EDGES)))


def is_bare_header(text: str) -> bool:
    """A line such as `Roll Result`, which names neither a table nor a die."""
    is_header = heads_rolls(text) or is_generic(text) or re.fullmatch(r"(?i)(?:roll|die)\s+\w+", text)
    return bool(is_header) and not _NAMED.search(text)


def heads_weights(label: str) -> bool:
    return bool(_WEIGHTS.fullmatch(words(label)))


def heads_odds(label: str) -> bool:
    return heads_rolls(label) or heads_weights(label) or words(label).lower() in LOW | HIGH


def is_measure(label: str) -> bool:
    """Whether the numbers under it are looked up, and not rolled."""
    return bool(_MEASURE.fullmatch(words(label)))


def is_caption(paragraph: str) -> bool:
    """A short line in bold, or one that names a die, is a title."""
    text = words(paragraph)
    named = read_title(text)
    if len(paragraph) > 80 or (text.startswith("Roll ") and (named.title[:1].islower() or not named.roll)):
        return False
    return bool(named.roll or re.fullmatch(r"(\*\*|__)[^*_]+\1:?", paragraph))


def is_credit(line: str) -> bool:
    return bool(_CREDIT.fullmatch(words(line)))


def take_credit(draft: Draft, line: str) -> bool:
    """Keep a line such as `Source: ...` or `Licence: ...`, and say whether it was one."""
    found = _CREDIT.fullmatch(words(line))
    if found and found["licence"]:
        draft.licence = "; ".join(filter(None, [draft.licence, found["words"]]))
    elif found:
        draft.credit = "; ".join(filter(None, [draft.credit, found["words"]]))
    return bool(found)


def take_title(draft: Draft, text: str) -> None:
    """A die that the table names for itself wins over one in its title, which then stays there."""
    heading = read_title(text.removeprefix("Table: "))
    if heading.roll and draft.roll.removeprefix("1") not in ("", heading.roll.removeprefix("1")):
        heading = Title(text)
    if heading.title and not (heading.roll and is_generic(heading.title)):  # as in `d6 Result`
        draft.title = heading.title
    if heading.roll and not draft.roll:
        draft.roll, draft.modified = heading.roll, heading.modified


def _whole_formula(label: str) -> str:
    """A header that is nothing but dice, however elaborate."""
    formula = label.lower().removeprefix("dice:").strip()
    return formula if "d" in formula and as_roll(formula) else ""


def _formula(dice: str) -> str:
    """Obsidian writes d66 as `1d66%`, and German tables write W for d."""
    dice = dice.lower().replace("w", "d")
    return re.sub(r"^1?(d666?)%$", r"\1", dice) if not dice.endswith("d%") else dice
