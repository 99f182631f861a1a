"""A world's ways to cheat, as a page names them."""

from generator.document import Edition
from generator.library.game_rules import heat_rules, values_of
from generator.library.library import Library
from generator.rules.items import Item
from generator.rules.values import Names, Value


def named_ways(library: Library) -> dict[str, dict[str, Value]]:
    skill_names = values_of(library, library.role("skills", Item))
    ways: dict[str, dict[str, Value]] = {}
    for name, way in heat_rules(library).ways.items():
        skills = tuple(dict.fromkeys(map(skill_names.text, way.skills)))
        ways[name] = {"way": name, "effect": way.effect, "against": way.against, "skills": skills}
    return ways


def cheats_for_aid(library: Library, edition: Edition) -> tuple[Value, ...]:
    """Players get none if any part of those rules is the GM's."""
    if not library.world.roles:
        return ()
    for role in ("cheating", "skills"):
        rule = library.role(role, Item)
        if edition == "player" and (rule.gm_only or rule.secret_values):
            return ()
    return tuple(map(Names, named_ways(library).values()))
