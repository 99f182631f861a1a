"""The shapes in templates/art/, and the inks that they are drawn in."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from generator import files
from generator.drawing import Paint, Shape

Figure = Mapping[str, Any]  # as templates/art/README.md describes it
_OUTLINE = 4


class Inks(NamedTuple):
    main: Paint = "accent"
    second: Paint = "trim"
    ground: Paint = "paper"


@cache
def art_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files.BUNDLED_TEMPLATES / "art" / f"{name}.toml").read_text(encoding="utf-8"))


def inked(marks: Iterable[Mapping[str, Any]], inks: Inks) -> list[Shape]:
    """The second ink is always edged with the ground, so that it still shows when both print black."""
    main, second, ground = inks
    pens: dict[str, tuple[Paint, Paint]] = {  # fill and stroke
        "solid": (main, "none"),
        "over": (main, ground),
        "gilt": (second, ground),
        "pale": (ground, main),
        "cut": (ground, "none"),
        "line": ("none", main),
        "wire": ("none", second),
        "score": ("none", ground),
    }
    return [
        Shape(mark["path"], *pens[mark["pen"]], mark.get("width", _OUTLINE), round_ends=True)
        for mark in marks
    ]


def joined(shapes: Iterable[Shape]) -> list[Shape]:
    """Neighbours in the same paint as one path, since each path costs the typesetter time."""
    result: list[Shape] = []
    for shape in shapes:
        last = result[-1] if result else None
        # An edged shape must be painted whole before the next one, which may hide part of its edge.
        is_edged = "none" not in (shape.fill, shape.stroke)
        if (
            last
            and not is_edged
            and (last.fill, last.stroke, last.width) == (shape.fill, shape.stroke, shape.width)
        ):
            result[-1] = Shape(last.path + shape.path, shape.fill, shape.stroke, shape.width, round_ends=True)
        else:
            result.append(shape)
    return result
