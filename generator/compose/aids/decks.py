"""What `gen handout` prints for an aid, and for a table or a sheet as cards."""

from collections.abc import Iterator
from dataclasses import replace

from generator.blocks import Card, Deck, Masthead
from generator.compose.aids.cards import cards_of, worded_cards
from generator.compose.aids.kit import REFERENCE, Kit, cards_first, suits, within_limit
from generator.compose.aids.pages import aid_parts, deck_part, reference_parts
from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.compose.sheet_pages import plain_layout
from generator.compose.sheets import sheet_title
from generator.document import Part
from generator.library.library import Library
from generator.markup import literal, plain
from generator.problems import ContentError, Place, mistake
from generator.rules.aid import Aid
from generator.rules.items import Game, Item
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.rules.unrolled import Unrolled

CARD = "-card"


def kit_parts(printer: ItemPrinter, item: Item, seed: str, kit: Kit) -> list[Part]:
    """An aid, or any other item as cards."""
    try:
        if isinstance(item, Aid):
            parts = _aid(printer, item, seed, kit)
        elif isinstance(item, Sheet):
            parts = _sheet(printer, item, seed, kit)
        else:
            parts = [_deck(printer.library, item, tuple(within_limit(cards_of(printer, item))), kit)]
    except ContentError as error:
        raise error.at(item.place) from None
    if kit.cards and not any(isinstance(block, Deck) for part in parts for block in part.blocks):
        raise mistake(f"`{item.id}` has no cards", "Leave out --cards.", Place("--cards"))
    if not parts:
        remedy = "Try the other one. If it is for the GM alone, give it `audience: gm`."
        raise mistake(f"`{item.id}` has nothing to print in this edition", remedy, item.place)
    first, *rest = cards_first(parts)
    if first.blocks and isinstance(deck := first.blocks[0], Deck):  # each copy was sized on its own
        first = deck_part(first, deck.blocks, deck.mode)
    return [first, *rest]


def _aid(printer: ItemPrinter, aid: Aid, seed: str, kit: Kit) -> list[Part]:
    game = printer.library.items.get(aid.id.removesuffix(REFERENCE))
    if isinstance(game, Game) and not aid.sheets:
        return reference_parts(printer, game)
    parts = []
    for rolled in kit.rolls(printer, aid, seed):
        parts += aid_parts(printer, aid, rolled, kit.cards or "duplex")
    return [replace(part, anchor="") for part in parts]


def _sheet(printer: ItemPrinter, sheet: Sheet, seed: str, kit: Kit) -> list[Part]:
    """By the aid `<id>-card` if there is one, else field by field."""
    library = printer.library
    if (aid := _card_for(library, sheet)) and aid.is_for(printer.edition):
        return _aid(printer, replace(aid, sheets=((sheet.id, sheet.place), *aid.sheets[1:])), seed, kit)
    parts = []
    for [rolled] in kit.rolls(printer, sheet, seed):
        part = _deck(library, sheet, tuple(_field_cards(printer, rolled)), kit)
        look = plain(
            filler_for(printer, sheet, rolled.frame(Unrolled(library, rolled.tier))).text(sheet.look)
        )
        parts.append(replace(part, look=look or part.look))
    return parts


def _card_for(library: Library, sheet: Sheet) -> Aid | None:
    """Its own, else that of the sheet that it is `like`."""
    for id in (sheet.id, *(sheet.like or ())[:1]):
        aid = library.find(f"{id}{CARD}")
        if isinstance(aid, Aid) and aid.sheets and suits(aid, library.items[id]):
            return aid
    return None


def _field_cards(printer: ItemPrinter, rolled: RolledSheet) -> Iterator[Card]:
    deck = rolled.sheet.title
    title = literal(sheet_title(rolled, printer.edition))
    head = Masthead(title, deck if plain(title) != plain(deck) else "")
    return worded_cards(head, plain_layout(rolled, printer.edition, 2), deck)


def _deck(library: Library, item: Item, cards: tuple[Card, ...], kit: Kit) -> Part:
    page = Part(plain(item.title), (), library.look_of(item), place=item.place)
    return deck_part(page, cards, kit.cards or "duplex")
