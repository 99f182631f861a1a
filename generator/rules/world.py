"""A world: the coin, tiers and items of a night. The code knows roles, and content fills them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from generator import limits
from generator.problems import Place
from generator.rules.money import Coinage, one_coin
from generator.rules.plan_style import PlanStyle, StatedStyle

# Each role, with the kind of item that fills it and what it is for.
ROLES = {
    "venue": ("sheet", "The house that `gen venue` rolls."),
    "boss": ("sheet", "The person who runs its floor."),
    "tiers": ("rule", "Its values are the tiers, numbered from 1."),
    "heat": ("rule", "The numbers of the Heat track."),
    "cheating": ("rule", "The ways to cheat."),
    "skills": ("rule", "What each skill is called."),
    "events": ("table", "What can happen after a long night."),
    "trouble": ("table", "What can happen to a large winner at the cage."),
    "night": ("sheet", "What the packet rolls besides the venue."),
    "labels": ("narration", "The packet's short labels and sentences."),
    "story": ("narration", "The sentences of a player's slip."),
    "spared": ("narration", "Further sentences, for one whose friend is busted."),
    "tracker": ("rule", "The words of the site's Heat tracker."),
    "key": ("sheet", "The fields that a map's key reads, for a venue that lacks them."),
}
OPTIONAL_ROLES = ("key",)
HOUSE_ROLES = ("tiers", "heat", "cheating", "trouble")  # those whose values a visit is played by
# A world also names a layout for each page of the packet, and the narration for each mechanic.
GROUP_KINDS = {"pages": "layout", "sentences": "narration"}

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
EVERY_TIER = tuple(range(1, limits.TIERS + 1))

Named = tuple[str, Place]  # an id, and where it is written


class StatedWorld(NamedTuple):
    """A pack's `world:`, which says only what differs from the world that it is like."""

    place: Place
    like: Named | None = None
    coinage: Coinage | None = None
    roles: Mapping[str, Named] = {}  # also `pages.NAME` and `sentences.NAME`
    party: str = ""  # the sample party's file, beside the pack's
    plans: Mapping[str, StatedStyle] = {}


@dataclass(frozen=True)
class World:
    """A world with all that it inherits."""

    id: str
    place: Place
    lineage: tuple[str, ...]  # its own id, then those of the worlds that it is like
    coinage: Coinage
    roles: Mapping[str, str]
    tiers: tuple[int, ...]
    party: str  # the path of its sample party
    stand_ins: Mapping[str, str] = field(default_factory=dict)  # from a replaced id to its stand-in's
    # By the pack of a world that it is like: the tier there whose rows each of its own tiers draws on.
    borrowed_tiers: Mapping[str, Mapping[int, int]] = field(default_factory=dict)
    plans: Mapping[str, PlanStyle] = field(default_factory=dict)


# For tables that are read apart from any pack, as on import.
NO_WORLD = World("", Place(""), (), one_coin("coins"), {}, (1,), "")


def numeral(tier: int) -> str:
    tens, units = divmod(tier - 1, 10)
    return "X" * tens + _ROMAN[units]


def parse_tier(text: str) -> int | None:
    """In figures or Roman numerals. Whether a world has that tier is for the caller to ask."""
    for tier in EVERY_TIER:
        if text.strip().upper() in (str(tier), numeral(tier)):
            return tier
    return None
