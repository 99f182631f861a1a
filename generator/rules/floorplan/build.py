"""Puts a plan together, from the walls down to the furniture."""

from generator.chance.draws import Draws
from generator.rules.floorplan import ground
from generator.rules.floorplan.doors import Joiner, cast_rooms, find_gaps
from generator.rules.floorplan.footprint import covered, raise_shell
from generator.rules.floorplan.furnishing import fit_out, furnish
from generator.rules.floorplan.gaming_floor import lay_hall, open_floor
from generator.rules.floorplan.landmarks import raise_landmarks
from generator.rules.floorplan.model import LEVELS, OUTSIDE, Cramped, FloorPlan, PlanSpec, Room
from generator.rules.floorplan.shapes import PAGE, around
from generator.rules.floorplan.site import STRIDE, Site, nearest_box, own_ground

_ATTEMPTS = 120
_PATIENCE = 60  # layouts tried before things are made smaller and long names are cut down


def make_plan(spec: PlanSpec, draws: Draws) -> FloorPlan:
    """Lay the house out afresh until everything fits. Raises Cramped if it never does."""
    style = spec.style
    spec = spec._replace(surround=spec.surround or style.surround, floor=spec.floor or style.floor)
    for attempt in range(_ATTEMPTS):
        own = draws.at("plan", attempt)
        try:
            chosen = spec._replace(footprint=spec.footprint or own.choice(style.footprints))
            return _attempt(chosen, own, squeeze=attempt >= _PATIENCE)
        except Cramped:
            continue
    raise Cramped


def _attempt(spec: PlanSpec, draws: Draws, squeeze: bool) -> FloorPlan:
    levels = [level for level in LEVELS if getattr(spec, level)]
    shell = raise_shell(spec.footprint, bool(spec.vault), len(levels), draws)
    shapes = [shell.hall, *((shape,) for shape in shell.slots + shell.levels)]
    grounds = own_ground(Room("", own) for own in shapes)
    gaps = find_gaps(shapes, grounds)
    roles = ["hall", *cast_rooms(spec, shell, gaps, draws), *levels]
    rooms = tuple(Room(role, own) for role, own in zip(roles, shapes, strict=True))
    site = Site(spec, rooms, grounds, draws, squeeze)
    for box in covered(spec.footprint, shell.placing):
        site.floor[OUTSIDE] &= ~ground.patch(box)
        site.claim(box)

    joiner = Joiner(site, gaps, roles)
    joiner.front_door(shell.hall, shell.front)
    joiner.couple(shell.couplings)
    floor = open_floor(site)
    raise_landmarks(site, floor)
    # Before the other ways out are named, or its place would tell players where they are.
    scale = nearest_box(site.floor[OUTSIDE] & site.blank, 40, 8, (PAGE.left, PAGE.bottom))
    if not scale:
        raise Cramped
    site.claim(scale)
    joiner.inner_doors()
    joiner.ways_out()
    joiner.stairs()
    for role in roles[1:]:
        fit_out(site, role)
    boss = lay_hall(site, floor, shell.pillars)
    if not spec.props:
        furnish(site, "hall")
    if "windows" not in site.lacks and spec.surround != "rock":
        joiner.windows()
    if not _can_be_walked(site):
        raise Cramped
    doors, stairs, captions = tuple(site.doors), tuple(site.stairs), tuple(site.captions)
    tables, furniture = tuple(site.tables), tuple(site.furniture)
    return FloorPlan(spec, shell.placing, rooms, doors, stairs, tables, furniture, captions, boss, scale)


def _can_be_walked(site: Site) -> bool:
    """Whether the furniture leaves a way, in each room, to every door, stair and table, and to the bar."""
    floor = sum(own for role, own in site.floor.items() if role != OUTSIDE)
    ways = ground.corners_for(floor & ~site.solid, STRIDE, STRIDE)
    goals = [(door.room, around(door.beyond(-5), 6, 6)) for door in site.doors if door.kind != "window"]
    goals += [(door.to, around(door.beyond(5), 6, 6)) for door in site.doors if door.to != OUTSIDE]
    goals += [(stairs.room, stairs.foot) for stairs in site.stairs]
    goals += [(stairs.to, stairs.head) for stairs in site.stairs]
    bars = [item for item in site.furniture if item.stands == "bar"]
    goals += [("hall", item.box.grown(8)) for item in site.tables + bars]
    places = [
        (role, ways & site.floor[role] & ground.moved(ground.patch(box), -2, -2)) for role, box in goals
    ]
    entrances = dict(reversed(places))  # the first of each room
    start = sum(place & -place for place in entrances.values())
    for stairs in site.stairs:
        if stairs.kind == "coupling":
            start |= ways & ground.patch(stairs.head)
    reached = ground.flooded(ways, start)
    return all(place & reached for _, place in places)
