"""Obsidian's callouts, and its older admonitions, whose kind or title says that they are the GM's."""

import re
from collections.abc import Iterator

QUOTED = re.compile(r"^>[> ]*(?:\[![^\[\]]{1,80}\][-+]? *)?")

_FOR_THE_GM = (
    r"(?:secrets?|spoilers?|hidden|private"
    r"|(?:for (?:the )?)?[gd]m(?:['’]s)?[-_ ]?(?:only|notes?|info|secrets?)?)"
)
_KIND = rf"{_FOR_THE_GM}(?![a-z])"
# A title counts only if it says no more, since `Secret doors` is for anyone.
_TITLE = rf" *[*_]*{_FOR_THE_GM}[*_:!\s]*$"
_CALLOUT = re.compile(rf"\s*>[>\s]*\[!(?:{_KIND}|[^\[\]]{{1,80}}\][-+]?{_TITLE})", re.I)
_ADMONITION = re.compile(rf"\s*(`{{3,}}|~{{3,}})ad-(?:{_KIND}|[\w-]+\s*\n\s*title:{_TITLE})", re.I)
_NEW_BLOCK = re.compile(r"#|[-*+] |\d+[.)] |$")  # a heading, a list's item or an empty line


def secret_callouts(lines: list[str]) -> Iterator[range]:
    """The indexes of each one's lines. One that is never closed takes all the rest."""
    start = 0
    while start < len(lines):
        end = start + 1
        if fence := _ADMONITION.match("\n".join(lines[start : start + 2])):
            while end < len(lines) and not lines[end].lstrip().startswith(fence[1]):
                end += 1
            end = min(end + 1, len(lines))
            yield range(start, end)
        elif _CALLOUT.match(lines[start]):
            depth = _depth(lines[start])
            while end < len(lines) and _runs_on(lines[end], depth):
                end += 1
            yield range(start, end)
        start = end


def _depth(line: str) -> int:
    return line.count(">", 0, len(line) - len(line.lstrip("> \t")))


def _runs_on(line: str, depth: int) -> bool:
    """Markdown lets a quotation go on without its mark, until another block begins."""
    return _depth(line) >= depth or not _NEW_BLOCK.match(line.lstrip("> \t"))
