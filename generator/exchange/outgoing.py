"""A table made ready for another tool: closed ranges, a plain formula, and text with its values filled in."""

import re
from collections.abc import Iterator
from itertools import accumulate
from math import gcd
from typing import NamedTuple
from urllib.parse import unquote

from generator import limits, markup
from generator.chance.dice import Dice, Number, Pool, Term
from generator.exchange.wording import JOINER, dice_in
from generator.problems import mistake
from generator.rules.ranges import OPEN, Span, key_for
from generator.rules.roller import CELL_SEPARATOR

Text = list[markup.Span]
ROLLED = "rolled:"  # a link to a table that is rolled, where `item:` only refers to one
_LIVE = re.compile(r"\[(?=\[)|[?@%&](?=\{)|[@&](?=\w{1,40}\[)")
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}


class OutgoingRow(NamedTuple):
    spans: tuple[Span, ...]
    label: str
    weight: int  # 0 for a row that only a modifier reaches
    cells: list[Text]

    @property
    def text(self) -> Text:
        """All the cells as one result, as `gen roll` gives it."""
        joined: Text = []
        for cell in filter(None, self.cells):
            if joined:
                joined.append(markup.Span(CELL_SEPARATOR))
            joined += cell
        return joined


class Outgoing(NamedTuple):
    id: str
    title: str
    paragraphs: list[Text]
    credit: str
    licence: str
    dice: Dice
    columns: list[str]
    rows: list[OutgoingRow]
    gm_only: bool

    @property
    def credit_lines(self) -> list[str]:
        named = {"Credit": self.credit, "Licence": self.licence}
        return [f"{name}: {text}" for name, text in named.items() if text]

    @property
    def prose(self) -> list[Text]:
        return self.paragraphs + [[markup.Span(line)] for line in self.credit_lines]

    def on_one_die(self) -> "Outgoing":
        """The same chances on a single die with a face for each unit of weight."""
        rows = self.reachable_rows()
        ends = list(accumulate(row.weight for row in rows))
        if ends[-1] > limits.DICE_SIDES:
            raise mistake(
                f"`{self.id}` rolls {self.dice}, which this format cannot roll or match with one die",
                "Export it as csv, or give it simpler dice.",
                code="exchange",
            )
        spans = [Span(end - row.weight + 1, end) for row, end in zip(rows, ends, strict=True)]
        rows = [
            row._replace(spans=(span,), label=key_for(*span).label)
            for row, span in zip(rows, spans, strict=True)
        ]
        die = Pool(1, ends[-1], 1)
        return self._replace(dice=Dice(f"1d{die.sides}", die, (die,)), rows=rows)

    def reachable_rows(self) -> list[OutgoingRow]:
        """With their weights in lowest terms."""
        common = gcd(*(row.weight for row in self.rows))
        return [row._replace(weight=row.weight // common) for row in self.rows if row.weight]

    def closed_ranges(self) -> Iterator[tuple[Span, OutgoingRow]]:
        """One range at a time. An open end runs to 99 or 999, which leaves room for any modifier."""
        ends = [end for row in self.rows for span in row.spans for end in span if abs(end) != OPEN]
        reach = max(map(abs, [*ends, *self.dice.term.bounds()]))
        far = 10 ** len(str(reach + 30)) - 1
        for row in self.rows:
            for low, high in _merged(row.spans):
                yield Span(max(low, -far), min(high, far)), row


def _merged(spans: tuple[Span, ...]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.low <= merged[-1].high + 1:
            merged[-1] = Span(merged[-1].low, max(merged[-1].high, span.high))
        else:
            merged.append(span)
    return merged


def formula(term: Term, binding: int = 0) -> str:
    """Dice in the notation that virtual tabletops share: no `d%`, `d66` or `×`, and rounding spelt out."""
    if isinstance(term, Number):
        return str(term.value)
    if isinstance(term, Pool):
        return f"{term.size}d{'F' if term.shift else term.sides}{_selectors(term)}"
    symbol, left, right = term
    if symbol == "+" and left == Number(0):
        return formula(right, binding)
    if symbol == "*" and right == Number(1):
        return formula(left, binding)
    own = _BINDING[symbol]
    text = f"{formula(left, own)}{symbol}{formula(right, own + 1)}"
    if symbol == "/":
        return f"floor({text})"
    return f"({text})" if own < binding else text


def _selectors(pool: Pool) -> str:
    if pool.keep == pool.size:
        return ""
    if not pool.skip:
        return f"kl{pool.keep}" if pool.lowest else f"kh{pool.keep}"
    others = pool.size - pool.keep - pool.skip
    return f"dh{others}dl{pool.skip}" if pool.lowest else f"dh{pool.skip}dl{others}"


def dice_of(span: markup.Span) -> Dice | None:
    """None also for a link that the GM wrote, which is no roll."""
    return dice_in(unquote(span.link.removeprefix("dice:"))) if span.link.startswith("dice:") else None


def table_of(span: markup.Span) -> str:
    """The id of the table that this span rolls, if it does."""
    return unquote(span.link.removeprefix(ROLLED)) if span.link.startswith(ROLLED) else ""


def inert(text: str) -> str:
    """Words that a virtual tabletop will not take for a roll, a link or a question. They look the same."""
    return _LIVE.sub(rf"\g<0>{JOINER}", text)
