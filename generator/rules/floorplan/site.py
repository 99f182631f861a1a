"""A plan in the making, which knows what floor is still free."""

from collections.abc import Iterable, Iterator, Sequence

from generator.chance.draws import Draws
from generator.rules.floorplan import ground
from generator.rules.floorplan.footprint import traits
from generator.rules.floorplan.ground import Ground, corners_for, moved, patch
from generator.rules.floorplan.lettering import LEGIBLE, Lettering, fit
from generator.rules.floorplan.model import BADGE, OUTSIDE, Caption, Door, Item, PlanSpec, Room, Stairs
from generator.rules.floorplan.shapes import (
    CELL,
    PAGE,
    SIDES,
    SOUTH,
    Box,
    Point,
    around,
    edges,
    slants,
    turned,
)
from generator.rules.plan_style import thing

STRIDE = 4  # the width of the narrowest way that counts as one
TABLE = 20  # with its seats
# The space to leave round something that stands free, best first. A narrow hall can spare it only one way.
GAPS = (8, 8), (4, 4), (4, 0), (0, 4)
_SQUEEZED = ((36, 16), (26, 12), (18, 12), (12, 6))


def own_ground(rooms: Iterable[Room]) -> list[Ground]:
    """Each room's ground, without what later rooms take from it."""
    grounds: list[Ground] = []
    for room in rooms:
        own = 0
        for shape in room.floors:
            own |= ground.filled(shape)
        grounds = [earlier & ~own for earlier in grounds] + [own]
    return grounds


class Site:
    def __init__(
        self, spec: PlanSpec, rooms: Sequence[Room], grounds: list[Ground], draws: Draws, squeeze: bool
    ) -> None:
        """A squeezed plan makes things smaller, and cuts names short, where nothing else will do."""
        self.spec, self.draws, self.squeeze = spec, draws, squeeze
        self.lacks = traits(spec.footprint).get("no", [])
        self._curved = [room.role for room in rooms if any(map(slants, room.shapes))]
        self.curved_walls: list[tuple[Point, Point]] = []  # all of them, in a house with any curve
        if self._curved:
            self._curved.append("hall")  # it meets their curves from the other side
            self.curved_walls = [edge for room in rooms for shape in room.shapes for edge in edges(shape)]
        self.doors: list[Door] = []
        self.stairs: list[Stairs] = []
        self.furniture: list[Item] = []
        self.tables: list[Item] = []
        self.captions: list[Caption] = []
        # The floor stops a foot short of the line of each wall, which has its thickness.
        self.floor = {room.role: ground.shrunk(own, 2) for room, own in zip(rooms, grounds, strict=True)}
        self.indoors = sum(grounds)
        self.floor[OUTSIDE] = ground.shrunk(ground.EVERYWHERE ^ self.indoors, 2) & patch(PAGE.grown(-1))
        self.blank = ground.EVERYWHERE  # where a name can go
        self.free = ground.EVERYWHERE  # where a thing can: that, but not before a door
        self.solid = 0  # what cannot be walked over

    def claim(self, box: Box) -> None:
        rest = ground.EVERYWHERE ^ patch(box)
        self.blank &= rest
        self.free &= rest

    def keep_clear(self, box: Box) -> None:
        self.free &= ground.EVERYWHERE ^ patch(box)

    def keep_way_past(self, box: Box, back: Point) -> None:
        """Along the front of something that stands against a wall."""
        (left, top, right, bottom), (dx, dy) = box.grown(STRIDE), back
        front = Box(
            box.right if dx < 0 else left,
            box.bottom if dy < 0 else top,
            box.left if dx > 0 else right,
            box.top if dy > 0 else bottom,
        )
        self.keep_clear(front)

    def put(self, kind: str, role: str, box: Box, back: Point) -> None:
        self.furniture.append(Item(kind, role, box, back))
        self.claim(box)
        if not thing(kind).flat:
            self.solid |= patch(box)

    def add_table(self, box: Box) -> None:
        kinds = self.spec.style.tables
        self.tables.append(Item(kinds[len(self.tables) % len(kinds)], "hall", box, SOUTH))
        self.claim(box)
        self.keep_clear(box.grown(STRIDE))
        self.solid |= patch(box)

    def room_for(self, role: str, box: Box) -> bool:
        return not patch(box) & ~(self.floor[role] & self.free)

    def sides(self) -> tuple[Point, ...]:
        """All four, from a random one."""
        first = self.draws.below(4)
        return SIDES[first:] + SIDES[:first]

    def find(self, role: str, width: int, height: int, near: Point, *gaps: Point) -> Box | None:
        """The nearest free place, with the first of the gaps round it that can be had."""
        corners = corners_for(self.floor[role] & self.free, width, height)
        for across, down in gaps if corners else ():
            spaced = corners_for(self.floor[role] & ~self.solid, width + 2 * across, height + 2 * down)
            if both := corners & moved(spaced, across, down):
                return _box_at(both, width, height, near)
        return None

    def find_by_wall(
        self, role: str, size: Point, sides: Sequence[Point], near: Point | None = None, outer: bool = False
    ) -> tuple[Box, Point] | None:
        """A place for something of this length and depth, with its back to the first of `sides` that has one.

        With nowhere to be `near`, it goes to one end of the free wall.
        """
        slack = 4 if size[0] <= 14 else 6 if size[0] <= 24 else 8  # a curved wall cannot be met all along
        for gap in (2, slack) if role in self._curved else (2,):
            for side in sides:
                width, height = turned(size, side)
                corners = self._backed(role, width, height, side, gap, outer)
                if corners and near:
                    return _box_at(corners, width, height, near), side
                if corners:
                    left, top = ground.last(corners if self.draws.below(2) else corners & -corners)
                    return Box(left, top, left + width, top + height), side
        return None

    def _backed(self, role: str, width: int, height: int, side: Point, gap: int, outer: bool) -> Ground:
        """Where a box is free, has wall behind it, and leaves room to pass in front."""
        floor, (dx, dy) = self.floor[role], side
        corners = corners_for(floor & self.free, width, height)
        if not corners:
            return 0
        length = height if dx else width
        for along in length // 16 * 2, (length * 7 // 8 - 1) // 2 * 2:  # two points of its back
            x, y = ((width - 2) * (dx > 0), along) if dx else (along, (height - 2) * (dy > 0))
            corners ^= corners & moved(floor, -x - dx * gap, -y - dy * gap)
            if outer:
                corners &= moved(self.floor[OUTSIDE], -x - dx * CELL, -y - dy * CELL)
        if not corners:
            return 0
        passing = corners_for(floor ^ floor & self.solid, width + STRIDE * abs(dx), height + STRIDE * abs(dy))
        return corners & moved(passing, STRIDE * (dx > 0), STRIDE * (dy > 0))

    def letterings(self, role: str, *widths: int) -> Iterator[Lettering]:
        """Ways to set a name in each of these widths, in one line or two."""
        text, seen = getattr(self.spec, role), []
        for width in widths:
            lettering = fit(text, LEGIBLE, width, 2 * LEGIBLE + 2)
            if lettering.size == LEGIBLE and lettering not in seen:
                seen.append(lettering)
                yield lettering
        if self.squeeze:
            yield from (fit(text, LEGIBLE, width, height) for width, height in _SQUEEZED)

    def find_name(
        self, role: str, room: str, near: Point, marks: Iterable[str], turn: bool
    ) -> Caption | None:
        blank = self.floor[room] & self.blank
        for lettering in self.letterings(role, 60, 44, 36, 28):
            for upright in (True, False) if turn else (True,):
                for mark in marks:
                    width, height = _space_for(lettering, mark)
                    width, height = (width, height) if upright else (height, width)
                    if box := nearest_box(blank, width, height, near):
                        return Caption(role, box, lettering, mark, upright)
        return None

    def write(self, caption: Caption) -> None:
        self.captions.append(caption)
        self.claim(caption.box)
        if caption.role in ("hall", "boss"):
            self.blank &= ~patch(caption.box.grown(2))

    def put_outside(self, kind: str, near: Point, back: Point) -> bool:
        box = self.find(OUTSIDE, *turned(thing(kind).size, back), near, (0, 0))
        if not box or not box.grown(CELL).hits(around(near, 2, 2)):
            return False
        self.put(kind, OUTSIDE, box, back)
        return True


def nearest_box(free: Ground, width: int, height: int, near: Point) -> Box | None:
    corners = corners_for(free, width, height)
    return _box_at(corners, width, height, near) if corners else None


def _box_at(corners: Ground, width: int, height: int, near: Point) -> Box:
    left, top = ground.nearest(corners, (near[0] - width // 2, near[1] - height // 2))
    return Box(left, top, left + width, top + height)


def _space_for(lettering: Lettering, mark: str) -> Point:
    width, height = max(lettering.width, 2), max(lettering.height, 2)
    if mark == "above":
        return max(width, BADGE), height + BADGE
    return (width + BADGE + 1, max(height, BADGE)) if mark else (width, height)
