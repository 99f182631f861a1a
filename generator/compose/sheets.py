"""A rolled sheet's title, fields and data, as one edition may see them."""

from collections.abc import Iterator

from generator.document import Edition
from generator.markup import plain
from generator.problems import Place, mistake, suggest
from generator.rules.plan_field import RolledPlan
from generator.rules.plot import Path, RolledGroup
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.sheet import Field
from generator.rules.values import Value, show


def nested_sheet(rolled: RolledSheet, name: str, edition: Edition) -> RolledSheet:
    """The sheet inside another that `name` points to, such as `boss` or `patrons.2`."""
    inner = dict(_nested_sheets(rolled, edition, rolled.path))
    path = ".".join(field_path(name))
    if path not in inner:
        remedy = suggest(path, inner) if inner else "Leave out --part."
        raise mistake(
            f"`{rolled.sheet.id}` holds no sheet at `{name}` in this edition", remedy, Place("--part")
        )
    return inner[path]


def _nested_sheets(rolled: RolledSheet, edition: Edition, top: Path) -> Iterator[tuple[str, RolledSheet]]:
    for _, value in visible_fields(rolled, edition):
        for entry in value if isinstance(value, tuple) else (value,):
            if isinstance(entry, RolledSheet):
                yield ".".join(entry.path[len(top) :]), entry
                yield from _nested_sheets(entry, edition, top)


def visible_fields(rolled: RolledSheet, edition: Edition) -> Iterator[tuple[Field, Value]]:
    for name, field in rolled.sheet.fields.items():
        value, secret = rolled.entry(name)
        if edition == "gm" or not secret:
            yield field, value


def marked_title(rolled: RolledSheet, edition: Edition) -> str:
    value, secret = rolled.title
    return rolled.sheet.title if secret and edition == "player" else show(value) or rolled.sheet.title


def sheet_title(rolled: RolledSheet, edition: Edition) -> str:
    return plain(marked_title(rolled, edition))


def sheet_data(rolled: RolledSheet, edition: Edition) -> dict[str, object]:
    fields = _value_data(rolled, edition)
    return {
        "id": rolled.sheet.id,
        "title": sheet_title(rolled, edition),
        "tier": rolled.tier,
        "fields": fields,
    }


def _value_data(value: Value, edition: Edition) -> object:
    if isinstance(value, RolledSheet):
        return {field.key: _value_data(inner, edition) for field, inner in visible_fields(value, edition)}
    if isinstance(value, RolledGroup):
        return {name: _group_data(value.member(name), edition) for name in value.printed_names()}
    if isinstance(value, tuple):
        return [_value_data(entry, edition) for entry in value]
    if isinstance(value, RolledPlan):
        return value.plan.data(public=edition == "player")
    return plain(show(value))


def _group_data(value: "Value | None", edition: Edition) -> object:
    """A plot only mentions people. Their own fields stand in the venue."""
    assert value is not None
    return plain(show(value)) if isinstance(value, RolledSheet) else _value_data(value, edition)
