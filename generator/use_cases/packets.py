"""Pre-roll a night."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.compose.mechanics.presenter import presenter
from generator.compose.packet import Packet
from generator.compose.packet.evening import Evening, chosen_games
from generator.compose.packet.occasion import USUAL_PARTY, Occasion
from generator.document import Document, Edition
from generator.library.library import Library
from generator.library.map_fields import with_key
from generator.library.shapes.party import as_id, read_party
from generator.markup import plain
from generator.problems import Place, Problem, mistake
from generator.rules.journal import Entry, Line, name_key
from generator.rules.kept import NIGHT, Lines
from generator.rules.party import Character
from generator.rules.recall import Visit
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import check_rerolls, roll_sheet
from generator.rules.throws import KINDS, Pinned, Throws, throw_path
from generator.use_cases.choices import Assignments, Keep, Warn
from generator.use_cases.fresh import seed_for
from generator.use_cases.houses import House, house_and_pins


class RolledPacket(NamedTuple):
    documents: list[Document]  # one for each edition
    evening: Evening
    kept_in: Path | None
    downtime: Entry | None  # the party's played night, ready for the journal


def roll_packet(
    library: Library,
    seed: str | None,
    *,
    warn: Warn,
    tier: int | None = None,
    venue: str | None = None,
    night: int | None = None,
    day: int | None = None,
    party: str | Path | None = None,
    downtime: bool = True,
    level: int | None = None,
    games: Sequence[str] = (),
    rounds: int | None = None,
    assignments: Assignments = (),
    pins: Mapping[str, str] | None = None,
    rerolls: Sequence[str] = (),
    editions: Sequence[Edition] = ("gm",),
    keep: Keep | None = None,
    is_lined: bool = False,
) -> RolledPacket:
    """One night, in each of the editions. Pins and rerolls are of its venue, or of the night's own lines.

    `venue` names a house. If its `night` or the `day` is left out, that follows from the journal.
    Without `downtime` the party plays for itself, and counts only in weighing the fight.
    """
    library, house, assigned = house_and_pins(library, venue, night, tier, assignments)
    characters = () if party is None else party_named(library, party, warn)
    occasion = _occasion(library, house, night, day)._replace(
        level=level or _level_of(characters), party_size=len(characters) or USUAL_PARTY
    )
    characters, turned_away = _at_the_door(characters if downtime else (), occasion, warn)
    occasion = occasion._replace(turned_away=turned_away)
    if house:
        sheet, visit = house.on_night(occasion.night, library.journal)
        kept, tier = house.kept_for(occasion.night), house.tier
        seed = (kept.seed or house.seed) if seed is None else seed
    else:
        sheet, visit, kept = library.role("venue", Sheet), Visit(), Lines()
        seed = seed_for(library, sheet, tier) if seed is None else seed
        occasion = occasion._replace(house_id=keep.id.strip().lower() if keep else "")

    sheet = with_key(library, sheet)
    beside, typed = library.role("night", Sheet), {**assigned, **(pins or {})}
    dice = {name: path for name in (*typed, *rerolls) if (path := _dice_line(name, sheet, beside))}
    pins = {name: text for name, text in typed.items() if name not in dice}
    fields = [name for name in rerolls if name not in dice]
    check_rerolls(rerolls)

    def roll(all_pins: Mapping[str, str]) -> RolledSheet:
        return roll_sheet(
            library, sheet, seed, tier, rerolls=fields, pins=all_pins, beside=beside, visit=visit
        )

    evening = Evening(library, roll(pins), seed, chosen_games(library, game_ids(library, games)))
    if moves := _seat_games(evening, pins):
        evening = replace(evening, venue=roll(pins | moves))
    dice = {name: _by_game(evening, path) for name, path in dice.items()}
    asked = Throws(
        Counter(dice[name] for name in rerolls if name in dice),
        {dice[name]: Pinned(text, Place("--set")) for name, text in typed.items() if name in dice},
    )
    occasion = occasion._replace(throws=kept.throws.then(asked))
    evening = replace(evening, occasion=occasion, is_lined=is_lined)
    packet = Packet(evening, characters)
    warn(packet.warnings())
    documents = [packet.document(edition, rounds) for edition in editions]
    if dice and "gm" not in editions:  # only that edition rolls them
        packet.document("gm", rounds)
    evening.lines.check_names(asked)
    kept_in = None
    if keep:
        from generator.use_cases import keeping

        kept_in = keeping.keep(library, evening.venue, seed, keep, occasion.throws)
    return RolledPacket(documents, evening, kept_in, _downtime_entry(packet, occasion))


def _dice_line(name: str, venue: Sheet, night: Sheet) -> tuple[str, ...]:
    """Nothing, if the name is a field's. A GM's own sheet may have a field called `dice`."""
    path = throw_path(name)
    if path[0] == NIGHT and len(path) > 1:
        path = path[1:]
    elif path[0] in venue.fields:
        return ()
    return path if path[0] in KINDS and path[0] not in night.fields else ()


def _by_game(evening: Evening, path: tuple[str, ...]) -> tuple[str, ...]:
    """A strip may be named by its table's letter or its game's title. It is kept under the game's id."""
    if path[0] == "strips" and len(path) > 1:
        for seating in evening.seatings:
            if as_id(path[1]) in (seating.letter.lower(), as_id(plain(seating.game.title))):
                return (*throw_path(f"strips.{seating.game.id}"), *path[2:])
    return path


def _occasion(library: Library, house: House | None, night: int | None, day: int | None) -> Occasion:
    if house is None and library.journal_file is None:
        return Occasion(day=day or 0)
    from generator.use_cases.since import since_last_time

    journal, id = library.journal, house.id if house else ""
    night = night or journal.next_night(id)
    today = day or journal.day_of(id, night)
    since = since_last_time(library, house, night, today, journal.before(id, night))
    # With nothing logged and no day given, it would only be a guess.
    known_day = today if day or journal.entries else 0
    return Occasion(id, night, known_day, since=since, known_cheats=bool(since and since["known_cheats"]))


def _at_the_door(
    party: Sequence[Character], occasion: Occasion, warn: Warn
) -> tuple[tuple[Character, ...], tuple[str, ...]]:
    """Those who may play a downtime night in this house, and the names of those who are barred from it."""
    bans = occasion.since["barred_here"] if occasion.since else []
    assert isinstance(bans, list)
    barred = {name_key(plain(ban["who"])) for ban in bans}
    outside = [character for character in party if name_key(plain(character.name)) in barred]
    remedy = f"To lift a ban, use `gen log {occasion.house_id} --between --unbarred NAME`."
    if party and len(outside) == len(party):
        raise mistake("the whole party is barred from this house", remedy, Place("--party"))
    for character in outside:
        message = f"{plain(character.name)} is barred from this house, and so does not play"
        warn([Problem(character.place, message, remedy, "warning")])
    inside = tuple(character for character in party if character not in outside)
    return inside, tuple(character.name for character in outside)


def _level_of(party: Sequence[Character]) -> int:
    """The mean of those that are given, to the nearest."""
    levels = [character.level for character in party if character.level]
    return (2 * sum(levels) + len(levels)) // (2 * len(levels)) if levels else 0


def _seat_games(evening: Evening, pins: Mapping[str, str]) -> dict[str, str]:
    """Pins that put the games which were asked for on the floor's tables, so that every page agrees.

    The first table always has one of them, since the plot is played out there.
    """
    wanted = [game for game in evening.games if presenter(game.mechanic).has_a_table and not game.gm_only]
    wanted = [game for game in wanted if game is not evening.big_hand]  # it shares the first table
    pinned = set(map(field_path, pins))
    floor = {number: seating.game for number, seating in enumerate(evening.floor, 1)}
    movable = [number for number in floor if ("tables", str(number), "game") not in pinned]
    waiting = [game for game in wanted if game not in floor.values()]
    moves = {}
    for number in movable:
        if waiting and floor[number] not in wanted:
            moves[number] = waiting.pop(0)
    others = [number for number in movable if floor[number] in wanted]
    if 1 in movable and 1 not in moves and floor[1] not in wanted and others:
        moves |= {1: floor[others[0]], others[0]: floor[1]}
    return {f"tables.{number}.game": plain(game.title) for number, game in moves.items()}


def _downtime_entry(packet: Packet, occasion: Occasion) -> Entry | None:
    if packet.downtime is None:
        return None
    night, place = packet.downtime.night, Place("--log")
    money = night.house.tier.coinage.money
    purses, owes, barred = [], [], []
    for player in night.players:
        guest, who = player.guest, plain(player.guest.name)
        purses.append(Line(who, str(money(guest.purse)), place))
        if guest.debt:
            owes.append(Line(who, str(money(guest.debt)), place))
        if guest.penalised and night.house.tier.bars:
            barred.append(Line(who, "", place))
    return Entry(
        place=place,
        venue=occasion.house_id,
        night=occasion.night,
        day=occasion.day or 1,
        heat=min(max((turn.heat for turn in night.turns), default=0), night.house.heat.busted_at),
        purses=tuple(purses),
        owes=tuple(owes),
        barred=tuple(barred),
        downtime=True,
    )


def party_named(library: Library, party: str | Path, warn: Warn) -> tuple[Character, ...]:
    """The party in a file or, for the word `sample`, the world's own."""
    if party == "sample" and not Path(party).is_file():
        party = library.world.party
        if not party:
            remedy = "Name its file as `party` under `world:`, or give --party a file."
            raise mistake(f"the world `{library.world.id}` has no sample party", remedy, library.world.place)
    return read_party(Path(party), library, warn)


def game_ids(library: Library, games: Sequence[str]) -> list[str]:
    """Games may be typed as ids or titles, with commas or spaces between them."""
    ids = []
    for name in ",".join(games).split(","):
        if as_id(name) in library.items:
            ids.append(as_id(name))
        else:
            ids += name.split()
    return ids
