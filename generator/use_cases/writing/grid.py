"""A table's `rows:` as the rows of a grid, and back. A row that is not changed keeps its own lines."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from generator import limits
from generator.exchange.yaml_text import TO_MEND, scalar
from generator.library.reading.nodes import Node
from generator.use_cases.writing import outline
from generator.use_cases.writing.values import (
    Unfit,
    as_block,
    data_of,
    node_of,
    on_one_line,
    with_comments,
    words_of,
)

_TIER_GROUP = re.compile(r"tiers? +(.+)|any tier")
_PLAIN_KEY = re.compile(r"-?\d[-–+\w, ]*")
_OPENING_BRACKET = re.compile(r"\[(?!\[[\w-]+\]\])|\{(?!\{)")  # and not a roll or an expression
_ROW_KEYS = {"text", "cells", "weight", "tier", "when", "values"}


@dataclass
class GridRow:
    cells: list[str]
    key: str = ""  # the roll that finds it, in a numbered table
    weight: str = ""
    tier: str = ""
    when: str = ""
    values: dict[str, str] = field(default_factory=dict)  # a list or a group is in its brackets
    source: str = field(default="", compare=False)  # its lines in the file
    above: str = field(default="", compare=False)  # the comments over them


# Each line, with the number of the grid's row that it belongs to.
Written = list[tuple[str, int | None]]


class Rows:
    """Those that a table has now. `lines` are the entry `rows:`."""

    def __init__(self, lines: Sequence[str], has_columns: bool) -> None:
        self._has_columns = has_columns
        self._lines = as_block(lines)
        self._group_heads: dict[str, list[str]] = {}  # by tier
        self._bracketed: set[str] = set()  # the values that are lists or groups
        self.rows: list[GridRow] = []
        inside = outline.inside(self._lines)
        for entry in inside:
            if group := _TIER_GROUP.fullmatch(entry.key):
                self._read_group(entry, group[1] or "")
            else:
                self.rows.append(self._read(self._lines, entry))
        self.is_numbered = any(entry.key for entry in inside) and not self._group_heads
        self._last_comments = [line.strip() for line in self._lines[inside[-1].end if inside else 1 :]]

    def _read_group(self, group: outline.Stretch, tier: str) -> None:
        lines = as_block(outline.lines_in(self._lines, group))
        above = outline.dedented(self._lines[group.top : group.start], group.indent)
        self._group_heads[tier] = [*above, lines[0]]
        for entry in outline.inside(lines):
            row = self._read(lines, entry)
            if row.tier or row.key:
                raise Unfit
            self.rows.append(replace(row, tier=tier))

    def _read(self, lines: Sequence[str], entry: outline.Stretch) -> GridRow:
        if len(self.rows) >= limits.GRID_ROWS:
            raise Unfit
        source = outline.lines_in(lines, entry)
        above = outline.dedented(lines[entry.top : entry.start], entry.indent)
        above = [line for line in above if not line.startswith(TO_MEND)]  # an import's, soon out of date
        return replace(self._row(source), source=outline.text_of(source), above=outline.text_of(above))

    def _row(self, lines: Sequence[str]) -> GridRow:
        node = node_of(lines)
        key = words_of(node.key) if node.key else ""
        parts = _keys_of(node)
        if not parts:
            return GridRow(self._cells(node), key)
        if parts.keys() - _ROW_KEYS or ("text" in parts) == ("cells" in parts):
            raise Unfit
        row = GridRow(self._cells(parts["cells"]) if "cells" in parts else [words_of(parts["text"])], key)
        row.weight = words_of(parts["weight"]) if "weight" in parts else ""
        row.when = words_of(parts["when"]) if "when" in parts else ""
        row.tier = ", ".join(map(words_of, _listed(parts["tier"]))) if "tier" in parts else ""
        values = parts["values"].value if "values" in parts else {}
        if not isinstance(values, dict):
            raise Unfit
        for name, child in values.items():
            if isinstance(child.value, str):
                row.values[name] = child.value.strip()
            else:
                row.values[name] = on_one_line(data_of(child))
                self._bracketed.add(name)
        return row

    def _cells(self, node: Node) -> list[str]:
        """`[Secret]` is text, unless the table has columns."""
        if not isinstance(node.value, list) or (
            len(node.value) < 2 and _is_bare(node) and not self._has_columns
        ):
            return [words_of(node)]
        return [words_of(cell) for cell in node.value]

    def written(self, rows: Sequence[GridRow], is_numbered: bool) -> Written:
        """A new entry `rows:`. A row with nothing in it is left out."""
        is_grouped = bool(self._group_heads) and not is_numbered
        groups: dict[str, Written] = {}
        keys: Counter[str] = Counter()
        for number, row in enumerate(rows):
            if not (any(row.cells) or row.key or row.source or any(row.values.values())):
                continue
            plain = replace(row, tier="") if is_grouped else row
            lines = [*outline.lines_of(row.above), *self._row_lines(plain, is_numbered, keys[row.key])]
            keys[row.key] += 1
            group = groups.setdefault(row.tier if is_grouped else "", [])
            group += [(line, number) for line in outline.indented(lines, 4 if is_grouped else 2)]
        written: Written = [(self._lines[0], None)]
        for tier, group in groups.items():
            if is_grouped:
                head = self._group_heads.get(tier, [f"{scalar(f'tier {tier}') if tier else 'any tier'}:"])
                written += [(line, group[0][1]) for line in outline.indented(head, 2)]
            written += group
        return written + [(line, None) for line in outline.indented(self._orphans(rows), 2)]

    def _orphans(self, rows: Sequence[GridRow]) -> list[str]:
        """The comments over rows that are gone, which may speak of the rest too."""
        kept = {row.above for row in rows}
        lines = [line for row in self.rows if row.above not in kept for line in outline.lines_of(row.above)]
        return [line for line in (*lines, *self._last_comments) if line.strip()]

    def _row_lines(self, row: GridRow, is_numbered: bool, repeats: int) -> list[str]:
        old = outline.lines_of(row.source)
        is_same_kind = bool(old) and outline.is_listed(old[0]) != is_numbered
        if is_same_kind and not (is_numbered and repeats) and self._row(old) == row:
            return old
        name, value = "text", scalar(row.cells[0] if row.cells else "")
        if len(row.cells) > 1:
            name, value = "cells", on_one_line(list(row.cells))
        more = {
            "weight": on_one_line(row.weight) if row.weight not in ("", "1") and not is_numbered else "",
            "tier": row.tier and on_one_line(row.tier),
            "when": row.when and scalar(row.when),
            "values": self._values(row),
        }
        extras = [f"  {key}: {text}" for key, text in more.items() if text]
        if not is_numbered:
            new = [f"- {name}: {value}", *extras] if extras else [f"- {value}"]
        else:
            key = _key(row.key, repeats)
            new = [f"{key}:", f"  {name}: {value}", *extras] if extras else [f"{key}: {value}"]
        return with_comments(new, old)

    def _values(self, row: GridRow) -> str:
        pairs = []
        for name, text in row.values.items():
            value = on_one_line(text, in_brackets=True)
            if name in self._bracketed and _OPENING_BRACKET.match(text):
                value = text.replace("\n", " ")
            pairs.append(f"{on_one_line(name, in_brackets=True)}: {value}")
        return f"{{{', '.join(pairs)}}}" if pairs else ""


def _keys_of(node: Node) -> dict[str, Node]:
    """`Marked Man: pay double` is text, and so is `Text: a runic warning`."""
    if not isinstance(node.value, dict):
        return {}
    if len(node.value) == 1 and not node.value.keys() & {"text", "cells"}:
        return {}
    return {name.lower(): child for name, child in node.value.items()}


def _is_bare(node: Node) -> bool:
    return bool(node.typed) and not node.typed[1:].lstrip().startswith(('"', "'", "[[", "{{"))


def _listed(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [node]


def _key(key: str, repeats: int) -> str:
    """A repeated key is padded with spaces, so that its row is reported as an overlap, and not dropped."""
    if not repeats and _PLAIN_KEY.fullmatch(key):
        return key
    return json.dumps(key + " " * repeats, ensure_ascii=False)
