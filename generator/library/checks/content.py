"""The checks that need the whole library: ids, names, cycles, counts and secrets."""

from collections.abc import Iterator
from itertools import chain

from generator import files, limits
from generator.chance.dice_notation import could_be_dice, parse_dice
from generator.library.checks.cycles import cycle_problems
from generator.library.checks.embeds import embed_problems
from generator.library.checks.names import NameCheck
from generator.library.checks.secrets import secret_problems
from generator.library.library import Library
from generator.library.references import References, field_slots, plot_slots
from generator.problems import ContentError, Place, Problem, capped, no_such, suggest
from generator.rules import english
from generator.rules.aid import Aid
from generator.rules.items import Item, Pack, stated_templates
from generator.rules.plot import Plot
from generator.rules.rolled_sheet import rolled_table
from generator.rules.roller import too_few_rows
from generator.rules.sheet import Layout, LayoutBlock, Sheet, layout_parts
from generator.rules.table import Table
from generator.rules.template import Slot


def check_content(
    library: Library, items: list[Item], unreadable: set[str], has_unreadable_file: bool
) -> list[Problem]:
    """Of one world's own items. An id in `unreadable` exists, and is not reported as unknown."""
    references = References(library)
    ids = _IdCheck(library, references, unreadable)
    unknown = capped(chain(ids.problems(items), NameCheck(library, references, unreadable).problems(items)))
    if has_unreadable_file:
        unknown = [problem._replace(remedy=problem.remedy + _MAY_BE_UNREAD) for problem in unknown]
    return [
        *unknown,
        *cycle_problems(library, references, items),
        *embed_problems(library),
        *_count_problems(library, items),
        *capped(_tier_problems(library, items)),
        *capped(secret_problems(library, references, items)),
    ]


_MAY_BE_UNREAD = " (It may be in the file that could not be read.)"


class _IdCheck:
    def __init__(self, library: Library, references: References, unreadable: set[str]) -> None:
        self.library, self.references, self.unreadable = library, references, unreadable

    def problems(self, items: list[Item]) -> Iterator[Problem]:
        for item in items:
            for slot in self.slots(item):
                yield from self.in_slot(slot)
            for _, template in item.prose:
                for id, place in template.embeds:
                    yield from self.expect(id, Item, place)
            for entry in item.entries if isinstance(item, Pack) else ():
                for id, place in entry.ids:
                    yield from self.expect(id, Sheet if entry.kind == "sample" else Item, place)
            yield from self.in_layout(getattr(item, "layout", ()))
            if isinstance(item, Sheet):
                yield from self.in_fields(item)
            if isinstance(item, Plot):
                yield from self.in_plot(item)
            if isinstance(item, Aid):
                yield from self.expect(item.about[0], Item, item.about[1]) if item.about else ()
                for id, place in item.sheets:
                    yield from self.expect(id, Sheet, place)

    def slots(self, item: Item) -> Iterator[Slot]:
        for template in (*(text for _, text in item.prose), *stated_templates(item.values)):
            yield from template.slots()
        for _, slots in self.references.live_rows(item.id):
            yield from slots
        for field in item.fields.values() if isinstance(item, Sheet) else ():
            yield from field_slots(field)
        if isinstance(item, Plot):
            yield from plot_slots(item)

    def in_plot(self, plot: Plot) -> Iterator[Problem]:
        if plot.boss:
            yield from self.expect(plot.boss[0], Sheet, plot.boss[1])
        if plot.world and plot.world[0] not in self.library.worlds:
            yield no_such("world", plot.world[0], self.library.worlds, plot.world[1])
        elif plot.tier not in self.library.world.tiers:
            message = f"the world `{self.library.world.id}` has no tier {plot.tier}"
            remedy = f"Write a tier from 1 to {self.library.world.tiers[-1]}."
            yield Problem(files.locate(plot.place, "tier:"), message, remedy, code="unknown")

    def in_fields(self, sheet: Sheet) -> Iterator[Problem]:
        for field in sheet.fields.values():
            if field.sheet:
                yield from self.expect(field.sheet, Sheet, field.place)
            # A GM's own version of one of our sheets need not take all that we offer it.
            if (inner := self.references.sheet(field.sheet)) and not files.is_bundled(field.place.path):
                for name in (name for name in field.given or () if name not in inner.fields):
                    yield Problem(
                        field.place,
                        f"`{inner.id}` has no field `{name}`",
                        suggest(name, inner.fields),
                        code="unknown",
                    )

    def in_layout(self, content: object) -> Iterator[Problem]:
        for part in layout_parts(content):
            if isinstance(part, LayoutBlock):
                if part.kind == "include":
                    yield from self.expect(part.options["include"][0], Layout, part.options["include"][1])
                for id, place in getattr(part.options[part.kind], "embeds", ()):
                    yield from self.expect(id, Item, place)
                yield from self.in_layout(part.options)
                continue
            yield from self.in_slot(part)

    def in_slot(self, slot: Slot) -> Iterator[Problem]:
        for target in slot.expression.rolls:
            yield from self.expect_roll(target, slot.place)
        for term in slot.expression.coins:
            if error := term.fault(self.library.world.coinage):
                yield from error.at(slot.place).problems

    def expect_roll(self, target: str, place: Place | None) -> Iterator[Problem]:
        """A table, or else dice: `2w6` could be either."""
        if target in self.unreadable or not could_be_dice(target, self.library.items):
            yield from self.expect(target, Table, place)
            return
        try:
            parse_dice(target)
        except ContentError as error:
            yield from error.at(place).problems

    def expect(self, id: str, kind: type[Item], place: Place | None) -> Iterator[Problem]:
        item = self.library.items.get(id)
        if isinstance(item, kind) or id in self.unreadable:
            return
        noun = getattr(kind, "kind", "item")
        if item:
            remedy = {
                "sheet": f"A field rolls a sheet with `{{sheet: {id}}}`.",
                "table": f"Write `{{roll: {id}}}`.",
            }
            message = f"`{id}` is {english.with_article(item.kind)}, not a {noun}"
            yield Problem(place, message, remedy.get(item.kind, f"To link to it, write `[text](item:{id})`."))
            return
        known = [other.id for other in self.library.all(kind)]
        otherwise = f"Add that {noun}." + (" For plain brackets write `\\[[`." if kind is Table else "")
        yield no_such(noun, id, known, place, otherwise)


def _tier_problems(library: Library, items: list[Item]) -> Iterator[Problem]:
    """A tier that no world has can only be a slip."""
    most = max((world.tiers[-1] for world in library.worlds.values()), default=limits.TIERS)
    remedy = f"Write a tier from 1 to {most}."
    for item in items:
        if isinstance(item, Sheet) and item.tier and item.tier > most:
            yield Problem(
                files.locate(item.place, "tier:"), f"there is no tier {item.tier}", remedy, code="unknown"
            )
        for row in item.rows if isinstance(item, Table) else ():
            if row.tiers and row.tiers[0] > most:
                yield Problem(row.place, f"there is no tier {row.tiers[0]}", remedy, code="unknown")


def _count_problems(library: Library, items: list[Item]) -> Iterator[Problem]:
    for sheet in items:
        if not isinstance(sheet, Sheet):
            continue
        for field in sheet.fields.values():
            table = rolled_table(library, field)
            if not table or not field.how_many or not field.how_many.source.isdecimal():
                continue
            wanted = int(field.how_many.source[:18])
            available = min(
                table.rows_by_tier[tier] for tier in ([sheet.tier] if sheet.tier else library.world.tiers)
            )
            if wanted > available:
                error: ContentError = too_few_rows(table, wanted, available)
                yield from error.at(field.how_many.place).problems
