"""Text as it prints before any roll: dice show as dice, and tables as links."""

import re

from generator.markup import literal, plain
from generator.problems import ContentError
from generator.rules import terms
from generator.rules.english import listed
from generator.rules.expression import Expression
from generator.rules.items import Item
from generator.rules.scope import Budget, Content, Frame, ItemRecord, Reader, StatedRecord
from generator.rules.template import Template
from generator.rules.values import UnknownName, Value, show

_UNROLLED = re.compile(r"\]\((?:dice|item):|\(the GM rolls\)")
_SIGNS = {"*": "×", "-": "−", "//": "÷", "/": "÷", "~": ""}


class Unrolled(Reader):
    """With `for_players`, anything drawn from a GM-only item is withheld."""

    def __init__(
        self,
        content: Content,
        tier: int | None = None,
        budget: Budget | None = None,
        for_players: bool = False,
    ) -> None:
        super().__init__(content, tier, budget)
        self.for_players = for_players
        self.missing: ContentError | None = None  # why something was last shown by its name

    def roll(self, target: str, frame: Frame) -> Value:
        item = self.content.find(target)
        if item is None:
            dice = target.replace("w", "W").replace("t", "T").replace("*", "×").replace("-", "−")
            return f"[{dice}](dice:{''.join(target.split()).replace('%', '%25')})"
        if item.gm_only and self.for_players:
            return "*(the GM rolls)*"
        self.secret |= item.gm_only
        return link_to(item)

    def expand(self, template: Template, frame: Frame) -> Value:
        if not template.rolls:
            return super().expand(template, frame)
        with self.budget.deeper():
            return self.text(template, frame)

    def text(self, template: Template, frame: Frame) -> str:
        """Never fails for want of a sheet or a tier: what is not yet known shows by its name."""
        return template.fill(lambda expression: self._answer(expression, frame))

    def _answer(self, expression: Expression, frame: Frame) -> str:
        was_secret, self.secret = self.secret, False
        text = self._sketch(expression.term, frame) if expression.rolls else self._known(expression, frame)
        withheld = self.secret and self.for_players
        self.secret = was_secret or (self.secret and not withheld)
        return "*(ask the GM)*" if withheld else text

    def _known(self, expression: Expression, frame: Frame) -> str:
        try:
            return show(expression.evaluate(frame))
        except ContentError as error:
            if self._wants_tier(error):
                return self._sketch(expression.term, frame)
            # A sum of values that are themselves rolled has no answer yet, which is no mistake.
            values = (self._sketch(terms.Name(name), frame) for name in expression.names)
            if not any(map(_UNROLLED.search, values)):
                if not isinstance(error.__cause__, UnknownName) or self._is_all_stated(expression, frame):
                    raise
                self.missing = self.missing if "tier" in expression.names and not self.tier else error
            return self._sketch(expression.term, frame)

    def _wants_tier(self, error: ContentError) -> bool:
        """An expression may read the tier itself, or through values that do."""
        cause = error.__cause__
        return not self.tier and isinstance(cause, UnknownName) and cause.args[0] == "tier"

    def _is_all_stated(self, expression: Expression, frame: Frame) -> bool:
        """Whether it reads only lists and groups of values, to which no sheet or tier could add."""
        try:
            return all(
                isinstance(self._start(path, frame), tuple | StatedRecord) for path in expression.paths
            )
        except (UnknownName, ContentError):
            return False

    def _start(self, path: tuple[str, ...], frame: Frame) -> "Value | None":
        found = frame[path[0]]
        return found.member(path[1]) if isinstance(found, ItemRecord) and path[1:] else found

    def _sketch(self, term: terms.Term, frame: Frame, bracket: bool = False) -> str:
        match term:
            case terms.Binary(symbol, left, right):
                tight = symbol in ("*", "/", "//")
                sides = self._sketch(left, frame, tight), self._sketch(right, frame, tight or symbol == "-")
                text = f" {_SIGNS.get(symbol, symbol)} ".replace("  ", "").join(sides)
                return f"({text})" if bracket and not tight else text
            case terms.Filtered(name, (first, *rest)):
                if name in ("verb", "count"):
                    return " ".join(self._sketch(part, frame) for part in (first, *rest))
                return self._sketch(first, frame, bracket)
            case terms.InCoin(name, amount):
                return self._sketch_sum(self._sketch(amount, frame, bracket), name)
            case terms.Choice(_, then, otherwise):
                return " or ".join(filter(None, (self._sketch(then, frame), self._sketch(otherwise, frame))))
            case terms.OneOf(terms.Listing(items)):
                return listed([self._sketch(item, frame) or "nothing" for item in items], "or")
            case terms.OneOf(options):
                return self._sketch(options, frame)
            case terms.Several(roll, how_many, different):
                sign = "different" if different else "×"
                return f"{self._sketch(how_many, frame, True)} {sign} {self._sketch(roll, frame)}"
            case terms.Member(owner, key) if _rolls(key):
                return f"{self._sketch(owner, frame)} ({self._sketch(key, frame)})"
            case terms.Member(owner, key) if _rolls(owner):
                return f"{self._sketch(owner, frame)} ({literal(_spoken(key))})"
            case terms.Listing(items):
                return ", ".join(self._sketch(item, frame) for item in items)
        try:
            return show(term.evaluate(frame))
        except (UnknownName, ZeroDivisionError):  # it may stand in a branch that no roll takes
            pass
        except ContentError as error:
            if not self._wants_tier(error):
                raise
        return f"‹{literal(_spoken(term))}›"

    def _sketch_sum(self, amount: str, name: str) -> str:
        coinage = self.content.world.coinage
        each = coinage.counted(1, name)
        if each is None:
            raise terms.unknown_filter(name, coinage)
        for coin in coinage.coins:
            if coin.worth == each:
                return coin.write(amount)
        return f"{amount} × {each}"


def link_to(item: Item) -> str:
    return f"[{literal(plain(item.title))}](item:{item.id})"


def _rolls(term: terms.Term) -> bool:
    return any(isinstance(part, terms.Rolled | terms.OneOf) for part in terms.parts_of(term))


def _spoken(term: terms.Term) -> str:
    if isinstance(term, terms.Member):
        return f"{_spoken(term.owner)} {_spoken(term.key)}"
    return str(term[0]).replace("_", " ") if isinstance(term, terms.Name | terms.Constant) else ""
