"""Read the journal: where the party stands, and its ledger."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.compose.sheets import sheet_title
from generator.document import Document, Edition
from generator.library.library import Library
from generator.library.load import with_settings
from generator.library.shapes.journal import read_terms, write_terms
from generator.markup import plain
from generator.problems import ContentError, Problem, no_such
from generator.rules.journal import Entry, Journal, Terms
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.standing import Standing
from generator.rules.values import show
from generator.use_cases.choices import Warn
from generator.use_cases.houses import House, house_named


class HouseFacts(NamedTuple):
    """What an entry takes from its house, unless it says otherwise. Players may know all of it."""

    name: str
    world: str
    tier: int
    presets: tuple[str, ...]
    lender: str
    terms: Terms


def facts_of(house: House, rolled: RolledSheet) -> HouseFacts:
    name, stated = sheet_title(rolled, "player"), _public_terms(rolled)
    terms = Terms()
    if stated.get("interest") and stated.get("period"):
        try:
            terms = read_terms(f"{stated['interest'].removesuffix('%')}% a {stated['period']}")
        except ContentError as error:
            raise error.at(house.sheet.place) from None
    library = house.library
    return HouseFacts(
        name, library.world.id, rolled.tier, library.world_presets, stated.get("lender") or name, terms
    )


def _public_terms(rolled: RolledSheet) -> dict[str, str]:
    if "terms" not in rolled.sheet.fields:
        return {}
    terms, is_secret = rolled.entry("terms")
    if is_secret or not isinstance(terms, RolledSheet):
        return {}
    entries = {name: terms.entry(name) for name in terms.names()}
    return {name: plain(show(entry.value)) for name, entry in entries.items() if not entry.secret}


def completed(entry: Entry, facts: HouseFacts) -> Entry:
    owes = [debt._replace(to=debt.to or facts.lender, terms=debt.terms or facts.terms) for debt in entry.owes]
    return replace(
        entry,
        house=entry.house or facts.name,
        world=entry.world or facts.world,
        tier=entry.tier or facts.tier,
        presets=entry.presets or facts.presets,
        owes=tuple(owes),
    )


def whole_entries(library: Library, journal: Journal) -> list[Entry]:
    """`gen log` leaves nothing out. An entry that was typed by hand is completed from its house."""
    entries, known = [], dict[str, HouseFacts]()
    for entry in journal.entries:
        if not (entry.house and entry.world and all(debt.to and debt.terms for debt in entry.owes)):
            if entry.venue not in known:
                everywhere = library.in_world(library.default_world.id)
                house = house_named(everywhere, entry.venue, place=entry.place)
                known[entry.venue] = facts_of(house, house.rolled(1, journal))
            entry = completed(entry, known[entry.venue])
        if entry.world not in library.worlds:
            raise ContentError([no_such("world", entry.world, library.worlds, entry.place)])
        entries.append(entry)
    return entries


def standing_in(library: Library, entries: Sequence[Entry], day: int) -> Standing:
    """In the library's world, since debts and reputations follow the party no further."""
    entries = [entry for entry in entries if entry.world == library.world.id]
    presets = dict.fromkeys(
        id for entry in entries for id in entry.presets if id not in library.world_presets
    )
    library = with_settings(library, list(presets))
    return Standing(entries, library.world.coinage, day, recoined=bool(library.world_presets))


def reckon(library: Library, entries: list[Entry]) -> None:
    """Raises ContentError if any line cannot be true, such as a payment on no debt."""
    for world in dict.fromkeys(entry.world for entry in entries):
        standing_in(library.in_world(world), entries, max(entry.day for entry in entries))


def papers_of(library: Library, kind: str, venue: str, day: int | None) -> list[dict[str, str]]:
    """A house's open `debts` or its `bans`, each as the fields of the prop that is made out for it."""
    journal = library.journal
    day = journal.last_day if day is None else day
    standing = standing_in(library, whole_entries(library, journal), day)
    if kind == "bans":
        return [
            {"guest": ban.who, "offence": ban.reason} for ban in standing.bans if ban.entry.venue == venue
        ]
    papers, money = [], standing.coinage.money
    for debt in standing.debts:
        if debt.entry.venue == venue:
            sums = {"debt": str(money(debt.borrowed)), "owed": str(money(debt.owed))}
            days = {"signed_on": str(debt.entry.day), "today": str(day)}
            papers.append(
                {"guest": debt.who, "holder": debt.to, "rate": write_terms(debt.terms), **sums, **days}
            )
    return papers


def ledger(library: Library, day: int | None, edition: Edition, *, warn: Warn, any_world: bool) -> Document:
    """With `any_world`, one in which nothing is logged gives way to that of the last entry."""
    from generator.compose.ledger import ledger_document

    journal = library.journal
    entries = whole_entries(library, journal)
    if any_world and entries and all(entry.world != library.world.id for entry in entries):
        library = library.in_world(entries[-1].world)
    warn(library.journal_file.problems if library.journal_file else ())
    for world in dict.fromkeys(entry.world for entry in entries if entry.world != library.world.id):
        message = f"the journal has nights in `{world}` too, which has a ledger of its own"
        warn([Problem(None, message, f"Add --world {world}.", "note")])
    standing = standing_in(library, entries, journal.last_day if day is None else day)
    return ledger_document(library, standing, edition)
