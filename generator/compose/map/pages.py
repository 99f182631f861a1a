"""The map on paper: the GM's plan and its key, and the players' plan."""

from dataclasses import replace

from generator.blocks import Figure, Illustrated
from generator.compose.map.house import Mapped
from generator.compose.map.key import Key, listed, read, text_of
from generator.compose.map.marks import legend, marked
from generator.compose.plan import draw_plan
from generator.document import Part
from generator.library.library import Library
from generator.markup import literal
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.values import Names, Record, Value

# The most that a plan may take, in points, on both Letter and A4. The players' page is turned sideways.
_GM_SPACE, _PLAYERS_SPACE = (532, 430), (725, 430)


def _square(house: Mapped, space: tuple[float, float]) -> float:
    return min(space[0] / house.survey.width, space[1] / house.survey.height)


def player_page(house: Mapped) -> Part:
    plan = Figure(draw_plan(house.plan, house.view, _square(house, _PLAYERS_SPACE)))
    return house.page(house.title, (*house.blocks("map-head"), plan), "map landscape")


def gm_pages(key: Key) -> dict[str, Part]:
    house, facts = key.house, _facts(key)
    square = _square(house, _GM_SPACE)
    plan = Figure(marked(draw_plan(house.plan, "gm", square), key, square))
    explained = Illustrated((), legend(key, _GM_SPACE[0]), "legend")
    front = (*house.blocks("map-head"), plan, explained, *house.blocks("map-tonight", **facts))
    back = house.blocks("map-key", **facts)
    if isinstance(key.burglary, Record):
        back += house.blocks("burglary", **facts)
    return {
        "plan": house.page(house.say("page-plan"), front, "map"),
        "key": house.page(house.say("page-key"), back, "map map-key"),
    }


def packet_pages(library: Library, venue: RolledSheet) -> list[Part]:
    """None, for a venue that has no key or a world that has no pages for one."""
    if "pages.map-key" not in library.world.roles or not read(venue, "burglary"):
        return []
    pages = gm_pages(Key(Mapped(library, venue, "gm")))
    return [replace(page, style=f"{page.style} bound", anchor=f"map-{name}") for name, page in pages.items()]


def _facts(key: Key) -> dict[str, Value]:
    """What the layouts can read besides the venue. docs/maps.md lists them."""
    survey = key.house.survey
    numbers: dict[str, Value] = {room.id: room.key for room in survey.rooms}
    numbers |= {door.kind: door.key for door in survey.doors if door.key}
    nouns = {room.id: read(key.house.venue, "plan", "room", room.id) or room.name for room in survey.rooms}
    people = [Names({"sign": literal(one.sign), "name": one.name, "role": one.role}) for one in key.people]
    return {
        "key": Names(numbers),
        "keyed": tuple(
            _room(key, room.id, room.name, room.key) for room in sorted(survey.rooms, key=lambda r: r.key)
        ),
        "people": tuple(people),
        "clues": tuple(Names({"text": clue.text, "room": nouns[clue.where.room]}) for clue in key.clues),
        "things": tuple(
            Names({"sign": one.sign, "name": literal(one.name), "room": nouns[one.where.room]})
            for one in key.things
        ),
        "visited": tuple(nouns[id] for id in key.round.rooms),
        "unvisited": tuple(noun for id, noun in nouns.items() if id not in key.round.rooms),
        "money_room": nouns[key.money.room],
        "way_in_room": nouns[key.ways_in[0].room] if key.ways_in else "",
    }


def _room(key: Key, id: str, name: str, number: int) -> Names:
    survey = key.house.survey
    written = next((room for room in listed(key.house.venue, "rooms") if text_of(room, "id") == id), "")
    return Names(
        {
            "id": id,
            "name": literal(name),
            "badge": number,
            "seen": read(written, "text"),
            "who": read(written, "who"),
            "hidden": read(written, "hidden"),
            "tonight": key.told_of(id),
            "present": tuple(person.name for person in key.people if person.where.room == id),
            "guards": sum(post.guards for post in key.open_posts if post.where.room == id),
            "stars": tuple(at for at, clue in enumerate(key.clues, 1) if clue.where.room == id),
            "has_bolt_hole": any(door.secret and door.room == id for door in survey.doors),
            "has_money": key.money.room == id,
        }
    )
