"""Sheets: named fields to roll, and a layout that prints them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator.problems import Place
from generator.rules.expression import Expression
from generator.rules.items import Item
from generator.rules.kept import Kept
from generator.rules.late import unpacked_late
from generator.rules.template import BLANK, Slot, Template

# Inside a block with `each`: the entry itself, and its position as 1, 2, 3 and as A, B, C.
EACH_NAMES = ("entry", "number", "letter")


class Field(NamedTuple):
    """Exactly one of `text`, `sheet`, `plan` and `plot` is given. `roll: x` is the text `[[x]]`."""

    key: str
    place: Place
    text: Template = BLANK
    sheet: str = ""
    plan: Mapping[str, Template] | None = None
    how_many: Template | None = None  # makes it a list
    given: Mapping[str, Template] | None = None  # fields of the nested sheet, set from this one
    same_seed: bool = False  # the nested sheet is the one that its own command would roll
    gm_only: bool | None = None  # None: not stated
    label: str = ""
    plot: Mapping[str, Template] | None = None  # what a plot can read, besides the sheet's fields
    # A line of the plot to stand for this text, or a group of them for the nested sheet's secrets.
    lent_by: Expression | None = None
    nightly: bool = False  # a kept house rolls it afresh for each night
    live: bool = False  # its table only chooses a rule's wording, so it is never kept

    def templates(self) -> Iterator[Template]:
        yield from (self.text, self.how_many or BLANK, *(self.plan or {}).values())
        yield from (self.given or {}).values()
        yield from (self.plot or {}).values()


class LayoutBlock(NamedTuple):
    """One block of a layout. `options[kind]` is its main content; shapes/layouts.py lists the rest."""

    kind: str
    options: Mapping[str, Any]
    place: Place
    audience: str = ""  # "gm" or "player" keeps it to that edition
    when: Expression | None = None
    each: Expression | None = None  # a list: the block's content is stated once and filled in for each entry


@unpacked_late("layout")
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Layout(Item):
    """Blocks that several sheets or aids include."""

    kind = "layout"
    has_page = False

    layout: tuple[LayoutBlock, ...]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Sheet(Item):
    """Fields that are rolled together, and how they print."""

    kind = "sheet"

    heading: Template  # the title of a rolled sheet
    fields: Mapping[str, Field]  # by the name that expressions use
    layout: tuple[LayoutBlock, ...] = ()
    look: Template = BLANK
    style: Template = BLANK
    tier: int | None = None
    one_page: bool = False
    like: tuple[str, Place] | None = None  # the sheet whose fields and layout it starts from
    bases: tuple[str, ...] = ()  # once it has them: the ids of that sheet and of those that it is like
    # GM-only fields of a sheet that it replaces, which it lacks.
    dropped_secrets: frozenset[str] = frozenset()
    kept: Kept | None = None  # lines that stand in place of its rolls


def layout_parts(content: object) -> Iterator["Slot | LayoutBlock"]:
    """The slots and the nested blocks directly inside a block's options."""
    if isinstance(content, Template):
        yield from content.slots()
    elif isinstance(content, LayoutBlock):
        yield content
    elif isinstance(content, Mapping | list) or type(content) is tuple:
        for inner in content.values() if isinstance(content, Mapping) else content:
            yield from layout_parts(inner)
