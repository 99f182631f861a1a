"""A wager on the page."""

from collections.abc import Mapping
from dataclasses import replace

from generator.blocks import Column, Grid
from generator.chance.dice import Roll
from generator.compose.mechanics.odds_parts import Expectation, Odds, banked_odds
from generator.compose.mechanics.payouts import payouts
from generator.compose.mechanics.presenter import EventFacts, Presenter
from generator.compose.mechanics.strip_parts import Order, Say, Strip, side_by_side
from generator.compose.play_words import Teller, drawn
from generator.games.night.play import Turn
from generator.games.record import BEST, shown
from generator.games.wager import WagerRules, times_named
from generator.games.wager_rolls import NamedRoll
from generator.library.game_edge import describe_edge
from generator.rules.english import capital
from generator.rules.terms import Filtered


def _odds(rules: WagerRules, teller: Teller, as_picture: bool, with_means: bool) -> Odds:
    titles = {bet.name: bet.title for bet in rules.bets}
    play = "Always making the best bet" if rules.bet == BEST else f"Always betting on {titles[rules.bet]}"
    odds = banked_odds(play, rules.outcomes(), teller, as_picture)
    blind = list(zip(rules.bets, rules.bet_values(())[()], strict=True))
    rows = tuple((bet.title, describe_edge(value), str(value).replace("-", "−")) for bet, value in blind)
    columns = (Column("Bet"), Column("Edge"), Column("Player expects", align="right"))
    odds.blocks.append(Expectation((Grid(columns, rows, "Each bet, if made every round"),)))
    return odds._replace(more={"bets": [{"id": bet.name, "expected": str(value)} for bet, value in blind]})


def _strip(order: Order, rules: WagerRules) -> Strip:
    """In a game where the house rolls nothing, the strip serves for a patron's throw."""
    house = [roll for roll in rules.rolls if roll.by_dealer]
    listed = replace(rules, rolls=tuple(roll._replace(by_dealer=True) for roll in house or rules.rolls))
    rounds = [listed.house_rolls(draws) for draws in order.rounds]
    rows = []
    for rolled in rounds:
        rows.append([_roll_cell(rules, roll, rolled[roll.name]) for roll in listed.rolls])
    breadth = sum(max(5, 2 + sum(pool.size for pool in roll.dice.pools)) for roll in listed.rolls) + 3
    across = max(1, min(6 if order.crowded else 4, 48 // breadth))
    columns = [Column(capital(roll.title)) for roll in listed.rolls]
    bets, tables = payouts(rules, Teller(order.library, order.game))
    notes = (*order.say.blocks("wager", **_wager_steps(order.say, rules), bets=bets), *tables)
    data: list[dict[str, object]] = [
        {"rolls": {name: {"faces": roll.faces, "total": roll.total} for name, roll in rolled.items()}}
        for rolled in rounds
    ]
    return Strip(notes, side_by_side(columns, rows, across), data)


def _roll_cell(rules: WagerRules, named: NamedRoll, roll: Roll) -> str:
    faces = drawn(shown(named.dice, roll))
    if roll.faces == [roll.total] or _is_only_counted(rules, named):
        return faces
    return f"{faces} **{roll.total}**"


def _is_only_counted(rules: WagerRules, roll: NamedRoll) -> bool:
    """Whether the bets count its faces, and never read its total."""
    terms = [term for bet in rules.bets for term in bet.terms]
    counted = [term.arguments[0] for term in terms if isinstance(term, Filtered) and term.name == "count"]
    return roll.counted and times_named(roll.name, terms) == times_named(roll.name, counted)


def _wager_steps(say: Say, rules: WagerRules) -> dict[str, list[str]]:
    """The rolls, grouped by when they come. As in play, those after the bets keep the game's own order."""
    names = ("seen", "hidden", "hidden_early", "hidden_late", "own", "own_early", "own_late")
    steps: dict[str, list[str]] = {name: [] for name in names}
    for roll in rules.rolls:
        if not roll.by_dealer:
            words = say("own-roll", roll=roll.title, dice=roll.dice.text)
            steps["own"].append(words)
            steps["own_early" if roll.seen else "own_late"].append(words)
        elif roll.seen:
            steps["seen"].append(roll.title)
        else:
            steps["hidden"].append(roll.title)
            steps["hidden_late" if steps["own_late"] else "hidden_early"].append(roll.title)
    return steps


def _story(say: Say, turn: Turn, last: Mapping[str, EventFacts], result: str) -> tuple[str, EventFacts]:
    at = next(at for at, event in enumerate(turn.events) if event.kind == "bets")
    before = [say("roll-seen", **event.facts) for event in turn.events[:at] if "roll" in event.facts]
    after = [say("roll-after", **event.facts) for event in turn.events[at:] if "roll" in event.facts]
    kind = "long-shot" if turn.net > 2 * turn.stake else result
    return f"wager-{kind}", {"seen": before, "rolls": after or before, "bet": last["bets"]["bet"]}


PRESENTER = Presenter(_odds, _strip, rounds_to_a_page=96, story=_story)
