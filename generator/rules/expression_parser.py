"""Reading `{{ expressions }}`. The syntax is Jinja's, but Jinja's sandbox bounds neither time nor memory."""

import re
from collections.abc import Callable
from functools import lru_cache

from generator import limits
from generator.chance.dice_notation import could_be_dice, meant_as_dice, parse_dice, reads_as_dice
from generator.problems import ContentError, excerpt, mistake, suggest
from generator.rules import terms
from generator.rules.expression import Expression
from generator.rules.filters import FILTERS
from generator.rules.terms import Binary, Choice, Constant, Filtered, Term
from generator.rules.values import number

_FIGURE = r"[0-9]+(?:\.[0-9]+)?"
_COIN_SIGN = "[$¢-¥₠-₿]"
_COIN_NAME = r"(?!(?:if|else|and|or|not|in)\b)[^\W\d_]+\b"
_SUM = re.compile(rf"{_COIN_SIGN}{_FIGURE}|{_FIGURE} ?(?:{_COIN_SIGN}|{_COIN_NAME})")
_TOKEN = re.compile(
    rf"""\s*(\[\[[^\[\]]*\]\]|'[^']*'|"[^"]*"|(?<=\.)[0-9]+|{_SUM.pattern}|{_FIGURE}(?!\w)|\w+|[=!<>]=|//|\S)"""
)
_SIGNS = {"×": "*", "−": "-"}
_KEYWORDS = {"if", "else", "and", "or", "not", "in"}
_OR = " / "
_ANY_DIE = "d2"  # among an expression's rolls, it stands for the die that chooses from a list
_FLAGS = {"true": True, "false": False}
_HELP = "An expression reads values, as in `{{ name }}` or `{{ stake * 2 }}`. For plain braces write `\\{{`."

# For what other languages allow.
_HABITS = {
    "(": "A filter follows a bar, as in `name | upper`.",
    "is": "Compare with `==`. For a value that may be missing, write `name | default('none')`.",
    "&": "Write `and`.",
    "!": "Write `not`.",
    "?": "Write `'this' if test else 'that'`.",
    ",": "Write numbers without commas, and a list as `[a, b]`.",
}


@lru_cache(maxsize=4096)
def parse_expression(text: str) -> Expression:
    return _Parser(text.strip()).parse()


def is_choice(text: str) -> bool:
    """Whether what stands between `[[` and `]]` is words to choose from, as in `grey / black`."""
    return _OR in text and "{{" not in text and not could_be_dice(text) and not meant_as_dice(text)


def roll_target(text: str) -> str:
    """What stands between `[[` and `]]`: dice as typed, which must be sound, or an id in lower case."""
    text = text.strip()
    if not text:
        raise mistake("`[[]]` rolls nothing", "Put dice or a table's id between the brackets.", code="syntax")
    if "{{" in text:
        raise mistake(
            "a roll cannot hold an expression", "Turn it inside out: `{{ [[1d6]] + bonus }}`.", code="syntax"
        )
    if meant_as_dice(text):
        return parse_dice(text).text
    return text.lower()


class _Parser:
    def __init__(self, source: str) -> None:
        self.source = source
        self.tokens: list[str] = []
        self.paths: list[tuple[str, ...]] = []
        self.rolls: list[str] = []
        self.coins: list[terms.Sum | terms.InCoin] = []
        self.depth = 0

    def parse(self) -> Expression:
        if len(self.source) > limits.FORMULA_LENGTH:
            raise self.error(f"it is over the limit of {limits.FORMULA_LENGTH} characters", "Split it up.")
        self.tokens = [_SIGNS.get(token, token) for token in reversed(_TOKEN.findall(self.source))]
        guarded = not {"default", "if", "and", "or"}.isdisjoint(self.tokens)
        term = self.choice()
        if self.tokens:
            raise self.misplaced(self.tokens[-1])
        return Expression(self.source, term, tuple(self.paths), tuple(self.rolls), guarded, tuple(self.coins))

    def error(self, reason: str, remedy: str = _HELP) -> ContentError:
        return mistake(
            f"cannot read the expression `{excerpt(self.source)}`: {reason}", remedy, code="syntax"
        )

    def misplaced(self, token: str) -> ContentError:
        if "d" in token.lower() and reads_as_dice(token):
            return self.error("dice need their brackets", f"Write `[[{token}]]`.")
        if token == "=":
            return self.error("`=` is out of place", "To compare, write `==`.")
        return self.error(f"`{token}` is out of place", _HABITS.get(token, _HELP))

    def take(self, *wanted: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else ""

    def next(self) -> str:
        if not self.tokens:
            raise self.error("it ends too soon")
        return self.tokens.pop()

    def nested(self, parse: Callable[[], Term]) -> Term:
        self.depth += 1
        if self.depth > limits.NESTING // 2:
            raise self.error(f"it nests past the limit of {limits.NESTING // 2}", "Split it into fields.")
        term = parse()
        self.depth -= 1
        return term

    def chain(self, operand: Callable[[], Term], *symbols: str) -> Term:
        term = operand()
        while symbol := self.take(*symbols):
            term = Binary(symbol, term, operand())
        return term

    def choice(self) -> Term:
        term = self.either()
        if not self.take("if"):
            return term
        condition = self.either()
        return Choice(condition, term, self.nested(self.choice) if self.take("else") else Constant(""))

    def either(self) -> Term:
        return self.chain(lambda: self.chain(self.negation, "and"), "or")

    def negation(self) -> Term:
        return _negated(self.nested(self.negation)) if self.take("not") else self.comparison()

    def comparison(self) -> Term:
        left = self.text()
        if self.tokens[-2:] == ["in", "not"]:
            del self.tokens[-2:]
            return _negated(Binary("in", left, self.text()))
        term = None
        while symbol := self.take("in", *terms.COMPARISONS):  # `a < b < c` is `a < b and b < c`
            link = Binary(symbol, left, right := self.text())
            term, left = Binary("and", term, link) if term else link, right
        return term or left

    def text(self) -> Term:
        return self.chain(lambda: self.chain(self.product, "+", "-"), "~")

    def product(self) -> Term:
        return self.chain(self.filtered, "*", "/", "//", "%")

    def filtered(self) -> Term:
        term = self.signed()
        while self.take("|"):
            name = self.next()
            term = self.call(name, (term, *(self.items(")") if self.take("(") else ())))
        return term

    def signed(self) -> Term:
        if sign := self.take("+", "-"):
            return Binary(sign, Constant(0), self.nested(self.signed))
        return self.members()

    def call(self, name: str, arguments: tuple[Term, ...]) -> Term:
        if name == "random" and len(arguments) == 1:
            self.rolls.append(_ANY_DIE)
            return terms.OneOf(arguments[0])
        if name in ("many", "different"):
            return self.several(name, arguments)
        if name in ("random", "range"):
            remedy = "For chance, roll dice or a table: `[[d6]]`, `[[table-id]]`."
            raise self.error(f"there is no filter `{name}`", remedy)
        if name not in FILTERS and len(arguments) == 1:  # only a world can say whether it is a coin
            self.coins.append(terms.InCoin(name, arguments[0]))
            return self.coins[-1]
        if name not in FILTERS:
            raise self.error(f"there is no filter `{name}`", suggest(name, FILTERS))
        fewest, most = FILTERS[name].fewest, FILTERS[name].most
        if not fewest <= len(arguments) - 1 <= most:
            example = f"value | {name}" + ("(…)" if most else "")
            raise self.error(f"`{name}` is given the wrong number of values", f"Write it as `{example}`.")
        return Filtered(name, arguments)

    def several(self, name: str, arguments: tuple[Term, ...]) -> Term:
        remedy = f"Write it as `[[table-id | {name}(3)]]`."
        if len(arguments) != 2 or not self.rolls:
            raise self.error(f"`{name}` takes a roll and a number", remedy)
        roll, how_many = arguments
        if name == "different" and (not isinstance(roll, terms.Rolled) or reads_as_dice(roll.target)):
            raise self.error("`different` must come straight after a table", remedy)
        return terms.Several(roll, how_many, name == "different")

    def items(self, closer: str) -> tuple[Term, ...]:
        found: list[Term] = []
        while not self.take(closer):
            if found and not self.take(","):
                raise self.error(f"a `{closer}` or a comma is missing")
            found.append(self.nested(self.choice))
        return tuple(found)

    def members(self) -> Term:
        term = self.atom()
        path = [term.name] if isinstance(term, terms.Name) else []
        while opener := self.take(".", "["):
            keys = (Constant(self.next()),) if opener == "." else self.items("]")
            if len(keys) != 1:
                raise self.error("`[ ]` must hold one position")
            term = terms.Member(term, keys[0], int(opener == "."))
            if path:
                path.append(str(keys[0][0]) if opener == "." else "*")
        if path:
            self.paths.append(tuple(path))
        return term

    def atom(self) -> Term:
        token = self.next()
        if token == "(":
            inner = self.items(")")
            return inner[0] if len(inner) == 1 else terms.Listing(inner)
        if token == "[":
            return terms.Listing(self.items("]"))
        if token.startswith("[[") and is_choice(token[2:-2]):
            options = tuple(Constant(option.strip()) for option in token[2:-2].split(_OR))
            return self.call("random", (terms.Listing(options),))
        if token.startswith("[["):
            self.rolls.append(roll_target(token[2:-2]))
            return terms.Rolled(self.rolls[-1])
        if token[0] in "'\"" and len(token) > 1:
            return Constant(token[1:-1])
        if token.lower() in _FLAGS:
            return Constant(_FLAGS[token.lower()])
        if _SUM.fullmatch(token):
            self.coins.append(terms.Sum(token))
            return self.coins[-1]
        if token[0].isdigit() and "d" not in token.lower():
            return Constant(number(token))
        if not token.isidentifier() or token in _KEYWORDS:
            raise self.misplaced(token)
        return self.call(token, self.items(")")) if self.take("(") else terms.Name(token)


def _negated(term: Term) -> Term:
    return Choice(term, Constant(False), Constant(True))
