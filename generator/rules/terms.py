"""The pieces of an expression, and what each is worth. Nothing here loops or reaches a Python attribute."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple, Protocol, cast

from generator import limits
from generator.problems import ContentError, excerpt, mistake, suggest
from generator.rules.filters import FILTERS
from generator.rules.money import Coinage, Money
from generator.rules.values import (
    Number,
    Record,
    Scope,
    UnknownName,
    Value,
    bare,
    joined,
    maybe_number,
    name_of,
    number,
    show,
    simplest,
    truth,
    whole,
)

COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
}


class RollingScope(Scope, Protocol):
    def roll(self, target: str) -> Value: ...

    def roll_different(self, target: str, count: int) -> tuple[Value, ...]: ...

    def spend(self, steps: int) -> None: ...


class Constant(NamedTuple):
    value: Value

    def evaluate(self, scope: Scope) -> Value:
        return self.value


class Sum(NamedTuple):
    """So many of a coin. It is priced when it is read, by the world that reads it."""

    text: str

    def evaluate(self, scope: Scope) -> Value:
        coinage = _coinage(scope)
        found = coinage.read_content(self.text) if coinage else None
        if found is None:
            raise _unknown_sum(self.text, coinage)
        return found.coinage.money(found)

    def fault(self, coinage: Coinage) -> ContentError | None:
        return _unknown_sum(self.text, coinage) if coinage.read_content(self.text) is None else None


class InCoin(NamedTuple):
    """A coin's name used as a filter, which makes a sum of a number."""

    name: str
    amount: "Term"

    def evaluate(self, scope: Scope) -> Value:
        coinage = _coinage(scope)
        if coinage is None or self.fault(coinage):
            raise unknown_filter(self.name, coinage)
        count = number(_priced(self.amount.evaluate(scope), scope))
        return coinage.counted(count, self.name) or coinage.money(0)

    def fault(self, coinage: Coinage) -> ContentError | None:
        return unknown_filter(self.name, coinage) if coinage.counted(1, self.name) is None else None


def _unknown_sum(text: str, coinage: Coinage | None) -> ContentError:
    example = f"Write it as `{coinage.money(5 * coinage.main.worth)}`" if coinage else "Read it from a value"
    return mistake(f"`{excerpt(text)}` is not a sum here", f"{example}, or put an operator between the two.")


def unknown_filter(name: str, coinage: Coinage | None) -> ContentError:
    coins = [coin.plural for coin in coinage.coins] if coinage else []
    return mistake(f"there is no filter `{excerpt(name)}`", suggest(name, [*FILTERS, *coins]), code="unknown")


def _coinage(scope: Scope) -> Coinage | None:
    """A plain dictionary of names has none."""
    return getattr(scope, "coinage", None)


def _priced(value: Value, scope: Scope) -> Value:
    """Text that reads as a sum, as that sum."""
    found = bare(value)
    if isinstance(found, tuple):
        return tuple(_priced(entry, scope) for entry in found)
    coinage = _coinage(scope) if isinstance(found, str) else None
    money = coinage.read_content(str(found)) if coinage else None
    return value if money is None else money


class Name(NamedTuple):
    name: str

    def evaluate(self, scope: Scope) -> Value:
        return scope[self.name]


class Rolled(NamedTuple):
    target: str  # dice, or a table's id

    def evaluate(self, scope: Scope) -> Value:
        return cast(RollingScope, scope).roll(self.target)


class OneOf(NamedTuple):
    """One entry of a list, at random. A die chooses it, so whatever counts rolls can count this too."""

    options: "Term"

    def evaluate(self, scope: Scope) -> Value:
        options = self.options.evaluate(scope)
        if not isinstance(options, tuple) or not options:
            return options
        # The zero makes even a d66 one die.
        return options[whole(Rolled(f"d0{len(options)}").evaluate(scope)) - 1]


class Several(NamedTuple):
    """A roll that is made several times, which gives a list."""

    roll: "Term"
    how_many: "Term"
    different: bool  # no row comes up twice

    def evaluate(self, scope: Scope) -> Value:
        count, roller = max(0, whole(self.how_many.evaluate(scope))), cast(RollingScope, scope)
        if count > limits.COUNT:
            raise mistake(
                f"{count:,} rolls are over the limit of {limits.COUNT}", "Ask for fewer.", code="limit"
            )
        if self.different and isinstance(self.roll, Rolled):
            return roller.roll_different(self.roll.target, count)
        roller.spend(count)
        results = (self.roll.evaluate(scope) for _ in range(count))
        return tuple(show(result) if isinstance(result, tuple) else result for result in results)


class Member(NamedTuple):
    owner: "Term"
    key: "Term"
    first_index: int  # `patrons.1` and `patrons[0]` are the same patron

    def evaluate(self, scope: Scope) -> Value:
        owner, key = self.owner.evaluate(scope), self.key.evaluate(scope)
        if isinstance(owner, Record) and (found := owner.member(name_of(show(key)))) is not None:
            return found
        items = bare(owner)
        if isinstance(items, tuple) and maybe_number(key) is not None:
            index = whole(key) - self.first_index
            if (0 if self.first_index else -len(items)) <= index < len(items):
                return items[index]
            first, last = self.first_index, self.first_index + len(items) - 1
            raise UnknownName(show(key), remedy=f"Count this list's entries from {first} to {last}.")
        raise UnknownName(show(key), owner.names() if isinstance(owner, Record) else ())


class Listing(NamedTuple):
    items: "tuple[Term, ...]"

    def evaluate(self, scope: Scope) -> Value:
        values = tuple(item.evaluate(scope) for item in self.items)
        if any(isinstance(bare(value), tuple) for value in values):
            raise mistake("a list in an expression cannot hold other lists", "Use one flat list.")
        return values


class Choice(NamedTuple):
    condition: "Term"
    then: "Term"
    otherwise: "Term"

    def evaluate(self, scope: Scope) -> Value:
        return (self.then if truth(self.condition.evaluate(scope)) else self.otherwise).evaluate(scope)


class Filtered(NamedTuple):
    name: str
    arguments: "tuple[Term, ...]"

    def evaluate(self, scope: Scope) -> Value:
        if self.name == "default":
            try:
                return self.arguments[0].evaluate(scope)
            except KeyError:
                return self.arguments[1].evaluate(scope)
        values = [argument.evaluate(scope) for argument in self.arguments]
        subject = bare(values[0]) if self.name not in ("first", "last") else ""
        if isinstance(subject, str | tuple) and len(subject) > 100 and hasattr(scope, "spend"):
            scope.spend(len(subject) // 100)
        if FILTERS[self.name].on_sums:
            values = [_priced(value, scope) for value in values]
        return FILTERS[self.name].apply(*values)


class Binary(NamedTuple):
    symbol: str
    left: "Term"
    right: "Term"

    def evaluate(self, scope: Scope) -> Value:
        symbol, left = self.symbol, self.left.evaluate(scope)
        if symbol in ("and", "or"):
            return self.right.evaluate(scope) if truth(left) == (symbol == "and") else left
        right = self.right.evaluate(scope)
        if symbol in COMPARISONS:
            return _compare(symbol, _priced(left, scope), _priced(right, scope))
        if symbol == "~":
            return joined((left, right), "")
        if symbol == "in":
            items = bare(right)
            if isinstance(items, tuple):
                return any(_compare("==", _priced(left, scope), _priced(item, scope)) for item in items)
            return show(left) in show(items)
        return _calculate(symbol, number(_priced(left, scope)), number(_priced(right, scope)))


Term = (
    Constant | Sum | InCoin | Name | Rolled | OneOf | Several | Member | Listing | Choice | Filtered | Binary
)


def parts_of(term: Term) -> Iterator[Term]:
    """A term and every term within it, the outermost first."""
    yield term
    for field in term:
        # A term is itself a tuple, and is not to be taken for a list of terms.
        for inner in field if type(field) is tuple else [field]:
            if isinstance(inner, Term):
                yield from parts_of(inner)


def _compare(symbol: str, left: Value, right: Value) -> bool:
    if symbol not in ("==", "!="):
        return COMPARISONS[symbol](number(left), number(right))
    if isinstance(bare(left), bool) or isinstance(bare(right), bool):
        return COMPARISONS[symbol](truth(left), truth(right))
    numbers = maybe_number(left), maybe_number(right)
    if None in numbers:
        return COMPARISONS[symbol](show(left).casefold(), show(right).casefold())
    return COMPARISONS[symbol](*numbers)


def _calculate(symbol: str, left: Number, right: Number) -> Number:
    result = _ARITHMETIC[symbol](left, right)
    if abs(result.numerator) > limits.NUMBER or result.denominator > limits.NUMBER:
        raise mistake(
            f"a number here passes the limit of {limits.NUMBER:,}", "Use smaller numbers.", code="limit"
        )
    is_ratio = symbol in ("/", "//") and isinstance(right, Money)
    for operand in (left, right):
        if isinstance(operand, Money) and not is_ratio:
            return operand.coinage.money(result // 1)
    return simplest(result) if isinstance(result, Fraction) else result
