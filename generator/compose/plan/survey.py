"""What one view may know of a plan, in five-foot squares from the corner."""

from typing import NamedTuple

from generator.compose.plan.pen import Spot
from generator.compose.plan.view import View, in_view, room_keys
from generator.compose.plan.walls import trace_walls
from generator.rules.floorplan import ground
from generator.rules.floorplan.ground import Ground, patches
from generator.rules.floorplan.model import KEYS, OUTSIDE, PUBLIC_ROOMS, Door, FloorPlan, Item, Stairs, seen
from generator.rules.floorplan.shapes import CELL, FRAME, Box, box_round, oblong
from generator.rules.floorplan.site import own_ground
from generator.rules.plan_style import thing

_FIRES = ("hearth", "brazier", "stove")
_MARKER = 6


class Area(NamedTuple):
    id: str
    name: str
    key: int
    box: tuple[float, float, float, float]
    spots: tuple[Spot, ...]  # free floor for markers
    furniture: tuple[tuple[str, Spot], ...]  # the kind and place of each piece


class Opening(NamedTuple):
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
    bar: Spot  # in front of it
    things: tuple[tuple[float, float, float, float], ...]  # all that stands or is written on the floor
    words: tuple[tuple[float, float, float, float], ...]  # the captions, and the tables with their letters
    pillars: tuple[tuple[Spot, ...], ...]


def survey(plan: FloorPlan, view: View) -> Survey:
    plan, public = in_view(plan, view), view == "public"
    things = _on_the_floor(plan)
    keys, taken = room_keys(plan), patches(things)
    areas, lamps = [], []
    for room, own in zip(plan.rooms, own_ground(plan.rooms), strict=True):
        role, box = room.role, ground.extent(own)
        if public and role not in PUBLIC_ROOMS:
            continue
        spots = _spots(ground.shrunk(own, 2) & ~taken, box)
        name, key = getattr(plan.spec, role), 0 if public else keys[role]
        pieces = tuple((one.kind, _squares(one.box.centre)) for one in plan.furniture if one.room == role)
        areas.append(Area(role, name, key, _box(box), spots, pieces))
        if role not in ("hall", "vault", "cellar"):
            lamps.append(Light(_squares(box.centre), 10))
    lamps += [Light(_squares(table.box.centre), 15) for table in plan.tables]
    lamps += [Light(_squares(item.box.centre), 10) for item in plan.furniture if item.kind in _FIRES]
    openings = [_opening(door, public) for door in plan.doors]
    return Survey(
        width=FRAME.width // CELL,
        height=FRAME.height // CELL,
        built=_box(box_round(shape for room in plan.rooms for shape in room.shapes)),
        rooms=tuple(areas),
        doors=tuple(each for each in openings if each.kind not in ("window", "counter")),
        windows=tuple(each for each in openings if each.kind in ("window", "counter")),
        stairs=tuple(map(_flight, plan.stairs)),
        lights=tuple(lamps),
        walls=tuple(tuple(map(_squares, wall.spots)) for wall in trace_walls(plan.rooms, plan.doors, public)),
        tables={letter: _squares(centre) for letter, centre in plan.lettered.items()},
        boss=_squares(plan.boss) if view == "gm" else None,
        bar=next((_before(item) for item in plan.furniture if item.stands == "bar"), areas[0].spots[0]),
        things=tuple(map(_box, things)),
        words=tuple(map(_box, [*(one.box for one in plan.captions), *(one.box for one in plan.tables)])),
        pillars=tuple(_round(item.box) for item in plan.furniture if item.stands == "pillar"),
    )


def _on_the_floor(plan: FloorPlan) -> list[Box]:
    boxes = [item.box for item in plan.tables + plan.furniture if not thing(item.kind).flat]
    boxes += [caption.box for caption in plan.captions]
    for stairs in plan.stairs:
        if stairs.kind != "coupling":
            boxes += [stairs.foot, stairs.head]
    return boxes


def _squares(spot: Spot) -> Spot:
    return round((spot[0] - FRAME.left) / CELL, 2), round((spot[1] - FRAME.top) / CELL, 2)


def _box(box: Box) -> tuple[float, float, float, float]:
    return (*_squares(box[:2]), *_squares(box[2:]))


def _opening(door: Door, public: bool) -> Opening:
    kind = "counter" if door.kind == "window" and door.to != OUTSIDE else door.kind
    room, to = seen(door.room, public), seen(door.to, public)
    ends = _squares(door.start), _squares(door.end)
    return Opening(kind, kind == "bolt_hole", room, to, KEYS.get(kind, 0), ends)


def _flight(stairs: Stairs) -> Flight:
    return Flight(
        stairs.kind, stairs.room, stairs.to, _squares(stairs.foot.centre), _squares(stairs.head.centre)
    )


def _spots(free: Ground, box: Box) -> tuple[Spot, ...]:
    """The middle of each half square that has room for a marker. A full room has only its own middle."""
    points = [
        (x, y)
        for y in range(box.top // 5 * 5 + 5, box.bottom, 5)
        for x in range(box.left // 5 * 5 + 5, box.right, 5)
    ]
    for size in _MARKER, 4, 2:  # in a small room, a marker may have to overlap the furniture
        corners = ground.corners_for(free, size, size)
        found = [(x, y) for x, y in points if corners & ground.bit((x - size // 2, y - size // 2))]
        if len(found) >= 3:
            break
    return tuple(map(_squares, found or [box.centre]))


def _before(bar: Item) -> Spot:
    (x, y), (dx, dy) = bar.box.centre, bar.back
    return _squares((x - dx * (bar.box.width // 2 + 3), y - dy * (bar.box.height // 2 + 3)))


def _round(box: Box) -> tuple[Spot, ...]:
    corners = oblong(box.grown(-1))
    return tuple(map(_squares, (*corners, corners[0])))
