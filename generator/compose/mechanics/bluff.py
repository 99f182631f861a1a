"""A bluffing game on the page."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from generator.blocks import Column, Grid, Paragraph
from generator.compose.mechanics.odds_parts import TOO_RARE, Odds, likelihood
from generator.compose.mechanics.presenter import Computed, EventFacts, Presenter, Words
from generator.compose.mechanics.strip_parts import Order, Say, Strip, side_by_side
from generator.compose.odds import outcome_data
from generator.compose.odds_chart import Bar, chart
from generator.compose.play_words import Teller, drawn
from generator.games.bluff import BluffRules, Cup, chance_of_at_least, chance_of_exactly
from generator.games.night.play import Turn
from generator.markup import die_face, plain

_DICE_IN_HALF_A_PAGE = 9
_OPENING_WIDTH = 33  # per cent of one round's
_LEAST_MARGIN = 1  # one who calls anything above their own dice is beaten by every honest bid
_EVEN_CHANCE = 50  # per cent: a claim that is less likely is a bluff


def _odds(rules: BluffRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    unseen = rules.table_dice - rules.cup_dice
    exact = [Bar(f"exactly {n}", chance_of_exactly(n, unseen, rules.sides)) for n in range(unseen + 1)]
    claims = [Bar(f"at least {n}", chance_of_at_least(n, unseen, rules.sides)) for n in range(1, unseen + 1)]
    blocks = [Paragraph(teller.say("odds-key")), *chart(claims, "Still needed", as_picture)]
    subtitle = teller.say("odds-claims", seated=rules.players, unseen=unseen)
    # One player pays another, so between equals nobody expects to gain.
    return Odds(subtitle, exact, Fraction(0), blocks, {"claims": outcome_data(claims)})


def _strip(order: Order, rules: BluffRules) -> Strip:
    say, rows, data = order.say, [], list[dict[str, object]]()
    for draws in order.rounds:
        cups = rules.house_cups(draws)
        seat = draws.at("house", "opener").below(rules.players)  # 0 is the player's
        opening, opener = say("player-opens"), None
        if seat:
            cup = cups[seat - 1]
            face = die_face(cup.opening.face, rules.sides)
            opening = say("regular-opens", name=cup.name, times=cup.opening.times, face=face)
            opener = plain(cup.name)
        rows.append([*(drawn(cup.dice) for cup in cups), opening])
        data.append({"opener": opener, "cups": list(map(_cup, cups))})
    seated = rules.opponents[: rules.players - 1]
    regulars = [
        {"name": name, "temperament": temper.name, **_margins(say, rules, temper.calls_below, _LEAST_MARGIN)}
        for name, temper in seated
    ]
    numbers = {name: getattr(rules, name) for name in ("cup_dice", "sides", "players", "insight_dc")}
    notes = say.blocks("bluff", **numbers, regulars=regulars, bluff=_margins(say, rules, _EVEN_CHANCE))
    columns = [*(Column(name) for name, _ in seated), Column(say("opens"), _OPENING_WIDTH)]
    across = 2 if len(seated) * rules.cup_dice <= _DICE_IN_HALF_A_PAGE else 1
    grid = side_by_side(columns, rows, across)
    return Strip(notes, replace(grid, style=f"{grid.style} cups"), data)


def _margins(say: Say, rules: BluffRules, percent: int, least: int = 0) -> dict[str, object]:
    """How far a claim may pass one's own dice tonight, and at the sizes of table where that differs."""
    usual = max(least, rules.margin(percent))
    sizes: defaultdict[int, list[int]] = defaultdict(list)
    for players in range(2, len(rules.opponents) + 2):
        margin = max(least, replace(rules, players=players).margin(percent))
        if margin != usual:
            sizes[margin].append(players)
    others = [say("margin-at", margin=margin, cups=cups) for margin, cups in sizes.items()]
    return {"margin": usual, "others": others}


def _cup(cup: Cup) -> dict[str, object]:
    return {
        "name": plain(cup.name),
        "temperament": cup.temperament.name,
        "dice": cup.dice.faces,
        "opening": cup.opening._asdict(),
        "calls_at": cup.calls_at,
    }


def _story(say: Say, turn: Turn, last: Mapping[str, EventFacts], result: str) -> tuple[str, EventFacts]:
    call = last.get("claim-true") or last["claim-false"]
    cup = next(event.facts["dice"] for event in turn.events if event.kind == "cup")
    role = ""
    if result != "level":
        role = "-calling" if last["calls"]["who"] == turn.who else "-bidding"
    rival = call["loser" if result == "won" else "winner"]
    return f"bluff-{result}{role}", {**call, "dice": cup, "rival": rival}


def _claims(rules: BluffRules, words: Words) -> Grid:
    unseen = {rivals + 1: rivals * rules.cup_dice for rivals in range(1, len(rules.opponents) + 1)}
    rows = []
    for needed in range(1, max(unseen.values()) + 1):
        chances = [chance_of_at_least(needed, dice, rules.sides) for dice in unseen.values()]
        rows.append((str(needed), *map(likelihood, chances)))
        if max(chances) < TOO_RARE:
            rows[-1] = (f"{needed}+", *rows[-1][1:])
            break
    columns = (Column(f"{players} {words['players']}", align="center") for players in unseen)
    return Grid((Column(words["corner"], 21, "center"), *columns), tuple(rows), style="matrix")


PRESENTER = Presenter(
    _odds, _strip, story=_story, tables={"claims": Computed(("corner", "players"), _claims)}
)
