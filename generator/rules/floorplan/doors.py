"""Which room is which, and the doors, stairs and windows between them."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import isqrt

from generator.chance.draws import Draws
from generator.rules.floorplan import ground
from generator.rules.floorplan.footprint import Shell
from generator.rules.floorplan.ground import Ground, patch, patches
from generator.rules.floorplan.lettering import LEGIBLE, Lettering, text_width
from generator.rules.floorplan.model import OUTSIDE, Caption, Cramped, Door, PlanSpec, Stairs
from generator.rules.floorplan.shapes import (
    CELL,
    Box,
    Point,
    Polygon,
    along_wall,
    apart,
    around,
    box_of,
    edges,
    runs_into,
    slants,
    turned,
)
from generator.rules.floorplan.site import Site, nearest_box
from generator.rules.plan_style import thing

HALL, OPEN_AIR, VIEW = 0, -1, -2  # among the numbers of the rooms
_THOROUGHFARES = ("office", "back")  # the only small rooms that lead on to others
_WINDOWLESS = ("cage", "vault", "cellar")
_NARROWEST = 8  # of the doors
_STAIRS = 18, 8


# The stretches of wall that could take a door, by the numbers of their own room and of what is beyond.
Gaps = dict[tuple[int, int], list[tuple[Point, Point]]]


def find_gaps(rooms: list[tuple[Polygon, ...]], grounds: list[Ground]) -> Gaps:
    """Those where the rhythm of the windows puts one are listed apart, as leading to the VIEW."""
    gaps: Gaps = {}
    room_at = ground.finder(grounds)
    curved = any(slants(shape) for shapes in rooms for shape in shapes)
    for number, shapes in enumerate(rooms):
        for index, (start, end) in (edge for shape in shapes for edge in enumerate(edges(shape))):
            dx, dy = end[0] - start[0], end[1] - start[1]
            length = isqrt(dx * dx + dy * dy)
            if length < _NARROWEST:
                continue
            marks = _marks(start, end, length)
            out_x, out_y, last = 7 * dy // length, -7 * dx // length, len(marks) - 2
            for along, (a, b) in enumerate(pairwise(marks)):
                x, y = (a[0] + b[0]) // 2, (a[1] + b[1]) // 2
                if room_at(x - out_x, y - out_y) != number:
                    continue
                to = room_at(x + out_x, y + out_y)
                if to >= number:  # a wall between two rooms is the later one's
                    continue
                if curved and _is_crowded(room_at, a, b, number, to):
                    continue
                beat = min(along, last - along) if last > 1 else index + along
                if to == OPEN_AIR and beat % 3 == 1:
                    to = VIEW
                gaps.setdefault((number, to), []).append((a, b))
    return gaps


def _is_crowded(room_at: Callable[[int, int], int], a: Point, b: Point, room: int, to: int) -> bool:
    """Among curves, a third room or a sliver of open air may lie along part of a stretch."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    for along, out in (1, 1), (9, 1), (2, 2), (8, 2), (5, 1), (5, 3):  # in tenths of its length
        x, y = a[0] + round((dx * along + dy * out) / 10), a[1] + round((dy * along - dx * out) / 10)
        if room_at(x, y) not in (room, to):
            return True
    return False


def _marks(start: Point, end: Point, length: int) -> list[Point]:
    """Where a wall crosses the grid, or every five feet along one that slants."""
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    width = min(length, CELL)
    first = length % width // 2
    if not (dx and dy) and length >= 2 * CELL:
        first = (x if dx else y) * (-1 if dx + dy > 0 else 1) % CELL
    return [along_wall(start, end, distance) for distance in range(first, length + 1, width)]


def cast_rooms(spec: PlanSpec, shell: Shell, gaps: Gaps, draws: Draws) -> list[str]:
    """A role for each slot, such that every room can have the doors that it needs."""
    touching = {pair for room, to in gaps for pair in ((room, to), (to, room))}
    wanted = ("side", "cage", "office", "back", "vault")[: len(shell.slots)]
    loose = [role for role in wanted if role not in shell.fixed]
    widths = [max(box.width, box.height) - 4 for box in map(box_of, shell.slots)]
    words = {
        role: max((text_width(word, LEGIBLE) for word in getattr(spec, role).split()), default=0)
        for role in wanted
    }
    fixed = sorted(shell.fixed.items(), key=lambda pair: pair[1])
    passable = []
    for _ in range(30):
        roles = draws.shuffled(loose)
        for role, slot in fixed:
            roles.insert(slot, role)
        at = {role: number for number, role in enumerate(roles, 1)}
        reached = [HALL]
        for role in _THOROUGHFARES * 2:
            if any((at[role], way) in touching for way in reached):
                reached.append(at[role])
        needs = [(at["side"], HALL), (at["cage"], HALL), (at["back"], OPEN_AIR)]
        if at["office"] in reached and at["back"] in reached and all(need in touching for need in needs):
            # Best if the vault is out of the public's way, and each room is wide enough for its name.
            hidden = "vault" not in at or any(
                (at["vault"], way) in touching for way in reached if way != HALL
            )
            named = all(words[role] <= width for role, width in zip(roles, widths, strict=True))
            if hidden and named:
                return roles
            if hidden or (at["vault"], HALL) in touching:
                passable.append((not named, roles))
    if not passable:
        raise Cramped
    return min(passable, key=lambda pair: pair[0])[1]


class Joiner:
    """Hangs doors in the gaps, and keeps the floor on both sides of each one clear."""

    def __init__(self, site: Site, gaps: Gaps, roles: list[str]) -> None:
        self._site = site
        self._gaps, self._roles = gaps, roles
        self._used: Ground = 0  # wall that has an opening in it

    def front_door(self, hall: tuple[Polygon, ...], at: Point) -> None:
        site = self._site
        start, end = min((edge for shape in hall for edge in edges(shape)), key=lambda edge: _off(at, *edge))
        length = isqrt(apart(start, end))
        width = min(2 * CELL if site.spec.style.front_door == "double" and length >= 24 else CELL, length)
        middle = isqrt(apart(start, at))
        if width == CELL and length > 24 and not (at[0] % CELL or at[1] % CELL):
            middle += CELL // 2  # into one square of the grid
        first = min(max(middle - width // 2, 0), length - width)
        ends = along_wall(start, end, first), along_wall(start, end, first + width)
        door = Door("front", "hall", OUTSIDE, *ends)
        self._hang(door)
        site.keep_clear(around(door.beyond(-8), width, width))
        side = door.facing
        for kind in site.spec.sights:
            if thing(kind).stands == "entrance":
                box = around(door.beyond(thing(kind).depth // 2 + 2), *turned(thing(kind).size, side))
                site.put(kind, OUTSIDE, box, (-side[0], -side[1]))
        is_level = abs(end[0] - start[0]) >= abs(end[1] - start[1])
        step = (width + 6, CELL + 2) if is_level else (CELL + 2, width + 6)
        site.claim(around(door.beyond(8), *step))
        if not self._name(door):
            raise Cramped

    def inner_doors(self) -> None:
        site = self._site
        reached = ["hall"]
        for role in site.draws.shuffled(_THOROUGHFARES) * 2:
            if role not in reached and any(self._join(role, way) for way in reached):
                reached.append(role)
        if len(reached) <= len(_THOROUGHFARES):
            raise Cramped
        if not (self._join("cage", "hall", "window") and self._join("side", "hall")):
            raise Cramped
        if not any(self._join("cage", way) for way in site.draws.shuffled(reached)):
            raise Cramped
        if "vault" in site.floor and not any(self._join("vault", way) for way in (*_THOROUGHFARES, "hall")):
            raise Cramped
        if site.draws.below(2) and not any({door.room, door.to} == {*_THOROUGHFARES} for door in site.doors):
            self._join("office", "back")  # a second way round

    def ways_out(self) -> None:
        site = self._site
        front = site.doors[0].at
        doors = sorted(self._doors("back_door", "back", OUTSIDE), key=lambda door: -apart(door.at, front))
        far = (len(doors) + 1) // 2
        if not any(self._way_out(door) for door in site.draws.shuffled(doors[:far]) + doors[far:]):
            raise Cramped
        back = site.doors[-1].at
        rooms = [role for role in site.spec.bolt_hole_in or ("office",) if role in site.floor] or ["office"]
        for role in site.draws.shuffled(rooms):
            doors = site.draws.shuffled(self._doors("bolt_hole", role, OUTSIDE))
            doors = [door for door in doors if apart(door.at, front) > 60**2 and apart(door.at, back) > 25**2]
            if any(self._way_out(door) for door in doors):
                return
        raise Cramped

    def couple(self, couplings: tuple[Box, ...]) -> None:
        site = self._site
        for foot, head in zip(couplings[::2], couplings[1::2], strict=True):
            site.stairs.append(Stairs("coupling", "hall", "hall", foot, head))
            for box in foot, head:
                site.claim(box)
                site.keep_clear(box.grown(4))
                self._used |= patch(box.grown(2))

    def stairs(self) -> None:
        site = self._site
        for level, kind, rooms in ("gallery", "up", ["hall"]), ("cellar", "down", ["back", "office"]):
            if level not in site.floor:
                continue
            ends = []
            for choices in rooms, [level]:
                for role in choices:
                    if found := site.find_by_wall(role, _STAIRS, site.sides()):
                        ends.append((role, found[0]))
                        site.claim(found[0])
                        site.keep_clear(found[0].grown(2))
                        break
                else:
                    raise Cramped
            site.stairs.append(Stairs(kind, ends[0][0], level, ends[0][1], ends[1][1]))

    def windows(self) -> None:
        """Last of all, wherever the wall is not backed by something tall."""
        site = self._site
        tall = ("bar", "hearth", "shelves", site.spec.landmark)
        blocked = patches(
            item.box for item in site.furniture if item.kind in tall and not thing(item.kind).flat
        )
        for role in self._roles:
            for door in self._doors("window", role, OUTSIDE, VIEW) if role not in _WINDOWLESS else ():
                wall = patch(around(door.at, 8, 8))
                looks_out = ground.bit(door.beyond(6)) & site.floor[OUTSIDE]
                if looks_out and not wall & (blocked | self._used) and self._meets_no_wall(door):
                    self._used |= patch(around(door.at, 16, 16))
                    site.doors.append(door)

    def _doors(self, kind: str, room: str, to: str, beyond: int = OPEN_AIR) -> list[Door]:
        """All that could be in the walls of one room, and lead to another."""
        pair = self._roles.index(room), beyond if to == OUTSIDE else self._roles.index(to)
        return [Door(kind, room, to, *ends) for ends in self._gaps.get(pair, ())]

    def _join(self, role: str, to: str, kind: str = "door") -> bool:
        doors = self._doors(kind, role, to) + self._doors(kind, to, role)
        for door in self._site.draws.shuffled(doors):
            if self._has_room(door):
                self._hang(door)
                return True
        return False

    def _has_room(self, door: Door) -> bool:
        site = self._site
        if patch(around(door.at, 4, 4)) & self._used:
            return False
        sides = (door.room, door.beyond(-6)), (door.to, door.beyond(6))
        for role, at in sides:
            taken = ~site.blank if role == OUTSIDE else site.solid
            if not ground.bit(at) & site.floor[role] or patch(around(at, 6, 6)) & taken:
                return False
        return self._meets_no_wall(door)

    def _meets_no_wall(self, door: Door) -> bool:
        return not any(runs_into(wall, door.start, door.end) for wall in self._site.curved_walls)

    def _hang(self, door: Door) -> None:
        site = self._site
        site.doors.append(door)
        self._used |= patch(around(door.at, CELL, CELL))
        site.claim(around(door.at, 6, 6))
        for distance in -5, 5:
            site.keep_clear(around(door.beyond(distance), 8, 8))
        if door.to == "hall":
            site.keep_clear(around(door.beyond(8), CELL, CELL))

    def _way_out(self, door: Door) -> bool:
        site = self._site
        if not self._has_room(door) or patch(around(door.beyond(14), 2, 2)) & site.indoors:
            return False
        before = site.blank, site.free, len(site.furniture)
        site.claim(around(door.beyond(6), CELL, CELL))
        side = door.facing
        has_yard = True
        if door.kind == "back_door" and (yard := site.spec.yard):
            near = door.beyond(CELL + thing(yard).depth // 2)
            ways = (-side[0], -side[1]), (side[1], side[0])
            has_yard = any(site.put_outside(yard, near, back) for back in ways) or site.squeeze
        if has_yard and self._name(door):
            self._hang(door)
            return True
        site.blank, site.free = before[:2]
        del site.furniture[before[2] :]
        return False

    def _name(self, door: Door) -> bool:
        site = self._site
        letterings = site.letterings(door.kind, 70, 30)
        caption = name_beside(door, letterings, site.floor[OUTSIDE] & site.blank)
        if caption:
            site.write(caption)
            site.claim(caption.box.grown(2))
        return bool(caption)


def name_beside(door: Door, letterings: Iterable[Lettering], blank: Ground, slack: int = 0) -> Caption | None:
    """An outer door's name, with its badge towards the door. `slack` lets it stand further off."""
    step, reach = door.beyond(8), slack + (40 if door.kind == "front" else 18)
    found: list[tuple[int, int, Caption]] = []
    for lettering in letterings:
        length, depth = lettering.width + CELL + 2, max(lettering.height, CELL)
        for upright, size in (True, (length, depth)), (False, (depth, length)):
            if box := nearest_box(blank, *size, step):
                x, y = min(max(step[0], box.left), box.right), min(max(step[1], box.top), box.bottom)
                first = step[0] <= box.centre[0] if upright else step[1] >= box.centre[1]
                caption = Caption(door.kind, box, lettering, "before" if first else "after", upright)
                away = isqrt(apart((x, y), step)) + (0 if upright else 8)
                found.append((away, len(found), caption))
                if away <= 8:
                    break
        if found and min(found)[0] <= reach:
            return min(found)[2]
    return None


def _off(point: Point, start: Point, end: Point) -> int:
    """Much as how far a point is from a wall: how much longer the way along it is, by way of the point."""
    by_point = isqrt(100 * apart(start, point)) + isqrt(100 * apart(point, end))
    return by_point - isqrt(100 * apart(start, end))
