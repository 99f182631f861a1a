"""The worlds and tiers, by the names that a GM knows them by."""

from generator.library.library import Library
from generator.markup import plain
from generator.rules.items import Preset
from generator.rules.scope import TierRecord
from generator.rules.unrolled import Unrolled
from generator.rules.values import show


def worlds_of(library: Library) -> list[list[str]]:
    """Each one's id, a preset or nothing, and its title. A preset that recasts a world counts as another."""
    found = []
    for id in library.worlds:
        found.append([id, "", plain(library.items[id].title)])
        for preset in library.all(Preset):
            if preset.world and preset.world[0] == id:
                found.append([id, preset.id, plain(preset.title)])
    return found


def tiers_of(library: Library) -> dict[int, str]:
    names = {}
    for tier in library.world.tiers:
        names[tier] = plain(show(TierRecord(Unrolled(library, tier), tier).member("name") or ""))
    return names
