"""Places the landmark and the props, each in the way that its entry in plan_parts.py gives."""

from generator.rules.floorplan import ground
from generator.rules.floorplan.furnishing import stand_by_wall
from generator.rules.floorplan.ground import patch
from generator.rules.floorplan.model import OUTSIDE, Cramped, Item
from generator.rules.floorplan.shapes import (
    EAST,
    NORTH,
    SIDES,
    SOUTH,
    STEPS,
    WEST,
    Box,
    Point,
    apart,
    around,
    on_ring,
    turned,
)
from generator.rules.floorplan.site import GAPS, TABLE, Site
from generator.rules.plan_style import thing


def raise_landmarks(site: Site, floor: Box) -> None:
    """Those that have one right place, which they take before the doors are hung."""
    for kind in site.spec.sights:
        if thing(kind).stands in _WAYS and not _WAYS[thing(kind).stands](site, kind, floor):
            _do_without(site, kind)


def place_by_bar(site: Site, bar: Item) -> None:
    (x, y), (dx, dy) = bar.box.centre, bar.back
    for kind in site.spec.sights:
        if thing(kind).stands == "by-bar":
            size, depth = turned(thing(kind).size, bar.back), thing(kind).depth
            if box := site.find("hall", *size, (x - dx * depth, y - dy * depth), (0, 0)):
                site.put(kind, "hall", box, bar.back)
            else:
                _do_without(site, kind)


def spread_landmarks(site: Site, floor: Box, first: bool) -> None:
    """Those that come in numbers. The `first` few go in before the tables, and the rest if they fit."""
    for kind in site.spec.sights:
        count, stands = thing(kind).number, thing(kind).stands
        if stands not in ("wall", "about"):
            continue
        early = 1 if site.squeeze or kind != site.spec.landmark else min(count, 3 if stands == "about" else 2)
        turn, placed = site.draws.at(kind).below(STEPS), 0
        # Every other one is across the hall from the last.
        for index in range(early) if first else range(early, count):
            step = turn + STEPS * (index // 2) // count + STEPS // 2 * (index % 2)
            if not (_by_a_wall if stands == "wall" else _on_the_floor)(site, kind, floor, step):
                break
            placed += 1
        if first and not placed:
            _do_without(site, kind)


def _do_without(site: Site, kind: str) -> None:
    if kind == site.spec.landmark or not site.squeeze:
        raise Cramped


def _by_a_wall(site: Site, kind: str, floor: Box, step: int) -> bool:
    near = on_ring(floor.centre, floor.width * 2 // 3, floor.height * 2 // 3, step)
    side = (step + STEPS // 8) * 4 // STEPS
    return stand_by_wall(site, kind, "hall", near, [SIDES[(side + turn) % 4] for turn in (0, 1, 3, 2)])


def _on_the_floor(site: Site, kind: str, floor: Box, step: int) -> bool:
    near = on_ring(floor.centre, floor.width // 2, floor.height // 2, step)
    gaps = [(2, 2), (0, 0)] if thing(kind).flat else [(4, 4)]
    for length, depth in _sizes(site, kind)[: None if site.squeeze else 2]:
        if box := site.find("hall", length, depth, near, *gaps):
            site.put(kind, "hall", box, NORTH)
            return True
    return False


def _sizes(site: Site, kind: str) -> list[Point]:
    """Its length and depth, and then smaller ones. What has tables on it can only shrink by losing them."""
    length, depth = thing(kind).size
    tenths = (10, 8, 6, 4) if site.squeeze else (10,) if thing(kind).seats else (10, 8, 6)
    return [(length * tenth // 20 * 2, depth * tenth // 20 * 2) for tenth in tenths]


def _in_the_middle(site: Site, kind: str, floor: Box) -> bool:
    for size in _sizes(site, kind):
        for back in NORTH, WEST:
            if box := site.find("hall", *turned(size, back), floor.centre, *GAPS[1:]):
                _put(site, kind, box, back)
                return True
    return False


def _at_the_head(site: Site, kind: str, floor: Box) -> bool:
    """Facing the front door, or at an end of a long hall."""
    door, (x, y) = site.doors[0].at, floor.centre
    walls = {NORTH: (x, floor.top), EAST: (floor.right, y), SOUTH: (x, floor.bottom), WEST: (floor.left, y)}
    sides = sorted(SIDES, key=lambda side: -apart(walls[side], door))
    for side in sides:
        for length, depth in _sizes(site, kind)[: None if site.squeeze else 2]:
            if found := site.find_by_wall("hall", (length, depth), [side], walls[side]):
                _put(site, kind, *found)
                return True
    return False


def _put(site: Site, kind: str, box: Box, back: Point) -> None:
    """With the gaming tables that stand on it."""
    site.put(kind, "hall", box, back)
    if max(box.width, box.height) < max(thing(kind).size):
        return
    (x, y), (dx, dy), seats = box.centre, back, thing(kind).seats
    for along, out in zip(seats[::2], seats[1::2], strict=True):
        if len(site.tables) < site.spec.tables:
            site.add_table(around((x - along * dy - out * dx, y + along * dx - out * dy), TABLE, TABLE))


def _across_the_hall(site: Site, kind: str, floor: Box) -> bool:
    """From one long wall to the other."""
    count, depth, placed = thing(kind).number, thing(kind).depth, False
    for index in range(count):
        x = (floor.left + floor.width * (index + 1) // (count + 1)) // 2 * 2
        for nudge in 0, 6, -6, 12, -12, 18, -18:
            strip = Box(x + nudge - depth // 2, floor.top, x + nudge + depth // 2, floor.bottom)
            line = ground.corners_for(site.floor["hall"] & patch(strip), depth, 2)
            if not line:
                continue
            box = strip._replace(top=ground.extent(line).top, bottom=ground.extent(line).bottom)
            if not patch(box) & ~(site.blank & site.floor["hall"]):
                site.put(kind, "hall", box, WEST)
                placed = True
                break
    return placed


def _outside(site: Site, kind: str, floor: Box) -> bool:
    placed = 0
    for spot in site.draws.shuffled([(0, 10), (230, 10), (0, 130), (230, 130)]) * 2:
        for length, depth in _sizes(site, kind):
            if placed < thing(kind).number and (box := site.find(OUTSIDE, length, depth, spot, (2, 2))):
                site.put(kind, OUTSIDE, box, NORTH)
                placed += 1
                break
    return placed > 0


_WAYS = {
    "middle": _in_the_middle,
    "head": _at_the_head,
    "across": _across_the_hall,
    "outside": _outside,
}
