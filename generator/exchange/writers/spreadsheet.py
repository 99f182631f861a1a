"""CSV that a spreadsheet leaves alone: no cell becomes a formula, and no range a date."""

import csv
import io

from generator.exchange.outgoing import Outgoing, Text, dice_of, table_of
from generator.exchange.readers.delimited import GUARDED
from generator.markup import Span


def write(tables: list[Outgoing], stem: str) -> str:
    """A lone table starts at its header, as other programs expect. Several each have a title above."""
    lines: list[list[str]] = []
    for table in tables:
        credit_lines = [[line] for line in table.credit_lines]
        if len(tables) == 1:
            lines += _grid(table, table.title) + credit_lines
        else:
            gap: list[list[str]] = [[]] if lines else []
            lines += [*gap, [table.title], *credit_lines, *_grid(table, "Result")]
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows([_guarded(cell) for cell in line] for line in lines)
    return stream.getvalue()


def _grid(table: Outgoing, lone_column: str) -> list[list[str]]:
    header = [table.dice.text, *(table.columns or [lone_column])]
    # A label has an en dash and a true minus sign, which no spreadsheet takes for a date or a sum.
    return [header, *([row.label, *map(_plain, row.cells)] for row in table.rows)]


def _guarded(cell: str) -> str:
    return f"'{cell}" if GUARDED.match(cell.lstrip(" ")) else cell


def _plain(text: Text) -> str:
    return "".join(map(_span, text))


def _span(span: Span) -> str:
    if dice := dice_of(span):
        return f"[[{dice}]]"
    return f"[[{span.text}]]" if table_of(span) else span.text
