"""Datasworn oracles, versions 0.0.10 and 0.1.0, as source YAML or as built JSON."""

import re
from collections.abc import Iterator

from generator.exchange.draft import Cell, Draft, DraftRow, Reference, Report, within_rows
from generator.exchange.readers.tree import Branch, listed

_CONTAINERS = ("oracles", "contents", "collections")
_TEXTS = ("text", "text2", "text3", "result", "detail", "summary", "description")  # the last four are older
_PLACEHOLDER = re.compile(r"\{\{\w+[>:]([^{}]{1,200})\}\}")
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\((?!https?:)([^()\s]{1,200})\)")
_MOST_ROLLS = 10


def oracle_path(reference: str) -> str:
    """Both versions' ids, `classic/oracles/a/b` and `oracle_rollable:classic/a/b`, as `classic/a/b`."""
    parts = reference.rpartition(":")[2].split("/")
    return "/".join(part for part in parts if part not in _CONTAINERS)


def read_oracles(root: Branch, report: Report) -> list[Draft]:
    return list(_walk(root, oracle_path(root.text("_id")), "", root, Branch(), report))


def _walk(
    entry: Branch, path: str, group: str, source: Branch, parent: Branch, report: Report
) -> Iterator[Draft]:
    source = entry.entry("_source") or entry.entry("source") or source
    rows = entry.list("rows") or entry.list("table")  # the second is older
    if any(isinstance(row, Branch) and row.keys() & _TEXTS and row.keys() & {"min", "roll"} for row in rows):
        yield _table(entry, path, group, source, parent, report)
        return
    holder = entry if entry.text("name") else parent
    for key, value in entry.items():
        for child in listed(value):
            if isinstance(child, Branch) and not key.startswith("_"):
                inner = path if key in _CONTAINERS else f"{path}/{key}"
                yield from _walk(child, inner, holder.text("name"), source, holder, report)


def _table(table: Branch, path: str, group: str, source: Branch, parent: Branch, report: Report) -> Draft:
    rows = table.list("rows") or table.list("table")
    entries = [row for row in rows if isinstance(row, Branch)]
    within_rows(len(entries), table.place)
    texts = [name for name in _TEXTS if any(row.text(name) for row in entries)] or ["text"]
    if len(entries) < len(rows):
        report.error(table.place, "some rows of this oracle are not rows", "Give each a `text` and a roll.")
    labels = table.entry("column_labels") or parent.entry("column_labels")
    draft = Draft(table.place, [], "markdown", group=group)
    draft.title = table.text("name") or f"{group} {_name(path)}".strip().removesuffix(" Table")
    draft.roll = table.text("dice") or "1d100"
    draft.anchors = [oracle_path(table.text("_id")) or path]
    draft.columns = [labels.text(name) for name in texts]
    draft.paragraphs = [_relinked(table.text(name)) for name in ("summary", "description")]
    draft.credit, draft.licence = _credit(source), source.text("license")
    for entry in entries:
        row = _row(entry, texts, draft.anchors[0])
        if row.key:
            draft.rows.append(row)
        else:
            draft.paragraphs.append(f"Not rolled: {' '.join(_relinked(entry.text(name)) for name in texts)}")
            report.tell(Cell(row.cells[0], entry.place), "has no roll, so it is in the table's text")
    return draft


def _credit(source: Branch) -> str:
    authors = ", ".join(filter(None, (author.text("name") for author in source.entries("authors"))))
    page = source.text("page") and f"page {source.text('page')}"
    return ", ".join(filter(None, [authors, source.text("title"), page, source.text("url")]))


def _row(entry: Branch, texts: list[str], own_path: str) -> DraftRow:
    ends = entry.entry("roll") or entry
    low, high = ends.text("min"), ends.text("max")
    key = f"{low}-{high}" if low and high and low != high else low or high
    rolled = []
    for roll in entry.entries("oracle_rolls"):
        target, times = oracle_path(roll.text("oracle")), roll.text("number_of_rolls") or "1"
        # Rolling again on the same table is left to the GM unless the source makes it automatic.
        if (target or roll.get("auto") in (True, "true")) and times.isdecimal():
            rolled += [target or own_path] * min(int(times[:3]), _MOST_ROLLS)
    cells = []
    for name in texts:
        template = entry.entry("template").text(name)
        # A link to an oracle that the row rolls anyway only names it.
        cells.append(_PLACEHOLDER.sub(_as_link, template) or _relinked(entry.text(name), but=rolled))
        filled_in = [oracle_path(path) for path in _PLACEHOLDER.findall(template)]
        rolled = [target for target in rolled if target not in filled_in]
    return DraftRow(entry.place, cells, key, rolls=[Reference(target, _name(target)) for target in rolled])


def _as_link(placeholder: re.Match[str]) -> str:
    return f"[{_name(placeholder[1])}](table:{oracle_path(placeholder[1])})"


def _name(path: str) -> str:
    return path.rpartition("/")[2].replace("_", " ").capitalize()


def _relinked(text: str, but: list[str] | None = None) -> str:
    """Links to moves, assets and the like become their labels. In a row, links to oracles stay."""

    def replace(link: re.Match[str]) -> str:
        is_oracle, path = "oracle_rollable:" in link[0] or "/oracles/" in link[0], oracle_path(link[2])
        return f"[{link[1]}](table:{path})" if is_oracle and but is not None and path not in but else link[1]

    return _LINK.sub(replace, re.sub(r"\{\{table\w*[>:][^{}]{1,200}\}\}", "", text))
