"""All the content in force, as one world sees it. A Library from `load_library` is valid."""

import copy
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from generator import files
from generator.library.cache import Cache
from generator.library.journal_file import JournalFile
from generator.library.kept_file import KeptFile
from generator.problems import ContentError, Place, Problem, excerpt, mistake, no_such, suggest
from generator.rules import english
from generator.rules.items import Game, Item, Narration, Pack
from generator.rules.plot import Plot
from generator.rules.sheet import Sheet
from generator.rules.table import Table
from generator.rules.values import Value, name_of
from generator.rules.world import NO_WORLD, World

if TYPE_CHECKING:
    from generator.rules.journal import Journal

T = TypeVar("T", bound=Item)
Result = TypeVar("Result")

_PLOTS_ENOUGH = 6


class Library:
    """`items` holds every item under its own id. `find`, `get` and `named` give this world's stand-ins."""

    def __init__(
        self,
        items: Mapping[str, Item],
        worlds: Mapping[str, World] | None = None,
        default_world: World = NO_WORLD,
        originals: Mapping[str, Item] | None = None,
        cache: Cache | None = None,
    ) -> None:
        self.worlds = worlds or {}
        self.default_world = default_world  # the campaign's, to which items outside any world belong
        self._cache = cache  # given only while the bundled packs are unchanged
        self.problems: tuple[Problem, ...] = ()  # warnings and notes
        self.folders: Sequence[Path] = ()  # the GM's content folders, in the order of their layers
        self.journal_file: JournalFile | None = None
        self.kept: Mapping[str, KeptFile] = {}  # not among `items`, though `find` gives each as a sheet
        self.world_presets: tuple[str, ...] = ()  # those in force that recast a world, as in another coin
        self._originals = originals or {}  # see `Merged.originals`
        self._views: dict[str, Library] = {}
        self._see(items, default_world)

    def _see(self, items: Mapping[str, Item], world: World) -> None:
        self.items, self.world = items, world
        self._remembered: dict[str, Any] = {}
        seen = self.with_originals()
        for id, item in seen.items() if world.borrowed_tiers else ():
            if isinstance(item, Table) and item.tiered and item.pack in world.borrowed_tiers:
                seen[id] = item.at_tiers(world.borrowed_tiers[item.pack])
        for id, stand_in in world.stand_ins.items():
            seen[id] = seen[stand_in]
        self.seen: Mapping[str, Item] = seen
        self._by_name = {name_of(id): item for id, item in seen.items()}
        self._views[world.id] = self

    def with_originals(self) -> dict[str, Item]:
        """Every item, with those that this world goes on using in place of a campaign's old copies."""
        inherited = self.world.lineage[1:]
        return {**self.items, **{id: item for id, item in self._originals.items() if item.pack in inherited}}

    def in_world(self, id: str, place: Place | None = None) -> "Library":
        """The same content, as another world sees it. `place` is where that world is named."""
        if id not in self._views:
            if id not in self.worlds:
                raise ContentError([no_such("world", id, self.worlds, place)])
            copy.copy(self)._see(self.items, self.worlds[id])
        return self._views[id]

    def changed(
        self, items: Mapping[str, Item], worlds: Mapping[str, World] | None = None, keep_cache: bool = False
    ) -> "Library":
        """A copy, in which these items and worlds take the place of those with their ids."""
        other = copy.copy(self)
        other.worlds, other._views = {**self.worlds, **(worlds or {})}, {}
        other._cache = self._cache if keep_cache else None
        other._originals = {id: item for id, item in self._originals.items() if id not in items}
        other._see({**self.items, **items}, other.worlds.get(self.world.id, self.world))
        return other

    def home_of(self, item: Item) -> "Library":
        """The content as the item's own world sees it. A GM's item in no world is at home anywhere."""
        home = self._world_of(item)
        return self.in_world(home) if home else self

    def _world_of(self, item: Item) -> str:
        """Bundled items outside any world are written in the coin of the first."""
        if item.home in self.worlds:
            return item.home
        return next(iter(self.worlds), "") if files.is_bundled(item.place.path) else ""

    def view_for(self, item: Item, tier: int | None = None) -> "Library":
        """Where to roll or print an item that was asked for by name: here, if this world has inherited it."""
        if item.id in self.world.roles.values():
            return self
        if isinstance(item, Sheet) and item.kept:
            return self.in_world(item.pack)
        if isinstance(item, Sheet):
            tier = item.tier or tier
        home = self.home_of(item)
        if tier and (tier in self.world.tiers) != (tier in home.world.tiers):
            return self if tier in self.world.tiers else home
        is_inherited = item.pack in self.world.lineage and not isinstance(item, Pack)
        return self if is_inherited else home

    def by_world(self, items: "list[Item] | None" = None) -> list[tuple["Library", list[Item]]]:
        """The items sorted into the worlds that they belong to, each world with its view."""
        shares: dict[str, list[Item]] = {}
        for item in self.items.values() if items is None else items:
            home = self._world_of(item) or self.default_world.id
            shares.setdefault(home, []).append(item)
        return [(self.in_world(id), share) for id, share in shares.items()]

    @property
    def journal(self) -> "Journal":
        """The nights that are logged. It is read on first use, and a mistake in it is raised then."""
        from generator.rules.journal import Journal

        return self.journal_file.journal if self.journal_file else Journal()

    @property
    def played_plots(self) -> set[str]:
        """The ids of the plots in the journal, found without the cost of reading it."""
        return self.journal_file.plots if self.journal_file else set()

    def find(self, id: str) -> Item | None:
        item = self.seen.get(id)
        if item is None and id in self.kept:
            return self._kept_sheet(self.kept[id])
        return item

    def _kept_sheet(self, file: KeptFile) -> Sheet:
        from generator.library.kept_sheets import kept_sheet

        world, place = file.keys.get("world", (self.default_world.id, None))
        home = self.in_world(world, place)
        if (key := f"kept-{file.id}") not in home._remembered:
            home._remembered[key] = kept_sheet(file, home)
        sheet: Sheet = home._remembered[key]
        return sheet

    def with_kept(self, file: KeptFile) -> "Library":
        """A copy, in which this file has been kept."""
        other = self.changed({}, keep_cache=True)
        other.kept = {**self.kept, file.id: file}
        return other

    def named(self, name: str) -> Item | None:
        return self._by_name.get(name)

    def role(self, role: str, kind: type[T]) -> T:
        """The item that has this role in the world. `rules/world.py` lists the roles."""
        if role not in self.world.roles:
            remedy = "Name an item for it under `world:`, or start from another world with `like`."
            raise mistake(
                f"the world `{self.world.id}` has no `{role}`", remedy, self.world.place, code="missing"
            )
        return self.get(self.world.roles[role], kind)

    def plots(self, tier: int) -> list[Plot]:
        """The campaign's, the world's, and those of the worlds that it is like until there are enough."""
        by_home: dict[str, list[Plot]] = {}
        for plot in self.all(Plot):
            if plot.tier == self.world.borrowed_tiers.get(plot.home, {}).get(tier, tier):
                by_home.setdefault(plot.home if plot.home in self.worlds else "", []).append(plot)
        found = by_home.get("", []) if self.world.id == self.default_world.id else []
        for id in self.world.lineage:
            found += by_home.get(id, [])
            # One or two of a world's own would come up every night, so they only join those that it inherits.
            if len(by_home.get(id, ())) >= _PLOTS_ENOUGH:
                break
        return found

    def narration_of(self, game: Game) -> list[Narration]:
        """The sets of sentences that tell it: those for any game, then its mechanic's."""
        ids = [self.world.roles.get(f"sentences.{name}", "") for name in ("table", "odds", game.mechanic)]
        return [item for item in map(self.find, ids) if isinstance(item, Narration)]

    def check_tier(self, tier: int | None) -> None:
        if tier is not None and tier not in self.world.tiers:
            remedy = f"Give 1 to {self.world.tiers[-1]}."
            raise mistake(
                f"the world `{self.world.id}` has no tier {tier}", remedy, Place("--tier"), code="tier"
            )

    def computed(self, item: Item) -> Mapping[str, Callable[[], Value]]:
        """What an expression can read from an item besides its values. See `LibraryWithGames`."""
        return {}

    def has_secret_chart(self, item: Item) -> bool:
        return False

    @property
    def bundled_is_unchanged(self) -> bool:
        """Whether the bundled packs are here, with nothing in them replaced or set."""
        return self._cache is not None

    def cached(self, name: str, work_out: Callable[[], Result]) -> Result:
        """Something slow about bundled items. It is kept if nothing of a GM's can bear on it."""
        if self._cache is None or not files.is_bundled(self.world.place.path):
            return work_out()
        return self._cache.get(f"{name}.{self.world.id}.{self.default_world.id}", work_out)

    def cached_problems(self, name: str, check: Callable[[], list[Problem]]) -> list[Problem]:
        """What a check of bundled items finds in them.

        It may pass through a GM's items too. Their faults are left to the check of those items: kept here,
        they would still be reported after they were fixed, and in every other campaign.
        """
        if self._cache is None:
            return check()

        def in_bundled_files() -> list[Problem]:
            return [
                problem
                for problem in check()
                if problem.place is None or files.is_bundled(problem.place.path)
            ]

        return self.cached(name, in_bundled_files)

    def remembered(self, name: str, item: Item, work_out: Callable[[], Result]) -> Result:
        """Something slow about one item, worked out once. For a bundled item it is kept between runs too."""
        key = f"{name}-{item.id}"
        if key not in self._remembered:
            is_bundled = files.is_bundled(item.place.path)
            self._remembered[key] = self.cached(key, work_out) if is_bundled else work_out()
        result: Result = self._remembered[key]
        return result

    def findings(self, name: str, check: "Callable[[Library, list[Item]], list[Problem]]") -> list[Problem]:
        """A slow check of every item, in its own world. What it finds in bundled items is kept."""
        problems = []
        for view, items in self.by_world():
            ours = [item for item in items if self._cache and files.is_bundled(item.place.path)]
            theirs = [item for item in items if not ours or not files.is_bundled(item.place.path)]
            if ours:
                problems += view.cached_problems(name, partial(check, view, ours))
            if theirs:
                problems += check(view, theirs)
        return problems

    def all(self, kind: type[T]) -> list[T]:
        """Those that this world has not replaced."""
        return [item for id, item in self.seen.items() if isinstance(item, kind) and item.id == id]

    def get(self, id: str, kind: type[T], place: Place | None = None) -> T:
        item = self.find(id.strip().lower())
        if isinstance(item, kind):
            return item
        noun = getattr(kind, "kind", "item")
        known = [*(other.id for other in self.all(kind)), *(self.kept if issubclass(Sheet, kind) else ())]
        remedy = suggest(id, known, "`gen list` shows every id.")
        if item:
            command = {"sheet": "sheet", "table": "roll", "game": "play"}.get(item.kind, "handout")
            remedy = remedy if place else f"Try `gen {command} {item.id}`."
            raise mistake(f"`{id}` is {english.with_article(item.kind)}, not a {noun}", remedy, place)
        raise mistake(f"there is no {noun} `{excerpt(id)}`", remedy, place, code="unknown")

    def pack_of(self, item: Item) -> Pack | None:
        pack = self.items.get(item.pack)
        return pack if isinstance(pack, Pack) else None

    def look_of(self, item: Item) -> str:
        pack = self.pack_of(item)
        return pack.look if pack else ""
