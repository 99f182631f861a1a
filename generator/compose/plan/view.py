"""What the GM, or the players, are shown of a plan."""

from collections.abc import Iterator
from typing import Literal

from generator.rules.floorplan.model import KEYS, OUTSIDE, PUBLIC_ROOMS, Door, FloorPlan
from generator.rules.floorplan.shapes import CELL, box_of, edges
from generator.rules.plan_style import ROOMS

# The GM's; the players' of the public rooms; the players' of every room.
View = Literal["gm", "public", "all"]
_SECRETS = ("bolt_hole", "boss")
_PUBLIC_CAPTIONS = (*PUBLIC_ROOMS, "bar", "front")


def in_view(plan: FloorPlan, view: View) -> FloorPlan:
    """The plan without what the view must not show. Staff rooms stay, empty, since they have outer walls."""
    plan = plan._replace(doors=plan.doors + tuple(_end_doors(plan)))
    if view == "gm":
        return plan
    plan = plan._replace(
        doors=tuple(door for door in plan.doors if door.kind not in _SECRETS),
        captions=tuple(caption for caption in plan.captions if caption.role not in _SECRETS),
    )
    if view == "all":
        return plan
    open_to_all = (*PUBLIC_ROOMS, OUTSIDE)
    return plan._replace(
        rooms=tuple(room for room in plan.rooms if room.role != "cellar"),
        doors=tuple(door for door in plan.doors if door.public),
        stairs=tuple(stairs for stairs in plan.stairs if stairs.to in PUBLIC_ROOMS),
        furniture=tuple(
            item for item in plan.furniture if item.room in open_to_all and item.stands != "yard"
        ),
        captions=tuple(caption for caption in plan.captions if caption.role in _PUBLIC_CAPTIONS),
    )


def _end_doors(plan: FloorPlan) -> Iterator[Door]:
    """A coupling has a door at each end, in the wall that its box stands against."""
    walls = [edge for shape in plan.rooms[0].shapes for edge in edges(shape) if edge[0][0] == edge[1][0]]
    for box in (box for each in plan.stairs if each.kind == "coupling" for box in (each.foot, each.head)):
        level = box.centre[1]
        for (x, y), (_, to_y) in walls:
            if box.grown(4).hits(box_of([(x, y), (x, to_y)])):
                start, end = (min(max(at, level - CELL // 2), level + CELL // 2) for at in (y, to_y))
                yield Door("coupling", "hall", OUTSIDE, (x, start), (x, end))


def room_keys(plan: FloorPlan) -> dict[str, int]:
    """A number for every room and way out, going on from those that the small plan shows."""
    roles = [room.role for room in plan.rooms]
    rest = [role for role in ROOMS if role in roles and role not in KEYS]
    return KEYS | {role: number for number, role in enumerate(rest, len(KEYS) + 1)}
