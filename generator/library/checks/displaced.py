"""A GM's tables that would seem to have stopped working, since a plot gives their lines."""

from collections.abc import Iterator, Sequence

from generator.library.library import Library
from generator.library.references import field_slots, rolled_ids
from generator.library.shapes.plots import BOSS_NEEDS
from generator.problems import Problem
from generator.rules.items import Item
from generator.rules.plot_choice import SWITCH
from generator.rules.sheet import Field, Sheet


def displaced_tables(library: Library, replacers: Sequence[Item]) -> Iterator[Problem]:
    """`replacers` have taken the ids of bundled items."""
    venue, boss, night = (library.find(library.world.roles.get(r, "")) for r in ("venue", "boss", "night"))
    if not isinstance(venue, Sheet) or venue.values.get(SWITCH) is False:
        return
    if all(field.plot is None for field in venue.fields.values()):
        return
    lent: list[Field] = []
    if isinstance(boss, Sheet):
        lent += [field for name, field in boss.fields.items() if name in BOSS_NEEDS]
    if isinstance(night, Sheet):
        lent += [field for field in night.fields.values() if field.lent_by]
    rolled = {id for field in lent for id in rolled_ids(field_slots(field))}
    for table in replacers:
        if table.id in rolled:
            message = f"the night's plot has a line of its own in place of one from `{table.id}`"
            remedy = f"Reroll that line to use your table, or set `{venue.id}.{SWITCH}` to false."
            yield Problem(table.place, message, remedy, "note", "override")
