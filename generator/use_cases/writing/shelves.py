"""The content as a GM browses it: by pack, under titles and not ids."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator import files
from generator.compose.items import ItemPrinter, dice_label
from generator.compose.listing import is_helper
from generator.library.library import Library
from generator.markup import plain
from generator.problems import ContentError
from generator.quotes import curled
from generator.rules.items import Item
from generator.rules.sheet import Sheet
from generator.rules.table import Table

OWN_SHELF = "Your own"


class Shelved(NamedTuple):
    id: str
    kind: str
    title: str
    summary: str
    shelf: str
    topic: str  # from the name of its file
    is_own: bool
    is_helper: bool  # it only serves a sheet or a game
    is_secret: bool
    has_page: bool
    dice: str = ""
    words: str = ""  # of a table's rows, for a search


def view_of(library: Library, item: Item) -> Library:
    """The world in which this very item is seen, and not a stand-in for it."""
    view = library.view_for(item)
    found = view.find(item.id)
    return view if found and found.id == item.id else library.home_of(item)


def tiers_of(library: Library, item: Item) -> list[int]:
    """Those that are worth offering for its page."""
    if isinstance(item, Table):
        return item.tiers_among(library.world.tiers) if item.tiered else []
    return [] if isinstance(item, Sheet) and item.tier else list(library.world.tiers)


def shelved(library: Library, item: Item, with_words: bool = False) -> Shelved:
    pack, is_own = library.pack_of(item), not files.is_bundled(item.place.path)
    summary = ""
    with suppress(ContentError):  # it shows when the item is opened
        summary = plain(ItemPrinter(view_of(library, item)).text(item, item.summary)) if item.summary else ""
    entry = Shelved(
        item.id,
        item.kind,
        curled(plain(item.title)),
        curled(summary),
        shelf=plain(pack.title) if pack else OWN_SHELF if is_own else "Every world",
        topic=Path(item.place.path).stem.replace("-", " ").capitalize(),
        is_own=is_own,
        is_helper=is_helper(library.items, item),
        is_secret=item.gm_only,
        has_page=item.has_page,
    )
    if not isinstance(item, Table):
        return entry
    words = " · ".join(cell.source for row in item.rows for cell in row.cells) if with_words else ""
    return entry._replace(dice="" if item.tiered else dice_label(item.lookup().dice.text), words=words)


def shelves(library: Library, items: Iterable[Item], with_words: bool = False) -> list[Shelved]:
    """The GM's own shelves come first, then that of the campaign's world."""

    def order(item: Item) -> tuple[int, str, str]:
        if not files.is_bundled((library.pack_of(item) or item).place.path):
            rank = 0
        elif item.pack == library.world.id:
            rank = 1
        else:
            rank = 2 if item.pack else 3
        return rank, item.pack, plain(item.title).casefold()

    return [shelved(library, item, with_words) for item in sorted(items, key=order)]
