"""The `stat_block` of a layout, for any game. It is made of ordinary blocks, so every format can print it."""

from collections.abc import Iterator

from generator.blocks import Column, Grid, Group, Heading, Items, Paragraph
from generator.compose.filler import Filler
from generator.compose.line_reader import LineReader
from generator.document import Block
from generator.lined import joined, whole_line
from generator.markup import plain
from generator.problems import mistake
from generator.rules.filters import modifier
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import LayoutBlock
from generator.rules.template import Template
from generator.rules.values import Record, Value, bare, show

PARTS = ("kind", "lines", "abilities", "details", "traits", "actions", "reactions")
Line = tuple[str, str]  # a label, which may be empty, and its text


def stat_block(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    """One stat block, or one for each entry of its list."""
    for inner in fill.each(stated):
        # If its name is withheld from this edition, so is all the rest.
        name = inner.text(stated.options["stat_block"])
        if not name:
            continue
        compact = bool(stated.options.get("compact"))
        blocks = _blocks(name, _parts(inner, stated), compact)
        yield Group(tuple(blocks), "stat-block compact" if compact else "stat-block")


def _parts(fill: Filler, stated: LayoutBlock) -> dict[str, list[Line]]:
    """What is written in the block comes first. The rest is from the field that it points at, if any."""
    source = fill.value(stated.options["stat_block"].value)
    parts = {}
    for part in PARTS:
        if part in stated.options:
            parts[part] = _written(fill, stated.options[part])
        elif isinstance(source, Record) and part in source.names():
            parts[part] = _pointed_at(fill, source, part)
    if not parts:
        remedy = f"Give the block, or the field that it names, some of: {', '.join(PARTS)}."
        raise mistake("this stat block has only a name", remedy, code="missing")
    return {part: parts.get(part, []) for part in PARTS}


def _written(fill: Filler, content: Template | dict[str, Template]) -> list[Line]:
    if isinstance(content, Template):
        text = fill.text(content)
        return [("", text)] if text else []
    return list(fill.pairs(content))


def _pointed_at(fill: Filler, source: Record, part: str) -> list[Line]:
    """A part is a text, a list of texts, or named values, whose names are the labels."""
    content = _member(fill, source, part)
    entries: list[tuple[str, Value]] = []
    if isinstance(content, Record) and part != "kind":
        for name in content.names():
            entries.append((name.replace("_", " "), _member(fill, content, name)))
    elif isinstance(listed := bare(content), tuple):
        entries = [("", entry) for entry in listed]
    else:
        entries = [("", content)]
    lines, reader = [], fill.frame.reader
    for label, value in entries:
        text = _shown(fill, value)
        if isinstance(reader, LineReader) and isinstance(source, RolledSheet):
            if label:
                text = whole_line(reader.line_in(content, label.replace(" ", "_")), text)
            elif len(entries) == 1 and not isinstance(content, tuple):
                text = whole_line(reader.line_in(source, part), text)
            else:
                text = reader.recognised(source, text)
        if text:
            lines.append((label, text))
    return lines


def _member(fill: Filler, record: Record, name: str) -> Value:
    """Blank if it is withheld from this edition."""

    def read(_: object) -> Value:
        found = record.member(name)
        return "" if found is None else found

    found = fill.value(read)
    return "" if found is None else found


def _shown(fill: Filler, value: Value) -> str:
    text = show(fill.value(lambda _: show(value)) or "")
    fill.frame.reader.budget.spend_text(len(text))
    return text


def _blocks(name: str, parts: dict[str, list[Line]], compact: bool) -> Iterator[Block]:
    """In a compact one, labelled lines run on, and actions go without their heading."""
    labelled_lines = _run_on if compact else _listed
    yield Heading(name, 3)
    for _, kind in parts["kind"]:
        yield Paragraph(kind, "creature-kind")
    yield from labelled_lines(parts["lines"])
    yield from _abilities(parts["abilities"])
    yield from labelled_lines(parts["details"])
    yield from _features(parts["traits"])
    if parts["actions"] and not compact:
        yield Heading("Actions", 4)
    yield from _features(parts["actions"])
    if parts["reactions"]:
        yield Heading("Reactions", 4)
    yield from _features(parts["reactions"])


def _labelled(line: Line) -> str:
    label, text = line
    return joined([f"**{label.strip()}** ", text]) if label else text


def _listed(lines: list[Line]) -> Iterator[Block]:
    if lines:
        yield Items(tuple(Paragraph(_labelled(line)) for line in lines), "none")


def _run_on(lines: list[Line]) -> Iterator[Block]:
    if lines:
        yield Paragraph(joined(map(_labelled, lines), "\u00a0· "), "run-on")


def _features(lines: list[Line]) -> Iterator[Block]:
    for label, text in lines:
        if label:
            stop = "" if label.endswith((".", "!", "?", ":")) else "."
            text = joined([f"***{label.strip()}{stop}*** ", text])
        yield Paragraph(text, "feature")


def _abilities(lines: list[Line]) -> Iterator[Block]:
    """A plain score gains its modifier. Anything else, such as `+2` or `d8`, prints as it is."""
    columns, cells = [], []
    for label, text in lines:
        columns.append(Column(label.upper(), align="center"))
        score = plain(text)
        if score.isdecimal() and len(score) <= 3:
            text = joined([text, f" ({modifier(score)})"])
        cells.append(text)
    if cells:
        yield Grid(tuple(columns), (tuple(cells),), style="abilities")
