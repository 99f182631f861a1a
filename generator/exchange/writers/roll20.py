"""Chat commands for Roll20's TableExport script. Its tables have whole weights and no dice."""

import re

from generator.exchange.outgoing import Outgoing, dice_of, formula, inert, table_of
from generator.exchange.readers.roll20 import ESCAPES
from generator.markup import Span

_SPECIAL = re.compile("|".join(map(re.escape, ESCAPES)))


def write(tables: list[Outgoing], stem: str) -> str:
    lines = []
    for table in tables:
        lines.append(f"!import-table --{table.id} --{'hide' if table.gm_only else 'show'}")
        for row in table.reachable_rows():
            text = "".join(map(_span, row.text)).replace("\n", " ")
            text = _SPECIAL.sub(lambda found: ESCAPES[found[0]], text)
            lines.append(f"!import-table-item --{table.id} --{text} --{row.weight} --")
    return "\n".join(lines) + "\n"


def _span(span: Span) -> str:
    if dice := dice_of(span):
        return f"[[{formula(dice.term)}]]"
    return f"[[1t[{table_of(span)}]]]" if table_of(span) else inert(span.text)
