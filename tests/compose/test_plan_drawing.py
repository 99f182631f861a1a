import re
from functools import cache
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from generator.chance.draws import Draws
from generator.compose.map.rounds import along
from generator.compose.plan import draw_plan, survey
from generator.compose.plan.pen import Pen
from generator.compose.plan.shore_names import with_names_off_the_shore
from generator.compose.plan.symbols import draw, picture_of
from generator.compose.plan.view import in_view
from generator.compose.plan.walls import trace_walls
from generator.drawing import Label
from generator.rules.floorplan import make_plan
from generator.rules.floorplan.ground import EVERYWHERE, bit, flooded, patch, shrunk
from generator.rules.floorplan.model import WAYS_OUT
from generator.rules.floorplan.shapes import Box, box_of
from generator.rules.floorplan.site import own_ground
from generator.rules.plan_style import all_things
from tests.rules.test_floorplan import HOUSES, buildings, every_tier, plain_plans, plans

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
ENDLESS = ("The Worshipful Company of Mummers and Wagerers, Upper Chamber", "W" * 80) * 5 + ("Mm " * 40,)


def one_of_each(house):
    return plans(house)[: len(buildings(house))]


@cache
def advances(face):
    font = TTFont(FONTS / f"AlegreyaSans-{face}.ttf")
    return {chr(code): font["hmtx"][glyph][0] / 1000 for code, glyph in font.getBestCmap().items()}


def labels(drawing):
    return [mark for mark in drawing.marks if isinstance(mark, Label)]


def extent(label):
    """The label's ink, measured in the real font."""
    widths = advances("Bold" if label.bold else "Italic" if label.italic else "Regular")
    width = sum(widths[letter] for letter in label.text) * label.size
    start = -width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    above, below = 0.7 * label.size, 0.2 * label.size
    if label.turn:
        return label.x - above, label.y - start - width, label.x + below, label.y - start
    return label.x + start, label.y - above, label.x + start + width, label.y + below


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def check_labels(drawing):
    boxes = [extent(label) for label in labels(drawing)]
    assert all(a >= 0 and b >= 0 and c <= drawing.width and d <= drawing.height for a, b, c, d in boxes)
    assert not any(overlap(one, other) for one, other in combinations(boxes, 2))


@every_tier
def test_the_gm_sees_every_name_and_key_legibly_in_few_marks(house):
    for plan in one_of_each(house):
        drawing = draw_plan(plan, "gm")
        assert (drawing.width, drawing.height) == (260, 168) and len(drawing.marks) < 75
        check_labels(drawing)
        assert min(label.size for label in labels(drawing)) >= 8
        words = {word for label in labels(drawing) for word in label.text.split()}
        names = [getattr(plan.spec, caption.role) for caption in plan.captions]
        assert words >= {*" ".join(names).replace("'", "’").split(), *"12345ABC"}
        assert all(name in drawing.description for name in names)


@pytest.mark.parametrize("surround", ["quay", "water"])
def test_no_label_lies_across_a_quay_wall(surround):
    quays = [spec for house in HOUSES for spec in buildings(house) if spec.surround == surround]
    assert len(quays) > 3
    for spec in quays:
        plan = make_plan(spec, Draws(f"{spec.hall} 0"))
        drawing = draw_plan(plan, "gm")
        check_labels(drawing)
        # The wall's first stone starts five points left of the page.
        paths = "".join(mark.path for mark in drawing.marks if not isinstance(mark, Label))
        top = int(re.search(r"M-5 (\d+)L4 \1L", paths)[1])
        outdoors = ["10 ft"]
        for caption in with_names_off_the_shore(plan).captions:
            outdoors += caption.lettering.lines if caption.role in WAYS_OUT else ()
        for label in labels(drawing):
            if label.text in outdoors:
                assert not overlap(extent(label), (0, top, 260, top + 3)), (plan.spec.hall, label.text)


@pytest.mark.parametrize("style", ["alley", "vault"])
def test_endless_names_are_cut_to_fit(style):
    for plan in plain_plans(style, ENDLESS)[-2:]:
        check_labels(draw_plan(plan, "gm"))


def test_every_thing_can_be_drawn():
    for name in all_things():
        pen = Pen({}, (1, 0, 0, 1, 0, 0))
        draw(pen, picture_of(name))
        assert pen.shapes(1, light=False), name


@every_tier
def test_players_views_do_not_depend_on_what_they_hide(house):
    for plan in one_of_each(house)[::5]:
        secrets = "bolt_hole", "boss"
        moved = plan._replace(
            spec=plan.spec._replace(bolt_hole="", boss=""),
            doors=tuple(door for door in plan.doors if door.kind not in secrets),
            captions=tuple(caption for caption in plan.captions if caption.role not in secrets),
            boss=(0, 0),
        )
        assert draw_plan(moved, "all", 20) == draw_plan(plan, "all", 20)
        assert survey(moved, "all") == survey(plan, "all")
        public = "hall", "side", "gallery"
        emptied = moved._replace(
            spec=moved.spec._replace(cage="", office="", back="", vault="", cellar="", back_door=""),
            rooms=tuple(room for room in moved.rooms if room.role != "cellar"),
            doors=tuple(door for door in moved.doors if door.room in public or door.to in public),
            furniture=tuple(
                item
                for item in moved.furniture
                if item.room in public or (item.kind in plan.spec.sights and item.room == "outside")
            ),
            captions=tuple(each for each in moved.captions if each.role in (*public, "bar", "front")),
        )
        assert draw_plan(emptied, "public") == draw_plan(plan, "public")


@every_tier
def test_walls_doors_and_windows_close_every_room(house):
    """Each loose end of a wall meets a door, a window or another wall, so no light leaks on a tabletop."""
    for plan in one_of_each(house):
        found = survey(plan, "gm")
        lines = [*found.walls, *(opening.ends for opening in found.doors + found.windows)]
        for line in lines:
            for end in (line[0], line[-1]) if line[0] != line[-1] else ():
                others = (pair for other in lines if other is not line for pair in pairwise(other))
                assert any(dist(a, end) + dist(end, b) < dist(a, b) + 0.3 for a, b in others), plan.spec.hall
        assert len(found.rooms[0].spots) >= 18


def check_no_wall_crosses_a_door(plan, walls):
    boxed = [(box_of(wall).grown(3), wall) for wall in walls]
    for door in plan.doors:
        (x, y), (dx, dy) = door.start, (door.end[0] - door.start[0], door.end[1] - door.start[1])
        doorway = box_of((door.start, door.end))
        near = [wall for box, wall in boxed if box.hits(doorway)]
        for share in 0.2, 0.35, 0.5, 0.65, 0.8:
            way = [(x + dx * share + dy * out, y + dy * share - dx * out) for out in (-0.25, 0.25)]
            assert not any(cross(*way, *wall) for wall in near), (plan.spec.hall, door)


def check_a_token_reaches_every_room(plan, walls):
    """From inside the front door, with the ways out shut. It is lifted only at stairs."""
    shut = [(door.start, door.end) for door in plan.doors if door.kind not in ("door", "coupling")]
    blocked = 0
    for line in walls + shut:
        if line[0][0] == line[1][0] or line[0][1] == line[1][1]:
            left, top, right, bottom = map(round, box_of(line))
            blocked |= patch(Box(left, top, right + 1, bottom + 1))
        else:
            for x, y in along(line, 1):
                blocked |= bit((round(x), round(y)))
    floor = EVERYWHERE & ~blocked
    reached = flooded(floor, bit(plan.doors[0].beyond(-5)))
    for stairs in plan.stairs:
        if stairs.kind != "coupling" and reached & bit(stairs.foot.centre):
            reached |= flooded(floor, bit(stairs.head.centre))
    for room, own in zip(plan.rooms, own_ground(plan.rooms), strict=True):
        assert not shrunk(own, 8) & ~reached, (plan.spec.hall, room.role)


@every_tier
def test_no_wall_crosses_a_door_and_the_wall_data_lets_a_token_into_every_room(house):
    for plan in plans(house)[: 5 * len(buildings(house))]:
        plan = in_view(plan, "gm")
        walls = [pair for wall in trace_walls(plan.rooms, plan.doors, False) for pair in pairwise(wall.spots)]
        check_no_wall_crosses_a_door(plan, walls)
        check_a_token_reaches_every_room(plan, walls)


def cross(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) < 0
