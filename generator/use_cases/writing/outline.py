"""A YAML file as runs of lines, so that one entry can be changed and every other byte left as it is.

It goes by indentation alone. A YAML library would refuse much that we read, and any file with a mistake.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator.library.reading import repair

_KEY = re.compile(r""" *(?:"([^"]*)"|'([^']*)'|([^\s"'\[{#].*?)) *:(?: +|$)""")
_DASH = re.compile(r" *-(?: |$)")
_MARKER = re.compile(r"(?:---|\.\.\.)(?: |$)|%")  # of a YAML document


class Stretch(NamedTuple):
    """A key and its value, or one thing in a list. Lines count from 0."""

    key: str  # in small letters; empty in a list
    top: int  # where the comments and blank lines above it begin
    start: int
    end: int  # the line after its last
    indent: int
    is_block: bool  # its value, if it has one, stands on the lines below


def lines_of(text: str) -> list[str]:
    """Indented with plain spaces, as the reader would take them."""
    text = repair.with_spaces_for_tabs(repair.with_plain_spaces(text))
    return text.removesuffix("\n").split("\n") if text else []


def text_of(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def indented(lines: Iterable[str], width: int) -> list[str]:
    return [" " * width + line if line else line for line in lines]


def dedented(lines: Iterable[str], width: int) -> list[str]:
    return [line[min(width, indent_of(line)) :] for line in lines]


def is_listed(line: str) -> bool:
    return _DASH.match(line) is not None


def entries(lines: Sequence[str], within: Stretch | None = None) -> list[Stretch]:
    """Those at the top of the file, or those directly inside another."""
    if within and not within.is_block:
        return []
    first, last = (within.start + 1, within.end) if within else (0, len(lines))
    found: list[Stretch] = []
    for number in range(first, last):
        line = lines[number]
        if not line.strip() or _MARKER.match(line):
            continue
        is_comment = line.lstrip().startswith("#")
        # A list may stand at the same indent as its key.
        if found and (indent_of(line) > found[-1].indent or (found[-1].key and is_listed(line))):
            found[-1] = found[-1]._replace(end=number + 1, is_block=_is_block(found[-1], line))
        elif found and line.lstrip().startswith(("]", "}")):
            found[-1] = found[-1]._replace(end=number + 1)
        elif not is_comment:
            found.append(_entry(line, number, top=found[-1].end if found else first))
    return found


def inside(lines: Sequence[str]) -> list[Stretch]:
    """Those directly inside the one entry that these lines hold."""
    return entries(lines, entries(lines)[0])


def _entry(line: str, number: int, top: int) -> Stretch:
    match = None if is_listed(line) else _KEY.match(line)
    if match is None:
        return Stretch("", top, number, number + 1, indent_of(line), is_block=False)
    key, rest = match[1] or match[2] or match[3] or " ", line[match.end() :]
    return Stretch(key.lower(), top, number, number + 1, indent_of(line), is_block=rest[:1] in ("", "#"))


def _is_block(entry: Stretch, next_line: str) -> bool:
    """Brackets may open on the line below their key."""
    is_first = entry.end == entry.start + 1
    return entry.is_block and not (is_first and next_line.lstrip().startswith(("[", "{")))


def find(lines: Sequence[str], *keys: str, within: Stretch | None = None) -> Stretch | None:
    """Follows the keys inwards. A file may give a section more than once."""
    for entry in entries(lines, within):
        if entry.key == keys[0] and (found := find(lines, *keys[1:], within=entry) if keys[1:] else entry):
            return found
    return None


def lines_in(lines: Sequence[str], entry: Stretch) -> list[str]:
    return dedented(lines[entry.start : entry.end], entry.indent)


def replace(lines: list[str], entry: Stretch, new: Sequence[str]) -> None:
    lines[entry.start : entry.end] = indented(new, entry.indent)


def add(lines: list[str], within: Stretch, new: Sequence[str], before: Stretch | None = None) -> int:
    """At the end, unless `before` is given. Returns the number of the first new line."""
    others = entries(lines, within)
    at = before.top if before else within.end
    lines[at:at] = indented(new, others[0].indent if others else within.indent + 2)
    return at
