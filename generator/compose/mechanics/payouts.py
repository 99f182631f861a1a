"""What each bet of a wager pays: a sentence if one will do, and otherwise a table. Never its expression."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from generator import limits
from generator.blocks import Column, Grid, Items, Paragraph
from generator.compose.mechanics.bet_words import BetWords, TooInvolved
from generator.compose.play_words import Teller
from generator.document import Block
from generator.games.wager import Bet, WagerRules
from generator.library.game_rules import rules_of
from generator.library.library import Library
from generator.problems import ContentError
from generator.rules import english
from generator.rules.items import Game
from generator.rules.terms import Binary, Constant, Filtered, Name, Term
from generator.rules.values import Value, show

_MOST_MEASURES = 12  # that are tried as a table's columns
_MOST_COLUMNS = 3
_LONGEST_HEAD = 80  # characters; a longer run of conditions is only the bet's expression in words
_SHORT_TABLE = 6  # rows; the search stops at a table this short


class Payouts(NamedTuple):
    sentences: list[dict[str, str]]  # the `title`, `wins`, `returns` and `pushes` of each simple bet
    tables: list[Grid]  # for the others


class _Measure(NamedTuple):
    """Something that a player can read off the dice."""

    words: str
    readings: tuple[int, ...]  # in each of the game's cases; bools for a yes or no


_Row = tuple[list[str], int]  # a cell for each measure, and the return


def payouts(rules: WagerRules, teller: Teller) -> Payouts:
    words, found = BetWords(rules, teller), Payouts([], [])
    for bet in rules.bets:
        try:
            found.sentences.append(_sentence(rules, bet, words))
        except (TooInvolved, ZeroDivisionError):
            found.tables.append(_table(rules, bet, teller))
    return found


def payout_blocks(library: Library, game: Game, in_full: bool) -> list[Block]:
    """The tables. `in_full` is for a game with no text, which needs its rolls and its other bets too."""
    rules, teller = rules_of(library, game), Teller(library, game)
    assert isinstance(rules, WagerRules)
    sentences, tables = payouts(rules, teller)
    if not in_full:
        return list(tables)
    steps = []
    for roll in sorted(rules.rolls, key=lambda roll: not roll.seen):
        line = "step-dealer" if roll.by_dealer else "step-player"
        steps.append(teller.say(line, roll=roll.title, dice=roll.dice.text))
    steps.insert(len(rules.seen), teller.say("step-bets"))
    bets = [Paragraph(teller.say("bet-pays", **bet)) for bet in sentences]
    return [Items(tuple(map(Paragraph, steps)), "number"), *bets, *tables]


def _sentence(rules: WagerRules, bet: Bet, words: BetWords) -> dict[str, str]:
    if any(isinstance(term, Filtered) and term.name == "count" for term in bet.terms):
        raise TooInvolved
    if not rules.reads_a_roll(bet.returns.term):
        returns = show(bet.returns.evaluate(rules.values))
    elif _is_one_roll(rules, bet.returns.term):
        returns = words.number(bet.returns.term)
    else:
        raise TooInvolved
    return {
        "title": bet.title,
        "wins": words.test(bet.wins.term),
        "returns": returns,
        "pushes": words.test(bet.pushes.term) if bet.pushes else "",
    }


def _is_one_roll(rules: WagerRules, term: Term) -> bool:
    """A roll with a fixed number added is quicker said than looked up, a row for each face."""
    if isinstance(term, Binary) and term.symbol == "+":
        return isinstance(term.left, Name) and not rules.reads_a_roll(term.right)
    return False


def _table(rules: WagerRules, bet: Bet, teller: Teller) -> Grid:
    """Its columns are the few measures that settle the return in the fewest rows."""
    at = rules.bets.index(bet)
    returns = [backs[at] for _, _, backs in rules.cases]
    basic, others = _measures(rules, bet, teller)
    columns, rows = basic, _rows(basic, returns, teller) or []
    tried = [*basic[:_MOST_MEASURES], *others]
    for size in range(1, _MOST_COLUMNS + 1):
        for measures in combinations(tried, size):
            shorter = _rows(list(measures), returns, teller)
            if shorter and (len(shorter) * size < len(rows) * len(columns) or not rows):
                columns, rows = list(measures), shorter
        if 0 < len(rows) <= _SHORT_TABLE and len(columns) <= size:
            break
    heads = [*(measure.words for measure in columns), teller.say("payout-head")]
    cells = [(*row, teller.phrase("payout", returns=back)) for row, back in rows[: limits.PAYOUT_ROWS]]
    note = teller.say("payout-note", loses=0 in returns, left_out=len(rows) - len(cells))
    if any(returns) and not rows:
        note = teller.say("payout-unsaid")
    return Grid(
        tuple(Column(english.capital(head), align="center") for head in heads),
        tuple(cells),
        bet.title,
        note,
        "payouts",
    )


def _measures(rules: WagerRules, bet: Bet, teller: Teller) -> tuple[list[_Measure], list[_Measure]]:
    """The totals and counts that the bet reads, which always settle it, and others that may do so sooner."""
    words, scopes = BetWords(rules, teller), [rules.scope(falls) for falls, _, _ in rules.cases]
    terms = bet.terms
    found: dict[str, _Measure] = {}
    basic = []
    for term in filter(rules.reads_a_roll, terms):
        is_basic = isinstance(term, Name) or (isinstance(term, Filtered) and term.name == "count")
        is_joined = isinstance(term, Binary) and term.symbol in ("and", "or")
        # A part that cannot be said, or that fails in cases where the bet never reads it, is no column.
        with suppress(TooInvolved, ContentError, ZeroDivisionError):
            name = _words_for(term, words)
            has_room = len(found) < _MOST_MEASURES and not (is_joined and len(name) > _LONGEST_HEAD)
            if name not in found and (is_basic or has_room):
                readings = tuple(_reading(term.evaluate(scope)) for scope in scopes)
                found[name] = _Measure(name, readings)
                if is_basic:
                    basic.append(found[name])
    totals = [measure for measure in basic if any(measure.words == roll.title for roll in rules.rolls)]
    others = [measure for measure in found.values() if measure not in basic]
    return basic, [*others, *_dice_alike(rules, teller), *_across_rolls(totals, terms, rules, teller)]


def _words_for(term: Term, words: BetWords) -> str:
    try:
        return words.number(term)
    except TooInvolved:
        return words.test(term)


def _reading(value: Value) -> int:
    if not isinstance(value, int):
        raise TooInvolved
    return value


def _dice_alike(rules: WagerRules, teller: Teller) -> Iterator[_Measure]:
    """A bet on any pair or triple has to count each face in turn, but a player sees it at a glance."""
    for at, roll in enumerate(rules.rolls):
        if roll.counted:
            most = tuple(max(Counter(falls[at].faces).values(), default=0) for falls, _, _ in rules.cases)
            yield _Measure(teller.phrase("bet-alike", left=roll.title), most)


def _across_rolls(
    totals: list[_Measure], terms: list[Term], rules: WagerRules, teller: Teller
) -> list[_Measure]:
    """For a bet on several rolls: how many of them come to each number that the bet compares with."""
    if len(totals) < 2:
        return []
    cases = list(zip(*(measure.readings for measure in totals), strict=True))
    numbers = set()
    for term in terms:
        if isinstance(term, Binary) and term.symbol == "==":
            for side in (term.left, term.right):
                if isinstance(side, Name | Constant) and not rules.reads_a_roll(side):
                    numbers.add(side.evaluate(rules.values))
    titles = english.listed([measure.words for measure in totals], "and")
    return [
        _Measure(
            teller.phrase("bet-how-many", left=titles, right=number),
            tuple(case.count(number) for case in cases),
        )
        for number in sorted(number for number in numbers if isinstance(number, int))[:_MOST_COLUMNS]
    ]


def _rows(measures: list[_Measure], returns: list[int], teller: Teller) -> list[_Row] | None:
    """The cases that pay, or None if these measures do not settle the return."""
    if not measures:
        return [([], returns[0])]
    settled: dict[tuple[int, ...], int] = {}
    for readings, back in zip(zip(*(one.readings for one in measures), strict=True), returns, strict=True):
        if settled.setdefault(readings, back) != back:
            return None
    # Cases that differ only in the last column, and pay alike, share a row.
    shared: defaultdict[tuple[tuple[int, ...], int], list[int]] = defaultdict(list)
    for readings, back in sorted(settled.items()):
        if back:
            shared[readings[:-1], back].append(readings[-1])
    rows = []
    for (leading, back), lasts in shared.items():
        cells = [_cell([reading], teller) for reading in leading]
        rows.append(([*cells, _cell(lasts, teller)], back))
    return rows


def _cell(readings: list[int], teller: Teller) -> str:
    if isinstance(readings[0], bool):
        if len(readings) > 1:
            return teller.phrase("payout-either")
        return teller.phrase("payout-yes" if readings[0] else "payout-no")
    runs = [[readings[0], readings[0]]]
    for reading in readings[1:]:
        if reading == runs[-1][1] + 1:
            runs[-1][1] = reading
        else:
            runs.append([reading, reading])
    spans = [str(low) if low == high else f"{low} to {high}" for low, high in runs]
    return ", ".join(spans).replace("-", "−")
