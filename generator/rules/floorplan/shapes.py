"""Whole-number geometry. One unit is six inches of floor and one point of paper; y runs down the page."""

from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

CELL = 10  # a five-foot square
Point = tuple[int, int]
Polygon = tuple[Point, ...]  # clockwise
NORTH, EAST, SOUTH, WEST = SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))

# Thousandths of the sine of every 7.5 degrees, so that no plan depends on a platform's own sines.
_QUARTER = (0, 131, 259, 383, 500, 609, 707, 793, 866, 924, 966, 991)
_HALF = (*_QUARTER, 1000, *_QUARTER[:0:-1])
_SINES = _HALF + tuple(-sine for sine in _HALF)
STEPS = len(_SINES)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def hits(self, other: "Box") -> bool:
        return other[0] < self[2] and self[0] < other[2] and other[1] < self[3] and self[1] < other[3]

    def without(self, other: "Box") -> list["Box"]:
        if not self.hits(other):
            return [self]
        top, bottom = max(self.top, other.top), min(self.bottom, other.bottom)
        pieces = (
            self._replace(bottom=top),
            Box(self.left, top, other.left, bottom),
            Box(other.right, top, self.right, bottom),
            self._replace(top=bottom),
        )
        return [piece for piece in pieces if piece.width > 0 and piece.height > 0]


SITE = Box(0, 0, 230, 140)  # the most ground that a house covers
PAGE = Box(-15, -14, 245, 154)  # with a margin for the names of the ways out
FRAME = Box(-20, -20, 250, 160)  # the page, out to whole squares


def around(centre: Point, width: int, height: int) -> Box:
    left, top = centre[0] - width // 2, centre[1] - height // 2
    return Box(left, top, left + width, top + height)


def turned(size: Point, back: Point) -> Point:
    """The width and height of something of this length and depth, with its back to one side."""
    length, depth = size
    return (depth, length) if back[0] else (length, depth)


def along_wall(start: Point, end: Point, distance: int) -> Point:
    dx, dy, length = end[0] - start[0], end[1] - start[1], isqrt(apart(start, end))
    return start[0] + round(dx * distance / length), start[1] + round(dy * distance / length)


def on_ring(centre: Point, across: int, down: int, step: int) -> Point:
    """A point on an ellipse, clockwise from the top."""
    sine, cosine = _SINES[step % STEPS], _SINES[(step + STEPS // 4) % STEPS]
    return centre[0] + round(across * sine / 1000), centre[1] - round(down * cosine / 1000)


def apart(one: Point, other: Point) -> int:
    """The square of the distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def box_of(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def box_round(polygons: Iterable[Polygon]) -> Box:
    return box_of(point for polygon in polygons for point in polygon)


def edges(polygon: Polygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, polygon[1:] + polygon[:1], strict=True)


def slants(polygon: Polygon) -> bool:
    return any(start[0] != end[0] and start[1] != end[1] for start, end in edges(polygon))


def runs_into(wall: tuple[Point, Point], start: Point, end: Point) -> bool:
    """Whether a wall meets a stretch between its ends, or stops just short. One along it does not count."""
    (x, y), (to_x, to_y) = wall
    dx, dy = end[0] - start[0], end[1] - start[1]
    # How far each end of the wall is to one side of the stretch, times the stretch's length.
    before = (x - start[0]) * dy - (y - start[1]) * dx
    after = (to_x - start[0]) * dy - (to_y - start[1]) * dx
    if (before > CELL and after > CELL) or (before < -CELL and after < -CELL):
        return False
    turn = before - after
    if 6 * abs(turn) <= abs((to_x - x) * dx + (to_y - y) * dy):
        return False
    tenths = 10 * ((x - start[0]) * (to_y - y) - (y - start[1]) * (to_x - x)) // turn
    return 1 <= tenths <= 8


def oblong(box: Box, cuts: Iterable[int] = (0, 0, 0, 0), rounded: bool = False) -> Polygon:
    """A box whose corners, clockwise from the top left, are cut off or rounded."""
    left, top, right, bottom = box
    corners = (left, top, 1, 1), (right, top, -1, 1), (right, bottom, -1, -1), (left, bottom, 1, -1)
    points = []
    for quarter, (cut, (x, y, dx, dy)) in enumerate(zip(cuts, corners, strict=True)):
        stride = _stride(cut) if rounded and cut else 12
        for step in range(12 * quarter - 12, 12 * quarter + 1, stride):
            points.append(on_ring((x + dx * cut, y + dy * cut), cut, cut, step))
    return tuple(dict.fromkeys(points))


def oval(box: Box) -> Polygon:
    across, down = box.width // 2, box.height // 2
    stride = _stride((across + down) // 2)
    # Half a stride round, so that there is a level stretch of wall at the top, the bottom and each side.
    return tuple(on_ring(box.centre, across, down, step) for step in range(stride // 2, STEPS, stride))


def _stride(radius: int) -> int:
    """The steps to each straight stretch of a curve, which must be long enough to take a door."""
    if radius >= 36:
        return 2
    return 3 if radius >= 25 else 4


def clipped(polygon: Polygon, box: Box) -> Polygon:
    """The part of a polygon that lies in a box."""
    for axis, limit, sign in (0, box.left, 1), (1, box.top, 1), (0, box.right, -1), (1, box.bottom, -1):
        kept: list[Point] = []
        for start, end in edges(polygon):
            near, far = sign * (start[axis] - limit), sign * (end[axis] - limit)
            if near >= 0:
                kept.append(start)
            if near * far < 0:
                other = start[1 - axis] + round((end[1 - axis] - start[1 - axis]) * near / (near - far))
                kept.append((other, limit) if axis else (limit, other))
        polygon = tuple(dict.fromkeys(kept))
    return polygon
