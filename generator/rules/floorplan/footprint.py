"""A building's walls, from its entry in plan_parts.py."""

from functools import cache
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.rules.floorplan.model import Cramped, Placing
from generator.rules.floorplan.shapes import (
    CELL,
    SITE,
    Box,
    Point,
    Polygon,
    apart,
    box_of,
    clipped,
    edges,
    oblong,
    oval,
)
from generator.rules.plan_style import footprints

_NARROWEST = 30  # of the rooms in a row


class Shell(NamedTuple):
    """The walls, before it is settled which room is which."""

    placing: Placing
    hall: tuple[Polygon, ...]
    slots: tuple[Polygon, ...]  # the small rooms
    fixed: dict[str, int]  # the slot of each room that the footprint places itself
    levels: tuple[Polygon, ...]  # for a gallery and a cellar
    front: Point
    pillars: tuple[Point, ...]
    couplings: tuple[Box, ...]  # in pairs


@cache
def traits(footprint: str) -> dict[str, list[str]]:
    """A footprint's lines, by their first word. A plan that was kept before there were any has none."""
    found: dict[str, list[str]] = {}
    for line in footprints().get(footprint, "").strip().splitlines():
        word, rest = line.split(None, 1)
        found.setdefault(word, []).append(rest)
    return found


def raise_shell(footprint: str, has_vault: bool, levels: int, draws: Draws) -> Shell:
    stated = traits(footprint)
    hall = [_shape(line.split(), draws) for line in stated["hall"]]
    slots, fixed = _slots(draws.choice(stated["rooms"]), hall[0], has_vault, draws)
    front = draws.choice(_points(stated["front"][0].split()))
    placing = Placing(mirrored="mirror" not in stated.get("no", ()) and draws.below(2) == 0)
    insets: list[Box] = []
    if levels:
        built = box_of(placed(placing, point) for shape in hall + slots for point in shape)
        placing, insets = _make_way(placing, built, placed(placing, front), levels)

    def polygon(shape: Polygon) -> Polygon:
        return tuple(placed(placing, point) for point in (shape[::-1] if placing.mirrored else shape))

    return Shell(
        placing,
        tuple(map(polygon, hall)),
        tuple(map(polygon, slots)),
        fixed,
        tuple(map(oblong, insets)),
        placed(placing, front),
        tuple(_placed_points(footprint, "pillars", placing)),
        tuple(_placed_boxes(footprint, "couple", placing)),
    )


def placed(placing: Placing, point: Point) -> Point:
    return (SITE.right - point[0] if placing.mirrored else point[0]) + placing.across, point[1] + placing.down


def covered(footprint: str, placing: Placing) -> list[Box]:
    """The ground that a footprint's own picture takes up."""
    return _placed_boxes(footprint, "covers", placing)


def _placed_points(footprint: str, word: str, placing: Placing) -> list[Point]:
    return [
        placed(placing, point) for line in traits(footprint).get(word, ()) for point in _points(line.split())
    ]


def _placed_boxes(footprint: str, word: str, placing: Placing) -> list[Box]:
    corners = _placed_points(footprint, word, placing)
    return [box_of(corners[index : index + 2]) for index in range(0, len(corners), 2)]


def _make_way(placing: Placing, built: Box, front: Point, levels: int) -> tuple[Placing, list[Box]]:
    """Move the building aside, for the other levels to be drawn above it or beside it."""
    if built.height <= 90:
        lefts = [80] if levels == 1 else [30, 130]
        down = (SITE.bottom - CELL - built.bottom) // CELL * CELL
        return placing._replace(down=down), [Box(left, -10, left + 70, 20) for left in lefts]
    if built.width > 190:
        raise Cramped
    if front[0] > built.right - CELL:  # they would stand before the door
        left, across = -10, (SITE.right - built.right) // CELL * CELL
    else:
        left, across = 200, -(built.left // CELL * CELL)
    spans = [(30, 110)] if levels == 1 else [(0, 60), (70, 130)]
    return placing._replace(across=across), [Box(left, top, left + 40, bottom) for top, bottom in spans]


def _points(words: list[str]) -> list[Point]:
    return list(zip(map(int, words[::2]), map(int, words[1::2]), strict=True))


def _shape(words: list[str], draws: Draws) -> Polygon:
    kind, *numbers = words
    if kind == "rough":
        return _roughened(_shape(numbers, draws), draws)
    if kind == "poly":
        return tuple(_points(numbers))
    box, cuts = Box(*map(int, numbers[:4])), [int(cut) for cut in numbers[4:]] or [0]
    return oval(box) if kind == "oval" else oblong(box, (cuts * 4)[:4], rounded=kind == "round")


def _roughened(polygon: Polygon, draws: Draws) -> Polygon:
    """As if it had been dug."""
    points = []
    for (x, y), (to_x, to_y) in edges(polygon):
        pieces = max(isqrt(apart((x, y), (to_x, to_y))) // 13, 1)
        for piece in range(pieces):
            across, down = (to_x - x) * piece // pieces, (to_y - y) * piece // pieces
            points.append((x + across + draws.between(-2, 2), y + down + draws.between(-2, 2)))
    return tuple(dict.fromkeys(points))  # two that are close may land on one spot


def _slots(line: str, hall: Polygon, has_vault: bool, draws: Draws) -> tuple[list[Polygon], dict[str, int]]:
    slots: list[Polygon] = []
    fixed = {}
    groups = [group.split() for group in line.split("|")]
    for words in groups:
        spare = words is groups[-1] and not has_vault
        if words[0].endswith(":"):
            fixed[words.pop(0).removesuffix(":")] = len(slots)
        if words[0] not in ("row", "cut", "flank"):
            slots += [] if spare else [_shape(words, draws)]
            continue
        boxes = _shares(Box(*map(int, words[1:5])), int(words[5]), draws)
        if spare:
            del boxes[-draws.below(2)]
        for box in boxes:
            if words[0] == "row":
                slots.append(oblong(box))
            else:
                slots.append(clipped(hall, box) if words[0] == "cut" else _flank(hall, box))
    return slots, fixed


def _shares(box: Box, count: int, draws: Draws) -> list[Box]:
    """A box divided the long way, on the grid, into rooms of much the same size."""
    if count == 1:
        return [box]
    level = box.width > box.height
    squares = max(box.width, box.height) // CELL
    sizes = draws.shuffled(CELL * (squares // count + (index < squares % count)) for index in range(count))
    giver, taker = draws.below(count), draws.below(count)
    if sizes[giver] > _NARROWEST + CELL:
        sizes[giver] -= CELL
        sizes[taker] += CELL
    marks = pairwise((box.left if level else box.top) + sum(sizes[:index]) for index in range(count + 1))
    return [box._replace(left=a, right=b) if level else box._replace(top=a, bottom=b) for a, b in marks]


def _flank(hall: Polygon, box: Box) -> Polygon:
    """A room that is built against a round hall, from the far side of `box` in to the curve."""
    middle = box_of(hall).centre[0]
    east = box.centre[0] > middle
    half = box._replace(left=middle) if east else box._replace(right=middle)
    curve = sorted((point for point in clipped(hall, half) if point[0] != middle), key=lambda point: point[1])
    if east:
        return (box.right, box.top), (box.right, box.bottom), *curve[::-1]
    return (box.left, box.bottom), (box.left, box.top), *curve
