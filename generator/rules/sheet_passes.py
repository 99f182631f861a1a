"""Rolling a sheet as it was asked for: once plain, once more for each reroll, and then with its pins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.chance.draws import Draws
from generator.problems import ContentError, Place, mistake, suggest
from generator.rules import plot_choice
from generator.rules.kept import NIGHT
from generator.rules.pins import seated_sheet
from generator.rules.plot import Path
from generator.rules.recall import FIRST_VISIT, Recall, Visit
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.roller import Pick
from generator.rules.scope import Budget, Content
from generator.rules.sheet import Sheet
from generator.rules.sheet_memory import Card, Dealt, Memory
from generator.rules.sheet_state import Pass
from generator.rules.stale import carried_by


class _Step(NamedTuple):
    rerolls: Mapping[Path, int]
    pins: Mapping[Path, str]

    def part(self, of_night: bool) -> "_Step":
        return _Step(
            {path: times for path, times in self.rerolls.items() if (path[0] == NIGHT) == of_night},
            {path: text for path, text in self.pins.items() if (path[0] == NIGHT) == of_night},
        )


def roll_tier(content: Content, draws: Draws, number: int = 1) -> int:
    return draws.at("tier", number).choice(content.world.tiers)


def check_rerolls(rerolls: Sequence[str]) -> None:
    if len(rerolls) > limits.REROLLS:
        message = f"this is over the limit of {limits.REROLLS} rerolls"
        raise mistake(message, "Keep the sheet, and go on from there.", Place("--reroll"), code="limit")


def roll_sheet(
    content: Content,
    sheet: Sheet,
    seed: str,
    tier: int | None = None,
    *,
    number: int = 1,
    rerolls: Sequence[str] = (),
    pins: Mapping[str, str] | None = None,
    budget: Budget | None = None,
    deck: Dealt | None = None,
    beside: Sheet | None = None,
    visit: Visit = FIRST_VISIT,
    house: Sheet | None = None,
    is_whole: bool = False,
) -> RolledSheet:
    """`rerolls` and `pins` name fields by path, as `boss.name`. A batch shares its `budget` and `deck`.

    `beside` is the packet's own sheet, whose fields are named as `night.lull`. `visit` is to a kept house.
    `house` takes the place of the world's venue, if that is the sheet or holds it.
    A kept sheet that `is_whole` leaves nothing to the dice, so a reroll needs no plain pass before it.
    """
    check_rerolls(rerolls)
    draws, budget, deck = Draws(seed), budget or Budget(), deck or Dealt()
    asked = sheet
    sheet, within = host_of(content, asked)
    if house and sheet.id == content.world.roles["venue"]:
        sheet = house
    if not deck.stale:
        deck.put_last(carried_by(content, sheet, seed))

    def path_of(name: str) -> Path:
        path = field_path(name)
        if beside and path[0] in beside.fields and path[0] not in sheet.fields:
            return (NIGHT, *path)
        return (*within, *path)

    rerolled = list(map(path_of, rerolls))
    pinned = {path_of(name): text for name, text in (pins or {}).items()}
    tier = sheet.tier or tier or _tier_of_pins(content, sheet, pinned)
    if not tier:
        tier = roll_tier(content, draws, number)
        if number > 1 and deck.stale and tier not in deck.freshest_tiers():
            tier = draws.at("open tier", number).choice(deck.freshest_tiers())
    address = (sheet.kept.sheet_id, 1) if sheet.kept else (sheet.id, number)

    state = night_memory = None
    steps = list(_steps(rerolled, pinned))
    for step in steps[1:] if is_whole and rerolled else steps:
        budget.next_result()
        # The night has a memory of its own, so that the house is the same with it or without it.
        own = step.part(of_night=False) if beside else step
        memory = _next_memory(deck, state, own.pins)
        state = Pass(content, draws, number, tier, budget, memory, own.rerolls, own.pins)
        recall = _recall(content, sheet, visit, step) if sheet.kept else None
        try:
            rolled = RolledSheet(state, sheet, (), address, {}, recall=recall).with_secrets()
            if beside:
                tonight = step.part(of_night=True)
                night_memory = rolled.roll_beside(beside, tonight.rerolls, tonight.pins, night_memory)
        except RecursionError:
            raise budget.too_deep().at(sheet.place) from None
    assert state is not None
    for option, paths in (("--reroll", rerolled), ("--set", pinned)):
        for path in paths:
            if path not in state.paths:
                raise _no_such_field(asked, within, path, state.paths).at(Place(option))
    for card in state.memory.cards.values():
        deck.add(*card)
    part = rolled.entry(within[0]).value if within else rolled
    assert isinstance(part, RolledSheet)
    return part


def glimpse(
    content: Content, sheet: Sheet, seed: str, tier: int, number: int, deck: Dealt, names: Sequence[str]
) -> list[Card]:
    """What `roll_sheet` would deal for some fields, without the cost of rolling the rest."""
    state = Pass(content, Draws(seed), number, tier, Budget(), Memory(deck), {}, {})
    rolled = RolledSheet(state, sheet, (), (sheet.id, number), {}, only=names)
    state.memory.in_public = False
    values = [rolled.entry(name).value for name in names]
    found = [Card(value.table.id, tier, value.index) for value in values if isinstance(value, Pick)]
    for id, its_tier, in_public, face in state.memory.cards.values():
        deck.add(id, its_tier, in_public, face)
        found.append(Card(id, its_tier, face))
    return found


def _steps(rerolled: Sequence[Path], pinned: Mapping[Path, str]) -> Iterator[_Step]:
    """Each reroll has a pass to itself, so that a later one cannot take an earlier one's row."""
    for count in range(len(rerolled) + 1):
        yield _Step(Counter(rerolled[:count]), {})
    if pinned:
        yield _Step(Counter(rerolled), pinned)


def _next_memory(deck: Dealt, last: Pass | None, pins: Mapping[Path, str]) -> Memory:
    if last is None:
        return Memory(deck)
    public_pins = [text for path, text in pins.items() if path not in last.secret_paths]
    return Memory(deck, last.memory, public_pins, pins.values())


def _recall(content: Content, sheet: Sheet, visit: Visit, step: _Step) -> Recall:
    replaced, pins = list(step.rerolls), step.pins
    for name, field in sheet.fields.items():
        text = pins.get((name,))
        if text is not None and (field.plot is not None or seated_sheet(content, field, text)):
            replaced.append((name,))
    recall = Recall(sheet, visit, replaced)
    # A pin may bring another row, with other values.
    recall.changed |= {path for path in pins if isinstance(recall.stored(path), Mapping)}
    return recall


def host_of(content: Content, sheet: Sheet) -> tuple[Sheet, Path]:
    """A boss takes part in their house's plot, so they are rolled inside it even when asked for alone."""
    venue = content.find(content.world.roles.get("venue", ""))
    if isinstance(venue, Sheet) and not venue.tier:
        for name, field in venue.fields.items():
            if field.same_seed and field.lent_by and content.find(field.sheet) is sheet:
                return venue, (name,)
    return sheet, ()


def _tier_of_pins(content: Content, sheet: Sheet, pins: Mapping[Path, str]) -> int | None:
    """That of a written boss or a plot which is asked for."""
    for name, field in sheet.fields.items():
        text = pins.get((name,))
        if text is not None and (written := seated_sheet(content, field, text)) and written.tier:
            return written.tier
        if text is not None and field.plot is not None:
            return plot_choice.asked_for(content, text)[1]
    return None


def _no_such_field(sheet: Sheet, within: Path, path: Path, paths: set[Path]) -> ContentError:
    known = [".".join(other[len(within) :]) for other in paths if other[: len(within)] == within]
    name = ".".join(path[len(within) :])
    remedy = suggest(name, sorted(filter(None, known), key=lambda other: (len(other), other)))
    return mistake(f"`{sheet.id}` has no field `{name}`", remedy)


def roll_sheets(
    content: Content,
    sheet: Sheet,
    seed: str,
    tier: int | None,
    count: int,
    rerolls: Sequence[str] = (),
    pins: Mapping[str, str] | None = None,
) -> Iterator[RolledSheet]:
    """A batch, one at a time. Asking for more keeps the first ones."""
    budget, deck = Budget(), Dealt()
    for number in range(1, count + 1):
        yield roll_sheet(
            content, sheet, seed, tier, number=number, rerolls=rerolls, pins=pins, budget=budget, deck=deck
        )
        budget.project(number, count)
