"""A rolled sheet as a page: by its layout, or else field by field."""

from collections.abc import Mapping
from dataclasses import replace

from generator.blocks import Box, Facts, Figure, Heading, Items, Masthead, Paragraph
from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.compose.line_reader import LineReader
from generator.compose.sheets import marked_title, sheet_title, visible_fields
from generator.document import Block, Edition, Part
from generator.library.library import Library
from generator.lined import Lined, whole_line
from generator.markup import plain
from generator.rules.english import capital
from generator.rules.plan_field import RolledPlan
from generator.rules.plot import Path
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.scope import Budget
from generator.rules.sheet_lines import SheetLines
from generator.rules.unrolled import Unrolled
from generator.rules.values import Names, Value, name_of, show


def sheet_part(
    library: Library,
    rolled: RolledSheet,
    edition: Edition,
    facts: Mapping[str, Value] | None = None,
    lines: SheetLines | None = None,
) -> Part:
    """The layout can read `facts` as well as the sheet's fields. With `lines`, its texts are Lined."""
    sheet, budget = rolled.sheet, Budget()
    budget.next_result()
    printer = ItemPrinter(library, edition, rolled.tier)
    frame = rolled.frame(
        LineReader(library, lines, budget) if lines else Unrolled(library, rolled.tier, budget)
    )
    fill = filler_for(printer, sheet, frame.inner(Names(facts)) if facts else frame)
    if sheet.layout:
        blocks = fill.blocks(sheet.layout)
    else:
        notes = fill.prose(sheet.gm) if edition == "gm" else []
        title = Masthead(marked_title(rolled, edition), subtitle=fill.text(sheet.summary))
        if lines and isinstance(lined := fill.text(sheet.heading), Lined) and lined == title.title:
            title = replace(title, title=lined)
        blocks = (title, *fill.prose(sheet.text), *plain_layout(rolled, edition, 2, lines), *notes)
    return Part(
        sheet_title(rolled, edition),
        blocks,
        look=plain(fill.text(sheet.look)) or library.look_of(sheet),
        style=f"sheet {fill.text(sheet.style)}".strip() if sheet.layout else "sheet roomy",
        one_page=sheet.one_page,
        place=sheet.place,
    )


def plain_layout(
    rolled: RolledSheet, edition: Edition, level: int, lines: SheetLines | None = None
) -> list[Block]:
    """Single fields as facts or secrets, then each list and nested sheet under a heading."""
    facts, secrets, sections = [], list[Block](), list[Block]()
    for field, value in visible_fields(rolled, edition):
        label = field.label or capital(field.key.replace("_", " ").replace("-", " "))
        path = (*rolled.path, name_of(field.key))
        if isinstance(value, tuple | RolledSheet | RolledPlan):
            sections += [Heading(label, level), *_section(value, path, edition, min(level + 1, 6), lines)]
        elif field.gm_only and show(value):
            secrets.append(Box((Paragraph(_shown(value, path, lines)),), "secret", label))
        elif field.key != "pronouns" and show(value):
            facts.append((label, _shown(value, path, lines)))
    return [*([Facts(tuple(facts))] if facts else []), *secrets, *sections]


def _section(value: Value, path: Path, edition: Edition, level: int, lines: SheetLines | None) -> list[Block]:
    if isinstance(value, RolledSheet):
        return plain_layout(value, edition, level, lines)
    if isinstance(value, RolledPlan):
        from generator.compose.plan import draw_plan

        drawing = draw_plan(value.plan, "public" if edition == "player" else "gm")
        return [Figure(drawing, line=lines.name_of(path) if lines else "")]
    listed = value if isinstance(value, tuple) else (value,)
    entries = {(*path, str(number)): entry for number, entry in enumerate(listed, 1)}
    if any(isinstance(entry, RolledSheet | RolledPlan) for entry in listed):
        return [
            block for at, entry in entries.items() for block in _section(entry, at, edition, level, lines)
        ]
    return [Items(tuple(Paragraph(_shown(entry, at, lines)) for at, entry in entries.items()))]


def _shown(value: Value, path: Path, lines: SheetLines | None) -> str:
    return whole_line(lines.name_of(path) if lines else "", show(value))
