"""A note of lookup tables for Obsidian's Dice Roller, which reads no minus sign, open end or third column."""

import re
from hashlib import blake2b
from pathlib import PurePath

from generator import markup
from generator.chance.dice import Dice
from generator.exchange.outgoing import Outgoing, Text, dice_of, formula, table_of
from generator.problems import Place, Problem
from generator.rules.ranges import OPEN, Span

# Beyond plain Markdown, Obsidian reads HTML, tags, highlights, comments and mathematics.
_SPECIAL = re.compile(r"[<|$]|&(?=#?\w+;)|#(?=[^\W\d])|=(?==)|%(?=%)")


def write(tables: list[Outgoing], stem: str) -> str:
    return "\n".join(_table(table, stem) for table in tables)


def name_warnings(tables: list[Outgoing], path: PurePath) -> list[Problem]:
    """Dice Roller strips round brackets from a link and decodes it, and Obsidian reserves the other marks."""
    mark = re.search(r"[()%#^|\[\]]", path.stem)
    if not mark or not any(table_of(span) for table in tables for row in table.rows for span in row.text):
        return []
    message = f"Dice Roller cannot link to a note with `{mark[0]}` in its name, so nested rolls will fail"
    return [Problem(Place(str(path)), message, "Export it under another name.", "warning", code="exchange")]


def _block_id(id: str) -> str:
    """Only Latin letters, digits and hyphens are allowed. The digest keeps two mended ids apart."""
    if re.fullmatch("[a-z0-9-]+", id):
        return id
    return "-".join([*re.findall("[a-z0-9]+", id), blake2b(id.encode(), digest_size=3).hexdigest()])


def _table(table: Outgoing, note: str) -> str:
    if table.dice.term.bounds()[0] < 0 or "floor" in formula(table.dice.term):
        table = table.on_one_die()
    lines = [f"## {_literal(table.title)}", ""]
    for paragraph in table.prose:
        lines += [_markdown(paragraph, note), ""]
    lines += [
        f"| dice: {_roller(table.dice)} | {_literal(', '.join(table.columns)) or 'Result'} |",
        "| --- | --- |",
    ]
    for (low, high), row in _open_at_the_top(table).closed_ranges():
        if high >= 0:
            lines.append(f"| {_range(max(low, 0), high)} | {_markdown(row.text, note)} |")
    return "\n".join([*lines, "", f"^{_block_id(table.id)}", ""])


def _open_at_the_top(table: Outgoing) -> Outgoing:
    """The low end has to stop at 0, so it is the high end that shows that a table takes modifiers."""
    spans = [span for row in table.rows for span in row.spans]
    if min(spans).low != -OPEN:
        return table
    top = max(spans)
    rows = [
        row._replace(spans=tuple(Span(top.low, OPEN) if span == top else span for span in row.spans))
        for row in table.rows
    ]
    return table._replace(rows=rows)


def _range(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _roller(dice: Dice) -> str:
    text = formula(dice.term)
    return "1d66%" if text == "1d6*10+1d6" else text


def _literal(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", markup.literal(text)).replace("\n", "<br>")


def _markdown(text: Text, note: str) -> str:
    return "".join(_span(span, note) for span in text)


def _span(span: markup.Span, note: str) -> str:
    if (dice := dice_of(span)) and "floor" not in formula(dice.term):
        return f"`dice: {_roller(dice)}`"
    if table_of(span):
        return f"`dice: [[{note}#^{_block_id(table_of(span))}]]`"
    marks, words = "**" * span.bold + "*" * span.italic, span.text.strip(" ")
    if not (marks and words):
        return _literal(span.text)
    before, _, after = span.text.partition(words)
    return f"{before}{marks}{_literal(words)}{marks}{after}"
