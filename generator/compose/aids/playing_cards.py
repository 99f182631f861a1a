"""The faces and backs of playing cards, drawn about their centres at 63 × 88 mm."""

from functools import lru_cache

from generator.chance.cards import Card
from generator.compose.aids.courts import COURTS, jester
from generator.compose.aids.figures import Mark, around, both_ways, oval, panel, pip, placed, suit_paint
from generator.compose.aids.lettering import BOLD, fitted, width_of, wrap
from generator.drawing import Drawing, Label, Paint, Shape, polygon

WIDTH, HEIGHT = 63 * 72 / 25.4, 88 * 72 / 25.4
_INDEX_X, _PIP_X, _PIP_Y = -70, 33, 75
_NAME_WIDTH, _NAME_HEIGHT, _LEAST_TYPE = 84, 54, 9  # points, in the roundel of a back
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_SIX],
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "10": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def _card(marks: list[Mark], description: str) -> Drawing:
    return Drawing(WIDTH, HEIGHT, tuple(placed(marks, WIDTH / 2, HEIGHT / 2)), description)


def draw_face(card: Card) -> Drawing:
    if card.wild:
        paint: Paint = "ink" if card.copy % 2 else "danger"
        letters: list[Mark] = [
            fitted(letter, _INDEX_X, -104 + 14 * at, 17, 17, paint)
            for at, letter in enumerate(card.rank.upper())
        ]
        return _card([*both_ways(letters), *jester(paint)], card.rank)
    index = [
        fitted(card.rank, _INDEX_X, -102, 26, 28, suit_paint(card.suit)),
        *pip(card.suit, _INDEX_X, -80, 16),
    ]
    return _card([*_middle(card), *both_ways(index)], str(card))


def _middle(card: Card) -> list[Mark]:
    if card.rank in _PIPS:
        upright = pip(card.suit, 0, 0, 34)
        marks = []
        for x, y in _PIPS[card.rank]:
            marks += placed(upright, x * _PIP_X, y * _PIP_Y, turn=180 if y > 0 else 0)
        return marks
    if card.rank in COURTS:
        frame = Shape(panel(112, 200, 5), "tint", "ink", 0.9)
        return [frame, *both_ways(COURTS[card.rank](card.suit))]
    rays = "".join(
        polygon(around(52, at * 10 - 1.6), around(58 if at % 2 else 66, at * 10), around(52, at * 10 + 1.6))
        for at in range(36)
    )
    rings = [Shape(oval(0, 0, 50), stroke="trim", width=1.3), Shape(oval(0, 0, 47), stroke="trim", width=0.5)]
    return [Shape(rays, "trim"), *rings, *pip(card.suit, 0, 3 if card.suit == "♥" else -2, 66)]


@lru_cache(maxsize=8)
def draw_back(name: str) -> Drawing:
    """A wide white edge hides a printer's slip between the two sides."""
    spots = [(x * 14, y * 17.5) for x in range(-4, 5) for y in range(-5, 6) if (x + y) % 2]
    lattice = "".join(polygon((x, y - 17.5), (x + 14, y), (x, y + 17.5), (x - 14, y)) for x, y in spots)
    studs = "".join(polygon((x, y - 6), (x + 4.8, y), (x, y + 6), (x - 4.8, y)) for x, y in spots)
    marks: list[Mark] = [
        Shape(panel(152, 222, 8), stroke="accent", width=2.6),
        Shape(panel(140, 210, 0), "tint", "accent", 0.7),
        Shape(lattice, stroke="trim", width=0.6),
        Shape(studs, "accent"),
        Shape(oval(0, 0, 55), "paper", "accent", 2.6),
        Shape(oval(0, 0, 50.5), stroke="trim", width=0.7),
    ]
    marks += both_ways([*pip("♠", 0, -39, 11, "accent"), *pip("♦", -13, -36, 8), *pip("♥", 13, -36, 8)])
    return _card([*marks, *_name(name.upper())], name)


def _name(name: str) -> list[Mark]:
    """Never too small to read: a long word is broken, and a name that still will not fit is cut short."""
    longest = max((width_of(word, BOLD) for word in name.split()), default=1)
    size = max(min(16, _NAME_WIDTH / longest - 0.2), _LEAST_TYPE)
    while len(lines := wrap(name, size * BOLD, _NAME_WIDTH)) * size > _NAME_HEIGHT and size > _LEAST_TYPE:
        size = max(size * 0.92, _LEAST_TYPE)
    most = _NAME_HEIGHT // _LEAST_TYPE
    if len(lines) > most:
        lines = [*lines[: most - 1], lines[most - 1][:-1] + "…"]
    first = size * 0.83 - len(lines) * size / 2
    return [Label(words, 0, first + at * size, size, "accent", bold=True) for at, words in enumerate(lines)]
