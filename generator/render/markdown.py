"""A Document as Markdown, for a GM's notes."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import indent

from generator import blocks as doc
from generator.document import Block, Container, Document, Part
from generator.markup import Span, literal, run_in, spans
from generator.render.inline import OUTSIDE_SCHEMES

_STARTS_A_BLOCK = re.compile(r"^(\d*)([#>+=-]|(?<=\d)[.)])(?= |$|[#=-])")


def write_markdown(document: Document) -> str:
    text = "\n\n---\n\n".join(map(_part, document.parts))
    return text + (f"\n\nGM edition · {_code(document.command)}\n" if document.command else "\n")


def _part(part: Part) -> str:
    return "\n\n".join(filter(None, [_blocks(part.blocks), _line(part.credit)]))


def _blocks(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks)))


def _block(block: Block) -> str:
    match block:
        case doc.Masthead(title, kicker, subtitle):
            return "\n\n".join(filter(None, [f"# {_inline(title)}", _line(kicker), _line(subtitle)]))
        case doc.Heading(text, level):
            return f"{'#' * level} {_inline(text)}"
        case doc.Paragraph(text):
            return _line(text)
        case doc.Code(text):
            return indent(text, "    ")
        case doc.Divider():
            return "---"
        case doc.Stats(pairs):
            return _table([label for label, _ in pairs], [[value for _, value in pairs]])
        case doc.Facts(pairs):
            return "\n".join(f"- **{_inline(label)}:** {_inline(text)}" for label, text in pairs)
        case doc.Grid(columns, rows, caption, note):
            table = _table([column.header for column in columns], rows)
            return "\n\n".join(filter(None, [caption and f"**{_inline(caption)}**", table, _line(note)]))
        case doc.Track(bands):
            return "\n".join(
                f"- [ ] **{', '.join(b.steps)} {_inline(b.name)}:** {_inline(b.text)}" for b in bands
            )
        case doc.Figure(drawing, caption):
            return _line(f"{caption} *{literal(drawing.description)}*".strip())
        case doc.Picture(path, description, caption):
            return f"![{_inline(literal(description))}](<{path.name}>)\n\n{_line(caption)}".strip()
        case doc.Box(blocks, _, label):
            return indent(
                (f"{run_in(_inline(label))} " if label else "") + _blocks(blocks), "> ", lambda _: True
            )
        case doc.Items(blocks, marker, start):
            marks = (f"{n}. " if marker == "number" else "- " for n in range(start, start + len(blocks)))
            box = "[ ] " * (marker == "tick")
            items = zip(marks, blocks, strict=True)
            return "\n".join(
                mark + box + indent(_block(item), " " * len(mark)).lstrip() for mark, item in items
            )
        case Container(blocks):
            return _blocks(blocks)
    raise TypeError(f"no Markdown for {type(block).__name__}")


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return (
            "| " + " | ".join(_inline(cell).replace("|", "\\|").replace("\\\n", " ") for cell in cells) + " |"
        )

    return "\n".join([line(headers), "|" + "---|" * len(headers), *map(line, rows)])


def _line(text: str) -> str:
    return _STARTS_A_BLOCK.sub(r"\1\\\2", _inline(text))


def _inline(text: str) -> str:
    runs = groupby(spans(text), key=lambda span: span._replace(text="", link=_outside(span.link)))
    return "".join(_span(style._replace(text="".join(map(_face, run)))) for style, run in runs)


def _outside(link: str) -> str:
    return link if link.lower().startswith(OUTSIDE_SCHEMES) else ""


def _face(span: Span) -> str:
    return f"[{span.text}]" if span.link.startswith(("die:", "card:")) else span.text


def _span(span: Span) -> str:
    core = span.text.strip()
    if not core:
        return span.text.replace("\n", "\\\n")
    # Other tools pass raw HTML through, so `<` and entities are escaped too.
    text = _code(core) if span.code else re.sub(r"<|&(?=#?\w+;)", r"\\\g<0>", literal(core))
    marks = "**" * span.bold + "*" * span.italic + "~~" * span.struck
    text = marks + text + marks[::-1]
    return span.text.replace(core, f"[{text}]({span.link})" if span.link else text, 1).replace("\n", "\\\n")


def _code(text: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
