"""A drawing as a PNG, by resvg."""

from collections.abc import Mapping

import resvg_py

from generator import files
from generator.drawing import Drawing
from generator.render.styles import FAMILIES
from generator.render.svg import svg_file

_END_OF_LATIN = "\u0250"
_FONTS = ("House Edge Sans", "House Edge Symbols")


def png(drawing: Drawing, palette: Mapping[str, str], width: int, height: int) -> bytes:
    """Only our own fonts are read, so that every computer gives the same picture."""
    folder = files.BUNDLED_TEMPLATES / "fonts"
    fonts = [str(path) for family in _FONTS for path in sorted(folder.glob(f"{FAMILIES[family]}-*.ttf"))]
    source = svg_file(drawing, palette, width, height)
    # The exception is a script that they may lack, which would otherwise be left out.
    is_latin = all(letter < _END_OF_LATIN for letter in source if letter.isalpha())
    return resvg_py.svg_to_bytes(source, skip_system_fonts=is_latin, font_files=fonts)
