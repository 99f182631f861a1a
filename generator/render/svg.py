"""Drawings as inline SVG."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from generator.drawing import RIGHT_TO_LEFT, Drawing, Label, Shape, number, rectangle

_FONT = "House Edge Sans, House Edge Symbols, sans-serif"
# A program that reads font files, and not CSS, knows our text face only by its maker's name.
_FILE_FONT = "House Edge Sans, Alegreya Sans, House Edge Symbols, sans-serif"


def svg(drawing: Drawing, palette: Mapping[str, str]) -> str:
    points = number(drawing.width * drawing.unit)
    return _element(drawing, palette, f'style="width: {points}pt" font-family="{_FONT}"')


def svg_file(drawing: Drawing, palette: Mapping[str, str], width: int, height: int, fonts: str = "") -> str:
    """A picture of this many pixels, on paper. `fonts` is CSS that holds them."""
    paper = Shape(rectangle(drawing.left, drawing.top, drawing.width, drawing.height), "paper")
    attributes = f'width="{width}" height="{height}" font-family="{_FILE_FONT}"'
    style = f"<style>{fonts}</style>" if fonts else ""
    return _element(replace(drawing, marks=(paper, *drawing.marks)), palette, attributes, style)


def _element(drawing: Drawing, palette: Mapping[str, str], attributes: str, style: str = "") -> str:
    marks = (
        _shape(mark, palette) if isinstance(mark, Shape) else _label(mark, palette) for mark in drawing.marks
    )
    box = " ".join(map(number, (drawing.left, drawing.top, drawing.width, drawing.height)))
    description = escape(drawing.description)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {attributes} role="img" '
        f'aria-label="{description}"><title>{description}</title>{style}{"".join(marks)}</svg>'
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
    # Without this mark, a closing "!" or "…" would stand at the start of such words.
    text = f"{label.text}\u200f" if RIGHT_TO_LEFT.match(label.text) else label.text
    return (
        f'<text x="{x}" y="{y}" font-size="{number(label.size)}" text-anchor="{label.anchor}" '
        f"{_colours(label.fill, 'none', palette)}{style}>{escape(text)}</text>"
    )
