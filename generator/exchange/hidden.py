"""What HTML hides, in a web page, a note or a Foundry table. All of it is for the GM alone."""

import re
from collections.abc import Iterator, Mapping

_NEVER_CLOSED = ("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s>]*))?""")
_MAY_HIDE = re.compile(r"<(?P<tag>[a-z][a-z0-9]{0,20})\s[^<>]{0,2000}+>|<!--(.*?)(?:-->|\Z)", re.S | re.I)
_ATTRIBUTES = re.compile(r"(<\w++)\s[^<>]*+>")


def hides(tag: str, attributes: Mapping[str, str | None]) -> bool:
    """Foundry marks a secret block by its class, and adds another once the players have been shown it."""
    classes = (attributes.get("class") or "").split()
    if tag in ("section", "div", "p", "span") and "secret" in classes and "revealed" not in classes:
        return True
    is_unseen = "hidden" in attributes or _HIDING_STYLE.search(attributes.get("style") or "")
    return bool(is_unseen) and tag not in _NEVER_CLOSED


def hidden_parts(text: str, marks: re.Pattern[str] = _MAY_HIDE) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and what it says.

    `marks` finds an opening tag, whose name is the group `tag`; a comment, whose words are any other
    group; or, with no group, something to pass over.
    """
    at = 0
    while found := marks.search(text, at):
        at = found.end()
        if found["tag"] and _opens_hidden(found):
            words, at = _element(text, found)
            yield found.start(), at, words
        elif found["tag"]:
            at = found.end("tag")  # in plain text it may be no tag, and hold a comment
        elif found.lastindex:
            yield found.start(), at, found[found.lastindex]


def _opens_hidden(opening: re.Match[str]) -> bool:
    attributes = {name.lower(): value.strip("\"'") for name, value in _ATTRIBUTE.findall(opening[0])}
    tag, classes = opening["tag"].lower(), attributes.get("class", "").split()
    # Not so in a whole web page, whose style sheet may show that class on a wide screen.
    is_named_hidden = tag in ("span", "div") and "hidden" in classes
    return is_named_hidden or hides(tag, attributes)


def _element(text: str, opening: re.Match[str]) -> tuple[str, int]:
    """What it holds, and where it ends. One that is never closed hides all the rest."""
    depth, stop, end = 1, len(text), len(text)
    for tag in re.compile(rf"<(/?){opening['tag']}(?:\s[^<>]*+)?>", re.I).finditer(text, opening.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            stop, end = tag.span()
            break
    # The tags within it lose their attributes, so that nothing is set aside twice.
    return _ATTRIBUTES.sub(r"\1>", text[opening.end() : stop]), end
