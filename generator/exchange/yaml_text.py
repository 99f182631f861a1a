"""Finished drafts as a content file, laid out as a person would type it."""

import json
import re
import textwrap
from collections import Counter
from collections.abc import Iterator

from generator.exchange.draft import Draft, DraftRow
from generator.exchange.wording import LINE_BREAK, escaped
from generator.problems import Place

# Other YAML readers, an editor's among them, would take these for numbers, dates, flags or nothing.
_NOT_TEXT = re.compile(
    r"[-+]?[\d_.:][\d_.:eE+-]*|0[xo]\w+|true|false|yes|no|on|off|null|~|=|<<|\.inf|\.nan", re.I
)
_NEEDS_QUOTES = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s]|: | #|[:\s]$|\n""")
_NEEDS_QUOTES_IN_LIST = re.compile(r"[,\[\]{}?:]")
_PLAIN_KEY = re.compile(r"-?\d[-+\w, ]*(?<! )", re.ASCII)
_WIDTH = 100
TO_MEND = "# To mend:"

Written = tuple[str, Place]  # a line, and the place in the source that it came from


def write_tables(drafts: list[Draft], source: str, faults: dict[Place, list[str]]) -> list[Written]:
    """`faults` become comments over the rows that they concern."""
    start = drafts[0].place
    lines = [(f"# Imported from {' '.join(source.split())}", start)]
    section = ""
    for draft in sorted(drafts, key=lambda draft: draft.kind != "table"):
        wanted = "tables:" if draft.kind == "table" else "rules:"
        if section:
            lines.append(("", draft.place))
        if wanted != section:
            lines.append((wanted, draft.place))
            section = wanted
        lines += [(line, draft.place) for line in _head(draft)]
        seen: Counter[str] = Counter()
        for row in draft.rows if draft.kind == "table" else ():
            lines += [(f"      {TO_MEND} {message}", row.place) for message in faults.pop(row.place, [])]
            lines += [(line, row.place) for line in _row(row, seen[row.key], len(draft.columns) > 1)]
            seen[row.key] += 1
    return lines


def write_pack(id: str, title: str) -> str:
    return f"packs:\n  {scalar(id)}:\n    title: {scalar(title)}\n"


def scalar(text: str, in_list: bool = False) -> str:
    risky = _NEEDS_QUOTES.search(text) or _NOT_TEXT.fullmatch(text)
    if text and not risky and not (in_list and _NEEDS_QUOTES_IN_LIST.search(text)):
        return text
    if "\n" not in text and ("\\" in text or '"' in text):
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=False)


def _head(draft: Draft) -> Iterator[str]:
    yield f"  {scalar(draft.id)}:"
    if draft.title:
        yield f"    title: {scalar(draft.title)}"
    if draft.gm_only:
        yield "    audience: gm"
    for name, paragraphs in (("text", draft.paragraphs + _unrolled(draft)), ("gm", draft.gm)):
        if paragraphs:
            yield f"    {name}: |"
            yield from (f"      {line}".rstrip() for line in _prose(paragraphs))
    for name, value in (("credit", draft.credit), ("licence", draft.licence), ("roll", draft.roll)):
        if value:
            yield f"    {name}: {scalar(value)}"
    if draft.kind == "table":
        yield from [f"    columns: {_cells(draft.columns)}"] if draft.columns else []
        yield "    rows:"


def _unrolled(draft: Draft) -> list[str]:
    """A chart or some steps, as a paragraph of Markdown."""
    if draft.kind == "table":
        return []
    lines = [[row.key, *(cell.replace(LINE_BREAK, " ") for cell in row.cells)] for row in draft.rows]
    if draft.kind == "steps":
        return ["\n".join(". ".join(line) for line in lines)]
    header = [escaped(draft.roll_label), *draft.columns]
    lines[:0] = [header, ["---"] * len(header)]
    lines = lines if draft.keyed else [line[1:] for line in lines]
    return ["\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)]


def _prose(paragraphs: list[str]) -> Iterator[str]:
    for line in "\n\n".join(paragraphs).split("\n"):
        wrapped = textwrap.wrap(line, _WIDTH, break_long_words=False, break_on_hyphens=False)
        # A new line must not start a list or a heading, or split a roll.
        safe = (
            "[[" not in line
            and not line.startswith("|")
            and not any(re.match(r"\d+[.)]|[-+*#>=|~`]", part) for part in wrapped[1:])
        )
        yield from wrapped if wrapped and safe else [line]


def _cells(cells: list[str]) -> str:
    return f"[{', '.join(scalar(cell, in_list=True) for cell in cells)}]"


def _row(row: DraftRow, repeats: int, columns: bool) -> Iterator[str]:
    value = _cells(row.cells) if columns else scalar(row.cells[0])
    if row.key:
        yield f"      {_key(row.key, repeats)}: {value}"
    elif row.weight == 1 and not row.values:
        yield f"      - {value}"
    else:
        yield f"      - {'cells' if columns else 'text'}: {value}"
        if row.weight != 1:
            is_decimal = row.weight.denominator > 1 and 10_000 % row.weight.denominator == 0
            yield f"        weight: {float(row.weight) if is_decimal else row.weight}"
        yield from ["        values:"] if row.values else []
        for name, stated in row.values.items():
            yield f"          {scalar(name)}: {scalar(stated) if isinstance(stated, str) else _cells(stated)}"


def _key(key: str, repeats: int) -> str:
    """A repeated key is padded with spaces, so that no YAML reader drops its row."""
    if not repeats and _PLAIN_KEY.fullmatch(key):
        return key
    before, after = divmod(repeats, 250)
    return json.dumps(" " * before + key[:200] + " " * after, ensure_ascii=False)
