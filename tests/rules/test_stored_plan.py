import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from generator.chance.draws import Draws
from generator.compose.plan import draw_plan, survey
from generator.problems import ContentError
from generator.rules.floorplan import Cramped, PlanSpec, make_plan
from generator.rules.floorplan.stored import plan_from_stored, plan_to_stored
from generator.rules.plan_field import CHOICES
from generator.rules.plan_style import footprints, landmarks
from tests.rules.test_floorplan import HOUSES, NAMES, STYLES, buildings, check_doors, every_tier, plans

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


def test_any_mix_of_parts_is_refused_or_can_be_kept_and_drawn(monkeypatch):
    monkeypatch.setattr("generator.rules.floorplan.build._ATTEMPTS", 6)
    monkeypatch.setattr("generator.rules.floorplan.build._PATIENCE", 4)
    chance, drawn = random.Random(1), 0
    for footprint in footprints():
        spec = PlanSpec(chance.choice(list(STYLES.values())), chance.randint(1, 6), *NAMES)._replace(
            footprint=footprint,
            props=tuple(chance.sample(landmarks(), 2)),
            **{key: chance.choice(list(CHOICES[key]())) for key in ("surround", "floor", "landmark", "yard")},
            **{room: chance.choice(["", "", "Loft"]) for room in ("vault", "gallery", "cellar")},
        )
        with suppress(Cramped):
            plan = plan_from_stored(plan_to_stored(make_plan(spec, Draws(str(drawn)))))
            check_doors(plan)
            drawn += bool(draw_plan(plan, chance.choice(["gm", "public", "all"])).marks)
    assert drawn > len(footprints()) / 4


def test_a_changed_number_is_refused_or_drawn():
    chance, stored = random.Random(2), plan_to_stored(plans(HOUSES[1])[2])
    for _ in range(30):
        lines = list(stored["drawing"])
        at = chance.choice([0, chance.randrange(12), chance.randrange(len(lines))])
        edge = chance.choice(["-20", "0", "1", "160", "250"])
        lines[at] = re.sub(r"-?\d+", lambda old, edge=edge: chance.choice([old[0], edge, edge]), lines[at])
        with suppress(ContentError):
            plan = plan_from_stored(stored | {"drawing": lines})
            assert draw_plan(plan, "gm").marks and survey(plan, "gm").walls and plan.data(False)
