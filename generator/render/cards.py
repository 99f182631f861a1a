"""Where each card falls on the paper, in millimetres from its top left corner."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.blocks import Card, Deck
from generator.document import Block, Document
from generator.problems import Place, mistake
from generator.render.setup import PageSetup

WIDTH, HEIGHT = 63, 88
_MARGIN = 10.2  # nothing is drawn nearer than this to the paper's edge
_MARK_GAP, _MARK = 0.8, 2.4
_NOTE_INSET, _NOTE_LINE, _NOTE_LETTER = 12, 2.65, 1.36  # as `.card-note` is set
_RUNS_ON = " →"
_INSIDE = 2  # a level mark runs this far along the cut, since A4 and A5 leave no room beside it


class Face(NamedTuple):
    card: Card
    block: Block
    is_back: bool
    left: float
    top: float


class Mark(NamedTuple):
    left: float
    top: float
    width: float
    height: float
    fold: bool = False


class Side(NamedTuple):
    """One side of a sheet of paper."""

    faces: list[Face]
    marks: list[Mark]
    is_back: bool = False
    foot: float = 0  # where a note can start under the cards, clear of their marks
    letters: int = 0  # how long that note may be


class Note(NamedTuple):
    side: int  # counted from 0
    top: float
    text: str


def looks(document: Document) -> Iterator[tuple[str, Place | None]]:
    """Every look that a part or a card asks for, with where it was asked."""
    for part in document.parts:
        yield part.look, part.place
        for deck in (block for block in part.blocks if isinstance(block, Deck)):
            yield from ((card.look, part.place) for card in deck.blocks if isinstance(card, Card))


def sides(deck: Deck, setup: PageSetup) -> Iterator[Side]:
    """The grid is centred, so turning the paper on its long edge reverses each row and moves nothing else."""
    if setup.booklet:
        raise mistake(
            "cards cannot be bound into a booklet",
            "Print them on their own.",
            Place("--booklet"),
            code="typesetting",
        )
    fold, paper = deck.mode == "fold", setup.paper
    width, height = setup.page_size[:: -1 if fold and paper != "a5" else 1]
    step = 2 if fold else 1
    across = int((width - 2 * _MARGIN) // (WIDTH * step))
    down = int((height - 2 * _MARGIN) // HEIGHT)
    xs = [round((width - across * step * WIDTH) / 2 + at * WIDTH, 2) for at in range(across * step + 1)]
    ys = [round((height - down * HEIGHT) / 2 + at * HEIGHT, 2) for at in range(down + 1)]
    cards = [card for card in deck.blocks if isinstance(card, Card)]
    for start in range(0, len(cards), across * down):
        fronts, backs = [], []
        for at, card in enumerate(cards[start : start + across * down]):
            row, column = divmod(at, across)
            behind = column * step + 1 if fold else across - 1 - column
            fronts.append(Face(card, card.blocks[0], False, xs[column * step], ys[row]))
            backs.append(Face(card, card.blocks[-1], True, xs[behind], ys[row]))
        marks = [inside for mark in _marks(xs, ys[: row + 2], fold) for inside in _trimmed(mark, width)]
        foot = round(ys[row + 1] + _MARK_GAP + _MARK + 0.3, 2)
        letters = _letters(width, height - _MARGIN - foot)
        if fold:
            faces = [face for pair in zip(fronts, backs, strict=True) for face in pair]
            yield Side(faces, marks, foot=foot, letters=letters)
        else:
            yield Side(fronts, marks, foot=foot, letters=letters)
            above = _letters(width, ys[0] - _MARK_GAP - _MARK - _MARGIN)
            yield Side(backs, marks, is_back=True, foot=foot, letters=min(letters, above))


def command_notes(sides: Sequence[Side], command: str) -> list[Note]:
    """Under the cards, if it fits. If not, it runs on through the margins. Empty if even they are too few."""
    fronts = [(at, side) for at, side in enumerate(sides) if not side.is_back]
    if whole := [Note(at, side.foot, command) for at, side in fronts if len(command) <= side.letters]:
        return whole
    margins = []
    for at, side in enumerate(sides):
        if side.is_back:
            margins.append((at, _MARGIN))
        margins.append((at, side.foot))
    room = min((side.letters for side in sides), default=0) - len(_RUNS_ON)
    pieces = textwrap.wrap(command, max(room, 1), break_on_hyphens=False)
    if len(pieces) > len(margins):
        return []
    pieces = [piece + _RUNS_ON for piece in pieces[:-1]] + pieces[-1:]
    return [Note(at, top, piece) for (at, top), piece in zip(margins, pieces, strict=False)]


def _letters(paper_width: float, height: float) -> int:
    """How long a note may be, in a strip of this height."""
    return int(int(height / _NOTE_LINE) * (paper_width - 2 * _NOTE_INSET) / _NOTE_LETTER)


def _trimmed(mark: Mark, paper_width: float) -> Iterator[Mark]:
    """What is left of a mark between the side margins. There is always room above and below."""
    left, right = max(mark.left, _MARGIN), min(mark.left + mark.width, paper_width - _MARGIN)
    if left < right or not mark.width:
        yield mark._replace(left=left, width=round(right - left, 2))


def _marks(xs: list[float], ys: list[float], fold: bool) -> Iterator[Mark]:
    """Each cut is marked beyond both its ends, and by a small cross wherever it meets another."""
    for at, x in enumerate(xs):
        folds = fold and at % 2 == 1
        yield Mark(x, ys[0] - _MARK_GAP - _MARK, 0, _MARK, folds)
        yield Mark(x, ys[-1] + _MARK_GAP, 0, _MARK, folds)
        if folds:
            yield Mark(x, ys[0], 0, ys[-1] - ys[0], fold=True)
            continue
        for y in ys:
            yield from (Mark(x - _MARK_GAP, y, 2 * _MARK_GAP, 0), Mark(x, y - _MARK_GAP, 0, 2 * _MARK_GAP))
    for y in ys:
        yield Mark(xs[0] - _MARK_GAP - _MARK, y, _MARK + _MARK_GAP + _INSIDE, 0)
        yield Mark(xs[-1] - _INSIDE, y, _MARK + _MARK_GAP + _INSIDE, 0)
