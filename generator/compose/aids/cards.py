"""Cards of words, from a layout or from a table's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from generator.blocks import Card, Facts, Group, Illustrated, Masthead, Paragraph, Stats
from generator.compose.aids.card_fit import LEAST_ROOM, bodies, room_under
from generator.compose.aids.lettering import printed
from generator.compose.aids.pieces import draw_pieces
from generator.compose.aids.playing_cards import draw_back, draw_face
from generator.compose.audience import check_rules
from generator.compose.filler import Filler
from generator.compose.items import SPARE_ROW, ItemPrinter
from generator.document import Block, Document, Part, for_edition
from generator.games.showdown import ShowdownRules
from generator.library.game_rules import rules_of
from generator.markup import die_face, literal, plain
from generator.problems import excerpt, mistake
from generator.rules.items import Game, Item
from generator.rules.sheet import LayoutBlock
from generator.rules.table import Table
from generator.rules.template import BLANK

_BOLD_LEAD = re.compile(r"\*\*([^*]{1,60}?)[.:]?\*\*[.:]?\s+(.+)", re.DOTALL)
_SHORT_TITLE, _SHORT_STAT, _SHORT_ROW = 48, 6, 220  # characters
_DRAWN_DICE, _DIE = (4, 6, 8, 10, 12, 20), 44


def worded_cards(
    head: Masthead, front: Sequence[Block], deck: str, back: Sequence[Block] = ()
) -> Iterator[Card]:
    """One card, or as many as its words need. `deck` is the name on a back that has no words."""
    name, room = plain(head.title), room_under(head)
    if room < LEAST_ROOM:
        raise mistake(f"the title of the card “{excerpt(name)}” leaves no room for text", "Shorten it.")
    sides = list(zip_longest(bodies(front, room), bodies(back, room) if back else ()))
    for at, (one, other) in enumerate(sides, 1):
        count, foot = "", []
        if len(sides) > 1:
            count = f"{at}/{len(sides)}"
            foot = [Paragraph(f"{count} →" if at < len(sides) else count, "card-foot")]
        faces = (Group((head, body, *foot), "card-frame") if body else _back(deck) for body in (one, other))
        yield Card(tuple(faces), f"{name} {count}".strip())


def _back(deck: str) -> Block:
    return Illustrated((), draw_back(printed(deck)), "card-art")


def stated_cards(fill: Filler, stated: LayoutBlock) -> Iterator[Card]:
    def side(inner: Filler, key: str) -> Sequence[Block]:
        """Without what this edition leaves out, which must take no room."""
        part = Part("", inner.blocks(stated.options.get(key, ())))
        parts = for_edition(Document("", (part,)), fill.printer.edition).parts
        return parts[0].blocks if parts else ()

    for inner in fill.each(stated):
        head = Masthead(*(inner.text(stated.options.get(key, BLANK)) for key in ("title", "kicker")))
        yield from worded_cards(head, side(inner, "card"), fill.item.title, side(inner, "back"))


def item_cards(fill: Filler, stated: LayoutBlock) -> Iterator[Card]:
    id, place = stated.options["cards"]
    item = fill.printer.library.get(id, Item, place)
    if item.is_for(fill.printer.edition):
        yield from cards_of(fill.printer, item)


def cards_of(printer: ItemPrinter, item: Item) -> Iterator[Card]:
    if isinstance(item, Table):
        return _table_cards(printer, item)
    if isinstance(item, Game) and isinstance(rules := rules_of(printer.library, item), ShowdownRules):
        check_rules(printer.library, item, printer.edition)
        return _playing_cards(rules, item.title)
    raise mistake(f"`{item.id}` cannot be printed as cards", "Name a table, a sheet or a card game.")


def _playing_cards(rules: ShowdownRules, deck: str) -> Iterator[Card]:
    back = _back(deck)
    for card in rules.deck:
        yield Card(
            (Illustrated((Paragraph(literal(str(card))),), draw_face(card), "card-art"), back), str(card)
        )


def _table_cards(printer: ItemPrinter, table: Table) -> Iterator[Card]:
    for grid in printer.grids(table):
        die, *headers = (column.header for column in grid.columns)
        spare = not table.dice and grid.rows[-1][1] == SPARE_ROW
        for key, *cells in grid.rows[: -1 if spare else None]:
            title, blocks = _row(cells, headers, bool(table.columns))
            if die[1:].isdigit() and int(die[1:]) in _DRAWN_DICE and len(plain("".join(cells))) < _SHORT_ROW:
                faces = re.sub(r"\d+", lambda face: die_face(int(face[0]), int(die[1:])), key)  # noqa: B023
                blocks.insert(0, Illustrated((), draw_pieces(faces, _DIE), "pieces"))
            kicker = " · ".join(filter(None, [table.title if title else "", grid.caption, f"{die}: {key}"]))
            for card in worded_cards(Masthead(title or table.title, kicker), blocks, table.title):
                yield card if title else replace(card, name=f"{card.name}, row {key}")


def _row(cells: list[str], headers: list[str], has_columns: bool) -> tuple[str, list[Block]]:
    """A short first column, or a name in bold, is the title. Short cells print large."""
    first, title = cells[0], ""
    named = [(header, cell) for header, cell in zip(headers[1:], cells[1:], strict=True) if cell]
    if lead := _BOLD_LEAD.fullmatch(first):
        title, first = lead[1], lead[2]
    elif has_columns and len(cells) > 1 and len(plain(first)) <= _SHORT_TITLE:
        title, first = literal(plain(first)), ""
    stats = tuple(pair for pair in named if len(plain(pair[1])) <= _SHORT_STAT)
    facts = tuple(pair for pair in named if pair not in stats and pair[0])
    blocks: list[Block] = [Paragraph(first)] if first else []
    if stats:
        blocks.append(Stats(stats))
    loose = [Paragraph(cell) for header, cell in named if (header, cell) not in stats and not header]
    return title, [*blocks, Facts(facts), *loose]
