"""Rules, games and tables as running text: one to a page, or many in two columns."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from generator.blocks import Columns, Grid, Heading, Masthead, Paragraph
from generator.compose.columns import LONG_TABLE, in_columns, is_arranged, is_wide, letters_in, lines_in
from generator.compose.halves import in_halves
from generator.compose.items import ItemPrinter, credit_line, tables_in
from generator.compose.marks import PAGE_BREAK
from generator.document import Block, Part, walk
from generator.markup import plain
from generator.rules.items import Game, Item, Pack, Preset, Rule
from generator.rules.table import Table

_ROOMY_LINES = 33  # up to here, one column of larger type still fits a page
_SLIGHT = 950  # characters; fewer can be set larger still
_SCANT_LINES = 8  # a table of six rows, and nothing else


def flows(item: Item) -> bool:
    """Whether it can share a page with its neighbours."""
    return isinstance(item, Rule | Table | Preset)


def leaf(printer: ItemPrinter, item: Item) -> Part:
    pack = printer.library.pack_of(item)
    kicker = pack.title if pack and pack is not item else ""
    masthead = Masthead(item.title, kicker, printer.text(item, item.summary))
    body = printer.body(item, 2)
    if lines_in(body) > _ROOMY_LINES or is_arranged(body):
        body, style = _with_charts_paired(body) if isinstance(item, Game) else in_halves(body), "handout"
    else:
        style = f"handout airy {_slightness(body)}".strip()
    blocks = (masthead, *body)
    return Part(
        plain(item.title), blocks, pack.look if pack else "", style, place=item.place, may_squeeze=True
    )


def _slightness(body: Sequence[Block]) -> str:
    """The styles that help a short text to fill its page."""
    styles = []
    if letters_in(body) < _SLIGHT and lines_in(body) < _ROOMY_LINES * 3 // 4 and not any(map(is_wide, body)):
        styles.append("slight")
    if lines_in(body) <= _SCANT_LINES and any(isinstance(block, Grid) for block in body):
        styles.append("deep-rows")
    return " ".join(styles)


def _with_charts_paired(body: Sequence[Block]) -> list[Block]:
    """Two charts that follow each other stand side by side, so that no page break can part them."""
    for at, pair in enumerate(pairwise(body)):
        if all(map(_is_small_chart, pair)) and not is_arranged(body):
            return [*in_halves(body[:at]), Columns(pair), *in_halves(body[at + 2 :])]
    return in_halves(body)


def _is_small_chart(block: Block) -> bool:
    is_short = isinstance(block, Grid) and bool(block.table_id) and len(block.rows) < LONG_TABLE
    return is_short and not is_wide(block)


class Chapters:
    """Items that are printed together. One that another embeds is printed there, and not again."""

    def __init__(
        self,
        printer: ItemPrinter,
        items: Sequence[Item],
        book: Pack | None = None,
        elsewhere: Iterable[str] = (),
    ) -> None:
        """`elsewhere` are the ids of what the book's other pages print."""
        self.printer, self.book = printer, book
        self._bodies = {item: printer.body(item, 2) for item in items}
        self._embedded = {id for item, body in self._bodies.items() for id in printed_ids(body) - {item.id}}
        self._embedded.update(elsewhere)

    def part(self, run: Sequence[Item], chapter: str = "") -> Part:
        """Neighbours among the items, in the look of the book or else of the first."""
        library = self.printer.library
        items = [item for item in run if item.id not in self._embedded]
        pack = self.book or library.pack_of(run[0])
        is_one_pack = self.book or len({item.pack for item in run}) == 1
        credit = credit_line(pack) if is_one_pack else ""
        blocks = in_columns([block for item in items for block in self._chapter(item, credit)])
        if chapter and blocks:
            blocks.insert(0, Paragraph(chapter, "kicker"))
        title, look = plain((self.book or run[0]).title), pack.look if pack else ""
        style = "book chapters" if self.book else "chapters"
        return Part(title, tuple(blocks), look, style, place=run[0].place, credit=credit, may_squeeze=True)

    def _chapter(self, item: Item, credit_at_foot: str) -> list[Block]:
        blocks: list[Block] = [Heading(item.title, 1, item.id, item.place)]
        if summary := self.printer.text(item, item.summary):
            blocks.append(Paragraph(summary, "summary"))
        body = self._bodies[item]
        # A break that opens the text is meant for the title too.
        blocks = [PAGE_BREAK, *blocks, *body[1:]] if body[:1] == [PAGE_BREAK] else [*blocks, *body]
        credit = credit_line(item) or credit_line(self.printer.library.pack_of(item))
        return [*blocks, Paragraph(credit, "source")] if credit not in ("", credit_at_foot) else blocks


def printed_ids(blocks: Sequence[Block]) -> set[str]:
    return tables_in(blocks) | {block.anchor for block in walk(blocks) if isinstance(block, Heading)}
