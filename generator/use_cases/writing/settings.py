"""Changing an item's values for good, under `settings:`, and seeing what that does to a game's edge."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.library.game_edge import as_rule, fixes, house_settings, player_edge
from generator.library.library import Library
from generator.library.merge import Merged, merge
from generator.markup import plain
from generator.problems import Place, Problem, mistake
from generator.rules.english import capital
from generator.rules.items import Game, Item, Preset, Stated
from generator.rules.template import Template
from generator.rules.values import name_of
from generator.use_cases.own_files import OwnFiles
from generator.use_cases.writing import outline
from generator.use_cases.writing.shelves import view_of
from generator.use_cases.writing.values import Unfit, as_block, comments_in, on_one_line, with_comments

_FILE = "content/settings.yaml"
_QUOTED = re.compile("`([^`]*)`")


class Dial(NamedTuple):
    """One setting."""

    name: str  # in full, as `id.name`
    label: str
    kind: str  # number, flag or text
    value: str  # as it is saved
    usual: str  # as the item itself states it
    is_main: bool  # the house may change it to mend its edge
    may_inherit: bool  # from a setting of the item that this one replaces


class Offer(NamedTuple):
    rule: str  # as a dealer would say it
    name: str
    value: str
    edge: Fraction


def dials(own: OwnFiles, items: Sequence[Item]) -> list[Dial]:
    """A value that is worked out from others is left out."""
    merged = merge(own.layers())
    found = []
    for item in items:
        usual = _as_stated(merged, item)
        main = house_settings(item) if isinstance(item, Game) and "house_settings" in item.spec else {}
        for name, value in _plain_values(item.values):
            kind = "flag" if isinstance(value, bool) else "number" if isinstance(value, int) else "text"
            dial = Dial(
                name=f"{item.id}.{name}",
                label=_label(name),
                kind=kind,
                value=_text(value),
                usual=usual.get(name, _text(value)),
                is_main=name in main,
                may_inherit=bool(item.replaces),
            )
            found.append(dial)
    return found


def _label(name: str) -> str:
    return name.replace("_", " ").replace(".", ": ")


def _plain_values(values: Mapping[str, Stated], prefix: str = "") -> Iterator[tuple[str, int | Template]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _plain_values(value, f"{prefix}{name}.")
        elif isinstance(value, int) or (isinstance(value, Template) and not any(value.slots())):
            yield prefix + name, value


def has_dials(item: Item) -> bool:
    return any(_plain_values(item.values))


def _text(value: int | Template) -> str:
    return plain(value.source).strip() if isinstance(value, Template) else str(value).lower()


def _as_stated(merged: Merged, item: Item) -> dict[str, str]:
    """Before any setting of its own. A stand-in may leave values to the item that it replaces."""
    stated = {name: _text(value) for name, value in _plain_values(merged.items[item.id].values)}
    if item.replaces and item.replaces[0] in merged.items:
        replaced = merged.items[item.replaces[0]]
        return {name: _text(value) for name, value in _plain_values(replaced.values)} | stated
    return stated


def preset_changes(library: Library, preset: Preset) -> dict[str, str]:
    """Its settings, under the names that `dials` gives them."""
    view = library.in_world(preset.world[0]) if preset.world else library
    changes = {}
    for setting in preset.settings:
        owner, *path = (name_of(part.strip()) for part in setting.name.split("."))
        if item := view.named(owner.lower()):
            changes[".".join([item.id, *path])] = setting.text
    return changes


def edge_of(library: Library, item: Item) -> Fraction | None:
    return player_edge(view_of(library, item), item) if isinstance(item, Game) else None


def offers(library: Library, item: Item) -> list[Offer]:
    """Where a game loses the house money, the single changes that would end that."""
    if not isinstance(item, Game):
        return []
    view = view_of(library, item)
    return [
        Offer(plain(as_rule(view, item, fix)), f"{item.id}.{fix.setting}", _text(fix.value), fix.expected)
        for fix in fixes(view, item)
    ]


def with_changes(own: OwnFiles, changes: Mapping[Dial, str]) -> tuple[dict[str, str], dict[str, str]]:
    """The text of each file that would hold these settings, and the version that it was made from.

    A setting is changed where it is stated, if it is.
    """
    stated = merge(own.layers()).settings
    texts: dict[str, list[str]] = {}
    versions: dict[str, str] = {}
    for dial, value in changes.items():
        places = [setting.place for setting in stated if _spelt(setting.name) == _spelt(dial.name)]
        file = (own.name_of(places[-1].path) if places else None) or _FILE
        if file not in texts:
            text, versions[file] = own.read(file)
            texts[file] = outline.lines_of(text)
        if not places:
            _state(texts[file], f"{on_one_line(dial.name)}: {on_one_line(value)}")
            continue
        # The usual value need not be stated, unless another setting would then show through.
        is_needless = value == dial.usual and len(places) == 1 and not dial.may_inherit
        if not _restate(texts[file], None, _spelt(f"settings.{dial.name}"), None if is_needless else value):
            raise mistake("the desk cannot change this setting", "Change it in its file.", places[-1])
    return {file: outline.text_of(lines) for file, lines in texts.items()}, versions


def _spelt(name: str) -> list[str]:
    return [name_of(part.strip()).lower() for part in name.split(".")]


def _state(lines: list[str], line: str) -> None:
    section = outline.find(lines, "settings")
    if section is None:
        lines.append("settings:")
    elif not section.is_block:
        try:
            outline.replace(lines, section, as_block(outline.lines_in(lines, section)))
        except Unfit:
            remedy, place = "Leave nothing after `settings:` on its line.", Place(_FILE, section.start + 1)
            raise mistake("the desk cannot add a setting to this file", remedy, place) from None
    section = outline.find(lines, "settings")
    assert section is not None
    outline.add(lines, section, [line])


def _restate(lines: list[str], within: outline.Stretch | None, name: list[str], value: str | None) -> bool:
    """Whether it was found. A name may be split over nested keys in any way. None removes the setting."""
    for entry in reversed(outline.entries(lines, within)):
        key, old = _spelt(entry.key), outline.lines_in(lines, entry)
        if key == name:
            new = [] if value is None else [f"{old[0].partition(':')[0]}: {on_one_line(value)}"]
            outline.replace(lines, entry, with_comments(new, old))
            return True
        if key != name[: len(key)]:
            continue
        try:
            group = as_block(old)
        except Unfit:
            return False
        if _restate(group, outline.entries(group)[0], name[len(key) :], value):
            is_empty = not outline.inside(group)
            outline.replace(lines, entry, comments_in(group) if is_empty else group)
            return True
    return False


def _path_to(lines: list[str], line: int, within: outline.Stretch | None) -> list[outline.Stretch]:
    """The entry that starts on this line, after those that it lies in."""
    for entry in outline.entries(lines, within):
        if entry.start <= line < entry.end:
            return [entry, *_path_to(lines, line, entry)]
    return []


def dial_at_fault(problem: Problem, dials: Iterable[str], own: OwnFiles, texts: Mapping[str, str]) -> str:
    """Which of these names it is about, however a file spells it. Nothing, if it is of no one setting."""
    name = problem.setting
    file = own.name_of(problem.place.path) if problem.place else None
    if problem.place and file and file in texts:
        path = _path_to(outline.lines_of(texts[file]), problem.place.line - 1, None)
        name = ".".join(entry.key for entry in path[1:])
    return next((dial for dial in dials if _spelt(dial) == _spelt(name)), "")


def as_labelled(problem: Problem, items: Sequence[Item]) -> Problem:
    """For someone who sees these items by title and their settings by label, and no file."""

    def labelled(quoted: re.Match[str]) -> str:
        owner, *path = _spelt(quoted[1])
        for item in items:
            if name_of(item.id) == owner:
                return f"“{capital(_label('.'.join(path))) or plain(item.title)}”"
        return quoted[0]

    message = _QUOTED.sub(labelled, problem.message)
    remedy = _QUOTED.sub(labelled, problem.remedy)
    if problem.setting and f"`{problem.setting}`" in problem.remedy:  # it only repeats the message
        remedy = ""
    return problem._replace(place=None, message=message, remedy=remedy)
