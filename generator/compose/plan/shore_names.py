"""Moves lettering off a quay wall or a bank, which the plan was laid out without."""

from collections.abc import Iterator

from generator.compose.plan.surround import open_ground, shoreline
from generator.rules.floorplan.doors import name_beside
from generator.rules.floorplan.ground import Ground, patch, patches
from generator.rules.floorplan.lettering import LEGIBLE, Lettering, fit
from generator.rules.floorplan.model import OUTSIDE, WAYS_OUT, Caption, FloorPlan
from generator.rules.floorplan.shapes import PAGE, Box, box_of
from generator.rules.floorplan.site import nearest_box

_SLACK = 12  # how much further from its door a name may stand, to be clear of the shore


def with_names_off_the_shore(plan: FloorPlan) -> FloorPlan:
    """`plan` holds only what the view shows, so no move tells of a secret. A name with no place stays."""
    shore = shoreline(plan)
    if not shore:
        return plan
    free, scale = _open_air(plan, shore), plan.scale
    doors = {door.kind: door for door in plan.doors if door.kind in WAYS_OUT}
    captions = list(plan.captions)
    for at, caption in enumerate(captions):
        if caption.role in doors and any(map(caption.box.hits, shore)):
            others = [scale, *(other.box for other in captions if other is not caption)]
            letterings = _letterings(plan, caption)
            moved = name_beside(doors[caption.role], letterings, free & ~patches(others), _SLACK)
            captions[at] = moved or caption
    if any(map(scale.hits, shore)):
        blank = free & ~patches(caption.box for caption in captions)
        scale = nearest_box(blank, scale.width, scale.height, scale.centre) or scale
    return plan._replace(captions=tuple(captions), scale=scale)


def _letterings(plan: FloorPlan, caption: Caption) -> Iterator[Lettering]:
    """As it was set, and then in two lines if that makes it no smaller."""
    yield caption.lettering
    narrow = fit(getattr(plan.spec, caption.role), LEGIBLE, 30, 2 * LEGIBLE + 2)
    if narrow.size == LEGIBLE:
        yield narrow


def _open_air(plan: FloorPlan, shore: list[Box]) -> Ground:
    taken = [*shore, *(item.box for item in plan.furniture if item.room == OUTSIDE)]
    for door in plan.doors:
        if door.kind in WAYS_OUT:  # with its steps or its arrow
            taken.append(box_of([door.start, door.end, door.beyond(8)]).grown(2))
    return open_ground(plan, taken) & patch(PAGE.grown(-1))
