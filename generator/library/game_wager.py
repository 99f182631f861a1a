"""Reading a wager's rolls and bets, and checking every name that they use."""

from typing import Any

from generator.chance.dice_notation import parse_dice
from generator.games.record import BEST
from generator.games.values import Values
from generator.games.wager import Bet, WagerRules, times_named
from generator.games.wager_rolls import NamedRoll
from generator.library.library import Library
from generator.markup import plain
from generator.problems import ContentError, Place, Problem, mistake, suggest
from generator.rules.english import title_case
from generator.rules.expression import Expression
from generator.rules.items import Game
from generator.rules.scope import Frame
from generator.rules.terms import Constant, Filtered, Name, parts_of
from generator.rules.unrolled import Unrolled
from generator.rules.values import UnknownName, Value, truth

_EXAMPLES = {"rolls": "rolls: {throw: 2d6}", "bets": "bets: {over: {wins: throw > 7, returns: 2}}"}


def read_wager(library: Library, game: Game, values: Values) -> WagerRules:
    frame, problems = Unrolled(library).frame(game), values.problems
    for key, example in _EXAMPLES.items():
        if not game.spec.get(key):
            problems.append(
                Problem(
                    game.place, f"`{game.id}` has no `{key}`", f"Add them, as in `{example}`.", code="missing"
                )
            )
    values.finish()
    rolls, bets, scope = [], [], dict[str, Value]()
    for name, keys in game.spec["rolls"].items():
        try:
            rolls.append(_roll(name, keys, frame, game))
        except ContentError as error:
            problems += error.at(keys["place"]).problems
    counted: set[str] = set()
    for name, keys in game.spec["bets"].items():
        title = keys.get("title") or title_case(name.replace("-", " ").replace("_", " "))
        bets.append(Bet(name, title, keys["wins"], keys["returns"], keys.get("pushes"), keys["place"]))
        for expression in (keys[key] for key in ("wins", "returns", "pushes") if key in keys):
            scope |= _values_read(expression, frame, game, keys["place"], problems)
            counted |= _rolls_counted(expression, game, keys["place"], problems)
    choices = game.spec.get("choices", {})
    for name in choices:
        if name not in scope or not _is_only_a_face(name, bets):
            message = f"`choices` names `{name}`, so bets must read it, and only as a face to count"
            problems.append(Problem(game.place, message, f"Write `count(throw, {name})`, or remove it."))
    bet = values.word("bet", [BEST, *game.spec["bets"]])
    values.finish()
    rolls = [roll._replace(counted=roll.name in counted) for roll in rolls]
    rules = WagerRules(tuple(rolls), tuple(bets), bet, scope, choices)
    rules.size()
    return rules


def _is_only_a_face(name: str, bets: list[Bet]) -> bool:
    """In any other use, the printed bet would hold only for the number that the value happens to have."""
    terms = [term for bet in bets for term in bet.terms]
    faces = [term.arguments[1] for term in terms if isinstance(term, Filtered) and term.name == "count"]
    return times_named(name, terms) == times_named(name, faces)


def _roll(name: str, keys: dict[str, Any], frame: Frame, game: Game) -> NamedRoll:
    if name in game.values:
        raise mistake(f"`{name}` names both a roll and a value", "Rename one of them.", code="duplicate")
    dice = parse_dice(plain(keys["dice"].text(frame)))
    seen = "seen" in keys and truth(keys["seen"].evaluate(frame))
    title = keys.get("title") or (f"the {name.replace('_', ' ')}" if len(name) > 2 else name.upper())
    return NamedRoll(name, title, dice, keys.get("by") == "dealer", seen)


def _rolls_counted(expression: Expression, game: Game, place: Place, problems: list[Problem]) -> set[str]:
    counted = set()
    for term in parts_of(expression.term):
        if not isinstance(term, Filtered) or term.name != "count":
            continue
        subject, face = term.arguments
        if isinstance(face, Constant) and isinstance(face.value, str):  # as in `count(n, 'goat')`
            continue
        if isinstance(subject, Name) and subject.name in game.spec["rolls"]:
            counted.add(subject.name)
        else:
            remedy = (
                "Name the roll and then the face, as in `count(throw, 6)`. For two rolls, add two counts."
            )
            problems.append(Problem(place, "`count` counts the faces of one roll", remedy))
    return counted


def _values_read(
    expression: Expression, frame: Frame, game: Game, place: Place, problems: list[Problem]
) -> dict[str, Value]:
    if expression.rolls:
        problems.append(Problem(place, "a bet cannot roll dice of its own", "Name the roll under `rolls`."))
    found = {}
    for name in sorted(expression.names - game.spec["rolls"].keys()):
        try:
            if name == "edge" and name not in game.values:  # the edge is worked out from the bets
                raise UnknownName(name)
            found[name] = frame[name]
        except UnknownName:
            remedy = suggest(name, [*game.spec["rolls"], *game.values])
            problems.append(Problem(place, f"no roll or value is called `{name}`", remedy, code="unknown"))
    return found
