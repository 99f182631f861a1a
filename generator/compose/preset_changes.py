"""What a preset changes, as a GM would tell it to the table."""

import re

from generator.blocks import Column, Grid
from generator.document import Block, Edition
from generator.games.fixes import Fix
from generator.library.game_edge import as_rule, describe_edge, edge_with, player_edge
from generator.library.library import Library
from generator.markup import literal
from generator.rules.english import capital
from generator.rules.items import Game, Preset
from generator.rules.unrolled import link_to
from generator.rules.values import FLAGS, name_of


def preset_changes(library: Library, preset: Preset, edition: Edition) -> list[Block]:
    """A change that its game has a sentence for is a rule, and the GM is told what it does to the edge."""
    rules, others = [], []
    for setting in preset.settings:
        id, _, name = setting.name.partition(".")
        owner = library.named(name_of(id))
        if owner is None:
            continue
        is_secret = owner.gm_only or name_of(name.partition(".")[0].strip()) in owner.secret_values
        if is_secret and edition == "player":
            continue
        if (
            edition == "gm"
            and isinstance(owner, Game)
            and (rule := _rule(library, owner, name, setting.text))
        ):
            rules.append(rule)
        else:
            others.append(
                (link_to(owner), literal(capital(re.sub("[_.]", " ", name))), literal(capital(setting.text)))
            )
    grids = [
        Grid(tuple(map(Column, ("Game", "The new rule", "Edge before", "Edge after"))), tuple(rules)),
        Grid(tuple(map(Column, ("In", "What", "Becomes"))), tuple(others)),
    ]
    return [grid for grid in grids if grid.rows]


def _rule(library: Library, game: Game, name: str, text: str) -> tuple[str, ...] | None:
    name, home = name_of(name), library.home_of(game)
    value = int(text) if re.fullmatch(r"-?[0-9]{1,9}", text) else FLAGS.get(text.lower())
    is_alike = value is not None and type(value) is type(game.values.get(name))
    before = player_edge(home, game) if is_alike and name in game.spec.get("fixes", {}) else None
    if before is None or value is None:
        return None
    after = edge_with(home, game, {name: value})
    rule = as_rule(home, game, Fix(name, value, after, 1))
    return link_to(game), rule, *(describe_edge(edge).replace(" ", "\u00a0") for edge in (before, after))
