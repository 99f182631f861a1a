"""A GM's own style sheet, made whole: the fonts and pictures beside it are carried inside it."""

import base64
import mimetypes
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import tinycss2

from generator import files, limits
from generator.problems import ContentError, Place, Problem, excerpt, mistake

CARRIED_KINDS = (".ttf", ".otf", ".woff", ".woff2", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class OwnSheet(NamedTuple):
    path: Path
    css: str  # line for line as in the file
    problems: tuple[Problem, ...]


def own_sheet(path: Path, folder: Path) -> OwnSheet:
    """It may name files in `folder` and below."""
    problems: list[Problem] = []

    def warn(token: Any, error: ContentError) -> None:
        place = Place(str(path), token.source_line, token.source_column)
        problems.extend(problem._replace(place=place, severity="warning") for problem in error.problems)

    def carry_files(tokens: list[Any], depth: int) -> None:
        if depth > limits.NESTING:
            message = f"brackets are nested past the limit of {limits.NESTING}"
            raise mistake(message, "Look for some that are not closed.", Place(str(path)), code="limit")
        for index, token in enumerate(tokens):
            if token.type == "at-keyword" and token.lower_value == "import":
                warn(
                    token,
                    mistake(
                        "`@import` is not followed", "Paste those rules into this file.", code="typesetting"
                    ),
                )
                _blank_statement(tokens, index)
            elif token.type == "error" and token.kind == "bad-string":
                tokens[index] = _text('"')  # tinycss2 would write it with a further line break
            try:
                name = _file_named(tokens[index])
                if name is not None:
                    url = _data_url(unquote(name), path.parent, folder)
                    tokens[index] = _text(f'url("{url}")')
            except ContentError as error:
                warn(token, error)
                tokens[index] = _text("none")
            if inner := _inside(tokens[index]):
                carry_files(inner, depth + 1)

    tokens = tinycss2.parse_component_value_list(files.read_text(path))
    carry_files(tokens, 0)
    return OwnSheet(path, tinycss2.serialize(tokens), tuple(problems))


def colours_in(css: str) -> dict[str, str]:
    """The last value of each `--name` that is set to a colour's name or its hex code."""
    return dict(_colours(tinycss2.parse_stylesheet(css)))


def _colours(nodes: list[Any]) -> Iterator[tuple[str, str]]:
    for node in nodes:
        if node.type in ("qualified-rule", "at-rule") and node.content:
            yield from _colours(tinycss2.parse_blocks_contents(node.content))
        elif node.type == "declaration" and re.fullmatch("--[a-z]+", node.name):
            value = tinycss2.serialize(token for token in node.value if token.type != "comment").strip()
            if re.fullmatch("#[0-9a-fA-F]{3,8}|[a-z]+", value):
                yield node.name[2:], value


def _text(css: str) -> Any:
    return tinycss2.ast.LiteralToken(0, 0, css)


def _inside(token: Any) -> list[Any]:
    """What lies between the brackets of a function or a block."""
    return getattr(token, "arguments", None) or getattr(token, "content", [])


def _blank_statement(tokens: list[Any], start: int) -> None:
    """Up to its semicolon or, where that was forgotten, the end of its line."""
    for index in range(start, len(tokens)):
        token = tokens[index]
        if token.type == "whitespace" and "\n" in token.value:
            return
        tokens[index] = _text("")
        if token == ";":
            return


def _file_named(token: Any) -> str | None:
    """The name in a `url()`, unless it needs no file."""
    name = None
    if token.type == "error" and token.kind == "bad-url":
        raise mistake(
            "this `url()` cannot be read", "Put quotation marks round the file's name.", code="typesetting"
        )
    if token.type == "url":
        name = token.value
    elif token.type == "function" and token.lower_name == "url":
        name = next((part.value for part in token.arguments if part.type == "string"), "")
    if name is None or name.startswith(("data:", "#")):
        return None
    return str(name)


def _data_url(name: str, beside: Path, folder: Path) -> str:
    remedy = "Put the file beside the style sheet, and give its name alone."
    outside = f"`{excerpt(name)}` is not loaded, as it is not in the style sheet's folder"
    if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", name) or "\0" in name:
        raise mistake(outside, remedy, code="typesetting")
    path = Path(os.path.realpath(beside / re.split("[?#]", name)[0]))
    if not path.is_relative_to(os.path.realpath(folder)):
        raise mistake(outside, remedy, code="typesetting")
    if path.suffix.lower() not in CARRIED_KINDS:
        raise mistake(
            f"`{excerpt(name)}` is not a font or a picture",
            f"Use one of: {', '.join(CARRIED_KINDS)}.",
            code="typesetting",
        )
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise mistake(f"`{excerpt(name)}` is missing", remedy, code="typesetting")
    data = base64.b64encode(files.read_bytes(path, limits.PICTURE_BYTES)).decode()
    return f"data:{mimetypes.guess_type(path.name)[0] or 'application/octet-stream'};base64,{data}"
