"""Layers of content files merged into one set of items, not yet checked against each other."""

import copy
import os
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from generator import files, limits
from generator.library.cache import Cache, open_cache
from generator.library.inherit import hide_like_secret
from generator.library.journal_file import JournalFile
from generator.library.kept_file import KeptFile
from generator.library.packs import Shelving, members, withheld
from generator.library.reading.nodes import Node
from generator.library.replacing import SAY_WHICH, in_place_of, with_secret_settings
from generator.problems import ContentError, Place, Problem, mistake
from generator.rules.items import Item, Pack, Preset, Setting
from generator.rules.template import with_articles_as_typed
from generator.rules.world import Named

_EXTENSIONS = (".yaml", ".yml")
# Text to read in place of a file's, which need not exist yet. Each path begins with that of its layer.
Unsaved = Mapping[Path, str]


def merge(paths: list[Path], unsaved: Unsaved | None = None) -> "Merged":
    merged = Merged()
    if paths[:1] == [files.BUNDLED_CONTENT]:
        cache = open_cache()
        shared = cache.get("items", lambda: Merged().add_layer(files.BUNDLED_CONTENT))
        vars(merged).update({name: copy.copy(value) for name, value in vars(shared).items()})
        merged.cache = cache
        paths = paths[1:]
    for path in paths:
        merged.add_layer(path, unsaved)
    merged.warn_of_rival_claims()
    return merged


def content_files(path: Path, problems: list[Problem]) -> list[Path]:
    """The YAML files of one layer, in an order that does not depend on the platform."""
    if not path.is_dir():
        return [path]
    found, root = [], path.resolve()
    for folder, folders, names in os.walk(path):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files_here = [name for name in names if name.lower().endswith(_EXTENSIONS) and name[0] != "."]
        for entry in (Path(folder, name) for name in (*folders, *files_here)):
            if entry.is_symlink() and not Path(os.path.realpath(entry)).is_relative_to(root):
                remedy = "Copy it into the folder, or name it with a --content of its own."
                problems.append(
                    Problem(
                        Place(str(entry)),
                        "this is a link that leaves the content folder",
                        remedy,
                        code="file",
                    )
                )
            elif entry.name in files_here:
                found.append(entry)
    return sorted(found, key=lambda file: file.parts)


class Merged:
    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.cache: Cache | None = None  # there if the first layer is the bundled packs
        self.settings: list[Setting] = []
        self.parties: list[Node] = []
        self.folders: list[Path] = []  # of the GM's layers
        self.journals: list[JournalFile] = []
        self.kept: dict[str, KeptFile] = {}
        self.default_world: Named | None = None
        # A campaign's copy of a pack, made before packs had worlds, is written for that pack's world alone.
        # Other worlds go on using these, the items that it has replaced.
        self.originals: dict[str, Item] = {}
        self.problems: list[Problem] = []
        self.unreadable: set[str] = set()
        self.has_unreadable_file = False
        self.replacers: list[Item] = []  # of bundled items
        self._hidden_by: dict[str, tuple[str, Place]] = {}  # by item: the GM's pack that has it, and where
        self._published: set[tuple[str, str]] = set()  # pack and item, where a replacement has left the pack

    def add_layer(self, path: Path, unsaved: Unsaved | None = None) -> "Merged":
        layer: dict[str, Item] = {}
        earlier, earlier_settings = dict(self.items), list(self.settings)
        for preset in earlier.values():
            earlier_settings += preset.settings if isinstance(preset, Preset) else ()
        for item in self._read(path, unsaved or {}):
            if (first := layer.setdefault(item.id, item)) is not item:
                message = f"the id `{item.id}` is used twice: at {first.place} and at {item.place}"
                self.problems.append(Problem(item.place, message, "Rename one of them.", code="duplicate"))
        self._keep_originals(layer)
        packs = self._packs_of(layer)
        shelving = Shelving(list(packs.values()))
        foreign = {id for id, pack in packs.items() if pack.language.lower().partition("-")[0] != "en"}
        for item in layer.values():
            item = self._shelved(packs.get(item.id, item), shelving, earlier)
            if item.id in earlier and earlier[item.id].gm_only and not item.gm_only:
                item = with_secret_settings(item, earlier_settings, self.problems)
            self.items[item.id] = with_articles_as_typed(item) if item.pack in foreign else item
        self._hide_secret_packs()
        hide_like_secret(self.items, self.problems)
        return self

    def _keep_originals(self, layer: dict[str, Item]) -> None:
        for id in layer.keys() & self.items.keys():
            old = self.items[id]
            pack, copied = self.items.get(old.pack), layer.get(old.pack)
            if isinstance(pack, Pack) and pack.world and isinstance(copied, Pack) and not copied.world:
                self.originals.setdefault(id, old)

    def _packs_of(self, layer: dict[str, Item]) -> dict[str, Pack]:
        """A layer's packs, with their audiences settled, since those decide where its other items go."""
        packs = {}
        for id, item in layer.items():
            if isinstance(item, Pack) and id in self.items:
                item = in_place_of(self.items[id], item, self.items, self.problems)
            if isinstance(item, Pack):
                packs[id] = item
        shelving = Shelving(list(packs.values()))
        for id, pack in packs.items():
            outer = shelving.secret_pack_above(pack)
            if outer and not pack.gm_only and not pack.audience:
                reason = f"it lies in the folder of `{outer.id}`, which is for the GM alone"
                self.problems.append(withheld(f"`{id}`", reason, pack.place, SAY_WHICH))
                packs[id] = replace(pack, gm_only=True)
        everything = {**self.items, **packs}
        secret = [item for item in everything.values() if isinstance(item, Pack) and item.gm_only]
        for outer in secret:
            for id, _ in outer.contents:
                if id in packs and not packs[id].gm_only and not packs[id].audience:
                    packs[id] = replace(packs[id], gm_only=True)
                    secret.append(packs[id])
        return packs

    def _shelved(self, item: Item, shelving: Shelving, earlier: dict[str, Item]) -> Item:
        """The item in its pack, and in the place of any earlier one of its id."""
        claims = shelving.claims(item)
        if claims:
            item = replace(item, pack=claims[0].id)
        if claims and claims[0].gm_only and not claims[-1].gm_only and not item.audience:
            reason = f"it could be in `{claims[-1].id}` or in `{claims[0].id}`, which is for the GM alone"
            remedy = "List it in the `contents` of one of them."
            self.problems.append(withheld(f"`{item.id}`", reason, item.place, remedy))
        old = earlier.get(item.id)
        if old is None:
            return item
        self._note_replacement(old, item)
        self._hidden_by.pop(item.id, None)
        if isinstance(item, Pack):
            return item
        if claims and claims[0].gm_only and not item.audience:
            item = replace(item, gm_only=True)
        if item.id in self.originals and old.gm_only and not item.audience:
            item = replace(item, gm_only=True)  # it was copied before ours became secret, which is no slip
        item = in_place_of(old, item, earlier, self.problems)
        if old.gm_only and not item.gm_only:
            secret = {id for id, other in earlier.items() if isinstance(other, Pack) and other.gm_only}
            self._published |= {(id, item.id) for id in secret - {item.pack}}
            if old.pack in secret:
                return item
        return replace(item, pack=item.pack or old.pack)

    def _note_replacement(self, old: Item, item: Item) -> None:
        if files.is_bundled(old.place.path):
            self.replacers.append(item)
        if old.place == item.place:  # a file of the campaign's has been named on the command line too
            return
        # A copy of a whole pack gets one note, not one for each item.
        if isinstance(item, Pack) or not old.pack or old.pack != item.pack:
            message = f"`{item.id}` replaces the {old.kind} at {old.place}"
            self.problems.append(
                Problem(item.place, message, "If that is not meant, rename it.", "note", code="override")
            )

    def _hide_secret_packs(self) -> None:
        """All that a GM's pack holds or lists is for the GM alone, be it another pack or in another layer."""
        secret = [item for item in self.items.values() if isinstance(item, Pack) and item.gm_only]
        for pack in secret:
            for item, place in list(members(pack, self.items)):
                if self.items[item.id].gm_only or (pack.id, item.id) in self._published:
                    continue
                self.items[item.id] = replace(item, gm_only=True)
                self._hidden_by[item.id] = pack.id, place
                if files.is_bundled(item.place.path):
                    self.replacers.append(pack)
                if isinstance(item, Pack):
                    secret.append(item)

    def warn_of_rival_claims(self) -> None:
        """Names each item that a GM's pack has hidden, though something else says that it is for players."""
        listed_in: dict[str, str] = {}
        for pack in self.items.values():
            if isinstance(pack, Pack) and not pack.gm_only:
                listed_in |= {id: pack.id for id, _ in pack.contents}
        for id, (secret_pack, place) in self._hidden_by.items():
            reason = f"it is in `{secret_pack}`, which is for the GM alone"
            if self.items[id].audience == "player":
                remedy = "Take it out of that pack, or remove its `audience: player`."
                self.problems.append(withheld(f"`{id}`", reason, place, remedy))
            elif id in listed_in:
                remedy = f"`{listed_in[id]}` lists it too. Take it out of one, or give it `audience: gm`."
                self.problems.append(withheld(f"`{id}`", reason, place, remedy))

    def _add_kept(self, kept: KeptFile) -> None:
        first = self.kept.setdefault(kept.id, kept)
        if first is not kept and first.path.resolve() != kept.path.resolve():
            message = f"`{kept.id}` is kept in {first.path} too, so this file is not used"
            self.problems.append(Problem(kept.place, message, "Rename one of them.", "warning", "duplicate"))
        if len(self.kept) > limits.KEPT:
            message = f"there are more than the limit of {limits.KEPT:,} kept sheets"
            raise mistake(message, "Move some out of the content.", kept.place, code="limit")

    def _read(self, layer: Path, unsaved: Unsaved) -> list[Item]:
        from generator.chance.distribution import shared_work
        from generator.library.shapes.content_file import Allowance, read_content

        added = {file for file in unsaved if layer in file.parents}
        on_disk = content_files(layer, self.problems) if layer.exists() or not added else []
        paths = sorted({*on_disk, *added}, key=lambda file: file.parts)
        root = (layer if layer.is_dir() or added else layer.parent).absolute()
        if layer != files.BUNDLED_CONTENT:
            self.folders.append(root)
        items: list[Item] = []
        allowance = Allowance()
        with shared_work():
            for file in takewhile(lambda _: allowance.nodes >= 0, paths):
                try:
                    data = (
                        unsaved[file].encode(errors="replace") if file in unsaved else files.read_bytes(file)
                    )
                    if journal := JournalFile.at(file, data):
                        self.journals.append(journal)
                        continue
                    if kept := KeptFile.at(file, data):
                        self._add_kept(kept)
                        continue
                    text = files.decode(data, str(file), self.problems)
                    content = read_content(text, str(file), root, allowance)
                except ContentError as error:
                    self.has_unreadable_file = True
                    self.problems += error.problems
                    continue
                self.problems += content.problems
                self.settings += content.settings
                self.parties += content.parties
                self.default_world = (self.default_world, *content.worlds)[-1]
                self.unreadable |= content.unreadable
                items += content.items
        # What is left of a folder past a limit is not worth the time that checking it would take.
        return items if allowance.nodes >= 0 else []
