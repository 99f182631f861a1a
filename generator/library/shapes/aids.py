"""The `aids` section. library/shapes/layouts.py has its blocks, and compose/aids fills them in."""

from typing import Any

from generator.library.shapes.basic import FLAG, ID_WITH_PLACE, TEMPLATE, TEXT, one_of, one_or_more
from generator.library.shapes.items import ITEM, Section
from generator.library.shapes.layouts import LAYOUT
from generator.problems import Problem
from generator.rules.aid import Aid


def _aid(found: dict[str, Any], problems: list[Problem]) -> Aid:
    sheets = found.pop("sheet", ())
    return Aid(**found, sheets=sheets)


AIDS = Section(
    ITEM.plus(
        {
            "layout": (LAYOUT, "Its blocks."),
            "about": (ID_WITH_PLACE, "A game, rule or table whose values it reads by their bare names."),
            "sheet": (
                one_or_more(ID_WITH_PLACE),
                "A sheet, or several, to roll. The layout reads their fields.",
            ),
            "journal": (one_of("debts", "bans"), "With --venue, it is made out for each that is logged."),
            "look": (TEMPLATE, "The look of its pages; its pack's unless given."),
            "style": (TEXT, "A CSS class."),
            "landscape": (FLAG, "Prints with the long edge at the top."),
            "one_page": (FLAG, "Sets the text tighter, then warns, if a page runs over."),
        },
        required=["layout"],
    ),
    _aid,
    "References, cards, screens and props for `gen handout`.",
)
