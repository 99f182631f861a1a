"""Which items a site holds, and under which heading."""

from collections.abc import Sequence
from typing import NamedTuple

from generator import files
from generator.compose.handouts import pack_items, printable_inherited, printable_items
from generator.compose.inherited import is_elsewhere
from generator.document import Edition
from generator.library.library import Library
from generator.problems import ContentError, Place, mistake, no_such, try_each
from generator.rules.items import Item, Pack, Preset
from generator.rules.sheet import Sheet

OWN = "own"  # what --pack calls the items that belong to no pack
_OPTION = Place("--pack")


class Holding(NamedTuple):
    pack: Pack | None
    items: list[Item]


def holdings(library: Library, names: Sequence[str], edition: Edition) -> list[Holding]:
    """In the order named. With no names, the GM's own packs and items come before the bundled ones."""
    printable = printable_items(library, edition)
    left_out = (Pack, Preset) if edition == "gm" else (Pack, Preset, Sheet)  # sheets go in the GM's gallery
    found = []
    for pack in _chosen(library, names, edition):
        listed = pack_items(library, pack, edition) if pack else []
        members = [item for item in printable if library.pack_of(item) is pack]
        if pack and pack.id == library.world.id:
            members += printable_inherited(library, edition)
        items = [item for item in dict.fromkeys([*listed, *members]) if not isinstance(item, left_out)]
        found += [Holding(pack, items)] if items else []
    if not found:
        remedy = "Name your files with --content, or choose another pack."
        raise mistake(f"there is nothing to put in the {edition} edition of this site", remedy, _OPTION)
    return found


def _chosen(library: Library, names: Sequence[str], edition: Edition) -> list[Pack | None]:
    if not names:
        packs = [pack for pack in library.all(Pack) if pack.is_for(edition)]
        packs = [pack for pack in packs if not is_elsewhere(library, pack)]
        bundled = [pack for pack in packs if files.is_bundled(pack.place.path)]
        return [*(pack for pack in packs if pack not in bundled), None, *bundled]
    known: dict[str, Pack | None] = {OWN: None, **{pack.id: pack for pack in library.all(Pack)}}

    def named(name: str) -> Pack | None:
        if name not in known:
            raise ContentError([no_such("pack", name, known, _OPTION)])
        pack = known[name]
        if pack and not pack.is_for(edition):
            remedy = "Leave it out, or add --edition gm."
            raise mistake(f"`{name}` is for the GM alone", remedy, _OPTION, code="secret")
        return pack

    return try_each(named, dict.fromkeys(name.strip().lower() for name in names))
