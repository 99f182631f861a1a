"""A house that the party comes back to: a kept venue or a GM's own, on one of its nights."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.library.kept_file import InUse
from generator.library.library import Library
from generator.problems import Place, excerpt, mistake, misuse, suggest
from generator.rules.journal import Journal
from generator.rules.kept import Lines
from generator.rules.plot import Plot
from generator.rules.recall import Visit
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.use_cases.choices import Assignments, at_home, settings_and_pins

_VENUE = Place("--venue")


class House(NamedTuple):
    library: Library  # as its own world sees it
    sheet: Sheet
    tier: int | None

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def seed(self) -> str:
        """A GM's own sheet goes by its id, so that whatever it leaves to the dice is the same each night."""
        return self.sheet.kept.seed if self.sheet.kept else self.sheet.id

    def kept_for(self, night: int) -> Lines:
        return self.sheet.kept.nights.get(night, Lines()) if self.sheet.kept else Lines()

    def on_night(self, night: int, journal: Journal) -> tuple[Sheet, Visit]:
        """What to roll for that night."""
        sheet = self.sheet
        if night == 1:
            return sheet, Visit()
        if not sheet.kept:
            from generator.use_cases.keeping import as_if_kept  # late, since writing YAML is slow to import

            sheet = as_if_kept(self.library, self.rolled(1, journal), self.seed)
        return sheet, Visit(night, _plot_for(self.library, sheet, night, journal))

    def rolled(self, night: int, journal: Journal, pins: Mapping[str, str] | None = None) -> RolledSheet:
        sheet, visit = self.on_night(night, journal)
        return roll_sheet(self.library, sheet, self.seed, self.tier, pins=pins, visit=visit)


def house_named(library: Library, id: str, tier: int | None = None, place: Place | None = _VENUE) -> House:
    sheet = library.find(id.strip().lower())
    if not isinstance(sheet, Sheet):
        own = [sheet.id for sheet in library.all(Sheet) if is_a_house(library, sheet)]
        remedy = "Keep a house first: add --keep and an id of your choice to the command that rolled it."
        if library.kept or own:
            remedy = suggest(id, [*library.kept, *own])
        raise mistake(f"there is no kept house `{excerpt(id)}`", remedy, place, code="unknown")
    if not is_a_house(library, sheet):
        remedy = f"Name a kept venue, or a sheet that is `like: {library.world.roles['venue']}`."
        raise mistake(f"`{sheet.id}` is not a house of your own", remedy, place)
    if not sheet.tier and not tier:
        tiers = [entry.tier for entry in library.journal.entries if entry.venue == sheet.id and entry.tier]
        tier = tiers[-1] if tiers else None
    library, sheet = at_home(library, sheet, tier)
    return House(library, sheet, tier)


def house_and_pins(
    library: Library, id: str | None, night: int | None, tier: int | None, assignments: Assignments
) -> tuple[Library, House | None, dict[str, str]]:
    """For a packet or a map: the library with its settings, the house if one is named, and the pins."""
    if id is None:
        if (night or 1) > 1:
            raise misuse("--night is for a house that you have kept. Add --venue and its id.")
        library.check_tier(tier)
        library, pins = settings_and_pins(library, assignments, library.role("venue", Sheet))
        return library, None, pins
    house = house_named(library, id, tier)
    library, pins = settings_and_pins(house.library, assignments, house.sheet)
    return library, House(library, library.get(house.id, Sheet), house.tier), pins


def is_a_house(library: Library, sheet: Sheet) -> bool:
    venues = {world.roles["venue"] for world in library.worlds.values()}
    return sheet.id not in venues and not venues.isdisjoint(sheet.bases)


def _plot_for(library: Library, sheet: Sheet, night: int, journal: Journal) -> Plot | None:
    """The one that is logged or set aside, or else the next that this campaign has not seen."""
    assert sheet.kept is not None and sheet.tier is not None
    plots = Draws(sheet.kept.seed).at("nights").shuffled(library.plots(sheet.tier))
    known = journal.plot_of(sheet.id, night)
    for plot in plots:
        if plot.id == known:
            return plot

    # Once all have been seen, this house's own come last, and of those the latest.
    last_seen = dict.fromkeys(InUse(library.kept.values()).plots, (False, 0))
    for lines in (sheet.kept.lines, *sheet.kept.nights.values()):
        last_seen[_stored_plot(sheet, lines)] = (True, 0)
    for at, entry in enumerate(journal.entries, 1):
        for id in (entry.plot, entry.next_plot):
            was_here = entry.venue == sheet.id or last_seen.get(id, (False, 0))[0]
            last_seen[id] = (was_here, at)
    deck = sorted(
        (plot for plot in plots if not plot.boss), key=lambda plot: last_seen.get(plot.id, (False, -1))
    )

    # Each earlier night that nothing has settled takes one first.
    settled = {number for number, lines in sheet.kept.nights.items() if _stored_plot(sheet, lines)}
    for entry in journal.entries:
        if entry.venue == sheet.id and entry.plot:
            settled.add(entry.night)
        if entry.venue == sheet.id and entry.next_plot:
            settled.add(entry.night + 1)
    unsettled = set(range(2, night)) - settled
    return deck[len(unsettled) % len(deck)] if deck else None


def _stored_plot(sheet: Sheet, lines: Lines) -> str:
    for name, field in sheet.fields.items():
        if field.plot is not None:
            return lines.text_at((name, "id"))
    return ""
