"""A Document as plain text for a terminal."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from generator import blocks as doc
from generator.document import Block, Container, Document
from generator.markup import spans
from generator.problems import CONTROL


def write_text(document: Document, width: int = 100) -> str:
    text = "\n\n\n".join(
        _blocks([*part.blocks, doc.Paragraph(part.credit)], width) for part in document.parts
    )
    text += f"\n\nGM edition · {document.command}\n" if document.command else "\n"
    # A pack from a stranger must not be able to send escape codes to the terminal.
    return CONTROL.sub("", text)


def _blocks(blocks: Iterable[Block], width: int) -> str:
    return "\n\n".join(filter(None, (_block(block, max(width, 20)) for block in blocks)))


def _block(block: Block, width: int) -> str:
    match block:
        case doc.Masthead(title, kicker, subtitle):
            return "\n".join(
                [_underlined(title, "=", width), *(_wrap(t, width) for t in (kicker, subtitle) if t)]
            )
        case doc.Heading(text, level):
            return _underlined(text, "-" if level <= 2 else "·", width)
        case doc.Paragraph(text):
            return _wrap(text, width)
        case doc.Code(text):
            return textwrap.indent(text, "    ")
        case doc.Divider():
            return "* * *"
        case doc.Stats(pairs) | doc.Facts(pairs):
            return _table(pairs, ("left", "left"), width)
        case doc.Grid(columns, rows, caption, note):
            headers = [[column.header for column in columns]] if any(c.header for c in columns) else []
            table = _table([*headers, *rows], [column.align for column in columns], width)
            return "\n".join(filter(None, [_wrap(caption, width), table, _wrap(note, width)]))
        case doc.Track(bands):
            lines = [(" ".join(f"({step})" for step in band.steps), band.name, band.text) for band in bands]
            return _table(lines, ("left",) * 3, width)
        case doc.Figure(drawing, caption):
            return "\n".join(filter(None, [_wrap(caption, width), textwrap.fill(drawing.description, width)]))
        case doc.Picture(_, description, caption):
            return f"[Picture: {description}]\n{_wrap(caption, width)}".strip()
        case doc.Box(blocks, _, label):
            text = (f"{_words(label).upper()}\n" if label else "") + _blocks(blocks, width - 2)
            return textwrap.indent(text, "│ ", lambda _: True)
        case doc.Items(blocks, marker, start):
            marks = (
                {"number": f"{n}. ", "tick": "[ ] ", "none": ""}.get(marker, "• ")
                for n in range(start, start + len(blocks))
            )
            return "\n".join(
                mark + textwrap.indent(_block(item, width - len(mark)), " " * len(mark)).lstrip()
                for mark, item in zip(marks, blocks, strict=True)
            )
        case Container(blocks):
            return _blocks(blocks, width)
    raise TypeError(f"no text for {type(block).__name__}")


def _words(text: str) -> str:
    return "".join(f"[{s.text}]" if s.link.startswith(("die:", "card:")) else s.text for s in spans(text))


def _lines(words: str, width: int) -> list[str]:
    if len(words) <= width and "\n" not in words:
        return [words]
    wrapper = textwrap.TextWrapper(width, break_on_hyphens=False, break_long_words=False)
    return [line for paragraph in words.split("\n") for line in wrapper.wrap(paragraph)]


def _wrap(text: str, width: int) -> str:
    return "\n".join(_lines(_words(text), width))


def _underlined(text: str, mark: str, width: int) -> str:
    return f"{_wrap(text, width)}\n{mark * min(len(_words(text)), width)}"


def _table(rows: Iterable[Sequence[str]], aligns: Sequence[str], width: int) -> str:
    cells = [[_words(cell) for cell in row] for row in rows]
    widths = [max((min(len(row[at]), width) for row in cells), default=0) for at in range(len(aligns))]
    while sum(widths) + 2 * (len(widths) - 1) > width and max(widths) > 12:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in cells:
        for pieces in zip_longest(*map(_lines, row, widths), fillvalue=""):
            padded = (
                p.ljust(w) if a == "left" else p.rjust(w)
                for p, w, a in zip(pieces, widths, aligns, strict=True)
            )
            lines.append("  ".join(padded).rstrip())
    return "\n".join(lines)
