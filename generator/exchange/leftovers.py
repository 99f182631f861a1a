"""Warnings for rolls, weights and other tools' markup that ended up inside a row's text."""

import re

from generator.exchange.draft import Draft, DraftRow, Report
from generator.exchange.readers.keys import DASHES, read_key
from generator.problems import excerpt

_MARKUP = re.compile(
    r"""
      \[[@!\#|][^\]\n]{1,80}\]                      # Inspiration Pad
    | (?<!\])\{(?:@|\$|\d*d\d|import:)[^{}\n]{0,80}\}  # 5etools, Inspiration Pad, Perchance
    | \{[^{}|\n]{0,80}\|[^{}\n]{0,200}\} | \{\d+-\d+\} | \{[as]\} | \[\w+\.\w+\]
    | (?<![\w\#])\#[^\W\d][\w.]{0,60}\#             # Tracery
    | \{\{[^\W\d][^{}\n]{0,80}\}\} | <%.{1,200}?%>  # templates
    | [?@%]\{[^{}\n]{1,80}\} | `(?:dice|rdm|encounter): | \[\^\w{1,20}\]  # Roll20, Obsidian
    | \{%.{1,200}?%\} | \$\[\w{1,40}\] | (?<![\w\[\\])\[[^\W\d][\w ]{2,40}\](?![\](\[])  # names to fill in
    """,
    re.VERBOSE,
)
# The wording converts these.
_STYLE = re.compile(r"\{\{[^\s{}]+ |`dice[^`]+`|\[\[[^\[\]]+\]\]|\[[^\[\]]+\]\(")
_WEIGHT = re.compile(
    r"^\d{1,4}[:,](?![\d\s])|\^[\d.]{1,6}$|[(\[](?:weight:? ?|[x×])\d{1,4}[)\]]$|^\d\d?% ", re.I
)
_RANGE = re.compile(rf"(?<!\S)\d{{1,3}} ?[{DASHES}] ?\d{{1,3}}(?=[.:)]?(?:$| [A-Z]))")
_NUMBER = re.compile(r"\d{1,3}[.:)]? (?=[A-Z])")


def warn_of_leftovers(draft: Draft, report: Report) -> None:
    """One warning for each kind, at the first row that has it."""
    if draft.dialect == "content":  # a generator's reader accounts for each mark itself
        return
    found: dict[str, list[tuple[DraftRow, str]]] = {}
    for row, following in zip(draft.rows, [*draft.rows[1:], None], strict=True):
        for text in row.cells:
            if markup := _MARKUP.search(_STYLE.sub("", text) if draft.dialect == "markdown" else text):
                found.setdefault("another tool's markup", []).append((row, markup[0]))
        if not row.key and (weight := _WEIGHT.search(row.cells[0])):
            found.setdefault("a weight", []).append((row, weight[0]))
        if roll := _roll_in(row, following):
            found.setdefault("a roll", []).append((row, roll))
    for kind, [(row, text), *others] in found.items():
        more = f", like {len(others):,} more in this table" if others else ""
        message = f"`{excerpt(text, 40)}` looks like {kind}, but is only text in this row{more}"
        report.warn(row.place, message, "Reword it, or say what the source is with --from.")


def _roll_in(row: DraftRow, following: DraftRow | None) -> str:
    """In a list, a roll that starts a cell. Otherwise a range that carries on from the row's own."""
    if not row.key:
        starts = (_RANGE.match(text) or _NUMBER.match(text) for text in row.cells[:1])
        return next((start[0].strip() for start in starts if start), "")
    own, after = read_key(row.key), read_key(following.key) if following else None
    for found in _RANGE.finditer(" ".join(row.cells)):
        key = read_key(found[0])
        if own and key and key.low == own.high + 1 and not (after and after.low == key.low):
            return found[0]
    return ""
