"""Dice and cards drawn in a row, from the same marks that show them in running text."""

from collections.abc import Iterator

from generator.compose.aids.figures import (
    DIE_PIPS,
    Mark,
    around,
    oval,
    panel,
    pip,
    placed,
    spokes,
    star,
    suit_paint,
)
from generator.compose.aids.lettering import BOLD, fitted, printed, width_of
from generator.drawing import Drawing, Label, Shape, line, polygon
from generator.markup import spans

HIDDEN = "?"
_GAP, _WORDS = 9, 46  # in hundredths of the row's height
Piece = tuple[float, list[Mark]]  # its width, and its marks about the origin, 100 high


def draw_pieces(text: str, height: float) -> Drawing:
    """Bold dice and cards are picked out. Any other text stands between them."""
    marks: list[Mark] = []
    left = 0.0
    for width, piece in _pieces(text):
        marks += placed(piece, (left + _GAP / 2 + width / 2) * height / 100, height * 0.53, height / 100)
        left += width + _GAP
    return Drawing(max(left, 1) * height / 100, height * 1.06, tuple(marks), printed(text))


def _pieces(text: str) -> Iterator[Piece]:
    for span in spans(text):
        scheme, _, sides = span.link.partition(":")
        words = span.text.strip()
        if scheme == "die":
            yield _die(words, sides, span.bold)
        elif scheme == "card":
            yield 72, _card(words, span.bold)
        elif words:
            label = Label(words, 0, _WORDS * 0.3, _WORDS, "accent", bold=True)
            yield width_of(words, _WORDS * BOLD) + _GAP, [label]


def _die(face: str, sides: str, picked: bool) -> Piece:
    outline, facets = _solid(sides)
    body = Shape(outline, "shade" if picked else "paper", "ink", 6 if picked else 3, round_ends=True)
    if sides == "6" and face in DIE_PIPS:
        return 90, [body, *(Shape(oval(x * 22, y * 22, 8.5), "ink") for x, y in DIE_PIPS[face])]
    edges = Shape(facets, stroke="trim", width=1.5, round_ends=True)
    return 104 if sides == "4" else 90, [body, *([edges] if facets else []), fitted(face, 0, 2, 42, 42)]


def _solid(sides: str) -> tuple[str, str]:
    """A die's outline, and the edges that show within it."""
    if sides in ("8", "20"):
        rim = [around(50, 60 * at) for at in range(6)]
        face = [around(50 if sides == "8" else 38, 120 * at) for at in range(3)]
        joins = (line(face[at], rim[(2 * at + step) % 6]) for at in range(3) for step in (-1, 0, 1))
        return polygon(*rim), polygon(*face) + "".join(joins if sides == "20" else ())
    if sides in ("10", "100"):
        edges = "M0 -49L31 16L0 33L-31 16ZM31 16L46 13M-31 16L-46 13M0 33L0 49"
        return "M0 -49L45 -10L46 13L0 49L-46 13L-45 -10Z", edges
    if sides == "12":
        face_edges = polygon(*(around(33, 72 * at) for at in range(5))) + spokes(33, 47, range(0, 360, 72))
        return polygon(*(around(47, 36 * at) for at in range(10))), face_edges
    return ("M0 -52L48 32L-48 32Z" if sides == "4" else panel(86, 86, 18)), ""


def _card(name: str, picked: bool) -> list[Mark]:
    body = Shape(panel(70, 98, 10), "shade" if picked else "paper", "ink", 4 if picked else 1.8)
    if name == HIDDEN:
        lattice = "".join(
            polygon((x, y - 13), (x + 9, y), (x, y + 13), (x - 9, y))
            for x in (-18, 0, 18)
            for y in (-26, 0, 26)
        )
        return [body, Shape(panel(56, 84, 4), "accent"), Shape(lattice, stroke="paper", width=1.5)]
    if len(name) > 3 or len(name) < 2:
        sign = [Shape(star(23, 9, 5, (0, 17)), "accent")] if name else []
        return [body, fitted(name, 0, -26, 26, 58), *sign]
    rank, suit = name[:-1], name[-1]
    return [body, Label(rank, -28, -13, 42, suit_paint(suit), "start", bold=True), *pip(suit, 8, 20, 42)]
