"""What a GM types to arrange a page: `\\page`, `\\column`, `\\wide`, and the braces after a picture."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator import files, limits
from generator.blocks import Group, Heading, Paragraph, Picture
from generator.document import Block
from generator.problems import ContentError, Place, excerpt, mistake, suggest

# The breaks hold nothing, so the formats that have no pages print nothing for them.
PAGE_BREAK = Group((), "page-break")
COLUMN_BREAK = Group((), "column-break")
WIDE = Group((), "wide")  # until `widened` gives it its blocks

_MARKS = {"\\page": PAGE_BREAK, "\\column": COLUMN_BREAK, "\\wide": WIDE}
_OTHER_SPELLINGS = {"\\pagebreak": "\\page", "\\newpage": "\\page", "\\columnbreak": "\\column"}
_OUT_OF_PLACE = re.compile(r"(?<![^\s])\\(?:page|column|wide)(?![^\s])")

_PLACES = {"left": "left", "right": "right", "wide": "wide", "full": "wide", "centre": "", "center": ""}
_WIDTH = re.compile(r"(\d{1,4}(?:\.\d{1,2})?)(%|mm|cm|in|px)")
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "px": 25.4 / 96}
# Pandoc and Homebrewery write `{width=40%}`, `{.right}` and `{float:left,width:6cm}`.
_LABELS = re.compile(r"\b(?:width|float|align) *[:=] *|(?<!\d)\.(?=[a-z])|[\"']")
_SPACE_BEFORE_UNIT = re.compile(r"(?<=\d) +(?=%|mm|cm|in\b|px)")
_OPTIONS = "Give a width such as `40%` or `6cm`, and `left`, `right` or `wide`, as in `{right 40%}`."


def mark_named(typed: str, is_nested: bool, place: Place | None) -> Block:
    """For a line that holds only a backslash and a word."""
    name = _OTHER_SPELLINGS.get(typed.lower(), typed.lower())
    if name not in _MARKS:
        remedy = suggest(name, _MARKS) + " To print a backslash, write two."
        raise _slip(f"`{excerpt(typed)}` is not a mark that arranges the page", remedy, typed, place)
    if is_nested:
        remedy = "Put it before or after, with no `>` or indent."
        raise _slip(f"`{typed}` cannot stand inside a list or a box", remedy, typed, place)
    return _MARKS[name]


def check_no_mark(words: str, place: Place | None) -> None:
    """`words` are a paragraph's. YAML's `>` runs a mark's line into its neighbours."""
    if found := _OUT_OF_PLACE.search(words):
        remedy = "Give it a line to itself, in a text that begins with `|`. To print a backslash, write two."
        raise _slip(f"`{found[0]}` is in the middle of a paragraph", remedy, found[0], place)


def widened(pieces: Sequence[Sequence[Block]], place: Place | None) -> list[Block]:
    """Each piece is what one paragraph, table, box or embed became. A `\\wide` takes in the next."""
    blocks: list[Block] = []
    wide: list[Block] | None = None
    for piece in pieces:
        if wide is None and list(piece) == [WIDE]:
            wide = []
        elif wide is None:
            blocks += piece
        elif len(piece) == 1 and isinstance(piece[0], Heading):
            wide += piece
        elif len(piece) == 1 and piece[0] in _MARKS.values():
            break
        else:
            # An embed that is withheld from this edition leaves nothing to widen.
            blocks += [replace(WIDE, blocks=(*wide, *piece))] if piece else wide
            wide = None
    if wide is not None:
        remedy = "Put it on the line before a table, a box, a paragraph or an `![[id]]`."
        raise _slip("`\\wide` has nothing after it to widen", remedy, "\\wide", place)
    return blocks


def arranged(picture: Picture, options: str, place: Place | None) -> Picture:
    """The picture with the width and side that the braces after it give."""
    plain = _SPACE_BEFORE_UNIT.sub("", _LABELS.sub("", options.lower()))
    sides, widths = [], []
    for word in re.findall(r"[^\s,;]+", plain):
        if word in _PLACES:
            sides.append(_PLACES[word])
        elif width := _WIDTH.fullmatch(word):
            widths.append(_checked_width(float(width[1]), width[2], options, place))
        else:
            remedy = suggest(word, _PLACES, _OPTIONS)
            raise _slip(f"a picture cannot be `{excerpt(word)}`", remedy, options, place)
    if len(sides) > 1 or len(widths) > 1:
        raise _slip("a picture takes one width and one place", _OPTIONS, options, place)
    return replace(picture, side="".join(sides), width="".join(widths))


def _checked_width(amount: float, unit: str, options: str, place: Place | None) -> str:
    if unit == "%" and 1 <= amount <= 100:
        return f"{amount:g}%"
    if unit != "%" and 1 <= amount * _MILLIMETRES[unit] <= limits.PICTURE_MILLIMETRES:
        return f"{amount:g}{unit}"
    remedy = f"Give from 1% to 100% of the column, or from 1mm to {limits.PICTURE_MILLIMETRES}mm."
    raise _slip(f"a picture cannot be {amount:g}{unit} wide", remedy, options, place)


def is_floated(block: Block) -> bool:
    return isinstance(block, Picture) and block.side in ("left", "right")


def with_pictures(words: str, pictures: Sequence[Picture]) -> list[Block]:
    """Words run round a floated picture only if it comes before them."""
    floated = [picture for picture in pictures if is_floated(picture)]
    others = [picture for picture in pictures if not is_floated(picture)]
    return [*floated, *([Paragraph(words)] if words else []), *others]


def _slip(message: str, remedy: str, typed: str, place: Place | None) -> ContentError:
    return mistake(message, remedy, files.locate(place, typed), code="typesetting")
