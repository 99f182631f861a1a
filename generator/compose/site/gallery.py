"""Rolled sheets, for the GM edition."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.compose.items import ItemPrinter
from generator.compose.sheet_document import sheet_document
from generator.compose.site.model import Listed
from generator.document import Document
from generator.files import portable
from generator.library.library import Library
from generator.markup import literal, plain
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet

# By role.
_BY_TIER = {"venue": "Venues", "boss": "Pit bosses"}
# The groups of the sheets that are `like` those two.
_WRITTEN = {"venue": "Signature venues", "boss": "Signature bosses"}
_OTHERS = "Other sheets"
_ORDER = [_BY_TIER["venue"], _WRITTEN["venue"], _BY_TIER["boss"], _WRITTEN["boss"], _OTHERS]


class Exhibit(NamedTuple):
    id: str
    entry: Listed
    document: Document


def exhibits(worlds: Mapping[Sheet, Library], seed: str) -> Iterator[Exhibit]:
    """A venue and a pit boss for each tier, and any other sheet once. Each is rolled in its given world."""
    for sheet in sorted(worlds, key=lambda sheet: _ORDER.index(_group(worlds[sheet], sheet))):
        library = worlds[sheet]
        group = _group(library, sheet)
        for tier in library.world.tiers if _role(library, sheet) and not sheet.tier else (None,):
            document = sheet_document(library, roll_sheet(library, sheet, seed, tier), seed)
            path = portable(f"gallery/{sheet.id}/tier-{tier}.html" if tier else f"gallery/{sheet.id}.html")
            summary = _summary(library, sheet, tier or sheet.tier, document.title)
            yield Exhibit(sheet.id, Listed(literal(document.title), path, group, summary), document)


def _role(library: Library, sheet: Sheet) -> str:
    """Which of the roles that are shown tier by tier it has, if either."""
    return next((role for role in _BY_TIER if library.world.roles.get(role) == sheet.id), "")


def _group(library: Library, sheet: Sheet) -> str:
    if role := _role(library, sheet):
        return _BY_TIER[role]
    for role, group in _WRITTEN.items():
        # A sheet that is `like` another, at however many removes, has all of its fields.
        base = library.find(library.world.roles.get(role, ""))
        if isinstance(base, Sheet) and base.fields and base.fields.keys() <= sheet.fields.keys():
            return group
    return _OTHERS


def _summary(library: Library, sheet: Sheet, tier: int | None, rolled_title: str) -> str:
    """What tells one entry from the next: which sheet it is, its tier, and what it is about."""
    parts = []
    if not _role(library, sheet) and plain(sheet.title) != rolled_title:
        parts.append(sheet.title)
    if tier:
        parts.append(f"Tier {tier}")
    if not _role(library, sheet) and sheet.summary:
        parts.append(ItemPrinter(library).text(sheet, sheet.summary))
    return " · ".join(parts)
