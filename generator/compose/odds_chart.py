"""Chances as a bar chart beside their exact fractions."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.blocks import Column, Figure, Grid
from generator.document import Block
from generator.drawing import Drawing, Label, Shape, line, rectangle
from generator.library.game_edge import percent
from generator.markup import plain
from generator.problems import excerpt

LAST = 4  # the place of a further column that follows all the others
_LONGEST_FRACTION = 44  # characters; longer ones are left to the JSON
_BAR_CHARACTERS = 20
_EIGHTHS = " ▏▎▍▌▋▊▉"
_WIDTH, _ROW, _TEXT = 468, 14, 9  # points
_MOST_ROWS = 24  # more bars than this stand upright
_HEIGHT = 150


class Bar(NamedTuple):
    label: str  # inline Markdown
    chance: Fraction
    extra: str = ""  # for a further column
    bad: bool = False  # a loss, drawn in the colour of danger


def chart(bars: Sequence[Bar], header: str, drawn: bool, extra: str = "", extra_at: int = 1) -> list[Block]:
    """`drawn` gives a picture above the table; otherwise the bars are characters inside it.

    `extra` heads the further column, which stands at `extra_at`. At 0 it labels the picture too.
    """
    top = max(bar.chance for bar in bars) or Fraction(1)
    exact = all(bar.chance.denominator < 10 ** (_LONGEST_FRACTION // 2) for bar in bars)
    room = _BAR_CHARACTERS if max(len(plain(bar.label)) for bar in bars) < 24 else _BAR_CHARACTERS // 2
    columns = [
        (Column(header), [bar.label for bar in bars]),
        (Column("Chance", align="right"), [percent(bar.chance) for bar in bars]),
    ]
    if not drawn:
        columns.append((Column(), [_characters(bar.chance / top * room) for bar in bars]))
    if exact:
        columns.append((Column("Exactly", align="right"), [str(bar.chance) for bar in bars]))
    if extra:
        columns.insert(extra_at, (Column(extra, align="right"), [bar.extra for bar in bars]))
    keyed = bars if extra_at else [bar._replace(label=bar.extra) for bar in bars]
    note = "" if exact else "The exact fractions are too long to print. `--format json` gives them."
    rows = tuple(zip(*(cells for _, cells in columns), strict=True))
    lengths = tuple(float(bar.chance / top) for bar in bars)
    grid = Grid(tuple(column for column, _ in columns), rows, note=note, bars=lengths)
    return [Figure(bar_drawing(keyed)), grid] if drawn else [grid]


def _characters(length: Fraction) -> str:
    whole, eighths = divmod(max(round(length * 8), length > 0), 8)
    return ("█" * whole + _EIGHTHS[eighths]).strip()


def bar_drawing(bars: Sequence[Bar]) -> Drawing:
    likeliest = max(bars, key=lambda bar: bar.chance)
    description = f"A bar chart. The longest bar is {plain(likeliest.label)}, at {percent(likeliest.chance)}."
    shares = [float(bar.chance / (likeliest.chance or 1)) for bar in bars]
    if len(bars) > _MOST_ROWS:
        return Drawing(_WIDTH, _HEIGHT + 2 * _ROW, _upright(bars, shares, likeliest), description)
    return Drawing(_WIDTH, len(bars) * _ROW + 4, _level(bars, shares), description)


def _level(bars: Sequence[Bar], shares: list[float]) -> tuple[Shape | Label, ...]:
    labels = [excerpt(plain(bar.label), 36) for bar in bars]
    left = max(map(len, labels)) * _TEXT * 0.55 + 10
    marks: list[Shape | Label] = [
        Shape(line((left, 0), (left, len(bars) * _ROW + 4)), stroke="soft", width=0.6)
    ]
    for at, (bar, label, share) in enumerate(zip(bars, labels, shares, strict=True)):
        top, length = at * _ROW + 4, share * (_WIDTH - left - 64)
        marks += [
            Label(label, left - 5, top + 8, _TEXT, anchor="end"),
            Shape(rectangle(left, top, length, _ROW - 4), fill="danger" if bar.bad else "accent"),
            Label(percent(bar.chance), left + length + 4, top + 8, _TEXT, anchor="start"),
        ]
    return tuple(marks)


def _upright(bars: Sequence[Bar], shares: list[float], likeliest: Bar) -> tuple[Shape | Label, ...]:
    left, base = 40, _HEIGHT + _ROW
    step = (_WIDTH - 2 * left) / len(bars)
    marks: list[Shape | Label] = [
        Shape(line((left, _ROW), (_WIDTH - left, _ROW)), stroke="grid", width=0.5),
        Label(percent(likeliest.chance), left - 4, _ROW + 3, _TEXT, anchor="end"),
        Shape(line((left, base), (_WIDTH - left, base)), stroke="soft", width=0.6),
    ]
    for at, (bar, share) in enumerate(zip(bars, shares, strict=True)):
        x = left + at * step
        marks.append(Shape(rectangle(x, base - share * _HEIGHT, step * 0.85, share * _HEIGHT), fill="accent"))
        if at % (len(bars) // 7) == 0:
            marks.append(Label(excerpt(plain(bar.label), 11), x + step * 0.42, base + 11, _TEXT))
    return tuple(marks)
