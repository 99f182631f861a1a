"""The plots and buildings that a campaign has used, as a seed can carry them.

A seed such as `amber-fox-41-not-0-5a-0-0` has a number for each tier, whose digits say how stale each of
that tier's plots and buildings is. So it deals the fresh ones first, and does so in any folder.
"""

import re
from collections.abc import Mapping

from generator.rules import plot_choice
from generator.rules.rolled_sheet import rolled_table
from generator.rules.scope import Content
from generator.rules.sheet import Sheet
from generator.rules.sheet_memory import Card
from generator.rules.table import Table

BUILDING = "building"
UNSEEN, LOGGED, KEPT = _LEVELS = (0, 1, 2)
_CARRIED = re.compile(r"-[0-9]+-not((?:-[0-9a-f]+)+)\Z")


def building_table(content: Content, house: Sheet) -> Table | None:
    field = house.fields.get(BUILDING)
    return rolled_table(content, field) if field and not field.how_many else None


def cards_of(content: Content, house: Sheet, tier: int) -> list[Card]:
    cards = []
    if any(field.plot is not None for field in house.fields.values()):
        cards += [Card(plot_choice.DECK, tier, plot.id) for plot in content.plots(tier) if not plot.boss]
    table = building_table(content, house)
    if table and table.tiers_among([tier]):
        cards += [Card(table.id, tier, index) for index in table.lookup(tier).indexes]
    return cards


def seed_with(content: Content, house: Sheet, seed: str, stale: Mapping[Card, int]) -> str:
    seed += "-not"
    for tier in content.world.tiers:
        cards = cards_of(content, house, tier)
        seed += f"-{sum(stale.get(card, UNSEEN) * len(_LEVELS) ** at for at, card in enumerate(cards)):x}"
    return seed


def carried_by(content: Content, house: Sheet, seed: str) -> dict[Card, int]:
    """Nothing, for any ordinary seed."""
    stale, found = {}, _CARRIED.search(seed)
    numbers = found[1].split("-")[1:] if found else []
    for tier, digits in zip(content.world.tiers, numbers, strict=False):
        number = int(digits, 16)
        for card in cards_of(content, house, tier):
            number, stale[card] = divmod(number, len(_LEVELS))
    return stale
