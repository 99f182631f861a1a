"""Where a GM's sheet or aid brings two rolls together, so that a slip may need both to be rare at once."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from generator import files
from generator.library.references import References, field_slots
from generator.rules.aid import Aid
from generator.rules.expression import Expression
from generator.rules.sheet import LayoutBlock, Sheet, layout_parts
from generator.rules.template import Slot
from generator.rules.terms import Binary, Choice, Constant, Member, parts_of


class Meeting(NamedTuple):
    fields: frozenset[str]  # whose dice count
    tables: frozenset[str]


class Meetings:
    """Fields are known by name alone, whichever of the sheets has them. That can only add to a meeting."""

    def __init__(self, references: References, sheets: Sequence[Sheet]) -> None:
        self._references = references
        self.sheets = list(sheets)
        self._slots: dict[str, list[Slot]] = {}
        for sheet in self.sheets:
            for name, field in sheet.fields.items():
                self._slots.setdefault(name, []).extend(field_slots(field))
                nested = references.sheet(field.sheet)
                if nested and nested not in self.sheets:
                    self.sheets.append(nested)

    def of(self, item: Sheet | Aid) -> list[Meeting]:
        """The smallest first."""
        found = [self._meeting(set(), read) for read in _in_layout(item.layout, [])]
        for name, slots in self._slots.items():
            own = [slot.expression for slot in self._with_rows(slots) if _is_own(slot)]
            for expression in filter(_combines, own):
                is_in_a_row = all(slot.expression != expression for slot in slots)
                found.append(
                    self._meeting({name} if expression.rolls or is_in_a_row else set(), [expression])
                )
        meetings = dict.fromkeys(meeting for meeting in found if meeting)
        return sorted(meetings, key=lambda meeting: len(meeting.fields) + len(meeting.tables))

    def _meeting(self, names: set[str], expressions: Iterable[Expression]) -> Meeting | None:
        """All that these fields and expressions depend on, if that is two rolls or more."""
        waiting = [*names, *_names_in(expressions)]
        fields: set[str] = set()
        slots: list[Slot] = []
        for name in waiting:
            if name in self._slots and name not in fields:
                fields.add(name)
                own = self._with_rows(self._slots[name])
                slots += own
                waiting += _names_in(slot.expression for slot in own)
        if sum(len(slot.expression.rolls) for slot in slots) < 2:
            return None
        return Meeting(frozenset(fields), frozenset(self._references.table_ids(slots)))

    def _with_rows(self, slots: list[Slot]) -> list[Slot]:
        """And those of every row that they can lead to."""
        found = list(slots)
        for id in self._references.reach(self._references.table_ids(slots)):
            for _, row_slots in self._references.live_rows(id):
                found += row_slots
        return found


def _in_layout(blocks: Iterable[LayoutBlock], conditions: list[Expression]) -> Iterator[list[Expression]]:
    """Expressions that count together: a block's conditions, alone and with each thing that it prints."""
    for block in blocks:
        if files.is_bundled(block.place.path):
            continue
        shown_if = [*conditions, *filter(None, (block.when, block.each))]
        yield shown_if
        for part in layout_parts(block.options):
            if isinstance(part, LayoutBlock):
                yield from _in_layout([part], shown_if)
            elif shown_if or _combines(part.expression):
                yield [*shown_if, part.expression]


def _combines(expression: Expression) -> bool:
    for term in parts_of(expression.term):
        if isinstance(term, Binary | Choice):
            return True
        if isinstance(term, Member) and not isinstance(term.key, Constant):
            return True
    return len(expression.paths) + len(expression.rolls) > 1


def _names_in(expressions: Iterable[Expression]) -> list[str]:
    return [name for expression in expressions for path in expression.paths for name in path]


def _is_own(slot: Slot) -> bool:
    return slot.place is None or not files.is_bundled(slot.place.path)
