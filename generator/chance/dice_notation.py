"""Reading dice as people write them."""

import re
from collections.abc import Container
from functools import lru_cache

from generator import limits
from generator.chance.dice import Dice, Number, Operation, Pool, Term
from generator.chance.distribution import Work
from generator.problems import ContentError, excerpt, mistake

_SIGNS = str.maketrans("−–‒—×x÷", "----**/")
_SELECTOR = re.compile(r"(kh|kl|dh|dl|k)(\d*)")
# 2W6 is German, 2T6 Swedish, 2k6 Polish, and 2к6 or 2д6 Russian. A bare t2 or k2 is more likely an id.
_DIE_LETTER = r"(?:d|(?:[wкд]|(?<=\d)[tk])(?=[\d%]))"
_POOL = rf"(\d*)\s?{_DIE_LETTER}(\d+|%|f)((?:(?:kh|kl|dh|dl|k)\d*)*)"
_TOKEN = re.compile(rf"\s*({_POOL}|\d+|[-+*/()])", re.ASCII)
# No id may be made of these alone. It may be of the other spellings, and then it names its item.
_RESERVED_TOKEN = re.compile(rf"\s*(?:\d*\s?d(?:\d+|%|f)(?:{_SELECTOR.pattern})?|\d+|[-+*/()])", re.ASCII)
_STARTS_AS_DICE = re.compile(r"[-+(\s]*(?:\d|[dwкд][\d%]|df\b)", re.ASCII)
_CAPITAL_LETTERS = str.maketrans("wt", "WT")
_EXAMPLES = "Write dice like 2d6, d%, d66, 4dF, 4d6kh3 or (1d4 + 1) × 10."


def _normal(text: str) -> str:
    return " ".join(text.lower().translate(_SIGNS).split())


def _is_made_of(token: re.Pattern[str], text: str) -> bool:
    normal = _normal(text)
    return any(c.isdigit() or c == "d" for c in normal) and not token.sub("", normal)


def reads_as_dice(text: str) -> bool:
    """Whether `text` is dice, numbers and signs that cannot be an id. It may still be past a limit."""
    return _is_made_of(_RESERVED_TOKEN, text)


def could_be_dice(text: str, ids: Container[str] = ()) -> bool:
    """Whether `text` is dice in any spelling, such as `2W6` or `3d6dh1dl1`, and is none of `ids`."""
    return reads_as_dice(text) or (_is_made_of(_TOKEN, text) and text.strip().lower() not in ids)


def meant_as_dice(text: str) -> bool:
    """Dice, even if mistyped, as against an id. `d20-loot` could be an id, so it is taken for one."""
    starts_as_dice = bool(_STARTS_AS_DICE.match(_normal(text)))
    return reads_as_dice(text) or (starts_as_dice and not re.fullmatch(r"[\w-]+", text))


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    return _Parser(text).parse()


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.tokens: list[re.Match[str]] = []
        self.pools: list[Pool] = []

    def parse(self) -> Dice:
        if len(self.text) > limits.FORMULA_LENGTH:
            raise self.error(f"it is over the limit of {limits.FORMULA_LENGTH} characters", "Shorten it.")
        source, at = _normal(self.text), 0
        while at < len(source):
            match = _TOKEN.match(source, at)
            if not match:
                raise self.error(f"`{excerpt(source[at:], 20)}` is not understood")
            self.tokens.insert(0, match)
            at = match.end()
        term = self.sum(0)
        if self.tokens:
            raise self.error(f"`{self.tokens[-1][1]}` is out of place")
        if sum(pool.size for pool in self.pools) > limits.DICE_COUNT:
            raise self.error(f"it is over the limit of {limits.DICE_COUNT:,} dice", "Roll fewer dice.")
        return Dice(self.text.translate(_CAPITAL_LETTERS), term, tuple(self.pools))

    def error(self, reason: str, remedy: str = _EXAMPLES) -> ContentError:
        return mistake(f"cannot roll `{excerpt(self.text)}`: {reason}", remedy, code="syntax")

    def take(self, *symbols: str) -> str:
        return self.tokens.pop()[1] if self.tokens and self.tokens[-1][1] in symbols else ""

    def sum(self, depth: int) -> Term:
        term = self.product(depth)
        while symbol := self.take("+", "-"):
            term = self.bounded(Operation(symbol, term, self.product(depth)))
        return term

    def product(self, depth: int) -> Term:
        term = self.atom(depth)
        while symbol := self.take("*", "/"):
            right = self.atom(depth)
            low, high = right.bounds()
            if symbol == "/" and low <= 0 <= high and 0 in right.exact(Work()).weights:
                raise self.error("it can divide by zero", "Divide by something that is never 0.")
            term = self.bounded(Operation(symbol, term, right))
        return term

    def bounded(self, term: Term) -> Term:
        if max(map(abs, term.bounds())) > limits.NUMBER:
            raise self.error(f"it can pass the limit of {limits.NUMBER:,}", "Use smaller numbers.")
        return term

    def atom(self, depth: int) -> Term:
        if depth > limits.NESTING:
            raise self.error(f"it nests past the limit of {limits.NESTING}", "Use fewer brackets.")
        if sign := self.take("+", "-"):
            return Operation(sign, Number(0), self.atom(depth + 1))
        if self.take("("):
            term = self.sum(depth + 1)
            if not self.take(")"):
                raise self.error("a bracket is not closed", "Add the missing `)`.")
            return term
        if not self.tokens:
            raise self.error("it ends too soon")
        token = self.tokens.pop()
        if token[3]:
            return self.pool(int(token[2] or 1), token[3], token[4])
        if not token[1].isdigit():
            raise self.error(f"`{token[1]}` is out of place")
        return self.bounded(Number(int(token[1])))

    def pool(self, size: int, die: str, selectors: str) -> Term:
        sides = {"%": 100, "f": 3, "00": 100}.get(die) or int(die)
        if not 1 <= size <= limits.DICE_COUNT:
            raise self.error(f"the limit is 1 to {limits.DICE_COUNT:,} dice", "Change the number of dice.")
        if not 1 <= sides <= limits.DICE_SIDES:
            raise self.error(f"the limit is 1 to {limits.DICE_SIDES:,} sides", "Choose another die.")
        if die in ("66", "666"):
            if selectors or size > 20:
                raise self.error(f"d{die} takes no keeping or dropping, and 20 dice at most")
            return self.digit_dice(size, len(die))
        below, above = self.dropped(size, selectors)
        keep, shift = size - below - above, -2 if die == "f" else 0
        self.pools.append(Pool(size, sides, keep, lowest=above > below, shift=shift, skip=min(below, above)))
        return self.pools[-1]

    def dropped(self, size: int, selectors: str) -> tuple[int, int]:
        """How many of the lowest dice go, and of the highest. Each selector works on what the last left."""
        below = above = 0
        for selector, digits in _SELECTOR.findall(selectors):
            left, chosen = size - below - above, int(digits or 1)
            keep = chosen if selector.startswith("k") else left - chosen
            if not 1 <= keep <= left:
                raise self.error(f"it would keep {keep} of {left} dice", f"Keep from 1 to {left} of them.")
            if selector in ("kl", "dh"):
                above += left - keep
            else:
                below += left - keep
        return below, above

    def digit_dice(self, size: int, digits: int) -> Term:
        """d66 is one d6 for the tens and another for the units."""
        term: Term = Number(0)
        for power in [*range(digits - 1, -1, -1)] * size:
            self.pools.append(Pool(1, 6, 1))
            term = Operation("+", term, Operation("*", self.pools[-1], Number(10**power)))
        return term
