from pathlib import Path

import pytest
from ruamel.yaml import YAML

from generator.compose.plan import draw_plan, survey
from generator.problems import ContentError
from generator.rules.floorplan.stored import plan_from_stored, plan_to_stored
from tests.rules.test_floorplan import buildings, every_tier, plans

KEPT = Path(__file__).parents[1] / "stored" / "campaign-1" / "kept"


def kept(id):
    return YAML(typ="safe", pure=True).load(KEPT / f"{id}.yaml")["kept"]["fields"]["plan"]


@every_tier
def test_a_stored_plan_is_the_same_plan(house):
    for number, plan in enumerate(plans(house)[: len(buildings(house))]):
        again = plan_from_stored(plan_to_stored(plan))
        assert again._replace(spec=None) == plan._replace(spec=None)
        assert again.data(public=False) == plan.data(public=False)
        if number % 7 == 0:
            assert draw_plan(again, "gm") == draw_plan(plan, "gm")


def test_a_plan_kept_before_footprints_is_the_same_building():
    plan = plan_from_stored(kept("spur"))
    data = plan.data(public=False)
    assert [room["bounds"] for room in data["rooms"][:2]] == [[[25, 20, 90, 70]], [[45, 0, 75, 20]]]
    assert [way["at"] for way in data["exits"]] == [[57.5, 70], [17.5, 70], [7.5, 20]]
    assert data["doors"][0] == {"kind": "window", "between": ["cage", "hall"], "at": [90, 55]}
    assert plan_from_stored(plan_to_stored(plan)) == plan
    assert len(survey(plan, "gm").doors) == 9


@pytest.mark.parametrize(
    "line",
    ["opening door hall cage 5 5 5 5", "walls hall 0 0 10 900 20 20", "item gazebo hall 0 0 9 9 north", "x"],
)
def test_a_line_that_cannot_be_drawn_is_refused(line):
    stored = kept("goose")
    with pytest.raises(ContentError, match="cannot be read"):
        plan_from_stored(stored | {"drawing": [*stored["drawing"], line]})
