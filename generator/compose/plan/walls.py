"""The lines of a plan's walls, with gaps for its doors and windows."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from generator.compose.plan.pen import Spot
from generator.rules.floorplan.model import OUTSIDE, Door, Room, seen
from generator.rules.floorplan.shapes import Box, Point, Polygon, box_of, edges

_NEAR = 1.2  # corners are rounded to whole units, so things that meet can miss by this much


class Wall(NamedTuple):
    spots: list[Spot]
    outer: bool


def trace_walls(rooms: Sequence[Room], doors: Sequence[Door], public: bool) -> list[Wall]:
    """If `public`, the walls between staff rooms are left out."""
    floors = [(room.role, shape, box_of(shape)) for room in rooms for shape in room.floors]
    order = [OUTSIDE, *(room.role for room in rooms)]
    gaps = [(door, box_of((door.start, door.end)).grown(2)) for door in doors]
    walls: list[Wall] = []
    done = set()

    def room_at(x: float, y: float) -> str:
        for role, shape, box in reversed(floors):
            if box.left < x < box.right and box.top < y < box.bottom and _inside(shape, x, y):
                return role
        return OUTSIDE

    for role, shape, _ in floors:
        for start, end in edges(shape):
            reach = box_of((start, end)).grown(2)
            others = [other for _, other, box in floors if other is not shape and box.hits(reach)]
            near = [door for door, box in gaps if box.hits(reach)]
            length = hypot(end[0] - start[0], end[1] - start[1])
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            for a, b in pairwise(_breaks(start, end, reach, others, near)):
                x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
                beyond = room_at(x + dy * _NEAR, y - dx * _NEAR)
                if room_at(x - dy * _NEAR, y + dx * _NEAR) != role or beyond == role:
                    continue
                # A wall between two rooms is the later one's, unless a sliver of open air parts them.
                if order.index(beyond) > order.index(role):
                    along = ((a[0] + (b[0] - a[0]) * n / 6, a[1] + (b[1] - a[1]) * n / 6) for n in (1, 3, 5))
                    if all(room_at(u + dy / 2, v - dx / 2) != OUTSIDE for u, v in along):
                        continue
                if seen(beyond, public) == seen(role, public) or (a, b) in done:
                    continue
                if any(_along(door.start, door.end, (x, y)) is not None for door in near):
                    continue
                done.add((a, b))
                if walls and walls[-1].spots[-1] == a and walls[-1].outer == (beyond == OUTSIDE):
                    walls[-1].spots.append(b)
                else:
                    walls.append(Wall([a, b], beyond == OUTSIDE))
    return walls


def _breaks(start: Point, end: Point, reach: Box, others: list[Polygon], doors: list[Door]) -> list[Spot]:
    """The ends of an edge, and the places between where another wall or a door meets it."""
    meetings: list[Spot] = [point for door in doors for point in (door.start, door.end)]
    for shape in others:
        for a, b in edges(shape):
            if box_of((a, b)).grown(1).hits(reach):
                meetings += [a, *_crossing(start, end, a, b)]
    found = {share: spot for spot in meetings if (share := _along(start, end, spot)) is not None}
    return list(dict.fromkeys([start, *(found[share] for share in sorted(found)), end]))


def _along(start: Point, end: Point, spot: Spot) -> float | None:
    """How far along an edge a spot is, from 0 to 1, if it lies between the ends."""
    dx, dy, x, y = end[0] - start[0], end[1] - start[1], spot[0] - start[0], spot[1] - start[1]
    square = dx * dx + dy * dy
    share = (x * dx + y * dy) / square
    return share if 0 < share < 1 and (x * dy - y * dx) ** 2 <= _NEAR**2 * square else None


def _crossing(start: Point, end: Point, a: Point, b: Point) -> Iterator[Spot]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    before, after = ((x - start[0]) * dy - (y - start[1]) * dx for x, y in (a, b))
    if before * after < 0:
        share = before / (before - after)
        yield round(a[0] + (b[0] - a[0]) * share, 1), round(a[1] + (b[1] - a[1]) * share, 1)


def _inside(shape: Polygon, x: float, y: float) -> bool:
    return sum(at > x for at in crossings(shape, y)) % 2 == 1


def crossings(shape: Polygon, level: float) -> list[float]:
    """Where a level line goes into and out of a polygon."""
    return [
        x + (to_x - x) * (level - y) / (to_y - y)
        for (x, y), (to_x, to_y) in edges(shape)
        if (y <= level) != (to_y <= level)
    ]
