"""The pages that are gathered from several items: the glossary, the credits and the Heat tracker."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.blocks import Group, Heading, Items, Masthead, Paragraph
from generator.compose.audience import may_work_out
from generator.compose.items import ItemPrinter, credit_line
from generator.document import Block
from generator.library.game_rules import heat_rules
from generator.markup import plain
from generator.rules.items import Item, Pack, Stated
from generator.rules.template import Template
from generator.rules.unrolled import link_to
from generator.rules.values import whole


class Step(NamedTuple):
    heat: int
    band: str
    name: str
    text: str


class Tracker(NamedTuple):
    steps: tuple[Step, ...]
    moves: tuple[tuple[str, int], ...]  # what happened, and how far the Heat moves
    per_player: bool


def glossary_blocks(printers: Mapping[Item, ItemPrinter]) -> list[Block]:
    """Any item adds to it with `values: {terms: [{term, meaning}]}`. No terms give no blocks."""
    terms = []
    for item, printer in printers.items():
        for term, meaning in _records(printer, item, "terms", "term", "meaning"):
            if term.strip():
                terms.append((term, meaning, item))
    if not terms:
        return []
    sources = dict.fromkeys(item for *_, item in terms)
    terms.sort(key=lambda entry: re.sub(r"^(?:an?|the) ", "", plain(entry[0]).casefold()))
    return [
        Masthead("Glossary", subtitle="What is said at the tables, and what it means."),
        *(Group((Heading(term), Paragraph(meaning)), "term keep") for term, meaning, _ in terms),
        Paragraph(f"From {', '.join(map(link_to, sources))}.", "small"),
    ]


def credit_blocks(packs: Sequence[Pack], items: Iterable[Item]) -> list[Block]:
    blocks: list[Block] = [Masthead("Credits")]
    for pack in filter(credit_line, packs):
        blocks += [Heading(pack.title), Paragraph(credit_line(pack))]
    lines = tuple(Paragraph(f"{link_to(item)}: {credit_line(item)}") for item in items if credit_line(item))
    blocks += [Heading("Rules and tables"), Items(lines)] if lines else []
    return [*blocks, Heading("This site"), Paragraph("Made with House Edge.")]


def tracker_of(printer: ItemPrinter) -> Tracker | None:
    """None if this edition may not have it, since it spells out the rule's numbers."""
    library = printer.library
    for role in ("heat", "tracker"):
        if not may_work_out(library, library.role(role, Item), printer.edition):
            return None
    rules, words = heat_rules(library), library.role("tracker", Item)
    bands = {
        band: (name, text) for band, name, text in _records(printer, words, "bands", "band", "name", "text")
    }
    steps = tuple(
        Step(heat, rules.band(heat), *bands.get(rules.band(heat), ("", "")))
        for heat in range(rules.busted_at + 1)
    )
    moves = [(text, whole(by)) for text, by in _records(printer, words, "moves", "text", "by")]
    return Tracker(steps, tuple(move for move in moves if move[1]), rules.per_player)


def _records(printer: ItemPrinter, item: Item, name: str, *keys: str) -> Iterator[tuple[str, ...]]:
    """The mappings with these keys in one of an item's lists, as this edition prints them."""

    def text(value: Stated) -> str:
        return printer.text(item, value) if isinstance(value, Template) else str(value)

    if name in item.secret_values and printer.edition == "player":
        return
    listed = item.values.get(name)
    for record in listed if isinstance(listed, list) else ():
        if isinstance(record, dict) and all(key in record for key in keys):
            yield tuple(text(record[key]) for key in keys)
