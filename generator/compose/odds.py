"""The exact odds of dice and of tables."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate

from generator.blocks import Column, Facts, Grid, Masthead, Paragraph
from generator.chance.dice import Dice
from generator.chance.distribution import Distribution
from generator.compose.odds_chart import LAST, Bar, chart
from generator.document import Block, Document, Part
from generator.library.game_edge import percent
from generator.library.library import Library
from generator.markup import literal, plain
from generator.rules.chances import row_chances
from generator.rules.ranges import key_for
from generator.rules.roller import CELL_SEPARATOR, Roller
from generator.rules.table import Table
from generator.rules.unrolled import Unrolled

_MOST_TOTALS = 120  # beyond this, the page groups totals into ranges
_RANGES = 40
_THIN = 5_000  # a tail is thin up to one chance in this many
_EVERY_TIER = "These are the rows of every tier on one die. A roll uses one tier's: choose it with `--tier`."


def odds_document(
    title: str, subtitle: str, blocks: Iterable[Block], data: Mapping[str, object], look: str = ""
) -> Document:
    name = f"Odds of {plain(title)}"
    kicker = "No exact odds" if "reason" in data else "Exact odds"
    return Document(name, (Part(name, (Masthead(title, kicker, subtitle), *blocks), look),), data=data)


def outcome_data(bars: Iterable[Bar]) -> list[dict[str, object]]:
    return [{"label": plain(bar.label), "chance": str(bar.chance)} for bar in bars]


def decimal(value: Fraction) -> str:
    return f"{float(value):z,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def with_fraction(figure: str, value: Fraction) -> str:
    short = 1 < value.denominator < 10**24
    return f"{figure} (exactly {str(value).replace('-', '−')})" if short else figure


def dice_odds(dice: Dice, modifier: int = 0, drawn: bool = False) -> Document:
    """Raises TooMuchWork when the dice have too many outcomes to count."""
    spread = dice.distribution.map(lambda total: total + modifier)
    totals, mean = list(spread.weights), spread.mean()
    groups = _grouped(spread)
    chances = [Fraction(sum(map(spread.weights.__getitem__, group)), spread.total) for group in groups]
    at_least = list(accumulate(reversed(chances)))[::-1]
    bars = [
        Bar(key_for(group[0], group[-1]).label, chance, percent(tail))
        for group, chance, tail in zip(groups, chances, at_least, strict=True)
    ]
    facts = (("Average", with_fraction(decimal(mean), mean)), ("Range", key_for(totals[0], totals[-1]).label))
    outcomes = [{"label": str(total), "chance": str(chance)} for total, chance in spread.chances().items()]
    title = literal(dice.text) + (f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else "")
    blocks = [Facts(facts), *chart(bars, "Total", drawn, "This or more", extra_at=LAST)]
    return odds_document(title, "", blocks, {"outcomes": outcomes, "expected": str(mean)})


def _grouped(spread: Distribution) -> list[list[int]]:
    """Each total alone if they fit on a page. Otherwise each thin tail is one range, and the rest share."""
    totals = list(spread.weights)
    if len(totals) <= _MOST_TOTALS:
        return [[total] for total in totals]
    running = list(accumulate(spread.weights.values()))
    thin = spread.total // _THIN
    first, last = bisect_right(running, thin), bisect_left(running, spread.total - thin) + 1
    middle = totals[first:last]
    size = -(-len(middle) // _RANGES)
    groups = [totals[:first], *(middle[at : at + size] for at in range(0, len(middle), size)), totals[last:]]
    return [group for group in groups if group]


def table_odds(
    library: Library,
    table: Table,
    modifier: int = 0,
    tier: int | None = None,
    drawn: bool = False,
    for_players: bool = False,
) -> Document:
    """Where a row's condition cannot be counted, every chance is left out and the reason is given."""
    lookup = table.lookup(tier)
    chances = row_chances(library, table, tier, modifier, for_players)
    if not any(chances.passes):
        raise Roller.nothing_applies(table)
    rolls = [key.label for key in lookup.keys]
    texts = _row_texts(Unrolled(library, tier, for_players=for_players), table)
    data: dict[str, object] = {}
    if chances.doubt:
        columns = (Column("Roll", align="right"), Column("Result"))
        blocks: list[Block] = [Grid(columns, tuple(zip(rolls, texts, strict=True)))]
        figures: list[str | None] = [None] * len(rolls)
        data["reason"] = chances.doubt
    else:
        blocks = chart(list(map(Bar, texts, chances.rows, rolls)), "Result", drawn, "Roll", extra_at=0)
        figures = [str(chance) for chance in chances.rows]
    if chances.note:
        blocks.append(Paragraph(chances.note, "small"))
    if table.tiered and not tier:
        blocks.append(Paragraph(_EVERY_TIER, "small"))
    data["outcomes"] = [
        {"label": plain(text), "chance": figure, "roll": roll}
        for text, figure, roll in zip(texts, figures, rolls, strict=True)
    ]
    subtitle = f"Rolled on {literal(lookup.dice.text)}" + (f", at {modifier:+}" if modifier else "")
    subtitle += f"; {lookup.spare.label} is rolled again" if lookup.spare else ""
    return odds_document(table.title, subtitle, blocks, data, library.look_of(table))


def _row_texts(reader: Unrolled, table: Table) -> list[str]:
    texts = []
    for row in table.lookup(reader.tier).rows:
        frame = reader.frame(table).with_values(row.values or {})
        reader.budget.next_result()
        cells = [reader.text(cell, frame) for cell in row.cells]
        texts.append(CELL_SEPARATOR.join(filter(None, cells)))
    return texts
