"""Rolling a sheet, and changing it line by line."""

from flask import Blueprint

from generator.compose.listing import is_helper
from generator.compose.sheet_document import sheet_document
from generator.compose.sheets import nested_sheet, sheet_title
from generator.desk.answers import Answer, deliver, in_words, paper
from generator.desk.asking import Asked, asked
from generator.desk.campaign import campaign
from generator.desk.lines import lines_data, words_typed
from generator.desk.sheet_address import Address
from generator.desk.worlds import tiers_of, worlds_of
from generator.document import Document, Edition
from generator.library.library import Library
from generator.markup import plain
from generator.problems import mistake
from generator.quotes import curled
from generator.rules.plot import Path
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.sheet import Sheet
from generator.rules.sheet_lines import SheetLines, label_of
from generator.use_cases import shelf
from generator.use_cases.choices import belongs_in
from generator.use_cases.drafts import Draft
from generator.use_cases.houses import is_a_house

routes = Blueprint("sheet", __name__)


@routes.post("/page")
def page() -> Answer:
    """The sheet at an address, after any `change` to it."""
    ask = asked()
    address, locks = _changed(Address.asked(ask), _locks(ask), ask.group("change"))
    draft = address.opened()
    rolled, library = draft.rolled, draft.library
    locks = [lock for lock in locks if lock in draft.lines]
    is_kept = address.sheet in library.kept
    base = library.get(rolled.sheet.kept.sheet_id, Sheet) if rolled.sheet.kept else rolled.sheet
    return {
        "address": {**address._asdict(), "locks": ",".join(map(".".join, locks))},
        "title": curled(sheet_title(rolled, ask.edition)),
        "isKept": is_kept,
        "isHouse": base.id == library.world.roles["venue"] or is_a_house(library, base),
        "isSecret": rolled.sheet.gm_only,
        "paper": paper(_document(draft, ask, draft.lines)),
        "lines": lines_data(draft.lines, locks, ask.edition),
        "parts": _parts(draft, ask.edition),
        "sheet": base.id,
        "sheets": _sheets(library, base),
        "world": [library.world.id, next(iter(library.world_presets), "")],
        "worlds": worlds_of(library),
        "tiers": {} if base.tier else tiers_of(library),
    }


def _locks(ask: Asked) -> list[Path]:
    return [field_path(name) for name in ask.text("locks").split(",") if name]


def _changed(address: Address, locks: list[Path], change: Asked) -> tuple[Address, list[Path]]:
    how = change.choice("how", ("roll", "reroll", "write", "pick"))
    address = address.settled()
    if not how:
        return address, locks
    draft, line = address.opened(), field_path(change.text("line"))
    if how == "roll":
        if address.sheet in draft.library.kept:
            address = address.unkept(draft.rolled.sheet)
        if not locks:
            return address._replace(seed="", draft="").settled(), []
        return address.changed_to(draft.rolled_afresh(locks)), locks
    if how == "reroll":
        return address.changed_to(draft.rerolled(line, locks)), locks
    if how == "pick":
        return address.changed_to(draft.picked(line, change.text("key"), locks)), locks
    for path, text in words_typed(change).items():
        draft, locks = draft.written(path, text, locks), [*locks, path]
    return address.changed_to(draft), list(dict.fromkeys(locks))


def _document(draft: Draft, ask: Asked, lines: SheetLines | None = None) -> Document:
    rolled = draft.rolled
    if ask.text("part") in _parts(draft, ask.edition):
        rolled = nested_sheet(rolled, ask.text("part"), ask.edition)
    return sheet_document(draft.library, rolled, draft.seed, ask.edition, lines=lines)


def _parts(draft: Draft, edition: Edition) -> dict[str, str]:
    """The sheets inside it that have a page of their own, such as the boss."""
    parts = {}
    for path, line in draft.lines.items():
        has_a_page = isinstance(line.value, RolledSheet) and line.value.sheet.layout
        if has_a_page and len(path) == 1 and (edition == "gm" or not line.is_secret):
            parts[path[0]] = line.label
    return parts


def _sheets(library: Library, shown: Sheet) -> list[list[str]]:
    """Each one's id, title and group: those of this world, and of none."""
    roles = library.world.roles
    usual = [library.get(roles[role], Sheet) for role in ("venue", "boss") if role in roles]
    found = [[sheet.id, label_of(sheet.replaces[0] if sheet.replaces else sheet.id), ""] for sheet in usual]
    for sheet in library.all(Sheet):
        is_hidden = not belongs_in(library, sheet) or is_helper(library.items, sheet)
        if sheet not in usual and (sheet is shown or not is_hidden):
            pack = library.pack_of(sheet)
            found.append([sheet.id, in_words(sheet.title), plain(pack.title) if pack else "Your own"])
    return found


@routes.post("/print")
def print_sheet() -> Answer:
    ask = asked()
    return deliver(_document(Address.asked(ask).settled().opened(), ask))


@routes.post("/choices")
def choices() -> Answer:
    ask = asked()
    found = Address.asked(ask).settled().opened().choices(field_path(ask.text("line")))
    return {"choices": [[key, curled(text)] for key, text in found.items()]}


@routes.post("/keep")
def keep() -> Answer:
    """As a new kept sheet: all of it, or the person at `line`."""
    ask = asked()
    draft = Address.asked(ask).settled().opened()
    rolled = draft.line(field_path(ask.text("line"))).value if ask.text("line") else draft.rolled
    if not isinstance(rolled, RolledSheet):
        raise mistake("one line cannot be kept by itself", "Keep the whole sheet.")
    campaign().inside("content/kept")
    id = shelf.keep_new(draft.library, rolled, draft.seed, campaign().content)
    campaign().forget()
    return {"id": id, "title": curled(sheet_title(rolled, "gm"))}


@routes.post("/save")
def save() -> Answer:
    """Changes a kept sheet to match its draft. If the file has changed since, that needs `anyway`."""
    ask = asked()
    address = Address.asked(ask)
    file = shelf.kept_file(campaign().library(), address.sheet)
    if address.version != address.version_now() and not ask.flag("anyway"):
        return {"isStale": True}
    shelf.save(Address(address.sheet).opened(), address.opened(), campaign().inside(file.path))
    campaign().forget()
    return {"isStale": False}
