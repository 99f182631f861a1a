"""Map symbols for doors, windows and stairs."""

from math import hypot

from generator.compose.plan.pen import GROUND, Pen
from generator.rules.floorplan.model import OUTSIDE, Door, Stairs
from generator.rules.floorplan.shapes import CELL, EAST, NORTH, Box

# The map-maker's S for a secret door.
_S = (1.5, -1.4), (0, -2.6), (-2.2, -1), (0, 0), (2.2, 1), (0, 2.6), (-1.5, 1.4)


def draw_door(pen: Pen, door: Door, steps: bool) -> None:
    (x, y), (to_x, to_y) = door.start, door.end
    width, middle = hypot(to_x - x, to_y - y), ((x + to_x) / 2, (y + to_y) / 2)
    upright, pen = pen.placed(middle), pen.placed(middle, ((to_y - y) / width, (x - to_x) / width))
    half = width / 2 - 0.8
    if door.kind == "window" and door.to == OUTSIDE:
        pen.oblong("white", -half, -1.3, half, 1.3)
        pen.line("detail", (-half, 0), (half, 0))
    elif door.kind == "window":
        pen.oblong("wood", -half, -2.2, half, 2.2)
        bars = int(half)
        for bar in range(bars):
            pen.disc("solid", (bar - (bars - 1) / 2) * 2, 0, 0.65)
    elif door.kind == "bolt_hole":
        pen.oblong("secret", -half, -3.2, half, 3.2)
        upright.curve("secret sign", *_S)
    else:
        for left, right in ((-half, 0), (0, half)) if width > CELL + 2 else ((-half, half),):
            pen.oblong("white", left, -1.7, right, 1.7)
    if door.kind == "front" and steps and width > CELL + 2:
        for step in range(3):
            pen.oblong("paving", -half - 1 - step, -4.4 - 2.4 * step, half + 1 + step, -2 - 2.4 * step)
    elif door.kind == "front":
        pen.polygon("solid", (0, -3.5), (2.6, -8), (-2.6, -8))
    elif door.kind == "coupling":
        pen.oblong("wood", -half, -8, half, -1.7)  # the platform
    elif door.to == OUTSIDE and door.kind != "window":
        pen.polygon("danger" if door.kind == "bolt_hole" else "solid", (0, -9), (2.4, -5), (-2.4, -5))


def draw_flight(pen: Pen, box: Box, falls: bool) -> None:
    """Treads, which narrow as they go down."""
    pen = pen.placed(box.centre, NORTH if box.width > box.height else EAST)
    length, half = max(box.width, box.height), min(box.width, box.height) / 2
    pen.oblong("white", -length / 2, -half, length / 2, half)
    for tread in range(1, 8):
        reach = half * (1 - tread / 10) if falls else half
        pen.line(
            "heavy" if falls else "detail",
            ((tread / 8 - 0.5) * length, -reach),
            ((tread / 8 - 0.5) * length, reach),
        )
    if not falls:
        pen.polygon("solid", (length / 2 - 1, 0), (length / 2 - 6, 2.2), (length / 2 - 6, -2.2))


def draw_coupling(pen: Pen, stairs: Stairs) -> None:
    """A line from the platform of one car to that of the next."""
    ends = []
    for box, other in (stairs.foot, stairs.head), (stairs.head, stairs.foot):
        (x, y), out = box.centre, 1 if box.left > other.left else -1
        ends.append((x + out * (box.width // 2 + 10), y, out))
    (x, y, out), (to_x, to_y, _) = ends
    between = (y + to_y) / 2
    bends = (x + 4 * out, y), (x + 4 * out, between), (to_x - 4 * out, between), (to_x - 4 * out, to_y)
    pen.on(GROUND).line("dashed", (x, y), *bends, (to_x, to_y))
