"""A floor plan as the value of a sheet's field."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from generator import limits
from generator.chance.draws import Draws
from generator.markup import literal, plain
from generator.problems import ContentError, Place, excerpt, mistake, suggest
from generator.rules.floorplan import Cramped, FloorPlan, PlanSpec, make_plan
from generator.rules.floorplan.model import LETTERS
from generator.rules.kept import as_typed
from generator.rules.plan_style import (
    BOLT_HOLE_ROOMS,
    FLOORS,
    SURROUNDS,
    footprints,
    landmarks,
    things_that_stand,
)
from generator.rules.plot import Written, texts_in
from generator.rules.roller import Pick
from generator.rules.scope import Frame
from generator.rules.template import Template
from generator.rules.values import Names, Value, whole

MOST_TABLES = len(LETTERS)
# The keys of a plan that name something from a list, and those of them that may name several.
CHOICES: dict[str, Callable[[], Collection[str]]] = {
    "footprint": footprints,
    "surround": lambda: SURROUNDS,
    "floor": lambda: FLOORS,
    "landmark": landmarks,
    "props": landmarks,
    "yard": lambda: things_that_stand("yard"),
    "bolt_hole_in": lambda: BOLT_HOLE_ROOMS,
}
_LISTS = ("props", "bolt_hole_in")


class RolledPlan(Names):
    def __init__(self, plan: FloorPlan) -> None:
        self.plan = plan
        labels = {room.role: literal(getattr(plan.spec, room.role)) for room in plan.rooms}
        nouns = {id: label.removeprefix("The ") for id, label in labels.items()}  # as they read after "the"
        members: dict[str, Value] = {
            "boss_table": plan.boss_table,
            "far_table": plan.far_table,
            "rooms": tuple(Names({"id": id, "name": label}, label) for id, label in labels.items()),
            "room": Names({id: noun[:1].lower() + noun[1:] for id, noun in nouns.items()}),
            "footprint": plan.spec.footprint,
            "surround": plan.spec.surround,
            "landmark": plan.spec.landmark,
            "windows": len(plan.windows),
            "bolt_hole_room": plan.bolt_hole_room,
            "by_bolt_hole": plan.by_bolt_hole,
        }
        super().__init__(members, "a floor plan")


def roll_plan(stated: Mapping[str, Template], frame: Frame, draws: Draws) -> RolledPlan:
    spec: dict[str, Any] = {key: plain(template.text(frame)) for key, template in stated.items()}
    for key in CHOICES:
        if key in spec:
            try:
                words = chosen_words(key, spec[key], None)
            except ContentError as error:
                raise error.at(_written_at(stated[key], frame)) from None
            spec[key] = words if key in _LISTS else "".join(words)
    spec["tables"] = whole(spec["tables"])
    name, styles = spec["style"].lower(), frame.reader.content.world.plans
    if name not in styles:
        remedy = suggest(name, styles) if styles else "Add it to the world, under `plans:`."
        message = f"there is no plan style `{excerpt(name)}`; a tier with no `plan` takes that of its `look`"
        raise mistake(message, remedy)
    spec["style"] = styles[name]
    if not 1 <= spec["tables"] <= MOST_TABLES:
        raise mistake(f"a plan cannot hold {spec['tables']} tables", f"Give it 1 to {MOST_TABLES}.")
    try:
        return RolledPlan(make_plan(PlanSpec(**spec), draws))
    except Cramped:
        footprint = spec.get("footprint") or "` or `".join(dict.fromkeys(styles[name].footprints))
        message = f"the footprint `{footprint}` has no room for all that this house holds"
        remedy = "Give it another `footprint` or `landmark`, no `gallery` or `cellar`, or fewer tables."
        raise mistake(message, remedy, code="overlap") from None


def _written_at(template: Template, frame: Frame) -> Place | None:
    """The row's value that a key reads, if it reads one, since that is where the word was typed."""
    for path in (path for path in template.paths if len(path) == 2):
        for record in frame.records():
            if isinstance(pick := record.member(path[0]), Pick):
                value = (pick.table.rows[pick.index].values or {}).get(path[1])
                if isinstance(value, Template):
                    return value.place
    return template.place


def chosen_words(key: str, text: str, place: Place | None) -> tuple[str, ...]:
    """What a plan's key says, which must be from that key's list."""
    text = text.lower().strip()
    if not text:
        return ()
    words = text.replace(",", " ").split() if key in _LISTS else ["-".join(text.split())]
    if len(words) > limits.PLAN_LIST:
        message = f"`{key}` is over the limit of {limits.PLAN_LIST} entries"
        raise mistake(message, "Remove some.", place, code="limit")
    choices = CHOICES[key]()
    for word in words:
        if word not in choices:
            message = f"`{excerpt(word)}` is not on the list for a plan's `{key}`"
            raise mistake(message, suggest(word, choices), place, code="unknown")
    return tuple(words)


def kept_plan(line: Written) -> RolledPlan:
    from generator.rules.floorplan.stored import plan_from_stored

    try:
        return RolledPlan(plan_from_stored(as_typed(line)))
    except ContentError as error:
        raise error.at(next((text.place for text in texts_in(line)), None)) from None
