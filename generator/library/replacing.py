"""What an item takes over from the one that it replaces: its values, lines, world and secrecy."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from generator.library.packs import withheld
from generator.problems import Problem
from generator.rules.items import Item, Narration, Pack, Setting
from generator.rules.late import changed
from generator.rules.sheet import Sheet
from generator.rules.template import Template
from generator.rules.values import name_of
from generator.rules.world import StatedWorld

SAY_WHICH = "Give it `audience: gm` to keep it so, or `audience: player` to publish it."


def in_place_of(old: Item, new: Item, earlier: Mapping[str, Item], problems: list[Problem]) -> Item:
    """`new` as it stands once it has replaced `old`, which is one of the `earlier` items."""
    # Other items may read the old one's values, so those that are not restated carry over.
    carried = old.values.keys() - new.values.keys()
    secret_values = frozenset(carried if old.gm_only else carried & old.secret_values)
    new = changed(new, values={**old.values, **new.values}, secret_values=secret_values)
    if old.gm_only and not new.gm_only and new.audience != "player":
        reason = f"the {old.kind} that it replaces is for the GM alone"
        problems.append(withheld(f"`{new.id}`", reason, new.place, SAY_WHICH))
        new = changed(new, gm_only=True)
    if not new.replaces and old.kind == new.kind:
        new = changed(new, replaces=old.replaces)
    if isinstance(old, Pack) and isinstance(new, Pack):
        cover = new.cover or (old.cover if new.look == old.look else "")
        return changed(new, world=_world(old, new), helpers=new.helpers or old.helpers, cover=cover)
    if isinstance(old, Narration) and isinstance(new, Narration):
        return changed(new, lines=_lines(old, new))
    if isinstance(old, Sheet) and isinstance(new, Sheet):
        return _with_secret_fields(new, _secret_fields(old, earlier), earlier, problems)
    return new


def _world(old: Pack, new: Pack) -> StatedWorld | None:
    """A copy of the pack's own entry, as the desk makes, leaves the sample party behind in the old folder."""
    if not new.world or not old.world:
        return new.world or old.world
    party = Path(new.world.party)
    if party.name == Path(old.world.party).name and not party.is_file():
        return new.world._replace(party=old.world.party)
    return new.world


def _lines(old: Narration, new: Narration) -> dict[str, Template]:
    """A line that is not restated carries over, with its variants such as `won/2`."""
    restated = {name.partition("/")[0] for name in new.lines}
    kept = {name: line for name, line in old.lines.items() if name.partition("/")[0] not in restated}
    return {**kept, **new.lines}


def with_secret_settings(item: Item, settings: Iterable[Setting], problems: list[Problem]) -> Item:
    """`settings` were made while this item, now the players', was the GM's. What they change stays secret."""
    secret = set(item.secret_values)
    for setting in settings:
        owner, *path = (name_of(part.strip()) for part in setting.name.split("."))
        if path and owner.lower() == name_of(item.id) and path[0] not in secret:
            secret.add(path[0])
            reason = f"this sets it for the GM-only `{item.id}` that {item.place} replaces"
            remedy = "To publish it, move this setting beside the replacement."
            problems.append(withheld(f"`{item.id}.{path[0]}`", reason, setting.place, remedy))
    return changed(item, secret_values=frozenset(secret))


def _with_secret_fields(
    sheet: Sheet, secret: set[str], earlier: Mapping[str, Item], problems: list[Problem]
) -> Sheet:
    base = earlier.get(sheet.like[0]) if sheet.like else None
    secret_anyway = _secret_fields(base, earlier) if isinstance(base, Sheet) else set()
    fields = dict(sheet.fields)
    for name, field in sheet.fields.items():
        if name in secret and field.gm_only is None:
            fields[name] = field._replace(gm_only=True)
            if not sheet.gm_only and name not in secret_anyway:
                reason = "it is for the GM alone in the sheet that this replaces"
                problems.append(withheld(f"the field `{field.key}`", reason, field.place, SAY_WHICH))
    return changed(sheet, fields=fields, dropped_secrets=frozenset(secret - fields.keys()))


def _secret_fields(sheet: Sheet, items: Mapping[str, Item]) -> set[str]:
    """Its own, and those that it has from the sheets that it is `like`."""
    is_secret: dict[str, bool] = {}
    seen = set()
    current: Item | None = sheet
    while isinstance(current, Sheet) and current.id not in seen:
        seen.add(current.id)
        for name, field in current.fields.items():
            if field.gm_only is not None:
                is_secret.setdefault(name, field.gm_only)
        for name in current.dropped_secrets:
            is_secret.setdefault(name, True)
        current = items.get(current.like[0]) if current.like else None
    return {name for name in is_secret if is_secret[name]}
