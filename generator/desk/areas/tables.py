"""Browsing and rolling tables."""

from flask import Blueprint

from generator import limits
from generator.chance.seeds import fresh_seed
from generator.desk.answers import Answer
from generator.desk.asking import asked
from generator.library.table_rolls import TableRolls
from generator.markup import plain
from generator.quotes import curled
from generator.rules.roller import Pick
from generator.rules.table import Table
from generator.use_cases.writing.shelves import shelves, view_of

routes = Blueprint("tables", __name__)


@routes.post("/list")
def list_tables() -> Answer:
    library = asked().library()
    tables = [item for item in library.items.values() if isinstance(item, Table)]
    return {"items": [entry._asdict() for entry in shelves(library, tables, with_words=True)]}


@routes.post("/roll")
def roll() -> Answer:
    """With a `total`, it looks up a roll that was made at the table."""
    ask = asked()
    library, id = ask.library(), ask.text("id")
    library = view_of(library, library.items.get(id) or library.get(id, Table))
    library.check_tier(ask.tier)
    rolls = TableRolls(library, library.get(id, Table), fresh_seed(), ask.tier)
    modifier = ask.number("modifier", -limits.DICE_SIDES, limits.DICE_SIDES) or 0
    total = ask.number("total", -limits.NUMBER, limits.NUMBER)
    [pick] = rolls.roll(1, modifier) if total is None else rolls.look_up(total, 1, modifier)
    return {
        "total": pick.total,
        "row": rolls.lookup.position(pick.total),
        "tier": rolls.roller.tier if rolls.table.tiered else None,
        "cells": [curled(plain(cell)) for cell in pick.cells],
        "columns": [plain(column) for column in rolls.table.columns],
        "more": _sentences(pick),
    }


def _sentences(pick: Pick) -> list[tuple[str, str]]:
    """Values that say more than the row does, such as whether a rumour is true."""
    found = []
    for name, value in pick.values.items():
        if isinstance(value, str) and " " in value.strip() and plain(value) not in plain(pick.text):
            found.append((name.replace("_", " "), curled(plain(value))))
    return found
