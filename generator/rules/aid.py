"""Aids: pages and cards for the table, each a layout that reads the rules in force."""

from dataclasses import dataclass

from generator.problems import Place
from generator.rules.items import Item
from generator.rules.late import unpacked_late
from generator.rules.sheet import LayoutBlock
from generator.rules.template import BLANK, Template

# What an aid's layout can read besides values and fields: the tiers, tables' rows and a card game's hands.
AID_NAMES = ("tiers", "rows", "hands", "ways_of_cheating")


@unpacked_late("layout")
@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Aid(Item):
    """A page or a set of cards for the table."""

    kind = "aid"

    layout: tuple[LayoutBlock, ...]
    about: tuple[str, Place] | None = None  # the item whose values go by their bare names
    sheets: tuple[tuple[str, Place], ...] = ()  # rolled to fill it in
    journal: str = ""  # `debts` or `bans`: for a kept house, it is printed once for each that is logged
    look: Template = BLANK
    style: str = ""
    landscape: bool = False
    one_page: bool = False
