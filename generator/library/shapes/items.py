"""The keys that every kind of item takes, and the kinds that need little more."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.library.reading.nodes import Node
from generator.library.shapes.basic import (
    AUDIENCE,
    ID_WITH_PLACE,
    SCALAR,
    TEMPLATE,
    TEXT,
    Custom,
    Keys,
    ListOf,
    Scalar,
    Shape,
    one_of,
    text_of,
)
from generator.library.shapes.books import BOOK_KEYS, book_arguments
from generator.library.shapes.values import VALUES
from generator.library.shapes.worlds import COIN_KEYS, WORLD, take_coinage
from generator.problems import Problem, excerpt, has_errors, mistake
from generator.rules.items import ORNAMENTS, Item, Pack, Preset, Rule, Setting

ITEM = Keys(
    {
        "title": (TEXT, "The printed name. It defaults from the id."),
        "summary": (TEMPLATE, "One line, for lists of contents."),
        "text": (TEMPLATE, "Markdown for both editions."),
        "gm": (TEMPLATE, "Markdown that only the GM edition carries."),
        "audience": (AUDIENCE, "`gm` keeps the whole item out of the player edition."),
        "values": (VALUES, "Named values for {{ expressions }}. Each is a setting."),
        "replaces": (ID_WITH_PLACE, "The item that this one stands in for, in its pack's world."),
        "ornament": (one_of(*ORNAMENTS), "A drawing for the head of its page in a book."),
        "credit": (TEXT, "Who made it."),
        "licence": (TEXT, "The terms that it is shared under."),
        "license": (TEXT, "The same as `licence`."),
    }
)
RULE = ITEM.plus(
    {
        "example": (TEMPLATE, "A worked example, in Markdown."),
        "rulings": (ListOf(TEMPLATE), "Where the original is silent. The GM edition marks them as rulings."),
    }
)


class Section(NamedTuple):
    """`build` takes an Item's constructor arguments, as far as `shape` has read them."""

    shape: Shape
    build: Callable[[dict[str, Any], list[Problem]], Item]
    help: str


def read_settings(node: Node, problems: list[Problem], prefix: str = "") -> tuple[Setting, ...]:
    """`a.b: 1` and a nested `a: {b: 1}` are the same setting."""
    if isinstance(node.value, dict) and prefix.count(".") < 10:
        inner = (read_settings(child, problems, f"{prefix}{key}.") for key, child in node.value.items())
        return tuple(setting for group in inner for setting in group)
    if not prefix and node.value == "":
        return ()
    return (Setting(prefix[:-1], text_of(node), node.key_place),)


SETTINGS = Custom(
    read_settings, lambda: {"type": "object", "additionalProperties": {"anyOf": [SCALAR, {"type": "object"}]}}
)


def _language(text: str) -> str:
    if not re.fullmatch(_LANGUAGE_TAG, text):
        raise mistake(f"`{excerpt(text)}` is not a language tag", "Write one such as `en`, `de` or `pt-BR`.")
    return text


_LANGUAGE_TAG = "[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}"
LANGUAGE = Scalar(_language, {"type": "string", "pattern": f"^{_LANGUAGE_TAG}$"})

RULES = Section(RULE.plus({}, required=["text"]), lambda found, _: Rule(**found), "Rules, in Markdown.")
PACKS = Section(
    ITEM.plus(
        {
            "look": (TEXT, "The look of its pages."),
            **BOOK_KEYS,
            "language": (LANGUAGE, "The language of its text, as a tag such as `de` or `pt-BR`."),
            "helpers": (TEXT, "Items whose ids begin so get no page of their own, and are folded in lists."),
            "world": (WORLD, "Makes the pack a world, for --world."),
        }
    ),
    lambda found, _: Pack(**book_arguments(found)),
    "A name and a credit for everything in this file's folder.",
)


def _preset(found: dict[str, Any], problems: list[Problem]) -> Preset:
    coinage = take_coinage(found)
    if coinage and "world" not in found:
        raise mistake("a preset with `coins` must say which world they are for", "Add `world:`.")
    if not coinage and "settings" not in found and not has_errors(problems):
        remedy = "Add `settings:`. What it changes, as `id.setting: value`."
        raise mistake("`settings` is missing", remedy, found["place"], code="missing")
    return Preset(**{"settings": (), **found}, coinage=coinage)


PRESETS = Section(
    ITEM.plus(
        {
            "settings": (SETTINGS, "What it changes, as `id.setting: value`."),
            "world": (ID_WITH_PLACE, "The world that it is for, which it chooses."),
            **COIN_KEYS,
        },
    ),
    _preset,
    "Groups of settings that apply only with --preset.",
)
