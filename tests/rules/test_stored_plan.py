from generator.compose.plan import draw_plan
from generator.rules.floorplan.stored import plan_from_stored, plan_to_stored
from tests.rules.test_floorplan import every_style, plans


@every_style
def test_a_stored_plan_is_the_same_plan(style):
    for plan in plans(style)[::10]:
        again = plan_from_stored(plan_to_stored(plan))
        assert again.data(public=False) == plan.data(public=False)
        assert draw_plan(again, "gm") == draw_plan(plan, "gm")
