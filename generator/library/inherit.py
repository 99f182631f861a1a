"""Sheets that are `like` another."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from generator.library.likeness import broken_like, lineage_of
from generator.library.packs import withheld
from generator.problems import Problem
from generator.rules import plot_choice
from generator.rules.items import Item
from generator.rules.sheet import Sheet


def inherit(
    items: dict[str, Item], originals: Mapping[str, Item], problems: list[Problem], unreadable: set[str]
) -> None:
    """Give each sheet that is `like` another that one's fields and layout."""
    sheets = {id: item for id, item in items.items() if isinstance(item, Sheet)}
    original_sheets = {id: item for id, item in originals.items() if isinstance(item, Sheet)}
    for id, sheet in sheets.items():
        bases = {**sheets, **original_sheets, id: sheet} if sheet.replaces else sheets
        for _, base in lineage_of(id, bases)[1:]:
            sheet = _merge(base, sheet)
        items[id] = sheet
        is_base_unreadable = sheet.like and sheet.like[0] in unreadable and sheet.like[0] not in bases
        if not is_base_unreadable and (fault := broken_like(sheet, bases, "sheet")):
            problems.append(fault)


def hide_like_secret(items: dict[str, Item], problems: list[Problem]) -> None:
    """A sheet that is `like` one of the GM's is the GM's too, since it prints that one's fields."""
    heirs = defaultdict(list)
    for item in items.values():
        if isinstance(item, Sheet) and item.like and not item.gm_only:
            heirs[item.like[0]].append(item)
    secret = [id for id in heirs if id in items and items[id].gm_only]
    for id in secret:
        for sheet in heirs.pop(id, []):
            items[sheet.id] = replace(sheet, gm_only=True)
            secret.append(sheet.id)
            if sheet.audience == "player":
                reason = f"it is `like` `{id}`, which is for the GM alone"
                problems.append(
                    withheld(f"`{sheet.id}`", reason, sheet.place, "Give both the same `audience`.")
                )


def _has_own_people(base: Sheet, sheet: Sheet) -> bool:
    """A plot is about its patrons, so it makes no sense in a house whose own do not take their parts."""
    usual, own = base.fields.get("patrons"), sheet.fields.get("patrons")
    return bool(usual and usual.lent_by and own and not own.lent_by)


def _merge(base: Sheet, sheet: Sheet) -> Sheet:
    fields = dict(base.fields)
    for name, field in sheet.fields.items():
        # A secret field stays one when it is written out.
        if field.gm_only is None and name in base.fields:
            field = field._replace(gm_only=base.fields[name].gm_only)
        elif field.gm_only is None and name in base.dropped_secrets:
            field = field._replace(gm_only=True)
        fields[name] = field
    switch = {plot_choice.SWITCH: False} if _has_own_people(base, sheet) else {}
    return replace(
        sheet,
        fields=fields,
        like=base.like,
        bases=(*sheet.bases, base.id),
        heading=sheet.heading or base.heading,
        layout=sheet.layout or base.layout,
        look=sheet.look or base.look,
        style=sheet.style or base.style,
        tier=sheet.tier or base.tier,
        one_page=sheet.one_page or base.one_page,
        values={**base.values, **switch, **sheet.values},
        secret_values=sheet.secret_values | (base.secret_values - sheet.values.keys()),
    )
