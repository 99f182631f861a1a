"""A bet's expressions in plain words, where they can be said plainly."""

from generator.compose.play_words import Teller
from generator.games.wager import WagerRules
from generator.rules.terms import COMPARISONS, Binary, Choice, Constant, Filtered, Listing, Name, Term
from generator.rules.values import show


class TooInvolved(Exception):
    """Words would need brackets, or the term has none."""


class BetWords:
    """Its methods raise TooInvolved. The phrases are the `bet-` lines of the wager's sentences."""

    def __init__(self, rules: WagerRules, teller: Teller) -> None:
        self._rules, self._phrase = rules, teller.phrase

    def test(self, term: Term, inside: str = "") -> str:
        """`chop > mark` as "the Chop is above the Mark". `inside` is the `and` or `or` that it is part of."""
        match term:
            case Binary("and" | "or" as joiner, left, right) if (inside, joiner) != ("and", "or"):
                left_words, right_words = self.test(left, joiner), self.test(right, joiner)
                return self._phrase(f"bet-{joiner}", left=left_words, right=right_words)
            case Binary("==", Binary("%", number, Constant(2)), Constant(0 | 1 as remainder)):
                return self._phrase("bet-odd" if remainder else "bet-even", left=self.number(number))
            case Binary(symbol, left, right) if symbol in COMPARISONS:
                return self._phrase(f"bet-{symbol}", left=self.number(left), right=self.number(right))
            case Binary("in", left, Listing(options)):
                return self._phrase(
                    "bet-in", left=self.number(left), right=self._listed(options, "bet-either")
                )
            case Choice(Binary(symbol) as denied, Constant(False), Constant(True)) if symbol in COMPARISONS:
                return self.test(denied._replace(symbol=_OPPOSITES[symbol]))
        raise TooInvolved

    def number(self, term: Term) -> str:
        match term:
            case Binary("+" | "-" as symbol, left, right) if self._rules.reads_a_roll(term):
                return self._phrase(f"bet-{symbol}", left=self.number(left), right=self._single(right))
            case Binary("*", left, right) if self._rules.reads_a_roll(term):
                return self._phrase("bet-*", left=self._single(left), right=self._single(right))
        return self._single(term)

    def _single(self, term: Term) -> str:
        if isinstance(term, Name) and term.name in self._rules.choices:
            return self._rules.choices[term.name]
        if not self._rules.reads_a_roll(term):
            return show(term.evaluate(self._rules.values))
        match term:
            case Name(name):
                return next(roll.title for roll in self._rules.rolls if roll.name == name)
            case Filtered("count", (roll, face)):
                return self._phrase("bet-count", left=self._single(roll), right=self._single(face))
            case Filtered("min" | "max" as name, options) if len(options) > 1:
                return self._phrase(f"bet-{name}", left=self._listed(options, "bet-both"))
            case Filtered("abs", (Binary("-", left, right),)):
                return self._phrase("bet-gap", left=self._single(left), right=self._single(right))
        raise TooInvolved

    def _listed(self, terms: tuple[Term, ...], line: str) -> str:
        if not terms:
            raise TooInvolved
        *others, last = map(self._single, terms)
        return self._phrase(line, left=", ".join(others), right=last) if others else last


_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
