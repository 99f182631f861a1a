"""JSON and YAML as mappings and texts that know their place, with every scalar as text."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Any

from generator import limits
from generator.exchange.draft import Cell, Report, within
from generator.library.reading import nodes, reader
from generator.problems import Place, Problem, mistake

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?(?P<colon>\s*:)?|[{}\[\]]', re.S)
_NOT_SPACE = re.compile(r"\S")


class Branch(dict[str, Any]):
    """A mapping whose getters give an empty value for anything missing or of another shape."""

    place = Place("")

    def text(self, *names: str) -> str:
        """The first of these keys that holds text."""
        found = (self.get(name) for name in names)
        return next((value.strip() for value in found if isinstance(value, str) and value.strip()), "")

    def entry(self, name: str) -> "Branch":
        value = self.get(name)
        return value if isinstance(value, Branch) else Branch()

    def list(self, name: str) -> "Values":
        value = self.get(name)
        return value if isinstance(value, list) else []

    def entries(self, name: str) -> "Iterator[Branch]":
        return (value for value in self.list(name) if isinstance(value, Branch))


Values = list[Any]


class Text(str):
    place = Place("")


def listed(value: Any) -> Values:
    """Where one value may stand for a list of one."""
    return value if isinstance(value, list) else [value]


def read_json(text: str, name: str, report: Report) -> Values:
    """Every document in the text: Foundry's older packs hold one a line."""
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=Text, parse_float=Text, strict=False)
    places, documents, at = iter(list(_places(text, name))), [], 0
    while start := _NOT_SPACE.search(text, at):
        try:
            document, at = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
            place = Place(name, error.lineno, error.colno)
            raise mistake(message, "Mend it there, or export it again.", place, code="syntax") from None
        documents.append(_from_json(document, places, report))
    return documents


def _places(text: str, name: str) -> Iterator[Place]:
    """Where each object and each string starts, but for the strings that are keys."""
    starts, depth = [0, *(found.end() for found in re.finditer("\n", text))], 0
    for count, found in enumerate(_TOKEN.finditer(text)):
        mark, line = found[0][0], bisect_right(starts, found.start())
        place = Place(name, line, found.start() - starts[line - 1] + 1)
        depth += (mark in "{[") - (mark in "}]")
        within(depth, limits.NESTING, "levels of nesting", place)
        within(count, 3 * limits.YAML_NODES, "keys and values", place)
        if mark in '{"' and not found["colon"]:
            yield place


def _from_json(value: Any, places: Iterator[Place], report: Report) -> Any:
    if isinstance(value, list):
        return [_from_json(inner, places, report) for inner in value]
    if isinstance(value, tuple):
        place, entry = next(places), Branch()
        for key, inner in value:
            if key in entry:
                report.tell(Cell(key, place), "is given twice, so only the last was read", "Join the two.")
            entry[key] = _from_json(inner, places, report)
        return _placed(place, entry)
    return _placed(next(places), Text(value)) if type(value) is str else value


def _placed(place: Place, value: Branch | Text) -> Branch | Text:
    value.place = place
    return value


def read_yaml(text: str, name: str, report: Report) -> Values:
    problems: list[Problem] = []
    documents = reader.read_yaml(text, name, problems)
    # An anchor that nothing uses is a slip in a GM's content, but a habit in Datasworn's.
    report.problems += [
        problem._replace(severity="warning") for problem in problems if problem.code != "unused-anchor"
    ]
    return [_value(document) for document in documents]


def _value(node: nodes.Node) -> Any:
    if isinstance(node.value, str):
        return None if node.value in ("null", "~") else _placed(node.place, Text(node.value))
    if isinstance(node.value, list):
        return [_value(child) for child in node.value]
    return _placed(node.place, Branch((key, _value(child)) for key, child in node.value.items()))
