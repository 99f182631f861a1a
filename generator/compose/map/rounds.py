"""The way that a guard walks from room to room: through doors, and round the furniture."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise, product
from math import ceil, dist
from typing import NamedTuple

from generator.compose.map.places import Spot, Where, middle_of
from generator.compose.plan import Survey

Cell = tuple[int, int]
_FINE = 2  # cells to a square
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_TURN, _IN_THE_WAY, _OVER_WORDS = 3, 12, 60  # what each costs, in steps


class Round(NamedTuple):
    lines: list[list[Spot]]  # more than one, where it goes by stairs or a coupling
    rooms: list[str]  # all that it enters, in order


def along(line: Sequence[Spot], step: float) -> Iterator[Spot]:
    """Points on a line, no more than `step` apart."""
    for (x, y), (to_x, to_y) in pairwise(line):
        count = max(1, ceil(dist((x, y), (to_x, to_y)) / step))
        for n in range(count + 1):
            yield x + (to_x - x) * n / count, y + (to_y - y) * n / count


def _cell(spot: Spot) -> Cell:
    return round(spot[0] * _FINE), round(spot[1] * _FINE)


def _spot(cell: Cell) -> Spot:
    return cell[0] / _FINE, cell[1] / _FINE


def _either_side(start: Spot, end: Spot) -> tuple[Spot, Spot]:
    """A step in front of a door, and a step behind it."""
    (x, y), step = middle_of(start, end), 0.6 / dist(start, end)
    dx, dy = (end[1] - start[1]) * step, (start[0] - end[0]) * step
    return (x + dx, y + dy), (x - dx, y - dy)


def walk_round(survey: Survey, stops: Sequence[Where]) -> Round:
    floor, spots = _Floor(survey), {room.id: room.spots for room in survey.rooms}
    cells = [floor.nearest(map(_cell, spots[room]), at) for room, at in stops]
    lines: list[list[Spot]] = []
    rooms, walked = [stops[0].room], set[tuple[Cell, Cell]]()
    for start, end in pairwise(cells):
        for here, there in pairwise(floor.path(start, end)):
            way = floor.ways.get(here, {}).get(there)
            rooms += [room for room in (way.rooms if way else ()) if room not in rooms]
            # A stretch is drawn only once, or the dots of the way back would fill those of the way out.
            if {(here, there), (there, here)} & walked or (way and not way.door):
                continue
            walked.add((here, there))
            if not lines or lines[-1][-1] != _spot(here):
                lines.append([_spot(here)])
            lines[-1] += [way.door, _spot(there)] if way and way.door else [_spot(there)]
    return Round(list(map(_corners, lines)), rooms)


def _corners(line: list[Spot]) -> list[Spot]:
    corners = [line[0]]
    for before, here, after in zip(line, line[1:], line[2:], strict=False):
        if middle_of(before, after) != here:
            corners.append(here)
    return [*corners, line[-1]]


class _Way(NamedTuple):
    rooms: tuple[str, str]
    door: Spot | None = None  # its middle. Stairs and couplings have none


class _Floor:
    """Walls and doors shut their cells. A door or a flight of stairs joins two cells that are open."""

    def __init__(self, survey: Survey) -> None:
        self._size = survey.width * _FINE, survey.height * _FINE
        self._shut: set[Cell] = set()
        for line in (*survey.walls, *(opening.ends for opening in (*survey.doors, *survey.windows))):
            self._shut |= set(map(_cell, along(line, 0.4 / _FINE)))
        self._extra_cost = {(x + dx, y + dy): _IN_THE_WAY for x, y in self._shut for dx, dy in _STEPS}
        for boxes, cost in (survey.things, _IN_THE_WAY), (survey.words, _OVER_WORDS):
            for box in boxes:
                (left, top), (right, bottom) = _cell(box[:2]), _cell(box[2:])
                for cell in product(range(left, right + 1), range(top, bottom + 1)):
                    self._extra_cost[cell] = cost
        self.ways: dict[Cell, dict[Cell, _Way]] = {}
        for door in survey.doors:
            if door.kind == "door":
                self._join(*_either_side(*door.ends), _Way((door.room, door.to), middle_of(*door.ends)))
        for flight in survey.stairs:
            self._join(flight.foot, flight.head, _Way((flight.room, flight.to)))

    def _join(self, one: Spot, other: Spot, way: _Way) -> None:
        ends = []
        for spot in (one, other):
            x, y = _cell(spot)
            ends.append(self.nearest(product(range(x - 1, x + 2), range(y - 1, y + 2)), spot))
        for here, there in (ends, ends[::-1]):
            self.ways.setdefault(here, {})[there] = way

    def nearest(self, cells: Iterable[Cell], spot: Spot) -> Cell:
        """An open one, if there is any. Rounding hides the last digits, in which platforms differ."""
        return min(cells, key=lambda cell: (cell in self._shut, round(dist(_spot(cell), spot), 3)))

    def path(self, start: Cell, end: Cell) -> list[Cell]:
        """The easiest way, by A*. Nothing, if there is none."""
        came_from: dict[Cell, Cell] = {}
        waiting = [(0, 0, start, start)]
        while waiting and end not in came_from:
            _, cost, here, last = heappop(waiting)
            if here in came_from:
                continue
            came_from[here] = last
            for there in self._next_to(here):
                if there not in came_from:
                    turns = there[0] != last[0] and there[1] != last[1]
                    total = cost + 1 + _TURN * turns + self._extra_cost.get(there, 0)
                    to_go = abs(there[0] - end[0]) + abs(there[1] - end[1])
                    heappush(waiting, (total + to_go, total, there, here))
        path = [end] if end in came_from else []
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def _next_to(self, cell: Cell) -> Iterator[Cell]:
        yield from self.ways.get(cell, ())
        for dx, dy in _STEPS:
            x, y = cell[0] + dx, cell[1] + dy
            if (x, y) not in self._shut and 0 <= x <= self._size[0] and 0 <= y <= self._size[1]:
                yield x, y
