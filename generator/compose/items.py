"""A rule, game or table as it prints before any roll."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from generator.blocks import Box, Column, Grid, Heading, Items, Paragraph
from generator.compose.prose import ProseContext, prose_blocks
from generator.document import Block, Edition, GmOnly, walk
from generator.library.library import Library
from generator.markup import plain
from generator.rules.aid import Aid
from generator.rules.chances import Chances, row_chances
from generator.rules.items import Game, Item, Preset, Rule
from generator.rules.sheet import Sheet
from generator.rules.table import Lookup, Table
from generator.rules.template import Template
from generator.rules.unrolled import Unrolled

T = TypeVar("T")
# What a build has rolled so far. It prints the same house on each of its props, in both editions.
Samples = dict[Hashable, Any]

EACH_TIER = "[each tier]"  # at the end of a line of text, which then prints once for each tier
_ITEM_LINK = re.compile(r"(?<=\]\(item:)[\w-]+")
SPARE_ROW = "*Roll again.*"
_HOW_TO_ROLL = {
    "d2": "For a d2, roll any die: odd is 1, even is 2.",
    "d3": "For a d3, roll a d6 and halve it, rounding up.",
    "d66": "For a d66, roll two d6: one for the tens, one for the units.",
    "d1000": "For a d1000, roll a d10 for each digit; 000 is 1000.",
    "d10000": "For a d10000, roll a d10 for each digit; 0000 is 10000.",
}


@dataclass(frozen=True)
class ItemPrinter:
    library: Library
    edition: Edition = "gm"
    tier: int | None = None
    chances: bool = False  # tables get a column of chances
    samples: Samples | None = None

    def once(self, key: Hashable, roll: Callable[[], T]) -> T:
        """What `roll` gives. If there are `samples`, that is remembered among them."""
        if self.samples is None:
            return roll()
        key = self.library, self.tier, key
        if key not in self.samples:
            self.samples[key] = roll()
        rolled: T = self.samples[key]
        return rolled

    def reader(self, tier: int | None = None) -> Unrolled:
        return Unrolled(self.library, tier or self.tier, for_players=self.edition == "player")

    def row_chances(self, table: Table, tier: int | None) -> Chances:
        return row_chances(self.library, table, tier, for_players=self.edition == "player")

    def text(self, item: Item, template: Template) -> str:
        """The template filled in. A line that ends in EACH_TIER is repeated, with `tier` as each in turn."""
        text = self._filled(item, template, None)
        if EACH_TIER not in template.source:
            return text
        by_tier = [_marked_lines(self._filled(item, template, tier)) for tier in self.library.world.tiers]
        lines: list[str] = []
        for line in text.split("\n"):
            if line.endswith(EACH_TIER):
                lines += filter(None, [next(marked, "") for marked in by_tier])
            else:
                lines.append(line)
        return "\n".join(lines)

    def _filled(self, item: Item, template: Template, tier: int | None) -> str:
        reader = self.reader(tier)
        return _ITEM_LINK.sub(self._link_to_stand_in, reader.text(template, reader.frame(item)))

    def _link_to_stand_in(self, link: re.Match[str]) -> str:
        target = self.library.find(link[0])
        return target.id if target and not target.gm_only else link[0]

    def prose(self, item: Item, template: Template, level: int = 3) -> list[Block]:
        return self.markdown(item, self.text(item, template), template, level)

    def markdown(self, item: Item, text: str, template: Template, level: int = 3) -> list[Block]:
        """`text` is `template`, filled in."""
        context = ProseContext(lambda id: self.embedded(id, level), item.folder, template.place, level)
        return prose_blocks(text, context)

    def embedded(self, id: str, level: int) -> Sequence[Block]:
        item = self.library.get(id, Item)
        if not item.is_for(self.edition):
            return []
        if isinstance(item, Table):
            blocks = [
                *self.prose(item, item.text),
                *self.grids(item, item.title),
                *self.gm_notes(item, level),
            ]
        else:
            blocks = [Heading(item.title, min(level, 6), item.id, item.place), *self.body(item, level + 1)]
        return [*blocks, Paragraph(credit, "source")] if (credit := credit_line(item)) else blocks

    def body(self, item: Item, level: int = 3) -> list[Block]:
        """Everything under an item's title."""
        blocks: list[Block] = [*self.rule_text(item, level), *self.example(item, level), *self.rulings(item)]
        blocks += self.gm_notes(item, level)
        return blocks + self.edge_notes(item) if isinstance(item, Game) else blocks

    def rule_text(self, item: Item, level: int) -> list[Block]:
        """Its text, and the tables that belong with it."""
        blocks = self.prose(item, item.text, level)
        if isinstance(item, Table):
            blocks += self.grids(item)
        if isinstance(item, Preset):
            from generator.compose.preset_changes import preset_changes

            blocks += preset_changes(self.library, item, self.edition)
        if isinstance(item, Game):
            blocks += self._payouts(item, blocks)
            blocks += self._charts(item, blocks, level)
        return blocks

    def example(self, item: Item, level: int) -> list[Block]:
        return self._box(item, item.example, "example", "Example", level) if isinstance(item, Rule) else []

    def rulings(self, item: Item) -> list[Box]:
        """Everyone plays by them, but only the GM is told that they are not in the original."""
        texts = [self.text(item, ruling).strip() for ruling in item.rulings] if isinstance(item, Rule) else []
        points = tuple(Paragraph(text) for text in texts if text)
        label = "Our rulings" if self.edition == "gm" else "Fine points"
        return [Box((Items(points),), "ruling", label)] if points else []

    def _box(self, item: Item, template: Template, kind: str, label: str, level: int) -> list[Block]:
        blocks = self.prose(item, template, level + 1)
        return [Box(tuple(blocks), kind, label)] if blocks else []

    def gm_notes(self, item: Item, level: int) -> list[Block]:
        notes = self._box(item, item.gm, "secret", "For the GM", level) if self.edition == "gm" else []
        return [GmOnly((note,)) for note in notes]

    def edge_notes(self, game: Game) -> list[Block]:
        if self.edition != "gm":
            return []
        from generator.compose.balance import balance_box

        box = balance_box(self.library, game, self.tier)
        # The box may be carried over to the next column, so it names its game.
        return [GmOnly((replace(box, kind="secret", label=f"{box.label} in {game.title}"),))]

    def _payouts(self, game: Game, text: Sequence[Block]) -> list[Block]:
        """What its bets pay, unless its text has a table of its own."""
        if "bets" not in game.spec or any(isinstance(block, Grid) for block in walk(text)):
            return []
        from generator.compose.audience import may_work_out
        from generator.compose.mechanics.payouts import payout_blocks

        if not may_work_out(self.library, game, self.edition):
            return []
        return payout_blocks(self.library, game, in_full=not text)

    def _charts(self, game: Game, printed: Sequence[Block], level: int) -> list[Block]:
        charts = dict.fromkeys(id for id, _ in game.spec.get("charts", {}).values())
        shown = tables_in(printed)
        return [block for id in charts if id not in shown for block in self.embedded(id, level)]

    def grids(self, table: Table, caption: str = "") -> list[Grid]:
        if not table.tiered or self.tier:
            return [self._grid(table, table.lookup(self.tier), self.tier, caption)]
        grids, made = [], dict[Lookup, Grid]()
        for tier in table.tiers_among(self.library.world.tiers):
            lookup = table.lookup(tier)
            if lookup not in made or table.live_rows:  # plain rows read the same at any tier
                made[lookup] = self._grid(table, lookup, tier, "")
            grids.append(
                replace(made[lookup], caption=f"{caption}, tier {tier}" if caption else f"Tier {tier}")
            )
        return grids

    def _grid(self, table: Table, lookup: Lookup, tier: int | None, caption: str) -> Grid:
        reader = self.reader(tier)
        frame = reader.frame(table)
        width = len(lookup.rows[0].cells)
        rows: list[tuple[str, ...]] = []
        for key, row in zip(lookup.keys, lookup.rows, strict=True):
            if (words := row.plain_words) is not None:
                rows.append((key.label, words))
            else:
                reader.budget.next_result()
                inner = frame.with_values(row.values) if row.values else frame
                rows.append((key.label, *[reader.text(cell, inner) for cell in row.cells]))
            reader.budget.spend_text(sum(map(len, rows[-1])))
        headers = table.columns or ("Result", *[""] * (width - 1))
        columns = [Column(dice_label(lookup.dice.text), align="center"), *map(Column, headers)]
        notes = [_HOW_TO_ROLL.get(plain(columns[0].header), "")]
        if self.chances:
            from generator.library.game_edge import percent

            columns.append(Column("Chance", align="right"))
            chances = self.row_chances(table, tier)
            figures = list(map(percent, chances.rows)) or ["–"] * len(rows)
            rows = [(*row, figure) for row, figure in zip(rows, figures, strict=True)]
            notes.append(chances.note)
        if lookup.spare:
            rows.append((lookup.spare.label, SPARE_ROW, *[""] * (len(columns) - 2)))
        note = " ".join(filter(None, notes))
        return Grid(tuple(columns), tuple(rows), caption, note, "rolled", table.id)


def _marked_lines(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        if line.endswith(EACH_TIER):
            yield line.removesuffix(EACH_TIER).rstrip()


def tables_in(blocks: Sequence[Block]) -> set[str]:
    """The ids of the random tables that these blocks print."""
    return {block.table_id for block in walk(blocks) if isinstance(block, Grid) and block.table_id}


def credit_line(item: Item | None) -> str:
    return " · ".join(filter(None, [item.credit, item.licence])) if item else ""


def credit_for(library: Library, item: Item) -> str:
    """Its own, else that of what it is about, else its pack's.

    An aid or a sheet that a world inherits prints that world's rules, and so takes that world's credit.
    """
    about = library.find(item.about[0]) if isinstance(item, Aid) and item.about else None
    if about and not credit_line(item) and item.pack in library.world.lineage:
        item = about
    is_inherited = isinstance(item, Aid | Sheet) and item.pack in library.world.lineage[1:]
    world = library.find(library.world.id) if is_inherited else None
    return credit_line(item) or credit_line(world) or credit_line(library.pack_of(item))


def dice_label(text: str) -> str:
    text = text.replace("D", "d").replace("*", "×").replace("-", "−")
    return text[1:] if text.startswith("1d") else text
