"""What lies round the building. It depends only on what the view shows, so that it gives nothing away."""

from collections.abc import Sequence

from generator.chance.draws import Draws
from generator.compose.plan.pen import GROUND, Pen, polar
from generator.compose.plan.symbols import draw, picture_of
from generator.rules.floorplan import ground
from generator.rules.floorplan.footprint import covered, traits
from generator.rules.floorplan.ground import Ground, patch, patches
from generator.rules.floorplan.model import LEVELS, FloorPlan
from generator.rules.floorplan.shapes import FRAME, SOUTH, Box, around, box_of, box_round
from generator.rules.floorplan.site import nearest_box, own_ground
from generator.rules.plan_style import thing

# What is strewn about, each drawn in turn, and how far apart.
_STREWN = {
    "street": (("cobbles", "pebbles"), 26),
    "boardwalk": (("ruts", "pebbles"), 25),
    "garden": (("bush", "grass", "grass", "shade-tree", "grass"), 19),
    "plain": (("grass", "pebbles", "grass", "scrub"), 21),
    "gulch": (("scree", "pine", "scree"), 18),
    "quay": (("wave",), 15),
    "water": (("wave",), 15),
    "sea": (("wave", "wave", "fish"), 16),
    "mud": (("puddle", "reeds", "silt", "silt"), 17),
    "rails": (("grass", "pebbles"), 27),
    "void": (("twinkle", "speck", "speck"), 15),
    "mist": (("cloud",), 25),
}
# These have firm ground in front. Its edge is drawn this far above and below its level.
_SHORES = {"quay": (0, 3), "water": (0, 3), "mud": (4, 2), "gulch": (9, 2)}
STANDS_OFF = ("water", "mud")  # the building does, from the land


def draw_surround(pen: Pen, plan: FloorPlan, clear: list[Box], light: bool) -> None:
    """`clear` is the ground outside that must stay blank."""
    surround, built = plan.spec.surround, _built(plan)
    free = open_ground(plan, clear)
    for margin in _insets(plan):
        pen.on(GROUND).oblong("paving", *margin)
    draws, land = Draws(f"{surround} {built}"), 0
    if surround in _SHORES:
        bank = _bank(plan)
        _shore(pen, plan, bank)
        land = free & patch(FRAME._replace(top=bank + 2))
        free &= patch(FRAME._replace(bottom=bank - 1))
    elif surround == "rails" and "rails" not in traits(plan.spec.footprint):
        draw(pen.placed((FRAME.left, -8)), "row 27 10 0: use track 5 0")
        free &= patch(FRAME._replace(top=0))
    elif surround == "boardwalk":
        free &= ~patch(_boardwalk(pen, built))
    if light:
        return
    if surround == "rock":
        _rock(pen, free & ground.grown(sum(own_ground(plan.rooms)), 8), draws)
    if surround in ("street", "boardwalk"):
        free = _neighbours(pen, built, free)
    if surround in _STREWN:
        _strew(pen, free, *_STREWN[surround], draws)
        _strew(pen, land, ("cobbles",) if surround == "quay" else ("grass",), 26, draws)


def open_ground(plan: FloorPlan, taken: list[Box]) -> Ground:
    """All that is clear of the building, of its own picture, of its other levels and of `taken`."""
    free = ground.shrunk(ground.EVERYWHERE ^ sum(own_ground(plan.rooms)), 2)
    return free & ~patches(taken + covered(plan.spec.footprint, plan.placing) + _insets(plan))


def _insets(plan: FloorPlan) -> list[Box]:
    """The margins that set a gallery and a cellar apart."""
    return [box_of(room.shapes[0]).grown(5) for room in plan.rooms if room.role in LEVELS]


def _strew(pen: Pen, free: Ground, kinds: Sequence[str], spacing: int, draws: Draws) -> None:
    for row, y in enumerate(range(FRAME.top + 10, FRAME.bottom - 4, spacing * 3 // 4)):
        for x in range(FRAME.left + 10 + row % 2 * spacing // 2, FRAME.right - 4, spacing):
            kind, at = draws.choice(kinds), (x + draws.between(-4, 4), y + draws.between(-3, 3))
            space = patch(around(at, *thing(kind).size))
            if space & free == space:
                draw(pen.placed(at, along=draws.choice([1, -1])), picture_of(kind))
                free ^= space


def shoreline(plan: FloorPlan) -> list[Box]:
    """The ground that the edge of the land and its plank take up, where there is a shore."""
    if plan.spec.surround not in _SHORES:
        return []
    bank, (above, below) = _bank(plan), _SHORES[plan.spec.surround]
    edge = FRAME._replace(top=bank - above, bottom=bank + below)
    plank = _plank(plan, bank)
    return [edge, plank] if plank else [edge]


def _built(plan: FloorPlan) -> Box:
    return box_round(shape for room in plan.rooms if room.role not in LEVELS for shape in room.shapes)


def _bank(plan: FloorPlan) -> int:
    """The level of the edge of the land."""
    bottom = _built(plan).bottom
    return min(bottom + 14, FRAME.bottom - 10) if plan.spec.surround in STANDS_OFF else bottom - 16


def _plank(plan: FloorPlan, bank: int) -> Box | None:
    """From the front door to the land, if the building stands off."""
    front = next((door for door in plan.doors if door.kind == "front"), None)
    if plan.spec.surround in STANDS_OFF and front and front.facing == SOUTH:
        x, y = front.at
        return Box(x - 4, y, x + 4, bank + 4)
    return None


def _shore(pen: Pen, plan: FloorPlan, bank: int) -> None:
    surround = plan.spec.surround
    if surround in ("mud", "gulch"):
        edge = [(x, bank + (x * 7 % 5 - 2) * 0.8) for x in range(FRAME.left, FRAME.right + 1, 9)]
        pen.line("heavy", *edge)
        for x, y in edge:
            pen.line("faint", (x, y), (x + 1, y - (7 if surround == "gulch" else 2)))
    else:
        for x in range(FRAME.left, FRAME.right, 9):
            pen.oblong("paving", x, bank, x + 9, bank + 3)
    if plank := _plank(plan, bank):
        pen.oblong("wood", *plank)
        for tread in range(plank.top + 4, plank.bottom, 3):
            pen.line("detail", (plank.left, tread), (plank.right, tread))


def _boardwalk(pen: Pen, built: Box) -> Box:
    walk = Box(FRAME.left, built.bottom, FRAME.right, built.bottom + 10)
    pen.oblong("paving", *walk)
    for x in range(walk.left, walk.right, 4):
        pen.line("faint", (x, walk.top), (x, walk.bottom))
    draw(pen.placed((built.right - 20, walk.bottom + 3)), "use hitching-rail")
    return walk._replace(bottom=walk.bottom + 6)


def _neighbours(pen: Pen, built: Box, free: Ground) -> Ground:
    """The roofs next door, where the names of the ways out leave room for them."""
    for x in FRAME.left, FRAME.right:
        lane = Box(x - 70, built.top - 10, x + 70, built.bottom - 2)
        beside = patch(lane) & ~patch(built.grown(8))
        for width, height in (40, 56), (26, 56), (26, 40), (18, 48), (18, 30):
            while box := nearest_box(free & beside, width, height, (x, built.bottom)):
                if min(box.left - FRAME.left, FRAME.right - box.right) > 4:
                    break
                draw(pen.placed(box.centre, along=width / 20, out=height / 40), picture_of("roof"))
                free &= ~patch(box.grown(2))
    return free


def _rock(pen: Pen, fringe: Ground, draws: Draws) -> None:
    """Cross-hatching in tufts of three strokes, hugging the outer wall."""
    for row, y in enumerate(range(FRAME.top + 4, FRAME.bottom, 5)):
        for column, x in enumerate(range(FRAME.left + 4, FRAME.right, 5)):
            if ground.bit((x, y)) & fringe:
                turn = (row + column) % 2 / 4 + draws.between(2, 7) / 48
                (du, dv), (su, sv) = polar(2.5, turn), polar(1.6, turn + 0.25)
                for n in -1, 0, 1:
                    pen.line("faint", (x + n * su - du, y + n * sv - dv), (x + n * su + du, y + n * sv + dv))
