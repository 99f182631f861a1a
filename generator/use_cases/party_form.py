"""A party file as the boxes of a form. Only changed boxes are written, so all else stays as typed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path as FilePath
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from generator.library.library import Library
from generator.library.reading import repair
from generator.library.reading.parser import HIDDEN_COLON
from generator.library.shapes.party import as_id, party_in
from generator.problems import ContentError, Place, mistake
from generator.publish.kept_yaml import group_in, key_in, save_comments
from generator.publish.rewrite import rewrite_yaml
from generator.rules.values import name_of

PARTY_FILE = "party.yaml"
Boxes = dict[str, str]  # by a name such as `purse` or `style.stake`


class Member(NamedTuple):
    was: int | None  # their place in the file, unless they are new
    changes: Mapping[str, str]  # an empty box takes its line out


def boxes_in(text: str) -> tuple[str, list[Boxes]]:
    """The party's level, and each character. They need not be valid, since the form is there to mend them."""
    file = _loaded(text)
    characters = [dict(_boxes(character)) for character in _listed(file)]
    return str(file.get(key_in(file, "level")) or ""), characters


def _as_plain_yaml(text: str) -> str:
    """With the slips mended that our reader forgives and ruamel.yaml does not, such as tabs."""
    text = repair.with_plain_spaces(text)
    try:
        YAML().load(text)
    except (YAMLError, ValueError, TypeError, RecursionError):
        return repair.with_text_quoted(repair.with_spaces_for_tabs(text)).replace(HIDDEN_COLON, ":")
    return text


def _loaded(text: str) -> Any:
    try:
        file = YAML().load(_as_plain_yaml(text)) or {}
        is_a_party = isinstance(file, dict) and all(isinstance(entry, dict) for entry in _listed(file))
    except (YAMLError, ValueError, TypeError, RecursionError):
        is_a_party = False
    if not is_a_party:
        remedy = "Mend the file, which must hold one `party:` list."
        raise mistake("the form cannot read this party", remedy, Place(PARTY_FILE), code="syntax")
    return file


def _listed(file: Any) -> Any:
    return file.get(key_in(file, "party")) or []


def _boxes(group: Any, before: str = "") -> Iterator[tuple[str, str]]:
    for key, value in group.items():
        name = before + name_of(str(key).lower())
        if isinstance(value, dict):
            yield from _boxes(value, f"{name}.")
        elif name == "style.games":
            games = value if isinstance(value, list) else str(value or "").split(",")
            yield name, ",".join(as_id(str(game)) for game in games)
        elif value is not None:
            yield name, str(value).lower() if isinstance(value, bool) else str(value)


def save_party(library: Library, path: FilePath, level: str, members: Sequence[Member]) -> None:
    """A problem with one box has its name as `setting`, after the character's place: `0.style.stake`."""

    def change(file: Any) -> Any:
        file = file or CommentedMap(format=1)
        _put(file, "level", level)
        if not _listed(file):
            file[key_in(file, "party")] = CommentedSeq()
        party = file[key_in(file, "party")]
        for member in members:
            if member.was is None:
                party.append(CommentedMap())
            for name, text in member.changes.items():
                _put(party[-1 if member.was is None else member.was], name, text)
        staying = {member.was for member in members}
        newcomers = sum(member.was is None for member in members)
        for at in reversed(range(len(party) - newcomers)):
            if at not in staying:
                save_comments(party, at, to=at - 1 if at else 1)
                del party[at]
        return file

    def check(text: str) -> None:
        try:
            party_in(text, str(path), library, [])
        except ContentError as error:
            places = list(_places(_loaded(text)))
            found = [p._replace(place=None, setting=_box_at(places, p.place)) for p in error.problems]
            raise ContentError(found) from None

    rewrite_yaml(path, change, check, read_as=_as_plain_yaml)


def _put(group: Any, name: str, text: str) -> None:
    outer, dot, inner = name.partition(".")
    key = key_in(group, outer)
    if dot:
        _put(group_in(group, outer), inner, text)
        if not group[key]:
            del group[key]
    elif not text:
        group.pop(key, None)
    elif name == "games":
        group[key] = text.split(",")
    else:
        is_number = re.fullmatch("[-+]?[0-9]{1,9}", text)
        group[key] = int(text) if is_number and name != "name" else text


def _places(file: Any) -> Iterator[tuple[tuple[int, int], str]]:
    """Where each box starts in the file, counted from 0."""

    def within(group: Any, before: str) -> Iterator[tuple[tuple[int, int], str]]:
        for key, value in group.items():
            name = before + name_of(str(key).lower())
            if key in (group.lc.data or ()):
                yield tuple(group.lc.key(key)), name
            if isinstance(value, dict):
                yield from within(value, f"{name}.")

    yield from within(file, "")
    for at, character in enumerate(_listed(file)):
        yield from within(character, f"{at}.")


def _box_at(places: list[tuple[tuple[int, int], str]], place: Place | None) -> str:
    before = [found for found in places if place and found[0] <= (place.line - 1, max(place.column - 1, 0))]
    return max(before)[1] if before else ""
