"""All that one cheat needs, with the boss's trick counted in. It heads each page of strips."""

from dataclasses import fields

from generator.compose.cheats import skills_named
from generator.compose.packet.evening import Evening


def crib_facts(evening: Evening) -> dict[str, object]:
    """`heat` holds tonight's numbers, and `ways` each way to cheat with its DC in each band."""
    heat, tier = evening.heat, evening.tier
    numbers: dict[str, object] = {}
    for field in fields(heat):
        if isinstance(number := getattr(heat, field.name), int):
            numbers[field.name] = number
    numbers["tip_minimum"] = evening.money(heat.tip_minimum)

    ways = []
    for name, way in heat.ways.items():
        ways.append(
            {
                "way": name,
                "effect": way.effect,
                "against": way.against,
                "skills": skills_named(evening.library, way.skills),
                "clear": heat.cheating_dc(tier, name, 0),
                "watched": heat.cheating_dc(tier, name, heat.watched_from),
                "pressured": heat.cheating_dc(tier, name, heat.pressured_from),
            }
        )
    bands = {}
    for band in ("clear", "watched", "pressured"):
        bands[band] = [evening.say("crib-dc", way=way["way"], dc=way[band]) for way in ways]
    told = [evening.say("crib-way", **way) for way in ways]
    return {"heat": numbers, "ways": told, "dcs": bands, "trick_is_counted": bool(evening.trick_effect)}
