"""Vector pictures as plain data. Paints are named by role, so that a look or theme can recolour them."""

import re
from dataclasses import dataclass
from typing import Literal

# Hebrew, Arabic and their neighbours.
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")

# ink: text and walls. soft: secondary lines. grid: faint lines. tint, shade: light and darker fills, which
# the ink theme drops. accent, trim: the look's two colours. danger: secrets, losses and red suits.
Paint = Literal["none", "paper", "ink", "soft", "grid", "tint", "shade", "accent", "trim", "danger"]


@dataclass(frozen=True)
class Shape:
    """A line or an area."""

    path: str  # SVG path data
    fill: Paint = "none"
    stroke: Paint = "none"
    width: float = 1
    dash: str = ""
    round_ends: bool = False


@dataclass(frozen=True)
class Label:
    """One line of words."""

    text: str
    x: float
    y: float  # the baseline
    size: float
    fill: Paint = "ink"
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    italic: bool = False
    turn: float = 0  # degrees clockwise about (x, y)


@dataclass(frozen=True)
class Drawing:
    """A narrower column scales the picture down."""

    width: float
    height: float
    marks: tuple[Shape | Label, ...]
    description: str  # what a screen reader says, and what plain text shows instead
    unit: float = 1  # points, at natural size. A finer one lets a picture's coordinates be whole numbers
    left: float = 0  # with `top`, the corner of what is shown, if that is only a part
    top: float = 0


def number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def line(*points: tuple[float, float]) -> str:
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(*points: tuple[float, float]) -> str:
    return line(*points) + "Z"


def circle(x: float, y: float, radius: float) -> str:
    arc = f"A{number(radius)} {number(radius)} 0 1 0 "
    left, right = (f"{number(x + side * radius)} {number(y)}" for side in (-1, 1))
    return f"M{left}{arc}{right}{arc}{left}Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return polygon((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    r, across, down = number(radius), number(width - 2 * radius), number(height - 2 * radius)
    arc = f"a{r} {r} 0 0 1 "
    return (
        f"M{number(x + radius)} {number(y)}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r} -{r}v-{down}{arc}{r} -{r}Z"
    )
