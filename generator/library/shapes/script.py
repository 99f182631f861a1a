"""Reading a script of dice and choices for a contest."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from generator import files, limits
from generator.games.contest_rules import BOOST_KINDS, ContestRules, Participant
from generator.games.contest_script import ACTIONS, Move, Script, Stage
from generator.games.values import Values
from generator.library.reading.hidden_notes import read_without_notes
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import TEXT, Keys, ListOf, MapOf, one_of, whole_number
from generator.markup import literal
from generator.problems import ContentError, Place, Problem, has_errors, in_file_order, mistake

_NAME = basic.Scalar(literal)
_DICE = basic.one_or_more(whole_number(1, limits.DICE_SIDES))
_NUMBERS = MapOf(whole_number(-100, 100))
_BOOST = Keys(
    {"bonus": (TEXT, "A number or dice."), "kind": (one_of(*BOOST_KINDS), "Its source.")}, ["bonus"]
)
_SHEET = Keys(
    {
        "skills": (_NUMBERS, "Each skill's ranks plus ability."),
        "ranks": (_NUMBERS, "Ranks alone, which break a tie."),
        "boosts": (MapOf(_BOOST), "Anything else that adds to a total."),
    }
)
_MOVE = Keys(
    {
        "who": (_NAME, "Who moves."),
        "does": (one_of(*ACTIONS), "What they do; `declare` unless given."),
        "skill": (TEXT, "The skill that they name or swap to."),
        "boosts": (ListOf(TEXT), "The boosts that they spend."),
        "rival": (_NAME, "Whom they Read or hinder."),
        "dice": (_DICE, "The faces rolled for this move, in order."),
    },
    ["who"],
)


def _move(found: dict[str, Any], node: Node) -> Move:
    move = Move(**found, place=node.place)
    needs = {"read": ["rival"], "hinder": ["rival", "boosts"]}.get(move.does, [])
    takes = ["skill", "boosts"] if move.does == "declare" else needs
    for key in ("skill", "boosts", "rival"):
        if key in needs and not getattr(move, key):
            raise mistake(f"to {move.does}, a move needs `{key}`", f"Add `{key}:`.", code="missing")
        if key not in takes and getattr(move, key):
            raise mistake(f"`{key}` is no part of `does: {move.does}`", "Remove it, or change `does`.")
    return move


_STAGE_KEYS = Keys(
    {
        "dice": (_DICE, "The faces that the stage itself rolls, in seating order."),
        "moves": (ListOf(_MOVE.then(_move)), "What is done, in order."),
    }
)
_STAGE = _STAGE_KEYS.then(lambda found, node: Stage(**found, place=node.key_place))
_CAST = MapOf(_SHEET.then(lambda found, node: (found, node.key_place)))
_ENDS = ("win", "lose", "fold")
_STAGES = ("first_deal", "raise_round", "after_raise", "final_round")
SCRIPT = Keys(
    {
        "players": (_CAST, "Who sits down, in seating order."),
        "onlookers": (_CAST, "Who else watches for cheating."),
        "stake": (whole_number(1, limits.NUMBER), "What each puts up."),
        "plot": (Keys(dict.fromkeys(_ENDS, (TEXT, "What it means.")), _ENDS), "Stakes that are not money."),
        **dict.fromkeys(_STAGES, (_STAGE, "One stage of the hand.")),
    },
    ["players"],
)


def read_script(
    path: Path, rules: ContestRules, warn: Callable[[list[Problem]], None] | None = None
) -> Script:
    """Raises ContentError with every problem in the file. If all are warnings, they go to `warn`."""
    problems: list[Problem] = []
    documents = read_without_notes(files.read_text(path, problems), str(path), problems)
    if len(documents) != 1:
        raise mistake("a script is one YAML document", "Start it with `players:`.", Place(str(path)))
    found: dict[str, Any] = SCRIPT.attempt(documents[0], problems) or {}
    cast, onlookers = (_people(found.get(key, {}), rules, problems) for key in ("players", "onlookers"))
    if found and len(cast) < 2:
        problems.append(Problem(documents[0].place, "a contest takes two or more", "Add to `players`."))
    if has_errors(problems):
        raise ContentError(in_file_order(problems))
    if warn:
        warn(in_file_order(problems))
    deal, raising, between, final = (found.get(stage, Stage(place=Place(str(path)))) for stage in _STAGES)
    return Script(cast, deal, raising, between, final, onlookers, found.get("stake"), found.get("plot"))


def _people(sheets: dict[str, Any], rules: ContestRules, problems: list[Problem]) -> tuple[Participant, ...]:
    people = []
    for name, (sheet, place) in sheets.items():
        values = Values(name, sheet, place)
        people.append(rules.participant(literal(name), values))
        problems += values.problems
    return tuple(people)
