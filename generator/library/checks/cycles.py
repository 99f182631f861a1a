"""Loops with no way out: among tables, nested sheets, fields, embeds and included layouts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from generator.library.library import Library
from generator.library.references import References, field_slots
from generator.problems import Place, Problem
from generator.rules.items import Item
from generator.rules.sheet import Layout, LayoutBlock, Sheet, layout_parts
from generator.rules.template import Slot

# Each node's ways to finish. A way is the nodes that must finish first, with where each is asked for.
Ways = Mapping[str, list[Mapping[str, Place | None]]]


def cycle_problems(library: Library, references: References, items: list[Item]) -> Iterator[Problem]:
    yield from _cycles(
        _table_ways(references, items), "these tables roll each other", "Add a row that rolls no further."
    )
    nested: Ways = {id: [_held_sheets(sheet)] for id, sheet in references.sheets.items()}
    yield from _cycles(nested, "these sheets hold each other", "Remove one of the `sheet:` fields.")
    for sheet in references.sheets.values():
        yield from _cycles(_field_ways(sheet), "these fields read each other", "Let one of them stand alone.")
    embeds: Ways = {
        id: [{inner: place for _, template in item.prose for inner, place in template.embeds}]
        for id, item in library.items.items()
    }
    yield from _cycles(embeds, "these items embed each other", "Make one a link: `[text](item:id)`.")
    includes: Ways = {layout.id: [dict(_includes(layout.layout))] for layout in library.all(Layout)}
    yield from _cycles(includes, "these layouts include each other", "Remove one of the `include` blocks.")


def _table_ways(references: References, items: list[Item]) -> Ways:
    """Of the tables among the items, and those that they lead to."""
    reached = set(references.reach(item.id for item in items if item.id in references.tables))
    ways: dict[str, list[Mapping[str, Place | None]]] = {}
    for id, table in references.tables.items():
        if id in reached and len(table.live_rows) == len(table.rows):  # otherwise a plain row ends it
            ways[id] = [_always_rolled(references, slots) for _, slots in table.live_rows]
    return ways


def _always_rolled(references: References, slots: Iterable[Slot]) -> dict[str, Place | None]:
    unguarded = [slot for slot in slots if not slot.expression.guarded]
    return {id: slot.place for slot in unguarded for id in references.table_ids([slot])}


def _held_sheets(sheet: Sheet) -> dict[str, Place]:
    """A count that is rolled or worked out may come to nothing, and so end the loop."""
    held = {}
    for field in sheet.fields.values():
        if field.how_many is None or field.how_many.source.isdecimal():
            held[field.sheet] = field.place
    return held


def _field_ways(sheet: Sheet) -> Ways:
    return {
        name: [{read: slot.place for slot in field_slots(field) for read in sorted(slot.expression.names)}]
        for name, field in sheet.fields.items()
    }


def _includes(content: object) -> Iterator[tuple[str, Place]]:
    for part in layout_parts(content):
        if isinstance(part, LayoutBlock):
            yield from [part.options["include"]] if part.kind == "include" else _includes(part.options)


def _cycles(ways: Ways, what: str, remedy: str) -> Iterator[Problem]:
    endless, seen = _endless(ways), set[str]()
    for start in (node for node in ways if node in endless):
        trail, node = [], start
        while node not in seen:
            seen.add(node)
            trail.append(node)
            node = next(inner for inner in ways[node][0] if inner in endless)
        if node in trail:
            loop = [*trail[trail.index(node) :], node]
            shown = " → ".join(loop if len(loop) < 14 else [*loop[:12], "…", node])
            yield Problem(
                ways[node][0][loop[1]], f"{what} in an endless cycle: {shown}", remedy, code="cycle"
            )


def _endless(ways: Ways) -> set[str]:
    waiting: defaultdict[str, list[tuple[str, set[str]]]] = defaultdict(list)
    ready = []
    for node, options in ways.items():
        for way in options:
            needs = {inner for inner in way if inner in ways}
            ready += [] if needs else [node]
            for inner in needs:
                waiting[inner].append((node, needs))
    endless = set(ways)
    while ready:
        finished = ready.pop()
        endless.discard(finished)
        for node, needs in waiting.pop(finished, ()):
            needs.discard(finished)
            ready += [] if needs else [node]
    return endless
