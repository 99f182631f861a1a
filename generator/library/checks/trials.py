"""Mistakes that show only when an expression is worked out, such as text used as a number."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, takewhile

from generator import files, limits
from generator.library.checks.buildings import building_trials
from generator.library.library import Library
from generator.library.references import field_slots
from generator.library.table_rolls import Homes, TableRolls
from generator.problems import ContentError, Problem, excerpt, mistake, suggest
from generator.rules.items import Item, stated_templates
from generator.rules.pins import seated_sheet
from generator.rules.plan_field import RolledPlan
from generator.rules.plot import Plot, clue_rooms
from generator.rules.scope import Budget, ItemRecord
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table
from generator.rules.template import Slot, Template
from generator.rules.terms import Rolled
from generator.rules.unrolled import Unrolled

_SEED = "check"


def trial_problems(library: Library, items: list[Item]) -> list[Problem]:
    """Trials stop at their limit without complaint: a large library is no mistake."""
    budget = Budget()
    theirs_first = sorted(items, key=lambda item: files.is_bundled(item.place.path))
    trials = takewhile(lambda _: budget.spent < limits.TRIAL_STEPS, _trials(library, theirs_first, budget))
    return _failures(chain(trials, _plot_trials(library, items)))


def constant_problems(library: Library) -> list[Problem]:
    """From expressions that read no name at all, which can be tried even beside other errors."""
    slots = [slot for item in library.items.values() for _, text in item.prose for slot in text.slots()]
    slots += [slot for table in library.all(Table) for _, found in table.live_rows for slot in found]
    fields = (field for sheet in library.all(Sheet) for field in sheet.fields.values())
    slots += [slot for field in fields for slot in field_slots(field)]
    constant = (
        slot
        for slot in slots
        if not any((slot.expression.paths, slot.expression.rolls, slot.expression.coins))
    )
    return _failures(partial(Template("", (slot,)).text, {}) for slot in constant)


def _failures(trials: Iterable[Callable[[], object]]) -> list[Problem]:
    found: dict[object, Problem] = {}
    for trial in trials:
        try:
            trial()
        except ContentError as error:
            for problem in error.problems:
                found.setdefault(problem.place or problem, problem)
            # After one limit is met, each later trial may take as long to meet it again.
            if len(found) > limits.PROBLEMS or any(problem.code == "limit" for problem in error.problems):
                break
    return list(found.values())


def _trials(library: Library, items: list[Item], budget: Budget) -> Iterator[Callable[[], object]]:
    homes = Homes(library, _SEED)
    yield from building_trials(library, items, budget)
    for item in items:
        yield from _prose_trials(library, item, budget)
        if isinstance(item, Sheet):
            for tier in [item.tier] if item.tier else library.world.tiers:
                yield partial(roll_sheet, library, item, _SEED, tier, budget=budget)
        elif isinstance(item, Table):
            yield from _row_trials(homes, item, budget)


def _plot_trials(library: Library, items: list[Item]) -> Iterator[Callable[[], object]]:
    """Ours are tested, and a GM's change bears on them all alike, so one is enough."""
    plots = [item for item in items if isinstance(item, Plot)]
    ours = [plot for plot in plots if files.is_bundled(plot.place.path)]
    for plot in plots:
        if plot not in ours[1:]:
            yield partial(try_plot, library, plot)


def try_plot(library: Library, plot: Plot) -> None:
    """In a venue, which must have each room that a clue lies in."""
    venue = library.role("venue", Sheet)
    fields = [name for name, field in venue.fields.items() if field.plot is not None]
    if not fields:
        return
    pins = {fields[0]: plot.id}
    for name, field in venue.fields.items():
        if plot.boss and seated_sheet(library, field, plot.boss[0]):
            pins[name] = plot.boss[0]
    try:
        rolled = roll_sheet(library, venue, _SEED, plot.tier, pins=pins)
    except ContentError as error:
        raise ContentError(
            p._replace(place=plot.place) if not (p.place and p.place.line) else p for p in error.problems
        ) from None
    plans = [value for name in venue.fields if isinstance(value := rolled.entry(name).value, RolledPlan)]
    rooms = [room.role for plan in plans for room in plan.plan.rooms]
    for room in clue_rooms(plot) if rooms else ():
        if room.source not in rooms:
            message = f"a house of tier {plot.tier} has no room `{excerpt(room.source)}`"
            raise mistake(message, suggest(room.source, rooms), room.place, code="unknown")


def _row_trials(homes: Homes, table: Table, budget: Budget) -> Iterator[Callable[[], object]]:
    """Each row that does more than roll is read once, and so is the first that only rolls."""
    by_tier: dict[int, TableRolls] = {}
    for index, row in enumerate(table.rows if table.live_rows else ()):
        tiers = [tier for tier in homes.library.world.tiers if tier in row.tiers]
        slots = row.slots() if tiers else []
        if slots and (not by_tier or any(not isinstance(slot.expression.term, Rolled) for slot in slots)):
            for tier in tiers if _reads_tier(slots) else [tiers[index % len(tiers)]]:
                if tier not in by_tier:
                    by_tier[tier] = TableRolls(homes.library, table, _SEED, tier, budget, homes)
                yield partial(_read_row, by_tier[tier], index)


def _reads_tier(slots: Iterable[Slot]) -> bool:
    return any("tier" in slot.expression.names for slot in slots)


def _read_row(rolls: TableRolls, index: int) -> None:
    rolls.roller.budget.next_result()
    rolls.roller.budget.spend(4)
    if rolls.roller.applies(rolls.table.rows[index], rolls.frame.within(rolls.table)):
        rolls.read(1, index)


def _prose_trials(library: Library, item: Item, budget: Budget) -> Iterator[Callable[[], object]]:
    def read(template: Template, tier: int | None) -> None:
        budget.next_result()
        reader = Unrolled(library, tier, budget)
        budget.spend_text(len(reader.text(template, reader.frame(item))))

    def read_values(tier: int) -> None:
        budget.next_result()
        record = ItemRecord(Unrolled(library, tier, budget), item)
        for name in item.values:
            record.member(name)

    tiers = [item.tier] if isinstance(item, Sheet) and item.tier else library.world.tiers
    for _, template in item.prose:
        for tier in (None, *tiers) if _reads_tier(template.slots()) else (None,):
            yield partial(read, template, tier)
    if slots := [slot for template in stated_templates(item.values) for slot in template.slots()]:
        for tier in tiers if _reads_tier(slots) else tiers[:1]:
            yield partial(read_values, tier)
