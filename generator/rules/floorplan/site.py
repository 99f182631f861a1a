"""A plan in the making, which knows what floor is still free."""

from collections.abc import Iterable, Iterator

from generator.chance.draws import Draws
from generator.rules.floorplan import ground
from generator.rules.floorplan.ground import Ground, corners_for, moved, patch
from generator.rules.floorplan.lettering import LEGIBLE, Lettering, fit
from generator.rules.floorplan.model import BADGE, OUTSIDE, Caption, Door, Item, PlanSpec, Room, Stairs
from generator.rules.floorplan.shapes import CELL, PAGE, SOUTH, Box, Point, around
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
        for shape in room.shapes + room.passages:
            own |= ground.filled(shape)
        grounds = [earlier & ~own for earlier in grounds] + [own]
    return grounds


class Site:
    def __init__(
        self, spec: PlanSpec, grounds: dict[str, Ground], draws: Draws, squeeze: bool, lacks: tuple[str, ...]
    ) -> None:
        """A squeezed plan makes things smaller, and cuts names short, where nothing else will do."""
        self.spec, self.draws, self.squeeze, self.lacks = spec, draws, squeeze, lacks
        self.doors: list[Door] = []
        self.stairs: list[Stairs] = []
        self.furniture: list[Item] = []
        self.tables: list[Item] = []
        self.captions: list[Caption] = []
        # The floor stops a foot short of the line of each wall, which has its thickness.
        self.floor = {role: ground.shrunk(own, 2) for role, own in grounds.items()}
        self.extent = {role: ground.extent(floor) for role, floor in self.floor.items()}
        self.floor[OUTSIDE] = ground.shrunk(ground.EVERYWHERE ^ sum(grounds.values()), 2) & patch(
            PAGE.grown(-1)
        )
        self.blank = ground.EVERYWHERE  # where a name can go
        self.free = ground.EVERYWHERE  # where a thing can: that, but not before a door
        self.solid = 0  # what cannot be walked over

    def claim(self, box: Box) -> None:
        rest = ~patch(box)
        self.blank &= rest
        self.free &= rest

    def keep_clear(self, box: Box) -> None:
        self.free &= ~patch(box)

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

    def anywhere(self, role: str) -> Point:
        left, top, right, bottom = self.extent[role]
        return self.draws.between(left, right), self.draws.between(top, bottom)

    def find(self, role: str, width: int, height: int, near: Point, *gaps: Point) -> Box | None:
        """The nearest free place, with the first of the gaps round it that can be had."""
        corners = corners_for(self.floor[role] & self.free, width, height)
        for across, down in gaps if corners else ():
            spaced = corners_for(self.floor[role] & ~self.solid, width + 2 * across, height + 2 * down)
            if both := corners & moved(spaced, across, down):
                return _box_at(both, width, height, near)
        return None

    def find_by_wall(
        self,
        role: str,
        length: int,
        depth: int,
        near: Point,
        sides: Iterable[Point],
        slack: int = 8,
        outer: bool = False,
    ) -> tuple[Box, Point] | None:
        """The nearest place with its back to the first of `sides` that has one. Slack allows for a curve."""
        floor = self.floor[role]
        free, wall = floor & self.free, ground.EVERYWHERE ^ floor
        spaces = []
        for side in sides:
            width, height = (depth, length) if side[0] else (length, depth)
            # There must be room to pass in front of it.
            passing = corners_for(
                floor & ~self.solid, width + STRIDE * abs(side[0]), height + STRIDE * abs(side[1])
            )
            corners = corners_for(free, width, height) & moved(
                passing, STRIDE * (side[0] > 0), STRIDE * (side[1] > 0)
            )
            if not corners:
                continue
            # Two points of its back, which must both have wall behind them.
            x, y = (width - 2) * (side[0] > 0), (height - 2) * (side[1] > 0)
            backs = [(x, along) if side[0] else (along, y) for along in (length // 8, length * 7 // 8 - 1)]
            if outer:
                x, y = backs[0]
                corners &= moved(self.floor[OUTSIDE], -x - side[0] * CELL, -y - side[1] * CELL)
            spaces.append((side, width, height, corners, backs))
            if box := _backed(wall, corners, backs, side, 2, width, height, near):
                return box, side
        for side, width, height, corners, backs in spaces:
            if box := _backed(wall, corners, backs, side, slack, width, height, near):
                return box, side
        return None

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

    def put_outside(self, kind: str, near: Point, back: Point = SOUTH) -> bool:
        length, depth = thing(kind)[:2]
        width, height = (depth, length) if back[0] else (length, depth)
        box = self.find(OUTSIDE, width, height, near, (0, 0))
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


def _backed(
    wall: Ground,
    corners: Ground,
    backs: list[Point],
    side: Point,
    gap: int,
    width: int,
    height: int,
    near: Point,
) -> Box | None:
    for x, y in backs:
        corners &= moved(wall, -(x // 2 * 2) - side[0] * gap, -(y // 2 * 2) - side[1] * gap)
    return _box_at(corners, width, height, near) if corners else None


def _space_for(lettering: Lettering, mark: str) -> Point:
    width, height = max(lettering.width, 2), max(lettering.height, 2)
    if mark == "above":
        return max(width, BADGE), height + BADGE
    return (width + BADGE + 1, max(height, BADGE)) if mark else (width, height)
