"""Gathers strokes into one path for each kind of ink, since every element slows a PDF."""

from math import cos, pi, sin

from generator.drawing import Paint, Shape, circle, line, polygon
from generator.rules.floorplan.shapes import PAGE, Box, Point

Spot = tuple[float, float]

# Fill, stroke and width, from the bottom of the picture to the top.
_INKS: dict[str, tuple[Paint, Paint, float]] = {
    "rock": ("none", "soft", 0.35),
    "plinth edge": ("none", "trim", 7),
    "plinth": ("none", "paper", 6.1),
    "paving": ("paper", "soft", 0.4),
    "outer wall": ("none", "ink", 4.6),
    "floor": ("tint", "none", 0),
    "staff floor": ("shade", "none", 0),
    "grid": ("none", "grid", 0.4),
    "hatch": ("none", "soft", 0.3),
    "hall wall": ("none", "ink", 2.6),
    "hall floor": ("tint", "none", 0),
    "hall grid": ("none", "grid", 0.4),
    "clearing": ("tint", "none", 0),
    "inlay": ("shade", "trim", 0.6),
    "inner wall": ("none", "ink", 1.4),
    "opening": ("tint", "none", 0),
    "wood": ("shade", "ink", 0.5),
    "white": ("paper", "ink", 0.55),
    "table": ("paper", "accent", 1.1),
    "detail": ("none", "ink", 0.35),
    "gilt line": ("none", "trim", 0.45),
    "gilt": ("trim", "none", 0),
    "seat": ("accent", "none", 0),
    "solid": ("ink", "none", 0),
    "secret": ("paper", "danger", 0.7),
    "secret sign": ("none", "danger", 0.85),
    "danger": ("danger", "none", 0),
}


def on_page(x: float, y: float) -> Spot:
    return x - PAGE.left, y - PAGE.top


class Pen:
    """Draws in a frame of its own: `u` runs along a wall and `v` runs away from `back`, into the room."""

    def __init__(
        self,
        paths: dict[str, list[str]] | None = None,
        at: Spot = (0, 0),
        back: Point = (0, -1),
        shift: Spot = (0, 0),
        zoom: float = 1,
    ):
        self._shift, self._zoom = shift, zoom
        self._paths = {} if paths is None else paths
        self._origin, self._back = on_page(*at), back

    def placed(self, at: Spot, back: Point) -> "Pen":
        return Pen(self._paths, at, back, self._shift, self._zoom)

    def shapes(self) -> list[Shape]:
        return [
            Shape("".join(self._paths[name]), fill, stroke, width * self._zoom)
            for name, (fill, stroke, width) in _INKS.items()
            if name in self._paths
        ]

    def line(self, ink: str, *spots: Spot) -> None:
        self._add(ink, line(*map(self._place, spots)))

    def polygon(self, ink: str, *spots: Spot) -> None:
        self._add(ink, polygon(*map(self._place, spots)))

    def box(self, ink: str, box: Box) -> None:
        self.oblong(ink, *box)

    def oblong(self, ink: str, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon(ink, (left, top), (right, top), (right, bottom), (left, bottom))

    def disc(self, ink: str, u: float, v: float, radius: float) -> None:
        self._add(ink, circle(*self._place((u, v)), radius * self._zoom))

    def star(self, ink: str, u: float, v: float, points: int, outer: float, inner: float) -> None:
        spots = [polar(inner if n % 2 else outer, n / (2 * points)) for n in range(2 * points)]
        self.polygon(ink, *((u + du, v + dv) for du, dv in spots))

    def _place(self, spot: Spot) -> Spot:
        (u, v), (dx, dy), (x, y) = spot, self._back, self._origin
        x, y = x + self._shift[0], y + self._shift[1]
        return (x - u * dy - v * dx) * self._zoom, (y + u * dx - v * dy) * self._zoom

    def _add(self, ink: str, path: str) -> None:
        self._paths.setdefault(ink, []).append(path)


def polar(radius: float, turns: float) -> Spot:
    # Rounding hides the last digits, in which platforms differ.
    return round(radius * sin(2 * pi * turns), 2), round(-radius * cos(2 * pi * turns), 2)
