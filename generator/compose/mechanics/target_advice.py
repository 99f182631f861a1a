"""The table of best play in a target game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

from generator.blocks import Column, Grid
from generator.compose.mechanics.presenter import Words
from generator.games.target import TargetRules
from generator.games.target_hands import Hand


class _Holding(NamedTuple):
    """Hands that play alike from here on."""

    double: bool
    high_aces: int
    total: int


def _holding(rules: TargetRules, hand: Hand, doubles: bool) -> _Holding:
    total = rules.total(hand)
    return _Holding(doubles and hand.double, (total - hand.pips) // max(rules.ace_high - 1, 1), total)


def _runs(lines: Mapping[_Holding, Sequence[str]], words: Words, gap: str) -> list[tuple[str, Sequence[str]]]:
    """Neighbouring totals with the same advice share a label."""
    runs = []
    for (double, aces, cells), run in groupby(sorted(lines), lambda k: (k.double, k.high_aces, lines[k])):
        totals = [holding.total for holding in run]
        span = f"{totals[0]}–{totals[-1]}" if len(totals) > 1 else str(totals[0])
        label = [words["soft"]] * aces
        if double:
            label.append(words["double"])
        runs.append((gap.join([*label, span]), cells))
    return runs


def _reachable(rules: TargetRules) -> dict[_Holding, tuple[Hand, set[int]]]:
    """Each hand that a player can hold, with how many draws they can have left when they do."""
    found: dict[_Holding, tuple[Hand, set[int]]] = {}
    for opening, drawn in product(rules.openings, range(max(rules.max_hits, 1))):
        for pips in range(
            opening.pips + drawn, min(opening.pips + drawn * rules.hit_sides, rules.target) + 1
        ):
            hand = opening._replace(pips=pips)
            found.setdefault(_holding(rules, hand, True), (hand, set()))[1].add(rules.max_hits - drawn)
    return found


def _advice(rules: TargetRules, hand: Hand, draws_left: set[int], dealer: Hand, words: Words) -> str:
    """A spare draw never makes drawing worse, so the fewest that make it right say it all."""
    best, fewest = rules.strategy, min(draws_left)
    outcomes = (hand._replace(pips=hand.pips + face) for face in range(1, rules.hit_sides + 1))
    # Where the two are as good, as for a hopeless hand, drawing makes the simpler table.
    if fewest and sum(best.worth(later, fewest - 1, dealer) for later in outcomes) >= (
        best.worth(hand, 0, dealer) * rules.hit_sides
    ):
        return f"**{words['hit']}**"
    need = min((left for left in draws_left if best.hits(hand, left, dealer)), default=0)
    return f"*{words['hit']}{need}*" if need else words["stand"]


def strategy_table(rules: TargetRules, words: Words) -> Grid:
    rules = rules if rules.stand_on is None else replace(rules, stand_on=None)
    hands = _reachable(rules)
    dealers = {_holding(rules, hand, False): hand for hand in rules.openings}
    by_dealer = {
        key: [_advice(rules, *held, dealer, words) for held in hands.values()]
        for key, dealer in dealers.items()
    }
    columns = _runs(by_dealer, words, "\\\n")
    rows = _runs({key: [cells[at] for _, cells in columns] for at, key in enumerate(hands)}, words, " ")
    return Grid(
        (Column(words["corner"], 21), *(Column(label, align="center") for label, _ in columns)),
        tuple((label, *cells) for label, cells in rows),
        style="matrix strategy",
    )
