"""Free spots on a plan, handed out one at a time so that no two marks meet."""

from collections.abc import Iterable, Mapping
from math import dist
from typing import NamedTuple

from generator.compose.plan import Survey
from generator.problems import excerpt, mistake, suggest
from generator.rules.floorplan.model import LETTERS
from generator.rules.plan_style import ROOMS

Spot = tuple[float, float]  # in squares
_APART, _CLEAR = 0.95, 0.25  # from another mark, and from words
_PLACES = (*ROOMS, "front", "back door", "bar", *LETTERS)


class Where(NamedTuple):
    room: str
    at: Spot


def middle_of(one: Spot, other: Spot) -> Spot:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def places_in(text: str, field: str, labels: Mapping[str, str]) -> list[str]:
    """A list with commas, such as `front, cage`. `labels` are other names for places."""
    known = {name.casefold(): place for name, place in (*labels.items(), *zip(_PLACES, _PLACES, strict=True))}
    names = [name.strip() for name in text.split(",") if name.strip()]
    for name in names:
        if name.casefold() not in known:
            remedy = suggest(name, _PLACES, f"Choose from {', '.join(_PLACES)}.")
            raise mistake(
                f"`{field}` names `{excerpt(name)}`, which is no place on a plan", remedy, code="unknown"
            )
    return [known[name.casefold()] for name in names]


class Places:
    """A place is a room's id, a way out, the bar or a table's letter."""

    def __init__(self, survey: Survey) -> None:
        self.rooms = {room.id: room for room in survey.rooms}
        self._places = {
            id: Where(id, middle_of(room.box[:2], room.box[2:])) for id, room in self.rooms.items()
        }
        self._places["bar"] = Where("hall", survey.bar)
        for door in survey.doors:
            if door.kind != "door":
                self._places[door.kind.replace("_", " ")] = Where(door.room, middle_of(*door.ends))
        for letter, at in survey.tables.items():
            self._places[letter] = Where("hall", at)
        self._words = survey.words
        self._taken = [survey.boss] if survey.boss else []

    def named(self, text: str, field: str) -> list[str]:
        """Those of a list that this plan has. A room may also go by its name on it."""
        labels = {room.name: id for id, room in self.rooms.items()}
        return [name for name in places_in(text, field, labels) if name in self._places]

    def middle(self, name: str) -> Where:
        return self._places.get(name, self._places["hall"])

    def corner(self, room: str) -> Where:
        return Where(room, self.rooms[room].box[:2])

    def take(self, name: str) -> Where:
        return self.beside(self.middle(name))

    def beside(self, where: Where) -> Where:
        """The nearest free spot in the same room. In a full room that is on furniture, and last on words."""
        room = self.rooms[where.room]
        spot = self._nearest(filter(self._is_off_words, room.spots), where.at)
        if spot is None:
            left, top, right, bottom = (round(edge * 2) for edge in room.box)
            anywhere = [(x / 2, y / 2) for x in range(left + 1, right) for y in range(top + 1, bottom)]
            spot = self._nearest(filter(self._is_off_words, anywhere), room.spots[0])
            spot = spot or self._nearest(anywhere, room.spots[0]) or room.spots[0]
        self._taken.append(spot)
        return Where(where.room, spot)

    def _is_off_words(self, spot: Spot) -> bool:
        x, y = spot
        for left, top, right, bottom in self._words:
            if left - _CLEAR < x < right + _CLEAR and top - _CLEAR < y < bottom + _CLEAR:
                return False
        return True

    def _nearest(self, spots: Iterable[Spot], to: Spot) -> Spot | None:
        # Rounding hides the last digits, in which platforms differ.
        for spot in sorted(spots, key=lambda spot: round(dist(spot, to), 3)):
            if all(dist(spot, other) >= _APART for other in self._taken):
                return spot
        return None
