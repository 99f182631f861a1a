"""Any items, or a whole pack, as a Document."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from generator.compose.aids.kit import Kit, cards_first, implied_reference, rolled_data, unmet
from generator.compose.audience import check_audience
from generator.compose.chapters import Chapters, flows, leaf
from generator.compose.handout_data import item_data
from generator.compose.inherited import inherited_chapters, inherited_items
from generator.compose.items import ItemPrinter, Samples, credit_for
from generator.compose.listing import is_helper
from generator.compose.sheet_pages import sheet_part
from generator.document import Document, Edition, Part, for_edition
from generator.library.library import Library
from generator.markup import plain
from generator.problems import mistake, try_each
from generator.rules.aid import Aid
from generator.rules.items import Item, Pack
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table

_PLAIN = Kit()  # no cards, copies, pins or kept house


def printable_items(library: Library, edition: Edition = "gm") -> list[Item]:
    """What is worth a handout of its own."""
    outdated: set[str] = set()
    for view, items in library.by_world():
        outdated.update(unmet(view, items))
    return [
        item
        for item in library.items.values()
        if item.has_page
        and not is_helper(library.items, item)
        and item.id not in outdated
        and item.is_for(edition)
    ]


def printable_inherited(library: Library, edition: Edition = "gm") -> list[Item]:
    """What this world prints in its own coin, though it lies in the pack of a world that it is like."""
    items = [item for item in inherited_items(library) if item.is_for(edition)]
    outdated = unmet(library, items)
    return [item for item in items if item.id not in outdated]


def pack_items(library: Library, pack: Pack, edition: Edition = "gm") -> list[Item]:
    """What a pack's book prints: its `contents`, else all that it inherits and holds."""
    if pack.contents:
        items = [library.home_of(pack).get(id, Item, place) for id, place in pack.contents]
    else:
        items = [item for item in printable_items(library, edition) if item.pack == pack.id]
        # Rules first, then tables, then whatever needs pages of its own.
        items.sort(key=lambda item: (not flows(item), isinstance(item, Table)))
        if pack.world and pack.world.like:
            items = [*inherited_chapters(library.home_of(pack)), *items]
    return [item for item in dict.fromkeys(items) if not isinstance(item, Pack) and item.is_for(edition)]


def handout_document(
    library: Library,
    ids: Sequence[str],
    edition: Edition = "gm",
    *,
    tier: int | None = None,
    seed: str = "",
    chances: bool = False,
    command: str = "",
    kit: Kit = _PLAIN,
    with_data: bool = True,
    samples: Samples | None = None,
) -> Document:
    """`seed` rolls any sheet among the items. The JSON rolls each again, so leave it out if it can be."""
    items = chosen_items(library, ids, edition)
    parts: list[Part] = []
    listed = []
    for (view, its_tier), group in groupby(items, lambda item: _view_and_tier(library, item, tier)):
        view.check_tier(its_tier)
        printer, run = ItemPrinter(view, edition, its_tier, chances, samples), list(group)
        if len(items) == 1 or kit != _PLAIN:
            parts += [part for item in run for part in item_parts(printer, item, seed, kit)]
        else:
            parts += _run_together(printer, run, seed)
        for item in opened(view, run, edition) if with_data else ():
            listed.append(item_data(printer, item, seed) | rolled_data(printer, item, seed, kit))
    if not any(isinstance(item, Pack) for item in items):
        parts = cards_first(parts)
    titles = [plain(item.title) for item in items]
    title = ", ".join(titles) if len(titles) <= 3 else f"{titles[0]} and {len(titles) - 1} more"
    title = parts[0].title if len(items) == 1 and isinstance(items[0], Sheet) else title
    pack = library.pack_of(items[0])
    is_seeded = any(map(is_rolled, opened(library, items, edition)))
    data = {"seed": seed, "items": listed} if is_seeded else {"items": listed}
    document = Document(title, tuple(parts), edition, command, data, pack.language if pack else "en")
    if isinstance(items[-1], Pack):
        from generator.compose.book import notes_page

        document = replace(document, filler=notes_page(items[-1]))
    return for_edition(document, edition)


def _view_and_tier(library: Library, item: Item, tier: int | None) -> tuple[Library, int | None]:
    """Another world's rule keeps its own coin, and passes over a tier that only this world has."""
    view = library.view_for(item)
    needs_tier = isinstance(item, Sheet) or (isinstance(item, Table) and item.tiered)
    if tier in library.world.tiers and tier not in view.world.tiers and not needs_tier:
        return view, None
    return library.view_for(item, tier), tier


def chosen_items(library: Library, ids: Sequence[str], edition: Edition) -> list[Item]:
    """Every id that cannot print is reported at once."""

    def chosen(id: str) -> Item:
        item = implied_reference(library, id) or library.get(id, Item)
        check_audience(item, edition)
        if not item.has_page:
            remedy = "`gen list` shows the rules, games, tables and packs."
            raise mistake(f"`{item.id}` is only used by other items, and has no page", remedy, item.place)
        return item

    return list(dict.fromkeys(try_each(chosen, ids)))


def opened(library: Library, items: Sequence[Item], edition: Edition) -> Iterator[Item]:
    """The items, with each pack followed by what it prints."""
    for item in items:
        yield item
        yield from pack_items(library, item, edition) if isinstance(item, Pack) else ()


def is_rolled(item: Item) -> bool:
    """Whether its pages depend on the seed."""
    return bool(item.sheets) if isinstance(item, Aid) else not isinstance(item, Pack) and not flows(item)


def item_parts(printer: ItemPrinter, item: Item, seed: str = "", kit: Kit = _PLAIN) -> list[Part]:
    """One item on pages of its own. GM-only blocks are still in them: see `for_edition`."""
    library = printer.library
    if isinstance(item, Aid) or kit.cards:
        from generator.compose.aids.decks import kit_parts

        parts = kit_parts(printer, item, seed, kit)
    elif isinstance(item, Pack):
        cover, *parts = _book(printer, item, seed)
        return [replace(cover, anchor=item.id), *parts]
    elif isinstance(item, Sheet):
        roll = partial(roll_sheet, library, item, seed, printer.tier, house=kit.house, visit=kit.visit)
        rolled = printer.once((item, seed), roll)
        parts = [sheet_part(library, rolled, printer.edition)]
    else:
        parts = [leaf(printer, item)]
    parts = [replace(part, credit=part.credit or credit_for(library, item)) for part in parts]
    return [replace(parts[0], anchor=item.id), *parts[1:]]


def _run_together(printer: ItemPrinter, items: Sequence[Item], seed: str) -> list[Part]:
    """Neighbours share pages wherever they can."""
    chapters = Chapters(printer, list(filter(flows, items)))
    parts = []
    for shares, run in groupby(items, flows):
        if shares:
            parts.append(chapters.part(list(run)))
        else:
            parts += [part for item in run for part in item_parts(printer, item, seed)]
    return [part for part in parts if part.blocks]


def _book(printer: ItemPrinter, pack: Pack, seed: str) -> list[Part]:
    items = pack_items(printer.library, pack, printer.edition)
    if not items:
        remedy = "Put its rules and tables in the same folder as this file, or list them under `contents`."
        if pack_items(printer.library, pack):
            remedy = "All that it holds is for the GM alone, so give the pack `audience: gm` too."
        raise mistake(f"the pack `{pack.id}` has nothing to print in this edition", remedy, pack.place)
    from generator.compose.book import book_parts  # late, since its drawings are slow to import

    return book_parts(printer, pack, items, seed, item_parts)
