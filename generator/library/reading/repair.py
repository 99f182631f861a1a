"""Lines that GMs type as plain text but that YAML would refuse, such as `1: Marked Man: pay double`."""

import re
from collections.abc import Iterator

from generator.library.reading.parser import HIDDEN_COLON

_ENTRY = re.compile(r"( *(?:- +)*)((?:[\w+−–—-][^:#\[{\"']*?|\"[^\"]*\"|'[^']*'): +)?(\S.*)")
_BLOCK_SCALAR = re.compile(r"(?:&\S+ +)?[|>][-+\d]{0,2}(?: +#.*)?")
_QUOTED = re.compile(r"\"(?:[^\"\\]|\\.)*\"|'(?:[^']|'')*'")
_COMMENT = re.compile(r"(?<![ \t])[ \t]+#(?: .*)?$")
_ODD_SPACE = "\u00a0\u2002\u2003\u2007\u202f\u3000"
_LINE_START = re.compile(
    rf"^[ {_ODD_SPACE}]*(?:-[ {_ODD_SPACE}]+)*(?:[^:\n]*:[ {_ODD_SPACE}]+)?", re.MULTILINE
)
_SECRET_KEY = re.compile(r" +(?:gm|audience):", re.IGNORECASE)
_LINE_SEPARATOR = re.compile("[\x85\u2028\u2029]")  # a word processor's, at which no editor starts a line
YAML_TYPE = re.compile(r"(?:str|int|float|bool|null|timestamp|binary|map|seq|set|omap)\b")  # as in `!!str`
ROLL = re.compile(r"\[\[[^\[\],\n]*\]\]")
LONGEST_LINE = 4000


def with_plain_spaces(source: str) -> str:
    """Text pasted from a web page is indented with no-break spaces, which YAML would take for words."""
    source = _LINE_SEPARATOR.sub(" ", source)
    if not any(space in source for space in _ODD_SPACE):
        return source
    plain = str.maketrans(_ODD_SPACE, " " * len(_ODD_SPACE))
    return _LINE_START.sub(lambda match: match[0].translate(plain), source)


def with_spaces_for_tabs(source: str) -> str:
    """Only where tabs are the sole indentation, since their width then cannot matter."""
    if re.search(r"^ +[^\s#]|^ +\t", source, re.MULTILINE):
        return source
    source = re.sub(r"^\t+", lambda match: "    " * len(match[0]), source, flags=re.MULTILINE)
    return re.sub(r"^( *-)\t", r"\1   ", source, flags=re.MULTILINE)


def without_comment(text: str) -> str:
    """The rest of a line, up to a `# comment`."""
    return _COMMENT.sub("", text)


def with_text_quoted(source: str) -> str:
    """The source with each value that can only be meant as text put in quotation marks."""
    anchors = set(re.findall(r"&([^\s,\[\]{}]+)", source))
    return "\n".join(_repaired_lines(source.split("\n"), anchors))


def quoted_line(line: str) -> str:
    """One line as it should be typed, for a remedy."""
    match = _ENTRY.fullmatch(line[:LONGEST_LINE].rstrip())
    return (match[1] + (match[2] or "") + _quote(match[3])).strip() if match else line.strip()


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def _repaired_lines(lines: list[str], anchors: set[str]) -> Iterator[str]:
    inside = None  # lines indented past this belong to a value that has already begun
    is_unquoted = False  # whether that value is plain text
    for line in lines:
        indent = len(line) - len(line.lstrip(" "))
        if inside is not None and indent > inside:
            # YAML allows no key within plain text. This one is let in, to be withheld as a secret.
            yield line.replace(":", HIDDEN_COLON) if is_unquoted and _SECRET_KEY.match(line) else line
            continue
        match = _ENTRY.fullmatch(line.rstrip()) if len(line) < LONGEST_LINE else None
        if not match or not (match[2] or match[1].strip()):
            inside = None if match else inside
            yield line
            continue
        dashes, key, value = match[1], match[2] or "", match[3]
        text = without_comment(value)
        is_unquoted = value[0] not in "[{\"'|>"
        opens_a_group = value[0] in "#&!" or (not key and (text.endswith(":") or ": " in text))
        if _BLOCK_SCALAR.fullmatch(value) or not opens_a_group:
            inside = len(dashes) if key else len(dashes.rstrip()) - 1
        else:
            inside = None
        if _is_text(text, bool(key), anchors):
            # `- Note: one: two` is one line of text, not a key and its value, unless it is a row's own key.
            is_row_key = key.lower().startswith(("text:", "cells:"))
            if dashes.strip() and key[:1].isupper() and not is_row_key:
                key, value, text = "", key + value, key + text
            line = dashes + key + _quote(text) + value[len(text) :]
        yield line


def _is_text(value: str, after_key: bool, anchors: set[str]) -> bool:
    if not value or value[0] in "#&" or _BLOCK_SCALAR.fullmatch(value):
        return False
    if ROLL.match(value) or value.startswith(
        ("{{", "! ", "![", "@", "`", "%", "|", ">", ",", ": ", "]", "}")
    ):
        return True
    if value == ":" or (value.startswith("!!") and not YAML_TYPE.match(value, 2)):
        return True
    if value[0] == "*":
        return value[1:] not in anchors
    if value[0] in "\"'":
        quoted = _QUOTED.match(value)
        if quoted is None:
            return False
        rest = value[quoted.end() :]
        return bool(rest) and (after_key or not rest.startswith(":"))
    if value[0] in "[{":
        is_closed = value.count("[") + value.count("{") == value.count("]") + value.count("}")
        return is_closed and value[-1] not in "]}"
    return after_key and (": " in value or value.endswith(":") or value.startswith(("- ", "? ")))
