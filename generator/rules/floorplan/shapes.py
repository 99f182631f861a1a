"""Whole-number geometry. One unit is six inches of floor and one point of paper; y runs down the page."""

from typing import NamedTuple

CELL = 10  # a five-foot square
Point = tuple[int, int]
NORTH, EAST, SOUTH, WEST = SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))

# Hundredths of the sine of every 15 degrees.
_QUARTER = (0, 26, 50, 71, 87, 97, 100, 97, 87, 71, 50, 26)
_SINES = _QUARTER + tuple(-sine for sine in _QUARTER)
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

    def hits(self, others: "list[Box]") -> bool:
        left, top, right, bottom = self
        for other in others:
            if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]:
                return True
        return False

    def covers(self, other: "Box") -> bool:
        return self[0] <= other[0] and self[1] <= other[1] and other[2] <= self[2] and other[3] <= self[3]


class Part(NamedTuple):
    """A convex piece of floor: a box whose corners, clockwise from top left, are cut off or rounded."""

    box: Box
    cuts: tuple[int, int, int, int] = (0, 0, 0, 0)
    rounded: bool = False

    def holds(self, other: Box) -> bool:
        box = self.box
        if not box.covers(other):
            return False
        if not any(self.cuts):
            return True
        left, top = other[0] - box[0], other[1] - box[1]
        right, bottom = box[2] - other[2], box[3] - other[3]
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        for cut, (x, y) in zip(self.cuts, corners, strict=True):
            in_corner = x < cut and y < cut
            if in_corner and ((cut - x) ** 2 + (cut - y) ** 2 > cut**2 if self.rounded else x + y < cut):
                return False
        return True

    def wall(self, side: Point, length: int, step: int = CELL) -> list[Point]:
        """Where the middle of something `length` long can lie on the straight stretch of one wall."""
        left, top, right, bottom = self.box
        a, b, c, d = self.cuts
        half = length // 2
        if side[1]:
            y, start, end = (top, a, b) if side == NORTH else (bottom, d, c)
            return [(x, y) for x in range(left + start + half, right - end - half + 1, step)]
        x, start, end = (left, a, d) if side == WEST else (right, b, c)
        return [(x, y) for y in range(top + start + half, bottom - end - half + 1, step)]


SITE = Box(0, 0, 230, 140)  # the most ground that a house covers
PAGE = Box(-15, -14, 245, 154)  # with a margin for the names of the ways out
FRAME = Box(-20, -20, 250, 160)  # the page, out to whole squares


def around(centre: Point, width: int, height: int) -> Box:
    left, top = centre[0] - width // 2, centre[1] - height // 2
    return Box(left, top, left + width, top + height)


def reach(point: Point, side: Point, width: int, near: int, far: int) -> Box:
    """A strip `width` wide, running from `near` to `far` beyond a point, towards `side`."""
    (x, y), (dx, dy), half = point, side, width // 2
    low, high = (near, far) if dx + dy > 0 else (-far, -near)
    return Box(x + low, y - half, x + high, y + half) if dx else Box(x - half, y + low, x + half, y + high)


def on_ring(centre: Point, across: int, down: int, step: int) -> Point:
    """A point on an ellipse; step 0 is at the bottom."""
    sine, cosine = _SINES[step % STEPS], _SINES[(step + STEPS // 4) % STEPS]
    return centre[0] + (across * sine + 50) // 100, centre[1] + (down * cosine + 50) // 100


def apart(one: Point, other: Point) -> int:
    """The square of the distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2
