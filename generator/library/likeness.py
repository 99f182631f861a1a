"""Following `like` from one world, sheet or plan style to the next."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from generator.problems import Problem, no_such
from generator.rules.world import Named


class Heir(Protocol):
    @property
    def like(self) -> Named | None: ...


T = TypeVar("T", bound=Heir)


def lineage_of(id: str, stated: Mapping[str, T]) -> list[tuple[str, T]]:
    """Itself, then the one that it is like, and so on. It ends early at a `like` that is broken."""
    found: dict[str, T] = {}
    while id in stated and id not in found:
        heir = found[id] = stated[id]
        id = heir.like[0] if heir.like else ""
    return list(found.items())


def broken_like(eldest: Heir, stated: Mapping[str, Heir], noun: str) -> Problem | None:
    """If the last of a lineage has a `like`, that leads nowhere, or back."""
    if eldest.like is None:
        return None
    id, place = eldest.like
    if id in stated:
        message = f"{noun}s are `like` each other in a circle"
        return Problem(place, message, "Remove one `like`.", code="cycle")
    return no_such(noun, id, stated, place)
