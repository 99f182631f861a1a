"""Floors, with their grain and the five-foot grid."""

from collections.abc import Iterator, Sequence

from generator.chance.draws import Draws
from generator.compose.plan.pen import Pen
from generator.compose.plan.walls import crossings
from generator.rules.floorplan.model import PUBLIC_ROOMS, Room
from generator.rules.floorplan.shapes import CELL, Polygon, box_round


def draw_floors(pen: Pen, rooms: Sequence[Room], floor: str, grid: bool, public: bool) -> None:
    """Public rooms are tinted and staff rooms are bare, or hatched over if the view is `public`."""
    shapes = [shape for room in rooms for shape in room.floors]
    for room in rooms:
        for shape in room.floors:
            if room.role in PUBLIC_ROOMS:
                pen.polygon("floor" if room.role == "hall" else "side floor", *shape)
            else:
                pen.polygon("closed" if public else "bare", *shape)
    _grain(pen, rooms[0].shapes, floor)
    if grid:
        for y, left, right in _runs(shapes, CELL):
            pen.line("grid", (left, y), (right, y))
        for x, top, bottom in _runs([tuple((y, x) for x, y in shape) for shape in shapes], CELL):
            pen.line("grid", (x, top), (x, bottom))
    if public:
        staff = [shape for room in rooms if room.role not in PUBLIC_ROOMS for shape in room.shapes]
        for level, left, right in _runs([tuple((x, x + y) for x, y in shape) for shape in staff], 6):
            pen.line("faint", (left, level - left), (right, level - right))


def _grain(pen: Pen, hall: Sequence[Polygon], floor: str) -> None:
    draws = Draws("floor")
    if floor == "planks":
        for y, left, right in _runs(hall, CELL / 3):
            pen.line("texture", (left, y), (right, y))
    elif floor == "tiles":
        for y, left, right in _runs(hall, CELL):
            for x in range(int(left // CELL + 1) * CELL, int(right) - 1, CELL):
                pen.polygon("texture", (x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y))
    elif floor == "flags":
        for y, left, right in _runs(hall, CELL / 2):
            pen.line("texture", (left, y), (right, y))
            for x in range(int(left // CELL + 1) * CELL + 5, int(right) - 5, CELL):
                if y % CELL and draws.below(2):
                    pen.line("texture", (x, y), (x, y + draws.choice([-4, 4])))
    elif floor == "earth":
        for y, left, right in _runs(hall, 6):
            for x in range(int(left) + 5, int(right) - 6, 9):
                u, v = x + draws.between(-3, 3), y + draws.between(-1, 1)
                pen.line("texture", (u, v), (u + 2, v + draws.between(-1, 1)))


def _runs(shapes: Sequence[Polygon], spacing: float) -> Iterator[tuple[float, float, float]]:
    """Evenly spaced level lines across all the shapes together: the height of each, and its two ends."""
    if not shapes:
        return
    box = box_round(shapes)
    for index in range(int(box.top // spacing) + 1, -int(-box.bottom // spacing)):
        level = index * spacing
        spans: list[tuple[float, float]] = []
        for shape in shapes:
            ends = sorted(crossings(shape, level))
            spans += zip(ends[::2], ends[1::2], strict=True)
        joined: list[list[float]] = []
        for left, right in sorted(spans):
            if joined and left <= joined[-1][1] + 0.01:
                joined[-1][1] = max(joined[-1][1], right)
            else:
                joined.append([left, right])
        yield from ((level, left, right) for left, right in joined)
