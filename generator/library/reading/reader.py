"""YAML text into nodes. They are built from the parser's events, which are quick, keep each scalar as
typed (`00`, `no`, `1.10`), and let us stop at a limit before anything large is made."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator import limits
from generator.library.reading import parser, repair, slips
from generator.library.reading.errors import syntax_error
from generator.library.reading.nodes import Node, Source
from generator.problems import (
    Code,
    ContentError,
    Findings,
    Overload,
    Place,
    Problem,
    Severity,
    excerpt,
    mistake,
)

_QUOTES = ("'", '"')
_PROSE_KEYS = ("text", "gm", "example")
_NEW_ENTRY = re.compile(r"( *)(?:- |[^\s:][^:]{0,40}: )")


def read_yaml(text: str, path: str, problems: list[Problem]) -> list[Node]:
    """One node for each document. Raises ContentError if the text cannot be read at all."""
    from ruamel.yaml.error import YAMLError

    failure: Exception | None = None
    unclosed: Node | None = None
    text = repair.with_plain_spaces(text)
    for typed, readable in _readings(text):
        builder = _Builder(Source(path, typed), parser.shown(readable).split("\n"))
        try:
            documents = builder.build(parser.events(readable))
        except (YAMLError, _UnknownAlias, ValueError, OverflowError) as error:
            failure, unclosed = error, builder.unclosed(error)
        except Overload as stop:
            raise ContentError([*builder.problems, stop.problem]) from None
        else:
            problems += builder.problems
            return documents
    if unclosed:
        remedy = f"Close it. If it is text, write: {excerpt(_quoted_line_of(unclosed), 200)}"
        raise mistake("this bracket or quotation mark is not closed", remedy, unclosed.place, code="syntax")
    raise syntax_error(failure, path, text.split("\n"))


def _quoted_line_of(node: Node) -> str:
    return repair.quoted_line(node.source.line(node.line))


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """The text as typed and as the parser is to see it: untouched, then with what YAML refuses mended."""
    yield text, text
    text = repair.with_spaces_for_tabs(text)
    yield text, parser.with_marks_hidden(repair.with_text_quoted(text))


class _UnknownAlias(Exception):
    def __init__(self, event: Any) -> None:
        self.problem, self.problem_mark = f"nothing is marked `&{event.anchor}`", event.start_mark


class _Open(NamedTuple):
    """A list or a mapping whose end has not come yet."""

    node: Node
    start: Any  # the event that began it
    siblings: list[Node]
    size_before: int


class _Builder:
    def __init__(self, source: Source, parsed_lines: list[str]) -> None:
        self.source = source
        self.parsed_lines = parsed_lines  # the events' columns count in these
        self.lines_with_hash = {at for at, line in enumerate(parsed_lines) if "#" in line}
        self.problems: list[Problem] = Findings()
        self.anchors: dict[str, Node] = {}
        self.unused_anchors: dict[str, Node] = {}
        self.size = 0
        self.stack: list[_Open] = []
        self.children: list[Node] = []  # of the innermost open list or mapping
        self.last_end: Any = None  # where the last thing that was typed ends

    def build(self, events: Iterator[Any]) -> list[Node]:
        for event in events:
            kind = type(event).__name__
            if kind == "ScalarEvent":
                self.scalar(event)
            elif kind == "MappingStartEvent":
                self.open(event, {})
            elif kind == "SequenceStartEvent":
                self.open(event, [])
            elif kind in ("MappingEndEvent", "SequenceEndEvent"):
                self.close(event)
            elif kind == "AliasEvent":
                self.alias(event)
            if self.size > limits.YAML_NODES:
                raise mistake(
                    f"with its aliases expanded, the file passes the limit of {limits.YAML_NODES:,} values",
                    "Split it, or repeat less.",
                    Place(self.source.path, event.start_mark.line + 1, 1),
                    code="limit",
                )
        for name, node in self.unused_anchors.items():
            # The parser may have been shown the name in plainer letters.
            typed = self.source.line(node.line)[node.column - 1 :].partition("&")[2][: len(name)]
            message = f"YAML takes `&{typed or name}` for a label and drops it from the text"
            self.ask_for_quotes(node, message, code="unused-anchor")
        return self.children

    def unclosed(self, error: Exception) -> Node | None:
        """What ran on into a later entry, if that is why the parser stopped."""
        mark = getattr(error, "problem_mark", None)
        if mark is None or not self.stack:
            return None
        innermost, last = self.stack[-1], self.children[-1] if self.children else None
        if last and last.line < last.last_line == mark.line + 1:
            first_line = self.source.line(last.line)
            if first_line.startswith(_QUOTES, last.column - 1):
                return last
        if innermost.start.flow_style and self.source.line(mark.line + 1).lstrip().startswith("- "):
            return innermost.node if innermost.node.line <= mark.line else None
        return None

    def warn(self, problem: Problem | None) -> None:
        # A warning quotes its line, so very many on one long line would take far more room than the file.
        if problem and len(self.problems) < limits.PROBLEMS:
            self.problems.append(problem)

    def parsed_line(self, mark: Any) -> str:
        return self.parsed_lines[mark.line] if mark.line < len(self.parsed_lines) else ""

    def is_mended(self, mark: Any) -> bool:
        """Whether we put quotation marks into this line ourselves."""
        return len(self.parsed_line(mark)) != len(self.source.line(mark.line + 1))

    def scalar(self, event: Any) -> None:
        start, end, style, text = event.start_mark, event.end_mark, event.style, parser.shown(event.value)
        node = Node(text, self.source, start.line + 1, start.column + 1)
        node.last_line = end.line + 1
        node.size += len(text) >> 5
        if "[[" in text or "{{" in text:  # each is as slow to read as several plain values
            node.size += 8 * (text.count("[[") + text.count("{{"))
        self.size += node.size
        if event.anchor:
            self.anchors[event.anchor] = self.unused_anchors[event.anchor] = node
        if event.ctag:
            self.inspect_tag(event, node)
        if end.line in self.lines_with_hash and style not in ("|", ">"):
            self.inspect_comment(node, end, text, is_closed=bool(style) and not self.is_mended(end))
        if not style:
            self.inspect_unquoted(event, node)
        elif style in _QUOTES:
            self.inspect_quoted(event, node)
        self.children.append(node)
        # The parser may put a value that was left out at the start of the next line.
        if text or style or self.last_end is None or end.line == self.last_end.line:
            self.last_end = end

    def inspect_tag(self, event: Any, node: Node) -> None:
        if not repair.YAML_TYPE.fullmatch(event.tag.removeprefix("tag:yaml.org,2002:")):
            message = "YAML takes a word that starts with `!` for a tag and drops it"
            is_doubtful = event.tag.startswith("tag:yaml.org") or not isinstance(node.value, str)
            self.ask_for_quotes(node, message, "warning" if is_doubtful else "error")

    def inspect_comment(self, node: Node, end: Any, text: str, is_closed: bool) -> None:
        line = self.parsed_line(end)
        if line[end.column : end.column + 80].lstrip().startswith("#"):
            place = node.place if node.line == end.line + 1 else Place(self.source.path, end.line + 1, 1)
            typed = self.source.line(end.line + 1)
            self.warn(slips.cut_by_comment(typed, text, line[end.column :], is_closed, place))

    def inspect_quoted(self, event: Any, node: Node) -> None:
        start, end = event.start_mark, event.end_mark
        if end.line > start.line:
            self.inspect_quotation(node, end.line + 1)
        if event.style == '"':
            lines = self.parsed_lines[start.line : end.line + 1]
            if end.line == start.line:
                lines = [lines[0][start.column : end.column]]
            else:
                lines = [lines[0][start.column :], *lines[1:-1], lines[-1][: end.column]]
            self.warn(slips.eaten_backslash(lines, node.place))

    def inspect_unquoted(self, event: Any, node: Node) -> None:
        if node.last_line > node.line:
            self.warn(slips.joined_entry(self.source.lines[node.line : node.last_line], node.place))
        if not self.children or not self.stack:
            return
        before, parent = self.children[-1], self.stack[-1]
        if parent.start.flow_style:
            self.inspect_comma(before, node, event.start_mark)
        elif node.line > before.line + 1 and self.is_prose_key(before):
            between = self.source.lines[before.line : node.line - 1]
            self.warn(slips.lost_heading(between, Place(self.source.path, before.line + 1)))

    def is_prose_key(self, last: Node) -> bool:
        is_key = isinstance(self.stack[-1].node.value, dict) and len(self.children) % 2 == 1
        return is_key and last.value in _PROSE_KEYS

    def inspect_comma(self, before: Node, node: Node, start: Any) -> None:
        """Inside brackets a comma ends a text, whether or not it was meant to."""
        if not isinstance(before.value, str) or not isinstance(node.value, str):
            return
        line, end, parent = self.parsed_line(start), self.last_end, self.stack[-1].node
        if end.line != start.line:
            return
        gap = line[end.column : start.column]
        if isinstance(parent.value, dict):
            if len(self.children) > 2 and len(self.children) % 2 and not node.value and ":" not in gap:
                self.warn(slips.key_alone(before.value, before.place))
        elif not line.endswith(_QUOTES, 0, end.column):
            earlier = line[max(0, start.column - 200) : start.column].rpartition("[")[2]
            later = line[start.column : start.column + 200].partition("]")[0]
            is_spaced = ", " in earlier + later
            self.warn(slips.split_at_comma(before.value, gap, node.value, is_spaced, before.place))

    def inspect_quotation(self, node: Node, last: int) -> None:
        """An apostrophe that starts one row and another that ends a later one would join the rows."""
        first, *later = self.source.lines[node.line - 1 : last]
        depth = len(first) - len(first.lstrip(" "))
        if any((entry := _NEW_ENTRY.match(line)) and len(entry[1]) <= depth for line in later):
            self.ask_for_quotes(node, f"this quotation mark is not closed until line {last}")

    def ask_for_quotes(
        self, node: Node, message: str, severity: Severity = "error", code: Code = "syntax"
    ) -> None:
        remedy = f"To keep it as text, write: {_quoted_line_of(node)}"
        self.problems.append(Problem(node.place, message, remedy, severity, code))

    def alias(self, event: Any) -> None:
        if event.anchor not in self.anchors:
            raise _UnknownAlias(event)
        original = self.anchors[event.anchor]
        if len(self.stack) + original.depth > limits.ALIAS_NESTING:
            message = f"with its aliases expanded, this nests past the limit of {limits.ALIAS_NESTING}"
            place = Place(self.source.path, event.start_mark.line + 1, event.start_mark.column + 1)
            raise mistake(message, "Flatten it.", place, code="limit")
        self.unused_anchors.pop(event.anchor, None)
        self.size += original.size
        node = original.holding(original.value)
        node.key, node.typed = None, original.typed
        self.children.append(node)
        self.last_end = event.end_mark

    def open(self, event: Any, empty: "list[Node] | dict[str, Node]") -> None:
        node = Node(empty, self.source, event.start_mark.line + 1, event.start_mark.column + 1)
        if len(self.stack) >= limits.NESTING:
            raise mistake(
                f"this nests past the limit of {limits.NESTING}", "Flatten it.", node.place, code="limit"
            )
        self.stack.append(_Open(node, event, self.children, self.size))
        self.size += 1
        self.children = []
        self.last_end = event.start_mark

    def close(self, event: Any) -> None:
        node, start, siblings, size_before = self.stack.pop()
        if start.flow_style and event.end_mark.index > event.start_mark.index:  # a closing bracket
            self.last_end = event.end_mark
            self.inspect_comment(node, self.last_end, "", is_closed=True)
        if self.last_end.line + 1 == node.line:
            node.typed = self.typed_from(node, self.last_end)
        typed = node.typed
        if typed and (repair.ROLL.fullmatch(typed) or (typed.startswith("{{") and typed.endswith("}}"))):
            node.value = typed
        else:
            self.finish(node, self.children)
            if start.ctag:
                self.inspect_tag(start, node)
        node.size = self.size - size_before
        inside = node.value.values() if isinstance(node.value, dict) else self.children
        node.depth = 1 + max([child.depth for child in inside], default=0)
        if start.anchor:
            self.anchors[start.anchor] = node
        self.children = siblings
        siblings.append(node)

    def typed_from(self, node: Node, end: Any) -> str:
        line = self.source.line(node.line)
        if self.is_mended(end):
            return repair.without_comment(line[node.column - 1 :]).rstrip()
        return line[node.column - 1 : end.column]

    def finish(self, node: Node, children: list[Node]) -> None:
        if isinstance(node.value, list):
            node.value = children
            return
        pairs: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.value if isinstance(key.value, str) else self.source.line(key.line).strip()
            value.key = key
            if name == "<<":
                for other in value.value if isinstance(value.value, list) else [value]:
                    if isinstance(other.value, dict):
                        merged = other.value | merged
                    else:
                        self.problems.append(
                            Problem(key.place, "`<<` needs a mapping", "Write `<<: *name`.", code="syntax")
                        )
            elif name in pairs:
                first = pairs[name].key_place.line
                message = f"`{excerpt(name)}` is given twice, on line {first} and on line {key.line}"
                self.problems.append(
                    Problem(key.place, message, "Rename one of them, or remove it.", code="duplicate")
                )
            else:
                pairs[name] = value
        node.value = merged | pairs if merged else pairs
