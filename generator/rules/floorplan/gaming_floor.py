"""The hall's bar, pillars, gaming tables, name and boss."""

from generator.rules.floorplan import ground
from generator.rules.floorplan.landmarks import place_by_bar, spread_landmarks
from generator.rules.floorplan.lettering import LEGIBLE, fit
from generator.rules.floorplan.model import BADGE, Caption, Cramped
from generator.rules.floorplan.shapes import NORTH, STEPS, Box, Point, apart, around, on_ring, turned
from generator.rules.floorplan.site import GAPS, TABLE, Site
from generator.rules.plan_style import thing


def open_floor(site: Site) -> Box:
    """The body of the hall, without its corridors and porches."""
    for margin in 24, 16, 10:
        if core := ground.shrunk(site.floor["hall"], margin):
            return ground.extent(core).grown(margin)
    raise Cramped


def lay_hall(site: Site, floor: Box, pillars: tuple[Point, ...]) -> Point:
    """Returns where the boss stands."""
    _set_bar(site, next((kind for kind in site.spec.sights if thing(kind).stands == "bar"), "bar"), floor)
    place_by_bar(site, site.furniture[-1])
    spread_landmarks(site, floor, first=True)
    _set_tables(site, floor)
    name = site.find_name("hall", "hall", floor.centre, [""], turn=False)
    if not name:
        raise Cramped
    site.write(name)
    boss = _post_boss(site)
    spread_landmarks(site, floor, first=False)
    standing = [around(spot, 6, 6) for spot in pillars if site.room_for("hall", around(spot, 8, 8))]
    if 2 * len(standing) >= len(pillars):  # fewer would not read as a row
        for box in standing:
            site.put(site.spec.style.pillars, "hall", box, NORTH)
    return boss


def _set_bar(site: Site, kind: str, floor: Box) -> None:
    longest, depth = thing(kind).size
    sides = site.sides()
    near, lengths = floor.centre, [longest, longest * 3 // 8 * 2, 32]
    if min(floor.width, floor.height) < 90 or site.spec.style.tables_stand == "scattered":
        near = site.draws.choice([floor.left, floor.right]), site.draws.choice([floor.top, floor.bottom])
    for length in lengths[site.squeeze :]:
        if found := site.find_by_wall("hall", (length, depth), sides, near):
            box, side = found
            site.put(kind, "hall", box, side)
            site.keep_way_past(box, side)
            lettering = fit(site.spec.bar, LEGIBLE, length - 10, LEGIBLE + 1)
            # Its name is in the aisle behind the counter.
            x, y = box.centre
            aisle = around((x + side[0] * 3, y + side[1] * 3), *turned((length - 10, 9), side))
            site.captions.append(Caption("bar", aisle, lettering, upright=side[0] == 0))
            return
    raise Cramped


def _set_tables(site: Site, floor: Box) -> None:
    count = site.spec.tables - len(site.tables)
    size = 16 if site.squeeze else TABLE
    for near in _table_spots(site, floor, count):
        box = site.find("hall", size, size, near, *GAPS)
        if not box:
            raise Cramped
        site.add_table(box)
    site.tables.sort(key=lambda table: (table.box.centre[1] // 30, table.box.left))


def _table_spots(site: Site, floor: Box, count: int) -> list[Point]:
    """Where the tables would stand in an empty hall: in a row if it is long, or else in a ring."""
    (x, y), scattered = floor.centre, site.spec.style.tables_stand == "scattered"
    if floor.width > 2 * floor.height:
        spots = [(floor.left + floor.width * (2 * index + 1) // (2 * count), y) for index in range(count)]
    else:
        turn = site.draws.below(STEPS) if scattered else STEPS // 2
        steps = [turn + STEPS * (2 * index + 1) // (2 * count) for index in range(count)]
        spots = [on_ring((x, y), floor.width // 3, floor.height // 3, step) for step in steps]
    if scattered:
        return [(x + site.draws.between(-8, 8), y + site.draws.between(-12, 12)) for x, y in spots]
    return spots


def _post_boss(site: Site) -> Point:
    for marks in [("above", "before")] * 3 + [("before",)] * 4:
        x, y = site.draws.choice(site.tables).box.centre
        near = on_ring((x, y), 24, 24, site.draws.below(STEPS))
        caption = site.find_name("boss", "hall", near, marks, turn=False)
        if not caption:
            continue
        box, half = caption.box, BADGE // 2
        post = (
            (box.centre[0], box.top + half) if caption.mark == "above" else (box.left + half, box.centre[1])
        )
        nearest, *others = sorted(apart(post, table.box.centre) for table in site.tables)
        if not others or nearest * 4 <= others[0] * 3:  # the nearest table must be plain to see
            site.write(caption)
            return post
    raise Cramped
