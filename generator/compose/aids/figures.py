"""Moving and turning parts of a drawing, and the four suits."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from generator.drawing import Label, Paint, Shape, line, number, polygon

Mark = Shape | Label
Point = tuple[float, float]
_POINT = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_RED = "♥♦"

DIE_PIPS: dict[str, list[Point]] = {
    "1": [(0, 0)],
    "2": [(1, -1), (-1, 1)],
    "3": [(1, -1), (0, 0), (-1, 1)],
    "4": [(x, y) for x in (-1, 1) for y in (-1, 1)],
    "5": [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    "6": [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}

# Each is 100 high, about the origin.
_SUITS = {
    "♥": "M0 48C-10 28 -46 6 -46 -22C-46 -40 -34 -48 -23 -48C-11 -48 -3 -40 0 -28"
    "C3 -40 11 -48 23 -48C34 -48 46 -40 46 -22C46 6 10 28 0 48Z",
    "♦": "M0 -52Q17 -23 40 0Q17 23 0 52Q-17 23 -40 0Q-17 -23 0 -52Z",
    "♠": "M0 -51C10 -30 44 -12 44 12C44 26 34 33 24 33C15 33 8 29 4 21C5 34 9 44 18 50L-18 50"
    "C-9 44 -5 34 -4 21C-8 29 -15 33 -24 33C-34 33 -44 26 -44 12C-44 -12 -10 -30 0 -51Z",
    "♣": "M0 -50C14 -50 23 -40 23 -28C23 -20 19 -14 13 -8C34 -20 49 -5 49 10C49 24 39 33 27 33"
    "C17 33 9 28 4 18C5 34 9 44 18 50L-18 50C-9 44 -5 34 -4 18C-9 28 -17 33 -27 33"
    "C-39 33 -49 24 -49 10C-49 -5 -34 -20 -13 -8C-19 -14 -23 -20 -23 -28C-23 -40 -14 -50 0 -50Z",
}


def placed(
    marks: Iterable[Mark],
    x: float,
    y: float,
    scale: float = 1,
    turn: float = 0,
    mirror: bool = False,
    digits: int = 2,
) -> list[Mark]:
    """Mirrored, scaled and turned about the origin, then moved. Paths must be absolute and have no arcs."""
    return [_placed(mark, x, y, scale, turn, mirror, digits) for mark in marks]


@lru_cache(maxsize=5000)  # the same pips and letters stand in the same places on many cards
def _placed(mark: Mark, x: float, y: float, scale: float, turn: float, mirror: bool, digits: int) -> Mark:
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))

    def moved(across: float, down: float) -> Point:
        across = -across if mirror else across
        return x + across * cos - down * sin, y + across * sin + down * cos

    def point(match: re.Match[str]) -> str:
        across, down = moved(float(match[1]), float(match[2]))
        return f"{round(across, digits):g} {round(down, digits):g}"

    if isinstance(mark, Shape):
        return replace(mark, path=_POINT.sub(point, mark.path), width=mark.width * scale)
    across, down = moved(mark.x, mark.y)
    return replace(mark, x=across, y=down, size=mark.size * scale, turn=(mark.turn + turn) % 360)


def start_of(shape: Shape) -> Point:
    across, down = _POINT.findall(shape.path)[0]
    return float(across), float(down)


def both_ways(marks: list[Mark]) -> list[Mark]:
    """With a copy upside down, as on a playing card."""
    return [*marks, *placed(marks, 0, 0, turn=180)]


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    """In curves, so that `placed` can move it."""
    a, b = across, down or across
    p, q = a * 0.5523, b * 0.5523
    quarters = [(a, q, p, b, 0, b), (-p, b, -a, q, -a, 0), (-a, -q, -p, -b, 0, -b), (p, -b, a, -q, a, 0)]
    curves = (" ".join(number(v + (x, y)[at % 2]) for at, v in enumerate(curve)) for curve in quarters)
    return f"M{number(x + a)} {number(y)}C" + "C".join(curves) + "Z"


def panel(width: float, height: float, radius: float) -> str:
    """A rounded rectangle about the origin, which `placed` can move."""
    x, y, a, b = map(number, (width / 2, height / 2, width / 2 - radius, height / 2 - radius))
    return (
        f"M-{a} -{y}L{a} -{y}Q{x} -{y} {x} -{b}L{x} {b}Q{x} {y} {a} {y}"
        f"L-{a} {y}Q-{x} {y} -{x} {b}L-{x} -{b}Q-{x} -{y} -{a} -{y}Z"
    )


def dots(radius: float, *points: Point) -> str:
    return "".join(oval(x, y, radius) for x, y in points)


def around(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """Clockwise from the top."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def spokes(inner: float, outer: float, angles: Iterable[float], centre: Point = (0, 0)) -> str:
    return "".join(line(around(inner, angle, centre), around(outer, angle, centre)) for angle in angles)


def star(outer: float, inner: float, points: int, centre: Point = (0, 0)) -> str:
    return polygon(
        *(around(inner if at % 2 else outer, 180 * at / points, centre) for at in range(2 * points))
    )


def suit_paint(suit: str) -> Paint:
    return "danger" if suit and suit in _RED else "ink"


def pip(suit: str, x: float, y: float, size: float, fill: Paint | None = None) -> list[Mark]:
    """A suit of a GM's own is drawn as its first character."""
    fill = fill or suit_paint(suit)
    mark = Shape(_SUITS[suit], fill) if suit in _SUITS else Label(suit[:1], 0, 32, 105, fill, bold=True)
    return placed([mark], x, y, size / 100)
