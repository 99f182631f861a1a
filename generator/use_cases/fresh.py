"""The seed for a sheet that was given none. A new house shares no plot or building with a kept one.

The seed in the footer must make the same house anywhere. So a few short seeds are tried, and if none of them
will do, the seed itself says what to avoid.
"""

from generator.chance import seeds
from generator.chance.draws import Draws
from generator.library.kept_file import InUse
from generator.library.library import Library
from generator.problems import ContentError
from generator.rules import plot_choice
from generator.rules.sheet import Sheet
from generator.rules.sheet_memory import Card, Dealt, row_words
from generator.rules.sheet_passes import glimpse, host_of, roll_tier
from generator.rules.stale import BUILDING, KEPT, LOGGED, UNSEEN, building_table, cards_of, seed_with

_GLIMPSES = 200  # of houses, in search of a short seed


def seed_for(library: Library, sheet: Sheet, tier: int | None, count: int = 1) -> str:
    if sheet.kept:
        return sheet.kept.seed
    if not library.kept and not library.journal_file:
        return seeds.fresh_seed()
    house = host_of(library, sheet)[0]
    tier = house.tier or tier
    stale = _staleness(library, house, [tier] if tier else list(library.world.tiers))
    least: dict[str, int] = {}  # by deck
    for card, level in stale.items():
        least[card.deck] = min(level, least.get(card.deck, KEPT))
    worse = {card for card, level in stale.items() if level > least[card.deck]}
    if not worse:
        return seeds.fresh_seed()

    for _ in range(_GLIMPSES // count):
        seed = seeds.fresh_seed()
        try:
            if _avoids(library, house, seed, tier, count, worse):
                return seed
        except ContentError:  # the real roll reports it
            return seed
    # The props of a seed roll their tier without a deck, so the first house's must be one that is open.
    deck = Dealt()
    deck.put_last(stale)
    while True:
        seed = seed_with(library, house, seeds.fresh_seed(), stale)
        if tier or roll_tier(library, Draws(seed)) in deck.freshest_tiers():
            return seed


def _staleness(library: Library, house: Sheet, tiers: list[int]) -> dict[Card, int]:
    in_use, played, table = InUse(library.kept.values()), library.played_plots, building_table(library, house)
    stale = {}
    for tier in tiers:
        for card in cards_of(library, house, tier):
            if card.deck == plot_choice.DECK:
                is_kept = card.face in in_use.plots
            else:
                assert table and isinstance(card.face, int)
                is_kept = in_use.has_words(row_words(library, table, card.face))
            stale[card] = KEPT if is_kept else LOGGED if card.face in played else UNSEEN
    return stale


def _avoids(
    library: Library, house: Sheet, seed: str, tier: int | None, count: int, cards: set[Card]
) -> bool:
    names = [name for name, field in house.fields.items() if field.plot is not None or name == BUILDING]
    deck = Dealt()
    for number in range(1, count + 1):
        its_tier = tier or roll_tier(library, Draws(seed), number)
        if not cards.isdisjoint(glimpse(library, house, seed, its_tier, number, deck, names)):
            return False
    return True
