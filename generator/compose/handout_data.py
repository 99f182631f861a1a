"""A handout's items as JSON."""

from collections.abc import Iterable, Iterator

from generator.blocks import Grid, Heading, Paragraph
from generator.compose.items import ItemPrinter
from generator.compose.sheets import sheet_data
from generator.document import Block, walk
from generator.markup import plain
from generator.rules.items import Item, Rule
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table
from generator.rules.template import Template


def item_data(printer: ItemPrinter, item: Item, seed: str) -> dict[str, object]:
    """Text is plain words, with every value filled in."""
    pack = printer.library.pack_of(item)
    source = item if item.credit or item.licence or not pack else pack
    data: dict[str, object] = {"id": item.id, "kind": item.kind, "title": plain(item.title)}
    data |= {"credit": plain(source.credit), "licence": plain(source.licence)}
    if isinstance(item, Sheet):
        return data | sheet_data(roll_sheet(printer.library, item, seed, printer.tier), printer.edition)

    def words(template: Template) -> str:
        return "\n\n".join(_paragraphs(printer.prose(item, template)))

    data |= {"summary": words(item.summary), "text": words(item.text)}
    if isinstance(item, Rule):
        data |= {"rulings": list(map(words, item.rulings)), "example": words(item.example)}
    if isinstance(item, Table):
        data |= {"columns": list(map(plain, item.columns)), "rows": list(_rows(printer, item))}
    return data | ({"gm": words(item.gm)} if printer.edition == "gm" else {})


def _paragraphs(blocks: Iterable[Block]) -> Iterator[str]:
    for block in walk(blocks):
        if isinstance(block, Paragraph | Heading):
            yield plain(block.text)
        elif isinstance(block, Grid):
            rows = [[column.header for column in block.columns], *block.rows]
            yield "\n".join("\t".join(map(plain, row)) for row in rows)


def _rows(printer: ItemPrinter, table: Table) -> Iterator[dict[str, object]]:
    every = table.tiers_among(printer.library.world.tiers)
    tiers = [None] if not table.tiered else [printer.tier] if printer.tier else every
    for tier, grid in zip(tiers, printer.grids(table), strict=True):
        lookup, chances = table.lookup(tier), printer.row_chances(table, tier or printer.tier)
        for position, row in enumerate(lookup.rows):
            roll, *cells = grid.rows[position][: 1 + len(row.cells)]
            entry: dict[str, object] = {
                "dice": lookup.dice.text,
                "roll": roll,
                "cells": list(map(plain, cells)),
            }
            if chances.doubt:
                entry |= {"chance": None, "reason": chances.doubt}
            else:
                entry["chance"] = str(chances.rows[position])
            yield {**entry, "tier": tier} if tier else entry
