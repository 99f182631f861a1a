"""A GM's own world, tried on all that it inherits. What it lacks is blamed on the GM's file, not on ours."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from generator import files
from generator.compose.handouts import item_parts, printable_inherited
from generator.compose.items import ItemPrinter
from generator.compose.map.battle import battle_pages
from generator.compose.map.house import Mapped, check_world
from generator.compose.map.key import Key
from generator.compose.map.pages import gm_pages, player_page
from generator.compose.packet import Packet
from generator.compose.packet.evening import Evening
from generator.library.library import Library
from generator.library.load import with_settings
from generator.library.map_fields import with_key
from generator.library.shapes.party import read_party
from generator.problems import ContentError, Problem
from generator.rules import english
from generator.rules.items import Item, Setting
from generator.rules.party import Character
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table

_SEED = "check"
_A4 = 210, 297


def world_problems(library: Library) -> Iterator[Problem]:
    """Each fault is reported once, at the first tier that shows it."""
    if gaps := list(_tiers_without_rows(library)):
        yield from gaps
        return
    reported = set()
    for what, trial in _trials(library):
        try:
            trial()
        except ContentError as error:
            for problem in error.problems:
                if (problem.place or problem.message) not in reported:
                    reported.add(problem.place or problem.message)
                    yield _in_own_file(library, what, problem)


def _tiers_without_rows(library: Library) -> Iterator[Problem]:
    """A roll might miss these for many nights, so the stand-in's rows are compared with the old table's."""
    world = library.world
    for table in library.all(Table):
        old = library.items.get(table.replaces[0]) if table.replaces else None
        if table.pack != world.id or not isinstance(old, Table):
            continue
        borrowed = world.borrowed_tiers.get(old.pack, {})
        bare = []
        for tier in world.tiers:
            if old.tiers_among([borrowed.get(tier, tier)]) and not table.tiers_among([tier]):
                bare.append(str(tier))
        if bare:
            message = f"`{table.id}` has no rows for tier {english.listed(bare, 'or')} of `{world.id}`"
            yield Problem(table.place, message, f"Add some under `tier {bare[0]}`.", code="missing")


def _trials(library: Library) -> Iterator[tuple[str, Callable[[], object]]]:
    inherited = printable_inherited(library)
    for item in inherited:
        if not isinstance(item, Sheet):
            yield f"`{item.id}`", partial(item_parts, ItemPrinter(library), item, _SEED)
    for tier in library.world.tiers:
        for item in inherited:
            if isinstance(item, Sheet):
                printer = ItemPrinter(library, tier=tier)
                yield f"`{item.id}` at tier {tier}", partial(item_parts, printer, item, _SEED)
        yield f"a map at tier {tier}", partial(try_map, library, tier)
        yield f"a packet at tier {tier}", partial(_make_packet, library, tier)


def _make_packet(library: Library, tier: int) -> None:
    night = library.role("night", Item)
    if "forecast_nights" in night.values:
        short = Setting(f"{night.id}.forecast_nights", "2", night.place)
        library = with_settings(library, settings=[short])
    party, misfit = _sample_party(library)
    venue = roll_sheet(library, library.role("venue", Sheet), _SEED, tier)
    packet = Packet(Evening(library, venue, _SEED), party)
    packet.document("gm")
    packet.document("player")
    if misfit:
        raise ContentError([misfit])


def _sample_party(library: Library) -> tuple[tuple[Character, ...], Problem | None]:
    """A world that renames its skills need not have a sample party, so one that it inherits only warns."""
    path = library.world.party
    try:
        return read_party(Path(path), library) if path else (), None
    except ContentError as error:
        if not files.is_bundled(path):
            raise
        message = f"`--party sample` will not work in this world: {error.problems[0].message}"
        remedy = "Name a party file of your own as `party` under `world:`."
        return (), Problem(library.world.place, message, remedy, "warning", "missing")


def _in_own_file(library: Library, what: str, problem: Problem) -> Problem:
    if problem.place and problem.place.line and not files.is_bundled(problem.place.path):
        return problem
    world = library.world
    where = f"{problem.place}: " if problem.place else ""
    message = f"the world `{world.id}` cannot print {what} ({where}{problem.message})"
    remedy = "Give the world what that asks for, or an item that `replaces` the one that asks."
    return problem._replace(place=world.place, message=message, remedy=remedy)


def try_map(library: Library, tier: int) -> None:
    """A world may do without maps, so one that lacks their pages is only warned."""
    sheet = library.role("venue", Sheet)
    if all(field.plan is None for field in sheet.fields.values()):
        return
    try:
        check_world(library)
    except ContentError as error:
        raise ContentError(problem._replace(severity="warning") for problem in error.problems) from None
    house = Mapped(library, roll_sheet(library, with_key(library, sheet), _SEED, tier), "gm")
    gm_pages(Key(house))
    battle_pages(house, _A4)
    if not any(field.gm_only for field in sheet.fields.values() if field.plan is not None):
        player_page(replace(house, view="public"))
