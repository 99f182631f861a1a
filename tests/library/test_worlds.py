"""A GM's own world: what it inherits, what its stand-ins do, and how its lacks are reported."""

import re
from pathlib import Path

import pytest

from generator.compose.proofs import all_problems
from generator.library.load import layers, load_library
from generator.problems import ContentError

WORLD = """\
world: fen
packs:
  fen:
    world:
      like: {like}
      coins: [{{name: eel, worth: 8}}, {{name: elver, worth: 1}}]
rules:
  fen-houses:
    replaces: venue-tiers
    text: "- {{{{ tier.name }}}} plays for {{{{ tier.stakes }}}}. [each tier]"
    values:
"""
OTHER_COIN = re.compile(r"\d\s[gsc]p\b|\$\d|¢|‹")


def tier(number, like=1, **more):
    values = {"name": f"Hut {number}", "min_stake": f"{number} eels", "max_stake": f"{number * 30} eels"}
    values |= {"like": like, **more}
    return f"      {number}: {{{', '.join(f'{name}: {value}' for name, value in values.items())}}}\n"


@pytest.fixture
def fen(write):
    def fen(*tiers, like="high-roller", more=""):
        return write("content/fen/fen.yaml", WORLD.format(like=like) + "".join(tiers or [tier(1)]) + more)

    return fen


def errors_of(path):
    """Each as its line's text and its message. All must lie in the GM's file."""
    errors = [p for p in all_problems(layers([path], local=None)) if p.severity == "error"]
    assert errors and {error.place.path for error in errors} == {str(path)}
    lines = path.read_text("utf-8").split("\n")
    return [(lines[error.place.line - 1].strip(), error.message) for error in errors]


@pytest.mark.parametrize(
    ("like", "bases"), [("high-roller", [2]), ("high-roller", [1, 1, 2, 3, 4, 4]), ("wild-west", [1, 3])]
)
def test_a_world_prints_in_its_own_coin_and_tiers(gen, fen, like, bases):
    fen(*(tier(number, base) for number, base in enumerate(bases, 1)), like=like)
    top = ("--tier", len(bases), "--format", "text")
    packet = gen("packet", *top, "--party", "sample", "--set", "hr-night.forecast_nights=5").stdout
    book = gen("handout", "fen", "heat-tracker", "gm-screen", "chips", "--format", "text").stdout
    gen("site", "--no-pdf", "-o", "site")
    heat = Path("site/rules", "ww-heat.html" if like == "wild-west" else "house-heat.html").read_text("utf-8")
    for printed in (packet, book, heat):
        assert f"Hut {len(bases)}" in printed and f"Hut {len(bases) + 1}" not in printed
        assert not OTHER_COIN.search(printed)
    assert not OTHER_COIN.search(Path("site/assets/search.js").read_text("utf-8"))
    assert 'href="../rules/fen-houses.html"' in "".join(
        page.read_text("utf-8") for page in Path("site/rules").glob("*cheat*.html")
    )


def test_a_marked_line_prints_once_for_each_tier(gen, fen):
    fen(tier(1), tier(2))
    lines = gen("handout", "fen-houses", "--format", "md").stdout.splitlines()
    assert [line for line in lines if "plays for" in line] == [
        "- Hut 1 plays for 1–30 eels.",
        "- Hut 2 plays for 2–60 eels.",
    ]


def test_to_replace_an_item_is_to_replace_the_stand_in_that_is_inherited(gen, fen):
    fen(tier(1, like=3), like="wild-west")
    assert "Put off in the wilds" in gen("handout", "heat-tracker", "--format", "text").stdout


def test_a_stand_in_serves_its_own_world_alone(gen, fen):
    fen(more="tables:\n  fen-signs: {replaces: hr-venue-name, rows: [The Last Punt]}\n")
    assert gen.json("venue")["sheets"][0]["fields"]["name"] == "The Last Punt"
    assert gen.json("venue", "--world", "high-roller")["sheets"][0]["fields"]["name"] != "The Last Punt"


def test_a_stand_in_for_a_secret_is_secret(fen):
    path = fen(more="tables:\n  fen-cage: {replaces: hr-cage, rows: [A bucket.]}\n")
    assert load_library(layers([path], local=None)).find("hr-cage").gm_only


def test_a_world_that_borrows_a_role_is_like_its_lender(fen):
    path = fen()
    path.write_text(path.read_text("utf-8").replace("like: high-roller", "heat: ww-heat"), "utf-8")
    assert load_library(layers([path], local=None)).world.lineage == ("fen", "wild-west", "high-roller")


def test_a_world_from_nothing_is_told_what_it_lacks(write):
    path = write("bare.yaml", "packs:\n  bare:\n    world: {party: party.yaml}\n")
    with pytest.raises(ContentError, match=r"bare.yaml:3:5: .*has no `coins`, `venue`, `boss`, `tiers`"):
        load_library(layers([path], local=None))


@pytest.mark.parametrize(
    ("tiers", "more", "line", "said"),
    [
        ([tier(1, like=7)], "", "1: {", "has no tier 7 for tier 1"),
        ([tier(1), tier(3)], "", "fen-houses:", "do not run upwards"),
        ([tier(1, min_stake="3 groats")], "", "fen-houses:", "3 groats"),
        (
            [tier(1), tier(2)],
            "tables:\n  fen-fines: {replaces: hr-offence, rows: {tier 1: [For singing.]}}\n",
            "fen-fines:",
            "no rows for tier 2",
        ),
        (
            [tier(1)],
            "tables:\n  fen-fare:\n    replaces: hr-fare\n    rows:\n      - Eel pie\n",
            "- Eel pie",
            "has no `price`",
        ),
        ([tier(1)], "tables:\n  fen-x: {replaces: hr-rumor, rows: [x]}\n", "fen-x:", "no table `hr-rumor`"),
    ],
)
def test_a_lack_is_reported_at_its_line(fen, tiers, more, line, said):
    errors = errors_of(fen(*tiers, more=more))
    assert any(text.startswith(line) and said in message for text, message in errors), errors


def test_what_only_the_packet_would_miss_is_reported_in_the_gms_file(fen):
    path = fen(more="narration:\n  fen-words: {lines: {hello: Hello.}}\n")
    path.write_text(path.read_text("utf-8").replace("      coins", "      labels: fen-words\n      coins"))
    [(line, message)] = errors_of(path)
    assert line.startswith("fen-words:") and "`fen-words` has no line" in message


def test_a_slip_in_a_tier_is_reported_at_its_own_line(fen):
    assert errors_of(fen(tier(1), tier(2).replace("2:", "two:", 1)))[0][1] == "`two` is not a tier's number"
    [(line, _)] = errors_of(fen(tier(1), tier(2, security_dc="hard")))
    assert line.startswith("2:")
    [warning] = load_library(layers([fen(tier(1, securty_dc=15))], local=None)).problems
    assert (warning.severity, warning.remedy) == ("warning", "Did you mean `security_dc`?")


def test_an_event_that_is_to_be_played_needs_a_name(fen):
    row = "{text: The dyke breaks., values: {scene: 1}}"
    [(_, message)] = errors_of(fen(more=f"tables:\n  mine: {{replaces: downtime-events, rows: [{row}]}}\n"))
    assert message == "this row has a `scene` and no `name`"


def test_a_world_that_drops_the_old_skill_names_needs_no_sample_party(gen, fen):
    fen(more="  fen-skills: {replaces: hr-skills, text: Knacks., values: {palm: Fingers, also: none}}\n")
    assert "`--party sample` will not work" in gen("check").stderr


@pytest.mark.parametrize("row", ["The dyke breaks.", "{text: The dyke breaks., values: {scene: 9, name: e}}"])
def test_a_worlds_own_event_is_printed_as_it_was_written(gen, fen, row):
    fen(more=f"tables:\n  fen-events: {{replaces: downtime-events, rows: [{row}]}}\n")
    night = ("--party", "sample", "--set", "hr-night.forecast_nights=2")
    printed = gen("packet", "--seed", "k", *night, "--format", "text").stdout
    assert "The dyke breaks." in printed and "This is yours to settle." in printed


def test_a_tier_has_the_vault_and_the_fight_of_the_one_that_it_is_like(gen, fen):
    fen(tier(1, like=4))
    rooms = gen.json("venue", "--seed", "a")["sheets"][0]["fields"]["plan"]["rooms"]
    assert "vault" in [room["id"] for room in rooms]
    assert "Every die in the room stops" in gen("packet", "--seed", "a", "--format", "text").stdout


@pytest.mark.parametrize(("line", "is_told"), [("arrive-empty", False), ("arrive-5", True)])
def test_a_fifth_tier_arrives_by_its_own_line_or_the_one_that_it_is_like(gen, fen, line, is_told):
    story = f"narration:\n  fen-story: {{replaces: hr-night-story, lines: {{{line}: Squelch.}}}}\n"
    fen(*[tier(number, like=4) for number in range(1, 6)], more=story)
    night = ("--party", "sample", "--set", "hr-night.forecast_nights=2")
    printed = gen("packet", "--tier", 5, "--seed", "k", *night, "--format", "text").stdout
    assert ("Squelch." in printed) == is_told


@pytest.mark.parametrize("aid", ["gm-screen", "cheating-crib"])
def test_the_aids_follow_a_world_that_changes_the_usual_cheats(gen, fen, aid):
    ways = "{palm: none, tell: {skills: [notice]}}"
    fen(more=f"  fen-cheats: {{replaces: ways-to-cheat, text: Tricks., values: {{ways: {ways}}}}}\n")
    printed = gen("handout", aid, "--format", "md").stdout.replace("**", "")
    assert "Perception against passive Insight" in printed and "Palming" not in printed


@pytest.mark.parametrize("name", ["min_stake", "max_stake"])
def test_a_stake_with_no_coin_is_refused(fen, name):
    messages = [message for _, message in errors_of(fen(tier(1, **{name: 2.5})))]
    assert f"`{name}` is a number with no coin" in messages
    [(line, message)] = errors_of(fen(tier(1), tier(2, **{name: 20})))
    assert line.startswith("2:") and message == f"`{name}` is a number with no coin"


def test_a_maximum_under_the_minimum_names_both(fen):
    [(_, message)] = errors_of(fen(tier(1, min_stake="5 eels", max_stake="3 eels")))
    assert "is `3 eels`, but must be at least its `min_stake`, 5 eels" in message


def test_a_maximum_holds_in_a_tier_like_one_that_has_none(gen, fen):
    fen(tier(1, like=4))
    for venue in gen.json("venue", "--count", 8, "--seed", "a")["sheets"]:
        limits = [table["limits"] for table in venue["fields"]["tables"]]
        assert venue["fields"]["stakes"] == limits[0] == "1–30 eels"
        assert not any("and up" in text for text in limits)


@pytest.mark.parametrize(("like", "base"), [("high-roller", 2), ("high-roller", 4), ("wild-west", 2)])
def test_a_tier_can_do_without_a_maximum(gen, fen, like, base):
    fen(tier(1, like=base, min_stake="2 eels", max_stake="none", big_stake="70 eels"), like=like)
    printed = " ".join(gen("packet", "--seed", "a", "--format", "text").stdout.split())
    assert "2 eels and up" in printed and "70 eels)" in printed and not OTHER_COIN.search(printed)


OWN_SKILLS = """\
  fen-skills:
    replaces: hr-skills
    text: Knacks.
    values: {palm: Filch, sneak: Creep, lie: Fib, read: Ken, persuade: Wheedle, threaten: Loom, notice: Spy,
             search: Rummage, force: Heave, passive: Wariness}
  fen-cheats:
    replaces: ways-to-cheat
    text: Tricks.
    values: {ways: {jolt: {effect: peek, against: passive_insight, skills: [force, notice]}}}
narration:
  fen-table: {replaces: tell-table, lines: {jolt-works: It rocks., jolt-fails: It stands.}}
  fen-story: {replaces: hr-night-story, lines: {jolt-works: It rocks., jolt-fails: It stands.}}
"""


def test_renamed_skills_reach_the_inherited_rows_and_the_sample_party_still_plays(gen, fen):
    fen(tier(1, like=2), more=OWN_SKILLS)
    quick = ("--party", "sample", "--set", "hr-night.forecast_nights=5")
    night = gen.json("packet", "--seed", "a", *quick)
    venues = gen.json("venue", "--count", 20, "--seed", "a")["sheets"]
    lines = [night["downtime"], night["night"]]
    for venue in venues:
        fields = venue["fields"]
        lines += [fields["plot"], fields["trouble_scene"], fields["boss"]["counter"], fields["boss"]["wager"]]
    old_names = "Sleight of Hand|Stealth|Deception|Insight|Persuasion|Intimidation|Perception|Athletics"
    assert "Wheedle" in str(lines) and re.findall(old_names, str(lines)) == []


@pytest.mark.parametrize(
    ("aid", "told"),
    [
        ("cheating-crib", "**Jolt.** Roll Heave or Spy against Wariness, to see a hidden die or card."),
        ("gm-screen", "| **Jolt** | Heave or Spy against Wariness | See one hidden die or card. |"),
    ],
)
def test_a_cheat_of_its_own_is_on_the_aids(gen, fen, aid, told):
    fen(more=OWN_SKILLS)
    printed = " ".join(gen("handout", aid, "--format", "md").stdout.split())
    assert told in printed


def test_a_coin_may_have_a_hyphen(gen, fen):
    path = fen()
    path.write_text(path.read_text("utf-8").replace("elver", "half-groat"), "utf-8")
    assert gen.json("play", "dragons-eye", "--seed", "a")["unit"] == "half-groats"


def test_a_file_that_is_named_again_does_not_replace_itself(gen, fen):
    fen()
    assert "replaces the" not in gen("check", Path("content", "fen", "fen.yaml")).stderr
