"""The bundled stat blocks, the fight and the bargain. Every sum is worked again here from what is printed."""

import re
from bisect import bisect_left
from fractions import Fraction

import pytest

from generator.compose.sheets import sheet_data
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet

GAMES = {
    "fifth": ([], 4),
    "old-school": (["--world", "wild-west"], 3),
    "starfinder": (["--preset", "really-wild-west"], 3),
}
HOUSES = [(game, tier) for game, (_, tiers) in GAMES.items() for tier in range(1, tiers + 1)]
# Fifth edition, by challenge: XP, most hit points, armour class, attack bonus, most damage a round.
FIFTH = {
    "0": (10, 6, 13, 3, 1),
    "1/8": (25, 35, 13, 3, 3),
    "1/4": (50, 49, 13, 3, 5),
    "1/2": (100, 70, 13, 3, 8),
    "1": (200, 85, 13, 3, 14),
    "2": (450, 100, 13, 3, 20),
    "3": (700, 115, 13, 4, 26),
    "4": (1100, 130, 14, 5, 32),
    "5": (1800, 145, 15, 6, 38),
    "6": (2300, 160, 15, 6, 44),
    "7": (2900, 175, 15, 6, 50),
    "8": (3900, 190, 16, 7, 56),
    "9": (5000, 205, 16, 7, 62),
    "10": (5900, 220, 17, 7, 68),
    "11": (7200, 235, 17, 8, 74),
    "12": (8400, 250, 17, 8, 80),
    "13": (10000, 265, 18, 8, 86),
}
# Starfinder, for each CR: XP, and a combatant's hit points.
STARFINDER = {"1/3": (135, 6), "1": (400, 20), "2": (600, 25), "3": (800, 40), "5": (1600, 70)}
PAGE = """
sheets:
  brawl:
    audience: gm
    fields: {house: {sheet: venue}, venue: "{{ house }}", boss: "{{ house.boss }}", level: 0, party_size: 4}
    layout: [{include: hr-night-fight}]
  parley:
    like: pit-boss
    fields: {}
    layout: [{include: hr-boss-bargain}, {include: hr-boss-stat-block}]
"""


def signed(text):
    return int(text.replace("−", "-"))


def average(dice):
    count, sides, bonus = re.fullmatch(r"(\d+)d(\d+)([+−]\d+)?", dice).groups("0")
    return int(count) * (int(sides) + 1) // 2 + signed(bonus)


def modifiers(block):
    return {name: (int(score) - 10) // 2 for name, score in block["abilities"].items()}


def check_attack(block):
    attack, move = block["actions"]
    to_hit, mean, dice = re.search(r"([+−]\d+) to hit.* Hit: (\d+) \((.+?)\)", attack).groups()
    assert (signed(to_hit), dice) == (int(block["attack_bonus"]), block["damage"])
    assert int(mean) == average(dice)
    assert f"DC {block['save_dc']} " in move
    return int(mean) * {"twice": 2, "three times": 3, None: 1}[re.search(r"\((.+) a turn|$", attack)[1]]


def check_hit_dice(block):
    assert average(block["hit_dice"]) == int(block["hit_points"])
    count, bonus = re.fullmatch(r"(\d+)d\d+([+−]\d+)?", block["hit_dice"]).groups("0")
    left_over = signed(bonus) - int(count) * modifiers(block)["con"]
    assert left_over == 0
    assert count == block["level"]


def earned_step(block, damage):
    """The mean of the defensive and the offensive challenge, as a place in FIFTH."""
    rows = list(FIFTH.values())
    defence = bisect_left([row[1] for row in rows], int(block["hit_points"]))
    defence += int((int(block["armour_class"]) - rows[defence][2]) / 2)
    offence = bisect_left([row[4] for row in rows], damage)
    offence += int((int(block["attack_bonus"]) - rows[offence][3]) / 2)
    return (defence + offence) / 2


def check_fifth(block):
    check_hit_dice(block)
    damage = check_attack(block)
    proficiency = 2 + max(0, int(Fraction(block["challenge"])) - 1) // 4
    ability = signed(re.search(r"[+−]\d+|$", block["damage"])[0] or "0")
    assert ability in modifiers(block).values()
    assert int(block["attack_bonus"]) == proficiency + ability
    assert int(block["save_dc"]) == 8 + proficiency + ability
    assert f"passive Perception {10 + int(block['perception'])}" in block["details"][1]
    assert block["details"][2] == f"Challenge {block['challenge']} ({FIFTH[block['challenge']][0]:,} XP)"
    assert abs(earned_step(block, damage) - list(FIFTH).index(block["challenge"])) <= 1.5
    if block["role"] == "boss":
        for skill, name in (("sleight", "dex"), ("insight", "wis"), ("deception", "cha")):
            assert int(block[skill]) == proficiency + modifiers(block)[name]
    else:
        assert int(block["perception"]) == proficiency + modifiers(block)["wis"]


def check_old_school(block):
    check_hit_dice(block)
    check_attack(block)
    level = int(block["level"])
    assert int(block["challenge"]) == level
    ability = signed(re.search(r"[+−]\d+|$", block["damage"])[0] or "0")
    assert ability in modifiers(block).values()
    assert int(block["attack_bonus"]) - ability == (level // 2 if block["role"] == "boss" else level)
    assert not re.search(
        "Perception|Insight|Deception|Sleight|advantage", " ".join(block["details"] + block["actions"])
    )


def check_starfinder(block):
    check_attack(block)
    xp, hit_points = STARFINDER[block["challenge"]]
    assert int(block["xp"]) == xp
    assert hit_points <= int(block["hit_points"]) <= hit_points * 1.5
    assert block["lines"][:2] == [f"EAC {int(block['armour_class']) - 2}", f"KAC {block['armour_class']}"]
    assert all(score[0] in "+−" for score in block["abilities"].values())
    assert re.search("(Fortitude|Reflex|Will) save", block["actions"][1])


CHECKS = {"fifth": check_fifth, "old-school": check_old_school, "starfinder": check_starfinder}


def venues(gen, game, tier, *options):
    data = gen.json("venue", *GAMES[game][0], "--tier", tier, "--seed", "brawl", *options)
    return [sheet["fields"] for sheet in data["sheets"]]


@pytest.mark.parametrize(("game", "tier"), HOUSES)
def test_a_houses_blocks_add_up_and_agree_with_its_other_fields(gen, game, tier):
    words = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
    for venue in venues(gen, game, tier, "--count", 6):
        boss = venue["boss"]
        for block in (boss["stat_block"], boss["muscle_block"], venue["guard_block"]):
            CHECKS[game](block)
        for key in ("name", "armour_class", "hit_points", "insight", "perception", "deception", "sleight"):
            assert boss["stat_block"][key] == boss[key]
        assert boss["muscle"].startswith(boss["muscle_block"]["name"])
        assert venue["security"].lower().startswith(words[int(venue["guard_count"]) - 2] + " ")


def test_every_kind_of_muscle_has_its_own_block_at_every_tier(bundled):
    kinds = bundled.items["hr-muscle"].values["kinds"]
    sheet = bundled.get("hr-stat-block", Sheet)
    for tier in (1, 2, 3, 4):
        for kind, style in kinds.items():
            rolled = roll_sheet(bundled, sheet, "a", tier, pins={"stats": kind.replace("_", " ")})
            block = sheet_data(rolled, "gm")["fields"]
            assert block["weapon"] == style["name"].source
            check_fifth(block)


@pytest.mark.parametrize(
    ("table", "rule"), [("hr-boss-muscle", "hr-muscle"), ("ww-boss-muscle", "ww-muscle")]
)
def test_no_row_of_muscle_names_an_unknown_kind(bundled, table, rule):
    named = {row.values["stats"].source.replace(" ", "_") for row in bundled.items[table].rows}
    assert named <= set(bundled.items[rule].values["kinds"])


@pytest.mark.parametrize("game", ["old-school", "starfinder"])
def test_every_western_weapon_adds_up(gen, game):
    for tier in (1, 2, 3):
        options = ["sheet", "hr-stat-block", *GAMES[game][0], "--tier", tier]
        for kind in ("brawler", "gunhand", "bruiser", "gunslinger", "detective", "duellist"):
            CHECKS[game](gen.json(*options, "--set", f"stats={kind}")["sheets"][0]["fields"])


def test_the_keys_are_the_same_in_every_game_and_players_get_none(gen):
    keys = [list(venues(gen, game, 1)[0]["boss"]["stat_block"]) for game in GAMES]
    assert keys[0] == keys[1] == keys[2]
    assert {"speed", "abilities", "actions", "challenge"} <= set(keys[0])
    [public] = venues(gen, "fifth", 1, "--edition", "player")
    assert not {"guard_block", "guard_count", "stat_block", "muscle_block", "talk_dc"} & {
        *public,
        *public["boss"],
    }


def test_pins_reach_the_blocks(gen):
    pins = ["boss.hit_points=3", "boss.armour_class=18 (plate)", "boss.sleight=-9", "boss.perception=12"]
    pins += ["boss.muscle_stats=Owlbear", "boss.muscle=A large aunt", "security=Nine geese."]
    [venue] = venues(gen, "fifth", 2, *(f"--set={pin}" for pin in pins))
    block, muscle = venue["boss"]["stat_block"], venue["boss"]["muscle_block"]
    assert block["lines"][:2] == ["Armour Class 18 (plate)", "Hit Points 3 (1d8−1)"]
    assert "Sleight of Hand −9" in block["details"][0]
    assert "passive Perception 22" in block["details"][1]
    assert (muscle["name"], muscle["weapon"], venue["guard_count"]) == ("The muscle", "Heavy Blow", "9")


@pytest.mark.parametrize(
    ("game", "tier", "guards", "level", "size", "whole_house", "guards_alone"),
    [
        # (450 + 700 + 500) × 2.5 is 1,031 a head, and 500 × 2 is 250 a head.
        ("fifth", 2, "Five", 5, 4, "Hard", "Easy"),
        ("fifth", 2, "Five", 4, 4, "Deadly", "Medium"),
        ("fifth", 2, "Five", 0, 4, "Level 5", "Level 3"),
        ("fifth", 2, "Five", 5, 6, "Medium", "Trivial"),  # × 2 and × 1.5
        ("fifth", 2, "Five", 8, 2, "Deadly", "Easy"),  # × 3 and × 2.5
        ("fifth", 4, "Six", 0, 1, "Beyond them", "Level 19"),  # the guards are 4,200 × 2.5
        # Hit dice: 3 + 3 + 4, and 4.
        ("old-school", 1, "Four", 2, 4, "Hard", "Easy"),
        ("old-school", 1, "Four", 0, 4, "Level 3", "Level 1"),
        # 800 + 800 + 2,000 XP is CR 7, and 2,000 XP is CR 5.
        ("starfinder", 2, "Five", 5, 4, "Hard", "Average"),
        ("starfinder", 2, "Five", 5, 3, "Epic", "Challenging"),
        ("starfinder", 2, "Five", 0, 6, "Level 5", "Level 3"),
    ],
)
def test_how_hard_the_fight_is(gen, write, game, tier, guards, level, size, whole_house, guards_alone):
    write("content/brawl.yaml", PAGE)
    pins = [f"level={level}", f"party_size={size}", f"house.security={guards} guards."]
    pins.append("house.boss.hit_points=25")
    options = [*GAMES[game][0], "--tier", tier, *(f"--set={pin}" for pin in pins)]
    text = gen("brawl", "--format", "text", *options).stdout
    assert f"{whole_house} against the boss, the muscle and {guards.lower()} guards" in text
    assert f"{guards_alone} against {guards.lower()} guards alone" in text
    assert "\n3. " in text
    assert "‹" not in text


@pytest.mark.parametrize(("attitude", "dc"), [("friendly", 11), ("Hostile", 19), ("sleepy", 15)])
def test_the_bargain_follows_the_attitude(gen, write, attitude, dc):
    write("content/brawl.yaml", PAGE)
    text = gen("parley", "--tier", 2, "--set", f"attitude={attitude}", "--format", "text").stdout
    assert f"DC {dc} Persuasion while {attitude.lower()}" in text
    assert "Armour Class" in text


@pytest.mark.parametrize("game", GAMES)
def test_the_bosss_sheet_has_the_fight_and_the_bargain_in_its_own_game(gen, game):
    asked = ["pit-boss", "--seed", "ash", *GAMES[game][0]]
    boss = gen.json(*asked)["sheets"][0]["fields"]
    page = " ".join(gen(*asked, "--format", "text").stdout.replace("\u00a0", " ").split())
    for wanted in (boss["stat_block"]["damage"], f"DC {boss['talk_dc']}", "It buys", boss["attitude"]):
        assert wanted in page
    assert bool(re.search("Insight|Deception|Persuasion|Intimidation", page)) == (game == "fifth")
