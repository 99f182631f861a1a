"""Gathers strokes into one path for each kind of ink, since every element slows a PDF."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, pi, sin

from generator.drawing import Paint, Shape
from generator.rules.floorplan.shapes import NORTH, Point

Spot = tuple[float, float]
SCENERY, GROUND, FLOOR, RUGS, THINGS = range(5)  # the layers, from the bottom up

# Fill, stroke and width, from the bottom of a layer to the top.
_INKS: dict[str, tuple[Paint, Paint, float]] = {
    "wash": ("shade", "none", 0),
    "floor": ("tint", "none", 0),
    "texture": ("none", "shade", 0.45),
    "bare": ("paper", "none", 0),
    "side floor": ("tint", "none", 0),
    "grid": ("none", "grid", 0.45),
    "closed": ("shade", "none", 0),
    "paving": ("paper", "soft", 0.4),
    "faint": ("none", "soft", 0.35),
    "inlay": ("shade", "trim", 0.6),
    "wood": ("shade", "ink", 0.5),
    "white": ("paper", "ink", 0.55),
    "top": ("shade", "ink", 0.5),
    "table": ("paper", "accent", 1),
    "detail": ("none", "ink", 0.35),
    "dashed": ("none", "ink", 0.5),
    "heavy": ("none", "ink", 0.9),
    "trim": ("none", "trim", 0.55),
    "gilt": ("trim", "none", 0),
    "seat": ("accent", "none", 0),
    "solid": ("ink", "none", 0),
    "pale": ("paper", "none", 0),
    "clearing": ("tint", "none", 0),
    "shadow": ("none", "shade", 3),
    "inner wall": ("none", "ink", 1.5),
    "outer wall": ("none", "ink", 2.6),
    "secret": ("paper", "danger", 0.7),
    "secret sign": ("none", "danger", 0.85),
    "danger": ("danger", "none", 0),
}
_DEPTH = {ink: depth for depth, ink in enumerate(_INKS)}
_ROUND_ENDS = ("inner wall", "outer wall", "shadow", "heavy")


class Pen:
    """Draws in a frame of its own: `u` runs along a wall and `v` runs away from it, into the room."""

    def __init__(
        self,
        paths: dict[tuple[int, str], list[str]],
        frame: tuple[float, float, float, float, float, float],
        layer: int = GROUND,
    ) -> None:
        self._paths, self._frame, self._layer = paths, frame, layer

    def on(self, layer: int) -> "Pen":
        return Pen(self._paths, self._frame, layer)

    def placed(self, at: Spot, back: Spot | Point = NORTH, along: float = 1, out: float = 1) -> "Pen":
        """A pen whose origin is `at`, whose −v points towards `back`, and whose axes are stretched."""
        a, b, c, d, _, _ = self._frame
        dx, dy = back
        ux, uy, vx, vy = -dy * along, dx * along, -dx * out, -dy * out
        frame = a * ux + c * uy, b * ux + d * uy, a * vx + c * vy, b * vx + d * vy, *self.on_page(*at)
        return Pen(self._paths, frame, self._layer)

    def on_page(self, u: float, v: float) -> Spot:
        a, b, c, d, x, y = self._frame
        return a * u + c * v + x, b * u + d * v + y

    def shapes(self, weight: float, light: bool) -> list[Shape]:
        shapes = []
        for layer, ink in sorted(self._paths, key=lambda key: (key[0], _DEPTH[key[1]])):
            fill, stroke, width = _INKS[ink]
            fill = "paper" if light and fill in ("tint", "shade") else fill
            dash = f"{2 * weight:.1f} {1.4 * weight:.1f}" if ink == "dashed" else ""
            path = "".join(self._paths[layer, ink]).replace(".0", "").replace(" -", "-")
            width *= min(weight, 1.3) if ink == "grid" else weight
            shapes.append(Shape(path, fill, stroke, width, dash, ink in _ROUND_ENDS))
        return shapes

    def line(self, ink: str, *spots: Spot) -> None:
        self._add(ink, "M" + "L".join(self._written(spots)))

    def polygon(self, ink: str, *spots: Spot) -> None:
        self._add(ink, "M" + "L".join(self._written(spots)) + "Z")

    def oblong(self, ink: str, left: float, top: float, right: float, bottom: float) -> None:
        self.polygon(ink, (left, top), (right, top), (right, bottom), (left, bottom))

    def curve(self, ink: str, *spots: Spot, closed: bool = False) -> None:
        """A smooth line that is pulled towards each spot in turn."""
        pulls = [*spots, spots[0]] if closed else spots[1:-1]
        halfway = [((u + to_u) / 2, (v + to_v) / 2) for (u, v), (to_u, to_v) in pairwise(pulls)]
        ends = [halfway[-1], *halfway] if closed else [spots[0], *halfway, spots[-1]]
        start, *rest = self._written(ends)
        bends = (f"Q{pull} {end}" for pull, end in zip(self._written(pulls), rest, strict=False))
        self._add(ink, f"M{start}{''.join(bends)}{'Z' * closed}")

    def disc(self, ink: str, u: float, v: float, radius: float) -> None:
        a, b, c, d, _, _ = self._frame
        (x, y), r = self.on_page(u, v), round(radius * min(hypot(a, b), hypot(c, d)), 1)
        arc = f"a{r:.1f} {r:.1f} 0 0 1 "
        self._add(ink, f"M{x - r:.1f} {y:.1f}{arc}{2 * r:.1f} 0{arc}{-2 * r:.1f} 0Z")

    def star(self, ink: str, u: float, v: float, points: int, outer: float, inner: float) -> None:
        spots = [polar(inner if n % 2 else outer, n / (2 * points)) for n in range(2 * points)]
        self.polygon(ink, *((u + du, v + dv) for du, dv in spots))

    def _written(self, spots: Sequence[Spot]) -> list[str]:
        a, b, c, d, x, y = self._frame
        return [f"{a * u + c * v + x:.1f} {b * u + d * v + y:.1f}" for u, v in spots]

    def _add(self, ink: str, path: str) -> None:
        self._paths.setdefault((self._layer, ink), []).append(path)


def polar(radius: float, turns: float) -> Spot:
    # Rounding hides the last digits, in which platforms differ.
    return round(radius * sin(2 * pi * turns), 3), round(-radius * cos(2 * pi * turns), 3)
