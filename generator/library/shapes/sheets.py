"""The `sheets` section."""

from typing import Any

from generator.chance.dice_notation import could_be_dice
from generator.library.reading.nodes import Node
from generator.library.shapes import basic
from generator.library.shapes.basic import FLAG, SCALAR, TEMPLATE, TEXT, Custom, Keys, MapOf, template_of
from generator.library.shapes.items import ITEM, Section
from generator.library.shapes.layouts import LAYOUT
from generator.problems import Problem, excerpt, mistake
from generator.rules.english import title_case
from generator.rules.sheet import Field, Sheet
from generator.rules.template import BLANK, Template, fixed
from generator.rules.values import name_of
from generator.rules.world import parse_tier


def _roll(node: Node, problems: list[Problem]) -> Template:
    target = basic.text_of(node).strip()
    return template_of(node, problems, target if target.startswith("[[") else f"[[{target}]]")


def _count(node: Node, problems: list[Problem]) -> Template:
    text = basic.text_of(node)
    return (
        _roll(node, problems) if could_be_dice(text) and not text.isdigit() else template_of(node, problems)
    )


def _tier(text: str) -> int:
    tier = parse_tier(text)
    if tier is None:
        raise mistake(f"`{excerpt(text)}` is not a tier", "Write its number, such as 2.")
    return tier


TIER = basic.Scalar(_tier)


_PLAN = Keys(
    {
        "style": (TEMPLATE, "One of the world's `plans`."),
        "tables": (TEMPLATE, "How many gaming tables."),
        **{
            part: (TEMPLATE, f"The label of the {part.replace('_', ' ')}.")
            for part in (
                "hall",
                "bar",
                "cage",
                "office",
                "side",
                "back",
                "vault",
                "front",
                "back_door",
                "bolt_hole",
                "boss",
                "gallery",
                "cellar",
            )
        },
        "footprint": (TEMPLATE, "The outline of the building, such as `hull`."),
        "surround": (TEMPLATE, "What lies round it, such as `water`."),
        "floor": (TEMPLATE, "What the hall's floor is made of, such as `planks`."),
        "landmark": (TEMPLATE, "What it is known by, such as `throne`."),
        "props": (TEMPLATE, "More landmarks, in place of the style's furniture in the hall."),
        "yard": (TEMPLATE, "What is outside the back door, such as `boat`."),
        "bolt_hole_in": (TEMPLATE, "The rooms that the bolt-hole may be in. The default is the office."),
    },
    required=["style", "tables"],
)
_FIELD_KEYS = Keys(
    {
        "text": (TEMPLATE, "Text, with rolls and expressions."),
        "roll": (Custom(_roll, lambda: SCALAR), "A table's id, or dice."),
        "sheet": (basic.Scalar(str.lower), "A sheet to roll inside this one."),
        "plan": (_PLAN, "A generated floor plan."),
        "plot": (MapOf(TEMPLATE, name_of), "One of the world's plots, and further names for it to read."),
        "from": (basic.EXPRESSION, "A line of the plot to use instead, or a part for the nested sheet."),
        "nightly": (FLAG, "A kept house rolls it afresh for each night."),
        "live": (FLAG, "A kept sheet works it out afresh, and does not store it."),
        "count": (
            Custom(_count, lambda: SCALAR),
            "How many: a number, dice or an expression. No row repeats.",
        ),
        "with": (MapOf(TEMPLATE, name_of), "Fields of the nested sheet to set from this one."),
        "same_seed": (FLAG, "Roll the nested sheet as its own command would with this seed."),
        "audience": (basic.AUDIENCE, "`gm` keeps the field out of the player edition."),
        "label": (TEXT, "Its printed name, when the sheet has no layout."),
    }
)
_SOURCES = ("text", "roll", "sheet", "plan", "plot")


def _field(node: Node, problems: list[Problem]) -> Field:
    """A field that cannot be read is kept, blank, so that those that read it are not blamed too."""
    assert node.key is not None
    key, place = str(node.key.value).strip(), node.key_place
    if not name_of(key).isidentifier():
        problems.append(
            Problem(place, f"`{excerpt(key)}` cannot name a field", "Use letters, digits and `_`.")
        )
    if isinstance(node.value, list):
        remedy = "To pick one of these, make them a table's rows and write `{roll: that-table}`."
        problems.append(Problem(place, f"the field `{excerpt(key)}` is a list", remedy))
        return Field(key, place)
    if isinstance(node.value, str):
        return Field(key, place, template_of(node, problems))
    known = len(problems)
    found = _FIELD_KEYS.read(node, problems)
    if sum(source in found for source in _SOURCES) != 1 and len(problems) == known:
        remedy = "Give exactly one of `text`, `roll`, `sheet`, `plan` and `plot`."
        problems.append(Problem(place, f"it is not clear what the field `{key}` holds", remedy))
    for option in ("with", "same_seed"):
        if option in found and "sheet" not in found:
            problems.append(Problem(place, f"`{option}` belongs with `sheet`", f"Remove `{option}`."))
    if found.get("same_seed") and "count" in found:
        problems.append(Problem(place, "`same_seed` would make every entry alike", "Remove it, or `count`."))
    if "plot" in found:
        return Field(key, place, plot=found["plot"], gm_only=True, label=found.get("label", ""))
    return Field(
        key,
        place,
        found.get("text") or found.get("roll") or BLANK,
        found.get("sheet", ""),
        found.get("plan"),
        found.get("count"),
        found.get("with"),
        found.get("same_seed", False),
        found["audience"] == "gm" if "audience" in found else None,
        found.get("label", ""),
        lent_by=found.get("from"),
        nightly=found.get("nightly", False),
        live=found.get("live", False),
    )


def _build(found: dict[str, Any], problems: list[Problem]) -> Sheet:
    heading, title = BLANK, found["title"]
    is_heir = "like" in found or "replaces" in found
    if isinstance(title, Template):
        heading = title
        rolled = any(title.slots())
        found["title"] = title_case(found["id"].replace("-", " ")) if rolled else title.source
    return Sheet(**found, heading=heading if heading or is_heir else fixed(title))


SHEETS = Section(
    ITEM.plus(
        {
            "title": (TEMPLATE, "The title of a rolled sheet, as in `{{ name }}`."),
            "fields": (
                MapOf(Custom(_field, lambda: {"anyOf": [SCALAR, _FIELD_KEYS.schema()]}), name_of),
                "What to roll, by name.",
            ),
            "layout": (LAYOUT, "How the page is arranged. Left out, the fields print in order."),
            "look": (TEMPLATE, "The look of the page, as in `{{ tier.look }}`."),
            "style": (TEMPLATE, "A CSS class for the page. `roomy` sets it larger."),
            "tier": (TIER, "The one tier that this sheet belongs to."),
            "one_page": (FLAG, "Set it tighter if it would run over one page, and warn if it still does."),
            "like": (basic.ID_WITH_PLACE, "A sheet whose fields and layout this one starts from."),
        },
        required=["fields"],
    ),
    _build,
    "Sheets to roll. Each is a command.",
)
