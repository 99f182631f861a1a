"""Names, key numbers, table letters and the scale bar."""

from typing import Literal

from generator.compose.plan.pen import GROUND, RUGS, THINGS, Pen
from generator.drawing import Label, Paint
from generator.quotes import curled
from generator.rules.floorplan.model import BADGE, PUBLIC_ROOMS, WAYS_OUT, Caption
from generator.rules.floorplan.shapes import CELL, NORTH, WEST, Box, Point

_COLOURS: dict[str, Paint] = {"boss": "danger", "bolt_hole": "danger", "hall": "accent"}
_BESIDE_A_BADGE: dict[str, tuple[int, Literal["start", "middle", "end"]]] = {
    "before": (1, "start"),
    "after": (-1, "end"),
}
_LEVEL_NOTES = {"gallery": "above", "cellar": "below"}


def draw_caption(pen: Pen, caption: Caption, key: int, zoom: float, text: float) -> list[Label]:
    """`zoom` is how much the picture is enlarged and `text` how much the words are. A `key` of 0 is none."""
    role, box, lettering, mark, upright = caption
    lines, size = lettering
    middle = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    frame = pen.placed(middle, NORTH if upright else WEST, text / zoom, text / zoom).on(THINGS)
    note = _LEVEL_NOTES.get(role, "")
    if role != "boss" and not key:
        mark = ""
    elif role != "boss" and (note or not mark):
        mark = "before"
    # Words beside a badge are anchored next to it, since their width is only an estimate.
    lean, anchor = _BESIDE_A_BADGE.get(mark, (0, "middle"))
    over_words, under_words = BADGE if mark == "above" else 0, size + 1 if note else 0
    length = lettering.width + abs(lean) * (BADGE + 1)
    depth = over_words + lettering.height + under_words
    along, top = lean * (BADGE + 1 - length / 2), over_words - depth / 2
    if role in WAYS_OUT:  # smaller words stay at the end of their place that is by the door
        spare = (box.width if upright else box.height) * zoom / text - length
        frame = frame.placed(((-1 if caption.mark == "before" else 1) * max(spare, 0) / 2, 0))
        frame.on(GROUND).oblong("pale", -length / 2 - 1, -depth / 2, length / 2 + 1, depth / 2)
    else:
        clearing = "clearing" if role in (*PUBLIC_ROOMS, "bar", "boss") else "pale"
        frame.on(RUGS).oblong(clearing, -length / 2, -depth / 2, length / 2, depth / 2)
    labels = []
    for index, line in enumerate(map(curled, (*lines, note) if note else lines)):
        plain = role in WAYS_OUT or index == len(lines)
        x, y = frame.on_page(along, top + index * (size + 1) + size * 0.82)
        colour, turn = _COLOURS.get(role, "ink"), 0 if upright else -90
        labels.append(Label(line, x, y, size * text, colour, anchor, bold=not plain, italic=plain, turn=turn))
    badge = lean * (BADGE - length) / 2, 0 if lean else (BADGE - depth) / 2
    if role == "boss":
        frame.star("danger", *badge, 2, 5, 4.2)
    elif key:
        frame.disc("danger" if role == "bolt_hole" else "solid", *badge, 4.6)
        x, y = frame.on_page(*badge)
        labels.append(Label(str(key), x, y + 2.45 * text, 8 * text, "paper", bold=True))
    return labels


def letter_table(pen: Pen, letter: str, centre: Point, text: float) -> Label:
    x, y = pen.on_page(*centre)
    return Label(letter, x, y + 2.9 * text, 9 * text, "accent", bold=True)


def draw_scale(pen: Pen, box: Box, text: float) -> Label:
    left, y = box.left + 1, box.centre[1]
    pen.on(GROUND).oblong("pale", *box)
    pen.oblong("white", left, y - 1.1, left + 2 * CELL, y + 1.1)
    pen.oblong("solid", left, y - 1.1, left + CELL, y + 1.1)
    x, y_on_page = pen.on_page(left + 2 * CELL + 2, y)
    return Label("10 ft", x, y_on_page + 2.4 * text, 8 * text, "soft", "start")
