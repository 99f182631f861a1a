"""Fits a name into a space, so that the plan can keep that space clear."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import bidirectional, combining, normalize

# Hundredths of an em in Alegreya Sans Bold, rounded up. The italic is narrower.
_CLASSES = {
    20: " ", 25: "',.:;’", 30: "!()/I[]ijl", 35: "-?Jfrt", 40: '"*1cs', 45: "357Lvyz", 50: "2689FSaegkox",
    55: "04CETZbdhnpqu", 60: "ABGKPRVY", 65: "OQUX", 70: "DHNw", 80: "&M", 85: "m",
}  # fmt: skip
_WIDTHS = {letter: width for width, letters in _CLASSES.items() for letter in letters}
_WIDEST, _RIGHT_TO_LEFT = 105, 65
LEGIBLE, SMALLEST = 8, 5


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: int

    @property
    def width(self) -> int:
        return max((text_width(line, self.size) for line in self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.lines) * (self.size + 1)


@lru_cache(maxsize=512)
def text_width(text: str, size: int) -> int:
    ems = sum(_width_of(letter) for letter in normalize("NFD", text) if not combining(letter))
    return -(-ems * size // 100)


def _width_of(letter: str) -> int:
    return _RIGHT_TO_LEFT if bidirectional(letter) in ("R", "AL") else _WIDTHS.get(letter, _WIDEST)


@lru_cache(maxsize=128)
def fit(text: str, size: int, width: int, height: int) -> Lettering:
    """Wrap, then shrink, and as a last resort cut the name short."""
    for smaller in range(size, SMALLEST - 1, -1):
        lettering = Lettering(_wrap(text, smaller, width), smaller)
        if lettering.width <= width and lettering.height <= height:
            return lettering
    lines = list(lettering.lines[: height // (SMALLEST + 1)])
    if len(lines) < len(lettering.lines):
        lines[-1] += "…"
    return Lettering(tuple(_shorten(line, width) for line in lines), SMALLEST)


def _wrap(text: str, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def _shorten(line: str, width: int) -> str:
    line = line[:width]  # no letter is under a point wide
    while text_width(line, SMALLEST) > width:
        line = line.removesuffix("…")[:-1] + "…"
    return line
