"""What an expression can hold, and how each kind prints. Text is inline Markdown."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Protocol, TypeAlias

from generator import limits
from generator.problems import excerpt, mistake, suggest
from generator.rules import english

Number: TypeAlias = int | Fraction
Value: TypeAlias = "int | Fraction | str | tuple[Value, ...] | Record"

_DECIMAL = re.compile(r"[-+]?(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,12})?", re.ASCII)
FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Record:
    """A value with named members, such as a rolled row, a sheet, a tier or an item's settings."""

    def member(self, name: str) -> "Value | None":
        raise NotImplementedError

    def names(self) -> Iterable[str]:
        raise NotImplementedError

    def own(self) -> Value:
        """What it stands for when it is printed, compared or counted with."""
        raise NotImplementedError


class Total(int):
    """What a roll came to in a bet, with the faces that `count` counts."""

    faces: tuple[int, ...]

    def __new__(cls, total: int, faces: tuple[int, ...]) -> "Total":
        made = super().__new__(cls, total)
        made.faces = faces
        return made


class Names(Record):
    """A record of values that are already known."""

    def __init__(self, values: Mapping[str, Value], own: Value = "") -> None:
        self.values, self._own = values, own

    def member(self, name: str) -> "Value | None":
        return self.values.get(name)

    def names(self) -> Iterable[str]:
        return self.values

    def own(self) -> Value:
        return self._own


class Scope(Protocol):
    """Where an expression finds its names. A plain dictionary will do for one that rolls nothing."""

    def __getitem__(self, name: str, /) -> Value: ...


class UnknownName(KeyError):
    """Nothing has this name. `default` recovers from it; otherwise it becomes a located problem."""

    def __init__(self, name: str, known: Iterable[str] = (), remedy: str = "") -> None:
        super().__init__(name)
        self._known, self._remedy = known, remedy

    @property
    def remedy(self) -> str:
        """Found only when it is wanted, since the search is slow."""
        return self._remedy or suggest(self.args[0], self._known, "Add a field or a value of that name.")


def name_of(key: str) -> str:
    """An id, field or value key as expressions spell it."""
    return key.replace("-", "_").replace(" ", "_")


def bare(value: Value) -> "int | Fraction | str | tuple[Value, ...]":
    while isinstance(value, Record):
        value = value.own()
    return value


def member_of(owner: "Value | None", *path: str) -> "Value | None":
    """Follows a dotted name, through records' members and lists' numbered entries. None if any is lacking."""
    for name in path:
        if isinstance(owner, tuple) and name.isdecimal() and 0 < int(name) <= len(owner):
            owner = owner[int(name) - 1]
        else:
            owner = owner.member(name) if isinstance(owner, Record) else None
    return owner


def show(value: Value) -> str:
    value = bare(value)
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return joined(value)
    if isinstance(value, Fraction):
        return f"{float(value):z.2f}".rstrip("0").rstrip(".")
    return str(value)


def joined(values: Iterable[Value], separator: str | None = None) -> str:
    texts, length = [], 0
    for value in values:
        texts.append(show(value))
        length += len(texts[-1]) + len(separator or ", ")
        check_length(length)
    if separator is None and all(text.endswith((".", "!", "?")) for text in texts):
        separator = " "
    return english.listed(texts) if separator is None else separator.join(texts)


def check_length(length: int) -> None:
    if length > limits.TEXT_LENGTH:
        raise mistake(
            f"this text grows past the limit of {limits.TEXT_LENGTH:,} characters",
            "Look for tables or fields that multiply each other's text.",
            code="limit",
        )


def maybe_number(value: Value) -> Number | None:
    """Text counts as a number when it reads as one: `+2` or `1.5`."""
    value = bare(value)
    if isinstance(value, tuple):
        return None
    if not isinstance(value, str):
        return value
    text = value.strip().replace("−", "-")
    return simplest(Fraction(text.replace(",", ""))) if _DECIMAL.fullmatch(text) else None


def number(value: Value) -> Number:
    found = maybe_number(value)
    if found is None:
        raise mistake(
            f"`{excerpt(show(value))}` is used as a number, but is not one",
            "Give a number such as 3, or a sum in this world's coin. To join text, use `~`.",
        )
    return found


def whole(value: Value) -> int:
    found = number(value)
    return found if isinstance(found, int) else found // 1


def simplest(fraction: Fraction) -> Number:
    return fraction.numerator if fraction.denominator == 1 else fraction


def truth(value: Value) -> bool:
    value = bare(value)
    return FLAGS.get(value.lower(), bool(value)) if isinstance(value, str) else bool(value)
