"""Text with `[[rolls]]` and `{{ expressions }}` in it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from generator import limits
from generator.problems import ContentError, Place, Problem, excerpt, mistake
from generator.rules import english
from generator.rules.expression import Expression, is_choice, parse_expression, roll_target
from generator.rules.terms import Rolled
from generator.rules.values import Scope, Value, check_length, show

_OPENER = re.compile(r"\\\\|\\\[\[|\\\{\{|!?\[\[(?!\[)|\{\{")
_ARTICLE = re.compile(r"""(?:(?<![\w'’-])(an?)|(?:^|(?<=[.!?:] )|(?<=["“]))(An?)) ([*_]*)\Z""")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\betc)(?<!\bft)(?<![.!?])[.!?] \Z")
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


def parse_template(
    source: str, place: Place | None = None, locate: Callable[[str], Place] | None = None
) -> Template:
    """`locate` gives the place of each roll or expression, in order, when the text spans lines of a file."""
    if "[[" not in source and "{{" not in source:
        return Template(source, (source,), place)
    parts: list[str | Slot] = []
    embeds: list[tuple[str, Place | None]] = []
    problems: list[Problem] = []
    text, at = "", 0
    while (match := _OPENER.search(source, at)) and len(problems) <= limits.PROBLEMS:
        opener, text = match[0], text + source[at : match.start()]
        if opener[0] == "\\":
            text, at = text + (opener if opener == "\\\\" else opener[1:]), match.end()
            continue
        closer = "}}" if opener == "{{" else "]]"
        end = source.find(closer, match.end())
        at = end + 2 if end >= 0 else len(source)
        written = source[match.start() : at]
        here = locate(written) if locate else place
        if opener == "![[" and EMBED.match(source, source.rfind("\n", 0, match.start()) + 1):
            embeds.append((written[3:-2].strip().lower(), here))
            text += written
            continue
        try:
            if end < 0:
                remedy = f"Close it with `{closer}`, or write `\\{opener[-2:]}` for the plain brackets."
                raise mistake(f"`{opener[-2:]}` is never closed", remedy, code="syntax")
            if opener == "![[" and not source[match.start() - 1 : match.start()].strip():
                remedy = f"Put it on a line of its own, or write `{written[1:]}` to roll it."
                raise mistake(
                    f"`{excerpt(written)}` cannot embed in the middle of a line", remedy, code="syntax"
                )
            expression = _expression(opener, source[match.end() : end])
            if opener == "![[":  # unescaped, the `!` of "Run![[dice]]" would make a picture of the link
                text += "\\!"
            parts += _with_grammar(text, Slot(expression, here), first=not parts)
            text = ""
        except ContentError as error:
            problems += error.at(here).problems
    template = Template(
        source, tuple(part for part in (*parts, text + source[at:]) if part), place, tuple(embeds)
    )
    if problems:
        raise FlawedTemplate(problems, template)
    return template


class FlawedTemplate(ContentError):
    """Carries what could be read, so that the rest of the text can still be checked."""

    def __init__(self, problems: list[Problem], readable: Template) -> None:
        super().__init__(problems)
        self.readable = readable


def _expression(opener: str, inside: str) -> Expression:
    if opener == "{{":
        return parse_expression(inside)
    target, bar, filters = inside.partition("|")
    if is_choice(target):
        return parse_expression(f"[[{target}]]{bar}{filters}")
    target = roll_target(target)
    if bar:
        return parse_expression(f"[[{target}]] | {filters}")
    return Expression(f"[[{target}]]", Rolled(target), (), (target,), False)


def _with_grammar(before: str, slot: Slot, first: bool) -> tuple[str, Slot]:
    tail = max(0, len(before) - 12)
    match = _ARTICLE.search(before, tail)
    if match and (first or match.start()):
        return before[: match.start()], slot._replace(typed=match[0])
    is_roll = slot.expression.source.startswith("[[")
    return before, slot._replace(starts_sentence=is_roll and bool(_SENTENCE_END.search(before, tail)))
