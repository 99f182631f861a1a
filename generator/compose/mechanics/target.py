"""A target game on the page."""

from collections.abc import Mapping

from generator.blocks import Column
from generator.compose.mechanics.odds_parts import Odds, banked_odds
from generator.compose.mechanics.presenter import Computed, EventFacts, Presenter
from generator.compose.mechanics.strip_parts import Order, Say, Strip, side_by_side
from generator.compose.mechanics.target_advice import strategy_table
from generator.compose.play_words import Teller, drawn
from generator.games.night.play import Turn
from generator.games.record import Thrown
from generator.games.target import TargetRules

_DRAWS_IN_LINE = {True: 5, False: 7}  # by whether the page is crowded
_NEAR_MISS = 3  # pips
_TARGET_NUMBERS = (
    *("target", "opening_dice", "opening_sides", "hit_sides"),
    *("ace_high", "max_hits", "dealer_stands", "win_returns", "eye_returns"),
)


def _odds(rules: TargetRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    play = "With best play" if rules.stand_on is None else f"Standing on {rules.stand_on} or more"
    return banked_odds(play, rules.outcomes(), teller, as_picture)


def _strip(order: Order, rules: TargetRules) -> Strip:
    say, plays = order.say, [rules.dealer(draws) for draws in order.rounds]
    rows = [
        (
            f"{drawn(play.opening)} {play.showing}",
            _draws(play.hits, order.crowded) or say("no-draws"),
            say("over" if play.total > rules.target else "stands", total=play.total),
        )
        for play in plays
    ]
    columns = (Column(say("opens"), 27), Column(say("draws")), Column(say("ends"), 20))
    data: list[dict[str, object]] = [
        {
            "opening": play.opening.faces,
            "showing": play.showing,
            "draws": play.hits.faces,
            "total": play.total,
        }
        for play in plays
    ]
    notes = say.blocks("target", **{name: getattr(rules, name) for name in _TARGET_NUMBERS})
    return Strip(notes, side_by_side(columns, rows, 3 if order.crowded else 2), data)


def _draws(hits: Thrown, crowded: bool) -> str:
    """A run too long for its cell as dice is given in figures."""
    return "+".join(map(str, hits.faces)) if len(hits.faces) > _DRAWS_IN_LINE[crowded] else drawn(hits)


def _story(say: Say, turn: Turn, last: Mapping[str, EventFacts], result: str) -> tuple[str, EventFacts]:
    own = tuple(event.facts["dice"] for event in turn.events if event.kind in ("opens", "hits"))
    if "busts" in last:
        return "target-bust", {"dice": own[:-1], "last": own[-1], "total": last["busts"]["total"]}
    ending = next(kind for kind in ("dealer-busts", "dealer-draws", "dealer-stands") if kind in last)
    house = (last["dealer-opens"]["dice"], last[ending]["dice"])
    total, against = last["stands"]["total"], last[ending]["total"]
    assert isinstance(total, int) and isinstance(against, int)
    kind = result
    if "eye" in last:
        kind = "eye"
    elif ending == "dealer-busts":
        kind = "dealer-bust"
    elif result == "lost" and against - total > _NEAR_MISS:
        kind = "routed"
    return f"target-{kind}", {
        "dice": own,
        "total": total,
        "house": tuple(dice for dice in house if isinstance(dice, Thrown) and dice.faces),
        "against": against,
    }


_STRATEGY = Computed(("corner", "hit", "stand", "soft", "double"), strategy_table)
PRESENTER = Presenter(_odds, _strip, rounds_to_a_page=48, story=_story, tables={"strategy": _STRATEGY})
