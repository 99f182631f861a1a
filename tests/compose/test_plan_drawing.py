from functools import cache
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from generator.compose.plan import draw_plan, survey
from generator.compose.plan.pen import Pen
from generator.compose.plan.symbols import draw, picture_of
from generator.drawing import Label
from generator.rules.plan_style import all_things
from tests.rules.test_floorplan import buildings, every_tier, plain_plans, plans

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
        for door in found.doors:
            (x, y), (to_x, to_y) = door.ends
            across, down = (to_y - y) * 0.2, (x - to_x) * 0.2
            way = [((x + to_x) / 2 + side * across, (y + to_y) / 2 + side * down) for side in (-1.5, 1.5)]
            assert not any(cross(*way, *pair) for wall in found.walls for pair in pairwise(wall)), (
                plan.spec.hall
            )


def cross(a, b, c, d):
    def turn(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) < 0
