"""What a GM has done to a packet's dice: its strips, checks and other lines that are no sheet's fields."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generator.problems import Place

Path = tuple[str, ...]

# Each line's name starts with one of these, as the packet's JSON calls them.
KINDS = ("strips", "checks", "dice", "seen", "bust", "downtime")


class Pinned(NamedTuple):
    text: str
    place: Place


class Throws(NamedTuple):
    rerolled: Mapping[Path, int] = {}  # how often
    pinned: Mapping[Path, Pinned] = {}

    def times(self, path: Path) -> int:
        """How often a line has been rerolled, by itself or with all that it is part of."""
        return sum(self.rerolled.get(path[:end], 0) for end in range(1, len(path) + 1))

    def then(self, later: "Throws") -> "Throws":
        """A later reroll undoes an earlier pin."""
        standing = {path: pin for path, pin in self.pinned.items() if not later.times(path)}
        return Throws(Counter(self.rerolled) + Counter(later.rerolled), {**standing, **later.pinned})


NO_THROWS = Throws()


def throw_path(name: str) -> Path:
    return tuple(part.strip().lower().replace("_", "-").replace(" ", "-") for part in name.split("."))
