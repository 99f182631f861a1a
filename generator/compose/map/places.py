"""Free spots on a plan, handed out one at a time so that no two marks meet."""

from math import dist
from typing import NamedTuple

from generator.compose.plan import Survey
from generator.problems import excerpt, mistake, suggest

Spot = tuple[float, float]  # in squares
_APART = 0.95


class Where(NamedTuple):
    room: str
    at: Spot


def middle_of(one: Spot, other: Spot) -> Spot:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


class Places:
    """A place is a room's id, a way out, the bar or a table's letter."""

    def __init__(self, survey: Survey) -> None:
        self.rooms = {room.id: room for room in survey.rooms}
        self._places = {
            id: Where(id, middle_of(room.box[:2], room.box[2:])) for id, room in self.rooms.items()
        }
        self._places["bar"] = self._places["hall"]
        for door in survey.doors:
            if door.kind != "door":
                self._places[door.kind.replace("_", " ")] = Where(door.room, middle_of(*door.ends))
        for letter, at in survey.tables.items():
            self._places[letter] = Where("hall", at)
        self._taken = [survey.boss] if survey.boss else []

    def named(self, text: str, field: str) -> list[str]:
        """From a list with commas, in which a room may also go by its name on the plan."""
        known = {name.casefold(): name for name in self._places}
        known |= {room.name.casefold(): id for id, room in self.rooms.items()}
        names = [name.strip() for name in text.split(",") if name.strip()]
        for name in names:
            if name.casefold() not in known:
                message = f"`{field}` names `{excerpt(name)}`, which is not on this plan"
                remedy = suggest(name, self._places, f"Choose from {', '.join(self._places)}.")
                raise mistake(message, remedy, code="unknown")
        return [known[name.casefold()] for name in names]

    def middle(self, name: str) -> Where:
        return self._places.get(name, self._places["hall"])

    def take(self, name: str) -> Where:
        return self.beside(self.middle(name))

    def beside(self, where: Where) -> Where:
        """The nearest free spot in the same room. In a full room, the one that is least crowded."""

        def room_round(spot: Spot) -> float:
            return min((dist(spot, other) for other in self._taken), default=_APART)

        spots = sorted(self.rooms[where.room].spots, key=lambda spot: round(dist(spot, where.at), 3))
        spot = next((spot for spot in spots if room_round(spot) >= _APART), None)
        spot = spot or max(spots, key=room_round, default=where.at)
        self._taken.append(spot)
        return Where(where.room, spot)
