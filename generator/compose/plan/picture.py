"""The whole plan, for the GM or for the players."""

from generator.compose.plan.captions import draw_caption, draw_scale, letter_table
from generator.compose.plan.doors import draw_coupling, draw_door, draw_flight
from generator.compose.plan.floors import draw_floors
from generator.compose.plan.pen import FLOOR, RUGS, SCENERY, THINGS, Pen
from generator.compose.plan.shore_names import with_names_off_the_shore
from generator.compose.plan.surround import STANDS_OFF, draw_surround
from generator.compose.plan.symbols import draw, draw_item, trimmings
from generator.compose.plan.view import View, in_view, room_keys
from generator.compose.plan.walls import trace_walls
from generator.drawing import Drawing, Label
from generator.rules.floorplan.footprint import placed, traits
from generator.rules.floorplan.model import KEYS, LETTERS, OUTSIDE, FloorPlan
from generator.rules.floorplan.shapes import CELL, FRAME, PAGE, around


def draw_plan(
    plan: FloorPlan,
    view: View,
    square: float | None = None,
    labels: bool = True,
    grid: bool = True,
    light: bool = False,
) -> Drawing:
    """The small plan of a venue's page or, at `square` points to five feet, a map of whole squares."""
    page, zoom = FRAME if square else PAGE, (square or CELL) / CELL
    plan, public = in_view(plan, view), view == "public"
    plan = with_names_off_the_shore(plan) if labels else plan._replace(captions=())
    pen = Pen({}, (zoom, 0, 0, zoom, -page.left * zoom, -page.top * zoom))
    clear = [item.box for item in plan.furniture if item.room == OUTSIDE]
    if labels:
        clear.append(plan.scale)
    clear += [around(door.beyond(6), 12, 12) for door in plan.doors if door not in plan.windows]
    draw_surround(pen.on(SCENERY), plan, clear + [caption.box for caption in plan.captions], light)
    _draw_trimmings(pen, plan)
    draw_floors(pen.on(FLOOR), plan.rooms, "bare" if light else plan.spec.floor, grid, public)
    for spots, outer in trace_walls(plan.rooms, plan.doors, public):
        pen.on(RUGS).line("outer wall" if outer else "inner wall", *spots)
        if not light:
            pen.on(RUGS).placed((1.2, 1.4)).line("shadow", *spots)
    _draw_contents(pen.on(THINGS), plan)

    words: list[Label] = []
    if labels:
        text = round(max(zoom, 1) ** 0.45, 2)  # words grow less than the picture does
        keys = {} if view != "gm" else room_keys(plan) if square else KEYS
        words = [letter_table(pen, letter, centre, text) for letter, centre in plan.lettered.items()]
        words.append(draw_scale(pen.on(THINGS), plan.scale, text))
        for caption in plan.captions:
            words += draw_caption(pen, caption, keys.get(caption.role, 0), zoom, text)
    shapes = pen.shapes(round(zoom ** (0.35 if light else 0.8), 2), light)
    return Drawing(page.width * zoom, page.height * zoom, (*shapes, *words), _describe(plan, view))


def _draw_trimmings(pen: Pen, plan: FloorPlan) -> None:
    """The footprint's own picture, such as a paddle wheel."""
    pen = pen.placed(placed(plan.placing, (0, 0)), along=-1 if plan.placing.mirrored else 1)
    draw(pen, trimmings(plan.spec.footprint, "under"))
    draw(pen.on(RUGS), trimmings(plan.spec.footprint, "over"))
    for level in " ".join(traits(plan.spec.footprint).get("rails", [])).split():
        draw(pen, f"row 27 10 0: use track {FRAME.left + 5} {level}")


def _draw_contents(pen: Pen, plan: FloorPlan) -> None:
    for door in plan.doors:
        draw_door(pen, door, steps=plan.spec.surround not in STANDS_OFF)
    for stairs in plan.stairs:
        if stairs.kind == "coupling":
            draw_coupling(pen, stairs)
        else:
            draw_flight(pen, stairs.foot, falls=stairs.kind == "down")
            draw_flight(pen, stairs.head, falls=stairs.kind == "up")
    for item in plan.furniture + plan.tables:
        draw_item(pen, item)


def _describe(plan: FloorPlan, view: View) -> str:
    spec, count = plan.spec, len(plan.tables)
    tables = {1: "table A", 2: "tables A and B"}.get(count, f"tables A to {LETTERS[count - 1]}")
    if view != "gm":
        return (
            f"Floor plan. The front door leads from {spec.front} into {spec.hall}, which has {tables}, "
            f"{spec.bar}, a barred window and a door to {spec.side}."
        )

    def name(role: str) -> str:
        return f"{getattr(spec, role)} ({KEYS[role]})" if role in KEYS else str(getattr(spec, role))

    doors = "; ".join(f"{name(door.to)} to {name(door.room)}" for door in plan.doors if door.kind == "door")
    flights = [stairs for stairs in plan.stairs if stairs.kind != "coupling"]
    stairs = "".join(f" Stairs go {each.kind} from {name(each.room)} to {name(each.to)}." for each in flights)
    return (
        f"Floor plan. The front door leads from {name('front')} into {spec.hall}, which has {tables} and "
        f"{spec.bar}. Doors: {doors}.{stairs} Other ways out: {name('back_door')} from {spec.back}, and "
        f"{name('bolt_hole')}, a secret door in {getattr(spec, plan.bolt_hole_room or 'office')}. "
        f"{spec.boss}: nearest table {plan.boss_table}."
    )
