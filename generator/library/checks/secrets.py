"""Items for players that draw on the GM's. The player edition withholds those parts; this says so."""

from collections.abc import Container, Iterable, Iterator

from generator import files
from generator.library.checks.secret_rules import has_secret_rules
from generator.library.library import Library
from generator.library.references import References, field_slots
from generator.problems import Place, Problem
from generator.rules.items import Game, Item, stated_templates
from generator.rules.scope import SECRET_MEMBERS
from generator.rules.sheet import LayoutBlock, Sheet, layout_parts
from generator.rules.template import Slot

_FOR_A_CONDITION = "Players get every row, and no chances. Give both the same `audience`."


def secret_problems(library: Library, references: References, items: list[Item]) -> Iterator[Problem]:
    for item in items:
        if item.gm_only:
            continue
        subject = f"`{item.id}`"
        yield from _in_prose(library, item)
        for template in stated_templates(item.values):
            yield from _in_slots(library, item, subject, template.slots())
        for row, slots in references.live_rows(item.id):
            for slot in slots:
                for problem in _in_slots(
                    library, item, subject, [slot], references.field_names, row.values or ()
                ):
                    yield (
                        problem._replace(remedy=_FOR_A_CONDITION) if slot.expression is row.when else problem
                    )
        if isinstance(item, Sheet):
            yield from _in_fields(library, references, item)
            yield from _in_conditions(library, item, item.layout)
        if isinstance(item, Game) and has_secret_rules(library, item):
            message = f"{subject} is for players but is played by something that is for the GM alone"
            remedy = "Players get its text, but not its odds or its play. Give both the same `audience`."
            yield Problem(item.place, message, remedy, "warning", code="secret")


def _in_prose(library: Library, item: Item) -> Iterator[Problem]:
    for key, template in item.prose:
        if key == "gm":
            continue
        yield from _in_slots(library, item, f"`{item.id}`", template.slots())
        for id, place in template.embeds:
            if _is_secret(library, id):
                yield _warning(f"`{item.id}`", id, place, "Move the embed under `gm:`.")


def _in_fields(library: Library, references: References, sheet: Sheet) -> Iterator[Problem]:
    for field in sheet.fields.values():
        if field.gm_only:
            continue
        subject, slots = f"the field `{field.key}`", field_slots(field)
        yield from _in_slots(library, sheet, subject, slots)
        if _is_secret(library, field.sheet):
            yield _warning(subject, field.sheet, field.place)
        if any(other.gm_only for other in sheet.fields.values()):
            for secret in _fields_read_by_rows(library, references, sheet, slots):
                yield _warning(subject, secret, field.place)


def _fields_read_by_rows(
    library: Library, references: References, sheet: Sheet, slots: list[Slot]
) -> list[str]:
    """The sheet's GM-only fields that are read by the public tables which these slots roll."""
    secrets = set()
    for id in references.reach(references.table_ids(slots)):
        table = references.tables[id]
        for row, row_slots in () if table.gm_only else references.live_rows(id):
            paths = [path for slot in row_slots for path in slot.expression.paths]
            for path in paths:
                if path[0] in sheet.fields and path[0] not in {*table.values, *(row.values or ())}:
                    secrets.add(_secret_on(library, sheet, path))
    return sorted(secrets - {""})


def _in_conditions(library: Library, sheet: Sheet, content: object) -> Iterator[Problem]:
    """A block that prints a secret is plainly the GM's. One that is only switched by a secret is in doubt."""
    for block in layout_parts(content):
        if not isinstance(block, LayoutBlock) or block.audience == "gm":
            continue
        if block.when:
            yield from _in_slots(library, sheet, "this block", [Slot(block.when, block.place)])
        if not block.each:  # inside one, a name may be the entry's
            yield from _in_conditions(library, sheet, block.options)


def _in_slots(
    library: Library, item: Item, subject: str, slots: Iterable[Slot], *nearer: Container[str]
) -> Iterator[Problem]:
    for slot in slots:
        for id in slot.expression.rolls:
            if _is_secret(library, id):
                yield _warning(subject, id, slot.place)
        for path in slot.expression.paths:
            is_hidden = any(path[0] in names for names in nearer)  # such names come before items' ids
            if not is_hidden and (secret := _secret_on(library, item, path)):
                yield _warning(subject, secret, slot.place)


def _is_secret(library: Library, id: str) -> bool:
    return id in library.seen and library.seen[id].gm_only


def _secret_on(library: Library, item: Item, path: tuple[str, ...]) -> str:
    """The name of the first secret on a dotted path, if there is one."""
    if isinstance(item, Sheet) and path[0] in item.fields:
        field = item.fields[path[0]]
        inner, rest = library.find(field.sheet), tuple(p for p in path[1:] if p.isidentifier())
        if field.gm_only:
            return field.key
        if isinstance(inner, Sheet) and rest and rest[0] in inner.fields:
            return _secret_on(library, inner, rest)
        return ""
    if path[0] in item.values or path[0] in library.computed(item):
        return _secret_member(library, item, path[0])
    other = None if path[0] == "tier" else library.named(path[0])
    if other is None:
        return ""
    if files.is_bundled(item.place.path) and not files.is_bundled(other.place.path):
        return ""  # a GM's id that only happens to be a name of ours
    if other.gm_only:
        return other.id
    return _secret_member(library, other, path[1]) if path[1:] else ""


def _secret_member(library: Library, item: Item, name: str) -> str:
    is_edge = name in SECRET_MEMBERS and name in library.computed(item) and name not in item.values
    return f"{item.id}.{name}" if is_edge or name in item.secret_values else ""


def _warning(subject: str, secret: str, place: Place | None, remedy: str = "") -> Problem:
    if not remedy and "." in secret:
        remedy = "Read it under `gm:`, or state a public value of that name."
    return Problem(
        place,
        f"{subject} is for players but draws on `{secret}`, which is for the GM alone",
        f"The player edition leaves that part out. {remedy or 'Give both the same `audience`.'}",
        "warning",
        code="secret",
    )
