"""Text with `[[rolls]]` and `{{ expressions }}` in it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from generator.problems import ContentError, Place
from generator.rules import english
from generator.rules.expression import Expression
from generator.rules.values import Scope, Value, check_length, show

EMBED = re.compile(r"^ {0,3}!\[\[([^\[\]\n]+)\]\] *$", re.MULTILINE)


class Slot(NamedTuple):
    expression: Expression
    place: Place | None
    typed: str = ""  # an article before it that must agree with the result, and any emphasis that then opened
    starts_sentence: bool = False

    @property
    def article(self) -> str:
        """Nothing, `a` or `A`."""
        return self.typed[:1]

    @property
    def marks(self) -> str:
        return self.typed.partition(" ")[2]

    def finish(self, text: str) -> str:
        if self.typed:
            article = english.article(text)
            return f"{english.capital(article) if self.article == 'A' else article} {self.marks}{text}"
        return english.capital(text) if self.starts_sentence else text


class Traced(str):
    """Filled-in text that remembers how it was made, so that a kept sheet can store a mention as one."""

    parts: tuple[str | Slot, ...]
    answers: list[str]  # one for each slot
    scope: Scope

    @staticmethod
    def made(text: str, parts: tuple[str | Slot, ...], answers: list[str], scope: Scope) -> "Traced":
        traced = Traced(text)
        traced.parts, traced.answers, traced.scope = parts, answers, scope
        return traced

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """Pages are pickled, for workers and for their digests, and need only the text."""
        return str, ("".join(self),)


class Template(NamedTuple):
    source: str
    parts: tuple[str | Slot, ...]
    place: Place | None = None
    embeds: tuple[tuple[str, Place | None], ...] = ()  # each `![[id]]`, which stays in the text

    def __bool__(self) -> bool:
        return bool(self.source)

    def slots(self) -> Iterator[Slot]:
        return (part for part in self.parts if isinstance(part, Slot))

    @property
    def lone_slot(self) -> Slot | None:
        """Its roll or expression, if it holds nothing else."""
        return self.parts[0] if len(self.parts) == 1 and isinstance(self.parts[0], Slot) else None

    @property
    def rolls(self) -> bool:
        return any(slot.expression.rolls for slot in self.slots())

    @property
    def paths(self) -> list[tuple[str, ...]]:
        """Each dotted name that it reads."""
        return [path for slot in self.slots() for path in slot.expression.paths]

    def text(self, scope: Scope) -> str:
        if len(self.parts) == 1 and isinstance(words := self.parts[0], str):  # as most rows are
            return words
        answers: list[str] = []

        def answer(expression: Expression) -> str:
            answers.append(show(expression.evaluate(scope)))
            return answers[-1]

        text = self.fill(answer)
        if answers and getattr(scope, "traces", False):
            return Traced.made(text, self.parts, answers, scope)
        return text

    def fill(self, answer: Callable[[Expression], str]) -> str:
        text = ""
        for part in self.parts:
            if isinstance(part, str):
                text += part
                continue
            try:
                text += part.finish(answer(part.expression))
                check_length(len(text))
            except ContentError as error:
                raise error.at(part.place) from error.__cause__
        return text

    def value(self, scope: Scope) -> Value:
        """As `text`, but a lone roll or expression keeps its kind: a number, a sum, a row with values."""
        slot = self.lone_slot
        if slot is None or slot.article:
            return self.text(scope)
        try:
            value = slot.expression.evaluate(scope)
        except ContentError as error:
            raise error.at(slot.place) from error.__cause__
        if isinstance(value, str) and getattr(scope, "traces", False):
            return Traced.made(value, self.parts, [value], scope)
        return value


BLANK = Template("", ())


def fixed(text: str, place: Place | None = None) -> Template:
    """A template that rolls and reads nothing, whatever brackets `text` holds."""
    return Template(text, (text,), place)


def with_articles_as_typed(content: Any) -> Any:
    """A copy of an item, or any part of one, for a language in which `a` and `an` are other words."""
    if isinstance(content, Template):
        parts: list[str | Slot] = []
        for part in content.parts:
            if isinstance(part, Slot) and part.article:
                parts += [part.typed, Slot(part.expression, part.place)]
            else:
                parts.append(part)
        return content._replace(parts=tuple(parts))
    if isinstance(content, dict):
        return {key: with_articles_as_typed(value) for key, value in content.items()}
    if isinstance(content, list | tuple) and not isinstance(content, Place | Expression):
        return getattr(content, "_make", type(content))(map(with_articles_as_typed, content))
    if is_dataclass(content) and not isinstance(content, type):
        stated = {field.name: getattr(content, field.name) for field in fields(content) if field.init}
        return replace(content, **with_articles_as_typed(stated))
    return content
