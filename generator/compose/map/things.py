"""What a venue's lines name and its plan does not draw. The GM's map gives each thing a lettered spot."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple

from generator.compose.map.places import Places, Where


class Thing(NamedTuple):
    sign: str
    name: str
    where: Where


def named_in(text: str, nouns: Iterable[str]) -> list[str]:
    """In the order of the text. Of `grand piano` and `piano`, only the longer is found."""
    longest_first = sorted(filter(None, nouns), key=lambda noun: (-len(noun), noun))
    pattern = "|".join(map(re.escape, longest_first))
    return re.findall(rf"\b(?:{pattern})\b", text.lower()) if pattern else []


def mark_things(named: Iterable[tuple[str, Where]], places: Places) -> list[Thing]:
    """One spot for each in a room, however often it is named there."""
    things: list[Thing] = []
    for name, where in named:
        present = [kind for kind, _ in places.rooms[where.room].furniture]
        present += [thing.name for thing in things if thing.where.room == where.room]
        if _last_word(name) not in map(_last_word, present) and len(things) < len(ascii_lowercase):
            things.append(Thing(ascii_lowercase[len(things)], name, places.beside(where)))
    return things


def _last_word(name: str) -> str:
    """So that a drawn `long-mirror` will do for `mirrors`."""
    return re.split("[ -]", name)[-1].removesuffix("s")
