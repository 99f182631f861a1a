"""An `{{ expression }}`, once it has been read."""

from typing import NamedTuple

from generator.problems import excerpt, mistake
from generator.rules import terms
from generator.rules.terms import Term
from generator.rules.values import Scope, UnknownName, Value


class Expression(NamedTuple):
    source: str
    term: Term
    paths: tuple[tuple[str, ...], ...]  # each dotted name that it reads
    rolls: tuple[str, ...]
    guarded: bool  # it has a `default` or a condition, so a missing member may never be read
    coins: tuple[terms.Sum | terms.InCoin, ...] = ()

    @property
    def names(self) -> set[str]:
        return {path[0] for path in self.paths}

    def evaluate(self, scope: Scope) -> Value:
        try:
            return self.term.evaluate(scope)
        except KeyError as error:
            unknown = error if isinstance(error, UnknownName) else UnknownName(error.args[0])
            message = f"`{excerpt(self.source)}` reads `{excerpt(error.args[0])}`, which is not there"
            raise mistake(message, unknown.remedy, code="unknown") from error
        except ZeroDivisionError:
            raise mistake(f"`{excerpt(self.source)}` divides by zero", "Divide by something else.") from None
