"""A floor plan as plain data for a kept venue: its labels, and one line of text for each thing on it."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from generator.problems import ContentError, Place, excerpt, mistake
from generator.rules.floorplan.lettering import fit
from generator.rules.floorplan.model import (
    KEYS,
    LABELS,
    LETTERS,
    LEVELS,
    OUTSIDE,
    WAYS_OUT,
    Caption,
    Door,
    FloorPlan,
    Item,
    Placing,
    PlanSpec,
    Room,
    Stairs,
)
from generator.rules.floorplan.shapes import (
    EAST,
    FRAME,
    NORTH,
    SOUTH,
    WEST,
    Box,
    Point,
    Polygon,
    box_of,
    oblong,
)
from generator.rules.plan_style import FLOORS, ROOMS, SURROUNDS, PlanStyle, all_things, footprints

_SIDES = {"north": NORTH, "east": EAST, "south": SOUTH, "west": WEST}
_SIDE_NAMES = {side: name for name, side in _SIDES.items()}
_DOORS = ("door", "window", *WAYS_OUT)
_MOST_LINES = 400
_MOST_CORNERS = 600
_REMEDY = "Undo the edit to the plan, or keep the venue again."


def plan_to_stored(plan: FloorPlan) -> dict[str, Any]:
    spec, (mirrored, across, down) = plan.spec, plan.placing
    names = spec.footprint or "-", spec.surround, spec.floor, spec.landmark or "-"
    lines = [_line("site", *names, int(mirrored), across, down, *plan.boss, *plan.scale)]
    for room in plan.rooms:
        for what, shapes in ("walls", room.shapes), ("passage", room.passages):
            lines += [_line(what, room.role, *(n for point in shape for n in point)) for shape in shapes]
    for door in plan.doors:
        lines.append(_line("opening", door.kind, door.room, door.to, *door.start, *door.end))
    for stairs in plan.stairs:
        lines.append(_line("stairs", stairs.kind, stairs.room, stairs.to, *stairs.foot, *stairs.head))
    for item in plan.tables + plan.furniture:
        lines.append(_line("item", item.kind, item.room, *item.box, _SIDE_NAMES[item.back]))
    for role, box, lettering, mark, upright in plan.captions:
        lines.append(_line("name", role, *box, lettering.size, lettering.width, mark or "-", int(upright)))
    labels = {name: getattr(spec, name) for name in LABELS if name not in LEVELS or getattr(spec, name)}
    return {"style": spec.style.name, **labels, "drawing": lines}


def _line(*words: object) -> str:
    return " ".join(map(str, words))


class _Line:
    """Hands out the words of one line in turn."""

    def __init__(self, text: object) -> None:
        self._text = str(text)
        self._words = self._text.split()[::-1]

    def fault(self) -> ContentError:
        return mistake(f"the plan's line `{excerpt(self._text)}` cannot be read", _REMEDY)

    def word(self, choices: Collection[str]) -> str:
        if not self._words or self._words[-1] not in choices:
            raise self.fault()
        return self._words.pop()

    def number(self, least: int = 0, most: int = FRAME.width) -> int:
        word = self._words.pop() if self._words else ""
        if not re.fullmatch(r"-?[0-9]{1,3}", word) or not least <= int(word) <= most:
            raise self.fault()
        return int(word)

    def point(self) -> Point:
        return self.number(FRAME.left, FRAME.right), self.number(FRAME.top, FRAME.bottom)

    def box(self) -> Box:
        left, top = self.point()
        return Box(left, top, self.number(left + 1, FRAME.right), self.number(top + 1, FRAME.bottom))

    def polygon(self) -> Polygon:
        points = [self.point(), self.point(), self.point()]
        while self._words:
            points.append(self.point())
        if len(set(points)) < len(points):
            raise self.fault()
        return tuple(points)

    def side(self) -> Point:
        return _SIDES[self.word(_SIDES)]


class _Reader:
    """`style`, `room` and `door` are the lines of plans that were kept before there were footprints."""

    def __init__(self, spec: PlanSpec) -> None:
        self.spec = spec
        self.site: tuple[Placing, Point, Box] | None = None
        self.shapes: dict[str, list[Polygon]] = {}
        self.passages: dict[str, list[Polygon]] = {}
        self.doors: list[Door] = []
        self.stairs: list[Stairs] = []
        self.items: list[Item] = []
        self.captions: list[Caption] = []

    def read(self, line: _Line) -> None:
        what = line.word(
            ("site", "walls", "passage", "opening", "stairs", "item", "name", "style", "room", "door")
        )
        if what == "site":
            self.spec = self.spec._replace(
                footprint=line.word((*footprints(), "-")).strip("-"),
                surround=line.word(SURROUNDS),
                floor=line.word(FLOORS),
                landmark=line.word((*all_things(), "-")).strip("-"),
            )
            placing = Placing(bool(line.number()), line.number(-FRAME.width), line.number(-FRAME.width))
            self.site = placing, line.point(), line.box()
        elif what in ("walls", "passage"):
            shapes = self.shapes if what == "walls" else self.passages
            shapes.setdefault(line.word(ROOMS), []).append(line.polygon())
        elif what == "opening":
            self._hang(line, Door(*self._door_between(line), line.point(), line.point()))
        elif what == "stairs":
            kind, room, to = (
                line.word(("up", "down", "coupling")),
                line.word(self.shapes),
                line.word(self.shapes),
            )
            self.stairs.append(Stairs(kind, room, to, line.box(), line.box()))
        elif what == "item":
            kind, room = line.word(all_things()), line.word((*ROOMS, OUTSIDE))
            self.items.append(Item(kind, room, line.box(), line.side()))
        elif what == "name":
            self._name(line)
        elif what == "style":
            outside = line.word(("none", "rock", "plinth", "buttresses", "boardwalk"))
            self.spec = self.spec._replace(surround=outside if outside in SURROUNDS else "none", floor="bare")
            line.number()
            self.site = Placing(), line.point(), line.box()
        elif what == "room":
            role, box, cuts = line.word(ROOMS), line.box(), [line.number(most=70) for _ in range(4)]
            if max(cuts) > min(box.width, box.height):
                raise line.fault()
            self.shapes.setdefault(role, []).append(oblong(box, cuts, rounded=bool(line.number())))
        else:
            self._door_with_passage(line)

    def _door_between(self, line: _Line) -> tuple[str, str, str]:
        kind = line.word(_DOORS)
        return (
            kind,
            line.word(self.shapes),
            line.word(self.shapes if kind == "door" else (*self.shapes, OUTSIDE)),
        )

    def _hang(self, line: _Line, door: Door) -> None:
        if door.start == door.end:
            raise line.fault()
        self.doors.append(door)

    def _door_with_passage(self, line: _Line) -> None:
        between, (x, y), (dx, dy) = self._door_between(line), line.point(), line.side()
        half, passage = line.number(most=40) // 2, line.number(most=50)
        door = Door(*between, (x + dy * half, y - dx * half), (x - dy * half, y + dx * half))
        self._hang(line, door)
        if passage:
            corridor = box_of([door.start, (door.end[0] + dx * passage, door.end[1] + dy * passage)])
            self.passages.setdefault(door.to, []).append(oblong(corridor))

    def _name(self, line: _Line) -> None:
        role, box, size, width = line.word(LABELS), line.box(), line.number(5), line.number()
        mark = line.word(("-", "before", "after", "above") if role in (*KEYS, *LEVELS, "boss") else ("-",))
        upright = bool(line.number())
        depth = max(box.height if upright else box.width, 6)
        lettering = fit(getattr(self.spec, role), size, max(width, 18), depth)
        self.captions.append(Caption(role, box, lettering, mark.strip("-"), upright))


def plan_from_stored(data: object) -> FloorPlan:
    if not isinstance(data, Mapping) or not isinstance(data.get("drawing"), list):
        raise mistake("this plan has no `drawing`", _REMEDY)
    if len(data["drawing"]) > _MOST_LINES:
        raise mistake(f"this plan is over the limit of {_MOST_LINES} lines", _REMEDY, code="limit")
    labels: dict[str, Any] = {name: str(data.get(name, "")) for name in LABELS}
    found = _Reader(PlanSpec(PlanStyle(str(data.get("style")), Place("")), 0, **labels))
    for text in data["drawing"]:
        found.read(_Line(text))
    rooms = tuple(
        Room(role, tuple(shapes), tuple(found.passages.get(role, ())))
        for role, shapes in found.shapes.items()
    )
    if sum(len(shape) for room in rooms for shape in room.floors) > _MOST_CORNERS:
        raise mistake(f"this plan is over the limit of {_MOST_CORNERS} corners", _REMEDY, code="limit")
    tables = tuple(item for item in found.items if item.stands == "table")
    if found.site is None or list(found.shapes)[:1] != ["hall"] or not 1 <= len(tables) <= len(LETTERS):
        raise mistake("this plan lacks its site, its hall or its tables", _REMEDY)
    placing, boss, scale = found.site
    furniture = tuple(item for item in found.items if item not in tables)
    doors, stairs, captions = tuple(found.doors), tuple(found.stairs), tuple(found.captions)
    spec = found.spec._replace(tables=len(tables))
    return FloorPlan(spec, placing, rooms, doors, stairs, tables, furniture, captions, boss, scale)
