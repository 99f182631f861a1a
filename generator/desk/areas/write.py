"""Writing an item in a form or as YAML, or a whole file. It all works while the content is faulty."""

from dataclasses import asdict

from flask import Blueprint

from generator import files, limits
from generator.desk.answers import Answer, paper, problems_data
from generator.desk.asking import Asked, asked
from generator.desk.campaign import campaign
from generator.desk.remedies import in_a_form
from generator.library.game_edge import percent
from generator.library.merge import merge
from generator.library.shapes.content_file import SECTIONS
from generator.markup import plain
from generator.problems import ContentError, Problem
from generator.rules.items import Item
from generator.use_cases.writing import drafts, saving
from generator.use_cases.writing.drafts import Draft, Edit, Source
from generator.use_cases.writing.forms import Form, read_form
from generator.use_cases.writing.grid import GridRow
from generator.use_cases.writing.settings import has_dials
from generator.use_cases.writing.shelves import shelves
from generator.use_cases.writing.trying import try_edit

routes = Blueprint("write", __name__)


@routes.post("/stamp")
def stamp() -> Answer:
    return {"stamp": campaign().stamp()}


@routes.post("/list")
def list_content() -> Answer:
    own, items = campaign().files, []
    try:
        library = campaign().library()
        problems = [problem for problem in library.problems if problem.severity != "note"]
        items = shelves(library, library.items.values())
    except ContentError as error:
        problems = list(error.problems)
    return {
        "items": [entry._asdict() for entry in items],
        "files": own.names(),
        "problems": problems_data(problems),
    }


@routes.post("/check")
def check() -> Answer:
    """All that `gen check` finds, but for notes."""
    from generator.use_cases import inspect

    problems = inspect.check([], local=campaign().content)
    return {"problems": problems_data(problem for problem in problems if problem.severity != "note")}


@routes.post("/open")
def open_source() -> Answer:
    """By its `id`, as a `new` one of some section, or by a `path` and perhaps a `line` of it."""
    ask, own = asked(), campaign().files
    line = ask.number("line", 0, limits.FILE_BYTES) or 0
    if section := ask.choice("new", SECTIONS):
        source = drafts.open_new(own, section)
    elif ask.text("id"):
        source = drafts.open_item(own, ask.text("id"))
    else:
        source = drafts.open_at(own, ask.text("path"), line)
    return _opened(source)


def _opened(source: Source) -> Answer:
    item = _item(source.id)
    return {
        "source": source._asdict(),
        "form": _form_data(source.section, source.text),
        "title": plain(item.title) if item else source.id,
        "has_original": source.id in merge([files.BUNDLED_CONTENT]).items,
        "has_dials": bool(item and has_dials(item)),
        "has_page": bool(item and item.has_page),
    }


def _item(id: str) -> Item | None:
    try:
        return campaign().files.preview({}, lambda item: False).items.get(id) if id else None
    except ContentError:
        return None


def _form_data(section: str, text: str) -> Answer | None:
    form = read_form(section, text)
    return asdict(form) if form else None


@routes.post("/convert")
def convert() -> Answer:
    """A draft both as YAML and as a form, if it fits one."""
    draft = _draft(asked())
    text = drafts.edit_of(campaign().files, draft).new.text
    return {"text": text, "form": _form_data(draft.opened.section, text)}


@routes.post("/try")
def try_draft() -> Answer:
    ask, own = asked(), campaign().files
    edit = drafts.edit_of(own, _draft(ask))
    line = edit.new.line + (ask.number("line", 1, limits.FILE_BYTES) or 1) - 1
    trial = try_edit(own, edit, ask.text("seed"), line=line, tier=ask.tier, edition=ask.edition)
    odds = []
    for row in trial.rows if edit.origins else ():
        chance = "" if row.chance is None else percent(row.chance)
        at = edit.origins.get(row.line - edit.new.line)
        odds.append(
            {
                "row": at,
                "roll": row.roll,
                "chance": chance,
                "share": float(row.chance or 0),
                "weight": row.weight,
            }
        )
    return {
        "paper": paper(trial.document) if trial.document else None,
        "problems": [_located(problem, edit) for problem in trial.problems],
        "rows_by_line": {edit.new.line + at: row for at, row in edit.origins.items() if isinstance(row, int)},
        "odds": odds,
        "dice": trial.dice,
        "tiers": trial.tiers,
        "edge": trial.edge,
    }


def _located(problem: Problem, edit: Edit) -> Answer:
    """With its `line` in what is being edited, and the form's key or row `at` which it lies."""
    [data], place = problems_data([problem]), problem.place
    if place is None or campaign().files.name_of(place.path) != edit.new.file:
        return data
    line = place.line - edit.new.line + 1
    if place.line and not 1 <= line <= edit.new.text.count("\n") + 1:
        return data
    if asked().values.get("form"):
        [data] = problems_data([in_a_form(problem)])
    return {**data, "place": None, "line": max(line, 0), "at": edit.origins.get(line - 1)}


@routes.post("/save")
def save() -> Answer:
    """Answers with what has `changed` since it was opened, or with its `faults`, or else saves it."""
    ask, own = asked(), campaign().files
    draft = _draft(ask)
    edit = drafts.edit_of(own, draft)
    if edit.now.text not in (draft.opened.text, edit.new.text):
        return {"changed": edit.now._asdict(), "mine": edit.new.text}
    saved = saving.save_edit(own, edit, ask.flag("despite_errors"))
    problems = [_located(problem, edit) for problem in saved.problems]
    if not saved.is_written:
        return {"faults": problems}
    campaign().forget()
    whole = drafts.open_file(own, edit.new.file)
    return {
        **_opened(drafts.open_item(own, edit.new.id) if edit.new.id else whole),
        "problems": problems,
        "undo": {"opened": whole._asdict(), "text": edit.file_now.text},
    }


def _draft(ask: Asked) -> Draft:
    given = ask.group("opened")
    section = given.choice("section", SECTIONS)
    opened = Source(section, given.text("id"), given.text("file"), given.text("text", limits.FILE_BYTES))
    form = _form(ask.group("form")) if ask.values.get("form") and section in ("tables", "rules") else None
    return Draft(opened, ask.text("text", limits.FILE_BYTES), form)


def _form(ask: Asked) -> Form:
    lists = ask.group("lists")
    return Form(
        ask.boxes("texts"),
        {key: [text.strip() for text in lists.texts(key)] for key in lists.values},
        ask.flag("is_numbered"),
        [_row(row) for row in ask.groups("rows")],
    )


def _row(ask: Asked) -> GridRow:
    key, weight, tier, when = (ask.text(name).strip() for name in ("key", "weight", "tier", "when"))
    return GridRow(
        [cell.strip() for cell in ask.texts("cells")],
        key,
        weight,
        tier,
        when,
        ask.boxes("values"),
        ask.text("source"),
        ask.text("above"),
    )
