"""The words that a floor plan is described in, and the style that a world gives it under `plans:`."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from generator.problems import Place
from generator.rules.plan_parts import FOOTPRINTS, THINGS

ROOMS = ("hall", "side", "cage", "office", "back", "vault", "gallery", "cellar")
BOLT_HOLE_ROOMS = ("office", "back", "side", "hall", "cellar")
SURROUNDS = (
    "street", "boardwalk", "garden", "plain", "rock", "gulch", "quay", "water", "mud", "sea", "rails", "void",
    "mist", "none",
)  # fmt: skip
FLOORS = ("planks", "flags", "tiles", "earth", "bare")


class Thing(NamedTuple):
    """A landmark or a piece of furniture. plan_parts.py says what each part means."""

    length: int
    depth: int
    stands: str
    number: int
    flat: bool
    strip: bool
    outer: bool
    seats: tuple[int, ...]  # x and y of each gaming table that stands on it

    @property
    def size(self) -> tuple[int, int]:
        return self.length, self.depth


def blocks(text: str) -> dict[str, str]:
    """Each name that starts a line, with the indented lines below it. A deeper indent goes on a line."""
    found = text.replace("\n    ", " ").replace("\n ", "\t").split("\n")
    pairs = (block.partition("\t") for block in found if block[:1].isalpha())
    return {name: lines.replace("\t", "\n") for name, _, lines in pairs}


@cache
def footprints() -> Mapping[str, str]:
    return blocks(FOOTPRINTS)


@cache
def all_things() -> Mapping[str, str]:
    lines = (line for line in THINGS.split("\n") if line[:1].isalpha())
    entries = (entry.strip().partition(" ") for line in lines for entry in line.rstrip(";").split(";"))
    return {name: rest for name, _, rest in entries}


@cache
def thing(name: str) -> Thing:
    heading, _, seats = all_things()[name].partition(" seats ")
    length, depth, stands, *words = heading.split()
    number = next((int(word) for word in words if word.isdigit()), 1)
    offsets = tuple(map(int, seats.split()))
    flat, strip, outer = "flat" in words, "strip" in words, "outer" in words
    return Thing(int(length), int(depth), stands, number, flat, strip, outer, offsets)


@cache
def things_that_stand(*ways: str) -> tuple[str, ...]:
    return tuple(name for name, text in all_things().items() if text.split(None, 3)[2] in ways)


def landmarks() -> tuple[str, ...]:
    return things_that_stand(
        "middle", "head", "wall", "about", "bar", "by-bar", "across", "entrance", "outside"
    )


class PlanStyle(NamedTuple):
    """A style with all that it inherits. library/shapes/plans.py says what each trait means."""

    name: str
    place: Place
    footprints: tuple[str, ...] = ("street-front",)
    surround: str = "none"
    floor: str = "bare"
    front_door: str = "double"
    pillars: str = "column"
    tables: tuple[str, ...] = ("oblong",)
    tables_stand: str = "in-order"
    furniture: Mapping[str, tuple[str, ...]] = {}


class StatedStyle(NamedTuple):
    """A style as it is written: only the traits that differ from those that it inherits."""

    place: Place
    like: tuple[str, Place] | None
    traits: Mapping[str, Any]
