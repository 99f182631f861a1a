"""What a floor plan is made of."""

from math import isqrt
from typing import Any, NamedTuple

from generator.rules.floorplan.lettering import Lettering
from generator.rules.floorplan.shapes import EAST, NORTH, SOUTH, WEST, Box, Point, Polygon, apart, box_of
from generator.rules.plan_style import PlanStyle, thing

PUBLIC_ROOMS = ("hall", "side", "gallery")
LEVELS = ("gallery", "cellar")  # rooms that are drawn beside the ground floor
OUTSIDE = "outside"
WAYS_OUT = ("front", "back_door", "bolt_hole")
KEYS = {"cage": 1, "office": 2, "front": 3, "back_door": 4, "bolt_hole": 5}
BADGE = 10  # the space that a key's number takes
LETTERS = "ABCDEF"
LABELS = (
    "hall", "bar", "cage", "office", "side", "back", "vault", "front", "back_door", "bolt_hole", "boss",
    "gallery", "cellar",
)  # fmt: skip


class PlanSpec(NamedTuple):
    """What is asked for. There is no vault, gallery or cellar if its label is empty."""

    style: PlanStyle
    tables: int
    hall: str = ""
    bar: str = ""
    cage: str = ""
    office: str = ""
    side: str = ""
    back: str = ""
    vault: str = ""
    front: str = ""
    back_door: str = ""
    bolt_hole: str = ""
    boss: str = ""
    gallery: str = ""
    cellar: str = ""
    footprint: str = ""
    surround: str = ""
    floor: str = ""
    landmark: str = ""
    props: tuple[str, ...] = ()
    yard: str = ""
    bolt_hole_in: tuple[str, ...] = ()

    @property
    def sights(self) -> list[str]:
        return [kind for kind in dict.fromkeys((self.landmark, *self.props)) if kind]


class Room(NamedTuple):
    """Where rooms overlap, the floor belongs to the later one. The hall is first, so it has what is left."""

    role: str  # the field of PlanSpec that names it
    shapes: tuple[Polygon, ...]
    passages: tuple[Polygon, ...] = ()  # floor that is outside its bounds

    @property
    def floors(self) -> tuple[Polygon, ...]:
        return self.shapes + self.passages


class Door(NamedTuple):
    kind: str  # door, window, front, back_door, bolt_hole or coupling
    room: str  # whose wall it is in
    to: str
    start: Point
    end: Point  # clockwise round `room`

    @property
    def at(self) -> Point:
        return (self.start[0] + self.end[0]) // 2, (self.start[1] + self.end[1]) // 2

    def beyond(self, distance: int) -> Point:
        """A point out from the middle of the door, or inside `room` if the distance is negative."""
        (x, y), (to_x, to_y) = self.start, self.end
        width = isqrt(apart(self.start, self.end))
        across, down = (to_y - y) * distance // width, (x - to_x) * distance // width
        return (x + to_x) // 2 + across, (y + to_y) // 2 + down

    @property
    def facing(self) -> Point:
        """The side that is nearest to the way out of `room`."""
        across, down = self.end[0] - self.start[0], self.end[1] - self.start[1]
        if abs(across) >= abs(down):
            return NORTH if across > 0 else SOUTH
        return EAST if down > 0 else WEST

    @property
    def public(self) -> bool:
        return self.kind != "bolt_hole" and (self.room in PUBLIC_ROOMS or self.to in PUBLIC_ROOMS)


class Stairs(NamedTuple):
    kind: str  # up, down, or the coupling between two cars of a train
    room: str
    to: str
    foot: Box  # in `room`
    head: Box  # in `to`


class Item(NamedTuple):
    kind: str
    room: str
    box: Box
    back: Point  # the side that it stands against

    @property
    def stands(self) -> str:
        return thing(self.kind).stands


class Caption(NamedTuple):
    role: str  # the field of PlanSpec that it shows
    box: Box
    lettering: Lettering
    mark: str = ""  # where its badge or the boss's diamond stands: before, after or above the words
    upright: bool = True  # or else it reads up the page


class Placing(NamedTuple):
    """How the footprint was moved from where its file puts it."""

    mirrored: bool = False
    across: int = 0
    down: int = 0


class FloorPlan(NamedTuple):
    spec: PlanSpec
    placing: Placing
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...]
    stairs: tuple[Stairs, ...]
    tables: tuple[Item, ...]  # in the order of their letters
    furniture: tuple[Item, ...]
    captions: tuple[Caption, ...]
    boss: Point
    scale: Box  # where the scale bar goes

    @property
    def lettered(self) -> dict[str, Point]:
        """The middle of each table, by its letter."""
        return {LETTERS[number]: table.box.centre for number, table in enumerate(self.tables)}

    @property
    def boss_table(self) -> str:
        return self._letters_by_distance()[0]

    @property
    def far_table(self) -> str:
        return self._letters_by_distance()[-1]

    def _letters_by_distance(self) -> list[str]:
        tables = self.lettered
        return sorted(tables, key=lambda letter: apart(tables[letter], self.boss))

    @property
    def bolt_hole_room(self) -> str:
        return next((door.room for door in self.doors if door.kind == "bolt_hole"), "")

    @property
    def by_bolt_hole(self) -> str:
        """The kind of furniture that stands next to it, if any does."""
        for door in self.doors:
            if door.kind == "bolt_hole":
                reach = box_of([door.beyond(-4)]).grown(10)
                near = [item for item in self.furniture if item.room == door.room and item.box.hits(reach)]
                near.sort(key=lambda item: apart(item.box.centre, reach.centre))
                return near[0].kind if near else ""
        return ""

    @property
    def windows(self) -> list[Door]:
        return [door for door in self.doors if door.kind == "window" and door.to == OUTSIDE]

    def bounds(self, room: Room) -> list[Box]:
        boxes = [box_of(shape) for shape in room.shapes]
        for other in self.rooms[1:] if room.role == "hall" else ():
            boxes = [piece for box in boxes for piece in box.without(box_of(other.shapes[0]))]
        return boxes

    def data(self, public: bool) -> dict[str, Any]:
        """The plan for JSON, in feet from the top left. Bounds are left, top, right and bottom."""
        doors = [door for door in self.doors if door.public or not public]
        bars = [item for item in self.furniture if item.stands == "bar"]
        data: dict[str, Any] = {
            "style": self.spec.style.name,
            "footprint": self.spec.footprint,
            "surround": self.spec.surround,
            "landmark": self.spec.landmark,
            "rooms": [
                {
                    **self._named(room.role, public),
                    "level": level_of(room.role),
                    "bounds": [_feet(box) for box in self.bounds(room)],
                }
                for room in self.rooms
                if room.role in PUBLIC_ROOMS or not public
            ],
            "doors": [
                {
                    "kind": door.kind,
                    "between": [seen(door.room, public), seen(door.to, public)],
                    "at": _feet(door.at),
                }
                for door in doors
                if door.to != OUTSIDE
            ]
            + [
                {"kind": "stairs", "between": [stairs.to, stairs.room], "at": _feet(stairs.foot.centre)}
                for stairs in self.stairs
                if stairs.to != stairs.room and (stairs.to in PUBLIC_ROOMS or not public)
            ],
            "exits": [
                {**self._named(door.kind, public), "room": door.room, "at": _feet(door.at)}
                for door in doors
                if door.to == OUTSIDE and door.kind != "window"
            ],
            "windows": [{"room": door.room, "at": _feet(door.at)} for door in self.windows if door in doors],
            "bar": {"name": self.spec.bar, "bounds": [_feet(item.box) for item in bars]},
            "tables": [{"letter": letter, "at": _feet(at)} for letter, at in self.lettered.items()],
        }
        if not public:
            data["boss"] = {"name": self.spec.boss, "at": _feet(self.boss), "table": self.boss_table}
        return data

    def _named(self, role: str, public: bool) -> dict[str, Any]:
        key = {"key": KEYS[role]} if role in KEYS and not public else {}
        return {"id": role, "name": getattr(self.spec, role), **key}


def level_of(role: str) -> str:
    return role if role in LEVELS else "ground"


def seen(role: str, public: bool) -> str:
    """Players cannot tell one staff room from another."""
    return "staff" if public and role not in (*PUBLIC_ROOMS, OUTSIDE) else role


def _feet(units: tuple[int, ...]) -> list[float]:
    return [unit / 2 for unit in units]


class Cramped(Exception):
    """Something did not fit, so the house is laid out afresh."""
