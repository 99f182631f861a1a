"""Whether every name in an expression will be there when it is read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import TypeAlias

from generator import files, limits
from generator.chance.dice_notation import reads_as_dice
from generator.library.library import Library
from generator.library.references import References, field_slots, plot_slots
from generator.problems import Problem, excerpt, suggest
from generator.rules.aid import AID_NAMES, Aid
from generator.rules.items import Item, Stated
from generator.rules.plot import Plot
from generator.rules.rolled_sheet import PRONOUN_NAMES, SHORT_NAME, rolled_table
from generator.rules.roller import pick_members
from generator.rules.scope import ITEM_MEMBERS, TIER_MEMBERS
from generator.rules.sheet import EACH_NAMES, Field, Layout, LayoutBlock, Sheet, layout_parts
from generator.rules.table import Table
from generator.rules.template import Slot, Template
from generator.rules.values import name_of

# What a value's members are, each leading to its own. None: it cannot be known before rolling.
Members: TypeAlias = "Mapping[str, Callable[[], Members]] | None"
Known: TypeAlias = "dict[str, Callable[[], Members]]"
_ENTRY = "*"  # the member that stands for any entry of a list
_NEEDS_PRONOUNS = "Give the sheet a field `pronouns` that holds she, he, they or it."
_NEEDS_A_FIELD = "Add a field or a value of that name. For plain braces write `\\{{`."


def _unknowable() -> Members:
    return None


def _opaque(names: Iterable[str]) -> Known:
    return dict.fromkeys(names, _unknowable)


class NameCheck:
    def __init__(self, library: Library, references: References, unreadable: set[str]) -> None:
        self.library, self.references = library, references
        self.globals: Known = {name_of(id): partial(self.of_item, item) for id, item in library.seen.items()}
        self.globals |= {**_opaque(map(name_of, unreadable)), "tier": self.of_tier}
        self.needs: dict[str, list[Slot]] = {}  # by table: slots that read a name from whoever rolls it
        self._of_tables: dict[str, Known] = {}
        self._blocks_left = limits.ROLL_STEPS  # layouts that include each other multiply

    def problems(self, items: list[Item]) -> Iterator[Problem]:
        sheets = [item for item in items if isinstance(item, Sheet)]
        rolled = {id for sheet in sheets for id in self.references.reached_by(sheet)}
        own, inherited = {item.id for item in items}, self.library.world.lineage[1:]
        for table in self.references.tables.values():
            if table.id in own or table.id in rolled or table.pack in inherited:
                yield from self.in_rows(table)
        for item in items:
            if isinstance(item, Aid):  # a bundled one is checked when it is printed
                yield from () if files.is_bundled(item.place.path) else self.in_aid(item)
                continue
            if isinstance(item, Plot):
                yield from self.in_plot(item)
                continue
            scope = [self.of_sheet(item) if isinstance(item, Sheet) else {}, self.own_values(item)]
            for _, template in item.prose:
                yield from self.in_slots(template.slots(), scope)
            yield from self.in_values(item.values, scope[1:])
            if isinstance(item, Sheet):
                for field in item.fields.values():
                    yield from self.in_field(field, scope)
            if not isinstance(item, Layout):
                yield from self.in_layout(getattr(item, "layout", ()), scope, ())
        yield from self.unmet_needs(all(files.is_bundled(item.place.path) for item in items))

    def in_field(self, field: Field, scope: list[Known]) -> Iterator[Problem]:
        position = [_opaque(("number", "letter"))] if field.given and field.how_many else []
        yield from self.in_slots(field_slots(field), [*scope, *position])
        # Ours do without a plot, where a GM's sheet has none.
        if field.lent_by and not files.is_bundled(field.place.path):
            yield from self.in_slots([Slot(field.lent_by, field.place)], scope)

    def in_plot(self, plot: Plot) -> Iterator[Problem]:
        """It reads its own parts and values, and whatever the venue has or offers it."""
        venue = self.references.sheet(self.library.world.roles.get("venue", ""))
        offers = [field.plot for field in venue.fields.values() if field.plot is not None] if venue else []
        cast, values = plot.parts["cast"], plot.parts["values"]
        if not venue or not offers or not isinstance(cast, Mapping) or not isinstance(values, Mapping):
            return
        scope = [_opaque([*cast, *values, *offers[0]]), self.of_sheet(venue), self.own_values(venue)]
        for slot in plot_slots(plot):
            strangers = [name for name in sorted(slot.expression.names) if not self.find(name, scope)]
            for name in strangers:
                otherwise = f"Add `{excerpt(name)}` under `cast` or `values`."
                remedy = suggest(name, [name for known in scope for name in known], otherwise)
                yield Problem(slot.place, f"this plot has not cast `{excerpt(name)}`", remedy, code="unknown")
            if not strangers:
                yield from self.in_slots([slot], scope)

    def in_aid(self, aid: Aid) -> Iterator[Problem]:
        about = self.library.find(aid.about[0]) if aid.about else None
        sheets = [sheet for id, _ in aid.sheets if (sheet := self.references.sheet(id))]
        if len(sheets) < len(aid.sheets) or (aid.about and not about):
            return  # the unknown id is the fault, and is reported elsewhere
        scope = [self.own_values(aid), *map(self.of_sheet, sheets), _opaque(AID_NAMES)]
        scope += [self.own_values(about)] if about else []
        for _, template in aid.prose:
            yield from self.in_slots(template.slots(), scope)
        yield from self.in_values(aid.values, scope[:1])
        yield from self.in_layout(aid.layout, scope, ())

    def in_values(self, values: Mapping[str, Stated], scope: list[Known]) -> Iterator[Problem]:
        scope = [self.of_values(values), *scope]
        for value in values.values():
            if isinstance(value, dict):
                yield from self.in_values(value, scope)
            elif isinstance(value, list):
                for entry in value:
                    yield from self.in_values({"": entry}, scope)
            elif isinstance(value, Template):
                yield from self.in_slots(value.slots(), scope)

    def in_rows(self, table: Table) -> Iterator[Problem]:
        own = self.own_values(table)
        for row, slots in self.references.live_rows(table.id):
            scope = [self.of_values(row.values), own] if row.values else [own]
            for slot in (slot for slot in slots if slot.expression.paths):
                if all(self.is_settled(name, scope) for name in slot.expression.names):
                    yield from self.in_slots([slot], scope)
                else:
                    self.needs.setdefault(table.id, []).append(slot)

    def is_settled(self, name: str, scope: list[Known]) -> bool:
        """Whether it means the same whoever rolls the row. A sheet's field comes before an item's id."""
        is_global = name in self.globals and name not in self.references.field_names
        return is_global or any(name in known for known in scope)

    def unmet_needs(self, bundled_only: bool) -> Iterator[Problem]:
        """A table may read the fields of each sheet that rolls it, and the values of rows that roll it."""
        if not self.needs:
            return
        references, at_home = self.references, set[str]()
        for sheet in references.sheets.values():
            reached = references.reached_by(sheet)
            at_home.update(reached)
            if bundled_only and not files.is_bundled(sheet.place.path):
                continue  # it has a check of its own, and this one is cached for every campaign
            if needy := [id for id in reached if id in self.needs]:
                scope = [self.row_values(reached), self.of_sheet(sheet), self.own_values(sheet)]
                for id in needy:
                    yield from self.in_slots(self.needs[id], scope, f" when `{sheet.id}` rolls this table")
        inherited = self.library.world.lineage[1:]  # what rolls those may have been replaced
        loose = [
            id for id, table in references.tables.items() if id not in at_home and table.pack not in inherited
        ]
        scope = [self.row_values(loose)]
        for id in (id for id in loose if id in self.needs):
            yield from self.in_slots(self.needs[id], scope)

    def row_values(self, ids: Iterable[str]) -> Known:
        """Values of rows that roll or read something, since only those can hand a value on."""
        references = self.references
        own = (name for id in ids for name in references.tables[id].values)
        rows = (name for id in ids for row, _ in references.live_rows(id) for name in row.values or ())
        return _opaque([*own, *rows])

    def is_passed_over(self, block: LayoutBlock, scope: list[Known]) -> bool:
        """One of ours whose `when` asks for something that a GM's sheet does not have."""
        if not block.when or not files.is_bundled(block.place.path):
            return False
        for path in block.when.paths:
            reached, members = self.follow(path, scope)
            if reached < len(path) and members is not None:
                return True
        return False

    def in_layout(self, content: object, scope: list[Known], included: tuple[str, ...]) -> Iterator[Problem]:
        for part in layout_parts(content):
            if not isinstance(part, LayoutBlock):
                yield from self.in_slots([part], scope)
                continue
            self._blocks_left -= bool(included)
            if included and self._blocks_left < 0:
                return
            yield from self.in_slots(
                (Slot(test, part.place) for test in (part.when, part.each) if test), scope
            )
            if self.is_passed_over(part, scope):
                continue
            inner = scope
            if part.each:
                entry = self.follow((*part.each.paths[0], _ENTRY), scope)[1] if part.each.paths else None
                if entry is None:
                    continue
                inner = [_opaque(EACH_NAMES), dict(entry), *scope]
            yield from self.in_layout(part.options, inner, included)
            shared = self.library.find(part.options["include"][0]) if part.kind == "include" else None
            if isinstance(shared, Layout) and shared.id not in included and len(included) < 3:
                yield from self.in_layout(
                    shared.layout, [self.own_values(shared), *inner], (*included, shared.id)
                )

    def in_slots(self, slots: Iterable[Slot], scope: list[Known], context: str = "") -> Iterator[Problem]:
        for slot in slots:
            expression = slot.expression
            for path in expression.paths if "default" not in expression.source else ():
                reached, members = self.follow(path, scope)
                if reached == len(path) or members is None:
                    continue
                name, owner = excerpt(path[reached]), ".".join(path[:reached])
                known = [member for member in members if member != _ENTRY]
                message, remedy = f"nothing is called `{name}`{context}", ""
                if owner:
                    message, remedy = f"`{owner}` has no `{name}`{context}", suggest(name, known)
                elif reads_as_dice(name):
                    remedy = f"Dice need their brackets: `[[{name}]]`."
                elif name in PRONOUN_NAMES:
                    remedy = suggest(name, known, _NEEDS_PRONOUNS)
                elif self.find(name_of(expression.source), scope):
                    message = f"`{expression.source}` reads as one name minus another"
                    remedy = f"Write it with underscores: `{name_of(expression.source)}`."
                yield Problem(slot.place, message, remedy or suggest(name, known, _NEEDS_A_FIELD))

    def find(self, name: str, scope: list[Known]) -> "Callable[[], Members] | None":
        return next((known[name] for known in scope if name in known), None) or self.globals.get(name)

    def follow(self, path: tuple[str, ...], scope: list[Known]) -> tuple[int, Members]:
        """How many names of the path are found, and the members on offer at that point."""
        first = self.find(path[0], scope)
        if first is None:
            return 0, {name: get for known in (self.globals, *scope) for name, get in known.items()}
        members = first()
        for depth, name in enumerate(path[1:], 1):
            if members is not None and name.isdigit() and _ENTRY in members:
                name = _ENTRY
            if members is None or name not in members:
                return depth, None if name == _ENTRY else members
            members = members[name]()
        return len(path), members

    def of_values(self, values: Mapping[str, Stated]) -> Known:
        return {
            name: partial(self.of_values, value) if isinstance(value, dict) else _unknowable
            for name, value in values.items()
        }

    def own_values(self, item: Item) -> Known:
        return self.of_values(item.values) | _opaque(self.library.computed(item))

    def of_item(self, item: Item) -> Known:
        return _opaque(ITEM_MEMBERS) | self.own_values(item)

    def of_tier(self) -> Known:
        tiers = self.library.find(self.library.world.roles.get("tiers", ""))
        stated = [value for value in (tiers.values.values() if tiers else ()) if isinstance(value, dict)]
        return _opaque([*TIER_MEMBERS, *(name for values in stated for name in values)])

    def of_table(self, table: Table) -> Known:
        if table.id not in self._of_tables:
            values = dict.fromkeys(name for row in table.rows if row.values for name in row.values)
            self._of_tables[table.id] = _opaque([*values, *pick_members(table)])
        return self._of_tables[table.id]

    def of_sheet(self, sheet: Sheet) -> Known:
        is_person = "pronouns" in sheet.fields or sheet.id == self.library.world.roles.get("boss")
        known: Known = _opaque((*PRONOUN_NAMES, SHORT_NAME) if is_person else ())
        return known | {name: partial(self.of_field, field) for name, field in sheet.fields.items()}

    def of_field(self, field: Field) -> Members:
        entry: Callable[[], Members] = _unknowable
        if sheet := self.references.sheet(field.sheet):
            entry = partial(self.of_sheet, sheet)
        elif table := rolled_table(self.library, field):
            entry = partial(self.of_table, table)
        elif len(field.text.parts) > 1 or (field.text and not any(field.text.slots())):
            entry = dict
        return {_ENTRY: entry} if field.how_many else entry()
