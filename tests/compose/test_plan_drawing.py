import re
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from generator.chance.draws import Draws
from generator.compose.plan import draw_plan
from generator.drawing import Label, Shape
from generator.rules.floorplan import PlanSpec, make_plan
from tests.rules.test_floorplan import STYLES

FONTS = Path(__file__).parents[2] / "templates" / "fonts"
USUAL = (
    "Brine floor", "Bar", "Cage", "Office", "Smokehouse", "Boiler room", "Strongroom",
    "Tanners’ Row", "Back way", "Bolt-hole", "Pit boss",
)  # fmt: skip
LONGEST_BUNDLED = (
    "Hall of Comets", "Champagne bar", "Counting house", "Warden’s rooms", "Smokehouse two", "Washhouse yard",
    "Treasure house", "Moonwater Quay", "Washhouse door", "Smugglers’ run", "Floor manager",
)  # fmt: skip
ENDLESS = ("The Worshipful Company of Mummers and Wagerers, Upper Chamber", "W" * 80) * 5 + ("Mm " * 40,)
every_style = pytest.mark.parametrize("style", STYLES)


@cache
def plans(style, names):
    counts = range(1, 7) if names == USUAL else (3, 4) if names == LONGEST_BUNDLED else (6,)
    return [
        make_plan(PlanSpec(STYLES[style], n, *names), Draws(f"{n} {seed}"))
        for n in counts
        for seed in range(2)
    ]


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


def strokes(shape):
    """The boxes of a shape's circles and of its level and upright lines, and of the corners of the rest."""
    for figure in shape.path.split("M")[1:]:
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", figure)]
        if "A" in figure:
            x, y, radius = numbers[:3]
            yield x, y - radius, x + 2 * radius, y + radius
            continue
        points, half = list(zip(numbers[::2], numbers[1::2], strict=True)), shape.width / 2
        for (x, y), end in pairwise(points + points[:1]):
            to_x, to_y = end if x == end[0] or y == end[1] else (x, y)
            yield min(x, to_x) - half, min(y, to_y) - half, max(x, to_x) + half, max(y, to_y) + half


@every_style
@pytest.mark.parametrize("names", [USUAL, LONGEST_BUNDLED, ENDLESS], ids=["usual", "long", "endless"])
def test_labels_stay_in_the_picture_and_touch_nothing(style, names):
    for plan in plans(style, names):
        drawing = draw_plan(plan, "gm")
        assert (drawing.width, drawing.height) == (260, 168)
        boxes = [extent(label) for label in labels(drawing)]
        assert all(a >= 0 and b >= 0 and c <= 260 and d <= 168 for a, b, c, d in boxes)
        assert not any(overlap(one, other) for one, other in combinations(boxes, 2))
        # The outer wall is left out, since floors are painted over most of its stroke.
        shapes = [mark for mark in drawing.marks if isinstance(mark, Shape) and mark.width < 2]
        inked = [s for s in shapes if s.stroke not in ("none", "grid") or s.fill in ("ink", "accent", "trim")]
        solid = [box for shape in inked for box in strokes(shape)]
        for label in labels(drawing):
            box = extent(label)
            assert len(label.text) == 1 or not any(overlap(box, other) for other in solid), label


@every_style
@pytest.mark.parametrize("names", [USUAL, LONGEST_BUNDLED], ids=["usual", "long"])
def test_the_gm_sees_every_name_and_key_at_a_legible_size(style, names):
    for plan in plans(style, names):
        drawing = draw_plan(plan, "gm")
        words = [word for label in labels(drawing) for word in label.text.split()]
        assert sorted(words) == sorted(
            [*" ".join(names).split(), *"12345", *"ABCDEF"[: plan.spec.tables], "10", "ft"]
        )
        assert min(label.size for label in labels(drawing)) >= 7
        assert all(name in drawing.description for name in names)
        assert len(drawing.marks) < 60


@every_style
def test_players_see_nothing_private(style):
    for plan in plans(style, USUAL):
        drawing = draw_plan(plan, "public")
        words = {word for label in labels(drawing) for word in label.text.split()}
        assert words == {
            *["Brine", "floor", "Bar", "Smokehouse", "Tanners’", "Row", "10", "ft"],
            *"ABCDEF"[: plan.spec.tables],
        }
        assert not any("danger" in (mark.fill, getattr(mark, "stroke", "")) for mark in drawing.marks)
        public = ("hall", "side")
        stripped = plan._replace(
            spec=plan.spec._replace(
                cage="", office="", back="", vault="", back_door="", bolt_hole="", boss=""
            ),
            doors=tuple(door for door in plan.doors if door.room in public or door.to in public),
            furniture=tuple(item for item in plan.furniture if item.room in public),
            captions=tuple(each for each in plan.captions if each.role in (*public, "bar", "front")),
            boss=(0, 0),
        )
        assert draw_plan(stripped, "public") == drawing
