import re
from pathlib import Path

import pytest

WEST = ("--world", "wild-west")
CREDITS = ("--preset", "really-wild-west")
AIDS = [
    "heat-tracker",
    "cheating-crib",
    "slang-card",
    "gm-screen",
    "pit-boss-card",
    "venue-card",
    "debt-marker",
    "promissory-note",
    "invitation",
    "barred-poster",
    "chips",
]
HAND = """\
stake: 100
players:
  Jo: {skills: {Bluff: 5}}
  Al: {skills: {Bluff: 5}}
raise_round:
  moves:
    - {who: Al, does: fold}
"""
FANTASY = re.compile(
    r"\d\s[gsc]p\b|\b(?:elf|elves|halfling|guildhouse|magic|Insight|Persuasion|Deception|Intimidation)\b|‹"
)


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_the_props_and_aids_are_western(gen, tier):
    printed = gen("handout", *AIDS, *WEST, "--tier", tier, "--format", "md").stdout
    assert "Sharp Eye" in printed and FANTASY.findall(printed) == []


def test_the_book_is_western_and_owns_to_its_invention(gen):
    book = " ".join(gen("handout", "wild-west", "--format", "md").stdout.replace("\\", "").split())
    assert FANTASY.findall(book) == [] and "our own invention" in book
    for row in ("| 1 | 25¢–$5 | 10 |", "| 2 | $5–$100 | 13 |", "| 3 | $100–$2,000 | 16 |"):
        assert row in book


def test_really_wild_west_has_credits_and_starfinders_skills(gen):
    printed = gen("handout", "wild-west", *AIDS, *CREDITS, "--format", "md").stdout
    assert "25–500 credits" in printed and "antes 2,000 credits" in printed
    assert "Bluff or Sense Motive" in printed
    assert re.findall(r"\$\d|¢|\bdollars?\b", printed) == []


@pytest.mark.parametrize(("game", "expected"), [("chuck-a-luck", "17/216"), ("under-and-over", "1/6")])
def test_the_house_edge_at_dice(gen, game, expected):
    assert f"exactly −{expected})" in gen("odds", game).stdout


@pytest.mark.parametrize(
    ("arguments", "unit", "stake"),
    [
        (["saloon-poker"], "dollars", 100),
        (["saloon-poker", "--stake", "20 dollars"], "dollars", 20),
        (["saloon-poker", "--stake", "$1"], "cents", 100),
        (["saloon-poker", *WEST, "--tier", 2, "--stake", "$7.50"], "cents", 750),
        (["saloon-poker", *CREDITS, "--tier", 2], "credits", 500),
        (["chuck-a-luck"], "cents", 100),
        (["chuck-a-luck", "--tier", 2], "cp", 500),
    ],
)
def test_which_coin_a_game_is_played_for(gen, arguments, unit, stake):
    played = gen.json("play", *arguments)
    assert (played["unit"], played["rounds"][0]["stake"]) == (unit, stake)


def site_of(gen, *arguments):
    gen("site", "--no-pdf", "-o", "site", *arguments)
    paths = [*Path("site").rglob("*.html"), Path("site/assets/search.js")]
    return {path.relative_to("site").as_posix(): path.read_text("utf-8") for path in paths}


def test_the_western_site_holds_its_world_and_the_gms_own(gen, write):
    write("content/own.yaml", "world: wild-west\nrules: {spurs: {text: 'Mind the [Heat](item:house-heat).'}}")
    site = site_of(gen)
    assert [path for path, text in site.items() if FANTASY.search(text)] == []
    assert 'href="../rules/ww-heat.html"' in site["rules/spurs.html"]
    assert "one more hat" in site["heat.html"]
    assert "rules/ww-pit-bosses.html" not in site and "Who Runs the Floor" not in "".join(site.values())


def test_with_no_world_chosen_each_page_is_in_its_own(gen):
    site = site_of(gen)
    assert "50\xa0gp" in site["tables/downtime-events.html"]
    assert "$20" in site["tables/ww-events.html"] and not FANTASY.search(site["tables/ww-events.html"])


def test_the_kit_keeps_what_the_west_inherits_in_a_folder(gen):
    only = ("--edition", "gm", "--format", "html", "--jobs", 1)
    gen("build", "chips", *only)
    gen("build", "chips", "pit-boss", *WEST, *only)
    assert FANTASY.search(Path("build/gm/chips.html").read_text("utf-8"))
    assert "$" in Path("build/gm/wild-west/chips.html").read_text("utf-8")
    samples = sorted(path.name for path in Path("build/gm/wild-west/samples").iterdir())
    assert samples == [f"pit-boss-tier-{tier}.html" for tier in (1, 2, 3)]


def test_the_gms_chuck_a_luck_pays_on_any_face_and_adds_nothing_up(gen):
    printed = gen("packet", *WEST, "--seed", "a", "--games", "chuck-a-luck", "--format", "md").stdout
    assert "that show the face backed" in printed and "that show 6" not in printed
    [first_rounds] = [line for line in printed.splitlines() if line.startswith("| ☐\u00a01 ")]
    assert "**" not in first_rounds


@pytest.mark.parametrize("sheet", ["venue", "pit-boss"])
def test_a_sheets_heat_track_has_the_bosss_trick_counted_in(gen, write, sheet):
    row = "{text: Slow., values: {name: Slow, counter: None., effect: {watched_from: 3, watched_dc: 6}}}"
    write("content/trick.yaml", f"tables: {{ww-boss-trick: {{audience: gm, rows: [{row}]}}}}")
    printed = " ".join(gen(sheet, *WEST, "--tier", 1, "--seed", "a", "--format", "text").stdout.split())
    assert "Cheating DC 10 Watched DC 16" in printed
    assert "(0) (1) (2) Clear" in printed and "(3) Watched" in printed


def test_no_row_names_the_dollar_where_a_preset_could_not_change_it():
    folder = Path(__file__).parents[2] / "content" / "wild-west"
    about_coins = ("pack", "house", "games")
    for path in (path for path in folder.glob("*.yaml") if path.stem not in about_coins):
        assert re.findall(r"\b(?:dollars?|(?<!per )cents?)\b", path.read_text("utf-8")) == [], path


def test_starfinder_muscle_has_one_attack_against_kac(gen):
    printed = " ".join(gen("pit-boss", *CREDITS, "--seed", "a", "--format", "text").stdout.split())
    assert re.search(r"Stats: .*? KAC \d+, \d+ hp, \+\d+ to hit for [\dd+]+\. ", printed)


def test_a_house_kept_in_dollars_is_not_printed_half_in_credits(gen):
    gen("venue", *WEST, "--keep", "bucket", "--format", "json")
    assert "kept in other coin" in gen("bucket", *CREDITS, "--format", "text", status=2).stderr


def test_a_chart_that_takes_more_than_the_ante_stops_at_the_purse(gen, write):
    rows = "{1-12: {text: Ruin., values: {percent: 900}}}"
    write("content/a.yaml", f"tables: {{poker-lose: {{roll: d12, rows: {rows}}}}}")
    asked = ("--tier", 1, "--stake", 5, "--purse", 10, "--rounds", 20, "--seed", "a")
    printed = gen("play", "saloon-poker", *WEST, *asked).stdout
    assert "the house settles for that" in printed and "−$" not in printed


@pytest.mark.parametrize(
    ("options", "unit", "stake"), [((), "credits", 100), (WEST, "cents", 10_000), (CREDITS, "credits", 100)]
)
def test_the_big_hand_is_played_in_the_coin_of_the_house(gen, options, unit, stake):
    Path("hand.yaml").write_text(HAND, encoding="utf-8")
    for script in ((), ("--script", "hand.yaml")):
        played = gen.json("play", "dramatic-gambling", "--seed", "a", *options, *script)
        assert (played["unit"], max(played["nets"].values())) == (unit, stake)


def test_a_world_like_the_west_plays_its_games_in_its_own_coin(gen):
    Path("south.yaml").write_text(
        "packs:\n  south:\n    title: South\n    world: {like: wild-west, coins: [{name: peso, worth: 1}]}\n",
        encoding="utf-8",
    )
    for game in ("saloon-poker", "dramatic-gambling"):
        played = gen.json("play", game, "--seed", "a", "--content", "south.yaml", "--world", "south")
        assert played["unit"] == "pesos"


def test_a_starfinder_boss_is_about_as_tough_as_muscle_of_the_same_rating(gen):
    for sheet in gen.json("pit-boss", *CREDITS, "--tier", 3, "--count", 6, "--seed", "a")["sheets"]:
        boss, muscle = sheet["fields"]["stat_block"], sheet["fields"]["muscle_block"]
        assert boss["challenge"] == muscle["challenge"]
        assert abs(int(boss["armour_class"]) - int(muscle["armour_class"])) <= 1
        assert 0 <= int(boss["hit_points"]) - int(muscle["hit_points"]) <= 10


def test_a_bet_on_a_face_names_the_face(gen):
    assert "on Your Number (4)." in gen("play", "chuck-a-luck", "--set", "number=4", "--seed", "a").stdout
