"""The picture on a book's cover. Line work and light tints, so that it costs little ink."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.compose.aids.figures import DIE_PIPS, Point, around, spokes, suit_paint
from generator.drawing import Drawing, Label, Paint, Shape, circle, line, number, polygon

Marks = Iterator[Shape | Label]

_SIZE = 400
_CENTRE = (_SIZE / 2, _SIZE / 2)


class _Axes(NamedTuple):
    """Coordinates about an origin, turned clockwise by so many degrees."""

    origin: Point
    turn: float = 0

    def at(self, x: float, y: float) -> Point:
        cos, sin = math.cos(math.radians(self.turn)), math.sin(math.radians(self.turn))
        return self.origin[0] + x * cos - y * sin, self.origin[1] + x * sin + y * cos

    def label(self, text: str, x: float, y: float, size: float, fill: Paint) -> Label:
        return Label(text, *self.at(x, y), size, fill, bold=text.isalnum(), turn=self.turn)

    def tile(self, width: float, height: float, radius: float) -> str:
        """A rounded rectangle about the origin."""
        x, y = width / 2, height / 2
        corners = [((x - radius, -y), (x, radius - y)), ((x, y - radius), (x - radius, y))]
        corners += [((-a, -b), (-c, -d)) for (a, b), (c, d) in corners]
        arcs = (
            f"{_xy(self.at(*start))}A{radius} {radius} 0 0 1 {_xy(self.at(*end))}" for start, end in corners
        )
        return "M" + "L".join(arcs) + "Z"


def cover_art(cover: str) -> Drawing:
    """The picture that a pack's `cover` names."""
    parts, description = _PICTURES[cover]
    return Drawing(_SIZE, _SIZE, tuple(mark for part in parts for mark in part()), description)


def _xy(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def _polar(radius: float, degrees: float) -> Point:
    return around(radius, degrees, _CENTRE)


def _ring(radius: float, stroke: Paint, width: float, fill: Paint = "none") -> Shape:
    return Shape(circle(*_CENTRE, radius), fill, stroke, width)


def _rosette(radius: float, depth: float, petals: int, strands: int) -> Shape:
    """Interlaced waves, as on a banknote."""
    steps = petals * 10

    def strand(shift: float) -> str:
        waves = (math.sin(math.tau * (step * petals / steps + shift)) for step in range(steps))
        return polygon(
            *(_polar(radius + depth * wave, 360 * step / steps) for step, wave in enumerate(waves))
        )

    return Shape("".join(strand(at / strands) for at in range(strands)), stroke="trim", width=0.45)


def _wheel() -> Marks:
    yield from (_ring(197, "trim", 2.2), _ring(193, "trim", 0.6), _rosette(181, 9, 24, 5))
    for at in range(36):
        arc = [at * 10 + step * 2.5 for step in range(5)]
        pocket = polygon(*(_polar(169, a) for a in arc), *(_polar(155, a) for a in reversed(arc)))
        yield Shape(pocket, "shade" if at % 2 else "accent")
    yield from (_ring(169, "trim", 1.2), _ring(155, "trim", 1.2, "tint"))
    yield Shape(spokes(40, 148, range(0, 360, 5), _CENTRE), stroke="grid", width=0.6)


def _badge() -> Marks:
    """A lawman's star inside a rope."""
    twists = (line(_polar(195, a), _polar(186, a + 4)) for a in range(0, 360, 3))
    yield Shape("".join(twists), stroke="trim", width=3.4, round_ends=True)
    yield _ring(179, "ink", 0.8)
    corners = [_polar(88 if at % 2 else 164, at * 30) for at in range(12)]
    for at in range(12):
        yield Shape(
            polygon(_CENTRE, corners[at - 1], corners[at]), "shade" if at % 2 else "tint", "trim", 0.6
        )
    yield Shape(polygon(*corners), stroke="accent", width=2.5, round_ends=True)
    for at in range(6):
        yield Shape(circle(*_polar(165, at * 60), 9), "shade", "accent", 2.5)
        yield _Axes(_polar(148, at * 60 + 30), at * 60 + 30).label("★", 0, 9, 26, "danger")


def _sunburst() -> Marks:
    yield from (
        _ring(197, "trim", 2.2),
        _ring(193, "trim", 0.6),
        _rosette(181, 9, 20, 4),
        _ring(169, "trim", 1),
    )
    rays = (polygon(_CENTRE, _polar(163, a - 3.5), _polar(163, a + 3.5)) for a in range(0, 360, 15))
    yield Shape("".join(rays), "shade", "grid", 0.4)


def _halftone() -> Marks:
    """Dots that shrink outward, as a photocopier makes grey."""
    grid = [(x * 11 + y % 2 * 5.5, y * 9.5) for x in range(38) for y in range(43)]
    sized = [(point, (197 - math.dist(point, _CENTRE)) / 27) for point in grid]
    yield Shape("".join(circle(*point, size) for point, size in sized if 0.3 < size < 3.7), "ink")


def _twenty_sider() -> Marks:
    rim = [_polar(138, at * 60) for at in range(6)]
    face = [_polar(85, at * 120) for at in range(3)]
    yield Shape(polygon(*rim), "tint")
    for at in range(3):
        side = polygon(face[at], rim[at * 2 + 1], face[(at + 1) % 3])
        yield Shape(side, "paper", "accent", 1.6, round_ends=True)
        yield Shape(polygon(face[at], rim[at * 2], rim[at * 2 + 1]), "shade", "accent", 1.6, round_ends=True)
        yield _Axes(_polar(76, at * 120 + 60), at * 120 + 240).label(("14", "2", "8")[at], 0, 8, 30, "accent")
    yield Shape(polygon(*face), "paper", "accent", 2.4, round_ends=True)
    yield Shape(polygon(*rim), stroke="accent", width=4, round_ends=True)
    yield _Axes(_CENTRE).label("20", 0, 22, 62, "danger")


def _fan(names: Sequence[str], pivot: Point, spread: float) -> Marks:
    for at, name in enumerate(names):
        turn = (at - (len(names) - 1) / 2) * spread
        card = _Axes(around(150, turn, pivot), turn)
        rank, suit = name[:-1], name[-1]
        paint = suit_paint(suit)
        yield Shape(card.tile(92, 130, 7), "paper", "ink", 1.4)
        for corner in (card, card._replace(turn=turn + 180)):
            yield corner.label(rank, -34, -45, 19, paint)
            yield corner.label(suit, -34, -30, 16, paint)
        if at == len(names) - 1:
            yield Shape(card.tile(48, 86, 3), stroke="trim", width=0.7)
            yield card.label(suit, 0, 19, 52, paint)


def _die(axes: _Axes, face: str) -> Marks:
    yield Shape(axes.tile(54, 54, 9), "paper", "ink", 1.8)
    yield Shape("".join(circle(*axes.at(x * 14.5, y * 14.5), 5) for x, y in DIE_PIPS[face]), "danger")


def _aces_and_dice() -> Marks:
    yield from _fan(["A♦", "A♣", "A♥", "A♠"], (200, 318), 15)
    yield from _die(_Axes((165, 288), -16), "5")
    yield from _die(_Axes((234, 292), 12), "6")


def _two_pair() -> Marks:
    yield from _fan(["K♣", "K♦", "A♥", "A♠"], (200, 345), 10)


_PICTURES: dict[str, tuple[tuple[Callable[[], Marks], ...], str]] = {
    "sunburst": ((_sunburst, _twenty_sider), "A twenty-sided die in a sunburst."),
    "wheel": ((_wheel, _aces_and_dice), "Four aces and a pair of dice on a gaming wheel."),
    "star": ((_badge, _two_pair), "A hand of cards on a lawman's star."),
    "dots": ((_halftone, _twenty_sider), "A twenty-sided die on a field of dots."),
}
