"""A contest on the page."""

from fractions import Fraction

from generator.blocks import Column, Grid
from generator.chance.draws import Draws
from generator.compose.mechanics.odds_parts import Odds, banked_odds, likelihood, signed
from generator.compose.mechanics.play_parts import PlayOptions, Told, stake_of
from generator.compose.mechanics.presenter import Computed, Presenter, Words
from generator.compose.mechanics.strip_parts import Order, Strip, tick
from generator.compose.play_words import Teller
from generator.games.contest_auto import Plan, plan, play_automatically
from generator.games.contest_rules import CHEATING_BOOSTS, ContestRules, Participant
from generator.games.contest_script import replay
from generator.games.record import Log
from generator.library.game_edge import percent
from generator.library.shapes.script import read_script
from generator.markup import die_face, plain
from generator.problems import Place, mistake

_READS = 2  # one after the First Deal and one after the Raise Round


def _odds(rules: ContestRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    odds = banked_odds(teller.say("odds-reveal"), rules.outcomes(), teller, as_picture)

    gaps = sorted({*range(-(rules.die // 2), rules.die // 2 + 1, max(1, rules.die // 10)), rules.difference})
    rows = []
    for gap in gaps:
        chances = (
            rules.win_chance(gap, False),
            rules.win_chance(gap, True),
            1 - rules.win_chance(-gap, True),
        )
        rows.append((signed(Fraction(gap)), *map(percent, chances)))
    headers = ("Your lead", "No extra die", "You hold it", "They hold it")
    win, tie = rules.reveal(rules.difference)
    note = teller.say("odds-tie", share=percent(tie))
    odds.blocks.append(
        Grid(tuple(Column(h, align="right") for h in headers), tuple(rows), "Your chance to win", note)
    )
    more = {"outright": win, "tie": tie, "with_extra_die": rules.win_chance(rules.difference, True)}
    return odds._replace(more={key: str(value) for key, value in more.items()})


def _play(rules: ContestRules, teller: Teller, asked: PlayOptions, draws: Draws) -> Told:
    stake = stake_of(teller, asked)
    if (asked.rounds or 1) > 1:
        raise mistake("this game is a single hand", "Leave out --rounds.", Place("--rounds"))
    log, script = Log(), read_script(asked.script, rules, asked.warn) if asked.script else None
    if script and script.stake and not asked.stake:
        stake = script.stake * teller.coinage.main.worth
    if script:
        settled = replay(rules, script, stake, draws, log)
    else:
        settled = play_automatically(rules, rules.cast, stake, draws, log)
    nets = {plain(name): net for name, net in settled.nets.items()}
    data = {"winner": plain(settled.winner), "nets": nets, "house": settled.house, "events": teller.data(log)}
    subtitle = "For a turn of the plot" if script and script.plot else f"For {teller.money(stake)} each"
    return Told(list(teller.blocks(log)), data, subtitle)


def _strip(order: Order, rules: ContestRules) -> Strip:
    say, rows, data = order.say, [], list[dict[str, object]]()
    names = [*order.regulars, *(sheet.name for sheet in rules.cast[len(order.regulars) :])]
    for number, draws in enumerate(order.rounds, 1):
        # All the plans come first, so that a pin gives the dice in the order that they are printed.
        plans = [plan(rules, sheet, draws) for sheet in rules.cast]
        rivals = [_rival(rules, *hand, draws) for hand in zip(rules.cast, plans, names, strict=False)]
        for at, (rival, intent) in enumerate(zip(rivals, plans, strict=True)):
            dice = [die_face(face, rules.die) for face in (intent.hidden, intent.raise_die, intent.extra)]
            words = [say(f"rival-{key}", **rival) for key in ("raise", "final", "folds", "checks")]
            rows.append(("" if at else tick(number), names[at], *dice, *words))
        data.append({"rivals": [rival | {"name": plain(str(rival["name"]))} for rival in rivals]})
    widths = {"rival": 11, "hidden": 6, "raise-die": 5, "extra": 5, "raises": 0, "final": 0, "folds": 5}
    columns = (Column("", 5), *(Column(say(key), width) for key, width in widths.items()))
    notes = say.blocks(
        "contest",
        **{name: getattr(rules, name) for name in ("die", "fold_percent", "watch_penalty", "final_order")},
        **{use: getattr(rules, f"{use}_skill") for use in ("read", "resist", "cheat", "watch")},
        skills=list(rules.skills),
        never_spent=list(rules.never_spent),
        rivals=[rival._asdict() for rival in order.rivals],
        cast=[
            {"name": name, "role": sheet.name, "ranks": [f"{s} {n}" for s, n in sheet.ranks.items()]}
            for sheet, name in zip(rules.cast, names, strict=False)
        ],
    )
    return Strip(notes, Grid((*columns, Column(say("checks"), 22)), tuple(rows), style="rivals"), data)


def _rival(
    rules: ContestRules, sheet: Participant, intent: Plan, name: str, draws: Draws
) -> dict[str, object]:
    """One NPC's hand: their plan, with every bonus added up and every check that it may need."""
    dice = draws.at("checks", sheet.name)

    def checks(skill: str, count: int = 1) -> list[int]:
        return [face + sheet.bonus(skill) for face in dice.faces(count, rules.die)]

    boosts = sum(sheet.boosts[boost].bonus.roll(dice).total for boost in intent.boosts)
    bonus = sheet.bonus(intent.final_skill) + boosts
    sly = [rules.cheat_skill] if intent.final_skill == rules.cheat_skill else []
    sly += [rules.hide_skill for boost in intent.boosts if sheet.boosts[boost].kind in CHEATING_BOOSTS]
    return {
        "name": name,
        "hidden": intent.hidden,
        "raise_die": intent.raise_die,
        "extra": intent.extra,
        "raise_skill": intent.raise_skill,
        "raise_total": intent.raise_die + sheet.bonus(intent.raise_skill),
        "swap_skill": intent.spare_skill,
        "swap_total": intent.raise_die + sheet.bonus(intent.spare_skill) if intent.spare_skill else None,
        "final_skill": intent.final_skill,
        "boosts": list(intent.boosts),
        "final_bonus": bonus,
        "folds": intent.folds_behind is not None,
        "folds_to": None if intent.folds_behind is None else bonus + intent.folds_behind,
        "reads": checks(rules.read_skill, _READS) if intent.reads else [],
        "resists": checks(rules.resist_skill, _READS),
        "watches": checks(rules.watch_skill)[0],
        "cheats": [total for skill in sly for total in checks(skill)],
    }


def _reveal(rules: ContestRules, words: Words) -> Grid:
    leads = [step * max(1, rules.die // 10) for step in range(-3, 4)]
    rows = (
        (words["yours"], *(likelihood(rules.win_chance(lead, True)) for lead in leads)),
        (words["neither"], *(likelihood(rules.win_chance(lead, False)) for lead in leads)),
        (words["theirs"], *(likelihood(1 - rules.win_chance(-lead, True)) for lead in leads)),
    )
    columns = (Column(f"{lead:+}".replace("-", "−") if lead else "0", align="center") for lead in leads)
    return Grid((Column(words["corner"], 30), *columns), rows, style="matrix")


_REVEAL = Computed(("corner", "yours", "neither", "theirs"), _reveal)
PRESENTER = Presenter(
    _odds, _strip, round_is_a_scene=True, play=_play, takes_script=True, tables={"reveal": _REVEAL}
)
