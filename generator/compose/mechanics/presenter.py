"""What a mechanic brings to the page: its odds, its play, its strip, its story and its reference tables."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NamedTuple

from generator.blocks import Grid
from generator.chance.draws import Draws
from generator.compose.mechanics.odds_parts import Odds
from generator.compose.mechanics.play_parts import PlayOptions, Told
from generator.compose.mechanics.strip_parts import Order, Say, Strip
from generator.compose.play_words import Teller
from generator.games.night.play import Turn
from generator.rules.values import Value

EventFacts = Mapping[str, object]
Words = Mapping[str, str]


class Computed(NamedTuple):
    """A table that an aid's layout can ask for. The layout gives it these `words`."""

    words: tuple[str, ...]
    build: Callable[[Any, Words], Grid]


class Presenter(NamedTuple):
    """Each `Any` is the mechanic's own rules."""

    odds: Callable[
        [Any, Teller, bool, bool], Odds
    ]  # whether charts are pictures, and whether they give means
    strip: Callable[[Order, Any], Strip]
    # A strip that takes part of a page has this many rounds when no other shares the page.
    rounds_to_a_page: int = 0
    round_is_a_scene: bool = False  # so few are needed
    has_a_table: bool = True  # with limits and a dealer
    # A game that is played by rounds has a `story`: the line that tells one round, and its facts.
    story: Callable[[Say, Turn, Mapping[str, EventFacts], str], tuple[str, EventFacts]] | None = None
    # Any other has a `play` of its own.
    play: Callable[[Any, Teller, PlayOptions, Draws], Told] | None = None
    takes_script: bool = False
    verdict: Callable[[Any, Teller], str] | None = None  # on a game that has no edge, and is not one of skill
    tables: Mapping[str, Computed] = {}
    aid_values: Callable[[Any], Mapping[str, Value]] | None = None  # for an aid that is `about` the game


def presenter(mechanic: str) -> Presenter:
    """Mechanics are slow to import, so each is loaded when it is first wanted."""
    found: Presenter = import_module(f"generator.compose.mechanics.{mechanic}").PRESENTER
    return found
