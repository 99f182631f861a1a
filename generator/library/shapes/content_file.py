"""One content file: its sections, read into items and settings."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.chance.dice_notation import reads_as_dice
from generator.library.reading import slipped_secrets
from generator.library.reading.hidden_notes import read_without_notes
from generator.library.reading.nodes import Node
from generator.library.shapes import basic, misplaced
from generator.library.shapes.aids import AIDS
from generator.library.shapes.games import GAMES, NARRATION
from generator.library.shapes.items import PACKS, PRESETS, RULES, SETTINGS, Section
from generator.library.shapes.journal import JOURNAL_KEY
from generator.library.shapes.kept import KEPT_KEY
from generator.library.shapes.layouts import LAYOUTS
from generator.library.shapes.party import PARTY_KEY
from generator.library.shapes.plots import PLOTS
from generator.library.shapes.sheets import SHEETS
from generator.library.shapes.tables import TABLES
from generator.problems import ContentError, Findings, Overload, Place, Problem, excerpt
from generator.rules.english import title_case
from generator.rules.items import Item, Setting
from generator.rules.world import Named

SECTIONS: dict[str, Section] = {
    "tables": TABLES,
    "rules": RULES,
    "sheets": SHEETS,
    "plots": PLOTS,
    "games": GAMES,
    "narration": NARRATION,
    "aids": AIDS,
    "layouts": LAYOUTS,
    "packs": PACKS,
    "presets": PRESETS,
}


class FileContent(NamedTuple):
    items: list[Item]
    settings: list[Setting]
    unreadable: set[str]  # ids that exist but failed, so references to them are not blamed
    problems: list[Problem]
    parties: list[Node]  # checked with the content, and played only by --party
    worlds: list[Named]  # the campaign's own default, each time that it is set


def _section_shape(section: Section) -> basic.Shape:
    """Reads as the section's nodes by id; each is then read on its own."""
    return basic.Custom(
        lambda node, problems: basic.distinct_keys(node, str.lower, problems),
        basic.MapOf(section.shape).schema,
    )


def _settings(node: Node, problems: list[Problem]) -> Any:
    return SETTINGS.read(slipped_secrets.left_out(node, problems), problems)


FILE = basic.Keys(
    {
        "format": (basic.FORMAT_VERSION, "The version of this file's format."),
        **{name: (_section_shape(section), section.help) for name, section in SECTIONS.items()},
        "settings": (basic.Custom(_settings, SETTINGS.schema), "A lasting --set, as `id.setting: value`."),
        "world": (basic.ID_WITH_PLACE, "The world that commands use when they are given no --world."),
        **PARTY_KEY,
        **JOURNAL_KEY,
        **KEPT_KEY,
    }
)


@dataclass
class Allowance:
    """What the files of one folder may still hold between them."""

    nodes: int = limits.YAML_NODES
    items: Counter[str] = field(default_factory=Counter)

    def take(self, name: str, count: int) -> None:
        self.items[name] += count
        most = limits.TABLES if name in ("tables", "rules") else limits.OTHER_ITEMS
        if self.items[name] > most:
            raise Overload(f"there are more than the limit of {most:,} {name}", _LOAD_LESS)


_LOAD_LESS = "Keep some in another folder, and add that with --content when you need it."


def read_content(text: str, path: str, folder: Path, allowance: Allowance | None = None) -> FileContent:
    """Raises ContentError only if the text is not YAML, or is past a limit."""
    content, allowance = FileContent([], [], set(), Findings(), [], []), allowance or Allowance()
    try:
        for document in read_without_notes(text, path, content.problems):
            allowance.nodes -= document.size
            if allowance.nodes < 0:
                message = f"with this file, its folder passes the limit of {limits.YAML_NODES:,} values"
                raise Overload(message, _LOAD_LESS)
            _read_document(document, folder, content, allowance)
    except Overload as stop:
        allowance.nodes = -1
        raise ContentError([*content.problems, stop.problem]).at(Place(path, 1, 1)) from None
    return content._replace(problems=list(content.problems))


def _read_document(document: Node, folder: Path, content: FileContent, allowance: Allowance) -> None:
    _set_aside_strays(document, content)
    found = FILE.attempt(document, content.problems) or {}
    content.settings.extend(found.get("settings", ()))
    if "party" in found:
        content.parties.append(found["party"])
    if "world" in found:
        content.worlds.append(found["world"])
    for name in (name for name in found if name in SECTIONS):
        allowance.take(name, len(found[name]))
        section = SECTIONS[name]
        for id, node in found[name].items():
            try:
                if problem := misplaced.in_section(id, node, name, getattr(section.shape, "keys", ())):
                    raise ContentError([problem])
                guarded = slipped_secrets.withheld_from_item(node, content.problems)
                content.items.append(_item(id, guarded, section, folder, content.problems))
            except ContentError as error:
                content.problems.extend(error.at(node.key_place).problems)
                content.unreadable.add(id)
            except Overload as stop:
                stop.problem = stop.problem._replace(place=stop.problem.place or node.key_place)
                raise


def _set_aside_strays(document: Node, content: FileContent) -> None:
    """Ids that stand outside a section, or in a misspelt one, exist: what refers to them is not at fault."""
    if not isinstance(document.value, dict):
        return
    for key, node in list(document.value.items()):
        if key.strip().lower() in FILE.keys:
            continue
        if problem := misplaced.outside_sections(key, node):
            content.problems.append(problem)
            content.unreadable.add(key.lower())
            del document.value[key]
        elif isinstance(node.value, dict):
            content.unreadable.update(map(str.lower, node.value))


def _is_id(id: str) -> bool:
    """Letters of any script, with their vowel signs and accents, then digits, hyphens and underscores."""
    return id[:1].isalnum() and len(id) <= 100 and f"_{id.replace('-', '_')}".isidentifier()


def _item(id: str, node: Node, section: Section, folder: Path, problems: list[Problem]) -> Item:
    if reads_as_dice(id):
        remedy = f"Add a word to it, as in `{excerpt(id)}-table`."
        problems.append(Problem(node.key_place, f"the id `{excerpt(id)}` reads as dice", remedy))
    elif not _is_id(id):
        better = re.sub(r"[\W_]+", "-", id[:60]).strip("-") or "my-table"
        remedy = f"Use letters, digits and hyphens, as in `{better}`. The printed name goes in `title:`."
        problems.append(Problem(node.key_place, f"`{excerpt(id)}` cannot be an id", remedy))
    found: dict[str, Any] = section.shape.read(node, problems)
    found["title"] = found.get("title") or title_case(re.sub(r"[-_]+", " ", id))
    if found.get("audience") in ("players", "all"):
        found["audience"] = "player"
    found["gm_only"] = found.get("audience") == "gm"
    found.setdefault("licence", found.pop("license", ""))
    return section.build({**found, "id": id, "place": node.key_place, "folder": str(folder)}, problems)
