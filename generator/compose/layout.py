"""What each kind of block in a layout becomes on the page. aids/blocks.py has the rest."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from generator.blocks import (
    Band,
    Box,
    Column,
    Columns,
    Facts,
    Figure,
    Grid,
    Group,
    Heading,
    Items,
    Masthead,
    Paragraph,
    Stats,
    Track,
)
from generator.compose.filler import Builder, Filler
from generator.compose.items import ItemPrinter
from generator.compose.line_reader import LineReader
from generator.compose.stat_block import stat_block
from generator.document import Block, GmOnly
from generator.markup import plain
from generator.problems import mistake
from generator.rules.items import Item
from generator.rules.scope import Frame
from generator.rules.sheet import Layout, LayoutBlock
from generator.rules.template import BLANK, Template
from generator.rules.values import whole

_MOST_STEPS = 100


def filler_for(printer: ItemPrinter, item: Item, frame: Frame) -> Filler:
    """Fills in `item`'s layouts and text with what `frame` holds."""
    return Filler(printer, item, frame, _build)


def _build(fill: Filler, stated: LayoutBlock) -> Iterable[Block]:
    if stated.kind in BUILDERS:
        return BUILDERS[stated.kind](fill, stated)
    from generator.compose.aids import blocks  # late, since its drawings are slow to import

    return blocks.BUILDERS[stated.kind](fill, stated)


def _masthead(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    yield Masthead(*(fill.text(stated.options.get(key, BLANK)) for key in ("masthead", "kicker", "subtitle")))


def _heading(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    if text := fill.text(stated.options["heading"]):
        yield Heading(text, stated.options.get("level", 2))


def _text(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    style = stated.options.get("style", "")
    for inner in fill.each(stated):
        for block in inner.prose(stated.options["text"]):
            yield replace(block, style=style) if isinstance(block, Paragraph) else block


def _box(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    if blocks := fill.prose(stated.options[stated.kind]):
        label = fill.text(stated.options.get("label", BLANK)) or ("Secret" if stated.kind == "secret" else "")
        yield Box(tuple(blocks), stated.kind.replace("_", "-"), label)


def _pairs(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    if pairs := fill.pairs(stated.options[stated.kind]):
        yield Stats(pairs) if stated.kind == "stats" else Facts(pairs)


def _list(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    content = stated.options["list"]
    templates = [content] if isinstance(content, Template) else content
    texts = [text for inner in fill.each(stated) for template in templates if (text := inner.text(template))]
    if texts:
        yield Items(tuple(map(Paragraph, texts)), stated.options.get("marker", "bullet"))


def _table(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    options: Any = stated.options
    rows = [cells for inner in fill.each(stated) for row in options["table"] if (cells := inner.texts(*row))]
    headers = [fill.text(header) for header in options.get("headers", ())]
    width = max(map(len, [headers, *rows]))
    described = zip_longest(range(width), headers, options.get("widths", ()), options.get("align", ()))
    columns = tuple(
        Column(header or "", share or 0, align or "left") for _, header, share, align in described
    )
    if rows:
        padded = tuple(row + ("",) * (width - len(row)) for row in rows)
        yield Grid(columns[:width], padded, style=options.get("style", ""))


def _track(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    bands = []
    for band in stated.options["track"]:
        ends = (band["from"], band.get("to", band["from"]))
        if any(fill.value(end.value) is None for end in ends):
            continue
        first, last = (whole(plain(fill.text(end))) for end in ends)
        if last - first > _MOST_STEPS:
            raise mistake(
                f"a band of a track is over the limit of {_MOST_STEPS} steps",
                "Use fewer steps.",
                code="limit",
            )
        if steps := tuple(map(str, range(first, last + 1))):
            bands.append(Band(steps, fill.text(band["name"]), fill.text(band.get("text", BLANK))))
    yield Track(tuple(bands))


def _plan(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    from generator.compose.plan import draw_plan
    from generator.rules.plan_field import RolledPlan

    rolled = fill.value(stated.options["plan"].value)
    if rolled is None:
        return
    if not isinstance(rolled, RolledPlan):
        raise mistake("this is not a floor plan", "Name a field that has a `plan:`, as in `{{ plan }}`.")
    reader = fill.frame.reader
    drawing = draw_plan(rolled.plan, "public" if fill.printer.edition == "player" else "gm")
    yield Figure(drawing, line=reader.line_of(rolled) if isinstance(reader, LineReader) else "")


def _columns(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    yield Columns(tuple(Group(fill.blocks(column)) for column in stated.options["columns"]))


def _group(fill: Filler, stated: LayoutBlock) -> Iterator[Block]:
    for inner in fill.each(stated):
        yield Group(inner.blocks(stated.options["group"]), stated.options.get("style", ""))


def _include(fill: Filler, stated: LayoutBlock) -> Iterable[Block]:
    shared = fill.printer.library.get(stated.options["include"][0], Layout)
    if not shared.is_for(fill.printer.edition):
        return ()
    blocks = filler_for(fill.printer, shared, fill.frame.within(shared)).blocks(shared.layout)
    return [GmOnly(blocks)] if shared.gm_only else blocks


BUILDERS: dict[str, Builder] = {
    "masthead": _masthead,
    "heading": _heading,
    "text": _text,
    "read_aloud": _box,
    "secret": _box,
    "note": _box,
    "stats": _pairs,
    "facts": _pairs,
    "list": _list,
    "table": _table,
    "stat_block": stat_block,
    "track": _track,
    "plan": _plan,
    "columns": _columns,
    "group": _group,
    "include": _include,
}
