"""Setting blocks on the faces of cards: as large as fits, and on further cards when nothing does.

The measures are those of css/print/52-cards.css, in points.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from generator import blocks as doc
from generator.compose.aids.lettering import BOLD, printed, wrap
from generator.document import Block, Container, walk
from generator.markup import Span, literal, run_in, spans

_WIDTH, _HEIGHT, _FOOT = 146, 215, 10  # inside the frame and its padding
_SIZES = {"size-1": 13, "size-2": 11.5, "size-3": 10, "size-4": 9}
_LEADING, _SPACE = 1.16, 0.4  # in ems
_TITLE, _DISPLAY_FACE, _KICKER, _CAPITALS = 13, 1.45, 8, 1.25
_STATS_ACROSS, _STAT, _STAT_LABEL, _PICTURE = 3, 15, 8, 90
_BOXED = ("secret", "read-aloud", "note")
_BOX_PADDING = 9
_BODY = "card-body"
_FACE, _EMBLEM = 128, 84  # their heights on a card, whatever their size elsewhere
LEAST_ROOM = 60


def room_under(head: doc.Masthead) -> float:
    title = len(wrap(printed(head.title), _TITLE * _DISPLAY_FACE, _WIDTH)) * _TITLE * 1.1
    kicker = len(wrap(printed(head.kicker).upper(), _KICKER * _CAPITALS, _WIDTH)) * _KICKER * 1.2
    return _HEIGHT - title - kicker


def bodies(blocks: Iterable[Block], room: float) -> Iterator[doc.Group]:
    """One for each face that the blocks need."""
    flat = list(_simple(blocks))
    for style, size in _SIZES.items():
        if sum(_height(block, size) for block in flat) <= room:
            yield doc.Group(tuple(flat), f"{_BODY} {style}")
            return
    face: list[Block] = []
    left = room = room - _FOOT
    flat.reverse()
    while flat:
        block = flat.pop()
        need = _height(block, size)
        under_heading = 3 * size * _LEADING if isinstance(block, doc.Heading) else 0
        if need + under_heading <= left or (not face and not isinstance(block, doc.Paragraph)):
            face.append(block)
            left -= need
            continue
        if isinstance(block, doc.Paragraph) and (not face or need > 5 * size < left):
            first, block = _cut(block, size, left)
            face.append(first)
        flat.append(block)
        yield doc.Group(tuple(face), f"{_BODY} {style}")
        face, left = [], room
    yield doc.Group(tuple(face), f"{_BODY} {style}")


def one_size(cards: Iterable[Block]) -> tuple[Block, ...]:
    """The cards of one set, all in the type size of the fullest."""
    cards = tuple(cards)
    styles = [block.style for block in walk(cards) if isinstance(block, doc.Group)]
    smallest = max((style for style in styles if style.startswith(_BODY)), default="")

    def resized(block: Block) -> Block:
        if isinstance(block, doc.Group) and block.style.startswith(_BODY):
            return replace(block, style=smallest)
        if isinstance(block, doc.Card | doc.Group):
            return replace(block, blocks=tuple(map(resized, block.blocks)))
        return block

    return tuple(map(resized, cards))


def _simple(blocks: Iterable[Block]) -> Iterator[Block]:
    """A card is too narrow for tables, lists and columns, so they become paragraphs."""
    for block in blocks:
        match block:
            case doc.Paragraph(text, style):
                yield doc.Paragraph(text, style if style in (*_BOXED, "centred") else "")
            case doc.Heading(text) | doc.Masthead(text):
                yield doc.Heading(text, 2)
            case doc.Stats(pairs):
                rows = math.ceil(len(pairs) / _STATS_ACROSS)
                across = math.ceil(len(pairs) / rows)
                yield from (doc.Stats(pairs[at : at + across]) for at in range(0, len(pairs), across))
            case doc.Facts(pairs):
                yield from (doc.Paragraph(f"{run_in(label)} {text}") for label, text in pairs)
            case doc.Grid(columns, rows, style=style) if "blanks" in style:
                for column, answer in zip(columns, rows[0], strict=True):
                    yield doc.Paragraph(f"**{column.header}** {answer}", "card-line")
            case doc.Grid(columns, rows, style="abilities"):
                labels = (column.header for column in columns)
                yield doc.Paragraph(", ".join(map("**{}**\u00a0{}".format, labels, rows[0])))
            case doc.Grid(columns, rows):
                for row in (tuple(column.header for column in columns), *rows):
                    if any(row):
                        yield doc.Paragraph(" · ".join(filter(None, row)))
            case doc.Track(bands):
                yield from (doc.Paragraph(f"**{', '.join(b.steps)} {b.name}.** {b.text}") for b in bands)
            case doc.Code(text):
                yield from (doc.Paragraph(literal(line)) for line in text.splitlines() if line.strip())
            case doc.Box(inner, kind, label):
                yield from _led(inner, label and run_in(label), kind if kind in _BOXED else "note")
            case doc.Items(items, marker, start):
                for at, item in enumerate(items, start):
                    lead = {"number": f"**{at}.**", "tick": "☐", "none": ""}.get(marker, "•")
                    yield from _led([item], lead, "")
            case doc.Group(style=style) if "face" in style.split():
                yield block
            case Container(inner) if not isinstance(block, doc.Illustrated):
                yield from _simple(inner)
            case _:
                yield block


def _led(blocks: Iterable[Block], lead: str, style: str) -> Iterator[Block]:
    for block in _simple(blocks):
        if isinstance(block, doc.Paragraph):
            block = doc.Paragraph(f"{lead} {block.text}".strip(), style)
        yield block
        lead = ""


def _height(block: Block, size: float) -> float:
    match block:
        case doc.Paragraph(text, style):
            height = len(_lines(block, size)) * size * _LEADING + size * _SPACE
            if style in _BOXED:
                return height + _BOX_PADDING * 0.7
            return height + 9 if style == "card-line" else height
        case doc.Heading(text):
            return len(wrap(printed(text).upper(), size * _CAPITALS, _WIDTH)) * size * 1.2 + size * 0.8
        case doc.Stats(pairs):
            room = _WIDTH / len(pairs)
            return 8 + max(
                len(wrap(printed(value), _STAT * 1.25, room)) * _STAT * 1.1
                + len(wrap(printed(label), _STAT_LABEL * BOLD, room)) * _STAT_LABEL * 1.1
                for label, value in pairs
            )
        case doc.Group():
            return _FACE + 6
        case doc.Illustrated(style="emblem"):
            return _EMBLEM + 6
        case doc.Illustrated(drawing=drawing) | doc.Figure(drawing):
            return drawing.height * min(drawing.unit, _WIDTH / drawing.width) + 6
        case doc.Picture():
            return _PICTURE + 6
    return 2 * size


def _lines(block: doc.Paragraph, size: float) -> list[str]:
    pieces = spans(block.text)
    length = sum(len(span.text) for span in pieces) or 1
    wider = sum(len(span.text) * (0.05 * span.bold + 0.3 * span.code + bool(span.link)) for span in pieces)
    room = _WIDTH - _BOX_PADDING if block.style in _BOXED else _WIDTH
    return wrap(printed(block.text), size * (1 + min(wider / length, 0.5)), room)


def _cut(block: doc.Paragraph, size: float, room: float) -> tuple[doc.Paragraph, doc.Paragraph]:
    """As many whole lines as fit, and the rest."""
    pieces = spans(block.text)
    words = "".join(span.text for span in pieces)

    def upto(end: int) -> doc.Paragraph:
        return replace(block, text=_marked(pieces, 0, end))

    low, high = 1, min(len(words) - 1, 2000)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if _height(upto(middle), size) <= room else (low, middle - 1)
    space = max(words.rfind(gap, 0, low + 1) for gap in " \n")
    end = space if space > low / 2 else low
    return upto(end), replace(block, text=_marked(pieces, end, len(words)))


def _marked(pieces: Sequence[Span], start: int, end: int) -> str:
    """The characters from `start` to `end`, as Markdown again."""
    result = []
    for span in pieces:
        text = span.text[max(start, 0) : max(end, 0)]
        start, end = start - len(span.text), end - len(span.text)
        if core := text.strip():
            marks = "**" * span.bold + "*" * span.italic + "~~" * span.struck
            inner = f"[{literal(core)}]({span.link})" if span.link else literal(core)
            text = text.replace(core, marks + inner + marks[::-1], 1)
        result.append(text)
    return "".join(result).strip().replace("\n", "\\\n")
