"""A table or a rule as a form, and back. Keys that the form does not change keep their own lines."""

import re
from dataclasses import dataclass, field

from generator.exchange.yaml_text import scalar
from generator.use_cases.writing import outline
from generator.use_cases.writing.grid import GridRow, Rows
from generator.use_cases.writing.values import (
    Unfit,
    as_block,
    node_of,
    on_one_line,
    prose,
    with_comments,
    words_of,
)

# In the order in which new keys are written.
KEYS = {
    "tables": ("title", "summary", "audience", "text", "gm", "roll", "columns", "rows"),
    "rules": ("title", "summary", "audience", "text", "rulings", "example", "gm"),
}
LISTS = ("columns", "rulings")
_LABEL = re.compile(r"(?:: +|- +)&([\w-]+)")


@dataclass
class Form:
    texts: dict[str, str] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)
    is_numbered: bool = False
    rows: list[GridRow] = field(default_factory=list)


def read_form(section: str, text: str) -> Form | None:
    """`text` is one item, from its id on. None if it can only be edited as YAML."""
    if section not in KEYS or any(f"*{label}" in text for label in _LABEL.findall(text)):
        return None
    try:
        return _read(section, _item_lines(text))
    except Unfit:
        return None


def _item_lines(text: str) -> list[str]:
    lines = outline.lines_of(text)
    found = outline.entries(lines)
    if len(found) != 1 or not found[0].key:
        raise Unfit
    if not found[0].is_block:
        outline.replace(lines, found[0], as_block(outline.lines_in(lines, found[0])))
    return lines


def _parts(lines: list[str]) -> dict[str, outline.Stretch]:
    inside = outline.inside(lines)
    parts = {entry.key: entry for entry in inside}
    if len(parts) < len(inside) or parts.keys() & {"", "<<"} or len({entry.indent for entry in inside}) > 1:
        raise Unfit
    return parts


def _read(section: str, lines: list[str]) -> Form:
    form, parts = Form(), _parts(lines)
    for key in KEYS[section]:
        if key == "rows":
            rows = _rows(lines)
            form.rows, form.is_numbered = rows.rows, rows.is_numbered
        elif key in LISTS:
            form.lists[key] = _list(outline.lines_in(lines, parts[key])) if key in parts else []
        else:
            form.texts[key] = words_of(node_of(outline.lines_in(lines, parts[key]))) if key in parts else ""
    return form


def _list(lines: list[str]) -> list[str]:
    node = node_of(lines)
    if not isinstance(node.value, list):
        raise Unfit
    return [words_of(child) for child in node.value]


def _rows(lines: list[str]) -> Rows:
    parts = _parts(lines)
    return Rows(outline.lines_in(lines, parts["rows"]) if "rows" in parts else ["rows:"], "columns" in parts)


def write_form(section: str, text: str, form: Form) -> tuple[str, dict[int, str | int]]:
    """The item's new text, and for each line of it the key or the row that it comes from."""
    lines = _item_lines(text)
    old, rows = _read(section, lines), _rows(lines)
    written = rows.written(form.rows, form.is_numbered)
    for key in KEYS[section]:
        if key == "rows":
            new = [line for line, _ in written]
        elif key in LISTS:
            if form.lists.get(key, []) == old.lists[key]:
                continue
            new = _list_lines(key, form.lists.get(key, []))
        else:
            if (words := form.texts.get(key, "")) == old.texts[key]:
                continue
            new = prose(key, words) if words else []
        _put(lines, KEYS[section], key, new)
    sources: dict[int, str | int] = {}
    for key, entry in _parts(lines).items():
        sources |= dict.fromkeys(range(entry.start, entry.end), key)
        if key == "rows":
            sources |= {entry.start + at: row for at, (_, row) in enumerate(written) if row is not None}
    return outline.text_of(lines), sources


def _list_lines(key: str, texts: list[str]) -> list[str]:
    if not any(texts):
        return []
    if key == "columns":
        return [f"{key}: {on_one_line(list(texts))}"]
    return [f"{key}:", *(f"  - {scalar(text)}" for text in texts if text)]


def _put(lines: list[str], order: tuple[str, ...], key: str, new: list[str]) -> None:
    parts = _parts(lines)
    if key not in parts:
        later = [parts[name] for name in order[order.index(key) :] if name in parts]
        outline.add(lines, outline.entries(lines)[0], new, before=later[0] if later else None)
    elif key == "rows":  # which keep their own comments
        outline.replace(lines, parts[key], new)
    else:
        outline.replace(lines, parts[key], with_comments(new, outline.lines_in(lines, parts[key])))
