import random

import pytest

from generator.chance.draws import Draws
from generator.compose.plan import draw_plan
from generator.library.load import layers, load_library
from generator.library.shapes.plans import PLANS
from generator.problems import Place
from generator.rules.floorplan import Cramped, PlanSpec, make_plan
from generator.rules.plan_style import FURNITURE, ROOMS, PlanStyle

NAMES = ("Hall", "Bar", "Cage", "Office", "Side", "Back", "Vault", "Street", "Back way", "Bolt-hole", "Boss")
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
    plans = "hall: {pillars: ring}\n        hulk: {like: hall, furniture: {side: [cot]}}"
    library = load_library([*layers(local=None), write("harbour/pack.yaml", PACK.format(plans))])
    hall, hulk = bundled.world.plans["hall"], library.worlds["harbour"].plans["hulk"]
    assert (hulk.pillars, hulk.outside, hulk.bar_feet) == ("ring", "buttresses", (28, 38))
    assert hulk.furniture == {**hall.furniture, "side": ("cot",)}
    assert library.worlds["high-roller"].plans["hall"].pillars == "piers"


@pytest.mark.parametrize(
    ("plans", "line", "words"),
    [
        ("hulk: {like: aley}", 6, "Did you mean `alley`?"),
        ("hulk: {like: hulk}", 6, "in a circle"),
        ("hulk: {outlines: []}", 6, "1 to 24 entries"),
        ("hulk: {bar_feet: [20]}", 6, "2 entries"),
        ("hulk: {furniture: {hall: [pianno]}}", 6, "Did you mean `piano`?"),
        ("hulk: {outlines: [satellites]}", 6, "needs `passages: true`"),
        ("hulks: {}", 10, "there is no plan style `hulk`"),
    ],
)
def test_a_faulty_style_is_a_located_error(gen, write, plans, line, words):
    write("content/harbour/pack.yaml", PACK.format(plans))
    said = gen("check", status=1).output
    assert f"pack.yaml:{line}:" in said
    assert words in said


def test_any_mix_of_traits_is_drawn_or_refused(monkeypatch):
    monkeypatch.setattr("generator.rules.floorplan.build._ATTEMPTS", 8)
    traits, chance, drawn = PLANS.schema()["additionalProperties"]["properties"], random.Random(1), 0
    for seed in range(120):
        chosen = {"apse": chance.random() < 0.5, "passages": chance.random() < 0.5}
        for name in "walls", "porch", "front_door", "outside", "pillars", "tables_stand":
            chosen[name] = chance.choice(traits[name]["enum"])
        for name in "outlines", "tables":
            chosen[name] = (chance.choice(traits[name]["items"]["enum"]),)
        furniture = {room: chance.sample(list(FURNITURE), chance.randint(0, 3)) for room in ROOMS}
        bar_feet = chance.randint(17, 60), chance.randint(17, 60)
        style = PlanStyle("mixed", Place(""), bar_feet=bar_feet, furniture=furniture, **chosen)
        spec = PlanSpec(style, chance.randint(1, 6), *NAMES)._replace(vault=chance.choice(["", "Vault"]))
        try:
            plan = make_plan(spec, Draws(str(seed)))
        except Cramped:
            continue
        assert len(plan.tables) == spec.tables
        drawn += bool(draw_plan(plan, "gm" if seed % 2 else "public").marks)
    assert drawn > 50
