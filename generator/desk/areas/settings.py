"""Changing settings, and watching the edge move."""

from fractions import Fraction

from flask import Blueprint

from generator.desk.answers import Answer, paper, problems_data
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.document import Document
from generator.library.game_edge import describe_edge
from generator.library.library import Library
from generator.markup import plain
from generator.problems import ContentError
from generator.rules.items import Item, Preset
from generator.use_cases.handouts import handout
from generator.use_cases.rolls import odds
from generator.use_cases.writing import settings
from generator.use_cases.writing.saving import save_files
from generator.use_cases.writing.settings import Dial
from generator.use_cases.writing.shelves import shelved, view_of

routes = Blueprint("settings", __name__)


def _chosen(library: Library) -> Item:
    id = asked().text("id")
    return library.items.get(id) or library.get(id, Item)


def _items(library: Library) -> list[Item]:
    """The one that was asked for, or all those that a preset changes."""
    item = _chosen(library)
    if not isinstance(item, Preset):
        return [item]
    owners = dict.fromkeys(name.partition(".")[0] for name in settings.preset_changes(library, item))
    return [library.items[id] for id in owners]


def _dials(library: Library) -> dict[str, Dial]:
    return {dial.name: dial for dial in settings.dials(campaign().files, _items(library))}


def _edge(edge: Fraction | None) -> Answer | None:
    return None if edge is None else {"words": describe_edge(edge), "share": float(edge)}


@routes.post("/open")
def open_settings() -> Answer:
    library = campaign().library()
    items, dials, presets = _items(library), _dials(library), []
    for preset in library.all(Preset):
        changes = {
            name: text for name, text in settings.preset_changes(library, preset).items() if name in dials
        }
        # One that brings its own coins recasts a whole world, and is more than its settings.
        if changes and not preset.coinage:
            presets.append({"id": preset.id, "title": plain(preset.title), "changes": changes})
    return {
        **shelved(library, _chosen(library))._asdict(),
        "items": [
            {"id": item.id, "title": plain(item.title), "edge": _edge(settings.edge_of(library, item))}
            for item in items
        ],
        "dials": [dial._asdict() for dial in dials.values()],
        "presets": presets,
    }


def _changes(dials: dict[str, Dial]) -> dict[Dial, str]:
    return {dials[name]: text for name, text in asked().boxes("changes").items() if name in dials}


@routes.post("/try")
def try_settings() -> Answer:
    ask, own, saved = asked(), campaign().files, campaign().library()
    items, dials = _items(saved), _dials(saved)
    ids = [item.id for item in items]
    texts, _ = settings.with_changes(own, _changes(dials))
    library = own.preview(texts, lambda item: item.id in ids)
    problems = [problem for problem in library.problems if problem.severity == "error"]
    try:
        if not problems:
            return _tried(library, ids, ask.text("show"))
    except ContentError as error:
        problems = list(error.problems)
    located = []
    for problem in problems:
        [data] = problems_data([settings.as_labelled(problem, items)])
        located.append({**data, "at": settings.dial_at_fault(problem, dials, own, texts)})
    return {"problems": located}


def _tried(library: Library, ids: list[str], show: str) -> Answer:
    items = [library.items[id] for id in ids]
    document = _page(library, items, show)
    offers = [offer for item in items for offer in settings.offers(library, item)]
    return {
        "problems": [],
        "paper": paper(document) if document else None,
        "edges": {item.id: _edge(settings.edge_of(library, item)) for item in items},
        "offers": [{**offer._asdict(), "edge": describe_edge(offer.edge)} for offer in offers],
    }


def _page(library: Library, items: list[Item], show: str) -> Document | None:
    """None if they only serve other items."""
    ids = [item.id for item in items if item.has_page]
    if not ids:
        return None
    view = view_of(library, items[0])
    if show == "odds" and items[0].kind == "game":
        return odds(lambda: view, items[0].id, edition="player")  # the GM's edition adds advice on flags
    return handout(view, ids, "settings")


@routes.post("/save")
def save() -> Answer:
    """`seen` holds the values as the page last saw them. Any that someone else has `changed` stops it."""
    own, seen, dials = campaign().files, asked().group("seen"), _dials(campaign().library())
    changes = _changes(dials)
    changed = {dial.name: dial.value for dial in changes if dial.value != seen.text(dial.name)}
    if changed:
        return {"changed": changed}
    texts, versions = settings.with_changes(own, changes)
    saved = save_files(own, texts, versions)
    if not saved.is_written:
        items = _items(campaign().library())
        raise ContentError(settings.as_labelled(problem, items) for problem in saved.problems)
    campaign().forget()
    return {"files": list(texts)}
