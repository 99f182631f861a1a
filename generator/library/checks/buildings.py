"""A GM's own buildings: the rows of a table whose values say what a floor plan draws."""

from collections.abc import Callable, Iterator
from functools import partial

from generator import files
from generator.library.library import Library
from generator.problems import ContentError
from generator.rules.items import Item
from generator.rules.pins import ChosenRow
from generator.rules.plan_field import CHOICES, chosen_words
from generator.rules.rolled_sheet import rolled_table
from generator.rules.scope import Budget
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Row
from generator.rules.template import Template


def building_trials(library: Library, items: list[Item], budget: Budget) -> Iterator[Callable[[], object]]:
    """A roll meets one building in dozens, so each is tried by itself. Ours are tested."""
    for sheet in library.all(Sheet):
        for name, keys in _values_read_by_plans(sheet).items():
            table = rolled_table(library, sheet.fields[name])
            for index, row in enumerate(table.rows if table and table in items else ()):
                if keys.keys() & (row.values or {}) and not files.is_bundled(row.place.path):
                    yield partial(_check_words, row, keys)
                    yield partial(_build, library, sheet, {name: ChosenRow("", index)}, row, budget)


def _values_read_by_plans(sheet: Sheet) -> dict[str, dict[str, str]]:
    """For each field that a plan reads, the names of its values and the plan's key that each one fills."""
    found: dict[str, dict[str, str]] = {}
    for field in sheet.fields.values():
        for key, template in (field.plan or {}).items():
            for slot in template.slots() if key in CHOICES and len(template.parts) == 1 else ():
                for path in slot.expression.paths:
                    if len(path) == 2 and path[0] in sheet.fields:
                        found.setdefault(path[0], {})[path[1]] = key
    return found


def _check_words(row: Row, keys: dict[str, str]) -> None:
    for name, value in (row.values or {}).items():
        if name in keys and isinstance(value, Template) and not any(value.slots()):
            chosen_words(keys[name], value.source, value.place or row.place)


def _build(library: Library, sheet: Sheet, pins: dict[str, ChosenRow], row: Row, budget: Budget) -> None:
    for tier in [tier for tier in library.world.tiers if tier in row.tiers][-1:]:
        try:
            roll_sheet(library, sheet, "check", sheet.tier or tier, pins=pins, budget=budget)
        except ContentError as error:
            # Other trials report the rest.
            cramped = [problem for problem in error.problems if problem.code == "overlap"]
            raise ContentError(problem._replace(place=row.place) for problem in cramped) from None
