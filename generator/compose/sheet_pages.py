"""A rolled sheet as a page: by its layout, or else field by field."""

from collections.abc import Mapping

from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.compose.sheets import marked_title, sheet_title, visible_fields
from generator.document import (
    Block,
    Box,
    Edition,
    Facts,
    Figure,
    Heading,
    Items,
    Masthead,
    Paragraph,
    Part,
)
from generator.library.library import Library
from generator.markup import plain
from generator.rules.english import capital
from generator.rules.plan_field import RolledPlan
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import Budget
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names, Value, show


def sheet_part(
    library: Library, rolled: RolledSheet, edition: Edition, facts: Mapping[str, Value] | None = None
) -> Part:
    """The layout can read `facts` as well as the sheet's fields."""
    sheet, budget = rolled.sheet, Budget()
    budget.next_result()
    printer = ItemPrinter(library, edition, rolled.tier)
    frame = rolled.frame(Unrolled(library, rolled.tier, budget))
    fill = filler_for(printer, sheet, frame.inner(Names(facts)) if facts else frame)
    if sheet.layout:
        blocks = fill.blocks(sheet.layout)
    else:
        notes = fill.prose(sheet.gm) if edition == "gm" else []
        title = Masthead(marked_title(rolled, edition), subtitle=fill.text(sheet.summary))
        blocks = (title, *fill.prose(sheet.text), *plain_layout(rolled, edition, 2), *notes)
    return Part(
        sheet_title(rolled, edition),
        blocks,
        look=plain(fill.text(sheet.look)) or library.look_of(sheet),
        style=f"sheet {fill.text(sheet.style)}".strip() if sheet.layout else "sheet roomy",
        one_page=sheet.one_page,
        place=sheet.place,
    )


def plain_layout(rolled: RolledSheet, edition: Edition, level: int) -> list[Block]:
    """Single fields as facts or secrets, then each list and nested sheet under a heading."""
    facts, secrets, sections = [], list[Block](), list[Block]()
    for field, value in visible_fields(rolled, edition):
        label = field.label or capital(field.key.replace("_", " ").replace("-", " "))
        if isinstance(value, tuple | RolledSheet | RolledPlan):
            sections += [Heading(label, level), *_section(value, edition, min(level + 1, 6))]
        elif field.gm_only and show(value):
            secrets.append(Box((Paragraph(show(value)),), "secret", label))
        elif field.key != "pronouns" and show(value):
            facts.append((label, show(value)))
    return [*([Facts(tuple(facts))] if facts else []), *secrets, *sections]


def _section(value: Value, edition: Edition, level: int) -> list[Block]:
    if isinstance(value, RolledSheet):
        return plain_layout(value, edition, level)
    if isinstance(value, RolledPlan):
        from generator.compose.plan import draw_plan

        return [Figure(draw_plan(value.plan, "public" if edition == "player" else "gm"))]
    entries = value if isinstance(value, tuple) else (value,)
    if any(isinstance(entry, RolledSheet | RolledPlan) for entry in entries):
        return [block for entry in entries for block in _section(entry, edition, level)]
    return [Items(tuple(Paragraph(show(entry)) for entry in entries))]
