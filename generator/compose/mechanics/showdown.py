"""A card game on the page."""

from collections.abc import Mapping
from fractions import Fraction

from generator.blocks import Column, Facts, Grid, Heading
from generator.chance.draws import Draws
from generator.compose.mechanics.odds_parts import Odds, banked_odds
from generator.compose.mechanics.presenter import EventFacts, Presenter
from generator.compose.mechanics.showdown_hands import poker_hands
from generator.compose.mechanics.strip_parts import NUMBER_WIDTH, Order, Say, Strip, tick
from generator.compose.odds import outcome_data, with_fraction
from generator.compose.odds_chart import Bar, chart
from generator.compose.play_words import Teller, drawn
from generator.games.night.play import Turn
from generator.games.poker_deal import Cards
from generator.games.poker_hands import KINDS
from generator.games.showdown import ShowdownRules
from generator.library.game_edge import percent
from generator.markup import die_face
from generator.rules.english import capital
from generator.rules.values import Value

_MOST_SEATS = 4  # that fit across a page
_CHART_REACH = 30  # how far a modifier is followed past either end of the die


def _odds(rules: ShowdownRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    odds = banked_odds(
        teller.say("odds-charts", total=rules.honest_modifier), rules.outcomes(), teller, as_picture
    )
    counts, tie = rules.census
    hands = [
        Bar(capital(rules.hand_names[KINDS.index(kind)]), Fraction(count, sum(counts.values())), f"{count:,}")
        for kind, count in counts.items()
    ]
    odds.blocks.extend(
        [Heading(f"The {sum(counts.values()):,} hands"), *chart(hands, "Hand", as_picture, "Ways")]
    )
    odds.blocks.append(Facts((("Two hands tie", with_fraction(percent(tie), tie)),)))
    return odds._replace(more={"hands": outcome_data(hands), "tie": str(tie)})


def _strip(order: Order, rules: ShowdownRules) -> Strip:
    say, seats = order.say, min(rules.max_players, _MOST_SEATS)
    rows, data = [], []
    for number, draws in enumerate(order.rounds, 1):
        hands, redraws, facts = _deal(say, rules, seats, draws)
        rows += [(tick(number), *hands), ("", redraws, *[""] * seats)]
        data.append(facts)
    headers = (say("dealer"), *(say("seat", seat=seat) for seat in range(1, seats + 1)))
    notes = say.blocks(
        "showdown",
        face_down=rules.face_down,
        dealer_int=rules.dealer.int_bonus,
        ranking=list(reversed(rules.hand_names)),
        chart=_chart_rows(rules),
    )
    columns = (Column("", NUMBER_WIDTH), *map(Column, headers))
    return Strip(notes, Grid(columns, tuple(rows), style="two-line"), data)


def _deal(
    say: Say, rules: ShowdownRules, seats: int, draws: Draws
) -> tuple[list[str], str, dict[str, object]]:
    """A cell for each hand, the line beneath them that a cheat needs, and the same for JSON."""
    deal = rules.deal(seats, draws)
    cheat_face, *notice_faces = draws.at("checks").faces(seats + 1, rules.check_die)
    notices = [face + rules.dealer.notice_bonus for face in notice_faces]
    cells, seat_data = [say("dealer-hand", **_hand(rules, deal.dealer))], []
    for hand, roll, notice in zip(deal.hands, deal.chart_rolls, notices, strict=True):
        result = _result(rules, hand, deal.dealer)
        cells.append(say(f"seat-{result}", **_hand(rules, hand), chart=die_face(roll, rules.chart_die)))
        seat_data.append(
            _hand_data(rules, hand) | {"result": result, "chart_roll": roll, "dealer_notice": notice}
        )
    redraws = say("redraw", spare=deal.spare, discards=deal.discards, notices=notices)
    dealer = _hand_data(rules, deal.dealer)
    if rules.dealer.cheats and (thrown_in := rules.worth_replacing(deal.dealer)):
        cheat = cheat_face + rules.dealer.cheat_bonus
        redraws += " " + say("dealer-cheats", total=cheat, cards=thrown_in)
        dealer |= {"cheat": cheat, "throws_in": _names(thrown_in)}
    spares = {"spare": _names(deal.spare), "discards": _names(deal.discards)}
    return cells, redraws, {"dealer": dealer, "seats": seat_data, **spares}


def _result(rules: ShowdownRules, hand: Cards, dealers: Cards) -> str:
    if rules.strength(hand) == rules.strength(dealers):
        return "ties"
    return "wins" if rules.strength(hand) > rules.strength(dealers) else "loses"


def _names(cards: Cards) -> list[str]:
    return list(map(str, cards))


def _hand(rules: ShowdownRules, hand: Cards) -> dict[str, object]:
    down, up = ("".join(map(drawn, cards)) for cards in (hand[: rules.face_down], hand[rules.face_down :]))
    return {"down": down, "up": up, "rank": rules.hand_name(hand)}


def _hand_data(rules: ShowdownRules, hand: Cards) -> dict[str, object]:
    down, up = hand[: rules.face_down], hand[rules.face_down :]
    return {"down": _names(down), "up": _names(up), "rank": rules.hand_name(hand)}


def _chart_rows(rules: ShowdownRules) -> list[dict[str, str]]:
    totals = range(-_CHART_REACH, rules.chart_die + _CHART_REACH)
    pairs = ((rules.win_chart.row(total), rules.lose_chart.row(total)) for total in totals)
    rows = {(win.label, lose.label): (win.text, lose.text) for win, lose in pairs}
    return [
        {"total": " / ".join(dict.fromkeys(labels)), "win": win, "lose": lose}
        for labels, (win, lose) in rows.items()
    ]


def _story(say: Say, turn: Turn, last: Mapping[str, EventFacts], result: str) -> tuple[str, EventFacts]:
    dealer, own = [event.facts for event in turn.events if event.kind == "shows"][:2]
    kind = next((kind for kind in ("wins-hand", "loses-hand") if kind in last), "ties")
    return f"cards-{kind}", {**last[kind], **own, "house": dealer["cards"], "against": dealer["hand"]}


def _aid_values(rules: ShowdownRules) -> dict[str, Value]:
    return {"hands": tuple(poker_hands(rules))}


PRESENTER = Presenter(_odds, _strip, round_is_a_scene=True, story=_story, aid_values=_aid_values)
