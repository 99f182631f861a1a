"""Who has the edge in a game, and which one setting would hand it to the house."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, cast

from generator import limits
from generator.games.mechanics import MECHANICS
from generator.games.record import BEST, BankedGame
from generator.library.game_rules import rules_of
from generator.library.library import Library
from generator.rules.items import Game, Stated
from generator.rules.template import fixed
from generator.rules.unrolled import Unrolled

if TYPE_CHECKING:
    from generator.games.fixes import Fix

_CHOICES = ("bet", "stand_on")  # the player's own, so an edge is measured against the best of them
_NOT_THE_HOUSES = (*_CHOICES, "stake", "players", "modifier", "night_rounds")


def player_edge(library: Library, game: Game) -> Fraction | None:
    """The player's expected net per unit staked with best play, or None where the house banks no bet."""
    return edge_with(library, game, {}) if MECHANICS[game.mechanic].banked else None


def edge_with(library: Library, game: Game, changes: Mapping[str, Stated]) -> Fraction:
    """The edge of a banked game with some values changed."""
    stated = {name: getattr(game.values[name], "source", "") for name in _CHOICES if name in game.values}
    changes = {**{name: fixed(BEST) for name, choice in stated.items() if choice != BEST}, **changes}
    if changes:
        game = replace(game, values={**game.values, **changes})
        library = library.changed({game.id: game})
    return cast(BankedGame, rules_of(library, game)).expected()


def percent(share: Fraction) -> str:
    """To one decimal place, or more where that would hide a difference from nothing or from all."""
    # In whole numbers, since a long table has very many and fractions are slow.
    top, bottom = abs(share.numerator), share.denominator
    for places in range(1, 5):
        whole = 100 * 10**places
        steps = (2 * top * whole + bottom) // (2 * bottom)
        if not 0 < top < bottom or 0 < steps < whole:
            return f"{'−' * (share.numerator < 0)}{steps / 10**places:,.{places}f}%"
    return "<0.0001%" if abs(share) < Fraction(1, 2) else ">99.9999%"


def describe_edge(edge: Fraction | None) -> str:
    if edge is None:
        return "Skill"
    return f"{'Player' if edge > 0 else 'House'} {percent(abs(edge))}" if edge else "Even"


def edge_text(library: Library, game: Game) -> str:
    return describe_edge(player_edge(library, game))


def house_settings(game: Game) -> dict[str, int]:
    """Those that the game lists, or else every number and flag that is not the player's."""
    own = (name for name in game.values if name not in _NOT_THE_HOUSES and not name.startswith("player_"))
    names = [name for name, _ in game.spec["house_settings"]] if "house_settings" in game.spec else own
    values = {name: game.values.get(name) for name in names}
    return {name: v for name, v in values.items() if isinstance(v, int)}


def fixes(library: Library, game: Game) -> "list[Fix]":
    """Changes of one house setting that give the house an edge that it can feel, the gentlest first."""
    return library.remembered("fixes", game, lambda: _search(library, game))


def _search(library: Library, game: Game) -> "list[Fix]":
    from generator.games.fixes import find_fixes

    start = player_edge(library, game)
    if start is None or start <= 0:
        return []
    trials = limits.FIX_CASES // cast(BankedGame, rules_of(library, game)).size()
    return find_fixes(
        house_settings(game), start, lambda name, value: edge_with(library, game, {name: value}), trials
    )


def as_setting(game: Game, fix: "Fix") -> str:
    return f"{game.id}.{fix.setting}={str(fix.value).lower()}"


def as_rule(library: Library, game: Game, fix: "Fix") -> str:
    """The game's own sentence for that setting, read with the setting changed."""
    sentence = game.spec.get("fixes", {}).get(fix.setting)
    if sentence is None:
        name = fix.setting.replace("_", " ")
        if isinstance(fix.value, bool):
            return f"Play {'with' if fix.value else 'without'} “{name}”."
        return f"Play with “{name}” at {fix.value}."
    changed = replace(game, values={**game.values, fix.setting: fix.value})
    return str(sentence.text(Unrolled(library.changed({game.id: changed})).frame(changed)))
