"""The parser's complaints, put in words that a GM can act on."""

import re
from typing import NamedTuple

from generator.library.reading import repair
from generator.problems import ContentError, Place, excerpt, mistake

_ROW_WITH_KEYS = re.compile(r"(?i)[ -]*(?:text|cells|weight|tier|when|values): ")
_ENTRY_OR_KEY = re.compile(r"( *)(- +)?(\w[^:#]*:(?: +|$))?(.*)")


class _Line(NamedTuple):
    line: int
    kind: str  # "entry" after a dash, "row" after a number, or "key"
    indent: int
    inner_indent: int  # of the key in `- key: value`; otherwise the same as `indent`
    has_value: bool  # so nothing can stand under it


def _slip(message: str, remedy: str, place: Place) -> ContentError:
    return mistake(message, remedy, place, code="syntax")


def syntax_error(error: Exception | None, path: str, lines: list[str]) -> ContentError:
    """What the parser's `error` means for the author of these lines."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        odd = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
        for number, line in enumerate(lines, 1):
            if match := odd.search(line):
                place = Place(path, number, match.start() + 1)
                return _slip(
                    f"there is a control character (U+{ord(match[0]):04X}) here", "Delete it.", place
                )
        return _slip("this is not YAML that can be read", "Check the file's kind.", Place(path, 1, 1))
    reason = str(getattr(error, "problem", ""))
    context = str(getattr(error, "context", ""))
    if "quoted scalar" in context or "flow" in context or "simple key" in context:
        mark = getattr(error, "context_mark", None) or mark
    place = Place(path, min(mark.line + 1, len(lines)), mark.column + 1)
    line = lines[place.line - 1]
    if fences := [number for number, text in enumerate(lines, 1) if text.startswith("```")]:
        remedy = "Delete each line that starts with three backticks."
        return _slip("this line is a Markdown fence, not YAML", remedy, Place(path, fences[0], 1))
    if re.match(r"[ -]*\t", line):
        return _slip(
            "this line is indented with a tab", "Indent with spaces only, two for each level.", place
        )
    is_row_key = re.match(r"(?i) *(weight|tier|when|values): ", line)
    if is_row_key and "mapping values" in reason and not _ROW_WITH_KEYS.match(lines[place.line - 2]):
        remedy = "Start the row above with `- text:`, and line this key up under `text`."
        return _slip("a row of plain text cannot take a key", remedy, place)
    if "escape" in reason or "hexdecimal" in reason:
        message = "between double quotation marks YAML takes a backslash for the start of a code"
        return _slip(message, "Use single quotation marks, or double the backslash.", place)
    if "quoted" not in context and "flow" not in context and (slip := _indentation_slip(lines, place)):
        return slip
    if "block" in context and not re.match(r" *-|.*:", line):
        remedy = "If it carries on from the line above, join the two, with quotation marks round the text."
        return _slip("this line is neither a `key: value` nor a `- ` entry", remedy, place)
    if "block" in context or "mapping values" in reason or "simple key" in context:
        remedy = (
            "Check its indentation against the lines above, and that each key ends in a colon and a space."
        )
    else:
        remedy = "Close any open bracket or quotation mark."
    quoting = excerpt(repair.quoted_line(line), 200)
    return _slip(f"cannot read this as YAML: {reason}", f"{remedy}\nIf it is text, write: {quoting}", place)


def _indentation_slip(lines: list[str], place: Place) -> ContentError | None:
    """For an entry or a key that does not line up with its neighbours."""
    nearby = _entries_up_to(lines, place.line + 20)
    entries = [entry for entry in nearby if entry.line <= place.line]
    if len(entries) < 2 or entries[-1].line != place.line:
        return None
    *earlier, this = entries
    above = earlier[-1]
    alike = [entry for entry in earlier if entry.kind == this.kind]
    is_too_deep = this.indent > above.inner_indent and above.has_value
    is_among_entries = this.kind == "key" and above.kind == "entry" and this.indent == above.indent
    if not is_too_deep and not is_among_entries and (not alike or _lines_up(entries)):
        return None
    if is_too_deep and this.kind == "key" and above.inner_indent > above.indent:  # under `- key: value`
        alike = [above._replace(indent=above.inner_indent)]
    # It belongs with the nearest in depth, and of those the last.
    model = min(reversed(alike), key=lambda entry: abs(entry.indent - this.indent), default=above)
    below = nearby[len(entries) :][:1]
    is_second = model is above and len(earlier) > 1 and earlier[-2].indent < above.indent
    if is_second and below and below[0].indent == this.indent:
        this, model = model, this  # the first of the group is the odd one out
    if model.indent == this.indent:
        return None
    message = f"this line is indented {'too far' if this.indent > model.indent else 'too little'}"
    remedy = f"Start it with {model.indent} spaces, not {this.indent}, to line it up with line {model.line}."
    return _slip(message, remedy, Place(place.path, this.line, this.indent + 1))


def _entries_up_to(lines: list[str], last: int) -> list[_Line]:
    entries = []
    for number, line in enumerate(lines[:last], 1):
        if match := _ENTRY_OR_KEY.match(line[: repair.LONGEST_LINE]):
            spaces, dash, key, value = match.groups("")
            if dash:
                kind = "entry"
            elif key:
                kind = "row" if key[0].isdigit() else "key"
            else:
                continue
            inner_indent = len(spaces + dash) if key else len(spaces)
            has_value = bool(value) and value[0] not in "#&|>"
            entries.append(_Line(number, kind, len(spaces), inner_indent, has_value))
    return entries


def _lines_up(entries: list[_Line]) -> bool:
    """Whether the last line stands level with one that is still open above it."""
    this, depth = entries[-1], entries[-2].inner_indent
    for entry in reversed(entries[:-1]):
        if entry.indent <= depth:
            if this.indent in (entry.indent, entry.inner_indent):
                return True
            depth = entry.indent
    return False
