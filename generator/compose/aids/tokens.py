"""Round things with a house's name about the rim: chips and seals."""

from itertools import groupby

from generator.compose.aids.figures import Mark, around, oval, placed, star
from generator.compose.aids.lettering import BOLD, fitted, width_of
from generator.compose.art.emblems import ACROSS, House, emblem_marks
from generator.compose.art.figures import Inks
from generator.drawing import RIGHT_TO_LEFT, Drawing, Label, Paint, Shape, polygon

_CHIP, _SEAL = 102, 96  # points across; a chip is 36 mm
_LEGIBLE = 9  # points
_PAINTS: tuple[Paint, ...] = ("trim", "danger", "accent", "soft", "ink")
_DEGREES_IN_RADIAN = 57.3


def draw_chip(value: str, label: str, rank: int, house: House | None) -> Drawing:
    """Each rank has one more notch than the last, so that chips differ without colour."""
    paint, count = _PAINTS[rank % len(_PAINTS)], 3 + rank % 10
    notch = [(-5, -49.3), (5, -49.3), (4.3, -42.6), (-4.3, -42.6)]
    notches = [placed([Shape(polygon(*notch))], 0, 0, turn=360 * at / count)[0] for at in range(count)]
    marks: list[Mark] = [
        Shape(oval(0, 0, 49.8), paint, "ink", 0.6),
        Shape("".join(one.path for one in notches if isinstance(one, Shape)), "paper"),
        Shape(oval(0, 0, 42.6), "tint", paint, 0.6),
    ]
    if house:
        marks += placed(emblem_marks(house, Inks()), 0, -7, 46 / ACROSS)
        marks += [*_ring(label, 33.5, 8.5, "ink", 215), *_value(value, 26, 18)]
    else:
        marks += [Shape(oval(0, 0, 28), "paper", paint, 1.2), *_ring(label, 32, 9, "ink", 320)]
        marks += _value(value, 0, 25)
    drawn = placed(marks, _CHIP / 2, _CHIP / 2, digits=1)
    return Drawing(_CHIP, _CHIP, tuple(drawn), f"{label}: {value}")


def _value(value: str, y: float, size: float) -> list[Label]:
    """In two lines of like length where one would be too small to read, as a sum in two coins is."""
    whole, words = fitted(value, 0, y, size, 50), value.split()
    if whole.size >= _LEGIBLE or len(words) < 2:
        return [whole]
    splits = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
    # A number stays with its coin.
    upper, lower = min(splits, key=lambda split: (split[0][-1].isdigit(), max(map(len, split))))
    size = min(fitted(line, 0, 0, 11, 48).size for line in (upper, lower))
    return [fitted(upper, 0, y - size / 2 - 1, size, 48), fitted(lower, 0, y + size / 2 - 1, size, 48)]


def draw_seal(sign: str, label: str, house: House | None) -> Drawing:
    """A house's emblem, if there is one, stands in place of the sign."""
    marks: list[Mark] = [Shape(star(47.3, 44.5, 36), "paper", "danger", 1.2, round_ends=True)]
    marks += [Shape(oval(0, 0, 42), stroke="danger", width=0.6), *_ring(label, 32.5, 9, "danger", 320)]
    marks.append(Shape(polygon((0, 32.5), (2.4, 35.5), (0, 38.5), (-2.4, 35.5)), "danger"))
    if house:
        marks += placed(emblem_marks(house, Inks("danger", "danger")), 0, 0, 59 / ACROSS)
    else:
        marks += [Shape(oval(0, 0, 28), "danger"), Shape(oval(0, 0, 25.5), stroke="paper", width=0.6)]
        marks.append(fitted(sign, 0, 1, 33, 40, "paper"))
    drawn = placed(marks, _SEAL / 2, _SEAL / 2, turn=-12, digits=1)
    return Drawing(_SEAL, _SEAL, tuple(drawn), label or sign)


def _words_from_the_left(text: str) -> list[str]:
    """With a space between each two. A right-to-left word stays whole, since its letters may join."""
    runs = []
    for is_leftward, words in groupby(text.split(), lambda word: bool(RIGHT_TO_LEFT.search(word))):
        run = list(words)
        runs.append(run[::-1] if is_leftward else run)
    if RIGHT_TO_LEFT.search(text.split()[0]):
        runs.reverse()
    return [piece for run in runs for word in run for piece in (" ", word)][1:]


def _ring(text: str, radius: float, size: float, fill: Paint, degrees: float) -> list[Mark]:
    """Capitals over the top of a circle, round no more of it than `degrees`."""
    pieces = _words_from_the_left(text) if RIGHT_TO_LEFT.search(text) else list(text.upper())
    letters = [(piece, width_of(piece, BOLD) + 0.07) for piece in pieces]
    length = sum(width for _, width in letters)
    size = min(size, degrees / _DEGREES_IN_RADIAN * radius / (length or 1))
    step = size / radius * _DEGREES_IN_RADIAN
    marks: list[Mark] = []
    angle = -length * step / 2
    for letter, width in letters:
        turn = angle + width * step / 2
        if letter != " ":
            marks.append(Label(letter, *around(radius, turn), size, fill, bold=True, turn=turn))
        angle += width * step
    return marks
