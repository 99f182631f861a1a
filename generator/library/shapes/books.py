"""The keys of a pack that shape its book."""

from typing import Any

from generator import limits
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import (
    ID_WITH_PLACE,
    TEMPLATE,
    TEXT,
    Custom,
    Keys,
    ListOf,
    Shape,
    one_or_more,
)
from generator.problems import Problem, mistake, suggest
from generator.rules.items import COVERS, BookEntry

_ENTRIES = {
    "chapter": Keys({"chapter": (TEXT, "The name of what follows, in the contents and over each page.")}),
    "page": Keys({"page": (one_or_more(ID_WITH_PLACE), "An id, or several, to start a page with.")}),
    "sample": Keys(
        {
            "sample": (ID_WITH_PLACE, "A sheet to print, rolled the same way every time."),
            "seed": (TEXT, "The seed to roll it with."),
            "tier": (basic.whole_number(1, limits.TIERS), "The tier to roll it at."),
            "edition": (basic.one_of("gm", "player"), "Prints it in that edition only."),
        }
    ),
}


def _entry(node: Node, problems: list[Problem]) -> BookEntry:
    if not isinstance(node.value, dict):
        return BookEntry("item", (ID_WITH_PLACE.read(node, problems),))
    keys = [key.strip().lower() for key in node.value]
    kind = next((key for key in keys if key in _ENTRIES), None)
    if kind is None:
        remedy = suggest(
            keys[0] if keys else "", _ENTRIES, "Give an id, a `chapter`, a `page` or a `sample`."
        )
        raise mistake("this is not something that `contents` can hold", remedy, code="unknown")
    found = _ENTRIES[kind].plus({}, required=[kind]).read(node, problems)
    if kind == "chapter":
        return BookEntry(kind, title=found[kind])
    named = found.pop(kind)
    return BookEntry(kind, named if kind == "page" else (named,), **found)


def _entry_schema() -> basic.Schema:
    return {"anyOf": [shape.schema() for shape in (ID_WITH_PLACE, *_ENTRIES.values())]}


BOOK_KEYS: dict[str, tuple[Shape, str]] = {
    "cover": (basic.one_of(*COVERS), "The picture on its book's cover."),
    "contents": (ListOf(Custom(_entry, _entry_schema)), "What its book prints, in order."),
    "index": (ListOf(TEXT), "Words for its book's index, besides the titles."),
    "back_cover": (TEMPLATE, "Markdown for the back of its book."),
}


def book_arguments(found: dict[str, Any]) -> dict[str, Any]:
    """A Pack's arguments. A sample is only shown in the book, so it does not become one of the pack."""
    if len(found.get("index", ())) > limits.INDEX_TERMS:
        message = f"this `index` is over the limit of {limits.INDEX_TERMS:,} terms"
        raise mistake(message, "List fewer.", found["place"], code="limit")
    entries: tuple[BookEntry, ...] = found.get("contents", ())
    contents = tuple(named for entry in entries if entry.kind != "sample" for named in entry.ids)
    return found | {"entries": entries, "contents": contents}
