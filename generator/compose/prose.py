"""Full Markdown as blocks."""

import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator import markup
from generator.blocks import Box, Code, Column, Divider, Grid, Group, Heading, Items, Paragraph, Picture
from generator.compose import marks
from generator.compose.columns import with_fair_widths
from generator.compose.pictures import caption_in, picture_path, typed_pictures
from generator.document import Block
from generator.problems import ContentError, Place, try_each
from generator.rules.template import EMBED

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_MAY_HAVE_BLOCKS = re.compile(r"\n|!\[|\\[A-Za-z]|^(?:[#>~`]|[-*+_][ \-*_]|\d+[.)] )")


class ProseContext(NamedTuple):
    embed: Callable[[str], Sequence[Block]]  # the blocks for `![[id]]`
    folder: str  # pictures must lie inside it
    place: Place | None
    level: int = 2  # of the text's highest heading


def prose_blocks(text: str, context: ProseContext) -> list[Block]:
    if not _MAY_HAVE_BLOCKS.search(text):
        return [Paragraph(text)] if text.strip() else []
    from markdown_it.tree import SyntaxTreeNode

    text = EMBED.sub(lambda match: f"\n{match[0].rstrip()}\n", text)
    root = SyntaxTreeNode(markup.parser().parse(text))
    top = min((int(node.tag[1]) for node in root.children if node.type == "heading"), default=1)
    return _blocks(root, context._replace(level=context.level - top))


def _blocks(parent: "SyntaxTreeNode", context: ProseContext) -> list[Block]:
    pieces = try_each(lambda node: _convert(node, context), parent.children)
    return marks.widened(pieces, context.place)


def _convert(node: "SyntaxTreeNode", context: ProseContext) -> Sequence[Block]:
    match node.type:
        case "paragraph":
            return _paragraph(node.children[0], context)
        case "heading":
            return [Heading(node.children[0].content, max(2, min(context.level + int(node.tag[1]), 6)))]
        case "bullet_list" | "ordered_list":
            items = tuple(Group(tuple(_blocks(item, context))) for item in node.children)
            marker = "number" if node.type == "ordered_list" else "bullet"
            return [Items(items, marker, int(node.attrs.get("start", 1)))]
        case "blockquote":
            return [Box(tuple(_blocks(node, context)), "read-aloud")]
        case "table":
            return [with_fair_widths(_grid(node))]
        case "mark":
            return [marks.mark_named(node.content, node.level > 0, context.place)]
        case "hr":
            return [Divider()]
    return [Code(node.content.rstrip("\n"))]


def _paragraph(inline: "SyntaxTreeNode", context: ProseContext) -> Sequence[Block]:
    if embed := EMBED.fullmatch(inline.content):
        return context.embed(embed[1].strip().lower())
    if "\\" in inline.content:
        marks.check_no_mark(re.sub("`[^`]*`", "", inline.content), context.place)
    words, pictures, start = "", [], 0
    for typed in typed_pictures(inline.content):
        try:
            path = picture_path(typed["source"], context.folder, context.place)
        except ContentError:
            if _is_surely_a_picture(typed[0], inline):
                raise
            continue  # it stays as text, and `gen check` warns of it
        picture = Picture(path, typed["description"], caption_in(typed["source"]))
        pictures.append(marks.arranged(picture, typed["options"] or "", context.place))
        before = inline.content[start : typed.start()]
        start = typed.end()
        for mark in ("***", "**", "*", "__", "_"):  # emphasis that held only the picture goes with it
            if before.endswith(mark) and inline.content.startswith(mark, start):
                before, start = before.removesuffix(mark), start + len(mark)
        words += before
    words = (words + inline.content[start:]).strip()
    return marks.with_pictures(words, pictures)


def _is_surely_a_picture(typed: str, paragraph: "SyntaxTreeNode") -> bool:
    """Whether strict Markdown reads it as one too, outside any link or emphasis."""
    first = (markup.parser().parseInline(typed)[0].children or [])[0]
    return any(node.type == "image" and node.attrs == first.attrs for node in paragraph.children)


def _grid(table: "SyntaxTreeNode") -> Grid:
    head, *body = [row.children for section in table.children for row in section.children]
    columns = tuple(
        Column(cell.children[0].content, align=str(cell.attrs.get("style", "left")).rpartition(":")[2])
        for cell in head
    )
    return Grid(columns, tuple(tuple(cell.children[0].content for cell in row) for row in body))
