"""A Foundry VTT RollTable in the shape of version 12, which later versions migrate."""

import json
from hashlib import blake2b
from html import escape

from generator.exchange.outgoing import Outgoing, Text, dice_of, formula, inert, table_of
from generator.markup import Span

_CORE_VERSION = "12.331"  # without it, Foundry takes a file for one from before version 10


def write(tables: list[Outgoing], stem: str) -> str:
    (table,) = tables
    # Foundry's Normalize button rebuilds the ranges from the weights, so they carry the chances too.
    weights = {row.label: row.weight for row in table.reachable_rows()}
    document = {
        "name": table.title,
        "description": "".join(f"<p>{_html(paragraph)}</p>" for paragraph in table.prose),
        "formula": formula(table.dice.term),
        "replacement": True,
        "displayRoll": True,
        "results": [
            {
                "_id": blake2b(f"{table.id} {number}".encode(), digest_size=8).hexdigest(),
                "type": "text",
                "text": _html(row.text),
                "range": list(span),
                "weight": weights.get(row.label, 1),
                "drawn": False,
            }
            for number, (span, row) in enumerate(table.closed_ranges())
        ],
        "_stats": {"coreVersion": _CORE_VERSION},
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _html(text: Text) -> str:
    return "".join(map(_span, text))


def _span(span: Span) -> str:
    if dice := dice_of(span):
        return f"[[{formula(dice.term)}]]"
    html = escape(inert(span.text), quote=False).replace("\n", "<br>")
    for tag, wanted in (("em", span.italic), ("strong", span.bold or table_of(span))):
        html = f"<{tag}>{html}</{tag}>" if wanted else html
    return html
