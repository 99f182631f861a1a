"""A mistake in a GM's content or input, with its place and its remedy. Any other exception is our bug."""

import re
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Literal, NamedTuple, Self, TypeVar

from generator import limits

Severity = Literal["error", "warning", "note"]
# The kinds of problem, which docs/commands.md describes. Programs read these, and never a message.
Code = Literal[
    "invalid",  # any that has no narrower kind
    "syntax",
    "unused-anchor",
    "unknown",
    "missing",
    "duplicate",
    "overlap",
    "cycle",
    "limit",
    "secret",
    "override",
    "replacement",
    "edge",
    "link",
    "look",
    "typesetting",
    "exchange",
    "file",
    "system",
    "tier",
    "usage",
]
# These could move a terminal's cursor or recolour it, so no text of a user's may bring them there.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MOST_COMPARED = 100

Given = TypeVar("Given")
Result = TypeVar("Result")


class Place(NamedTuple):
    """A file position, counted from 1. With no line, `path` names a whole file or an option."""

    path: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column or 1}" if self.line else self.path


class Problem(NamedTuple):
    place: Place | None
    message: str
    remedy: str = ""
    severity: Severity = "error"
    code: Code = "invalid"
    setting: str = ""  # the one at fault, if that is known

    def __str__(self) -> str:
        head = f"{self.place or 'gen'}: {self.severity}: {self.message}"
        return "\n  ".join([head, *self.remedy.splitlines()])

    def as_json(self) -> dict[str, object]:
        return {
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "remedy": self.remedy,
            "place": self.place._asdict() if self.place else None,
        }


class ContentError(Exception):
    """Raised with every problem found. `str()` gives the report that `gen` prints."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, place: Place | None) -> "ContentError":
        """The same problems, with `place` given to those that have none."""
        return ContentError(p if p.place else p._replace(place=place) for p in self.problems)


class Overload(Exception):
    """A limit is met, and reading stops. Unlike a ContentError, it is not caught so as to read on."""

    def __init__(self, message: str, remedy: str, place: Place | None = None) -> None:
        self.problem = Problem(place, message, remedy, code="limit")


class Findings(list[Problem]):
    """A list of problems that raises Overload once it holds too many errors."""

    errors = 0

    def append(self, problem: Problem) -> None:
        self.errors += problem.severity == "error"
        if self.errors > limits.PROBLEMS:
            raise Overload(_TOO_MANY, _FIX_FIRST, problem.place)
        super().append(problem)

    def extend(self, problems: Iterable[Problem]) -> None:
        for problem in problems:
            self.append(problem)

    def __iadd__(self, problems: Iterable[Problem]) -> Self:  # type: ignore[override,misc]
        self.extend(problems)
        return self


_TOO_MANY = f"the check stops here, at the limit of {limits.PROBLEMS} problems"
_FIX_FIRST = "Fix these, and run it again."


def capped(problems: Iterable[Problem]) -> list[Problem]:
    """No more than the limit are worked out, since each remedy takes a search."""
    found = list(islice(problems, limits.PROBLEMS + 1))
    if len(found) > limits.PROBLEMS:
        found[-1] = found[-1]._replace(message=_TOO_MANY, remedy=_FIX_FIRST, code="limit")
    return found


def mistake(message: str, remedy: str, place: Place | None = None, *, code: Code = "invalid") -> ContentError:
    """An error to raise for one problem."""
    return ContentError([Problem(place, message, remedy, code=code)])


def no_such(noun: str, name: str, known: Iterable[str], place: Place | None, otherwise: str = "") -> Problem:
    """For a name that is not among the `known` ones. The remedy is that of `suggest`."""
    message = f"there is no {noun} `{excerpt(name)}`"
    return Problem(place, message, suggest(name, known, otherwise), code="unknown")


def misuse(message: str) -> ContentError:
    """An error to raise for arguments that do not go together."""
    return mistake(message, "", code="usage")


def try_each(work: Callable[[Given], Result], inputs: Iterable[Given]) -> list[Result]:
    """As `map`, but one mistake does not hide the next: all are raised together at the end."""
    results, problems = [], list[Problem]()
    for given in inputs:
        try:
            results.append(work(given))
        except ContentError as error:
            problems += error.problems
    if problems:
        raise ContentError(problems)
    return results


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place or Place(""))


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A remedy for an unknown name: the nearest known one, else `otherwise`, else the choices."""
    from difflib import get_close_matches

    by_lower = {name.lower(): name for name in known}
    word, near = word.lower()[:80], list(by_lower)
    if len(near) > _MOST_COMPARED:  # comparing is slow, and one slip leaves the start or the end as it was
        near = [name for name in near if name.startswith(word[:1]) or name.endswith(word[-3:])]
        near.sort(key=lambda name: abs(len(name) - len(word)))
    close = get_close_matches(word, near[:_MOST_COMPARED], n=1, cutoff=0.72)
    if close:
        return f"Did you mean `{by_lower[close[0]]}`?"
    names = list(by_lower.values())
    if otherwise or not names:
        return otherwise or "Remove it."
    return f"Use one of: {', '.join(names[:24])}{', …' if len(names) > 24 else ''}."


def excerpt(text: str, length: int = 60) -> str:
    """User text, short enough to quote in a message."""
    line = " ".join(text[: length * 4].split())
    return line if len(line) <= length else line[: length - 1] + "…"
