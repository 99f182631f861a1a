"""Each world worked out from its pack and from the worlds that it is like."""

from collections.abc import Iterator, Mapping

from generator.library.likeness import broken_like, lineage_of
from generator.library.plan_styles import read_styles
from generator.problems import Problem, no_such
from generator.rules import english
from generator.rules.items import Item, Pack
from generator.rules.money import Coinage
from generator.rules.template import Template
from generator.rules.world import (
    EVERY_TIER,
    GROUP_KINDS,
    OPTIONAL_ROLES,
    ROLES,
    Named,
    StatedWorld,
    World,
    parse_tier,
)

Lineage = list[tuple[str, StatedWorld]]  # a world, then the one that it is like, and so on


def stated_worlds(items: Mapping[str, Item]) -> dict[str, StatedWorld]:
    """One that has no `like`, but gives a role to an earlier world's item, is taken to be like that world."""
    stated: dict[str, StatedWorld] = {}
    for id, item in items.items():
        if isinstance(item, Pack) and item.world:
            world = item.world
            lenders = {items[name].pack for name, _ in world.roles.values() if name in items}
            earlier = [other for other in stated if other in lenders]
            if earlier and not world.like:
                world = world._replace(like=(earlier[-1], world.place))
            stated[id] = world
    return stated


def coinage_of(lineage: Lineage) -> Coinage | None:
    coinage = None
    for _, world in reversed(lineage):
        if world.coinage:
            coinage = world.coinage.after(coinage)
    return coinage


def read_worlds(items: Mapping[str, Item], problems: list[Problem]) -> dict[str, World]:
    """A world that lacks something is left out, and `problems` says what."""
    stated, worlds = stated_worlds(items), {}
    for id in stated:
        lineage = lineage_of(id, stated)
        lacks = list(_lacks(items, stated, lineage))
        problems += lacks
        if not lacks:
            worlds[id] = _world(items, lineage, problems)
    return worlds


def _world(items: Mapping[str, Item], lineage: Lineage, problems: list[Problem]) -> World:
    id, own = lineage[0]
    coinage, stand_ins = coinage_of(lineage), _stand_ins(items, lineage)
    assert coinage is not None
    roles = {role: stand_ins.get(named[0], named[0]) for role, named in _roles(lineage).items()}
    tiers = tier_numbers(items[roles["tiers"]])
    return World(
        id=id,
        place=own.place,
        lineage=tuple(dict(lineage)),
        coinage=coinage,
        roles=roles,
        tiers=tiers,
        party=next((world.party for _, world in lineage if world.party), ""),
        stand_ins=stand_ins,
        borrowed_tiers=_borrowed_tiers(items, lineage, tiers),
        plans=read_styles([world.plans for _, world in reversed(lineage)], problems),
    )


def _roles(lineage: Lineage) -> dict[str, Named]:
    roles: dict[str, Named] = {}
    for _, world in reversed(lineage):
        roles |= world.roles
    return roles


def _stand_ins(items: Mapping[str, Item], lineage: Lineage) -> dict[str, str]:
    """From every id that has been replaced, at whatever remove, to the item that now stands for it."""
    stand_ins: dict[str, str] = {}
    for pack, _ in reversed(lineage):
        for item in items.values():
            if item.pack == pack and item.replaces:
                old = stand_ins.get(item.replaces[0], item.replaces[0])
                if old in stand_ins.values():
                    stand_ins |= {id: item.id for id in stand_ins if stand_ins[id] == old}
                stand_ins[old] = item.id
    return stand_ins


def _tiers_item(items: Mapping[str, Item], lineage: Lineage) -> Item:
    id = _roles(lineage)["tiers"][0]
    return items[_stand_ins(items, lineage).get(id, id)]


def tier_numbers(tiers: Item) -> tuple[int, ...]:
    return tuple(tier for tier in EVERY_TIER if isinstance(tiers.values.get(str(tier)), dict))


def tier_it_is_like(tiers: Item, tier: int) -> int:
    """A tier may say which of the replaced item's it starts from. Otherwise that is its own number."""
    values = tiers.values.get(str(tier))
    like = values.get("like") if isinstance(values, dict) else None
    return parse_tier(like.source if isinstance(like, Template) else str(like)) or tier


def _borrowed_tiers(
    items: Mapping[str, Item], lineage: Lineage, tiers: tuple[int, ...]
) -> dict[str, dict[int, int]]:
    borrowed, there = {}, {tier: tier for tier in tiers}
    for step in range(1, len(lineage)):
        item = _tiers_item(items, lineage[step - 1 :])
        if item.pack == lineage[step - 1][0]:
            there = {tier: tier_it_is_like(item, there[tier]) for tier in tiers}
        if any(there[tier] != tier for tier in tiers):
            borrowed[lineage[step][0]] = there
    return borrowed


def _lacks(
    items: Mapping[str, Item], stated: Mapping[str, StatedWorld], lineage: Lineage
) -> Iterator[Problem]:
    if fault := broken_like(lineage[-1][1], stated, "world"):
        yield fault
        return
    id, own = lineage[0]
    roles = _roles(lineage)
    missing = [f"`{role}`" for role in ROLES if role not in (*roles, *OPTIONAL_ROLES)]
    if coinage_of(lineage) is None:
        missing.insert(0, "`coins`")
    if missing:
        remedy = f"State each under `world:`, or start from another world with `like: {next(iter(stated))}`."
        yield Problem(
            own.place, f"the world `{id}` has no {english.listed(missing, 'or')}", remedy, code="missing"
        )
        return
    unfilled = list(_unfilled(items, roles))
    yield from unfilled
    if unfilled:
        return
    tiers = _tiers_item(items, lineage)
    numbers = tier_numbers(tiers)
    stray = [name for name in tiers.values if name.isdecimal() and int(name[:9]) not in numbers]
    if not numbers or numbers != EVERY_TIER[: len(numbers)] or stray:
        remedy = f"Number them 1, 2 and so on, up to {EVERY_TIER[-1]}, each with its values under it."
        yield Problem(tiers.place, f"the tiers of `{tiers.id}` do not run upwards from 1", remedy)


def _unfilled(items: Mapping[str, Item], roles: Mapping[str, Named]) -> Iterator[Problem]:
    """An item of another kind is reported only when it is used, as a GM's own item may have taken the id."""
    for role, (id, place) in roles.items():
        if id not in items:
            kind = ROLES[role][0] if role in ROLES else GROUP_KINDS[role.partition(".")[0]]
            known = [item.id for item in items.values() if item.kind == kind]
            yield no_such(kind, id, known, place, f"Add that {kind}.")
