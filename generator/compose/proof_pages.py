"""Every page that the content can give, made and then thrown away."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from generator import files, limits
from generator.compose.aids.kit import roll_for
from generator.compose.book_index import unfound_terms
from generator.compose.chapters import leaf
from generator.compose.handouts import item_parts, printable_items
from generator.compose.items import ItemPrinter
from generator.compose.proof_meetings import Meetings
from generator.compose.proof_reading import ProofReader
from generator.compose.proof_rolls import LoadedDice, has_values
from generator.compose.site.shelves import OWN
from generator.document import Edition, walk
from generator.library.library import Library
from generator.library.references import References
from generator.problems import ContentError, Place, Problem
from generator.rules.aid import Aid
from generator.rules.items import Item, Pack
from generator.rules.scope import Budget
from generator.rules.sheet import Sheet
from generator.rules.table import Table

_SEED = "check"
_FAIR_ROLLS = 40
_EDITIONS: tuple[Edition, ...] = ("gm", "player")


class Proofs:
    def __init__(self, library: Library, templates: Path | None) -> None:
        self.library = library
        self._reader = ProofReader(library, templates)
        self._work = 0  # rolls made and blocks printed
        self._reported: set[tuple[Place | None, str, str]] = set()
        self._faulty: set[Item] = set()
        self._cut_short: list[Item] = []  # they have more outcomes than were tried

    @cached_property
    def _references(self) -> References:
        return References(self.library)

    def problems(self, items: Sequence[Item]) -> Iterator[Problem]:
        printable = set(printable_items(self.library))
        own = [item for item in items if not _is_bundled(item) and item.has_page]
        bundled = [item for item in items if _is_bundled(item) and item in printable]
        if self.library.bundled_is_unchanged:  # aids are slow to make, and ours are tested
            bundled = [item for item in bundled if not isinstance(item, Aid)]
        for item in (*own, *bundled):
            yield from self._fresh(item, self._as_it_comes(item))
        if not own:
            return
        yield from self._varied([*own, *self._sheets_that_read_own_rows(bundled)])
        yield from self._fresh(own[0], self._on_the_site(own))

    def _sheets_that_read_own_rows(self, bundled: Sequence[Item]) -> Iterator[Sheet]:
        """A bundled sheet may read a value that only some rows of the GM's replacement have."""
        if self.library.bundled_is_unchanged:
            return
        references = self._references
        for sheet in bundled:
            if isinstance(sheet, Sheet):
                tables = [references.tables[id] for id in references.reached_by(sheet)]
                if any(has_values(table) and not _is_bundled(table) for table in tables):
                    yield sheet

    def _varied(self, items: Sequence[Item]) -> Iterator[Problem]:
        rolled = [item for item in items if _sheet_ids(item) and item not in self._faulty]
        if not rolled:
            return
        loader = LoadedDice(self.library)
        end = self._work + limits.PROOF_STEPS
        for done, item in enumerate(rolled):
            share = (end - self._work) // min(len(rolled) - done, 4)  # one large sheet must not take all
            yield from self._fresh(item, self._with_every_row(item, loader, self._work + share))
        if sound := [item for item in dict.fromkeys(self._cut_short) if item not in self._faulty]:
            others = f", as have {len(sound) - 1} more of your sheets and aids" if len(sound) > 1 else ""
            message = f"`{sound[0].id}` has too many outcomes to try them all{others}"
            remedy = "None of those tried had a mistake. One that was not tried still could."
            yield Problem(sound[0].place, message, remedy, "note", code="limit")

    def _fresh(self, item: Item, problems: Iterable[Problem]) -> Iterator[Problem]:
        """One slip shows on many pages, and with many values. It is reported once."""
        for problem in problems:
            if problem.severity == "error":
                self._faulty.add(item)
            slip = (problem.place, problem.severity, problem.code)
            if slip not in self._reported:
                self._reported.add(slip)
                yield problem

    def _as_it_comes(self, item: Item) -> Iterator[Problem]:
        if isinstance(item, Pack) and _is_bundled(item):  # the rest of its book is made item by item
            yield from self._reader.in_parts(item, [leaf(ItemPrinter(self.library), item)])
            return
        tiers: Sequence[int | None] = [None]
        if isinstance(item, Sheet | Aid) and not _is_bundled(item):
            tiers = [None, *self.library.world.tiers]
        for tier in tiers:
            yield from self._printed(self.library, item, tier, _SEED)
        if isinstance(item, Table):
            yield from self._reader.in_row_values(item)
        # A page stops at its first faulty text, and each of the others may hold a missing picture.
        for _, template in item.prose if item in self._faulty else ():
            if "![" in template.source and template in (item.text, item.gm, getattr(item, "example", None)):
                try:
                    ItemPrinter(self.library).prose(item, template)
                except ContentError as error:
                    yield from error.at(item.place).problems

    def _with_every_row(self, item: Item, loader: LoadedDice, most_work: int) -> Iterator[Problem]:
        for library, tier, seed in self._outcomes(item, loader):
            if self._work > most_work:
                self._cut_short.append(item)
                return
            budget = Budget()
            try:
                roll_for(library, _sheet_ids(item), seed, tier, budget=budget)
            except ContentError as error:
                yield from error.at(item.place).problems
            else:
                yield from self._printed(library, library.items[item.id], tier, seed)
            self._work += budget.spent

    def _outcomes(self, item: Item, loader: LoadedDice) -> Iterator[tuple[Library, int | None, str]]:
        """One result is loaded at a time, then all that meet in an expression. Fair rolls try the rest."""
        sheets = [self.library.get(id, Sheet) for id in _sheet_ids(item)]
        tiers = [sheets[0].tier] if sheets[0].tier else self.library.world.tiers
        for tier in tiers:
            for library in loader.libraries(sheets):
                yield library, tier, _SEED
        for number in range(_FAIR_ROLLS):
            yield self.library, None, f"{_SEED}-{number}"
        meetings = Meetings(self._references, sheets)
        for meeting in meetings.of(item) if isinstance(item, Sheet | Aid) else ():
            for tier in tiers:
                for tried, library in enumerate(loader.together(meetings.sheets, meeting)):
                    if tried == limits.PROOF_COMBINATIONS:
                        self._cut_short.append(item)
                        break
                    yield library, tier, _SEED

    def _printed(self, library: Library, item: Item, tier: int | None, seed: str) -> Iterator[Problem]:
        is_plain = isinstance(item, Table) and not (item.live_rows or item.text or item.summary)
        # Plain rows are the same for all.
        for edition in _EDITIONS[:1] if is_plain or item.gm_only else _EDITIONS:
            try:
                parts = item_parts(ItemPrinter(library, edition, tier), item, seed)
            except ContentError as error:
                if not (tier and not _sheet_ids(item) and self._blames_a_table(error)):
                    yield from error.at(item.place).problems
                return
            self._work += sum(1 for part in parts for _ in walk(part.blocks))
            yield from self._reader.in_parts(item, parts)
            if isinstance(item, Pack) and edition == "gm":
                yield from unfound_terms(item, parts)

    def _blames_a_table(self, error: ContentError) -> bool:
        """A table need not have rows for every tier, when nothing but --tier can ask for them."""
        places = [table.place for table in self.library.all(Table) if table.tiered]
        return error.problems[0].place in places

    def _on_the_site(self, items: Sequence[Item]) -> Iterator[Problem]:
        """It adds odds, the glossary and the Heat tracker, and it gives headings their addresses."""
        packs: list[Pack | None] = []
        for item in items:
            pack = self.library.pack_of(item)
            if pack not in packs and (self._reader.has_heading_links or not _is_slight(item, pack)):
                packs.append(pack)
        for edition in _EDITIONS:
            names = [pack.id if pack else OWN for pack in packs if not pack or pack.is_for(edition)]
            if not names:
                continue
            if self._reader.has_heading_links:  # they may lead into any pack
                names = []
            from generator.compose.site.pages import compose_site

            try:
                site = compose_site(self.library, "", names, edition, False, _SEED)
            except ContentError as error:
                # Packs that have nothing for a site are no mistake.
                yield from (problem for problem in error.problems if problem.place != Place("--pack"))
            else:
                yield from self._reader.in_site(site)


def _is_slight(item: Item, pack: Pack | None) -> bool:
    """A table adds only its own page to a site, which is slow to make for a long one or a bundled pack."""
    if not isinstance(item, Table) or item.values:
        return False
    return not item.live_rows or (pack is not None and _is_bundled(pack))


def _sheet_ids(item: Item) -> list[str]:
    """The sheets that are rolled to print it."""
    if isinstance(item, Aid):
        return [id for id, _ in item.sheets]
    return [item.id] if isinstance(item, Sheet) else []


def _is_bundled(item: Item) -> bool:
    return files.is_bundled(item.place.path)
