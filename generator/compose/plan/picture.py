"""The whole plan, for the GM or for the players."""

from dataclasses import replace

from generator.compose.plan.captions import draw_caption, draw_scale, letter_tables
from generator.compose.plan.doors import draw_door
from generator.compose.plan.pen import Pen
from generator.compose.plan.survey import View
from generator.compose.plan.symbols import draw_item
from generator.compose.plan.walls import draw_walls
from generator.drawing import Drawing
from generator.rules.floorplan.model import KEYS, LETTERS, OUTSIDE, PUBLIC_ROOMS, FloorPlan
from generator.rules.floorplan.shapes import CELL, FRAME, PAGE, reach

_PUBLIC_CAPTIONS = (*PUBLIC_ROOMS, "bar", "front")


def draw_plan(
    plan: FloorPlan,
    view: View,
    square: float | None = None,
    labels: bool = True,
    grid: bool = True,
    light: bool = False,
) -> Drawing:
    """In the `public` view, the staff rooms are blank, and nothing in them is drawn or named."""
    page, zoom, public = FRAME if square else PAGE, (square or CELL) / CELL, view == "public"
    pen = Pen(shift=(PAGE.left - page.left, PAGE.top - page.top), zoom=zoom)
    secrets = () if view == "gm" else ("bolt_hole", "boss")
    doors = [door for door in plan.doors if (door.public or not public) and door.kind not in secrets]
    captions = [caption for caption in plan.captions if caption.role in _PUBLIC_CAPTIONS or not public]
    captions = [caption for caption in captions if labels and caption.role not in secrets]
    exits = {door.kind: reach(door.at, door.side, door.width, 0, 14) for door in doors if door.to == OUTSIDE}
    clear = [plan.scale, *exits.values(), *(caption.box for caption in captions if caption.role in exits)]
    draw_walls(pen, plan, public, clear)
    for door in doors:
        draw_door(pen, door)
    for item in plan.furniture + plan.tables:
        if item.room in PUBLIC_ROOMS or not public:
            draw_item(pen, item)
    words = [*letter_tables(plan.tables), draw_scale(pen, plan.scale)] if labels else []
    for caption in captions:
        if caption.role not in exits:
            pen.box("clearing", caption.box)
        words += draw_caption(pen, caption, view != "gm")
    across, down = PAGE.left - page.left, PAGE.top - page.top
    words = [replace(w, x=(w.x + across) * zoom, y=(w.y + down) * zoom, size=w.size * zoom) for w in words]
    shapes = [shape for shape in pen.shapes() if grid or shape.stroke != "grid"]
    if light:
        shapes = [replace(s, fill="paper") if s.fill in ("tint", "shade") else s for s in shapes]
    return Drawing(page.width * zoom, page.height * zoom, (*shapes, *words), _describe(plan, view != "gm"))


def _describe(plan: FloorPlan, public: bool) -> str:
    spec, count = plan.spec, len(plan.tables)
    tables = {1: "table A", 2: "tables A and B"}.get(count, f"tables A to {LETTERS[count - 1]}")
    if public:
        return (
            f"Floor plan. The front door leads from {spec.front} into {spec.hall}, which has {tables}, "
            f"{spec.bar}, a barred window and a door to {spec.side}."
        )

    def name(role: str) -> str:
        return f"{getattr(spec, role)} ({KEYS[role]})" if role in KEYS else str(getattr(spec, role))

    doors = "; ".join(f"{name(door.to)} to {name(door.room)}" for door in plan.doors if door.kind == "door")
    return (
        f"Floor plan. The front door leads from {name('front')} into {spec.hall}, which has {tables} and "
        f"{spec.bar}. Doors: {doors}. Other ways out: {name('back_door')} from {spec.back}, and "
        f"{name('bolt_hole')}, a secret door in {spec.office}. {spec.boss}: nearest table {plan.boss_table}."
    )
