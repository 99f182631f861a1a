"""The page that lists a print kit."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote

from generator import files
from generator.compose.handouts import pack_items
from generator.compose.items import ItemPrinter
from generator.document import Document, Part
from generator.library.library import Library
from generator.publish.kit import EDITIONS, FORMATS, Piece
from generator.render.html import HtmlWriter
from generator.render.setup import PageSetup
from generator.rules.items import Item, Pack

_HEADINGS = {
    "pack": "The whole book",
    "game": "Games",
    "rule": "Rules",
    "table": "Tables",
    "preset": "Presets",
    "aid": "Aids for the table",
    "sheet": "Sheets",
}


class Line(NamedTuple):
    title: str  # inline Markdown, like the summary
    summary: str
    links: dict[str, dict[str, str]]  # addresses by edition and format


class Shelf(NamedTuple):
    """One pack's part of the page."""

    anchor: str
    title: str
    summary: str
    look: str
    groups: dict[str, list[Line]]


def index_page(library: Library, pieces: Sequence[Piece], built: Collection[str], setup: PageSetup) -> bytes:
    """Lists those of `pieces` that have a path in `built`."""
    links: dict[tuple[str, str, int | None], dict[str, dict[str, str]]] = {}
    first: dict[tuple[str, str, int | None], Piece] = {}
    for piece in pieces:
        if found := {format: quote(piece.path(format)) for format in FORMATS if piece.path(format) in built}:
            key = (piece.item.id, piece.world, piece.tier)
            links.setdefault(key, {})[piece.edition] = found
            first.setdefault(key, piece)
    editions = [edition for edition in EDITIONS if any(edition in found for found in links.values())]
    printer = ItemPrinter(library, "gm" if "gm" in editions else "player")
    by_pack: dict[Pack | None, dict[Item, list[Line]]] = {}
    for key, piece in first.items():
        item = piece.item
        pack = library.get(piece.world, Pack) if piece.world else library.pack_of(item)
        lines = by_pack.setdefault(pack, {}).setdefault(item, [])
        summary = ""
        if not lines and not isinstance(item, Pack):
            summary = replace(printer, library=piece.view(library)).text(item, item.summary)
        title = f"{item.title}, tier {piece.tier}" if piece.tier else item.title
        lines.append(Line(title, summary, links[key]))
    shelves = [_shelf(printer, pack, by_pack[pack]) for pack in sorted(by_pack, key=_is_bundled)]
    return _rendered(shelves, editions, setup)


def _is_bundled(pack: Pack | None) -> bool:
    """A GM's own packs come first."""
    return pack is not None and files.is_bundled(pack.place.path)


def _shelf(printer: ItemPrinter, pack: Pack | None, lines: dict[Item, list[Line]]) -> Shelf:
    library = printer.library
    in_order = dict.fromkeys([*(pack_items(library, pack) if pack else ()), *lines])
    items = [item for item in in_order if item in lines]
    groups: dict[str, list[Line]] = {heading: [] for heading in _HEADINGS.values()}
    for item in sorted(items, key=lambda item: len(lines[item]) == 1):  # samples by tier come first
        groups.setdefault(_HEADINGS.get(item.kind, f"{item.kind.capitalize()}s"), []).extend(lines[item])
    groups = {heading: group for heading, group in groups.items() if group}
    if pack is None:
        return Shelf("your-own", "Your Own", "", "", groups)
    summary = replace(printer, library=library.home_of(pack)).text(pack, pack.summary)
    return Shelf(f"pack-{pack.id}", pack.title, summary, pack.look, groups)


def _rendered(shelves: list[Shelf], editions: Sequence[str], setup: PageSetup) -> bytes:
    parts = tuple(Part(shelf.title, (), shelf.look) for shelf in shelves)
    writer = HtmlWriter(Document("The Print Kit", parts), setup)
    styles = writer.styles
    css = "\n".join([styles.fonts(embed=True), styles.page, styles.read("css/kit-index.css")])
    page = writer.page(parts, "kit-index.html", css=css, shelves=shelves, editions=editions)
    return page.encode("utf-8", "replace")
