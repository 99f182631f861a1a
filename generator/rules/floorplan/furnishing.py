"""The names of the small rooms, and the furniture that stands round the walls."""

from collections.abc import Sequence

from generator.rules.floorplan import ground
from generator.rules.floorplan.model import KEYS, LEVELS, Cramped
from generator.rules.floorplan.shapes import NORTH, Point
from generator.rules.floorplan.site import Site
from generator.rules.plan_style import thing

_NEEDED = {"office": 2, "cage": 1, "vault": 1, "back": 1, "side": 1}  # of the first pieces in each list


def fit_out(site: Site, role: str) -> None:
    """Name a small room and furnish it. The name moves aside if the pieces that are needed have no place."""
    box = ground.extent(site.floor[role])
    x, y = box.centre
    marks = ("before", "above") if role in KEYS else ("above",) if role in LEVELS else ("",)
    before = site.blank, site.free, site.solid, len(site.furniture), len(site.captions)
    for near in (x, y), (x, box.top), (x, box.bottom), (box.left, y), (box.right, y):
        caption = site.find_name(role, role, near, marks, turn=True)
        if not caption:
            break
        site.write(caption)
        if furnish(site, role, 0 if site.squeeze else _NEEDED.get(role, 0)):
            return
        site.blank, site.free, site.solid = before[:3]
        del site.furniture[before[3] :], site.captions[before[4] :]
    raise Cramped


def furnish(site: Site, role: str, needed: int = 0) -> bool:
    """Put in those of the style's pieces that fit, with one of them next to the bolt-hole."""
    pieces = [kind for kind in site.spec.style.furniture.get(role, ()) if kind not in site.lacks]
    bolt_hole = [door for door in site.doors if door.kind == "bolt_hole" and door.room == role]
    cover = site.draws.below(len(pieces)) if bolt_hole and pieces else -1
    for index, kind in enumerate(pieces):
        near, sides = None, site.sides()
        if index == cover:
            near, sides = bolt_hole[0].at, (bolt_hole[0].facing, *sides)
        if not stand_by_wall(site, kind, role, near, sides) and index < needed:
            length, depth = thing(kind).size
            box = site.find(role, length * 3 // 4, depth * 3 // 4, near or (0, 0), (0, 0))
            if not box:
                return False
            site.put(kind, role, box, NORTH)
    return True


def stand_by_wall(site: Site, kind: str, role: str, near: Point | None, sides: Sequence[Point]) -> bool:
    found = site.find_by_wall(role, thing(kind).size, sides, near, thing(kind).outer)
    if found:
        site.put(kind, role, *found)
        if not thing(kind).flat:
            site.keep_way_past(*found)
    return bool(found)
