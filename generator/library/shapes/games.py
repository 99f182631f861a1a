"""The `games` and `narration` sections."""

from typing import Any

from generator.games.mechanics import MECHANICS
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import (
    EXPRESSION,
    ID_WITH_PLACE,
    TEMPLATE,
    TEXT,
    Keys,
    ListOf,
    MapOf,
    one_of,
)
from generator.library.shapes.items import ITEM, RULE, Section
from generator.problems import ContentError, Problem
from generator.rules.items import Game, Narration
from generator.rules.template import fixed
from generator.rules.values import name_of


def _placed(keys: Keys) -> basic.Shape:
    return keys.then(lambda found, node: {**found, "place": node.key_place})


def _all_or_nothing(entries: MapOf) -> basic.Shape:
    """Reads as False if an entry is faulty, so that the rest is not blamed for what that one lacks."""

    def read(node: Node, problems: list[Problem]) -> object:
        found = entries.read(node, problems)
        return len(found) == len(basic.pairs_of(node)) and found

    return basic.Custom(read, entries.schema)


_ROLL = Keys(
    {
        "dice": (TEMPLATE, "What is rolled, such as 2d6."),
        "title": (TEXT, "What the table calls it, such as `the Mark`."),
        "by": (one_of("dealer", "player"), "Who rolls it; the player unless given."),
        "seen": (EXPRESSION, "Whether it is shown before the bets go down; false unless given."),
    },
    required=["dice"],
)
_BET = Keys(
    {
        "wins": (EXPRESSION, "When it wins, such as `chop > mark`."),
        "returns": (EXPRESSION, "What a win pays back for each coin, stake included: 2 doubles it."),
        "pushes": (EXPRESSION, "When a bet that has not won is handed back."),
        "title": (TEXT, "Its printed name."),
    },
    required=["wins", "returns"],
)
_SHORT_ROLL = TEMPLATE.then(lambda dice, node: {"dice": dice, "place": node.key_place})
_LINES = MapOf(TEMPLATE, str.lower)
_SPEC: dict[str, tuple[basic.Shape, str]] = {
    "rolls": (
        _all_or_nothing(MapOf(basic.Either(_SHORT_ROLL, pairs=_placed(_ROLL)), name_of)),
        "A wager's rolls, by name.",
    ),
    "bets": (_all_or_nothing(MapOf(_placed(_BET))), "A wager's bets, by name."),
    "choices": (MapOf(TEXT, name_of), "For a face that each player picks, what the printed bets call it."),
    "charts": (MapOf(ID_WITH_PLACE), "The tables that the mechanic rolls on."),
    "house_settings": (ListOf(ID_WITH_PLACE), "The values that the house may change to mend its edge."),
    "fixes": (MapOf(TEMPLATE, name_of), "For a house setting, the rule that a change of it prints as."),
    "says": (_LINES, "Sentences that replace those that `gen play` tells it in."),
}


def _game(found: dict[str, Any], problems: list[Problem]) -> Game:
    spec = {key: found.pop(key) for key in _SPEC if key in found}
    if any(part is False for part in spec.values()):
        raise ContentError([])
    if MECHANICS[found.setdefault("mechanic", "wager")].has_bets:
        found["values"] = {"bet": fixed("best"), **found.get("values", {})}
    return Game(**found, spec=spec)


GAMES = Section(
    RULE.plus({"mechanic": (one_of(*MECHANICS), "How it is played; `wager` unless given."), **_SPEC}),
    _game,
    "Games that can be played and whose odds can be counted.",
)
NARRATION = Section(
    ITEM.plus({"lines": (_LINES, "A sentence for each thing that can happen.")}, required=["lines"]),
    lambda found, _: Narration(**found),
    "The sentences that `gen play` tells a game in.",
)
