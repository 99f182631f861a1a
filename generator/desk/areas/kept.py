"""The houses and people that are kept."""

from pathlib import Path

from flask import Blueprint

from generator.desk.answers import Answer, problems_data
from generator.desk.asking import asked
from generator.desk.campaign import campaign
from generator.library.library import Library
from generator.markup import plain
from generator.use_cases import shelf

routes = Blueprint("kept", __name__)


@routes.post("/list")
def listing() -> Answer:
    """Those that hold every word of `find`, the newest first."""
    library, words = campaign().library(), _folded(asked().text("find")).split()
    found = []
    for file in shelf.newest_first(library):
        card = shelf.card_of(file)
        everything = _folded(" ".join([card.title, *card.texts]))
        if all(word in everything for word in words):
            found.append({"id": file.id, **_card(library, card), "found": _found(card, words)})
    deleted = []
    for name, file in shelf.deleted_files(_deleted()).items():
        deleted.append({"name": name, "title": shelf.card_of(file).title})
    return {"kept": found, "count": len(library.kept), "deleted": deleted}


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def _card(library: Library, card: shelf.Card) -> Answer:
    return {
        "kind": shelf.kind_of(library, card),
        "title": card.title,
        "world": plain(library.items[card.world].title) if card.world in library.worlds else "",
        "tier": card.tier,
        "about": card.about,
        "people": card.people,
        "problems": problems_data(card.problems),
    }


def _found(card: shelf.Card, words: list[str]) -> str:
    """A line that shows why it matches, unless the card does already."""
    shown = _folded(" ".join([card.title, card.about, *(name for _, name in card.people)]))
    for word in words:
        if word not in shown:
            return next((text for text in card.texts if word in _folded(text)), "")
    return ""


def _deleted() -> Path:
    return campaign().inside(f"content/{shelf.DELETED}")


@routes.post("/delete")
def delete() -> Answer:
    file = shelf.kept_file(campaign().library(), asked().text("id"))
    name = shelf.delete(file, _deleted())
    campaign().forget()
    return {"name": name}


@routes.post("/restore")
def restore() -> Answer:
    campaign().inside("content/kept")
    id = shelf.bring_back(campaign().library(), asked().text("name"), _deleted(), campaign().content)
    campaign().forget()
    return {"id": id}
