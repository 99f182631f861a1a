"""The page of one rule, game or table."""

import re
from collections.abc import Iterable
from dataclasses import replace
from statistics import mean

from generator.blocks import Grid, Group, Heading, Masthead, Paragraph
from generator.chance.distribution import TooMuchWork
from generator.compose.audience import may_work_out
from generator.compose.columns import in_columns
from generator.compose.items import ItemPrinter, credit_line
from generator.compose.marks import COLUMN_BREAK
from generator.compose.odds_games import game_chances, game_odds
from generator.document import Block, Container, GmOnly, Part
from generator.markup import plain
from generator.rules.chances import Chances
from generator.rules.items import Game, Item
from generator.rules.table import Table


class SitePrinter(ItemPrinter):
    """Tells the script which tier each grid shows, and gives its rows their bars."""

    def row_chances(self, table: Table, tier: int | None) -> Chances:
        """Where only the tier is in doubt, the script picks one at random, so each counts equally."""
        chances = super().row_chances(table, tier)
        if tier or not chances.doubt:
            return chances
        by_tier = []
        for number in self.library.world.tiers:
            by_tier.append(super().row_chances(table, number))
            if by_tier[-1].doubt:
                return by_tier[-1]
        rows = zip(*(one.rows for one in by_tier), strict=True)
        passes = zip(*(one.passes for one in by_tier), strict=True)
        return Chances(list(map(mean, rows)), list(map(mean, passes)))

    def grids(self, table: Table, caption: str = "") -> list[Grid]:
        tiers = table.tiers_among(self.library.world.tiers)
        grids = []
        for grid, tier in zip(super().grids(table, caption), tiers if table.tiered else [0], strict=True):
            chances = self.row_chances(table, tier or None).rows
            most = max(chances, default=1)
            style = f"rolled chances tier-{tier}" if tier else "rolled chances"
            grids.append(replace(grid, style=style, bars=tuple(float(chance / most) for chance in chances)))
        return grids


def item_part(printer: ItemPrinter, item: Item, kicker: str) -> Part:
    pack = printer.library.pack_of(item)
    kicker = " · ".join(filter(None, [kicker, "For the GM" * item.gm_only]))
    body = printer.body(item, 2)
    blocks = (
        Masthead(item.title, kicker, printer.text(item, item.summary)),
        *(in_columns(body) if COLUMN_BREAK in body else body),
        *(_odds(printer, item) if isinstance(item, Game) else ()),
    )
    credit = credit_line(item) or credit_line(pack)
    return Part(plain(item.title), blocks, printer.library.look_of(item), place=item.place, credit=credit)


def _odds(printer: ItemPrinter, game: Game) -> list[Block]:
    library = printer.library
    if not may_work_out(library, game, printer.edition):
        return []
    try:
        if printer.edition == "player":
            subtitle, blocks = game_chances(library, game)
        else:
            masthead, *blocks = game_odds(library, game, drawn=True).parts[0].blocks
            assert isinstance(masthead, Masthead)
            subtitle = masthead.subtitle
    except TooMuchWork:
        return []
    shown = [_fitted(block) for block in blocks if not isinstance(block, GmOnly)]  # the rules give the edge
    return [Heading("The odds"), Group((Paragraph(f"{subtitle}.", "lead"), *shown), "odds")]


def _fitted(block: Block) -> Block:
    if isinstance(block, Grid) and block.columns[-1].header == "Exactly":
        return replace(block, style="with-fractions")
    return replace(block, level=3) if isinstance(block, Heading) else block


def with_anchors(blocks: Iterable[Block], taken: set[str]) -> tuple[Block, ...]:
    """Each heading gets an address made from its words."""
    result = []
    for block in blocks:
        if isinstance(block, Heading):
            stem = anchor = block.anchor or slug(block.text)
            number = 1
            while anchor in taken:
                number += 1
                anchor = f"{stem}-{number}"
            taken.add(anchor)
            block = replace(block, anchor=anchor)
        elif isinstance(block, Container):
            block = replace(block, blocks=with_anchors(block.blocks, taken))
        result.append(block)
    return tuple(result)


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", plain(text).lower())))[:80] or "section"
