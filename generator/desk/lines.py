"""A sheet's lines as the page knows them (sheet/lined-paper.js), and the words that are typed for one."""

from generator import limits
from generator.compose.sheets import sheet_title
from generator.desk.answers import Answer, in_words
from generator.desk.asking import Asked
from generator.document import Edition
from generator.rules.items import Game
from generator.rules.kept import KeptRow
from generator.rules.plot import Path
from generator.rules.rolled_sheet import RolledSheet, field_path
from generator.rules.roller import Pick
from generator.rules.scope import ItemRecord
from generator.rules.sheet_lines import SheetLines
from generator.rules.table import Table
from generator.rules.values import Value, show


def words_typed(change: Asked) -> dict[Path, str]:
    """For its `line`, and then for any that came with that line's row and were `also` changed."""
    typed = {}
    for one in (change, *change.groups("also")):
        typed[field_path(one.text("line"))] = " ".join(one.text("text", limits.JOURNAL_TEXT).split())
    return typed


def lines_data(lines: SheetLines, locks: list[Path], edition: Edition) -> Answer:
    held, carried, found = lines.held_by(locks), lines.carried(), {}
    for path, line in lines.items():
        if line.is_secret and edition == "player":
            continue
        table, rolled_by = line.table, lines.to_reroll(path)
        person = _person_in(line.value)
        has_rows = table is not None and _offers_a_choice(table)
        found[".".join(path)] = {
            "label": line.label,
            "text": in_words(show(line.value)) if line.is_text else None,
            "roll": ".".join(rolled_by),
            "lock": ".".join(held.get(path, ())),
            "carries": [".".join(other) for other in carried.get(path, ())] if table else [],
            "isPlots": {path, rolled_by or path} <= lines.from_plot,
            "game": _game_in(line.value),
            "hasChoices": has_rows or person is not None or path in lines.plots,
            "person": sheet_title(person, edition) if person else "",
        }
    return found


def _person_in(value: Value) -> RolledSheet | None:
    return value if isinstance(value, RolledSheet) and "pronouns" in value.sheet.fields else None


def _offers_a_choice(table: Table) -> bool:
    """Rows that each have a condition of their own, as a name's do for each pronoun, leave none."""
    conditions = [row.when.source if row.when else "" for row in table.rows]
    return len(conditions) > 1 and ("" in conditions or len(set(conditions)) < len(conditions))


def _game_in(value: Value) -> str:
    """The id of the game that a row holds, if it holds one."""
    for held in value.values.values() if isinstance(value, Pick | KeptRow) else ():
        if isinstance(held, ItemRecord) and isinstance(held.item, Game):
            return held.item.id
    return ""
