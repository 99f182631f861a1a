"""The way that a guard walks from room to room: through doors, and round the furniture."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from generator.compose.map.places import Spot, Where, middle_of
from generator.compose.plan import Survey

Cell = tuple[int, int]
_FINE = 2  # cells to a square
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_TURN, _IN_THE_WAY = 3, 12  # what each costs, in steps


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


def _cells(line: Sequence[Spot]) -> set[Cell]:
    return set(map(_cell, along(line, 0.4 / _FINE)))


def walk_round(survey: Survey, stops: Sequence[Where]) -> Round:
    floor = _Floor(survey)
    spots = {room.id: room.spots for room in survey.rooms}
    cells = []
    for room, at in stops:
        cells.append(_cell(min(spots[room], key=lambda spot: round(dist(spot, at), 3), default=at)))
    lines: list[list[Cell]] = []
    rooms, walked = [stops[0].room], set[tuple[Cell, Cell]]()
    for start, end in pairwise(cells):
        for here, there in pairwise(floor.path(start, end)):
            rooms += [room for room in floor.joins.get(there, ()) if room not in rooms]
            # A stretch is drawn only once, or the dashes of the way back would fill those of the way out.
            if {(here, there), (there, here)} & walked or floor.stairs.get(here) == there:
                continue
            walked.add((here, there))
            if not lines or lines[-1][-1] != here:
                lines.append([here])
            lines[-1].append(there)
    return Round([[(x / _FINE, y / _FINE) for x, y in _corners(line)] for line in lines], rooms)


def _corners(line: list[Cell]) -> list[Cell]:
    turns = [b for a, b, c in zip(line, line[1:], line[2:], strict=False) if a[0] != c[0] and a[1] != c[1]]
    return [line[0], *turns, line[-1]]


class _Floor:
    def __init__(self, survey: Survey) -> None:
        self._size = survey.width * _FINE, survey.height * _FINE
        self._shut: set[Cell] = set()
        for line in (*survey.walls, *(opening.ends for opening in (*survey.doors, *survey.windows))):
            self._shut |= _cells(line)
        self._awkward = {(x + dx, y + dy) for x, y in self._shut for dx, dy in _STEPS}
        self.joins: dict[Cell, tuple[str, str]] = {}
        for door in survey.doors:
            if door.kind == "door":
                cell = _cell(middle_of(*door.ends))
                self._shut.discard(cell)
                self.joins[cell] = door.room, door.to
        self.stairs: dict[Cell, Cell] = {}
        for flight in survey.stairs:
            foot, head = _cell(flight.foot), _cell(flight.head)
            self.stairs |= {foot: head, head: foot}
            self.joins[foot] = self.joins[head] = flight.room, flight.to
            self._shut -= {foot, head}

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
                    total = cost + 1 + _TURN * turns + _IN_THE_WAY * (there in self._awkward)
                    to_go = abs(there[0] - end[0]) + abs(there[1] - end[1])
                    heappush(waiting, (total + to_go, total, there, here))
        path = [end] if end in came_from else []
        while path and path[-1] != start:
            path.append(came_from[path[-1]])
        return path[::-1]

    def _next_to(self, cell: Cell) -> Iterator[Cell]:
        if cell in self.stairs:
            yield self.stairs[cell]
        for dx, dy in _STEPS:
            x, y = cell[0] + dx, cell[1] + dy
            if (x, y) not in self._shut and 0 <= x <= self._size[0] and 0 <= y <= self._size[1]:
                yield x, y
