"""Automatic players for a contest. Like any NPC, they act only on dice that they have Read."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple

from generator.chance.draws import Draws
from generator.games.contest import Contest
from generator.games.contest_rules import CHEATING_BOOSTS, ContestRules, Participant
from generator.games.contest_table import Player, Settlement
from generator.games.record import Log, TableDice


class Plan(NamedTuple):
    """An NPC's hidden dice and intentions, fixed before anyone else acts."""

    name: str
    hidden: int  # the First Deal
    raise_die: int
    extra: int  # if they win the Raise Round
    reads: bool
    raise_skill: str
    final_skill: str
    spare_skill: str  # swapped in if it would take the lead in the Raise Round; may be empty
    boosts: tuple[str, ...]  # kept for the Final Round
    folds_behind: int | None  # folds to a rival's declared bonus this far above their own, or further


def plan(rules: ContestRules, sheet: Participant, draws: Draws) -> Plan:
    hidden, raise_die, extra = draws.at("house", sheet.name).faces(3, rules.die)
    honest = [skill for skill in rules.skills if skill != rules.cheat_skill] or list(rules.skills)
    reads = sheet.bonus(rules.read_skill) < max(map(sheet.bonus, honest))
    # Cheating is for a bad First Deal, in the hands of someone who is good at it.
    may_cheat = 2 * hidden <= rules.die
    usable = list(rules.skills if may_cheat else honest)
    if reads:
        usable = [skill for skill in usable if skill != rules.read_skill]
    else:
        usable.append(rules.read_skill)
    usable.sort(key=sheet.bonus, reverse=True)
    opening, spare = _raise_skills(rules, sheet, usable)
    boosts = [name for name, boost in sheet.boosts.items() if may_cheat or boost.kind not in CHEATING_BOOSTS]
    folds = _folds_behind(rules, hidden)
    return Plan(sheet.name, hidden, raise_die, extra, reads, opening, usable[0], spare, tuple(boosts), folds)


def _raise_skills(rules: ContestRules, sheet: Participant, best_first: list[str]) -> tuple[str, str]:
    """The skill to open with, and any spare. The best of all is saved for the Final Round."""
    saved = "" if best_first[0] in rules.never_spent else best_first[0]
    early = [skill for skill in best_first if skill not in (saved, rules.cheat_skill)]
    early = early or list(rules.never_spent)
    # Open with the lesser of two spendable skills, and keep the better one back to answer with.
    if len(early) > 1 and sheet.bonus(early[1]) > 0 and early[0] not in rules.never_spent:
        return early[1], early[0]
    return early[0], ""


def _folds_behind(rules: ContestRules, hidden: int) -> int | None:
    for gap in range(-rules.die, rules.die + 1):
        if _should_fold(rules, _beats(rules, hidden - gap)):
            return gap
    return None


def play_automatically(
    rules: ContestRules, cast: Sequence[Participant], stake: int, draws: Draws, log: Log
) -> Settlement:
    contest, dice = Contest(rules, cast, log), draws.at("table")
    plans = {sheet.name: plan(rules, sheet, draws) for sheet in cast}
    contest.first_deal(TableDice([one.hidden for one in plans.values()], dice))
    _reads(contest, plans, dice)
    contest.open_raise(TableDice([one.raise_die for one in plans.values()], dice))
    _raise_round(contest, plans, dice)
    if not contest.winner:
        contest.close_raise(TableDice([plans[contest.standings()[-1].name].extra], dice))
        _reads(contest, plans, dice)
        _final_round(contest, plans, dice)
    if not contest.winner:
        contest.showdown(dice)
    return contest.settle(stake)


def _reads(contest: Contest, plans: dict[str, Plan], dice: Draws) -> None:
    for player in contest.live:
        unread = [
            rival for rival in contest.live if rival is not player and rival.name not in player.has_read
        ]
        if plans[player.name].reads and unread:
            easiest = min(unread, key=lambda rival: rival.sheet.bonus(contest.rules.resist_skill))
            contest.read(player, easiest, dice)


def _raise_round(contest: Contest, plans: dict[str, Plan], dice: Draws) -> None:
    for player in contest.order:
        if not contest.winner:
            contest.declare(player, plans[player.name].raise_skill, (), dice)
    # A swap is made only to take the lead, and leads only rise, so one more turn of the table settles it.
    for player in contest.order:
        spare, leader = plans[player.name].spare_skill, contest.standings()[-1]
        takes_lead = player.raise_die + player.sheet.bonus(spare) > leader.raise_total
        if spare and player.live and player is not leader and takes_lead:
            contest.declare(player, spare, (), dice)


def _final_round(contest: Contest, plans: dict[str, Plan], dice: Draws) -> None:
    contest.open_final()
    for player in contest.order:
        if player.live and not contest.winner:
            contest.declare(player, plans[player.name].final_skill, plans[player.name].boosts, dice)
    for player in contest.order:
        if player.live and not contest.winner:
            folds = _should_fold(contest.rules, _chance_to_win(contest, player))
            (contest.fold if folds else contest.call)(player)


def _chance_to_win(contest: Contest, player: Player) -> Fraction:
    def beats(rival: Player) -> Fraction:
        needed = player.reveal() - rival.bonus
        known = max(rival.extra, rival.hidden if rival.name in player.has_read else 0)
        if known >= needed:
            return Fraction(known == needed and known > 0, 2)
        return Fraction(1) if rival.name in player.has_read else _beats(contest.rules, needed)

    return prod((beats(rival) for rival in contest.live if rival is not player), start=Fraction(1))


def _beats(rules: ContestRules, score: int) -> Fraction:
    """The chance that `score` beats an unseen die, counting a tie as half."""
    return min(Fraction(1), max(Fraction(0), Fraction(2 * score - 1, 2 * rules.die)))


def _should_fold(rules: ContestRules, chance: Fraction) -> bool:
    return 2 * chance - 1 < -Fraction(rules.fold_percent, 100)
