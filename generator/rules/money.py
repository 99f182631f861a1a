"""Money. A sum is a whole number of the smallest coin, and a world says how its coins are written."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

NUMBER_SIGN = "#"  # where the number stands in a coin's written form, as in `# crowns`

_FIGURE = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,16})(?:\.[0-9]{1,6})?"
_DIGIT = re.compile("[0-9]")
_LONGEST_SUM = 120  # characters


class Coin(NamedTuple):
    name: str
    plural: str
    worth: int  # in the smallest coin
    written: str = ""  # with NUMBER_SIGN in it; left out, the number is followed by the name
    decimal: bool = False  # smaller coins are written as a decimal part of this one
    also: tuple[str, ...] = ()  # other names, or written forms, that people type

    def write(self, figure: str) -> str:
        if self.written:
            return self.written.replace(NUMBER_SIGN, figure)
        return f"{figure} {self.name if figure == '1' else self.plural}"

    def spellings(self) -> list[str]:
        """Every form in which it can be typed, each with NUMBER_SIGN in it."""
        forms = []
        for form in (self.written, self.name, self.plural, *self.also):
            if NUMBER_SIGN in form:
                forms.append(form)
            elif form:
                forms.append(f"{NUMBER_SIGN} {form}")
        return forms


@dataclass(frozen=True)
class Coinage:
    """The coins of one world, largest first. The last is worth 1."""

    coins: tuple[Coin, ...]
    rate: int = 0  # how many of the smallest stand for the main coin of `earlier`; 0 means one main coin
    earlier: "Coinage | None" = None  # that of the world which this one is like

    @property
    def main(self) -> Coin:
        """What a bare number counts."""
        return self.coins[0]

    @property
    def unit(self) -> str:
        """What a sum counts in JSON."""
        return self.coins[-1].plural

    def money(self, amount: int) -> "Money":
        return Money(amount, self)

    def coin_called(self, name: str) -> Coin | None:
        for coin in self.coins:
            if name.lower() in (coin.name.lower(), coin.plural.lower()):
                return coin
        return None

    def write(self, amount: int) -> str:
        left, parts = abs(amount), []
        for coin in self.coins:
            count, left = divmod(left, coin.worth)
            if count and left and coin.decimal:
                places = len(str(coin.worth - 1))
                parts.append(coin.write(f"{count:,}.{left * 10**places // coin.worth:0{places}}"))
                break
            if count:
                parts.append(coin.write(f"{count:,}"))
        sign = "−" if amount < 0 else ""
        return sign + (" ".join(parts) or self.main.write("0"))

    def write_range(self, low: int, high: int) -> str:
        """Where both ends are in one coin, and its name follows the number, it is named once."""
        first, last = self.write(low), self.write(high)
        if low == high:
            return first
        coin = self._only_coin(low)
        if coin and coin is self._only_coin(high) and not coin.written:
            first = first.partition(" ")[0]
        return f"{first}–{last}"

    def read(self, text: str) -> "Money | None":
        """A sum typed in these coins, such as `2 crowns 5 bits`. None for anything else."""
        text = text.replace("\u00a0", " ").strip()
        if len(text) > _LONGEST_SUM or not _DIGIT.search(text):
            return None
        total: int | Fraction = 0
        while text:
            for pattern, coin in self._patterns:
                if match := pattern.match(text):
                    figure = match[1].replace(",", "")
                    total += (Fraction(figure) if "." in figure else int(figure)) * coin.worth
                    text = text[match.end() :].lstrip(", ")
                    break
            else:
                return None
        return self.money(int(total)) if total.denominator == 1 else None

    def read_typed(self, text: str) -> "Money | None":
        """As `read`, for an option or a party file, where a bare number counts the main coin."""
        if re.fullmatch(_FIGURE, text.strip()):
            return self.read(f"{text} {self.main.name}")
        return self.read(text)

    def read_content(self, text: str) -> "Money | None":
        """As `read`, for content, which may have been written for the world that this one is like."""
        found = self.read(text)
        if found is not None and str(found).replace(",", "") != text.replace(",", ""):
            found.typed = text
        if found is None and self.earlier:
            found = self.earlier.read_content(text)
            return None if found is None else self._exchanged(found)
        return found

    def counted(self, count: int | Fraction, name: str) -> "Money | None":
        """So many of the coin called `name`, rounded down. It may be a coin of the earlier world."""
        if coin := self.coin_called(name):
            return self.money(count * coin.worth // 1)
        found = self.earlier.counted(count, name) if self.earlier else None
        return None if found is None else self._exchanged(found)

    def after(self, earlier: "Coinage | None") -> "Coinage":
        """These coins, for a world that inherits sums which are written in `earlier`."""
        return replace(self, earlier=self.earlier.after(earlier) if self.earlier else earlier)

    def _exchanged(self, foreign: "Money") -> "Money":
        """Something that had a price is never made free by the exchange."""
        amount = round(Fraction(foreign * self._standard, foreign.coinage._standard))
        return self.money(max(amount, 1) if foreign > 0 else amount)

    @property
    def _standard(self) -> int:
        return self.rate or self.main.worth

    def _only_coin(self, amount: int) -> Coin | None:
        for coin in self.coins:
            if amount >= coin.worth:
                return None if amount % coin.worth else coin
        return self.main if amount == 0 else None

    @cached_property
    def _patterns(self) -> list[tuple[re.Pattern[str], Coin]]:
        """The longest spellings come first, so that `gold pieces` is not cut short at `gold`."""
        spelt = [(form, coin) for coin in self.coins for form in coin.spellings()]
        spelt.sort(key=lambda pair: len(pair[0]), reverse=True)
        return [(_pattern(form), coin) for form, coin in spelt]


def _pattern(form: str) -> re.Pattern[str]:
    before, _, after = (re.escape(part.strip()) for part in form.partition(NUMBER_SIGN))
    return re.compile(rf"{before}\s*({_FIGURE})\s*{after}(?![^\W\d])", re.IGNORECASE)


def one_coin(plural: str, also: Iterable[str] = ()) -> Coinage:
    """For a game that names its own `currency`, and counts it in whole units."""
    return Coinage((Coin(plural.removesuffix("s"), plural, 1, also=tuple(also)),))


class Money(int):
    """A sum that prints as coin. Python arithmetic gives a plain int: `coinage.money` restores it."""

    coinage: Coinage
    typed: str = ""  # where content has spelt it its own way, as in small coins alone

    def __new__(cls, amount: int, coinage: Coinage) -> "Money":
        money = super().__new__(cls, amount)
        money.coinage = coinage
        return money

    def __reduce__(self) -> tuple[type["Money"], tuple[int, Coinage]]:
        return Money, (int(self), self.coinage)

    def __str__(self) -> str:
        return self.typed or self.coinage.write(self)

    def __format__(self, spec: str) -> str:
        """`f"{money:+}"` shows a gain's sign too."""
        sign = "+" if spec == "+" and self > 0 else ""
        return sign + str(self)
