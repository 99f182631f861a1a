"""What `gen list` shows."""

from collections.abc import Iterator, Mapping

from generator import files
from generator.blocks import Column, Grid, Heading, Paragraph
from generator.document import Block, Document, Edition, Part
from generator.library.library import Library
from generator.markup import literal, plain
from generator.rules.items import Item, Pack, Stated
from generator.rules.template import Template


def is_helper(items: Mapping[str, Item], item: Item) -> bool:
    """It goes by the pack, so that a GM's copy of one keeps its helpers out of sight too."""
    if files.is_bundled(item.place.path) and not item.has_page:
        return True
    pack = items.get(item.pack)
    if not isinstance(pack, Pack) or not pack.helpers or item.id in dict(pack.contents):
        return False
    return item.id.startswith(pack.helpers)


def _matching(items: list[Item], edition: Edition, word: str) -> list[Item]:
    return [
        item
        for item in items
        if item.is_for(edition) and word.lower() in f"{item.id} {item.kind}s {item.title} {item.pack}".lower()
    ]


def items_document(
    library: Library, items: list[Item], edition: Edition, word: str, everything: bool
) -> Document:
    """JSON always holds every match. The page folds the helpers into one line unless they are asked for."""
    items = _matching(items, edition, word)
    shown = [item for item in items if everything or word or not is_helper(library.items, item)]
    blocks: list[Block] = []
    shelves: dict[tuple[str, str], list[Item]] = {}
    for item in shown:
        title = library.items[item.pack].title if item.pack else "In no pack"
        shelf = ("", "Kept") if item.id not in library.items else (item.pack, title)
        shelves.setdefault(shelf, []).append(item)
    for (_, title), members in shelves.items():
        members.sort(key=lambda item: (item.kind, item.id))
        rows = tuple((literal(i.id), i.kind, i.title + " (GM only)" * i.gm_only) for i in members)
        blocks += [Heading(title), Grid((Column(),) * 3, rows)]
    if len(shown) < len(items):
        blocks.append(
            Paragraph(f"Add --all for the {len(items) - len(shown)} helpers behind the sheets and games.")
        )
    data = [
        {
            "id": item.id,
            "kind": item.kind,
            "title": plain(item.title),
            "file": item.place.path,
            "pack": item.pack,
        }
        for item in items
    ]
    return _document("Content", blocks, {"items": data}, edition)


def settings_document(library: Library, items: list[Item], edition: Edition, word: str) -> Document:
    items = [item for item in _matching(items, edition, word) if word or not is_helper(library.items, item)]
    settings: dict[str, str] = {}
    for item in items:
        hidden = item.secret_values if edition == "player" else ()
        values = {name: value for name, value in item.values.items() if name not in hidden}
        settings.update(_settings(values, f"{item.id}."))
    rows = tuple((literal(name), literal(value)) for name, value in settings.items())
    return _document(
        "Settings", [Grid((Column(),) * 2, rows)] if rows else [], {"settings": settings}, edition
    )


def _settings(values: Mapping[str, Stated], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        elif isinstance(value, Template):
            yield prefix + key, value.source
        elif not isinstance(value, list):
            yield prefix + key, str(value).lower()


def _document(title: str, blocks: list[Block], data: dict[str, object], edition: Edition) -> Document:
    part = Part(title, tuple(blocks) or (Paragraph("Nothing matches."),))
    return Document(title, (part,), edition, data=data)
