"""Items that say `replaces`. In its pack's world each stands in for another, and takes what it leaves out."""

from collections.abc import Iterator, Mapping

from generator import files
from generator.library.likeness import lineage_of
from generator.library.replacing import in_place_of
from generator.library.worlds import stated_worlds, tier_it_is_like, tier_numbers
from generator.problems import Place, Problem, excerpt, suggest
from generator.rules import english
from generator.rules.items import Item, Stated
from generator.rules.late import changed
from generator.rules.sheet import Sheet
from generator.rules.table import Table
from generator.rules.template import Template
from generator.rules.values import maybe_number

_SCENES = ("events", "trouble")
_SUMS = ("min_stake", "max_stake", "big_stake", "tip_minimum")
_A_SLIP = 0.85  # how alike two names must be


def complete_stand_ins(
    items: dict[str, Item], originals: Mapping[str, Item], problems: list[Problem], unreadable: set[str]
) -> None:
    """`originals` are bundled items that other worlds go on using, though a campaign has its own."""
    worlds = stated_worlds(items)
    tier_ids = {world.roles["tiers"][0] for world in worlds.values() if "tiers" in world.roles}
    # A row of these needs no values: with none, it is left to the GM.
    scene_ids = {world.roles[role][0] for world in worlds.values() for role in _SCENES if role in world.roles}
    stand_ins = [item for item in items.values() if item.replaces]
    # One that replaces another stand-in waits until that one is complete.
    stand_ins.sort(key=lambda item: len(lineage_of(item.pack, worlds)))
    taken: dict[tuple[str, str], Item] = {}
    for item in stand_ins:
        assert item.replaces is not None
        id = item.replaces[0]
        # Where a world that this one is like has replaced that item already, its stand-in is the one meant.
        for earlier, _ in reversed(lineage_of(item.pack, worlds)[1:]):
            if (earlier, id) in taken:
                id = taken[earlier, id].id
        item = changed(item, replaces=(id, item.replaces[1]))
        old = originals.get(id) or items.get(id)
        rival = taken.setdefault((item.pack, id), item)
        fault = _fault(item, old, rival, items, item.pack in worlds)
        if fault or old is None:
            if fault and id not in unreadable:
                problems.append(fault)
            items[item.id] = changed(item, replaces=None)
            continue
        if id in scene_ids:
            scene_ids.add(item.id)
        elif not (files.is_bundled(item.place.path) and files.is_bundled(old.place.path)):  # ours are tested
            problems += missing_values(old, item)
            problems += _bare_sums(item.values, item.place)
        items[item.id] = _completed(old, item, items, problems)
        if id in tier_ids:
            tier_ids.add(item.id)
            problems += [*_baseless_tiers(old, item), *_slips_in_tiers(old, item)]
            items[item.id] = changed(items[item.id], values=_tiers(old, item))


def _fault(
    item: Item, old: Item | None, rival: Item, items: Mapping[str, Item], in_world: bool
) -> Problem | None:
    assert item.replaces is not None
    id, place = item.replaces
    if not in_world:
        remedy = f"Give its pack a `world:`. To replace `{excerpt(id)}` everywhere, give this item that id."
        return Problem(place, "only an item of a world can say `replaces`", remedy)
    if old is None:
        known = [other.id for other in items.values() if other.kind == item.kind]
        return Problem(
            place, f"there is no {item.kind} `{excerpt(id)}` to replace", suggest(id, known), code="unknown"
        )
    if old.kind != item.kind:
        message = f"`{id}` is {english.with_article(old.kind)}, and this is {english.with_article(item.kind)}"
        return Problem(place, message, "An item can replace only one of its own kind.")
    if old.pack == item.pack:
        return Problem(place, f"`{id}` is in this same world", "Change that item, and remove this line.")
    if rival is not item:
        return Problem(place, f"`{rival.id}` replaces `{id}` already", "Keep one of them.", code="duplicate")
    return None


def _completed(old: Item, item: Item, items: Mapping[str, Item], problems: list[Problem]) -> Item:
    if old.gm_only and item.audience != "player":
        item = changed(item, gm_only=True)
    if isinstance(item, Sheet) and not item.like:
        item = changed(item, like=item.replaces)
    if isinstance(old, Table) and isinstance(item, Table):
        item = changed(item, dealt=item.dealt or old.dealt)
    values = _merged(old.values, item.values)
    return changed(in_place_of(old, item, items, problems), values=values)


def _merged(old: Mapping[str, Stated], new: Mapping[str, Stated]) -> dict[str, Stated]:
    """A group of values need restate only those in it that differ."""
    merged = dict(old)
    for name, value in new.items():
        earlier = merged.get(name)
        if isinstance(earlier, dict) and isinstance(value, dict):
            value = _merged(earlier, value)
        merged[name] = value
    return merged


def _tiers(old: Item, item: Item) -> dict[str, Stated]:
    """A world has just the tiers that it states. Each starts from the replaced tier that it is like."""
    if not tier_numbers(item):
        return _merged(old.values, item.values)
    values = {name: value for name, value in old.values.items() if not name.isdecimal()}
    for tier in tier_numbers(item):
        base = old.values.get(str(tier_it_is_like(item, tier)))
        if isinstance(base, dict):
            inherited = {name: value for name, value in base.items() if name != "like"}
            if _has_maximum(item.values[str(tier)]) and not _has_maximum(base):
                inherited |= _following_a_maximum(old)
            values[str(tier)] = inherited
    merged = _merged(values, item.values)
    for name, inherited_tier in values.items():
        merged[name] = _less_a_dropped_maximum(merged[name], inherited_tier)
    return merged


def _less_a_dropped_maximum(tier: Stated, inherited: Stated) -> Stated:
    """With `max_stake: none`, a big stake that followed the maximum stays at the old one."""
    if not isinstance(tier, dict) or not isinstance(inherited, dict) or _has_maximum(tier):
        return tier
    tier = {name: value for name, value in tier.items() if name != "max_stake"}
    if _has_maximum(inherited) and tier.get("big_stake") is inherited.get("big_stake"):
        tier["big_stake"] = inherited["max_stake"]
    return tier


def _has_maximum(tier: Stated) -> bool:
    maximum = tier.get("max_stake") if isinstance(tier, dict) else None
    return isinstance(maximum, Template) and maximum.source.lower() != "none"


def _following_a_maximum(tiers: Item) -> dict[str, Stated]:
    """How a tier that has a maximum words its stakes, and what it calls a big one."""
    for tier in tiers.values.values():
        if isinstance(tier, dict) and _has_maximum(tier):
            return {name: tier[name] for name in ("stakes", "big_stake") if name in tier}
    return {}


def _baseless_tiers(old: Item, item: Item) -> Iterator[Problem]:
    """A tier has to start from one of the old world's, or the inherited tables have no rows for it."""
    known = tier_numbers(old)
    for tier in tier_numbers(item):
        if known and (like := tier_it_is_like(item, tier)) not in known:
            place = files.locate(item.place, f" {tier}:") or item.place
            message = f"`{old.id}` has no tier {like} for tier {tier} to start from"
            yield Problem(place, message, f"Give this tier a `like`, from 1 to {known[-1]}.", code="unknown")


def _slips_in_tiers(old: Item, item: Item) -> Iterator[Problem]:
    """A tier may have values of its own, so a slip in a name would otherwise leave the old value in force."""
    known = {name for stated in old.values.values() if isinstance(stated, dict) for name in stated}
    for key, stated in item.values.items():
        if not isinstance(stated, dict) or files.is_bundled(item.place.path):
            continue
        start = files.locate(item.place, f"{key}:")
        if not key.isdecimal() and key not in old.values and "min_stake" in stated:
            yield Problem(start, f"`{excerpt(key)}` is not a tier's number", "Write it in figures, as `2:`.")
        for name in stated.keys() - known if key.isdecimal() else ():
            from difflib import get_close_matches  # late, since few worlds have a value of their own

            if close := get_close_matches(name, known, 1, _A_SLIP):
                message, remedy = f"nothing bundled reads a tier's `{name}`", f"Did you mean `{close[0]}`?"
                yield Problem(files.locate(start, f"{name}:"), message, remedy, "warning", "unknown")


def _bare_sums(values: Mapping[str, Stated], start: Place, outer: tuple[str, ...] = ()) -> Iterator[Problem]:
    """A bare number would count the smallest coin, though in an option it counts the largest."""
    for name, value in values.items():
        written = value.source if isinstance(value, Template) else str(value)
        if isinstance(value, dict):
            yield from _bare_sums(value, start, (*outer, name))
        elif name in _SUMS and maybe_number(written) is not None:
            place = start
            for key in (*outer, name):
                place = files.locate(place, f"{key}:") or place
            remedy = f"Write {written} with the name or sign of one of the world's coins."
            yield Problem(place, f"`{name}` is a number with no coin", remedy)


def missing_values(old: Item, item: Item) -> Iterator[Problem]:
    """A value that every row of the replaced table has is one that the sheets count on."""
    if not isinstance(old, Table) or not isinstance(item, Table):
        return
    needed = [
        name for name in old.rows[0].values or () if all(name in (row.values or ()) for row in old.rows)
    ]
    for row in item.rows:
        if missing := [f"`{name}`" for name in needed if name not in (row.values or ())]:
            message = f"this row has no {english.listed(missing, 'or')}, which every row of `{old.id}` has"
            yield Problem(
                row.place,
                message,
                f"Put each under the row's `values`, as at {old.rows[0].place}.",
                code="missing",
            )
