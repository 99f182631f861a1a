"""5etools: the tables of a homebrew file, wherever they stand in it, and their `{@tags}`."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from generator import limits
from generator.exchange.draft import Cell, Report
from generator.exchange.readers.page import Grid, Heading, Line, Page
from generator.exchange.readers.tree import Branch, Text, listed
from generator.exchange.wording import as_roll
from generator.problems import Place

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_SHOWN_AS = {
    **dict.fromkeys(("b", "bold"), "**{}**"),
    **dict.fromkeys(("i", "italic", "note"), "*{}*"),
    "dc": "DC {}",
    "recharge": "(Recharge {})",
    "h": "*Hit:* ",
}
# Which of a tag's parts holds the words to show in place of its first, where that is not the third.
_LABEL_AT = {"deity": 3, "card": 3, "quickref": 4, "subclass": 4, "classFeature": 5, "subclassFeature": 7}
_FIRST_PART_SHOWS = ("filter", "link", "5etools", "book", "adventure", "area", "footnote", "color")


def read_tables(root: Branch, report: Report) -> Page:
    page = Page("markdown")
    for table, name in list(_tables(root, "")):
        place = table.place
        page.blocks.append(Heading(Cell(_text(name), place), 1))
        page.blocks.append(Cell(_text(table.get("intro")), place))
        header = [Cell(_text(label).replace("[[", "").replace("]]", ""), place) for label in _labels(table)]
        rows = [_line(row, place) for row in table.list("rows") or table.list("table")]
        for row, label in zip(rows, table.list("rowLabels"), strict=False):
            row.insert(0, Cell(_text(label), place))
        if header and rows and table.list("rowLabels") and len(header) < len(rows[0]):
            header.insert(0, Cell("", place))
        for loot in table.entries("table"):
            if loot.keys() & {"table", "choose"}:
                what = "has 5etools choose among items, but here it is only text"
                report.tell(Cell(loot.text("item") or _key(loot), loot.place), what, "Name the items.")
        if table.get("isNameGenerator"):
            what = "rolls each column by itself in 5etools, but here a roll gives one whole row"
            report.tell(Cell(name, place), what, "Give each column a table, and roll those.")
        page.blocks.append(Grid([header, *rows] if header else rows, bool(header)))
        page.blocks[-1:-1] = [Cell(_text(table.get(key)), place) for key in ("footnotes", "outro")]
    if page.blocks and root.keys() - {"table", "tableGroup", "_meta", "$schema"} and "rows" not in root:
        report.note(root.place, "only the tables of this 5etools file were read")
    return page


def _labels(table: Branch) -> list[Any]:
    if "rows" in table:
        return listed(table.list("colLabels") or (table.list("colLabelRows") or [[]])[-1])
    rows = list(table.entries("table"))  # of encounters, names or loot; gems are only a list of texts
    die = table.text("diceExpression") or f"d{table.text('diceType') or 100}"
    attitude = ["Attitude"] if any("resultAttitude" in row for row in rows) else []
    return [die, "Result", *attitude] if rows else []


def _is_table(entry: Branch) -> bool:
    rows, results = entry.list("rows"), entry.list("table")
    if any(isinstance(row, list) or (isinstance(row, Branch) and "row" in row) for row in rows):
        return True
    if "min" in entry or "oracle_type" in entry:  # a row of loot, or an oracle of Datasworn's
        return False
    if "name" in entry and any(isinstance(row, str) for row in results):
        return True
    return any("min" in row and row.keys() & {"result", "item"} for row in entry.entries("table"))


def _tables(value: Any, name: str, inner_names: Counter[str] | None = None) -> Iterator[tuple[Branch, str]]:
    """A table within another is given a name of its own, by which the row that holds it rolls it."""
    if isinstance(value, list):
        for inner in value:
            yield from _tables(inner, name, inner_names)
    elif isinstance(value, Branch):
        levels = f"levels {value.text('minlvl')}-{value.text('maxlvl')}" if "minlvl" in value else ""
        name = value.text("caption", "name") or f"{name} {value.text('option') or levels}".strip()
        is_table = _is_table(value)
        if is_table and inner_names is not None:
            name = _text(value.text("caption", "name") or [name, _labels(value)[-1:]])
            inner_names[name] += 1
            name = value["name"] = name if inner_names[name] == 1 else f"{name} {inner_names[name]}"
        elif is_table:
            inner_names = Counter([name])
        if is_table:
            yield value, name
        yield from _tables(list(value.values()), name, inner_names)


def _line(row: Any, place: Place) -> Line:
    if isinstance(row, Branch):
        result = [row.get(key) for key in ("result", "item")]
        place, row = row.place, row.list("row") or [_key(row), result, row.get("resultAttitude")]
    cells = listed(row)
    place = next((cell.place for cell in cells if isinstance(cell, Branch | Text) and cell.place.line), place)
    return [Cell(_text(cell), place._replace(column=place.column + at)) for at, cell in enumerate(cells)]


def _key(roll: Branch) -> str:
    ends = dict.fromkeys(filter(None, [roll.text("exact", "min"), roll.text("max")]))
    return "-".join("100" if end == "0" and len(ends) > 1 and at else end for at, end in enumerate(ends))


def _text(value: Any) -> str:
    """An entry may be text, a list of entries, or a mapping that holds more."""
    if isinstance(value, list):
        return " ".join(filter(None, map(_text, value)))
    if isinstance(value, Branch) and "rows" in value and _is_table(value):
        return _text(f"{{@table {value.text('name')}}}")
    if isinstance(value, Branch):
        inner = [value.get(key) for key in ("name", "caption", "entry", "entries", "items", "value")]
        return _key(value.entry("roll")) or _text(inner)
    text = value if isinstance(value, str) else ""
    for _ in range(limits.NESTING):  # the innermost tags first
        text, count = _TAG.subn(_tag, text)
        if not count:
            break
    return text.strip()


def _tag(found: re.Match[str]) -> str:
    kind, parts = found[1], found[2].split("|") + [""] * 7
    first, second, third = parts[:3]
    if kind in ("dice", "damage", "autodice"):
        return second or as_roll(first) or first
    if kind == "chance":
        return second or f"{first} percent"
    if kind in ("hit", "d20"):
        return first if first.startswith(("+", "-")) else f"+{first}"
    if kind == "table":
        return f"[{third or first}](table:{first.replace(' ', '%20')})"
    if kind in _SHOWN_AS:
        return _SHOWN_AS[kind].format(first)
    return first if kind in _FIRST_PART_SHOWS else parts[_LABEL_AT.get(kind, 2)] or first
