"""Printing handouts and aids."""

from collections.abc import Iterator

from flask import Blueprint

from generator import limits
from generator.blocks import CardMode, Deck
from generator.compose.aids.kit import implied_reference
from generator.compose.handouts import is_rolled, printable_items
from generator.desk.answers import Answer, deliver
from generator.desk.asking import asked
from generator.library.library import Library
from generator.markup import plain
from generator.rules.aid import Aid
from generator.rules.items import Game, Item
from generator.rules.sheet import Field, LayoutBlock, Sheet, layout_parts
from generator.use_cases.handouts import handout
from generator.use_cases.writing.settings import has_dials
from generator.use_cases.writing.shelves import shelved, shelves, tiers_of, view_of

routes = Blueprint("handouts", __name__)
_CARD_MODES: dict[str, CardMode] = {"duplex": "duplex", "fold": "fold"}


@routes.post("/list")
def list_handouts() -> Answer:
    library = asked().library()
    items = printable_items(library)
    games = [item for item in items if isinstance(item, Game)]
    items += [aid for game in games if (aid := implied_reference(library, f"{game.id}-reference"))]
    return {"items": [entry._asdict() for entry in shelves(library, items)]}


def _chosen() -> tuple[Library, Item]:
    ask = asked()
    library, id = ask.library(), ask.text("id")
    item = library.items.get(id) or implied_reference(library, id) or library.get(id, Item)
    return view_of(library, item), item


@routes.post("/about")
def about() -> Answer:
    """Which choices make sense for this item."""
    library, item = _chosen()
    heirs = [
        id
        for id, world in library.worlds.items()
        if item.pack in world.lineage and item.id not in world.stand_ins
    ]
    is_prop = isinstance(item, Aid) and bool(item.sheets)
    return {
        **shelved(library, item)._asdict(),
        "world": library.world.id,
        "worlds": [] if item.kind == "pack" else [(id, plain(library.items[id].title)) for id in heirs],
        "tiers": tiers_of(library, item),
        "is_rolled": is_rolled(item),
        "is_prop": is_prop,
        "blanks": _blanks(library, item),
        "has_dials": has_dials(item),
        "has_source": item.id in library.items,
    }


def _blanks(library: Library, item: Item) -> list[str]:
    """The fields that a prop prints, and leaves to be written in."""
    if not isinstance(item, Aid):
        return []
    printed = set(_names_in(item.layout))
    fields = [field for id, _ in item.sheets for field in library.get(id, Sheet).fields.values()]
    return [field.key for field in fields if field.key in printed and _is_blank(field)]


def _is_blank(field: Field) -> bool:
    return not (field.text or field.sheet or field.plan or field.lent_by) and field.plot is None


def _names_in(layout: object) -> Iterator[str]:
    for part in layout_parts(layout):
        yield from _names_in(part.options) if isinstance(part, LayoutBlock) else part.expression.names


@routes.post("/page")
def page() -> Answer:
    ask = asked()
    library, item = _chosen()
    document = handout(
        library,
        [item.id],
        ask.text("seed") or None,
        tier=ask.tier,
        chances=ask.flag("chances"),
        cards=_CARD_MODES.get(ask.choice("cards", _CARD_MODES)),
        count=ask.number("count", 1, limits.COUNT) or 1,
        venue=ask.text("house") or None,
        assignments=[
            (name, ask.text(f"for-{name}")) for name in _blanks(library, item) if ask.text(f"for-{name}")
        ],
        edition=ask.edition,
    )
    has_cards = any(isinstance(block, Deck) for part in document.parts for block in part.blocks)
    return {**deliver(document), "seed": document.data.get("seed"), "has_cards": has_cards}
