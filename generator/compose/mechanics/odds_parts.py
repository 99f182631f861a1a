"""What the mechanics' pages of odds are made from."""

from fractions import Fraction
from typing import NamedTuple

from generator.blocks import Facts, Paragraph
from generator.compose.odds import decimal, with_fraction
from generator.compose.odds_chart import Bar, chart
from generator.compose.play_words import Teller
from generator.document import Block, Container
from generator.games.record import Outcome, expectation
from generator.library.game_edge import percent

TOO_RARE = Fraction(1, 200)  # to print as a whole percentage


class Expectation(Container):
    """Blocks that say what a player can expect to win or lose."""


class Odds(NamedTuple):
    subtitle: str
    bars: list[Bar]
    expected: Fraction
    blocks: list[Block]
    more: dict[str, object]


def signed(value: Fraction) -> str:
    return ("+" if value > 0 else "") + decimal(value)


def outcome_bars(outcomes: tuple[Outcome, ...], teller: Teller) -> list[Bar]:
    labels = (teller.say(f"odds-{one.kind}", detail=one.detail) for one in outcomes)
    return [
        Bar(label, one.chance, signed(one.net), one.net < 0)
        for label, one in zip(labels, outcomes, strict=True)
    ]


def banked_odds(subtitle: str, outcomes: tuple[Outcome, ...], teller: Teller, as_picture: bool) -> Odds:
    bars, expected = outcome_bars(outcomes, teller), expectation(outcomes)
    figure = ("+" if expected > 0 else "") + percent(expected) + " of the stake"
    facts = Facts((("Player expects", with_fraction(figure, expected)),))
    key = Paragraph(teller.say("odds-key"), "small")
    blocks = [Expectation((facts,)), *chart(bars, "Outcome", as_picture, "Net"), Expectation((key,))]
    return Odds(subtitle, bars, expected, blocks, {})


def likelihood(chance: Fraction) -> str:
    """A cell of a reference table, in bold if it is as likely as not."""
    if not chance:
        return "–"
    if chance < TOO_RARE:
        return "<1%"
    text = ">99%" if 1 - TOO_RARE <= chance < 1 else f"{round(chance * 100)}%"
    return f"**{text}**" if 2 * chance >= 1 else text
