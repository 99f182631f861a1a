"""What may follow `|` in an expression. Each can also be called: `max(a, b)` is `a | max(b)`."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from generator.rules import english
from generator.rules.money import Money
from generator.rules.values import (
    Number,
    Total,
    Value,
    bare,
    joined,
    maybe_number,
    number,
    show,
    simplest,
    whole,
)

_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Filter(NamedTuple):
    apply: Callable[..., Value]
    fewest: int = 0  # arguments, besides the value itself
    most: int = 0
    on_sums: bool = False  # text that reads as a sum is given to it as one


def _on_text(change: Callable[[str], str]) -> Filter:
    return Filter(lambda value: change(show(value)))


def _on_number(change: Callable[[int], Value]) -> Filter:
    return Filter(lambda value: change(whole(value)), on_sums=True)


def _items(value: Value) -> tuple[Value, ...]:
    found = bare(value)
    return found if isinstance(found, tuple) else (value,)


def _numbers(*values: Value) -> list[Number]:
    return [number(item) for value in values for item in _items(value)] or [0]


def _like(model: Number, result: Number) -> Number:
    return model.coinage.money(result // 1) if isinstance(model, Money) else result


def _plural(value: Value, count: Value = 2) -> str:
    return show(value) if number(count) == 1 else english.plural(show(value))


def _count(subject: Value, what: Value) -> Value:
    """`count(3, 'goat')` is "three goats". In a bet, `count(throw, 6)` is how many of its dice show 6."""
    if isinstance(subject, Total) and (face := maybe_number(what)) is not None:
        return subject.faces.count(whole(face))
    return english.counted(whole(subject), show(what))


def _signed(value: Value) -> str:
    return ("+" if number(value) >= 0 else "") + show(number(value)).replace("-", "−")


def modifier(score: Value) -> str:
    """An ability score's modifier, as d20 games reckon it. It can still be counted with."""
    return _signed((whole(score) - 10) // 2)


def _reaches(value: Value, steps: Value) -> int:
    """How many of the steps the value is at or above, which is its row in a table of thresholds."""
    return len([step for step in _items(steps) if number(value) >= number(step)])


def _first_number(value: Value, otherwise: Value = 0) -> Value:
    found = english.first_number(show(value))
    return otherwise if found is None else found


def _number_or(value: Value, otherwise: Value) -> Value:
    return otherwise if maybe_number(value) is None else value


def _first_bold(value: Value, otherwise: Value = "") -> Value:
    found = _BOLD.search(show(value))
    return found[1] if found else otherwise


def _round(value: Value, places: Value = 0) -> Number:
    """To decimal places, as in Jinja. The result prints with two at most."""
    rounded = _nearest(value, Fraction(10) ** -max(-18, min(whole(places), 12)))
    return simplest(rounded) if isinstance(rounded, Fraction) else rounded


def _nearest(value: Value, step: Value) -> Number:
    unit = number(step)
    return _like(number(value), (2 * number(value) + unit) // (2 * unit) * unit)


def _span(low: Value, high: Value) -> str:
    first, last = number(low), number(high)
    if isinstance(first, Money):
        return first.coinage.write_range(first, whole(last))
    return show(first) if first == last else f"{show(first)}–{show(last)}"


def _length(value: Value) -> int:
    found = bare(value)
    return len(found if isinstance(found, tuple) else show(found))


FILTERS: dict[str, Filter] = {
    "a": _on_text(english.with_article),
    "cap": _on_text(english.capital),
    "capitalize": _on_text(english.capital),
    "title": _on_text(english.title_case),
    "upper": _on_text(str.upper),
    "lower": _on_text(str.lower),
    "possessive": _on_text(english.possessive),
    "past": _on_text(english.past),
    "plural": Filter(_plural, 0, 1),
    "verb": Filter(lambda subject, verb: english.agree(show(subject), show(verb)), 1, 1),
    "words": _on_number(english.number_words),
    "times": _on_number(english.times),
    "ordinal": _on_number(english.ordinal),
    "count": Filter(_count, 1, 1),
    "signed": Filter(_signed, on_sums=True),
    "modifier": Filter(modifier),
    "reaches": Filter(_reaches, 1, 1, on_sums=True),
    "first_number": Filter(_first_number, 0, 1),
    "number_or": Filter(_number_or, 1, 1),
    "first_bold": Filter(_first_bold, 0, 1),
    "commas": _on_number(lambda value: f"{int(value):,}"),
    "to": Filter(_span, 1, 1, on_sums=True),
    "round": Filter(_round, 0, 1, on_sums=True),
    "nearest": Filter(_nearest, 1, 1, on_sums=True),
    "int": Filter(lambda value: int(whole(value)), on_sums=True),
    "abs": Filter(lambda value: _like(number(value), abs(number(value))), on_sums=True),
    "min": Filter(lambda *values: min(_numbers(*values)), 0, 20, on_sums=True),
    "max": Filter(lambda *values: max(_numbers(*values)), 0, 20, on_sums=True),
    "sum": Filter(lambda value: _like(_numbers(value)[0], sum(_numbers(value))), on_sums=True),
    "length": Filter(_length),
    "first": Filter(lambda value: (_items(value) or ("",))[0]),
    "last": Filter(lambda value: (_items(value) or ("",))[-1]),
    "join": Filter(lambda value, gap=None: joined(_items(value), None if gap is None else show(gap)), 0, 1),
    # An expression passes the fallback itself when the value is missing.
    "default": Filter(lambda value, fallback: value, 1, 1),
}
