"""A library as the pages of a site."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from generator.blocks import Masthead
from generator.compose.handouts import handout_document
from generator.compose.inherited import inherited_items
from generator.compose.site import reference
from generator.compose.site.gallery import exhibits
from generator.compose.site.item_page import SitePrinter, item_part, with_anchors
from generator.compose.site.model import Listed, Page, Shelf, Site
from generator.compose.site.shelves import Holding, holdings
from generator.document import Block, Document, Edition, Part, for_edition
from generator.files import portable
from generator.library.library import Library
from generator.markup import literal, plain
from generator.rules.aid import Aid
from generator.rules.items import Item
from generator.rules.sheet import Sheet

DEFAULT_TITLE = "House Rules"
_OWN_TITLE = "Our Own Rules"
_AIDS = "To print"
_GROUPS = {"game": "Games", "rule": "Rules", "table": "Tables"}  # each kind that gets a page


def compose_site(
    library: Library, title: str, packs: Sequence[str], edition: Edition, pdf: bool, seed: str
) -> Site:
    held = holdings(library, packs, edition)
    only = held[0].pack if len(held) == 1 else None
    title = " ".join(title.split()) or (plain(only.title) if only else DEFAULT_TITLE)
    items = list(dict.fromkeys(item for holding in held for item in holding.items))
    site = _Composer(library, edition, pdf, seed)
    for holding in held:
        site.add_holding(holding)
    if edition == "gm":
        site.add_gallery([item for item in items if isinstance(item, Sheet)])
    look = next((shelf.look for shelf in site.shelves if shelf.look), "")
    kicker = "GM edition" if edition == "gm" else "Posted by the house"
    site.add(Page("index.html", Part(title, (Masthead(literal(title), kicker),), look), "home"))
    site.add_tracker(look)
    printers = {item: site.printer(item) for item in items}
    site.add_gathered("glossary", reference.glossary_blocks(printers), look)
    site.add_gathered("credits", reference.credit_blocks([pack for pack, _ in held if pack], items), look)
    return Site(
        title, edition, tuple(site.shelves), tuple(site.pages.values()), site.addresses, site.documents
    )


class _Composer:
    def __init__(self, library: Library, edition: Edition, pdf: bool, seed: str) -> None:
        self.library, self.edition, self.pdf, self.seed = library, edition, pdf, seed
        self.inherited = set(inherited_items(library))
        self.shelves: list[Shelf] = []
        self.pages: dict[str, Page] = {}
        self.addresses: dict[str, str] = {}
        self.documents: dict[str, Document] = {}

    def view(self, item: Item) -> Library:
        """The world that an item is printed in: the site's if that has inherited it, and else its own."""
        return self.library if item in self.inherited else self.library.home_of(item)

    def printer(self, item: Item) -> SitePrinter:
        return SitePrinter(self.view(item), self.edition, chances=True)

    def add(self, page: Page, printed: Callable[[], Document] | None = None) -> None:
        """Every page comes through here, where the GM's blocks are pruned."""
        pruned = for_edition(Document("", (page.part,)), self.edition).parts[0]
        page = replace(page, part=replace(pruned, blocks=with_anchors(pruned.blocks, set())))
        if printed and self.pdf:
            page = replace(page, pdf=page.path.removesuffix(".html") + ".pdf")
            self.documents[page.pdf] = printed()
        self.pages[page.path] = page

    def add_holding(self, holding: Holding) -> None:
        pack = holding.pack
        entries = {item: entry for item in holding.items if (entry := self._entry(item))}
        if not entries:
            return
        order = [*_GROUPS.values(), _AIDS]
        shelf = Shelf(
            pack.title if pack else _OWN_TITLE,
            portable(f"packs/{pack.id}.html") if pack else "own.html",
            self.printer(pack).text(pack, pack.summary) if pack else "",
            pack.look if pack else "",
            tuple(sorted(entries.values(), key=lambda entry: order.index(entry.group))),
        )
        self.shelves.append(shelf)
        all_aids = [item for item in entries if isinstance(item, Aid)]
        for item, entry in entries.items():
            if entry.group == _AIDS:
                self.documents[entry.path] = self._handout([item])
            elif item.id not in self.addresses or self.library.pack_of(item) is pack:
                aids = tuple(entries[aid] for aid in all_aids if self._is_about(aid, item))
                part = item_part(self.printer(item), item, shelf.title)
                self._add_item(item, Page(entry.path, part, shelf=shelf, aids=aids))
            self.addresses[item.id] = entry.path
        if pack:
            self.addresses[pack.id] = shelf.path
            self._add_item(pack, Page(shelf.path, item_part(self.printer(pack), pack, ""), "shelf", shelf))
        else:
            paged = [item for item in entries if item.kind in _GROUPS] or list(entries)
            self.add(_shelf_page(shelf), lambda: self._handout(paged))

    def _is_about(self, aid: Aid, item: Item) -> bool:
        return aid.about is not None and self.view(aid).find(aid.about[0]) is item

    def _entry(self, item: Item) -> Listed | None:
        summary = self.printer(item).text(item, item.summary)
        if item.kind in _GROUPS:
            path = portable(f"{item.kind}s/{item.id}.html")
            return Listed(item.title, path, _GROUPS[item.kind], summary, item.kind)
        if self.pdf and isinstance(item, Aid):
            return Listed(item.title, portable(f"aids/{item.id}.pdf"), _AIDS, summary)
        return None

    def _add_item(self, item: Item, page: Page) -> None:
        pack = self.library.pack_of(item)
        page = replace(page, language=pack.language if pack else "en", world=self.view(item).world.id)
        self.add(page, lambda: self._handout([item]))

    def _handout(self, items: Sequence[Item]) -> Document:
        ids = [item.id for item in items]
        return handout_document(self.view(items[0]), ids, self.edition, seed=self.seed)

    def add_gallery(self, sheets: Sequence[Sheet]) -> None:
        shown = list(exhibits({sheet: self.view(sheet) for sheet in sheets}, self.seed))
        if not shown:
            return
        summary = f"Rolled from the seed `{self.seed}`, and ready to run."
        shelf = Shelf("The Gallery", "gallery.html", summary, "", tuple(one.entry for one in shown))
        self.shelves.append(shelf)
        self.add(_shelf_page(shelf))
        for one in shown:
            self.addresses.setdefault(one.id, one.entry.path)
            self._add_document(Page(one.entry.path, one.document.parts[0], shelf=shelf), one.document)

    def add_tracker(self, look: str) -> None:
        """That of the site's world, or else of the first world whose Heat is on the site."""
        worlds = [self.library.world, *self.library.worlds.values()]
        shown = [world.roles["heat"] for world in worlds if world.roles.get("heat") in self.addresses]
        if not shown:
            return
        tracker = reference.tracker_of(self.printer(self.library.items[shown[0]]))
        if tracker is None:
            return
        rule = self.pages[self.addresses[shown[0]]]
        part = Part("Heat tracker", (Masthead("Heat Tracker"),), rule.part.look or look, place=rule.place)
        self.add(
            Page("heat.html", part, "heat", pdf=rule.pdf, aids=rule.aids, tracker=tracker, world=rule.world)
        )

    def add_gathered(self, name: str, blocks: Sequence[Block], look: str) -> None:
        if blocks:
            part = Part(name.title(), tuple(blocks), look, "handout")
            self._add_document(
                Page(f"{name}.html", part), for_edition(Document(part.title, (part,)), self.edition)
            )

    def _add_document(self, page: Page, document: Document) -> None:
        self.add(page, lambda: document)


def _shelf_page(shelf: Shelf) -> Page:
    return Page(shelf.path, Part(shelf.title, (Masthead(shelf.title, "", shelf.summary),)), "shelf", shelf)
