"""An item or a whole file that is being edited: where its text is, and the file that saving it would make."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator import files
from generator.chance.dice_notation import reads_as_dice
from generator.library.merge import merge
from generator.library.shapes.content_file import SECTIONS
from generator.markup import plain
from generator.problems import ContentError, Place, excerpt, mistake
from generator.rules.items import Item
from generator.rules.plot import Plot
from generator.use_cases.own_files import OwnFiles, Stored, changed_since
from generator.use_cases.writing import outline
from generator.use_cases.writing.forms import Form, write_form
from generator.use_cases.writing.values import Unfit, as_block

_STARTERS = files.BUNDLED_TEMPLATES / "desk" / "starters"
_COPY_NOTE = "# Your own copy, which is used in place of the bundled one. Delete it, and that one returns."


class Source(NamedTuple):
    """An item, or with no `section` a whole file."""

    section: str
    id: str  # empty for a file, or for an item that is new
    file: str  # empty for an item that is bundled or new
    text: str  # an item's is from its id on, and not indented
    line: int = 1  # of the file, where `text` begins


class Draft(NamedTuple):
    opened: Source  # as it was when the editing began
    text: str
    form: Form | None = None  # changes to make in `text`


class Edit(NamedTuple):
    """What saving a draft would do."""

    now: Source  # what it would replace, which is `opened` unless someone else has changed that
    new: Source
    file_now: Stored
    file_text: str
    origins: dict[int, str | int]  # by line of `new.text`, from 0: the form's key or row


def open_file(own: OwnFiles, name: str) -> Source:
    return Source("", "", name, own.read(name).text)


def open_new(own: OwnFiles, section: str) -> Source:
    """What has no form starts from an example."""
    path = _STARTERS / f"{section}.yaml"
    text = files.read_text(path) if path.exists() else "new:\n"
    return Source(section, "", "", _with_id(text, _free_id(own, text.partition(":")[0], section)))


def open_item(own: OwnFiles, id: str) -> Source:
    """The whole file, if the item cannot be told apart in it."""
    if source := _find(own, id):
        return source
    raise mistake(f"there is nothing called `{excerpt(id)}` now", "It may have been deleted.", code="unknown")


def open_at(own: OwnFiles, name: str, line: int) -> Source:
    """The item that has this line of the file, or else the file."""
    whole = open_file(own, name)
    lines = outline.lines_of(whole.text)
    for section in outline.entries(lines):
        for entry in outline.entries(lines, section) if section.key in SECTIONS else ():
            if entry.start < line <= entry.end and (found := _own_item(own, entry.key)):
                # Of two with one id, only the first can be opened alone.
                return found if (found.file, found.line) == (name, entry.start + 1) else whole
    return whole


def _find(own: OwnFiles, id: str) -> Source | None:
    if source := _own_item(own, id):
        return source
    item = merge(own.layers()).items.get(id)
    if item is None:
        return None
    if name := own.name_of(item.place.path):
        return open_file(own, name)
    return bundled_source(item)


def _own_item(own: OwnFiles, id: str) -> Source | None:
    """Found by its lines and not by loading, since it may be too faulty to load."""
    for name in own.names():
        with suppress(ContentError):
            skimmed = files.skimmed(files.read_bytes(own.path(name))).lower()
            if id.isascii() and id.encode() not in skimmed:
                continue
            if source := _item_in(own.read(name).text, id, name):
                return source
    return None


def _item_in(text: str, id: str, name: str) -> Source | None:
    lines = outline.lines_of(text)
    for section in outline.entries(lines):
        if section.key in SECTIONS and id and (entry := outline.find(lines, id, within=section)):
            return Source(
                section.key, id, name, outline.text_of(outline.lines_in(lines, entry)), entry.start + 1
            )
    return None


def bundled_source(item: Item) -> Source:
    """A copy leaves its pack's folder, so it must say for itself that it is secret."""
    source = _item_in(files.read_text(Path(item.place.path)), item.id, "")
    assert source is not None, f"{item.id} must be written as a block"
    if not item.gm_only or item.audience or isinstance(item, Plot):  # a plot is always secret
        return source
    lines = as_block(outline.lines_of(source.text))
    outline.add(lines, outline.entries(lines)[0], ["audience: gm"])
    return source._replace(text=outline.text_of(lines))


def edit_of(own: OwnFiles, draft: Draft) -> Edit:
    opened = draft.opened
    text, origins = draft.text, dict[int, str | int]()
    if not opened.section:
        file_now = own.read(opened.file)
        return Edit(opened._replace(text=file_now.text), opened._replace(text=text), file_now, text, origins)
    if draft.form:
        if not opened.id:
            text = _with_id(text, _free_id(own, draft.form.texts.get("title", ""), opened.section))
        try:
            text, origins = write_form(opened.section, text, draft.form)
        except Unfit:
            raise mistake("this no longer fits its form", "Discard the changes, and open it again.") from None
    now = (_find(own, opened.id) or opened._replace(file="", text="")) if opened.id else opened
    if now.section != opened.section:
        remedy = "Copy what you need from this page, and open it again."
        raise mistake("this has been rewritten since you opened it", remedy, Place(now.file), code="file")
    return _spliced(own, now, text, origins)


def _spliced(own: OwnFiles, now: Source, text: str, origins: dict[int, str | int]) -> Edit:
    """The rest of its file stays as it is now, whoever has changed that."""
    new = outline.lines_of(text)
    id = next((entry.key for entry in outline.entries(new)), "")
    name = now.file or own.free_name(f"content/{now.section}/{slug(id) or 'new'}.yaml")
    file_now = own.read(name)
    if now.file and _item_in(file_now.text, now.id, name) != now:  # within this very moment
        raise changed_since(name, file_now)
    lines = outline.lines_of(file_now.text)
    if entry := outline.find(lines, now.section, now.id):
        outline.replace(lines, entry, new)
        start = entry.start
    else:
        lines = [*([_COPY_NOTE] if now.text and id == now.id else []), f"{now.section}:"]
        start = len(lines)
        lines += outline.indented(new, 2)
    if not new:
        _drop_if_empty(lines, now.section)
    file_text = "" if set(lines) <= {"", _COPY_NOTE} else outline.text_of(lines)
    return Edit(
        now, Source(now.section, id, name, outline.text_of(new), start + 1), file_now, file_text, origins
    )


def _drop_if_empty(lines: list[str], key: str) -> None:
    section = outline.find(lines, key)
    if section and not outline.entries(lines, section):
        del lines[section.start]


def _with_id(text: str, id: str) -> str:
    return re.sub(r"(?m)^[^\s#][^:\n]*:", f"{id}:", text, count=1)


def slug(title: str) -> str:
    return files.slug(unicodedata.normalize("NFKC", plain(title)), 60)


def _free_id(own: OwnFiles, title: str, section: str) -> str:
    kind = section.removesuffix("s")
    stem = slug(title) or f"new-{kind}"
    if reads_as_dice(stem) or stem.isdecimal() or not f"_{stem.replace('-', '_')}".isidentifier():
        stem = f"{kind}-{stem}" if stem.isascii() else f"new-{kind}"
    merged = merge(own.layers())
    taken = {*merged.items, *merged.kept, *merged.unreadable}
    return files.first_free(stem, lambda id: id in taken)
