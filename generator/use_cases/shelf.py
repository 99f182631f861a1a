"""The kept sheets as a whole: naming one, saving a draft, listing them, deleting and bringing back."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path as FilePath
from typing import Any, Literal, NamedTuple

from generator import files, limits
from generator.compose.sheets import sheet_title
from generator.library.kept_file import KeptFile
from generator.library.library import Library
from generator.library.shapes.kept import lines_of
from generator.markup import plain
from generator.problems import ContentError, Place, Problem, excerpt, mistake
from generator.publish import kept_yaml
from generator.publish.rewrite import rewrite_yaml
from generator.quotes import curled
from generator.rules.kept import NIGHT, Lines, children, paths_in
from generator.rules.plot import Path, Written
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Sheet
from generator.use_cases import keeping
from generator.use_cases.choices import Keep
from generator.use_cases.drafts import Data, Draft
from generator.use_cases.houses import is_a_house

DELETED = ".deleted"  # in the content folder, where a name that starts with a dot is never read
_MENTION = re.compile(r"\{\{ *(.*?) *\}\}")


class Card(NamedTuple):
    """What a list shows of a kept sheet. It is found without rolling it."""

    title: str
    sheet: str = ""
    world: str = ""
    tier: int = 0
    about: str = ""  # a house's plot, or who a person is
    people: tuple[tuple[str, str], ...] = ()  # each one's path and name
    texts: tuple[str, ...] = ()  # every line, for a search
    problems: tuple[Problem, ...] = ()


def keep_new(library: Library, rolled: RolledSheet, seed: str, content: FilePath) -> str:
    """Keeps it under an id that is made from its title, and gives the id."""
    stem = files.slug(sheet_title(rolled, "gm"), 50)
    if not keeping.can_be_an_id(stem):
        stem = f"my-{stem or 'sheet'}"
    id = _free_id(library, stem, content, {entry.venue for entry in library.journal.entries})
    keeping.keep(library, rolled, seed, Keep(id, content))
    return id


def _free_id(library: Library, stem: str, content: FilePath, taken: set[str]) -> str:
    taken = {*taken, *library.items, *library.kept}
    return files.first_free(stem, lambda id: id in taken or (content / "kept" / f"{id}.yaml").exists())


def save(kept: Draft, draft: Draft, path: FilePath) -> None:
    """Writes the lines in which `draft` differs from `kept`, and leaves the rest as they were typed."""
    before, after = dict(_leaves(kept.data["fields"])), dict(_leaves(draft.data["fields"]))
    same = {line for line in before.keys() & after.keys() if before[line] == after[line]}

    def change(file: Any) -> Any:
        if file is None:
            raise mistake("this file has just gone", "Keep the sheet afresh.", Place(str(path)))
        lines = kept_yaml.group_in(file, "kept")
        merge = kept_yaml.Merge(same, lambda line: line[0] != NIGHT and (line in before or line in after))
        merge.into(kept_yaml.group_in(lines, "fields"), draft.data["fields"])
        for name in ("from_plot", "gm_only"):
            old, new = set(kept.data.get(name, ())), set(draft.data.get(name, ()))
            if old != new:
                key = kept_yaml.key_in(lines, name)
                wanted = (set(lines.get(key) or ()) - old) | new
                lines[key] = kept_yaml.on_one_line([tuple(text.split(".")) for text in sorted(wanted)])
        return file

    def check(text: str) -> None:
        file = KeptFile(path, text.encode(errors="replace"))
        kept.library.with_kept(file).get(file.id, Sheet)

    rewrite_yaml(path, change, check)


def _leaves(stored: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """Every part of a draft's fields, the groups among them."""
    yield path, stored
    if isinstance(stored, dict):
        for name, part in stored.items():
            yield from _leaves(part, (*path, name))
    elif isinstance(stored, list):
        for number, entry in enumerate(stored, 1):
            yield from _leaves(entry, (*path, str(number)))


def newest_first(library: Library) -> list[KeptFile]:
    return sorted(library.kept.values(), key=lambda file: -file.path.stat().st_mtime)


def kind_of(library: Library, card: Card) -> Literal["house", "person", "other"]:
    base = library.items.get(card.sheet)
    if not isinstance(base, Sheet):
        return "other"
    if base.id in (world.roles["venue"] for world in library.worlds.values()) or is_a_house(library, base):
        return "house"
    return "person" if "pronouns" in base.fields else "other"


def card_of(file: KeptFile) -> Card:
    return _card(file.path, file.data)


@lru_cache(maxsize=limits.KEPT)
def _card(path: FilePath, data: bytes) -> Card:
    """Remembered, since a change to any file has all of them read again."""
    file = KeptFile(path, data)
    try:
        keys: Data = file.keys
    except ContentError as error:
        return Card(file.id, problems=error.problems)
    lines = lines_of(keys)
    people = tuple((".".join(at), _words(lines, (*at, "name"))) for at in _people_in(lines.fields, ()) if at)
    about = [_words(lines, at) for at in (("plot", "title"), ("origin",), ("role", "text"), ("role",))]
    texts = tuple(_words(lines, at) for at in paths_in(lines.fields) if at[0] != "plan" and at[-1] != "id")
    title, world = _words(lines, ("name",)) or file.id, keys.get("world", ("",))[0]
    return Card(title, keys["sheet"][0], world, keys["tier"], next(filter(None, about), ""), people, texts)


def _people_in(written: Written, path: Path) -> Iterator[Path]:
    parts = dict(children(written))
    if "name" in parts and "pronouns" in parts:
        yield path
    for name, part in parts.items():
        yield from _people_in(part, (*path, name))


def _words(lines: Lines, path: Path) -> str:
    """A line as plain text, with the names that it mentions."""

    def mentioned(match: re.Match[str]) -> str:
        at = tuple(match[1].removesuffix(".short").split("."))
        name = lines.text_at(at) or lines.text_at((*at, "name")) or lines.text_at((*at, "text"))
        return name if name and "{{" not in name else "…"

    return curled(plain(_MENTION.sub(mentioned, lines.text_at(path))))


def kept_file(library: Library, id: str) -> KeptFile:
    if id not in library.kept:
        raise mistake(
            f"`{excerpt(id)}` is not kept any more", "Look for it among the deleted.", code="unknown"
        )
    return library.kept[id]


def delete(file: KeptFile, deleted: FilePath) -> str:
    """Moves it into the folder `deleted`, and gives its name there."""
    number = 1
    while (target := deleted / f"{file.id}.{number}.yaml").exists():
        number += 1
    _move(file.path, target)
    return target.name


def deleted_files(deleted: FilePath) -> dict[str, KeptFile]:
    """By their names in that folder."""
    found = {}
    for path in sorted(deleted.glob("*.*.yaml")):
        if not path.is_symlink():
            id = path.name.rsplit(".", 2)[0]
            found[path.name] = KeptFile(path.with_name(f"{id}.yaml"), files.read_bytes(path))
    return found


def bring_back(library: Library, name: str, deleted: FilePath, content: FilePath) -> str:
    """Gives its id, which is the old one unless something has taken that."""
    file = deleted_files(deleted).get(name)
    if file is None:
        raise mistake("this is no longer among the deleted", "Look for it among the kept.", code="unknown")
    id = _free_id(library, file.id, content, set())
    _move(deleted / name, content / "kept" / f"{id}.yaml")
    return id


def _move(source: FilePath, target: FilePath) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
    except OSError as error:
        message, remedy = f"cannot move this file: {error.strerror}", "Close any program that has it open."
        raise mistake(message, remedy, Place(str(source)), code="file") from None
