"""A gambler's week on the page."""

from collections.abc import Sequence

from generator.blocks import Column, Facts, Heading, Paragraph
from generator.chance.draws import Draws
from generator.compose.mechanics.odds_parts import Expectation, Odds, outcome_bars
from generator.compose.mechanics.play_parts import PlayOptions, Told, standing
from generator.compose.mechanics.presenter import Presenter
from generator.compose.mechanics.strip_parts import Order, Strip, side_by_side
from generator.compose.odds import with_fraction
from generator.compose.odds_chart import chart
from generator.compose.play_words import Teller
from generator.games.living import LivingRules
from generator.games.record import Amount, by_sign
from generator.markup import die_face
from generator.problems import Place, mistake
from generator.rules.english import capital


def _odds(rules: LivingRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    bars, mean, wage = outcome_bars(rules.outcomes(), teller), rules.weekly_mean(), rules.honest_mean()
    facts = (
        ("A week's gambling", with_fraction(teller.money(mean), mean)),
        ("A week's plain work", with_fraction(teller.money(wage), wage)),
    )
    blocks = [
        Expectation((Facts(facts),)),
        *chart(bars, "Natural roll", as_picture, "Mean net" if with_means else ""),
    ]
    return Odds(f"With a skill bonus of {rules.bonus:+}", bars, mean, blocks, {"plain_work": str(wage)})


def _play(rules: LivingRules, teller: Teller, asked: PlayOptions, draws: Draws) -> Told:
    if asked.stake:
        raise mistake("the bet here follows from the skill bonus", "Use `--set bonus=8`.", Place("--stake"))
    weeks = rules.play_weeks(asked.name, asked.rounds or rules.weeks, draws)
    net, wage = sum(week.net for week in weeks), sum(rules.pay(week.face) for week in weeks)
    plain_work = Paragraph(teller.say("plain-work", sum=Amount(wage)))
    told = teller.blocks(event for week in weeks for event in week.log)
    blocks = [*told, Heading("Settling up"), standing(teller, asked.name, net), plain_work]
    rounds = [{"net": week.net, "events": teller.data(week.log)} for week in weeks]
    return Told(blocks, {"rounds": rounds, "net": net}, f"With a skill bonus of {rules.bonus:+}")


def _strip(order: Order, rules: LivingRules) -> Strip:
    """The house rolls nothing in this game, so the strip follows a gambler whom the GM runs."""
    faces: Sequence[int] = [draws.die(rules.chart.sides) for draws in order.rounds]
    rows = [(die_face(face, rules.chart.sides), order.say("net", net=rules.net(face))) for face in faces]
    chart = {row.label: row.text for row in map(rules.chart.row, range(1, rules.chart.sides + 1))}
    notes = order.say.blocks(
        "living",
        **{name: getattr(rules, name) for name in ("bonus", "bet_base", "pay_multiple", "wait_weeks")},
        chart=[order.say("week", rolls=label, result=text) for label, text in chart.items()],
    )
    columns = [Column(capital(order.say(key))) for key in ("week-roll", "week-net")]
    data: list[dict[str, object]] = [{"face": face, "net": rules.net(face)} for face in faces]
    return Strip(notes, side_by_side(columns, rows, 4), data)


def _verdict(rules: LivingRules, teller: Teller) -> str:
    mean, wage = rules.weekly_mean(), rules.honest_mean()
    sign = by_sign(mean - wage, 1, -1, 0)
    return teller.say("edge-living", sign=sign, sum=teller.money(mean), wage=teller.money(wage))


PRESENTER = Presenter(_odds, _strip, rounds_to_a_page=96, has_a_table=False, play=_play, verdict=_verdict)
