"""Rolled text as a kept sheet stores it: all written out, but for its mentions of other fields."""

import re
from collections.abc import Callable, Iterator

from generator.problems import ContentError
from generator.rules.expression import Expression
from generator.rules.money import Money
from generator.rules.plot import Path
from generator.rules.scope import Frame, TierRecord
from generator.rules.template import Traced
from generator.rules.values import Value, bare, member_of, show

# The field in which a value first stood, counted from the kept sheet. None if that is not being kept.
Origin = Callable[[object], "Path | None"]

_OPENS_A_SLOT = re.compile(r"\\.|\[\[|\{\{|<!")
_FALLBACK = re.compile(r"\| *default\([^()]*\)")  # a field that is being kept needs none


def written_out(text: str, origin: Origin) -> str:
    """A template that gives `text` again, and follows any field that it mentions."""
    if not isinstance(text, Traced):
        return _OPENS_A_SLOT.sub(lambda mark: mark[0] if mark[0][0] == "\\" else f"\\{mark[0]}", text)
    assert isinstance(text.scope, Frame)
    written, answers = "", iter(text.answers)
    for part in text.parts:
        if isinstance(part, str):
            written += written_out(part, origin)
            continue
        answer = next(answers)
        inner = _answer_written(part.expression, answer, text.scope, origin)
        if inner.startswith("{{") and (part.typed or part.finish(answer) == answer):
            written += part.typed + inner
        elif inner.startswith("{{"):  # it has gained a capital, which a mention would lose
            written += written_out(str(part.finish(answer)), origin)
        else:
            written += part.finish(inner)
    return written


def mention(path: Path) -> str:
    return f"{{{{ {'.'.join(path)} }}}}"


def _answer_written(expression: Expression, answer: str, scope: Frame, origin: Origin) -> str:
    if not answer.strip():
        return answer
    if len(expression.paths) == 1 and not expression.rolls:
        [names] = expression.paths
        head, bar, filters = _FALLBACK.sub("", expression.source).strip().partition("|")
        path = _field_read(names, scope, origin)[0]
        if path and head.strip() == ".".join(names):
            return f"{{{{ {'.'.join(path)}{' ' + bar + filters if bar else ''} }}}}"
    written = written_out(answer, origin)
    if isinstance(answer, Traced):
        return written
    # A longer expression has made one text of what it read, so the names are looked for in that.
    for found, stand_in in sorted(_texts_read(expression, scope, origin), key=lambda pair: -len(pair[0])):
        pieces = re.split(rf"(\{{\{{.*?\}}\}})|(?<!\w){re.escape(found)}(?!\w)", written)
        written = "".join(stand_in if piece is None else piece for piece in pieces)
    return written


def _texts_read(expression: Expression, scope: Frame, origin: Origin) -> Iterator[tuple[str, str]]:
    for names in expression.paths:
        path, value = _field_read(names, scope, origin)
        text = "" if value is None else bare(value)
        if isinstance(text, str) and len(text) > 1:
            stand_in = mention(path) if path else written_out(text, origin)
            if "{{" in stand_in:
                yield show(text), stand_in


def _field_read(names: Path, scope: Frame, origin: Origin) -> "tuple[Path | None, Value | None]":
    """Which field of the kept sheet a dotted name reads, if any, and its value."""
    try:
        holder = scope.holder(names[0])
        first: Value = scope[names[0]]
        values: list[Value | None] = [holder, first]
        for name in names[1:]:
            values.append(member_of(values[-1], name))
    except (KeyError, ContentError):
        return None, None
    found = values[-1]
    if found is None:
        return None, None
    if isinstance(first, TierRecord):  # a DC is a rule, and stays live; a sum is the story's own
        is_rule = len(names) > 1 and isinstance(found, int) and not isinstance(found, Money)
        return names if is_rule else None, found
    for depth in range(len(names), -1, -1):
        if (path := origin(values[depth])) is not None:
            whole = (*path, *names[depth:])
            return whole or ("name",), found
    return None, found
