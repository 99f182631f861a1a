"""WeasyPrint's log, kept from the terminal and turned into Problems."""

import contextlib
import logging
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path

from generator import files
from generator.blocks import Heading, Picture
from generator.document import Container, Part, walk
from generator.problems import Place, Problem, excerpt

_LOGGERS = ("weasyprint", "fontTools")
_POSITION = re.compile(r"\s*\bat (\d+):(\d+)")
_MOST_CHARACTERS = 12


class PressLog(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._found: list[Problem] = []
        self._characters: dict[str, None] = {}
        self._failed_fonts: set[object] = set()
        self._sheet: Path | None = None
        self._propagated: dict[str, bool] = {}

    def __enter__(self) -> "PressLog":
        for logger in map(logging.getLogger, _LOGGERS):
            self._propagated[logger.name], logger.propagate = logger.propagate, False
            logger.addHandler(self)
        return self

    def __exit__(self, *raised: object) -> None:
        for logger in map(logging.getLogger, _LOGGERS):
            logger.propagate = self._propagated[logger.name]
            logger.removeHandler(self)

    @contextlib.contextmanager
    def reading(self, sheet: Path) -> Iterator[None]:
        """Whatever is logged meanwhile is a fault in this style sheet."""
        self._sheet = sheet
        try:
            yield
        finally:
            self._sheet = None

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        details = record.args if isinstance(record.args, tuple) else ()
        if message.startswith(".notdef"):
            self._characters[str(details[0])] = None
        elif message.startswith("Font-face"):
            if details[0] not in self._failed_fonts:
                self._failed_fonts.add(details[0])
                self._warn(f"the font `{details[0]}` did not load", "Use a whole TTF, OTF or WOFF file.")
        elif message.startswith(("Failed to load", "Failed to render", "Relative URI")):
            name = re.sub(r"'?data:[^ ]*", "a picture", message.partition(" at ")[2]) or message
            self._warn(f"a picture or file did not load: {excerpt(name, 100)}", "Save it as PNG or JPEG.")
        elif self._sheet:
            position = _POSITION.search(message)
            place = Place(str(self._sheet), *map(int, position.groups() if position else ()))
            words = excerpt(_POSITION.sub("", message), 160).rstrip(".")
            remedy = "Mend it or remove it. The PDF is printed without it."
            self._found.append(
                Problem(place, words[:1].lower() + words[1:], remedy, "warning", code="typesetting")
            )

    def _warn(self, message: str, remedy: str) -> None:
        self._found.append(
            Problem(
                Place(str(self._sheet)) if self._sheet else None,
                message,
                remedy,
                "warning",
                code="typesetting",
            )
        )

    def problems(self, parts: Sequence[Part]) -> list[Problem]:
        by_place: dict[Place | None, list[str]] = {}
        texts = list(_texts(parts)) if self._characters else []
        for character in self._characters:
            place = next((place for place, text in texts if character in text), None)
            by_place.setdefault(place, []).append(character)
        return [*self._found, *(_undrawn(place, found) for place, found in by_place.items())]


def _undrawn(place: Place | None, characters: list[str]) -> Problem:
    named = ", ".join(
        f"{character} (U+{ord(character):04X})"
        if unicodedata.category(character)[0] != "C"
        else f"U+{ord(character):04X}"
        for character in characters[:_MOST_CHARACTERS]
    )
    more = len(characters) - _MOST_CHARACTERS
    message = f"no font on this computer has {named}" + (f" and {more} more" if more > 0 else "")
    remedy = "Each prints as an empty box. Install a font that has it, such as one of the Noto family."
    return Problem(files.locate(place, characters[0]), message, remedy, "warning", code="typesetting")


def _texts(parts: Sequence[Part]) -> Iterator[tuple[Place | None, str]]:
    """Everything that each block says, with the place of the item that it is in."""
    for part in parts:
        place = part.place
        yield place, part.title + part.credit
        for block in walk(part.blocks):
            place = block.place or place if isinstance(block, Heading) else place
            if not isinstance(block, Picture):
                yield (
                    place,
                    "".join(_strings(getattr(block, "label", "") if isinstance(block, Container) else block)),
                )


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for inner in value:
            yield from _strings(inner)
    elif is_dataclass(value):
        for field in fields(value):
            yield from _strings(getattr(value, field.name))
