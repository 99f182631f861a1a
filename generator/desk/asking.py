"""What the page asked for: one JSON object in a POST, whose values may come from an address."""

import unicodedata
from collections.abc import Collection
from typing import Any

from flask import request

from generator import limits
from generator.desk.campaign import campaign
from generator.document import Edition
from generator.library.library import Library
from generator.problems import ContentError, excerpt, mistake


class Asked:
    """Reads each value as the kind that is wanted. One that is left out, null or empty gives the default."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise _unreadable("request")
        self.values: dict[str, Any] = values

    def text(self, name: str, longest: int = limits.TEXT_LENGTH) -> str:
        value = self.values.get(name)
        return "" if value is None else _text(value, name, longest)

    def texts(self, name: str, longest: int = limits.TEXT_LENGTH) -> list[str]:
        return [_text(value, name, longest) for value in self._list(name)]

    def number(self, name: str, lowest: int, highest: int) -> int | None:
        text = self.text(name).strip().replace("−", "-")
        if not text:
            return None
        is_whole = len(text) < 20 and text.removeprefix("-" if text[0] == "-" else "+").isdecimal()
        if not is_whole or not lowest <= int(text) <= highest:
            remedy = f"Give a whole number from {lowest:,} to {highest:,}."
            raise mistake(f"the {name} cannot be `{excerpt(text)}`", remedy)
        return int(text)

    def flag(self, name: str) -> bool:
        return self.values.get(name) in (True, "yes")

    def choice(self, name: str, choices: Collection[str], default: str = "") -> str:
        text = self.text(name)
        if text and text not in choices:
            raise mistake(f"there is no {name} `{excerpt(text)}`", f"Choose one of: {', '.join(choices)}.")
        return text or default

    def group(self, name: str) -> "Asked":
        return Asked(self.values.get(name) or {})

    def groups(self, name: str) -> list["Asked"]:
        return [Asked(value) for value in self._list(name)]

    def boxes(self, name: str, longest: int = limits.TEXT_LENGTH) -> dict[str, str]:
        """A group of texts as they were typed into a form, less any spaces round them."""
        group = self.group(name)
        return {box: group.text(box, longest).strip() for box in group.values}

    def _list(self, name: str) -> list[object]:
        values = self.values.get(name) or []
        if not isinstance(values, list):
            raise _unreadable(name)
        return values

    @property
    def edition(self) -> Edition:
        return "player" if self.choice("edition", ("gm", "player")) == "player" else "gm"

    @property
    def tier(self) -> int | None:
        return self.number("tier", 1, limits.TIERS)

    def library(self) -> Library:
        """The content, in the `world` and with the `preset` that were asked for."""
        return campaign().library(self.text("world"), self.text("preset"))


def asked() -> Asked:
    return Asked(request.get_json(silent=True))


def _text(value: object, name: str, longest: int) -> str:
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise _unreadable(name)
    if len(str(value)) > longest:
        raise mistake(f"the {name} is over the limit of {longest:,} characters", "Shorten it.", code="limit")
    # JSON can carry half of a character, which no file can.
    return unicodedata.normalize("NFC", str(value).encode(errors="replace").decode())


def _unreadable(name: str) -> ContentError:
    return mistake(f"the desk cannot read this {name}", "Check the address, or start again from the menu.")
