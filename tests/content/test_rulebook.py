"""The rules as they print: their facts, and that each number is read from the place that states it."""

import re
import shutil

import pytest

from generator import files

FACTS = {
    "venue-tiers": [
        "| 1 | 1 sp–2 gp | 10 | 12 |",
        "| 2 | 5–50 gp | 13 | 14 |",
        "| 3 | 50–500 gp | 16 | 16 |",
        "| 4 | 500 gp and up | 19 | 18 |",
        "Back-Alley Ring",
        "Merchant's Hall",
        "Grand Gilded Casino",
        "Astral or Arcane Vault",
        "souls and relics",
        "every fee rounds down",
        "includes the stake",
    ],
    "house-heat": [
        "starts at 0 each time you visit",
        "| 0–1 | Clear.",
        "| 2–3 | Watched. A floorman stands by. Every cheating DC is 3 higher.",
        "| 4 | Pressured.",
        "| 5 | Busted.",
        "misses by 1–4 | +1",
        "misses by 5 or more | to 5",
        "three times in a row, at any table | +1",
        "| +1 or +2 |",
        "30 minutes or more",
        "at least the table minimum",
        "tip 10% of your total winnings, 5 gp at least, and pass a DC 12 Persuasion check",
        "2d6 bludgeoning",
        "fine of 20% of the coin carried",
        "held by a noble house",
        "ransom in relics",
        "The whole party shares one track",
        "adds 3 to the passive Insight",
        "their own previous stake",
        "A push neither counts",
        "a return of 10 or more",
        "5,000 gp or more",
        "even if the Persuasion check fails",
    ],
    "ways-to-cheat": [
        "Sleight of Hand against the security DC",
        "Deception or Insight against passive Insight",
        "Dexterity (Stealth) against the security DC",
        "equals the DC succeeds",
        "changes one die",
        "+1 on one cheating check",
        "costs the table minimum",
    ],
    "gambling-slang": [
        "The Float.",
        "Cold Iron.",
        "A Soft Plum.",
        "Greasing the Felt.",
        "The Blind Eye.",
        "Walking the Plank.",
    ],
    "downtime-events": [
        "| 1 | Marked Man.",
        "twice your last stake",
        "loan of 50 gp",
        "worth 200 gp",
        "30% of the relics",
        "+1 on Charisma checks",
        "roll again",
        "at dawn with no guards",
        "| 6 | The Whammy.",
        "The higher roll wins",
    ],
    "cage-trouble": [
        "ten times the tier's minimum stake",
        "| 1 | Heavy Paper.",
        "levy of 10%",
        "against the security DC",
        "Two collectors or urchins",
        "| 4 | The Friendly Challenge.",
    ],
    "profession-gambler": ["first rank", "Intelligence.", "Wisdom.", "Charisma.", "You cannot earn a living"],
    "six-demon-bag": [
        "one caster level higher for duration, range and effect",
        "highest spell level × 500 gp",
        "1d3 items",
        "again at full cost",
        "save at −2",
        "| 5 | 2,500 gp | 3rd | 7,500 gp |",
        "| 12 | 6,000 gp | 6th | 36,000 gp |",
    ],
    "going-for-broke": ["There is no roll", "once only", "against death", "critical hit", "parry"],
    "combat-stances": [
        "before initiative",
        "| 1 | Flailing Wildly | +2 | −1 | 1 worse | No shield this round |",
        "| 2 | Powerful Attack | +1 | +1 | 2 worse |",
        "| 3–4 | Normal Attack | – | – | – |",
        "| 5 | Fighting Defensively | −1 | – | 1 better |",
        "| 6 | Total Defense | – | – | 2 better | No attacks |",
    ],
    "moon-gates": ["Alignment.", "Artifact.", "Ritual.", "Runestone.", "Rings or medallions."],
    "shield-wall": [
        "three bearers, or two in a gap",
        "druids do not",
        "counts as a tower shield",
        "2 better",
        "1 in 2 by normal shields, and 3 in 4 by heavy or tower",
        "one or two of the bearers",
        "add 2d6 to unarmed",
        "slowest bearer",
        "fewer than three",
    ],
    "thief-skills": [
        "| Climb Walls | 80% | – | – | – |",
        "| Delicate Tasks and Traps | 10% | +10% | – | +5% |",
        "| Hear Sounds | 2 in 6 | – | – | – |",
        "| Hide in Shadows | 10% | +5% | +15% | +10% |",
        "| Move Silently | 20% | +5% | +10% | +10% |",
        "| Open Locks | 5% | +5% | – | +10% |",
        "Half-elves add nothing",
        "a thief two levels lower",
    ],
}

# The text of a stated number, what a GM might change it to, and what the rules must then say.
CHANGES = {
    "high-roller": [
        ("security_dc: 13", "security_dc: 15", ["| 2 | 5–50 gp | 15 |", "she needs 15 on her check"]),
        ("security_dc: 10", "security_dc: 11", ["she needed only 11"]),
        ("watched_dc: 3", "watched_dc: 4", ["DC is 4 higher", "adds 4 to the passive", "11 + 4 = 15"]),
        ("busted_at: 5", "busted_at: 7", ["| 4–6 | Pressured.", "| 7 | Busted.", "| to 7 |"]),
        ("bust_margin: 5", "bust_margin: 8", ["misses by 1–7", "Miss by 8 or more"]),
        ("tip_percent: 10", "tip_percent: 50", ["tip 50%", "slides the dealer 15 gp"]),
        ("felt_bonus: 1", "felt_bonus: 2", ["take +2 on one", "worth +2 on one"]),
        ("fine_percent: 20", "fine_percent: 35", ["fine of 35%"]),
        ("per_player: false", "per_player: true", ["a track of their own"]),
        ("large_win_multiple: 10", "large_win_multiple: 4", ["four times the tier's", "20 gp at tier 2"]),
    ],
    "old-school": [
        ("cost: 500 gp", "cost: 100 gp", ["× 100 gp = 1,500 gp", "| 5 | 500 gp | 3rd | 1,500 gp |"]),
        ("save_penalty: 2", "save_penalty: 4", ["You save at −4", "against him at −4"]),
        (" bearers: 3", " bearers: 5", ["needs five bearers", "fewer than five", "Five fighters"]),
        ("to_hit: 2", "to_hit: 3", ["| Flailing Wildly | +3 |"]),
        ("move: 20, locks: 5", "move: 20, locks: 8", ["| Open Locks | 8% |", "8% + 10% = 18%"]),
    ],
}


def printed(gen, *arguments):
    text = gen("handout", *arguments, "--format", "md").stdout
    return " ".join(re.sub(r"[*\\]", "", text).replace("’", "'").split())


def fields(gen, *arguments):
    return [sheet["fields"] for sheet in gen.json(*arguments, "--seed", "rules")["sheets"]]


@pytest.mark.parametrize("id", FACTS)
def test_players_are_told_every_fact_and_ruling(gen, id):
    text = printed(gen, id, "--edition", "player")
    assert [fact for fact in FACTS[id] if fact not in text] == []


@pytest.mark.parametrize(
    ("pack", "credits"),
    [
        ("high-roller", ["The High Roller's Handbook, Part 1"]),
        ("wild-west", ["Owen K.C. Stephens", "Really Wild West", "Gambling In RPGs: Wild West"]),
        ("old-school", ["house rules published alongside"]),
    ],
)
def test_a_pack_prints_its_credit_and_leaves_no_value_unread(gen, pack, credits):
    text = printed(gen, pack)
    assert [credit for credit in credits if credit not in text] == []
    assert "‹" not in text


def test_only_the_gm_hears_of_the_pit_bosses(gen):
    text = printed(gen, "pit-bosses")
    assert "our own invention" in text
    bosses = re.findall(r"- ([\w ]+), tier \d\.", text)
    assert len(bosses) == 4
    assert bosses[0] not in printed(gen, "high-roller", "--edition", "player")


@pytest.mark.parametrize("pack", CHANGES)
def test_the_prose_follows_changed_numbers(gen, tmp_path, pack):
    rules = shutil.copytree(files.BUNDLED_CONTENT / pack, tmp_path / "copy") / "rules.yaml"
    source = rules.read_text(encoding="utf-8")
    for old, new, _ in CHANGES[pack]:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    rules.write_text(source, encoding="utf-8")
    before, after = printed(gen, pack), printed(gen, pack, "--content", rules.parent)
    expected = [phrase for *_, phrases in CHANGES[pack] for phrase in phrases]
    assert [phrase for phrase in expected if phrase in before or phrase not in after] == []


@pytest.mark.parametrize(
    ("pins", "level", "spell"),
    [
        (["caster_level=1"], 1, 1),
        (["caster_level=11"], 11, 5),
        (["caster_level=30"], 30, 9),
        (["spell_level=3"], 5, 3),
        (["spell_level=6"], 12, 6),
        (["caster_level=6", "spell_level=4"], 6, 4),
    ],
)
def test_a_bag_fits_its_caster(gen, pins, level, spell):
    bags = fields(gen, "demon-bag", "--count", 20, *(f"--set={pin}" for pin in pins))
    stated = {(int(bag["level"]), int(bag["highest_spell"]), bag["cost"]) for bag in bags}
    assert stated == {(level, spell, f"{level * spell * 500:,} gp")}
    sizes = {len({entry["item"] for entry in bag["reagents"] + bag["quests"]}) for bag in bags}
    assert sizes == {spell + 1, spell + 2, spell + 3}


def test_a_gate_has_a_detail_for_its_own_key(gen):
    gates = fields(gen, "moon-gate", "--count", 150)
    keys = {(gate["key"].split(".")[0], gate["key_detail"].split(".")[0]) for gate in gates}
    assert len(keys) == 5
    assert all(key == detailed for key, detailed in keys)
    assert not any(gate["key"] == gate["key_detail"] for gate in gates)
    assert len({gate["destination"] for gate in gates}) >= 20


def test_players_do_not_learn_where_a_gate_leads(gen):
    [gate] = fields(gen, "moon-gate")
    text = gen("moon-gate", "--seed", "rules", "--edition", "player", "--format", "md").stdout
    assert gate["name"].split()[-1] in text
    assert gate["destination"].split()[-1] not in text
