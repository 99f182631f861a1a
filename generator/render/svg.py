"""Drawings as inline SVG."""

from collections.abc import Mapping
from html import escape

from generator.drawing import Drawing, Label, Shape, number

_FONT = "House Edge Sans, House Edge Symbols, sans-serif"


def svg(drawing: Drawing, palette: Mapping[str, str]) -> str:
    marks = (
        _shape(mark, palette) if isinstance(mark, Shape) else _label(mark, palette) for mark in drawing.marks
    )
    width, height = number(drawing.width), number(drawing.height)
    points = number(drawing.width * drawing.unit)
    description = escape(drawing.description)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'style="width: {points}pt" font-family="{_FONT}" role="img" aria-label="{description}">'
        f"<title>{description}</title>{''.join(marks)}</svg>"
    )


def _colours(fill: str, stroke: str, palette: Mapping[str, str]) -> str:
    """The classes let a screen's dark mode recolour what the attributes fix for print."""
    outline = f' stroke="{palette.get(stroke, "black")}"' if stroke != "none" else ""
    colour = "none" if fill == "none" else palette.get(fill, "black")
    return f'class="fill-{fill} stroke-{stroke}" fill="{colour}"{outline}'


def _shape(shape: Shape, palette: Mapping[str, str]) -> str:
    line = f' stroke-width="{number(shape.width)}"' if shape.stroke != "none" else ""
    line += f' stroke-dasharray="{shape.dash}"' if shape.dash else ""
    line += ' stroke-linecap="round" stroke-linejoin="round"' if shape.round_ends else ""
    return f'<path d="{shape.path}" {_colours(shape.fill, shape.stroke, palette)}{line}/>'


def _label(label: Label, palette: Mapping[str, str]) -> str:
    x, y = number(label.x), number(label.y)
    style = ' font-weight="bold"' * label.bold + ' font-style="italic"' * label.italic
    style += f' transform="rotate({number(label.turn)} {x} {y})"' if label.turn else ""
    return (
        f'<text x="{x}" y="{y}" font-size="{number(label.size)}" text-anchor="{label.anchor}" '
        f"{_colours(label.fill, 'none', palette)}{style}>{escape(label.text)}</text>"
    )
