"""Inline Markdown as GMs type it: raw HTML is text, and `1d6*10` is arithmetic.

Links carry six schemes of our own: `[2d6](dice:2d6)` is dice not yet rolled, `[Title](item:id)` a
cross-reference, `[Title](page:anchor)` one to a place in the same book, `[4](die:6)` a drawn face of a d6,
`[K♠](card:)` a drawn playing card, and `[T](initial:)` the large capital that opens a page.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from generator.quotes import curled

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_SPECIAL = re.compile(r"[\\*_`\[\]~]")
_MAY_BE_MARKED = re.compile(r"[\\*_`~\n]|\]\(")
_SIMPLE_EMPHASIS = re.compile(r"(?<![^ ])(\*{1,3})([^\W_](?:[\w ,.'()?!–-]*[\w.:?!])?)\1(?![^ ,.;:'])")
_MARK = re.compile(r"\\[A-Za-z]{3,}")
_MINUS = re.compile(r"(?<=[\s(])-(?=\d)")
# Two consonants after a number are a unit, such as `ft`.
_UNIT = re.compile(r"(?<=\d) (?=[b-df-hj-np-tv-xz]{2}\b)|(?<=\bDC) (?=\d)|(?<=\bHeat) (?=\d)")


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    struck: bool = False
    link: str = ""


def literal(text: str) -> str:
    """Markdown that prints exactly `text`."""
    return _SPECIAL.sub(r"\\\g<0>", text)


def plain(text: str) -> str:
    """The words of inline Markdown, without its marks."""
    if not _MAY_BE_MARKED.search(text):
        return str(text)  # not a subclass, which YAML would refuse to write
    # Most marked text has only simple emphasis, which is not worth importing the parser for.
    words = _SIMPLE_EMPHASIS.sub(r"\2", text)
    return "".join(span.text for span in spans(text)) if _MAY_BE_MARKED.search(words) else words


def all_plain(texts: Sequence[str]) -> Sequence[str]:
    """As `plain` for each. Most columns of a table have no mark at all, and one search shows it."""
    return list(map(plain, texts)) if _MAY_BE_MARKED.search(" ".join(texts)) else texts


def spans(text: str) -> list[Span]:
    if not _MAY_BE_MARKED.search(text):
        return [Span(text)] if text else []
    return list(_parsed(str(text)))


@lru_cache(maxsize=4000)  # a text is measured, and then printed, in each edition and format
def _parsed(text: str) -> list[Span]:
    return _flatten(parser().parseInline(text)[0].children or [])


def typeset(pieces: Iterable[Span]) -> list[Span]:
    """Real quotation marks and minus signs, and no line break between a number and its unit."""
    pieces = list(pieces)
    # A quotation can run across emphasis, so the whole line is read. Code counts as a word in it.
    line = curled("".join("x" * len(span.text) if span.code else span.text for span in pieces))
    result, before, at = [], " ", 0
    for span in pieces:
        text = span.text
        if not span.code:
            text = _UNIT.sub("\u00a0", _MINUS.sub("−", before + line[at : at + len(text)]))[1:]
            text = text.replace(" -- ", " – ").replace("...", "…")
        result.append(span._replace(text=text))
        before, at = text[-1:] or before, at + len(span.text)
    return result


def die_face(face: int, sides: int = 6) -> str:
    return f"[{face}](die:{sides})"


def card_face(name: str) -> str:
    return f"[{name}](card:)"


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    markdown = MarkdownIt("js-default", {"maxNesting": 20}).disable(["entity", "autolink", "reference"])
    markdown.inline.ruler.before("emphasis", "times_sign", _times_sign)
    markdown.block.ruler.before("hr", "mark", _mark, {"alt": ["paragraph", "blockquote", "list"]})
    return markdown


def _mark(state: "StateBlock", line: int, _end: int, silent: bool) -> bool:
    """A backslash and a word on a line of their own, such as `\\page`. No blank line need stand round it."""
    typed = state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].strip()
    if state.is_code_block(line) or not _MARK.fullmatch(typed):
        return False
    if not silent:
        state.push("mark", "", 0).content = typed
        state.line = line + 1
    return True


def _times_sign(state: "StateInline", silent: bool) -> bool:
    """An asterisk between two terms, as in `1d6*10` or `(2d4)*level`, starts no emphasis."""
    source, at = state.src, state.pos
    if source[at] != "*" or not 0 < at < state.posMax - 1:
        return False
    before, after = source[at - 1], source[at + 1]
    if not ((before.isalnum() or before in ")%") and (after.isalnum() or after in "([")):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _flatten(tokens: "Iterable[Token]") -> list[Span]:
    result = []
    depth = {"strong": 0, "em": 0, "s": 0}
    link = ""
    for token in tokens:
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.tag == "a":
            link = str(token.attrs.get("href", ""))
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content):
            code = token.type == "code_inline"
            result.append(Span(text, depth["strong"] > 0, depth["em"] > 0, code, depth["s"] > 0, link))
    return result


def run_in(label: str) -> str:
    """A label as the bold start of its paragraph."""
    return f"**{label}**" if label.endswith((".", "?", "!", ":")) else f"**{label}.**"
