"""A world's ways to cheat, as a page names them."""

from collections.abc import Iterable

from generator.document import Edition
from generator.library.game_rules import heat_rules, values_of
from generator.library.library import Library
from generator.rules.items import Item
from generator.rules.values import Names, Value


def skills_named(library: Library, uses: Iterable[str]) -> list[str]:
    """Each once, since a world may roll one skill for several uses."""
    names = values_of(library, library.role("skills", Item))
    return list(dict.fromkeys(map(names.text, uses)))


def cheats_for_aid(library: Library, edition: Edition) -> tuple[Value, ...]:
    """Players get none if any part of those rules is the GM's."""
    if not library.world.roles:
        return ()
    for role in ("cheating", "skills"):
        rule = library.role(role, Item)
        if edition == "player" and (rule.gm_only or rule.secret_values):
            return ()
    ways = []
    for name, way in heat_rules(library).ways.items():
        skills = tuple(skills_named(library, way.skills))
        ways.append(Names({"way": name, "effect": way.effect, "against": way.against, "skills": skills}))
    return tuple(ways)
