"""Changing a line of a kept house's packet, from its preview or during the night."""

from flask import Blueprint

from generator import limits
from generator.chance import seeds
from generator.chance.draws import Draws
from generator.desk.answers import Answer
from generator.desk.asking import Asked, asked
from generator.desk.campaign import campaign
from generator.desk.lines import words_typed
from generator.desk.sheet_address import Address
from generator.desk.undoing import undoable
from generator.desk.visits import Visit
from generator.library.kept_file import InUse
from generator.problems import ContentError
from generator.quotes import curled
from generator.rules.kept import is_within
from generator.rules.pins import ChosenRow
from generator.rules.plot import Path
from generator.rules.rolled_sheet import field_path
from generator.rules.sheet_lines import SheetLines
from generator.use_cases import shelf
from generator.use_cases.choices import Keep
from generator.use_cases.drafts import Draft, choices_for, picked_from
from generator.use_cases.keeping import tonights_paths
from generator.use_cases.since import plot_of, text_of

routes = Blueprint("packet", __name__)


@routes.post("/choices")
def choices() -> Answer:
    ask = asked()
    found = _choices(Visit.asked(ask), field_path(ask.text("line")))
    return {"choices": [[key, curled(text)] for key, text in found.items()]}


def _choices(visit: Visit, path: Path) -> dict[str, str]:
    if draft := _draft_with(visit, path):
        return draft.choices(path)
    return choices_for(visit.house.library, _lines(visit), path)


def _lines(visit: Visit) -> SheetLines:
    rolled, _ = visit.packet(editions=("gm",), is_lined=True)
    assert rolled.evening.sheet_lines is not None
    return rolled.evening.sheet_lines


def _draft_with(visit: Visit, path: Path) -> Draft | None:
    """The house itself, unless the line is tonight's alone."""
    draft = Address(visit.house.id).opened()
    if path not in draft.lines:
        return None
    venue = _lines(visit).root
    return None if venue.recall and is_within(path, tonights_paths(venue.recall, venue)) else draft


@routes.post("/change")
def change() -> Answer:
    """Rerolls a line or, given `text` or the `key` of a choice, pins it. The house's file remembers."""
    ask = asked()
    visit, path, key = Visit.asked(ask), field_path(ask.text("line")), ask.text("key")
    typed = words_typed(ask) if ask.text("text").strip() or ask.text("how") == "write" else {}
    file = shelf.kept_file(visit.house.library, visit.house.id)
    with undoable(file.path) as undo:
        if draft := _draft_with(visit, path):
            shelf.save(draft, _changed(draft, path, key, typed), file.path)
            _check_or_put_back(ask, undo)
        else:
            _change_tonight(visit, ask, typed)
    return {"undo": undo, "isSame": campaign().files.read(undo["name"]).text == undo["text"]}


def _check_or_put_back(ask: Asked, undo: Answer) -> None:
    """A sheet can hold what no packet can be made from, such as a game that has no rules."""
    files = campaign().files
    version = files.read(undo["name"]).version
    campaign().forget()
    try:
        _lines(Visit.asked(ask))
    except ContentError:
        files.write(undo["name"], undo["text"], based_on=version)
        campaign().forget()
        raise


def _changed(draft: Draft, path: Path, key: str, typed: dict[Path, str]) -> Draft:
    if not typed:
        return draft.picked(path, key, []) if key else draft.rerolled(path, [])
    for line, text in typed.items():
        draft = draft.written(line, text, [])
    return draft


def _another_plot(visit: Visit, path: Path) -> str:
    """Best is one that the campaign has not seen. The house's own seed would give the same two by turns."""
    library, tonights = visit.house.library, plot_of(_lines(visit).root)
    now = text_of(tonights, "id") if tonights else ""
    seen = {*library.played_plots, *InUse(library.kept.values()).plots}
    ids = Draws(seeds.fresh_seed()).shuffled(_choices(visit, path))
    return min(ids, key=lambda id: (id == now, id in seen), default="")


def _change_tonight(visit: Visit, ask: Asked, typed: dict[Path, str]) -> None:
    line, key = ask.text("line"), ask.text("key")
    pins = {".".join(path): text for path, text in typed.items()}
    path, is_a_row = field_path(line), False
    if not (key or typed) and path in _lines(visit).plots:
        key = _another_plot(visit, path)
    if key:
        text = picked_from(_choices(visit, path), key)
        is_a_row = _lines(visit)[path].table is not None
        pins = {line: ChosenRow(text, int(key)) if is_a_row else key}
    visit.packet(
        rounds=ask.number("rounds", 1, limits.ROUNDS),
        rerolls=[line] if is_a_row or not pins else [],
        pins=pins,
        keep=Keep(visit.house.id, campaign().content),
    )
