"""Finding the rolls and expressions in a text."""

import re
from collections.abc import Callable

from generator import limits
from generator.problems import ContentError, Place, Problem, excerpt, mistake
from generator.rules.expression import Expression
from generator.rules.expression_parser import is_choice, parse_expression, roll_target
from generator.rules.template import EMBED, Slot, Template
from generator.rules.terms import Rolled

_OPENER = re.compile(r"\\\\|\\\[\[|\\\{\{|!?\[\[(?!\[)|\{\{")
_ARTICLE = re.compile(r"""(?:(?<![\w'’-])(an?)|(?:^|(?<=[.!?:] )|(?<=["“]))(An?)) ([*_]*)\Z""")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\betc)(?<!\bft)(?<![.!?])[.!?] \Z")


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
