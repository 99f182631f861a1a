"""What a piece of YAML may look like. One declaration both reads it and describes it as JSON Schema.

`read` adds what it can recover from to `problems`, and raises ContentError for what it cannot.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from generator import limits
from generator.library.reading.nodes import Node
from generator.library.reading.repair import quoted_line
from generator.problems import ContentError, Problem, excerpt, has_errors, mistake, suggest
from generator.rules.expression import Expression
from generator.rules.expression_parser import parse_expression
from generator.rules.template import Template
from generator.rules.template_parser import FlawedTemplate, parse_template
from generator.rules.values import FLAGS, name_of

FORMAT = 1
Schema = dict[str, Any]
_KINDS = {str: "text", list: "a list", dict: "a group of `key: value` lines"}
_STATEMENT = re.compile(r"\{%-? *(?:if|for|set|include)\b")
# What other tools call our keys.
_OUR_WORD = {"dice": "roll", "die": "roll", "name": "title", "description": "text", "table": "roll"}
_OUR_WORD |= dict.fromkeys(("entries", "results", "items", "options"), "rows")
SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}


class Shape:
    def read(self, node: Node, problems: list[Problem]) -> Any:
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def attempt(self, node: Node, problems: list[Problem]) -> Any:
        """As `read`, but a failure joins `problems` and gives None."""
        try:
            return self.read(node, problems)
        except ContentError as error:
            problems += error.at(node.place).problems
            return None

    def then(self, build: Callable[[Any, Node], Any]) -> "Shape":
        """The same YAML, made into something else. `build` is given what was read, and its node."""
        return Custom(lambda node, problems: build(self.read(node, problems), node), self.schema)


def wrong_kind(node: Node, wanted: str, remedy: str) -> ContentError:
    found = "nothing" if node.value == "" else _KINDS[type(node.value)]
    subject = f"`{excerpt(str(node.key.value))}`" if node.key else "this"
    return mistake(f"{subject} should be {wanted}, but it is {found}", remedy, node.key_place)


def text_of(node: Node) -> str:
    if isinstance(node.value, str):
        return node.value
    if node.key is None and node.typed and (entry := node.pair_as_text()):  # `- Ties: the house wins`
        return entry
    is_one_line = node.key is None or node.key.line == node.line
    line = excerpt(quoted_line(node.source.line(node.line)), 200)
    raise wrong_kind(
        node, "text", f"If it is text, write: {line}" if is_one_line else "Give one piece of text."
    )


def template_of(node: Node, problems: list[Problem], text: str | None = None) -> Template:
    source = (text_of(node) if text is None else text).strip()
    if len(source) > limits.TEXT_LENGTH:
        message = f"this text is over the limit of {limits.TEXT_LENGTH:,} characters"
        problems.append(Problem(node.place, message, "Split it between several items.", code="limit"))
        source = source[:20]
    if "{%" in source and (statement := _STATEMENT.search(source)):
        message = f"`{statement[0]}` prints as it is typed, since content holds no statements"
        remedy = "Choose with `{{ 'this' if test else 'that' }}`. To keep it as text, write `{\\%`."
        problems.append(Problem(node.locator()(statement[0]), message, remedy, "warning"))
    try:
        return parse_template(
            source, node.place, node.locator() if "[[" in source or "{{" in source else None
        )
    except FlawedTemplate as error:
        problems += error.problems
        return error.readable


class Scalar(Shape):
    """Text, turned into something by `convert`."""

    def __init__(self, convert: Callable[[str], Any], schema: Schema = SCALAR) -> None:
        self._convert, self._schema = convert, schema

    def read(self, node: Node, problems: list[Problem]) -> Any:
        return self._convert(text_of(node).strip())

    def schema(self) -> Schema:
        return self._schema


class Custom(Shape):
    def __init__(self, read: Callable[[Node, list[Problem]], Any], schema: Callable[[], Schema]) -> None:
        self._read, self._schema = read, schema

    def read(self, node: Node, problems: list[Problem]) -> Any:
        return self._read(node, problems)

    def schema(self) -> Schema:
        return self._schema()


def whole_number(low: int, high: int) -> Shape:
    def convert(text: str) -> int:
        if not re.fullmatch(r"[-+]?[0-9]{1,18}", text) or not low <= int(text) <= high:
            raise mistake(
                f"`{excerpt(text)}` will not do here", f"Give a whole number from {low:,} to {high:,}."
            )
        return int(text)

    return Scalar(convert, {"type": "integer", "minimum": low, "maximum": high})


def one_of(*options: str) -> Shape:
    def convert(text: str) -> str:
        if text.lower() not in options:
            raise mistake(f"`{excerpt(text)}` is not a choice here", suggest(text, options), code="unknown")
        return text.lower()

    return Scalar(convert, {"enum": list(options)})


def _flag(text: str) -> bool:
    if text.lower() not in FLAGS:
        raise mistake(f"`{excerpt(text)}` is neither true nor false", "Write `true` or `false`.")
    return FLAGS[text.lower()]


def _expression(text: str) -> Expression:
    return parse_expression(text[2:-2] if text.startswith("{{") and text.endswith("}}") else text)


def _format(text: str) -> int:
    if text != str(FORMAT):
        remedy = f"Write `format: {FORMAT}`, or update House Edge if the file was made for a later release."
        raise mistake(f"this release reads format {FORMAT}, not `{excerpt(text)}`", remedy)
    return FORMAT


FORMAT_VERSION = Scalar(_format, {"const": FORMAT})
TEXT = Scalar(str)
FLAG = Scalar(_flag, {"enum": [True, False, *FLAGS]})
EXPRESSION = Scalar(_expression)
TEMPLATE = Custom(template_of, lambda: SCALAR)
AUDIENCE = one_of("gm", "player", "players", "all")
ID_WITH_PLACE = Custom(
    lambda node, _: (text_of(node).strip().lower(), node.place), lambda: {"type": "string"}
)


class ListOf(Shape):
    def __init__(self, item: Shape) -> None:
        self.item = item

    def read(self, node: Node, problems: list[Problem]) -> tuple[Any, ...]:
        if not isinstance(node.value, list):
            raise wrong_kind(
                node, "a list", "Start each entry on a line of its own with `- `, or write `[a, b]`."
            )
        found = (self.item.attempt(child, problems) for child in node.value)
        return tuple(item for item in found if item is not None)

    def schema(self) -> Schema:
        return {"type": "array", "items": self.item.schema()}


def pairs_of(node: Node) -> dict[str, Node]:
    if node.value == "":
        return {}
    if not isinstance(node.value, dict):
        raise wrong_kind(
            node, _KINDS[dict], "Put each entry on an indented line of its own, as `name: value`."
        )
    return node.value


class MapOf(Shape):
    def __init__(self, value: Shape, key: Callable[[str], str] = str) -> None:
        self.value, self.key = value, key

    def read(self, node: Node, problems: list[Problem]) -> dict[str, Any]:
        children = distinct_keys(node, self.key, problems)
        found = {key: self.value.attempt(child, problems) for key, child in children.items()}
        return {key: value for key, value in found.items() if value is not None}

    def schema(self) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema()}


def distinct_keys(node: Node, normal: Callable[[str], str], problems: list[Problem]) -> dict[str, Node]:
    """A mapping's children by their normal keys. Two spellings of one key are a problem."""
    children: dict[str, Node] = {}
    for key, child in pairs_of(node).items():
        first = children.setdefault(normal(key.strip()), child)
        if first is not child:
            lines = f"on line {first.key_place.line} and on line {child.key_place.line}"
            problems.append(
                Problem(
                    child.key_place,
                    f"`{key}` is given twice, {lines}",
                    "Remove one of them.",
                    code="duplicate",
                )
            )
    return children


@lru_cache(maxsize=500)
def _our_spelling(key: str) -> str:
    return name_of(key.lower())


class Keys(Shape):
    """A mapping with known keys, each given as (shape, help). It reads as a dict of those present."""

    def __init__(self, keys: Mapping[str, tuple[Shape, str]], required: Sequence[str] = ()) -> None:
        self.keys, self.required = keys, required

    def plus(self, keys: Mapping[str, tuple[Shape, str]], required: Sequence[str] = ()) -> "Keys":
        return Keys({**self.keys, **keys}, (*self.required, *required))

    def read(self, node: Node, problems: list[Problem]) -> dict[str, Any]:
        children = distinct_keys(node, _our_spelling, problems)
        found, misspelt = {}, ""
        for key, child in children.items():
            if key not in self.keys:
                ours = _OUR_WORD.get(key, key)
                remedy = suggest(ours if ours in self.keys and ours not in children else key, self.keys)
                misspelt += remedy if remedy.startswith("Did") else ""
                problems.append(
                    Problem(child.key_place, f"`{excerpt(key)}` is not a key here", remedy, code="unknown")
                )
            elif (value := self.keys[key][0].attempt(child, problems)) is not None:
                found[key] = value
        missing = [key for key in self.required if key not in found]
        if missing:
            raise ContentError(
                Problem(
                    node.key_place,
                    f"`{key}` is missing",
                    f"Add `{key}:`. {self.keys[key][1]}",
                    code="missing",
                )
                for key in missing
                if key not in children and f"`{key}`" not in misspelt
            )
        return found

    def schema(self) -> Schema:
        properties = {
            key: {**shape.schema(), "description": help} for key, (shape, help) in self.keys.items()
        }
        schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
        # Hyphens and spaces do for underscores. As patterns, editors accept them without suggesting them.
        if spelt := {f"^{key.replace('_', '[-_ ]')}$": properties[key] for key in self.keys if "_" in key}:
            schema["patternProperties"] = spelt
        if required := [key for key in self.required if "_" not in key]:
            schema["required"] = required
        return schema


class Either(Shape):
    """A different shape for text, a list and a mapping."""

    def __init__(
        self, text: Shape | None = None, items: Shape | None = None, pairs: Shape | None = None
    ) -> None:
        options = {str: text, list: items, dict: pairs}
        self.options = {kind: shape for kind, shape in options.items() if shape}

    def read(self, node: Node, problems: list[Problem]) -> Any:
        return (self.options.get(type(node.value)) or next(iter(self.options.values()))).read(node, problems)

    def schema(self) -> Schema:
        return {"anyOf": [shape.schema() for shape in self.options.values()]}


def one_or_more(item: Shape) -> Shape:
    """A list, whose brackets may be left off a single entry."""
    return Either(item.then(lambda found, _: (found,)), ListOf(item))


def whole(shape: Shape) -> Shape:
    """All or nothing, so that a part with a slip in it is not also reported as missing."""

    def read(node: Node, problems: list[Problem]) -> Any:
        known = len(problems)
        found = shape.read(node, problems)
        if has_errors(problems[known:]):
            raise ContentError([])
        return found

    return Custom(read, shape.schema)
