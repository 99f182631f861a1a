"""Refusing the players an item that is not for them."""

from generator.document import Edition
from generator.library.checks.secret_rules import has_secret_rules
from generator.library.library import Library
from generator.problems import mistake
from generator.rules.items import Item

_REMEDY = "Leave out --edition player."


def check_audience(item: Item, edition: Edition) -> None:
    if not item.is_for(edition):
        raise mistake(f"`{item.id}` is for the GM alone", _REMEDY, item.place, code="secret")


def may_work_out(library: Library, item: Item, edition: Edition) -> bool:
    """Whether this edition may have what follows from an item's rules: odds, play, advice and so on."""
    return edition == "gm" or not has_secret_rules(library, item)


def check_rules(library: Library, item: Item, edition: Edition) -> None:
    """As `check_audience`, for output that is worked out from the item's rules."""
    check_audience(item, edition)
    if not may_work_out(library, item, edition):
        raise mistake(
            f"`{item.id}` is played by something that is for the GM alone", _REMEDY, item.place, code="secret"
        )
