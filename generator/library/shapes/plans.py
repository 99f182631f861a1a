"""A world's `plans:`, the styles of its floor plans."""

from typing import Any

from generator import limits
from generator.library.reading.nodes import Node
from generator.library.shapes.basic import ID_WITH_PLACE, Custom, Keys, ListOf, MapOf, Shape, one_of, whole
from generator.problems import Problem, mistake
from generator.rules.plan_style import FLOORS, ROOMS, SURROUNDS, StatedStyle, footprints, things_that_stand


def _list_of(entry: Shape, fewest: int, most: int = limits.PLAN_LIST) -> Shape:
    entries = whole(ListOf(entry))

    def read(node: Node, problems: list[Problem]) -> tuple[object, ...]:
        found: tuple[object, ...] = entries.read(node, problems)
        if not fewest <= len(found) <= most:
            wanted = str(most) if fewest == most else f"{fewest} to {most}"
            raise mistake(
                f"this list should have {wanted} entries, but has {len(found)}", "Add or remove some."
            )
        return found

    return Custom(read, lambda: {**entries.schema(), "minItems": fewest, "maxItems": most})


_PIECES = _list_of(one_of(*things_that_stand("wall")), 0)
_STYLE = Keys(
    {
        "like": (ID_WITH_PLACE, "A style to start from. This one then states only what differs."),
        "footprints": (_list_of(one_of(*footprints()), 1), "One is drawn, for a plan that names none."),
        "surround": (one_of(*SURROUNDS), "What is drawn outside, for a plan that does not say."),
        "floor": (one_of(*FLOORS), "The hall's floor, for a plan that does not say."),
        "front_door": (one_of("double", "single"), "A double one has steps."),
        "pillars": (
            one_of(*things_that_stand("pillar")),
            "What holds the roof up, in a footprint with pillars.",
        ),
        "tables": (_list_of(one_of(*things_that_stand("table")), 1), "The kinds of gaming table."),
        "tables_stand": (one_of("in-order", "scattered"), "How the gaming tables are arranged."),
        "furniture": (
            Keys({room: (_PIECES, f"What stands in the {room}, where it fits.") for room in ROOMS}),
            "The furniture of each room.",
        ),
    }
)


def _style(traits: dict[str, Any], node: Node) -> StatedStyle:
    like = traits.pop("like", None)
    return StatedStyle(node.key_place, like, traits)


PLANS = MapOf(_STYLE.then(_style), str.lower)
