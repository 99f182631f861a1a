"""The value of one entry: read from its lines, and written as a person would type it."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from generator.exchange.yaml_text import scalar
from generator.library.reading.nodes import Node
from generator.library.reading.reader import read_yaml
from generator.problems import ContentError, Problem
from generator.use_cases.writing import outline

Data: TypeAlias = "str | list[Data] | dict[str, Data]"

_PLAIN_WORD = re.compile(r"0|-?[1-9]\d*|true|false")
_MAY_BE_COMMENT = re.compile(r"(?:^|(?<=\s))#")


class Unfit(Exception):
    """A form cannot show this without losing something, so it is edited as YAML."""


def node_of(lines: Sequence[str]) -> Node:
    """The value of the one entry that these lines hold."""
    problems: list[Problem] = []
    try:
        documents = read_yaml(outline.text_of(lines), "", problems)
    except ContentError:
        raise Unfit from None
    # Rows that give one roll twice are read one at a time, so a grid can show them.
    if any(problem.severity == "error" and problem.code != "duplicate" for problem in problems):
        raise Unfit
    if len(documents) != 1 or isinstance(value := documents[0].value, str) or len(value) != 1:
        raise Unfit
    return value[0] if isinstance(value, list) else next(iter(value.values()))


def data_of(node: Node) -> Data:
    if isinstance(node.value, list):
        return [data_of(child) for child in node.value]
    if isinstance(node.value, dict):
        return {key: data_of(child) for key, child in node.value.items()}
    return node.value


def words_of(node: Node) -> str:
    """Text as it was meant, though YAML may have seen a list or a key in it."""
    words = node.value if isinstance(node.value, str) else node.pair_as_text() or node.typed
    if not words and node.value:
        raise Unfit
    return words.strip()


def on_one_line(data: Data, in_brackets: bool = False) -> str:
    if isinstance(data, list):
        return f"[{', '.join(on_one_line(child, True) for child in data)}]"
    if isinstance(data, dict):
        pairs = [f"{on_one_line(key, True)}: {on_one_line(child, True)}" for key, child in data.items()]
        return f"{{{', '.join(pairs)}}}"
    return data if _PLAIN_WORD.fullmatch(data) else scalar(data, in_brackets)


def prose(key: str, text: str) -> list[str]:
    if "\n" in text and text.replace("\n", "").replace("\t", "").isprintable():
        return [f"{key}: |", *outline.indented(text.split("\n"), 2)]
    return [f"{key}: {scalar(text)}"]


def as_block(lines: Sequence[str]) -> list[str]:
    """An entry with each thing in it on a line of its own, though its value may have been in brackets."""
    if outline.entries(lines)[0].is_block:
        return list(lines)
    node = node_of(lines)
    if node.key is None or isinstance(node.value, str):
        raise Unfit
    if isinstance(node.value, list):
        inside = [("-", child) for child in node.value]
    else:
        inside = [(f"{on_one_line(key)}:", child) for key, child in node.value.items()]
    new = outline.indented(comments_in(lines), 2)
    for head, child in inside:
        is_text = isinstance(child.value, str)
        new.append(f"  {head} {on_one_line(data_of(child)) if is_text or not child.typed else child.typed}")
    return [f"{on_one_line(data_of(node.key))}:", *new]


def comments_in(lines: Sequence[str]) -> list[str]:
    """A `#` begins a comment if the value is the same without it and all that follows."""
    comments = []
    for number, line in enumerate(lines):
        for mark in _MAY_BE_COMMENT.finditer(line):
            without = [*lines[:number], line[: mark.start()], *lines[number + 1 :]]
            if _is_same(lines, without):
                comments.append(line[mark.start() :])
                break
    return comments


def _is_same(lines: Sequence[str], others: Sequence[str]) -> bool:
    try:
        return data_of(node_of(lines)) == data_of(node_of(others))
    except Unfit:
        return False


def with_comments(new: Sequence[str], old: Sequence[str]) -> list[str]:
    """New lines for an entry, with the comments that its old ones had."""
    comments = comments_in(old)
    if len(comments) == 1 and comments[0].startswith("# ") and len(new) == 1:
        return [f"{new[0]}  {comments[0]}"]
    return [*comments, *new]
