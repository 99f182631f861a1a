"""A pack's `world:`, and the coins that a world or a preset states."""

import re
from pathlib import Path
from typing import Any

from generator import limits
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import FLAG, ID_WITH_PLACE, TEXT, Keys, ListOf, MapOf, Scalar
from generator.library.shapes.plans import PLANS
from generator.problems import excerpt, mistake
from generator.rules import english
from generator.rules.money import NUMBER_SIGN, Coin, Coinage
from generator.rules.world import ROLES, Named, StatedWorld

_LONGEST_NAME = 30


def _coin_name(text: str) -> str:
    if not 0 < len(text) <= _LONGEST_NAME or not re.sub("[- '’]", "", text).isalpha():
        remedy = f"Use up to {_LONGEST_NAME} letters. A sign goes in `written`, as in `written: £#`."
        raise mistake(f"`{excerpt(text)}` will not do as the name of a coin", remedy)
    return text


def _written(text: str) -> str:
    if text.count(NUMBER_SIGN) != 1 or not 1 < len(text) <= _LONGEST_NAME:
        remedy = f'Put one `{NUMBER_SIGN}` where the number goes, with quotation marks, as in "£#".'
        raise mistake(f"`{excerpt(text)}` does not say how a coin is written", remedy)
    return text


def _spelling(text: str) -> str:
    return _written(text) if NUMBER_SIGN in text else _coin_name(text)


_COIN = Keys(
    {
        "name": (Scalar(_coin_name), "What one of them is called."),
        "plural": (Scalar(_coin_name), "What several are called, if that is not plain."),
        "worth": (basic.whole_number(1, limits.COIN_WORTH), "How many of the smallest coin make one."),
        "written": (Scalar(_written), "How it is written, with # for the number, as in £#."),
        "decimal": (FLAG, "Write smaller coins as a decimal part of this one."),
        "also": (ListOf(Scalar(_spelling)), "Other ways in which it may be typed."),
    },
    required=["name", "worth"],
)


def _coin(found: dict[str, Any], node: Node) -> Coin:
    if found.get("decimal") and str(found["worth"]).rstrip("0") != "1":
        raise mistake(f"`{found['name']}` cannot be written as a decimal", "Make its worth 10, 100 or 1000.")
    found.setdefault("plural", english.plural(found["name"]))
    return Coin(**found)


def _coins(found: tuple[Coin, ...], node: Node) -> tuple[Coin, ...]:
    coins = sorted(found, key=lambda coin: coin.worth, reverse=True)
    if not 0 < len(coins) <= limits.COINS:
        raise mistake(f"a world has 1 to {limits.COINS} coins", "Add or remove some.", code="limit")
    if coins[-1].worth != 1:
        raise mistake("no coin has `worth: 1`", "Count every coin's worth in the smallest.", code="missing")
    if len({coin.name.lower() for coin in coins}) < len(coins):
        raise mistake("two of these coins have one name", "Rename one of them.", code="duplicate")
    return tuple(coins)


_COINS = basic.whole(ListOf(_COIN.then(_coin))).then(_coins)
COIN_KEYS = {
    "coins": (_COINS, "Each coin, with its worth in the smallest."),
    "exchange": (
        basic.whole_number(1, limits.COIN_WORTH),
        "How many of the smallest coin stand for the largest of the world that this one is like.",
    ),
}


def take_coinage(found: dict[str, Any]) -> Coinage | None:
    """Removes COIN_KEYS from what has been read."""
    coins, rate = found.pop("coins", ()), found.pop("exchange", 0)
    return Coinage(coins, rate) if coins else None


_WORLD = Keys(
    {
        "like": (ID_WITH_PLACE, "A world to start from. This one then states only what differs."),
        **COIN_KEYS,
        "party": (TEXT, "The file of its sample party, beside this one."),
        **{role: (ID_WITH_PLACE, f"A {kind}. {help}") for role, (kind, help) in ROLES.items()},
        "pages": (MapOf(ID_WITH_PLACE), "The layouts that the packet is made of."),
        "sentences": (MapOf(ID_WITH_PLACE), "The narration that tells each mechanic."),
        "plans": (PLANS, "The styles of its floor plans, by name."),
    }
)


def _world(found: dict[str, Any], node: Node) -> StatedWorld:
    roles: dict[str, Named] = {role: found[role] for role in ROLES if role in found}
    for group in ("pages", "sentences"):
        for name, named in found.get(group, {}).items():
            roles[f"{group}.{name}"] = named
    party = ""
    if "party" in found:
        if Path(found["party"]).name != found["party"]:
            raise mistake("a sample party lies beside the pack's own file", "Give its name alone.")
        party = str(Path(node.place.path).with_name(found["party"]))
    return StatedWorld(
        node.key_place, found.get("like"), take_coinage(found), roles, party, plans=found.get("plans", {})
    )


WORLD = _WORLD.then(_world)
