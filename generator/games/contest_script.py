"""Replaying a contest from a script of dice and choices."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.contest import Contest
from generator.games.contest_rules import ContestRules, Participant
from generator.games.contest_table import Settlement
from generator.games.record import Log, TableDice
from generator.problems import ContentError, Place, mistake

ACTIONS = ("declare", "read", "hinder", "pass", "fold", "call")


class Move(NamedTuple):
    who: str
    does: str = "declare"
    skill: str = ""
    boosts: tuple[str, ...] = ()
    rival: str = ""
    dice: tuple[int, ...] = ()
    place: Place | None = None


class Stage(NamedTuple):
    """Dice that are left out are rolled from the seed. Whoever has no further move passes."""

    dice: tuple[int, ...] = ()
    moves: tuple[Move, ...] = ()
    place: Place | None = None


class Script(NamedTuple):
    cast: tuple[Participant, ...]
    first_deal: Stage  # its dice are in seating order
    raise_round: Stage
    after_raise: Stage  # its die is the extra one
    final_round: Stage  # its dice are for a roll-off
    onlookers: tuple[Participant, ...] = ()
    stake: int | None = None
    plot: dict[str, str] | None = None


def replay(rules: ContestRules, script: Script, stake: int, draws: Draws, log: Log) -> Settlement:
    contest = Contest(rules, script.cast, log, script.onlookers)
    seeded = draws.at("table")
    openings: list[tuple[Stage, Callable[[Draws], None]]] = [
        (script.first_deal, contest.first_deal),
        (script.raise_round, contest.open_raise),
        (script.after_raise, contest.close_raise),
        (script.final_round._replace(dice=()), lambda _: contest.open_final()),
        (script.final_round._replace(moves=()), contest.showdown),
    ]
    for stage, opening in openings:
        if not contest.winner:
            with _dice_of(stage, seeded) as dice:
                opening(dice)
        for move in stage.moves:
            with _dice_of(move, seeded) as dice:
                _make(contest, move, dice)
    return contest.settle(stake, script.plot)


@contextmanager
def _dice_of(step: Stage | Move, seeded: Draws) -> Iterator[Draws]:
    """Its dice must all be rolled, and any mistake is reported at its place."""
    dice = TableDice(step.dice, seeded)
    try:
        yield dice
    except ContentError as error:
        raise error.at(step.place) from None
    if dice.unused:
        message = f"nothing here rolls the dice {', '.join(map(str, dice.unused))}"
        raise mistake(message, "Remove them, or move them to their own roll.", step.place)


def _make(contest: Contest, move: Move, dice: Draws) -> None:
    player = contest.player(move.who)
    match move.does:
        case "declare":
            contest.declare(player, contest.rules.skill_named(move.skill), move.boosts, dice)
        case "read":
            contest.read(player, contest.player(move.rival), dice)
        case "hinder":
            contest.hinder(player, contest.player(move.rival), move.boosts, dice)
        case "fold":
            contest.fold(player)
        case "call":
            contest.call(player)
        case _:
            contest.log.add("passes", who=player.name)
