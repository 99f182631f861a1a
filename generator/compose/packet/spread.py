"""How a purse ends over many nights, as a histogram."""

from collections import Counter
from collections.abc import Iterator

from generator.compose.packet.words import Words
from generator.drawing import Drawing, Label, Shape, line, polygon, rectangle
from generator.games.night.forecast import Spread
from generator.markup import plain
from generator.problems import excerpt

_WIDTH, _LEFT, _RIGHT, _HEAD, _FOOT, _TEXT = 262, 24, 6, 30, 24, 9  # points
SHARES = {"low": 10, "middle": 50, "high": 90}  # per cent of nights that end with no more
_BINS = 18
_TAIL_PERCENT = 98  # the few nights above this share the last bar, so that they do not flatten the rest
_SCALE_STEPS = (5, 10, 25, 50)  # per cent between the lines of the scale


def spread_drawing(say: Words, spread: Spread, tonight: int, step: int, height: float, wide: bool) -> Drawing:
    """Bars are whole multiples of `step` wide, and one begins exactly at the purse that was brought."""
    low = min(spread.purses[0], spread.start, tonight)
    high = max(spread.at_share(_TAIL_PERCENT), spread.start, tonight)
    breadth = step * max(1, -(-(high - low) // (_BINS * step)))
    first, last = ((purse - spread.start) // breadth for purse in (low, high))
    counts = Counter(min((purse - spread.start) // breadth, last) for purse in spread.purses)
    percents = {bin: 100 * count / len(spread.purses) for bin, count in sorted(counts.items())}
    width = 2 * _WIDTH if wide else _WIDTH
    base, most = height - _FOOT, max(percents.values())
    across = (width - _LEFT - _RIGHT) / max(last - first + 1, _BINS // 2)

    def left(bin: int) -> float:
        return _LEFT + (bin - first) * across

    marks = list(_scale(most, base, width - _RIGHT))
    for bin, percent in percents.items():
        tall = max(0.8, (base - _HEAD) * percent / most)
        bar = rectangle(left(bin) + 0.7, base - tall, across - 1.4, tall)
        marks.append(Shape(bar, "shade", "danger", 0.6) if bin < 0 else Shape(bar, "accent"))
    start, mark = left(0), left((tonight - spread.start) // breadth) + across / 2
    upper = ""
    if high > low:
        upper = f"{say.money(high)}+" if spread.purses[-1] > high else f"{say.money(high)}"
    marks += [
        Label(excerpt(plain(spread.name), 40), 0, 11, 11, "accent", "start", bold=True),
        Shape(line((_LEFT, base), (width - _RIGHT, base)), stroke="ink", width=0.6),
        Shape(line((start, _HEAD - 12), (start, base)), stroke="ink", width=0.8, dash="2 2"),
        _beside(plain(say("chart-start", purse=say.money(spread.start))), start, start < width / 2),
        Shape(polygon((mark, base + 1), (mark - 4, base + 7), (mark + 4, base + 7)), "ink"),
        Label(str(say.money(low)), _LEFT, base + 17, _TEXT, "soft", "start"),
        Label(upper, left(last + 1), base + 17, _TEXT, "soft", "end"),
    ]
    shares = {name: say.money(spread.at_share(share)) for name, share in SHARES.items()}
    return Drawing(width, height, tuple(marks), plain(say("chart", name=spread.name, **shares)))


def _scale(most: float, base: float, right: float) -> Iterator[Shape | Label]:
    """Lines at round shares of the nights, as close as their labels allow."""
    per_cent = (base - _HEAD) / most
    gap = next((gap for gap in _SCALE_STEPS if gap * per_cent >= 2.5 * _TEXT), _SCALE_STEPS[-1])
    for percent in range(gap, int(most) + 1, gap) or [round(most)]:
        y = base - percent * per_cent
        yield Shape(line((_LEFT, y), (right, y)), stroke="grid", width=0.5)
        yield Label(f"{percent}%", _LEFT - 3, y + 3, _TEXT, "soft", "end")


def _beside(text: str, x: float, on_right: bool) -> Label:
    x += 3 if on_right else -3
    return Label(text, x, _HEAD - 5, _TEXT, "ink", "start" if on_right else "end", italic=True)
