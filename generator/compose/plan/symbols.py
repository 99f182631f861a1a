"""Draws the pictures in templates/plans/, whose notation things.txt describes."""

from functools import cache

from generator.compose.plan.pen import RUGS, THINGS, Pen, polar
from generator.files import BUNDLED_TEMPLATES
from generator.rules.floorplan.model import OUTSIDE, Item
from generator.rules.floorplan.shapes import turned
from generator.rules.plan_style import blocks, thing


@cache
def _pictures(file: str) -> dict[str, str]:
    return blocks((BUNDLED_TEMPLATES / "plans" / file).read_text(encoding="utf-8"))


def picture_of(kind: str) -> str:
    return _pictures("things.txt")[kind]


def trimmings(footprint: str, where: str) -> str:
    """The part of a footprint's own picture that is `under` the building or `over` its floor."""
    lines = (line.split(None, 1) for line in _pictures("footprints.txt").get(footprint, "").splitlines())
    return "\n".join(rest for word, rest in lines if word == where)


def draw_item(pen: Pen, item: Item) -> None:
    left, top, right, bottom = item.box
    length, depth = turned((item.box.width, item.box.height), item.back)
    shown = thing(item.kind)
    pen = pen.on(RUGS if shown.flat and item.room != OUTSIDE else THINGS)
    pen = pen.placed(((left + right) / 2, (top + bottom) / 2), item.back)
    count = max(round(length / shown.length), 1) if shown.strip else 1
    for index in range(count):
        at = (index + 0.5) * length / count - length / 2, 0
        draw(
            pen.placed(at, along=length / count / shown.length, out=depth / shown.depth),
            picture_of(item.kind),
        )


def draw(pen: Pen, picture: str) -> None:
    for line in picture.splitlines():
        *repeats, strokes = line.split(":")
        pens = [pen]
        for repeat in repeats:
            pens = [copy for each in pens for copy in _copies(each, *repeat.split())]
        for stroke in strokes.split(";"):
            words = stroke.split()
            for each in pens:
                _stroke(each, *words)


def _copies(pen: Pen, how: str, *words: str) -> list[Pen]:
    numbers = [float(word) for word in words]
    if how == "both":
        return [pen, pen.placed((0, 0), along=-1)]
    if how == "at":
        return [pen.placed(spot) for spot in zip(numbers[::2], numbers[1::2], strict=True)]
    count = int(numbers[0])
    if how == "ring":
        return [pen.placed((0, 0), polar(1, index / count)) for index in range(count)]
    return [pen.placed((index * numbers[1], index * numbers[2])) for index in range(count)]


def _stroke(pen: Pen, ink: str, figure: str, *words: str) -> None:
    numbers = [float(word) for word in words]
    spots = list(zip(numbers[::2], numbers[1::2], strict=False))
    if ink == "use":
        u, v, size, degrees = numbers + [0.0, 0.0, 1.0, 0.0][len(numbers) :]
        draw(pen.placed((u, v), polar(1, degrees / 360), size, size), picture_of(figure))
    elif figure == "box":
        pen.oblong(ink, *numbers)
    elif figure == "disc":
        pen.disc(ink, *numbers)
    elif figure == "line":
        pen.line(ink, *spots)
    elif figure == "poly":
        pen.polygon(ink, *spots)
    elif figure == "star":
        u, v, points, outer, inner = numbers
        pen.star(ink, u, v, int(points), outer, inner)
    elif figure == "oval":
        # The curve passes inside the spots that pull it.
        rim = [polar(1.08, (index + 0.5) / 8) for index in range(8)]
        pen.placed(spots[0], along=numbers[2], out=numbers[3]).curve(ink, *rim, closed=True)
    else:
        pen.curve(ink, *spots, closed={"curve": False, "blob": True}[figure])
