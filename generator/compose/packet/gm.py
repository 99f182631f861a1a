"""The GM's packet."""

from dataclasses import replace

from generator.compose.map.pages import packet_pages
from generator.compose.packet.crib import crib_facts
from generator.compose.packet.crowd import crowd
from generator.compose.packet.downtime import Downtime
from generator.compose.packet.evening import Evening
from generator.compose.packet.tables import strip_anchor, tables
from generator.compose.play_words import drawn
from generator.compose.sheet_pages import sheet_part
from generator.compose.sheets import nested_sheet, sheet_data, sheet_title
from generator.compose.standing import since_data
from generator.document import Document, Part
from generator.games.record import shown
from generator.markup import plain
from generator.rules.rolled_sheet import RolledSheet

SEATS = 6  # characters that the bust and the ledger have room for, unless the party is larger
# A fuller venue usually needs squeezing, and finding that out would cost a second layout of the whole packet.
_ROOMY_FLOOR = 3
_FINE_STEPS = (1, 2, 5, 10, 20, 50, 100)  # purses, in minimum stakes


def gm_document(evening: Evening, rounds: int | None, downtime: Downtime | None, command: str) -> Document:
    say, venue, occasion = evening.say, evening.venue, evening.occasion
    strips, strips_data = tables(evening, rounds)
    people, people_data = crowd(evening)
    names = [character.name for character in downtime.party] if downtime else []
    seats = names + [""] * (SEATS - len(names))
    bust, bust_data = _bust(evening, len(seats))
    fight = say.blocks("fight", level=occasion.level, party_size=occasion.party_size)
    shared = {"id": occasion.house_id, "night": occasion.night, "day": occasion.day, "has_fight": bool(fight)}
    is_known = bool(occasion.since and occasion.since["mood"])
    debt = occasion.since["pressing"] if occasion.since else None
    past = {"is_known": is_known, "collects": debt["who"] if isinstance(debt, dict) else ""}
    maps = packet_pages(evening.library, venue)
    first = say.blocks(
        "first", **_contents(evening), **shared, **past, party=bool(downtime), has_map=bool(maps)
    )

    parts = []
    if occasion.since:
        since = say.blocks("since", **occasion.since, **shared, start_heat=evening.heat.start_heat)
        parts.append(evening.page("since", since))
    parts += [
        evening.page("night", first),
        in_packet(evening, venue, "venue", tight=len(evening.floor) > _ROOMY_FLOOR),
        in_packet(evening, nested_sheet(venue, "boss", "gm"), "boss"),
        evening.page("tables", (*strips, *people), one_page=False),
    ]
    if fight:
        parts.append(evening.page("fight", fight))
    parts += [
        evening.page("endings", say.blocks("endings", **bust, **shared)),
        evening.page("ledger", say.blocks("ledger", **crib_facts(evening), names=seats)),
        *maps,
    ]
    if downtime:
        parts += [*downtime.gm_pages(), *downtime.slip_pages()]
    form = evening.page("form", say.blocks("form", **shared, names=seats))
    parts.append(replace(form, credit=plain(say("form-foot", **shared))))

    evening.lines.finish()

    night = sheet_data(evening.night, "gm")["fields"]
    assert isinstance(night, dict)
    data = {
        "seed": evening.seed,
        "tier": venue.tier,
        "unit": evening.library.world.coinage.unit,
        "venue": sheet_data(venue, "gm")["fields"],
        "night": {name: _without_boss(field) for name, field in night.items() if name not in _BORROWED},
        "visit": {"venue": occasion.house_id or None, "night": occasion.night, "day": occasion.day or None},
        "since": since_data(occasion.since) if occasion.since else None,
        "strips": strips_data,
        **people_data,
        "bust": bust_data,
    }
    if downtime:
        data["downtime"] = downtime.data()
    title = plain(say("title", name=sheet_title(venue, "gm")))
    return Document(title, tuple(parts), command=command, data=data)


_BORROWED = ("venue", "boss", "one", "two", "three")  # the night's names for parts of the venue


def _without_boss(field: object) -> object:
    return {k: v for k, v in field.items() if k not in _BORROWED} if isinstance(field, dict) else field


def in_packet(evening: Evening, sheet: RolledSheet, anchor: str, tight: bool = False) -> Part:
    """A sheet exactly as its own command prints it, but with a page number and the house's own DC."""
    facts = {"house_cheating_dc": evening.tier.security_dc}
    part = sheet_part(evening.library, sheet, "gm", facts, evening.sheet_lines)
    style = "bound squeeze-1" if tight else "bound"
    return replace(part, style=f"{part.style} {style}", anchor=anchor)


def _contents(evening: Evening) -> dict[str, object]:
    dealt = [seating.game for seating in evening.seatings]
    in_use = [seating.letter for seating in evening.seatings]
    games = []
    for seating in evening.seatings:
        title = seating.game.title
        if seating.is_big_hand:
            title = evening.say("big-hand", title=title)
        games.append({"link": f"[{title}](item:{strip_anchor(seating)})", "table": seating.letter})
    return {
        "games": games,
        "full": [one.letter for one in evening.floor if one.game not in dealt and one.letter not in in_use],
    }


def _bust(evening: Evening, seats: int) -> tuple[dict[str, object], list[dict[str, object]]]:
    """The penalty's own dice, thrown for each character in advance."""
    tier, rolls, data = evening.tier, [], list[dict[str, object]]()
    for seat in range(1, seats + 1):
        draws = evening.draws.at("bust", seat)
        is_signed = tier.first_marker and seat == 1
        if tier.damage or (tier.marker and not is_signed):
            draws = evening.lines.draws(("bust", str(seat)), draws)
        facts: dict[str, object] = {"damage": 0, "marker": 0}
        found: dict[str, object] = {}
        if tier.damage:
            roll = tier.damage.roll(draws)
            facts |= {"damage": roll.total, "damage_dice": drawn(shown(tier.damage, roll))}
            found["damage"] = {"faces": roll.faces, "total": roll.total}
        if tier.marker and is_signed:
            facts |= {"marker": evening.money(tier.first_marker), "marker_dice": evening.say("first-marker")}
            found["marker"] = {"faces": [], "total": int(tier.first_marker)}
        elif tier.marker:
            roll = tier.marker.roll(draws)
            debt = roll.total * tier.min_stake
            facts |= {"marker": evening.money(debt), "marker_dice": drawn(shown(tier.marker, roll))}
            found["marker"] = {"faces": roll.faces, "total": debt}
        rolls.append(facts)
        if found:
            data.append({"seat": seat, **found})
    fines = []
    if tier.fine_percent is not None:
        for step in _FINE_STEPS:
            purse = tier.min_stake * step
            fines.append(
                {"purse": evening.money(purse), "fine": evening.money(purse * tier.fine_percent // 100)}
            )
    return {"seats": rolls, "fines": fines, "hurts": bool(tier.damage), "owes": bool(tier.marker)}, data
