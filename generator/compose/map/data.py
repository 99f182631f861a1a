"""A map as data: our own JSON, and a virtual tabletop's."""

import base64
from math import atan2
from typing import Any

from generator.compose.map.house import Mapped
from generator.compose.map.key import Key
from generator.compose.map.places import Spot, middle_of
from generator.compose.plan import Survey
from generator.compose.sheets import sheet_data
from generator.markup import plain
from generator.rules.values import show

_FEET = 5  # to a square
_LAMPLIGHT = "ffffd9a0"  # alpha, red, green and blue


def map_data(house: Mapped, key: Key | None) -> dict[str, Any]:
    """In squares from the picture's top left corner. Only the GM has a `key`."""
    survey = house.survey
    data: dict[str, Any] = {
        "title": house.title,
        "tier": house.venue.tier,
        "width": survey.width,
        "height": survey.height,
        "rooms": [{"id": room.id, "name": room.name, "bounds": room.box} for room in survey.rooms],
        "walls": survey.walls,
        "doors": [
            {"kind": door.kind, "between": [door.room, door.to], "ends": door.ends} for door in survey.doors
        ],
        "windows": [{"kind": window.kind, "ends": window.ends} for window in survey.windows],
        "lights": [light._asdict() for light in survey.lights],
    }
    if key is None:
        return data
    fields = sheet_data(house.venue, "gm")["fields"]
    assert isinstance(fields, dict)
    data["key"] = {
        "rooms": fields.get("rooms"),
        "burglary": fields.get("burglary"),
        "people": [
            {"name": plain(show(one.name)), "sign": one.sign, **one.where._asdict()} for one in key.people
        ],
        "clues": [{"text": plain(show(clue.text)), **clue.where._asdict()} for clue in key.clues],
        "things": [{"name": one.name, "sign": one.sign, **one.where._asdict()} for one in key.things],
        "posts": {
            "open": [{"guards": post.guards, **post.where._asdict()} for post in key.open_posts],
            "closed": [{"guards": post.guards, **post.where._asdict()} for post in key.closed_posts],
        },
        "round": key.round._asdict(),
    }
    return data


def tabletop_data(survey: Survey, png: bytes, pixels: int) -> dict[str, Any]:
    """Universal VTT. Importers read a portal that is not closed as a window."""
    portals = [_portal(door.ends, closed=True) for door in survey.doors]
    portals += [_portal(window.ends, closed=False) for window in survey.windows]
    lights = [
        {"position": _point(at), "range": feet / _FEET, "intensity": 1, "color": _LAMPLIGHT, "shadows": True}
        for at, feet in survey.lights
    ]
    return {
        "format": 0.3,
        "resolution": {
            "map_origin": _point((0, 0)),
            "map_size": _point((survey.width, survey.height)),
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [list(map(_point, wall)) for wall in survey.walls],
        "objects_line_of_sight": [list(map(_point, pillar)) for pillar in survey.pillars],
        "portals": portals,
        "lights": lights,
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
        "image": base64.b64encode(png).decode(),
    }


def _point(spot: Spot) -> dict[str, float]:
    return {"x": round(spot[0], 3), "y": round(spot[1], 3)}


def _portal(ends: tuple[Spot, Spot], closed: bool) -> dict[str, Any]:
    (x, y), (to_x, to_y) = ends
    return {
        "position": _point(middle_of(*ends)),
        "bounds": list(map(_point, ends)),
        "rotation": round(atan2(to_y - y, to_x - x), 4),
        "closed": closed,
        "freestanding": False,
    }
