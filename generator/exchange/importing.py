"""From other tools' files to the text of content files."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePath

from generator import limits
from generator.chance.dice_notation import reads_as_dice
from generator.exchange.dialects.foundry import FoundryWording
from generator.exchange.dialects.markdown import MarkdownWording
from generator.exchange.dialects.plain import ContentWording, Wording
from generator.exchange.draft import Draft, DraftRow, Imported, Report, within, within_rows
from generator.exchange.leftovers import warn_of_leftovers
from generator.exchange.links import Links, assign_ids, slug, stem_of
from generator.exchange.odds import settle_odds
from generator.exchange.readers.headings import is_generic, words
from generator.exchange.recognise import drafts_in
from generator.exchange.wording import clean, escaped
from generator.exchange.yaml_text import write_pack, write_tables
from generator.files import portable, read_text
from generator.library.checks.content import check_content
from generator.library.library import Library
from generator.library.shapes.content_file import Allowance, read_content
from generator.problems import ContentError, Place, Problem, excerpt, in_file_order, mistake
from generator.rules.items import Item

PACK_FILE = "pack.yaml"
EMPTY_RESULT = "–"
_WORDINGS = {"plain": Wording, "markdown": MarkdownWording, "html": FoundryWording, "content": ContentWording}
_ID_LINE = re.compile(r"^  ([\w-]+):", re.M)
_DESCRIPTION = re.compile(r" #{3} ")


def import_sources(
    sources: Mapping[str, bytes | str],
    taken: Collection[str] = (),
    *,
    format: str = "",
    encoding: str = "",
    pack: str = "",
    step: Callable[[], None] = lambda: None,
) -> Imported:
    """A file for each source that holds a table. With the title of a `pack`, they are written as one.

    `taken` holds the ids to keep clear of. `step` is called twice for each source, as it is read and checked.
    """
    report, drafts = Report(), list[Draft]()
    for name, data in sources.items():
        try:
            if isinstance(data, str):
                drafts += _read(data.encode(errors="replace"), name, format, "utf-8", not pack, report)
            else:
                drafts += _read(data, name, format, encoding, not pack, report)
        except ContentError as error:
            report.problems += error.at(Place(name)).problems
        within(len(drafts), limits.TABLES, "tables", Place(name))
        step()
    assign_ids(drafts, taken, report)
    links = Links(drafts, sources, taken, report)
    names = file_names(sources)
    for draft in drafts:
        draft.file = names[draft.source]
        _reword(draft, links)
    drafts += links.column_tables()
    files = _write(drafts, names, report, step)
    if pack and files:
        id = slug(pack)[:60] or "imported"
        while id in taken or reads_as_dice(id) or any(draft.id == id for draft in drafts):
            id += "-pack"
        files[PACK_FILE] = write_pack(id, escaped(clean(pack)))
    return Imported(files, [draft for draft in drafts if draft.file in files], in_file_order(report.problems))


def file_names(sources: Iterable[str]) -> dict[str, str]:
    """The YAML file for each source. Windows keeps some names for itself."""
    names: dict[str, str] = {}
    counts = Counter[str]()
    for source in sources:
        stem = slug(stem_of(source))[:60] or "pasted"
        counts[stem] += 1
        name = f"{stem}.yaml"
        is_reserved = name == PACK_FILE or portable(name) != name
        number = counts[stem] + 1 if is_reserved else counts[stem]
        names[source] = name if number == 1 else f"{stem}_{number}.yaml"
    return names


def _read(data: bytes, name: str, format: str, encoding: str, alone: bool, report: Report) -> list[Draft]:
    within(len(data), limits.FILE_BYTES, "bytes", Place(name))
    drafts = _with_rows(drafts_in(data, name, format, encoding, alone, report), report)
    _check_size(drafts, Place(name))
    for draft in drafts:
        draft.source = name
        _join_form(draft, report)
    settle_odds(drafts, report, must_load=not alone)
    drafts = _with_rows(drafts, report)
    for draft in drafts:
        _settle_columns(draft)
        warn_of_leftovers(draft, report)
        if draft.variant:
            draft.title = f"{draft.title} ({draft.variant})".strip()
    if not drafts and alone:
        remedy = "If it holds one, say what it is with --from. `gen import --help` lists the formats."
        raise mistake("no table with any rows was found here", remedy, Place(name), code="exchange")
    if not drafts:
        report.note(Place(name), "no table was found here")
    return drafts


def _write(
    drafts: list[Draft], names: dict[str, str], report: Report, step: Callable[[], None]
) -> dict[str, str]:
    """The files, which are then checked as `gen check` will check them, for such faults as endless rolls."""
    faults, by_source = _faults_by_place(report), defaultdict(list)
    for draft in drafts:
        by_source[draft.source].append(draft)
    files, origins, items, unreadable = {}, {}, list[Item](), set[str]()
    allowance, problems = Allowance(), list[Problem]()
    for source, name in names.items():
        step()
        if source not in by_source:
            continue
        # Such a file is written to be mended, and the check would only name its faults again.
        is_faulty = any(row.place in faults for draft in by_source[source] for row in draft.rows)
        lines = write_tables(by_source[source], clean(PurePath(source).name), faults)
        files[name], origins[name] = "".join(f"{line}\n" for line, _ in lines), [place for _, place in lines]
        try:
            within(len(files[name].encode()), limits.FILE_BYTES, "bytes, once it is YAML", Place(name))
            content = read_content(files[name], name, Path(), allowance)
        except ContentError as error:
            unreadable.update(draft.id for draft in by_source[source])
            if is_faulty:
                continue
            if allowance.nodes < 0:
                within(limits.YAML_NODES + 1, limits.YAML_NODES, "values, once it is YAML", Place(source))
            problems += error.problems
            del files[name]  # it could not be loaded, nor mended
            continue
        if not is_faulty:
            problems += content.problems
        items += content.items
        unreadable |= content.unreadable
    problems += check_content(Library({item.id: item for item in items}), items, unreadable, False)
    for problem in problems:
        if problem.severity == "error" and problem.place:
            places = origins[problem.place.path]
            report.problems.append(problem._replace(place=places[min(problem.place.line, len(places)) - 1]))
    return files


def _faults_by_place(report: Report) -> dict[Place, list[str]]:
    faults = defaultdict(list)
    for problem in in_file_order(report.problems):
        if problem.severity == "error" and problem.place:
            where = " in the source" if problem.code == "overlap" else ""  # its message gives line numbers
            faults[problem.place].append(clean(problem.message) + where)
    return faults


def ids_in(paths: Iterable[Path]) -> set[str]:
    """The ids in content files, found by their indentation: loading them is slow, and they may be faulty."""
    ids: set[str] = set()
    for path in paths:
        with suppress(ContentError):
            ids.update(found[1].lower() for found in _ID_LINE.finditer(read_text(path)))
    return ids


def _with_rows(drafts: list[Draft], report: Report) -> list[Draft]:
    for draft in drafts:
        if not draft.rows:
            message = f"the table `{excerpt(draft.title)}` has no rows, so it was left out"
            report.warn(draft.place, message, "Add its rows in the source, if it should have any.")
    return [draft for draft in drafts if draft.rows]


def _check_size(drafts: list[Draft], place: Place) -> None:
    """Aliases and shared strings let a small file stand for a great deal of text."""
    within(len(drafts), limits.IMPORT_TABLES, "tables", place)
    characters = 0
    for draft in drafts:
        within_rows(len(draft.rows), draft.place)
        prose = sum(map(len, [*draft.paragraphs, draft.credit, draft.licence]))
        within(prose, limits.TEXT_LENGTH, "characters in a table's text", draft.place)
        characters += prose
        for row in draft.rows:
            length = sum(map(len, row.cells))
            within(length, limits.TEXT_LENGTH, "characters in a row", row.place)
            characters += length
    within(characters, limits.FILE_BYTES, "characters", place)


def _settle_columns(draft: Draft) -> None:
    """Several columns all need names. The header of a lone one is the title, or is kept if it says more."""
    width = len(draft.rows[0].cells)
    # In Obsidian, a button that rolls the table may stand in place of a header.
    labels = ["" if "dice: [" in label else words(clean(label)) for label in draft.columns] + [""] * width
    if width > 1 or draft.kind == "chart":
        names: dict[str, str] = {}
        for number, label in enumerate(labels[:width], 1):
            label = label or ("Result" if number == 1 else f"Column {number}")
            while label.lower() in names:
                label += f" {number}"
            names[label.lower()] = label
        draft.columns = list(names.values())
        return
    label = "" if is_generic(labels[0]) else labels[0]
    draft.title = draft.title or label
    draft.columns = [label] if label.lower() not in draft.title.lower() else []


def _join_form(draft: Draft, report: Report) -> None:
    """Labels that each stand beside a roll, as a note lays out a character, are all one result."""
    is_form = all(
        len(row.cells) == 2 and "`dice:" in row.cells[1] and "`dice:" not in row.cells[0]
        for row in draft.rows
    )
    if is_form and not (draft.keyed or draft.has_block_id or draft.roll):
        lines = [f"**{words(row.cells[0]).rstrip(':')}:** {row.cells[1]}" for row in draft.rows]
        draft.rows, draft.columns = [DraftRow(draft.place, ["<br>".join(lines)])], []
        report.note(draft.place, "each of these lines is a label and a roll, so they are now one result")


def _reword(draft: Draft, links: Links) -> None:
    wording = _WORDINGS[draft.dialect]
    prose = wording(draft, links, draft.place, in_row=False)
    draft.paragraphs = [text for paragraph in draft.paragraphs if (text := prose.convert(paragraph))]
    draft.title, draft.credit, draft.licence = (
        " ".join(clean(text).split()) for text in (draft.title, draft.credit, draft.licence)
    )
    draft.title, draft.columns = escaped(draft.title), [escaped(column) for column in draft.columns]
    for row in draft.rows:
        _reword_row(row, wording(draft, links, row.place, in_row=draft.kind == "table"))
    draft.gm = [text for paragraph in draft.gm if (text := prose.convert(paragraph))]


def _reword_row(row: DraftRow, wording: Wording) -> None:
    if wording.draft.dialect == "plain":  # a habit from Foundry's table importers
        row.cells = [_DESCRIPTION.sub(": ", cell, count=1) for cell in row.cells]
    row.cells = [wording.convert(cell) for cell in row.cells] or [""]
    for name, value in row.values.items():
        row.values[name] = (
            wording.convert(value) if isinstance(value, str) else [*map(wording.convert, value)]
        )
    if rolls := "; ".join(filter(None, map(wording.reference, row.rolls))):
        first = row.cells[0]
        row.cells[0] = first + (": " if first[-1:].isalnum() else " " if first else "") + rolls
    if not any(row.cells):
        row.cells[0] = EMPTY_RESULT
        wording.report.warn(row.place, "this row has no text, so it is a dash", "Fill it in, if it should.")
