"""A world's plan styles, each worked out from the styles and worlds that it is like."""

from collections.abc import Iterable, Mapping
from typing import Any

from generator.library.likeness import broken_like, lineage_of
from generator.problems import Problem
from generator.rules.plan_style import PlanStyle, StatedStyle


def read_styles(worlds: Iterable[Mapping[str, StatedStyle]], problems: list[Problem]) -> dict[str, PlanStyle]:
    """`worlds` gives the `plans:` of each world of a lineage, the eldest first."""
    stated: dict[str, StatedStyle] = {}
    for plans in worlds:
        for name, style in plans.items():
            if old := stated.get(name):
                style = StatedStyle(style.place, style.like or old.like, _over(old.traits, style.traits))
            stated[name] = style
    styles = {}
    for name, style in stated.items():
        traits: dict[str, Any] = {}
        lineage = lineage_of(name, stated)
        for _, elder in reversed(lineage):
            traits = _over(traits, elder.traits)
        styles[name] = PlanStyle(name, style.place, **traits)
        fault = broken_like(lineage[-1][1], stated, "plan style")
        if fault and fault not in problems:
            problems.append(fault)
    return styles


def _over(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """Furniture is inherited room by room, and every other trait whole."""
    furniture = {**old.get("furniture", {}), **new.get("furniture", {})}
    return {**old, **new, "furniture": furniture}
