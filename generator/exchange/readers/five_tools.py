"""5etools: the tables of a homebrew file, wherever they stand in it, and their `{@tags}`."""

import re
from collections.abc import Iterator
from typing import Any

from generator import limits
from generator.exchange.draft import Cell, Report
from generator.exchange.readers.page import Grid, Heading, Line, Page
from generator.exchange.readers.tree import Entry, Text
from generator.problems import Place

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_SHOWN_AS = {
    **dict.fromkeys(("b", "bold"), "**{}**"),
    **dict.fromkeys(("i", "italic", "note"), "*{}*"),
    "dc": "DC {}",
    "chance": "{} percent",
    "recharge": "(Recharge {})",
    "h": "*Hit:* ",
}
_FIRST_PART_SHOWS = ("filter", "link", "5etools", "book", "adventure", "area", "footnote", "color")


def read_tables(root: Entry, report: Report) -> Page:
    page = Page("markdown")
    for table, name in _tables(root, ""):
        place = table.place
        page.blocks.append(Heading(Cell(_text(name), place), 1))
        page.blocks.append(Cell(_text(table.get("intro")), place))
        labels = table.list("colLabels") or (table.list("colLabelRows") or [[]])[-1]
        if "rows" not in table:  # an encounter or a name table, whose rows are `min`, `max` and `result`
            labels = [table.text("diceExpression") or f"d{table.text('diceType') or 100}", "Result"]
        header = [Cell(_text(label).replace("[[", "").replace("]]", ""), place) for label in _listed(labels)]
        rows = [_line(row, place) for row in table.list("rows") or table.list("table")]
        page.blocks.append(Grid([header, *rows], bool(header)))
        page.blocks[-1:-1] = [Cell(_text(table.get(key)), place) for key in ("footnotes", "outro")]
    if page.blocks and root.keys() - {"table", "tableGroup", "_meta", "$schema"} and "rows" not in root:
        report.note(root.place, "only the tables of this 5etools file were read")
    return page


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _tables(value: Any, name: str) -> Iterator[tuple[Entry, str]]:
    if isinstance(value, list):
        for inner in value:
            yield from _tables(inner, name)
    elif isinstance(value, Entry):
        name = value.text("caption", "name") or f"{name} {value.text('option')}".strip()
        rows = value.list("rows")
        has_cells = any(isinstance(row, list) or (isinstance(row, Entry) and "row" in row) for row in rows)
        if has_cells or any("result" in row and "min" in row for row in value.entries("table")):
            yield value, name
        else:
            yield from _tables(list(value.values()), name)


def _line(row: Any, place: Place) -> Line:
    if isinstance(row, Entry):
        place, row = row.place, row.list("row") or [_key(row), row.get("result")]
    cells = _listed(row)
    place = next((cell.place for cell in cells if isinstance(cell, Entry | Text) and cell.place.line), place)
    return [Cell(_text(cell), place._replace(column=place.column + at)) for at, cell in enumerate(cells)]


def _key(roll: Entry) -> str:
    ends = dict.fromkeys(filter(None, [roll.text("exact", "min"), roll.text("max")]))
    return "-".join("100" if end == "0" and len(ends) > 1 and at else end for at, end in enumerate(ends))


def _text(value: Any) -> str:
    """An entry may be text, a list of entries, or a mapping that holds more."""
    if isinstance(value, list):
        return " ".join(filter(None, map(_text, value)))
    if isinstance(value, Entry):
        inner = [value.get(key) for key in ("name", "caption", "entry", "entries", "items", "rows", "value")]
        return _key(value.entry("roll")) or _text(inner)
    text = value if isinstance(value, str) else ""
    for _ in range(limits.NESTING):  # the innermost tags first
        text, count = _TAG.subn(_tag, text)
        if not count:
            break
    return text.strip()


def _tag(found: re.Match[str]) -> str:
    kind, parts = found[1], [*found[2].split("|"), "", ""]
    first, second, third = map(str, parts[:3])
    if kind in ("dice", "damage", "autodice"):
        return second or f"[[{first}]]"
    if kind in ("hit", "d20"):
        return first if first.startswith(("+", "-")) else f"+{first}"
    if kind == "table":
        return f"[{third or first}](table:{first.replace(' ', '%20')})"
    if kind in _SHOWN_AS:
        return _SHOWN_AS[kind].format(first)
    return first if kind in _FIRST_PART_SHOWS else third or first
