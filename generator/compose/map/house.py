"""A rolled venue, as one view of its map may know it."""

from dataclasses import dataclass
from functools import cached_property

from generator.compose.audience import check_audience
from generator.compose.filler import Filler
from generator.compose.items import ItemPrinter
from generator.compose.layout import filler_for
from generator.compose.plan import Survey, View, survey
from generator.compose.sheets import marked_title, sheet_title, visible_fields
from generator.document import Block, Edition, Part
from generator.library.library import Library
from generator.markup import plain
from generator.problems import mistake
from generator.rules import english
from generator.rules.floorplan import FloorPlan
from generator.rules.items import Item, Narration
from generator.rules.plan_field import RolledPlan
from generator.rules.rolled_sheet import RolledSheet
from generator.rules.sheet import Layout
from generator.rules.values import Names, Value

_ROLES = (
    "sentences.map",
    "pages.map-head",
    "pages.map-tonight",
    "pages.map-key",
    "pages.burglary",
    "pages.battle",
)


def check_world(library: Library) -> None:
    """A world that is like no other may have no pages for a map. It is told of them all at once."""
    world = library.world
    if missing := [f"`{role}`" for role in _ROLES if role not in world.roles]:
        message = f"the world `{world.id}` has no {english.listed(missing, 'or')}, which a map's pages need"
        remedy = "Name each under `world:`, or start from another world with `like`. `-o map.png` needs none."
        raise mistake(message, remedy, world.place, code="missing")


@dataclass(frozen=True)
class Mapped:
    library: Library
    venue: RolledSheet
    view: View

    @property
    def edition(self) -> Edition:
        return "gm" if self.view == "gm" else "player"

    @cached_property
    def plan(self) -> FloorPlan:
        sheet = self.venue.sheet
        check_audience(sheet, self.edition)
        for _, value in visible_fields(self.venue, self.edition):
            if isinstance(value, RolledPlan):
                return value.plan
        remedy = "Give it a field with a `plan:`, and no `audience: gm` if players are to see it."
        raise mistake(f"`{sheet.id}` has no floor plan in this edition", remedy, sheet.place, code="missing")

    @cached_property
    def survey(self) -> Survey:
        return survey(self.plan, self.view)

    @property
    def title(self) -> str:
        return sheet_title(self.venue, self.edition)

    @cached_property
    def look(self) -> str:
        sheet = self.venue.sheet
        return plain(self._filler(sheet, {}).text(sheet.look)) or self.library.look_of(sheet)

    def say(self, line: str, /, **facts: Value) -> str:
        """One of the world's labels for a map, as plain text."""
        narration = self.library.role("sentences.map", Narration)
        if line not in narration.lines:
            remedy = f"Add `{line}:` to its `lines`."
            raise mistake(f"`{narration.id}` has no line `{line}`", remedy, narration.place)
        return plain(self._filler(narration, facts).text(narration.lines[line]))

    def blocks(self, page: str, /, **facts: Value) -> tuple[Block, ...]:
        """One of the world's layouts, which reads these facts and then the venue's fields."""
        layout = self.library.role(f"pages.{page}", Layout)
        title = marked_title(self.venue, self.edition)
        return self._filler(layout, {"house": title, **facts}).blocks(layout.layout)

    def page(self, title: str, blocks: tuple[Block, ...], style: str) -> Part:
        place = self.venue.sheet.place
        return Part(title, blocks, self.look, f"sheet {style}", one_page=True, place=place)

    def _filler(self, item: Item, facts: dict[str, Value]) -> Filler:
        printer = ItemPrinter(self.library, self.edition, self.venue.tier)
        frame = self.venue.frame(printer.reader()).inner(Names(facts))
        return filler_for(printer, item, frame.within(item))
