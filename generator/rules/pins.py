"""What a field holds once --set has pinned it."""

from collections.abc import Mapping

from generator.markup import literal, plain
from generator.problems import ContentError, Place, mistake
from generator.rules.kept import ROW_TEXT, KeptRow
from generator.rules.money import Money
from generator.rules.roller import Pick
from generator.rules.scope import Content, ItemRecord
from generator.rules.sheet import Field, Sheet
from generator.rules.sheet_memory import row_text
from generator.rules.table import Table
from generator.rules.values import Value, show


class ChosenRow(str):
    """A pin that names its row by position, since rows that are filled in cannot be known by their text."""

    row: int

    def __new__(cls, text: str, row: int) -> "ChosenRow":
        made = super().__new__(cls, text)
        made.row = row
        return made


def pinned_value(rolled: Value, text: str) -> Value:
    """A bare number in place of a sum counts the main coin."""
    if isinstance(rolled, Money) and (money := rolled.coinage.read_typed(text)) is not None:
        return money
    return literal(text)


def row_named(content: Content, table: Table, tier: int, text: str) -> int | None:
    """The position of the table's row that has this text."""
    for position, index in enumerate(table.lookup(tier).indexes):
        if isinstance(text, ChosenRow):
            if text.row == index:
                return position
        elif row_text(content, table, index) == text.casefold():
            return position
    return None


def as_typed(row: Pick, text: str) -> Pick:
    """The row with its first cell as the pin spells it. One that was chosen keeps its own marks."""
    if isinstance(text, ChosenRow) and plain(row.text) == text:
        return row
    return Pick(row.table, row.tier, row.index, row.total, [literal(text), *row.cells[1:]], row.values)


def with_own_text(content: Content, rolled: Pick | KeptRow, text: str) -> Value:
    """Text that is not in the table keeps the rolled values. A boss's trick is then only words."""
    values = following_title(content, rolled.values, text)
    values.pop("effect", None)
    if isinstance(rolled, KeptRow):
        return KeptRow({**values, ROW_TEXT: literal(text)})
    cells = [literal(text), *rolled.cells[1:]]
    pinned = Pick(rolled.table, rolled.tier, rolled.index, rolled.total, cells, values)
    pinned.text = cells[0]
    return pinned


def following_title(content: Content, values: Mapping[str, Value], text: Value) -> dict[str, Value]:
    """A row that holds a game holds the one that its text names, however the text was changed."""
    followed = dict(values)
    for name, value in values.items():
        if isinstance(value, ItemRecord):
            wanted = plain(show(text)).replace("’", "'").casefold()
            for item in content.items.values():
                if item.kind == value.item.kind and wanted in (item.id, plain(item.title).casefold()):
                    if plain(value.item.title).casefold() != wanted:
                        followed[name] = value.of(item)
                    break
    return followed


def seated_sheet(content: Content, field: Field, id: str) -> Sheet | None:
    """The written or kept sheet that a pin puts in a field, as it may if that is `like` the field's own."""
    if not field.sheet:
        return None
    sheet, usual = content.find(id.strip().lower()), content.find(field.sheet)
    if isinstance(sheet, Sheet) and usual and {field.sheet, usual.id} & set(sheet.bases):
        return sheet
    return None


def cannot_pin(name: str, parts: list[str]) -> ContentError:
    inner = "name" if "name" in parts else "".join(parts[:1])
    remedy = f"Pin one of them, as in `--set {name}.{inner}=…`." if inner else f"Use --reroll {name}."
    return mistake(f"`{name}` is made of several parts", remedy, Place("--set"))
