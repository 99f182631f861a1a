import json
import re
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from generator.chance.draws import Draws
from generator.library.load import layers, load_library
from generator.rules.floorplan import PlanSpec, make_plan
from generator.rules.floorplan.ground import corners_for, flooded, patch
from generator.rules.floorplan.lettering import fit
from generator.rules.floorplan.model import OUTSIDE
from generator.rules.floorplan.shapes import PAGE, Box, apart, around, edges
from generator.rules.floorplan.site import own_ground
from generator.rules.plan_style import BOLT_HOLE_ROOMS, thing

LIBRARY = load_library(layers(local=None))
STYLES = LIBRARY.worlds["wild-west"].plans  # its own, and those that it inherits
NAMES = (
    "Brine floor", "Bar", "Cage", "Office", "Smokehouse", "Boiler room", "Strongroom",
    "Tanners’ Row", "Back way", "Bolt-hole", "Pit boss",
)  # fmt: skip
HOUSES = [
    *(("hr-building", tier, style) for tier, style in enumerate(["alley", "hall", "casino", "vault"], 1)),
    *(("ww-building", tier, style) for tier, style in enumerate(["saloon", "boomtown", "riverboat"], 1)),
]
every_tier = pytest.mark.parametrize("house", HOUSES, ids=[style for _, _, style in HOUSES])
every_style = pytest.mark.parametrize("style", STYLES)
SEEDS = 16  # for each of the 125 buildings


@cache
def buildings(house):
    table, tier, style = house
    usual = PlanSpec(STYLES[style], 3, *NAMES)._replace(
        vault="Vault" * (tier > 2), bolt_hole_in=BOLT_HOLE_ROOMS
    )
    specs = []
    for row in LIBRARY.items[table].rows:
        if tier in row.tiers:
            values = {name: value.source for name, value in row.values.items() if name != "back_way"}
            specs.append(usual._replace(**values | {"props": tuple(values.get("props", "").split())}))
    return specs


@cache
def plans(house):
    """Every building, with one seed after another."""
    extra = house[0] == "hr-building" and house[1] > 2  # these may have a fourth table
    return [
        make_plan(spec._replace(tables=3 + extra * seed % 2), Draws(f"{spec.hall} {seed}"))
        for seed in range(SEEDS)
        for spec in buildings(house)
    ]


@cache
def plain_plans(style, names=NAMES):
    """With only the keys of the first release."""
    return [
        make_plan(PlanSpec(STYLES[style], tables, *names)._replace(vault=vault), Draws(f"{tables} {vault}"))
        for tables in range(1, 7)
        for vault in ("", names[6])
    ]


def rooms_reached(plan, avoiding=""):
    links = [{door.room, door.to} for door in plan.doors if door.kind == "door"]
    links += [{stairs.room, stairs.to} for stairs in plan.stairs]
    reached = {door.room for door in plan.doors if door.kind == "front"}
    for _ in plan.rooms:
        reached = reached.union(*(link for link in links if link & reached and avoiding not in link))
    return reached


def room_at(plan, x, y):
    """By counting the walls to the right of a point, which is not how the plan was laid out."""
    for room in reversed(plan.rooms):
        for shape in room.shapes:
            crossed = ((a, b) for a, b in edges(shape) if (a[1] <= y) != (b[1] <= y))
            if sum(a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) > x for a, b in crossed) % 2:
                return room.role
    return OUTSIDE


def check_doors(plan):
    roles = {room.role for room in plan.rooms}
    assert all(len(set(shape)) == len(shape) for room in plan.rooms for shape in room.shapes)
    assert rooms_reached(plan) == roles
    assert rooms_reached(plan, avoiding="cage") == roles - {"cage"}
    assert Counter(door.kind for door in plan.doors if door.to == OUTSIDE and door.kind != "window") == {
        "front": 1,
        "back_door": 1,
        "bolt_hole": 1,
    }
    assert [{door.room, door.to} for door in plan.doors if door.kind == "window" and door.to != OUTSIDE] == [
        {"cage", "hall"}
    ]
    assert all(apart(one.at, other.at) >= 36 for one, other in combinations(plan.doors, 2))


def check_nothing_collides(plan):
    # Two things lie on another by design: a table on a stage, and the bar's name in its aisle.
    stages = [item.box for item in plan.furniture if thing(item.kind).seats]
    boxes = [item.box for item in plan.furniture if thing(item.kind).stands != "entrance"]
    boxes += [table.box for table in plan.tables if not any(table.box.hits(stage) for stage in stages)]
    boxes += [caption.box for caption in plan.captions if caption.role != "bar"]
    boxes += [box for stairs in plan.stairs for box in (stairs.foot, stairs.head)] + [plan.scale]
    boxes.sort()
    for index, box in enumerate(boxes):
        for other in boxes[index + 1 :]:
            if other.left >= box.right:
                break
            assert not box.hits(other)
    assert all(PAGE.grown(1).without(caption.box) != [PAGE.grown(1)] for caption in plan.captions)


def check_it_can_be_walked(plan):
    """From the street, by doors and stairs, round the furniture, along ways that are two feet wide."""
    floor = 0
    for own in own_ground(plan.rooms):
        floor |= corners_for(own, 6, 6)  # so that rooms are parted by their walls
    for item in plan.furniture + plan.tables:
        if not thing(item.kind).flat:
            floor &= ~patch(Box(item.box.left - 2, item.box.top - 2, item.box.right, item.box.bottom))

    def near(box):
        return floor & patch(Box(box.left - 2, box.top - 2, box.right - 2, box.bottom - 2))

    def side(door, distance):
        return near(around(door.beyond(distance), 6, 6))

    links = [(side(door, -5), side(door, 5)) for door in plan.doors if door.kind == "door"]
    links += [(near(stairs.foot), near(stairs.head)) for stairs in plan.stairs]
    reached, before = side(plan.doors[0], -5), 0
    while reached != before:
        before = reached = flooded(floor, reached)
        for one, other in links:
            if (one | other) & before:
                reached |= one | other
    assert all(one & reached and other & reached for one, other in links)
    assert all(side(door, -5) & reached for door in plan.doors if door.kind != "window")
    assert all(near(table.box.grown(8)) & reached for table in plan.tables)


def check_things_are_in_their_rooms(plan):
    for item in plan.furniture + plan.tables:
        left, top, right, bottom = item.box
        if thing(item.kind).stands != "entrance":
            corners = (left, top), (right, top), (right, bottom), (left, bottom)
            assert {room_at(plan, x, y) for x, y in corners} == {item.room}, item
    for door in plan.doors:
        assert (room_at(plan, *door.beyond(-5)), room_at(plan, *door.beyond(5))) == (door.room, door.to), door


@every_tier
def test_every_room_is_reached_without_the_cage_and_nothing_collides(house):
    for plan in plans(house):
        check_doors(plan)
        check_nothing_collides(plan)
        check_it_can_be_walked(plan)
    for plan in plans(house)[: len(buildings(house))]:
        check_things_are_in_their_rooms(plan)


@every_style
def test_a_style_alone_holds_one_to_six_tables(style):
    for plan in plain_plans(style):
        check_doors(plan)
        check_nothing_collides(plan)
        check_it_can_be_walked(plan)
        assert plan.bolt_hole_room == "office"
        away = {"ABCDEF"[n]: apart(table.box.centre, plan.boss) for n, table in enumerate(plan.tables)}
        assert len(away) == plan.spec.tables
        assert [letter for letter in away if away[letter] == min(away.values())] == [plan.boss_table]
        assert away[plan.far_table] == max(away.values())


@every_tier
def test_all_that_a_building_names_is_on_its_plan_at_a_legible_size(house):
    for plan in plans(house):
        spec, kinds = plan.spec, {item.kind for item in plan.furniture}
        assert spec.landmark and {spec.landmark, *spec.props, spec.yard or spec.landmark} <= kinds
        assert {"desk", "chest" if spec.style.name != "vault" else "clock"} <= kinds  # where plots put clues
        assert [stairs.to for stairs in plan.stairs if stairs.kind != "coupling"] == [
            level for level in ("gallery", "cellar") if getattr(spec, level)
        ]
        assert {caption.lettering.size for caption in plan.captions} == {8}
        assert "hearth" not in kinds or (
            spec.surround not in ("mud", "rails") and "wheeler" not in spec.footprint
        )


@every_tier
def test_a_tier_has_variety(house):
    specs, made = buildings(house), plans(house)
    assert len({spec.footprint for spec in specs}) >= 5 and len({spec.landmark for spec in specs}) >= 10
    rooms = Counter(plan.bolt_hole_room for plan in made)
    assert len(rooms) >= 4 and max(rooms.values()) < len(made) / 2
    assert sum(bool(plan.windows) for plan in made) > len(made) / 2
    for index in range(len(specs)):
        same_building = made[index :: len(specs)]
        assert len({plan.rooms for plan in same_building}) > 1
        assert len({plan.doors for plan in same_building}) == SEEDS


def test_a_seed_gives_the_same_plan_on_every_platform():
    plan = make_plan(buildings(HOUSES[3])[0], Draws("amber"))
    assert (plan.boss, plan.doors[-1].at, plan.furniture[-1].box) == ((97, 17), (4, 53), (80, 0, 88, 8))


@every_tier
def test_the_players_data_holds_nothing_private(house):
    for plan in plans(house)[:20]:
        shown, whole = (json.dumps(plan.data(public)) for public in (True, False))
        for secret in "cage", "office", "vault", "cellar", "back", "bolt_hole", "boss", "key":
            assert f'"{secret}"' not in shown.partition('"rooms"')[2]
        assert '"bolt_hole"' in whole


def test_a_name_wraps_then_shrinks_then_is_cut():
    assert fit("Boiler room", 8, 30, 18).lines == ("Boiler", "room")
    assert fit("Smokehouse", 8, 36, 18).size < 8
    assert re.fullmatch("W+…", fit("W" * 80, 8, 36, 9).lines[0])
