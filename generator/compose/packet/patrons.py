"""How each patron's night goes. The dice play it only until the first page has a use for them."""

import re

from generator.blocks import Column, Grid
from generator.compose.packet.accounts import night_data
from generator.compose.packet.evening import Evening, entries, member, pinned_number
from generator.document import Block
from generator.games.night.play import House, Night, Turn
from generator.games.record import PeopledGame, by_sign
from generator.markup import plain
from generator.problems import excerpt, mistake
from generator.rules.english import short_name
from generator.rules.party import Character, Style, Sum
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import ItemRecord
from generator.rules.throws import Path
from generator.rules.unrolled import Unrolled
from generator.rules.values import Record, Value, member_of, show, truth, whole

_STAKES_IN_HAND = 3  # a patron chooses a table at which the purse covers this many bets
_BEATS = ("meeting", "incident", "crisis", "offer")  # the night's field for each hour


def patron_blocks(evening: Evening) -> tuple[list[Block], list[dict[str, object]]]:
    """A grid of hours, with a column for each patron who is left to the dice, and their nights as data."""
    say = evening.say
    columns, sights, busy, data = [Column("", 8)], [], [], []
    for at, patron in enumerate(entries(evening.venue, "patrons")):
        free_hours = _free_hours(evening, patron)
        house = _house_for_patrons(evening, free_hours)
        character = _character(evening, house, patron, at)
        lines = [("seen", str(at + 1), str(hour + 1)) for hour in range(evening.hours)]
        draws, by_turn = evening.draws.at("patron", at), {}
        for turn in range(1, house.turns + 1):
            by_turn[turn] = evening.lines.rerolled(lines[evening.clock(turn)[0]], draws)
        night = Night(house, [character], draws, named=False, own_dice=by_turn)
        seen = [_sight(evening, night, hour, lines[hour]) for hour in range(free_hours)]
        for line in lines[free_hours:]:
            seen.append(
                evening.lines.worded(line, say("in-the-story")) if free_hours else say("in-the-story")
            )
        data.append({**night_data(night, []), "seen": list(map(plain, seen))})
        if free_hours:
            name = show(member(patron, "name"))
            columns.append(Column(name))
            marked = [evening.lines.marked(line, name, text) for line, text in zip(lines, seen, strict=True)]
            sights.append([say("patron", patron=patron), *marked])
        else:
            busy.append(patron)
    blocks = list(say.blocks("cast", cast=busy))
    if sights:
        labels = [say("look-for"), *(say("hour", hour=hour) for hour in range(evening.hours))]
        blocks.append(Grid(tuple(columns), tuple(zip(labels, *sights, strict=True)), style="hours"))
    return blocks, data


def _free_hours(evening: Evening, patron: Value) -> int:
    """How long the dice may say what a patron does: not at all in the plot, and else until a beat does."""
    if isinstance(patron, RolledSheet) and _is_in_the_plot(evening, patron):
        return 0
    name = short_name(plain(show(member(patron, "name"))))
    for hour, field in enumerate(_BEATS[: evening.hours]):
        # A first meeting is only a few words in passing.
        if hour and re.search(rf"\b{re.escape(name)}\b", plain(show(evening.night.member(field) or ""))):
            return hour
    return evening.hours


def _is_in_the_plot(evening: Evening, patron: RolledSheet) -> bool:
    cast = member_of(evening.venue, "plot", "cast")
    if isinstance(cast, Record) and any(cast.member(part) is patron for part in cast.names()):
        return True
    gambles = patron.member("gambles")
    return gambles is not None and not truth(gambles)


def _house_for_patrons(evening: Evening, hours: int) -> House:
    """They keep away from a game whose every seat is in the strip, with a regular in it."""
    house = evening.floor_house
    tables = tuple(table for table in house.tables if not isinstance(table.game, PeopledGame))
    turns = house.turns * hours // evening.hours
    return house._replace(tables=tables or house.tables, turns=turns if tables else 0)


def _character(evening: Evening, house: House, patron: Value, at: int) -> Character:
    # A patron of an older sheet has these only as values of the rolled habit.
    habit = patron if isinstance(patron, Record) and "staking" in patron.names() else member(patron, "play")
    # A habit that the plot gives them has neither.
    staking = show(member_of(habit, "staking") or "").strip().lower()
    temperament = show(member_of(habit, "temperament") or "").strip().lower()
    purse = pinned_number(member(patron, "purse"))
    tables = evening.draws.at("patron", at, "seat").shuffled(house.tables)
    tables.sort(key=lambda table: max(purse, table.low * _STAKES_IN_HAND))
    known = member(ItemRecord(Unrolled(evening.library), evening.night.sheet), "temperaments")
    if isinstance(known, Record) and not temperament:
        temperament = next(iter(known.names()), "")
    if isinstance(known, Record) and temperament not in known.names():
        message = f"a patron's `temperament` is `{excerpt(temperament)}`, which does not say when they stop"
        raise mistake(message, f"Use one of: {', '.join(known.names())}.", code="unknown")
    habits = member(known, temperament)
    up, down = (whole(member(habits, key)) for key in ("stops_up", "stops_down"))
    style = Style(
        games=tuple((table.id, None) for table in tables[:2] if table.low <= purse or table is tables[0]),
        stake=Sum(evening.number("high_stake_percent", 100), "%") if staking == "high" else "low",
        doubles={"chase": "after-loss", "ride": "after-win"}.get(staking, "never"),
        stops_up=Sum(up, "%"),
        stops_down=Sum(down, "%"),
        stops_at_heat=house.heat.pressured_from,
    )
    return Character(show(member(patron, "name")), Sum(purse), style=style)


def _sight(evening: Evening, night: Night, hour: int, name: Path) -> str:
    """What the party can notice of one patron in one hour, then what is in the purse when it ends."""
    [player] = night.players
    so_far = [turn for turn in night.turns if evening.clock(turn.number)[0] <= hour]
    turns = [turn for turn in so_far if evening.clock(turn.number)[0] == hour]
    purse = player.start
    for line in night.ledger:
        if so_far and line.turn <= so_far[-1].number:
            purse = line.purse
    done = len(so_far) == len(night.turns) and player.stopped != "closing"
    moods = {"capped": "heat", "finished": "ahead" if player.net > 0 else "behind"}
    mood = moods.get(player.stopped, player.stopped) if night.turns else "priced-out"
    times = evening.lines.throws.times(name)
    if not turns:
        seen = evening.lines.worded(
            name, evening.say.reworded(f"idle-{mood}" if done else "idle-away", times)
        )
        return seen if so_far else f"{seen} {evening.say('purse', purse=evening.money(player.start))}"
    seating = next(seat for seat in (*evening.floor, *evening.seatings) if seat.game.id == turns[-1].game)
    best = max(turns, key=lambda turn: abs(turn.net))
    net = sum(turn.net for turn in turns)
    facts = {"game": seating.game.title, "dealer": seating.dealer, "sum": evening.money(abs(net))}
    kind = f"stops-{mood}" if done else _run_of_play(turns, best, net)
    if kind == "watched" and _has_walked(so_far[: -len(turns)]):  # once is a story, and four times is not
        kind = "up"
    seen = evening.say.reworded(f"seen-{kind}", times, **facts, best=evening.money(abs(best.net)))
    return f"{evening.lines.worded(name, seen)} {evening.say('purse', purse=evening.money(purse))}"


def _has_walked(turns: list[Turn]) -> bool:
    return any(event.kind == "walks" for turn in turns for event in turn.events)


def _run_of_play(turns: list[Turn], best: Turn, net: int) -> str:
    if net > 0 and _has_walked(turns):
        return "watched"
    if net > 0 and best.net == net and best.stake > min(turn.stake for turn in turns):
        return "coup"
    return by_sign(net, "up", "down", "level")
