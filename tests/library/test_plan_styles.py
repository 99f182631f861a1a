from pathlib import Path

import pytest

from generator.library.checks.trials import trial_problems
from generator.library.load import layers, load_library
from generator.rules.plan_field import CHOICES
from generator.rules.sheet_passes import roll_sheet
from generator.rules.values import show

PACK = """\
packs:
  harbour:
    world:
      like: high-roller
      plans:
        {}
sheets:
  hulk:
    fields:
      map: {{plan: {{style: hulk, tables: 6}}}}
"""


def test_a_style_restates_only_what_differs(write, bundled):
    plans = "hall: {pillars: post}\n        hulk: {like: hall, furniture: {side: [cot]}}"
    library = load_library([*layers(local=None), write("harbour/pack.yaml", PACK.format(plans))])
    hall, hulk = bundled.world.plans["hall"], library.worlds["harbour"].plans["hulk"]
    assert (hulk.pillars, hulk.surround, hulk.floor) == ("post", "street", "planks")
    assert hulk.furniture == {**hall.furniture, "side": ("cot",)}
    assert library.worlds["high-roller"].plans["hall"].pillars == "pier"


@pytest.mark.parametrize(
    ("plans", "line", "words"),
    [
        ("hulk: {like: aley}", 6, "Did you mean `alley`?"),
        ("hulk: {like: hulk}", 6, "in a circle"),
        ("hulk: {footprints: []}", 6, "1 to 24 entries"),
        ("hulk: {furniture: {hall: [pianno]}}", 6, "Did you mean `piano`?"),
        ("hulk: {footprints: [hul]}", 6, "Did you mean `hull`?"),
        ("hulks: {}", 10, "there is no plan style `hulk`"),
    ],
)
def test_a_faulty_style_is_a_located_error(gen, write, plans, line, words):
    write("content/harbour/pack.yaml", PACK.format(plans))
    said = gen("check", status=1).output
    assert f"pack.yaml:{line}:" in said
    assert words in said


BUILDINGS = """\
tables:
  hr-building:
    rows:
      - text: A barge.
        values:
          {{hall: Hold, side: Cabin, back: Galley, front: Plank, back_way: Mud.,
           {}}}
"""


@pytest.mark.parametrize(
    ("values", "line", "words"),
    [
        ("surround: watter", 7, "Did you mean `water`?"),
        ("props: coal throan", 7, "Did you mean `throne`?"),
        ("footprint: skull, cellar: Neck", 4, "has no room"),
    ],
)
def test_a_faulty_building_is_a_located_error(write, values, line, words):
    library = load_library(layers([write("buildings.yaml", BUILDINGS.format(values))], local=None))
    said = "".join(map(str, trial_problems(library, [library.items["hr-building"]])))
    assert f"buildings.yaml:{line}:" in said and words in said


def test_gen_check_tries_each_building(gen, write):
    write("content/buildings.yaml", BUILDINGS.format("footprint: hul"))
    said = gen("check", status=1).output
    assert "buildings.yaml:7:" in said and "Did you mean `hull`?" in said


def test_a_roll_points_at_the_row_too(gen, write):
    write("content/buildings.yaml", BUILDINGS.format("footprint: hul"))
    assert "buildings.yaml:7:" in gen("venue", "--format", "json", status=1).output


def test_a_gms_building_is_drawn_from_the_same_lists(gen, write):
    write(
        "content/buildings.yaml", BUILDINGS.format("footprint: Street front, landmark: throne, gallery: Loft")
    )
    plan = gen.json("venue", "--tier", 1)["sheets"][0]["fields"]["plan"]
    assert (plan["footprint"], plan["surround"], plan["landmark"]) == ("street-front", "street", "throne")
    assert (plan["rooms"][-1]["name"], plan["rooms"][-1]["level"]) == ("Loft", "gallery")


def test_the_manual_lists_every_choice():
    manual = (Path(__file__).parents[2] / "docs" / "plans.md").read_text(encoding="utf-8")
    assert [name for choices in CHOICES.values() for name in choices() if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("tier", [1, 2, 4])
def test_a_bolt_hole_that_names_a_desk_is_beside_it(bundled, tier):
    rooms = set()
    for seed in range(25):
        venue = roll_sheet(bundled, bundled.items["venue"], str(seed), tier)
        plan = venue.entry("plan").value.plan
        rooms.add(plan.bolt_hole_room)
        if "desk" in show(venue.entry("bolt_hole").value):
            assert (plan.bolt_hole_room, plan.by_bolt_hole) == ("office", "desk")
    assert len(rooms) > 2
