"""What one view may know of a plan, in five-foot squares from the corner."""

from typing import NamedTuple

from generator.compose.plan.pen import Spot
from generator.compose.plan.view import View, in_view, room_keys
from generator.compose.plan.walls import trace_walls
from generator.rules.floorplan import ground
from generator.rules.floorplan.ground import Ground, patch
from generator.rules.floorplan.model import (
    KEYS,
    LETTERS,
    OUTSIDE,
    PUBLIC_ROOMS,
    Door,
    FloorPlan,
    Item,
    seen,
)
from generator.rules.floorplan.shapes import CELL, FRAME, Box, box_of, oblong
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
    bar: Spot  # in front of it
    things: tuple[tuple[float, float, float, float], ...]  # all that stands or is written on the floor
    pillars: tuple[tuple[Spot, ...], ...]


def survey(plan: FloorPlan, view: View) -> Survey:
    plan, public = in_view(plan, view), view == "public"
    keys = room_keys(plan)
    things = [item.box for item in plan.tables + plan.furniture if not thing(item.kind).flat]
    things += [caption.box for caption in plan.captions]
    things += [
        box for stairs in plan.stairs if stairs.kind != "coupling" for box in (stairs.foot, stairs.head)
    ]
    taken = 0
    for box in things:
        taken |= patch(box)
    areas, lamps = [], []
    for room, own in zip(plan.rooms, own_ground(plan.rooms), strict=True):
        role, box = room.role, ground.extent(own)
        if role in PUBLIC_ROOMS or not public:
            spots = _spots(ground.shrunk(own, 2) & ~taken, box)
            name, key = getattr(plan.spec, role), 0 if public else keys[role]
            pieces = tuple((one.kind, _squares(one.box.centre)) for one in plan.furniture if one.room == role)
            areas.append(Area(role, name, key, _box(box), spots, pieces))
            lamps += [Light(_squares(box.centre), 10)] if role not in ("hall", "vault", "cellar") else []
    lamps += [Light(_squares(table.box.centre), 15) for table in plan.tables]
    lamps += [Light(_squares(item.box.centre), 10) for item in plan.furniture if item.kind in _FIRES]
    openings = [_opening(door, number, public) for number, door in enumerate(plan.doors)]
    return Survey(
        FRAME.width // CELL,
        FRAME.height // CELL,
        _box(box_of(point for room in plan.rooms for shape in room.shapes for point in shape)),
        tuple(areas),
        tuple(each for each in openings if each.kind not in ("window", "counter")),
        tuple(each for each in openings if each.kind in ("window", "counter")),
        tuple(
            Flight(*each[:3], _squares(each.foot.centre), _squares(each.head.centre)) for each in plan.stairs
        ),
        tuple(lamps),
        tuple(tuple(map(_squares, wall.spots)) for wall in trace_walls(plan.rooms, plan.doors, public)),
        {letter: _squares(table.box.centre) for letter, table in zip(LETTERS, plan.tables, strict=False)},
        _squares(plan.boss) if view == "gm" else None,
        next(
            (_before(item) for item in plan.furniture if thing(item.kind).stands == "bar"), areas[0].spots[0]
        ),
        tuple(map(_box, things)),
        tuple(_round(item.box) for item in plan.furniture if thing(item.kind).stands == "pillar"),
    )


def _squares(spot: Spot) -> Spot:
    return round((spot[0] - FRAME.left) / CELL, 2), round((spot[1] - FRAME.top) / CELL, 2)


def _box(box: Box) -> tuple[float, float, float, float]:
    return (*_squares(box[:2]), *_squares(box[2:]))


def _opening(door: Door, number: int, public: bool) -> Opening:
    kind = "counter" if door.kind == "window" and door.to != OUTSIDE else door.kind
    room, to = seen(door.room, public), seen(door.to, public)
    id = {"door": f"{room}-{to}", "window": f"window-{number}"}.get(kind, kind)
    ends = _squares(door.start), _squares(door.end)
    return Opening(id, kind, kind == "bolt_hole", room, to, KEYS.get(kind, 0), ends)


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
