"""The plan at one inch to a square, cut into sheets that overlap."""

import re
from dataclasses import replace
from itertools import product
from math import copysign, floor
from string import ascii_uppercase
from typing import NamedTuple

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.svgLib.path import parse_path

from generator.blocks import Figure
from generator.compose.map.house import Mapped
from generator.compose.map.places import Spot, middle_of
from generator.compose.map.rounds import along
from generator.compose.plan import draw_plan
from generator.document import Part
from generator.drawing import Drawing, Label, Shape, circle, line, rectangle

INCH = 72  # points
OVERLAP = 0.17 * INCH  # beyond each edge of a sheet's own squares
_MARGINS = 22, 26.1  # millimetres across and down, as 36-maps.css has them
_GUIDE = 520, 470  # the most that the guide's plan takes, in points
_LEEWAY = 0.05  # squares. A wall on a sheet's very edge shows in the overlap, and needs no further sheet

Bounds = tuple[float, float, float, float]
Corner = tuple[int, int]  # a sheet's column and row


class Tiling(NamedTuple):
    """All in squares. `sheets` leaves out those with nothing built on them."""

    left: int
    top: int
    across: int
    down: int
    sheets: list[Corner]
    landscape: bool

    def box(self, sheet: Corner, square: float) -> Bounds:
        """Left, top, width and height."""
        left, top = self.left + sheet[0] * self.across, self.top + sheet[1] * self.down
        return left * square, top * square, self.across * square, self.down * square


def _name(sheet: Corner) -> str:
    return f"{ascii_uppercase[sheet[0]]}{sheet[1] + 1}"


def tiling(house: Mapped, page: tuple[float, float]) -> Tiling:
    """The way of laying out pages of this size, in millimetres, that takes the fewest."""
    survey = house.survey
    spots = [spot for room in survey.rooms for spot in room.spots]
    middle = middle_of(survey.built[:2], survey.built[2:])
    for wall in (*survey.walls, *(opening.ends for opening in (*survey.doors, *survey.windows))):
        for x, y in along(wall, 0.5):
            spots.append((x + copysign(_LEEWAY, middle[0] - x), y + copysign(_LEEWAY, middle[1] - y)))
    built = {(floor(x), floor(y)) for x, y in spots}
    least_x, least_y = min(x for x, _ in built), min(y for _, y in built)
    found = []
    for landscape in (False, True):
        sides = zip(page[::-1] if landscape else page, _MARGINS, strict=True)
        across, down = (floor((side - margin) / 25.4 - 2 * OVERLAP / INCH) for side, margin in sides)
        for left, top in product(range(least_x, least_x - across, -1), range(least_y, least_y - down, -1)):
            sheets = {((x - left) // across, (y - top) // down) for x, y in built}
            found.append(Tiling(left, top, across, down, sorted(sheets, key=lambda s: s[::-1]), landscape))
    return min(found, key=lambda tiles: len(tiles.sheets))


def battle_pages(house: Mapped, page: tuple[float, float]) -> list[Part]:
    tiles = tiling(house, page)
    across = (1 + max(column for column, _ in tiles.sheets)) * tiles.across
    down = (1 + max(row for _, row in tiles.sheets)) * tiles.down
    steps = house.blocks(
        "battle", sheets=len(tiles.sheets), first=_name(tiles.sheets[0]), across=across, down=down
    )
    guide = (*steps, Figure(_guide(house, tiles)))
    parts = [house.page(house.title, guide, "map")]
    plan = draw_plan(house.plan, house.view, INCH, light=True)
    pieces = [(mark, _pieces(mark)) for mark in plan.marks]
    for sheet in tiles.sheets:
        title = house.say("sheet", name=_name(sheet))
        style = "actual-size tile tile-wide" if tiles.landscape else "actual-size tile"
        part = house.page(title, (Figure(_tile(pieces, tiles, sheet, title)),), style)
        # It must never be set tighter to fit, which would change the scale.
        parts.append(replace(part, one_page=False, credit=house.say("sheet-foot", name=_name(sheet))))
    return parts


def _guide(house: Mapped, tiles: Tiling) -> Drawing:
    boxes = [tiles.box(sheet, 1) for sheet in tiles.sheets]
    left, top = tiles.left - 0.5, tiles.top - 0.5
    width = max(box[0] for box in boxes) + tiles.across + 0.5 - left
    height = max(box[1] for box in boxes) + tiles.down + 0.5 - top
    square = min(_GUIDE[0] / width, _GUIDE[1] / height)
    plan = draw_plan(house.plan, house.view, square, labels=False, grid=False, light=True)
    edges, plates, names = "", "", []
    for sheet in tiles.sheets:
        x, y, across, down = tiles.box(sheet, square)
        edges += rectangle(x, y, across, down)
        plates += rectangle(x, y, 26, 18)
        names.append(Label(_name(sheet), x + 13, y + 13.5, 14, "danger", bold=True))
    marks = (*plan.marks, Shape(edges, "none", "danger", 1), Shape(plates, "paper", "danger", 1), *names)
    description = house.say("guide", names=tuple(map(_name, tiles.sheets)))
    return Drawing(width * square, height * square, marks, description, left=left * square, top=top * square)


def _pieces(mark: Shape | Label) -> list[tuple[str, Bounds]]:
    """Each separate stroke of a path, with its bounds. A sheet then holds only those that it shows."""
    if isinstance(mark, Label):
        reach = mark.size * len(mark.text)
        return [("", (mark.x - reach, mark.y - reach, mark.x + reach, mark.y + reach))]
    pieces = []
    for path in re.findall("M[^M]*", mark.path):
        pen = ControlBoundsPen(None)
        parse_path(path, pen)
        left, top, right, bottom = pen.bounds
        pieces.append((path, (left - mark.width, top - mark.width, right + mark.width, bottom + mark.width)))
    return pieces


def _tile(
    pieces: list[tuple[Shape | Label, list[tuple[str, Bounds]]]], tiles: Tiling, sheet: Corner, title: str
) -> Drawing:
    x, y, across, down = tiles.box(sheet, INCH)
    left, top, right, bottom = x - OVERLAP, y - OVERLAP, x + across + OVERLAP, y + down + OVERLAP
    marks: list[Shape | Label] = []
    for mark, strokes in pieces:
        shown = [path for path, b in strokes if b[0] < right and b[2] > left and b[1] < bottom and b[3] > top]
        if shown:
            marks.append(replace(mark, path="".join(shown)) if isinstance(mark, Shape) else mark)
    marks += _joining_marks(tiles, sheet)
    return Drawing(right - left, bottom - top, tuple(marks), title, left=left, top=top)


def _joining_marks(tiles: Tiling, sheet: Corner) -> list[Shape | Label]:
    """The line to cut on, targets that meet those of the next sheet, and that sheet's name in the overlap."""
    x, y, across, down = tiles.box(sheet, INCH)
    targets = ""
    for share_x, share_y in product((0, 0.5, 1), repeat=2):
        if (share_x, share_y) != (0.5, 0.5):
            targets += _target((x + across * share_x, y + down * share_y))
    plates, names = "", []
    beyond = OVERLAP / 2
    sides = {
        (0, -1): (x + across / 4, y - beyond),
        (0, 1): (x + across / 4, y + down + beyond),
        (-1, 0): (x - beyond, y + down / 4),
        (1, 0): (x + across + beyond, y + down / 4),
    }
    for (right, below), (at_x, at_y) in sides.items():
        neighbour = sheet[0] + right, sheet[1] + below
        if neighbour in tiles.sheets:
            plates += rectangle(at_x - beyond, at_y - beyond, OVERLAP, OVERLAP)
            names.append(Label(_name(neighbour), at_x, at_y + 2.8, 8, "danger", bold=True))
    names.append(Label(_name(sheet), x + 9, y + 17, 10, "soft", "start", bold=True))
    cut = Shape(rectangle(x, y, across, down), "none", "soft", 0.5, "5 3")
    return [Shape(plates, "paper"), cut, Shape(targets, "paper", "danger", 0.6), *names]


def _target(at: Spot) -> str:
    x, y = at
    return circle(x, y, 5) + line((x - 9, y), (x + 9, y)) + line((x, y - 9), (x, y + 9))
