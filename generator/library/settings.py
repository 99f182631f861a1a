"""Changing an item's values: `settings:` in a file, a preset, or --set."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.chance.dice_notation import parse_dice, reads_as_dice
from generator.library.likeness import lineage_of
from generator.library.worlds import coinage_of, stated_worlds
from generator.markup import literal
from generator.problems import ContentError, excerpt, mistake, suggest
from generator.rules.items import Item, Preset, Setting, Stated
from generator.rules.money import Coinage
from generator.rules.template import Template, fixed
from generator.rules.values import FLAGS, name_of


def setting_names(values: Mapping[str, Stated], prefix: str = "") -> Iterator[str]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from setting_names(value, f"{prefix}{key}.")
        elif not isinstance(value, list):
            yield prefix + key


def apply_setting(items: dict[str, Item], setting: Setting) -> None:
    id, *path = (part.strip() for part in setting.name.split("."))
    item = items.get(id.lower()) or items.get(id.lower().replace("_", "-"))
    path = [name_of(part) for part in path]
    if item is None or ".".join(path) not in setting_names(item.values):
        raise mistake(
            f"there is no setting `{excerpt(setting.name)}`",
            _remedy(items, item, setting),
            setting.place,
            code="unknown",
        )
    try:
        items[item.id] = replace(item, values=_changed(item.values, path, setting, _coinages(items, item)))
    except ContentError as error:
        raise error.at(setting.place) from None


def _remedy(items: Mapping[str, Item], item: Item | None, setting: Setting) -> str:
    if item and item.values:
        own = list(setting_names(item.values))
        return suggest(setting.name.partition(".")[2], own)
    names = [f"{other.id}.{name}" for other in items.values() for name in setting_names(other.values)]
    exact = [name for name in names if name.endswith("." + name_of(setting.name))]
    if exact:
        return f"Did you mean `{exact[0]}`?"
    return suggest(setting.name, names, "Write it as `id.setting`. `gen list --settings` shows them all.")


def _coinages(items: Mapping[str, Item], item: Item) -> list[Coinage]:
    """Those of every world, since any may read the item. That of its own world comes first."""
    worlds = stated_worlds(items)
    coinages = [coinage_of(lineage_of(id, worlds)) for id in (item.pack, *worlds)]
    coinages += [other.coinage for other in items.values() if isinstance(other, Preset)]
    return [coinage for coinage in coinages if coinage]


def _changed(
    values: Mapping[str, Stated], path: list[str], setting: Setting, coinages: list[Coinage]
) -> dict[str, Stated]:
    old = values[path[0]]
    if isinstance(old, dict):
        return {**values, path[0]: _changed(old, path[1:], setting, coinages)}
    if isinstance(old, Template) and coinages and coinages[0].read_content(old.source) is not None:
        return {**values, path[0]: _sum(old, setting, coinages)}
    return {**values, path[0]: _like(old, setting)}


def _sum(old: Template, setting: Setting, coinages: list[Coinage]) -> Template:
    for coinage in coinages:
        if (money := coinage.read(setting.text)) is not None:
            return fixed(str(money), setting.place)
    raise mistake(
        f"`{setting.name}` cannot be `{excerpt(setting.text)}`", f"Give a sum, such as {old.source}."
    )


def _like(old: Stated, setting: Setting) -> Stated:
    """The new value, which must be of the old one's kind."""
    text = setting.text.strip()
    if isinstance(old, Template):
        if reads_as_dice(old.source) and "d" in old.source.lower():
            return fixed(parse_dice(text).text, setting.place)
        return fixed(literal(setting.text), setting.place)
    number = text.replace("−", "-")
    new: int | None
    if isinstance(old, bool):
        new, wanted = FLAGS.get(text.lower()), "true or false"
    else:
        new, wanted = int(number) if re.fullmatch(r"[-+]?[0-9]{1,15}", number) else None, "a whole number"
    if new is None:
        raise mistake(f"`{setting.name}` cannot be `{excerpt(text)}`", f"Give {wanted}.")
    return new


def qualified(items: Mapping[str, Item], name: str, about: Sequence[str]) -> list[str]:
    """The full names that a --set name stands for, when the command is about the items in `about`."""
    ids = [id for id in map(str.lower, about) if id in items]
    owners = [id for id in ids if name_of(name) in setting_names(items[id].values)]
    if not owners and len(ids) == 1 and items[ids[0]].kind == "sheet":
        owners = _sole_game(items, name)
    if not owners and "." not in name and len(ids) == 1 and items[ids[0]].values:
        owners = ids  # so that the error lists this item's settings
    return [f"{items[id].id}.{name}" for id in owners] or [name]


def is_setting(items: Mapping[str, Item], name: str, sheet_id: str) -> bool:
    """Whether a --set on a sheet's command changes a setting. If not, it pins a field."""
    sheet, (head, dot, _) = items[sheet_id], name.partition(".")
    if name_of(head) in getattr(sheet, "fields", ()):
        return False
    if dot and head.lower().replace("_", "-") in items:
        return True
    return name_of(head) in sheet.values or bool(_sole_game(items, name))


def _sole_game(items: Mapping[str, Item], name: str) -> list[str]:
    """A venue is about all its games, so a plain name will do if only one game has it."""
    games = {item.id for item in items.values() if item.kind == "game" and name_of(name) in item.values}
    return list(games) if len(games) == 1 else []
