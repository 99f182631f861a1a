"""What one view may know of a plan, in five-foot squares from the corner."""

from typing import Literal, NamedTuple

from generator.compose.plan.walls import outline
from generator.rules.floorplan.model import KEYS, LETTERS, OUTSIDE, PUBLIC_ROOMS, Door, FloorPlan, Room
from generator.rules.floorplan.shapes import CELL, FRAME, Box, around, reach

View = Literal["gm", "public", "all"]
Spot = tuple[float, float]


class Area(NamedTuple):
    id: str
    name: str
    level: str
    public: bool
    key: int
    box: tuple[float, float, float, float]
    spots: tuple[Spot, ...]  # free floor for markers


class Opening(NamedTuple):
    id: str
    kind: str
    secret: bool
    room: str
    to: str
    key: int
    ends: tuple[Spot, Spot]


class Flight(NamedTuple):
    kind: str
    room: str
    to: str
    foot: Spot
    head: Spot


class Light(NamedTuple):
    at: Spot
    feet: int


class Survey(NamedTuple):
    width: int
    height: int
    built: tuple[float, float, float, float]
    rooms: tuple[Area, ...]
    doors: tuple[Opening, ...]
    windows: tuple[Opening, ...]
    stairs: tuple[Flight, ...]
    lights: tuple[Light, ...]
    walls: tuple[tuple[Spot, ...], ...]
    tables: dict[str, Spot]
    boss: Spot | None


def survey(plan: FloorPlan, view: View) -> Survey:
    rooms = [room for room in plan.rooms if view != "public" or room.role in PUBLIC_ROOMS]
    doors = [door for door in plan.doors if view != "public" or door.public]
    openings = [_opening(door, view) for door in doors if view == "gm" or door.kind != "bolt_hole"]
    keys = [room.role for room in plan.rooms if room.role not in KEYS]
    areas = []
    for room in rooms:
        key = KEYS.get(room.role) or 6 + keys.index(room.role)
        name, public = getattr(plan.spec, room.role), room.role in PUBLIC_ROOMS
        areas.append(Area(room.role, name, "ground", public, key, _box([room]), _spots(plan, room)))
    outlines = [outline(part) for room in rooms for part in room.parts]
    return Survey(
        FRAME.width // CELL,
        FRAME.height // CELL,
        _box(list(plan.rooms)),
        tuple(areas),
        tuple(each for each in openings if each.kind != "counter"),
        tuple(each for each in openings if each.kind == "counter"),
        (),
        tuple(Light(_squares(table.box.centre), 15) for table in plan.tables),
        tuple(tuple(map(_squares, [*spots, spots[0]])) for spots in outlines),
        {letter: _squares(table.box.centre) for letter, table in zip(LETTERS, plan.tables, strict=False)},
        _squares(plan.boss) if view == "gm" else None,
    )


def _squares(spot: Spot) -> Spot:
    return round((spot[0] - FRAME.left) / CELL, 2), round((spot[1] - FRAME.top) / CELL, 2)


def _box(rooms: list[Room]) -> tuple[float, float, float, float]:
    lefts, tops, rights, bottoms = zip(*(part.box for room in rooms for part in room.parts), strict=True)
    return (*_squares((min(lefts), min(tops))), *_squares((max(rights), max(bottoms))))


def _opening(door: Door, view: View) -> Opening:
    kind, gap = "counter" if door.kind == "window" else door.kind, reach(door.at, door.side, door.width, 0, 0)
    room = "staff" if view == "public" and door.room not in PUBLIC_ROOMS else door.room
    id = kind if door.to == OUTSIDE or kind == "counter" else f"{room}-{door.to}"
    ends = _squares(gap[:2]), _squares(gap[2:])
    return Opening(id, kind, kind == "bolt_hole", room, door.to, KEYS.get(kind, 0), ends)


def _spots(plan: FloorPlan, room: Room) -> tuple[Spot, ...]:
    taken: list[Box] = [each.box for each in (*plan.tables, *plan.furniture)]
    taken += [caption.box for caption in plan.captions]
    left, top, right, bottom = room.parts[0].box
    boxes = [around((x, y), 6, 6) for x in range(left + 5, right, 10) for y in range(top + 5, bottom, 10)]
    return tuple(_squares(box.centre) for box in boxes if room.holds(box) and not box.hits(taken))
