"""A game or a rule on a book's page of its own: the rule unbroken, then the example, then the fine print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.blocks import Columns, Grid, Group, Heading, Illustrated, Paragraph, Stats
from generator.compose.aids.kit import REFERENCE, suits, unmet
from generator.compose.aids.pages import aid_parts
from generator.compose.halves import in_halves, page_lines
from generator.compose.items import ItemPrinter, credit_for
from generator.compose.marks import PAGE_BREAK
from generator.compose.ornaments import flourish, medallion
from generator.document import Block, Part, walk
from generator.library.game_edge import describe_edge, player_edge
from generator.markup import plain
from generator.problems import Place
from generator.rules.aid import Aid
from generator.rules.items import Game, Item, Pack
from generator.rules.template import BLANK

PLATE = "in-book"  # the style of a group in an aid that the book prints too
_TWO_LINES = 90  # characters
# In lines, by `page_lines`. What would leave much of its page or its spread empty is spaced more openly.
_SPARSEST, _SPARSE, _SPARSE_SPREAD = 44, 48.6, (65, 90)


class PageSetter(NamedTuple):
    printer: ItemPrinter
    pack: Pack
    odds: str  # the anchor of the book's page of odds, if it has one

    def page(self, items: Sequence[Item], chapter: str) -> Part:
        """Each item's credit goes in the foot if they share one, and otherwise after its text."""
        credits = [credit_for(self.printer.library, item) for item in items]
        is_shared = len(set(credits)) == 1
        blocks: list[Block] = []
        for item, credit in zip(items, credits, strict=True):
            title, summary = (
                Heading(item.title, 1, item.id, item.place),
                self.printer.text(item, item.summary),
            )
            opens_a_page = not blocks or page_lines(blocks) > _SPARSEST
            head = self.head(title, summary, chapter if opens_a_page else None, item.ornament)
            blocks += [head, *self._section(item), *self._fine_print(item, item is items[-1])]
            blocks += [Paragraph(credit, "source")] if credit and not is_shared else []
        return self.part(plain(items[0].title), blocks, items[0].place, credits[0] if is_shared else "")

    def head(self, title: Heading, summary: str, chapter: str | None, ornament: str) -> Block:
        """`chapter` is None for a title further down the page."""
        blocks: list[Block] = [Illustrated((), medallion(ornament), "medallion")] if ornament else []
        if chapter is not None:
            blocks.append(Paragraph(" · ".join(filter(None, [self.pack.title, chapter])), "kicker"))
        blocks += [title, *([Paragraph(summary, "summary")] if summary else [])]
        return Group(tuple(blocks), "head" + " later" * (chapter is None) + " adorned" * bool(ornament))

    def part(self, title: str, blocks: Sequence[Block], place: Place, credit: str = "") -> Part:
        lines, style = page_lines(blocks), "book chapters own-pages even-lines"
        if lines < _SPARSEST:
            style += " spacious ample"
        elif lines < _SPARSE or _SPARSE_SPREAD[0] < lines < _SPARSE_SPREAD[1]:
            style += " spacious"
        return Part(title, tuple(blocks), self.pack.look, style, place=place, credit=credit, may_squeeze=True)

    def _section(self, item: Item) -> list[Block]:
        printer = self.printer
        lifted = self._from_aids(item)
        stats = [block for block in lifted if isinstance(block, Stats)]
        plates = [block for block in lifted if not isinstance(block, Stats)]
        text, example = printer.rule_text(item, 2), printer.example(item, 2)
        while text[:1] == [PAGE_BREAK]:
            text = text[1:]
        text[:1] = map(_with_initial, text[:1])
        if not plates or not isinstance(item, Game):
            return [*stats, *in_halves([*text, *example]), *plates]
        charts = tuple(block for block in text[-2:] if isinstance(block, Grid) and block.table_id)
        if len(charts) == 2:  # they stand side by side, with the written example to show how they are read
            return [*stats, *in_halves(text[:-2]), *plates, Group((Columns(charts),), "charts"), *example]
        # The drawn example tells the same story as the written one, unless that is a whole table of it.
        is_fuller = any(isinstance(block, Grid) for block in walk(example))
        return [*stats, *in_halves(text + example if is_fuller else text), *plates]

    def _fine_print(self, item: Item, is_last: bool) -> list[Block]:
        notes: list[Block] = []
        for box in self.printer.rulings(item):  # unboxed, so that they can run on into the second column
            notes += [Paragraph(box.label, "label"), *box.blocks]
        notes += self.printer.gm_notes(item, 2)
        if isinstance(item, Game) and not self.odds:
            notes += self.printer.edge_notes(item)
        elif isinstance(item, Game) and (edge := player_edge(self.printer.library, item)) is not None:
            notes.append(
                Paragraph(f"**The edge.** {describe_edge(edge)}: see [The Odds](page:{self.odds}).", "edge")
            )
        rule = [Illustrated((), flourish(), "flourish")] if is_last else []
        return [Group((*rule, *in_halves(notes)), "fine-print")] if notes else []

    def _from_aids(self, item: Item) -> list[Block]:
        """The numbers at the head of its reference, and what its aids mark for the book."""
        library, blocks = self.printer.library, list[Block]()
        for aid in library.all(Aid):
            if not aid.about or library.find(aid.about[0]) is not item or aid.sheets or not suits(aid, item):
                continue
            layout = tuple(
                block
                for block in aid.layout
                if (block.kind == "stats" and aid.id == item.id + REFERENCE)
                or (block.kind == "group" and PLATE in block.options.get("style", "").split())
            )
            if layout and aid.is_for(self.printer.edition) and not unmet(library, [aid]):
                parts = aid_parts(self.printer, replace(aid, layout=layout, text=BLANK, gm=BLANK))
                blocks += [block for part in parts for block in part.blocks]
        return blocks


def _with_initial(block: Block) -> Block:
    """A paragraph that is long enough to run round it opens with a large capital."""
    if not isinstance(block, Paragraph) or len(block.text) < _TWO_LINES or not block.text[0].isupper():
        return block
    return replace(block, text=f"[{block.text[0]}](initial:){block.text[1:]}", style="opening")
