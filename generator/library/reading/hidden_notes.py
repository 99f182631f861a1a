"""`<!-- a note -->` is for whoever reads the YAML. It is taken out before anything else reads the text."""

import re

from generator.library.reading.nodes import Node
from generator.library.reading.reader import read_yaml
from generator.problems import Problem

# A word processor turns two hyphens into a dash.
_OPENER = re.compile(r"<!(?:--|[–—])")
_CLOSER = re.compile(r"(?:--|[–—])>")
_CODE_OR_NOTE = re.compile(
    rf"""
    ^\ *(?P<fence>```|~~~)[^`\n]*\n(?s:.*?)^\ *(?P=fence)
    | \\.
    | (?<!`)(?P<ticks>`++)(?:[^\n]|\n(?!\n)){{1,1000}}?(?<!`)(?P=ticks)(?!`)
    | (?P<note>{_OPENER.pattern}(?s:.*?)(?:(?P<closer>{_CLOSER.pattern})|\Z))
    """,
    re.VERBOSE | re.MULTILINE,
)


def read_without_notes(text: str, path: str, problems: list[Problem]) -> list[Node]:
    """As `read_yaml`, with no notes in any text."""
    documents = read_yaml(text, path, problems)
    if not _OPENER.search(text):
        return documents
    return [_cleaned(document, problems) for document in documents]


def _cleaned(node: Node, problems: list[Problem]) -> Node:
    """Gives `node` itself if it holds no note."""
    value: str | list[Node] | dict[str, Node]
    if isinstance(node.value, str):
        value, is_open = _stripped(node.value)
        if is_open:
            message = "this `<!--` is not closed within its text, so all that follows it there is left out"
            remedy = "End the note with `-->`. To print the marks themselves, write `\\<!--`."
            problems.append(Problem(node.locator()("<!"), message, remedy, "warning", code="secret"))
    elif isinstance(node.value, list):
        value = [_cleaned(entry, problems) for entry in _entries(node.value)]
    else:
        value = {}
        for key, child in node.value.items():
            name, is_open = _stripped(key)
            if is_open:  # `<!-- to do: more -->`, whose colon made a key of it
                child = child.holding(_after_closer(child))
            if name or not key:
                value[name] = _cleaned(child, problems)
    return node if value == node.value else node.holding(value)


def _entries(entries: list[Node]) -> list[Node]:
    """A list's entries, of which those inside a note that an earlier one opens are emptied."""
    texts = [entry.value if isinstance(entry.value, str) else entry.pair_as_text() or "" for entry in entries]
    last_closer = max((at for at, text in enumerate(texts) if _CLOSER.search(text)), default=-1)
    result, is_open = [], False
    for at, (entry, text) in enumerate(zip(entries, texts, strict=True)):
        if is_open and at <= last_closer:
            is_open = not _CLOSER.search(text)
            result.append(entry.holding(_after_closer(entry.holding(text))))
            continue
        is_open = _stripped(text)[1]
        if isinstance(entry.value, dict) and any(map(_OPENER.search, entry.value)) and text:
            entry = entry.holding(text)
        result.append(entry)
    return result


def _after_closer(node: Node) -> str:
    closer = _CLOSER.search(node.value) if isinstance(node.value, str) else None
    return closer.string[closer.end() :] if closer else ""


def _stripped(text: str) -> tuple[str, bool]:
    """The text without its notes, and whether the last of them is never closed."""
    if "<!" not in text:
        return text, False
    pieces, at, is_open = [], 0, False
    for match in _CODE_OR_NOTE.finditer(text):
        if not match["note"]:
            continue
        before, at = text[at : match.start()], match.end()
        is_open = not match["closer"]
        following = text[at : at + 1]
        if not following.isalnum():
            before = before.rstrip(" ")
        if following == "\n" and before.endswith("\n"):  # a blank line in its place would end a paragraph
            before = before[:-1]
        pieces.append(before)
    return "".join(pieces) + text[at:], is_open
