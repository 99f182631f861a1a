"""A packet is run from paper, so its pages must agree with each other and with the props."""

import io
import re

import pytest
from pypdf import PdfReader

WEST = ("--world", "wild-west")
HOUSES = [(*world, "--tier", tier) for world, tiers in (((), 4), (WEST, 3)) for tier in range(1, tiers + 1)]
BEATS = ("meeting", "incident", "crisis", "offer")


def page_of(gen, *options):
    return " ".join(gen("packet", *options, "--rounds", 1, "--format", "text").stdout.split())


def letters(text):
    return re.sub(r"\W", "", text).lower()


@pytest.mark.parametrize("house", HOUSES, ids=str)
def test_the_first_page_follows_the_plot_and_leaves_the_rest_to_the_second(gen, house):
    options = (*house, "--seed", "first")
    found = gen.json("packet", *options, "--rounds", 1)
    venue, first = found["venue"], letters(page_of(gen, *options).partition("When they sit down")[0])
    assert [found["night"][beat] for beat in BEATS] == venue["plot"]["hours"]
    for text in (*venue["plot"]["hours"], *(ending["text"] for ending in venue["plot"]["endings"])):
        assert letters(text) in first
    assert letters("If they are thrown out early") in first
    assert letters(venue["building"]) not in first and "passiveinsight" not in first


@pytest.mark.parametrize("seed", range(12))
def test_the_dice_never_contradict_the_story(gen, seed):
    rerolls = ("--reroll", "night.crisis", "--reroll", "night.offer") if seed % 2 else ()
    found = gen.json("packet", "--seed", seed, "--rounds", 1, *rerolls)
    assert [len(night["turns"]) for night in found["patrons"][:2]] == [0, 0]
    third, name = found["patrons"][2], found["venue"]["patrons"][2]["name"].split()[0]
    assert "liars-skull" not in {turn["game"] for turn in third["turns"]}
    for hour, beat in enumerate(BEATS[1:], 1):
        if name in found["night"][beat]:
            assert all(turn["turn"] <= 6 * hour for turn in third["turns"])
            assert "story" in third["seen"][hour]


@pytest.mark.parametrize("house", [("--tier", 3), (*WEST, "--tier", 3)], ids=str)
def test_the_packet_and_the_marker_share_one_set_of_facts(gen, write, house):
    options = (*house, "--seed", "owing", "--set", "terms.lender=House Nettle")
    found = gen.json("packet", *options, "--rounds", 1)
    terms = found["venue"]["terms"]
    rate = f"{terms['interest']}% a {terms['period']}"
    marker = " ".join(gen("handout", "debt-marker", *options, "--format", "text").stdout.split())
    for text in (marker, found["night"]["aftermath"]):
        assert "House Nettle" in text and rate in text
    assert terms["debt"] in marker and f"{terms['debt']} ready to sign" in page_of(gen, *options)


def test_games_that_are_asked_for_take_the_floors_tables(gen):
    options = ("--tier", 2, "--seed", "amber", "--games", "saloon-poker,dragons-eye")
    found = gen.json("packet", *options, "--rounds", 1)
    assert [(strip["table"], strip["game"]) for strip in found["strips"]] == [
        ("A", "saloon-poker"),
        ("C", "dragons-eye"),
    ]
    assert found["venue"]["tables"][0]["game"] == "Saloon Poker"
    assert "Table B is full all night" in page_of(gen, *options)
    bill = page_of(gen, *options, "--edition", "player").partition("Rules of the house")[0]
    assert "Saloon Poker" in bill and "Dragon's Eye" in bill and "Ferryman" not in bill
    # The plot is played at table A, so that one is never the one left out.
    [only] = gen.json("packet", *options[:4], "--games", "dragons-eye", "--rounds", 1)["strips"]
    assert only["table"] == "A"


def test_more_games_than_tables_go_to_the_side(gen):
    options = ("--tier", 2, "--seed", "amber", "--games", "all")
    tables = [strip["table"] for strip in gen.json("packet", *options, "--rounds", 1)["strips"]]
    assert tables[:3] == ["A", "B", "C"] and set(tables[3:]) == {None}
    assert "****" not in gen("packet", *options, "--rounds", 1, "--format", "md").stdout
    assert "Saloon Poker" in page_of(gen, *options, "--edition", "player").partition("Rules of the house")[0]


def test_a_western_night_has_its_big_hand(gen):
    options = (*WEST, "--set", "plot=Fourteen Notches", "--seed", "a", "--set", "plot.players.2.bonus=+4")
    found = gen.json("packet", *options, "--rounds", 3, "--set", "boss.name=Zed Quux")
    poker, big_hand = found["strips"][:2]
    assert (poker["game"], big_hand["game"]) == ("saloon-poker", "dramatic-gambling")
    assert (big_hand["table"], big_hand["dealer"]) == ("A", poker["dealer"])
    daughter = found["venue"]["patrons"][0]["name"].split()[0]
    for hand in big_hand["rounds"]:
        assert [(one["name"], one["final_bonus"]) for one in hand["rivals"]] == [("Zed", 7), (daughter, 4)]
    assert f"at A: Zed +7, {daughter} +4." in page_of(gen, *options, "--set", "boss.name=Zed Quux")


def test_every_western_plot_seats_its_big_hand(bundled):
    west = bundled.in_world("wild-west")
    for plot in (plot for tier in west.world.tiers for plot in west.plots(tier)):
        assert plot.parts["players"] and all("bonus" in player for player in plot.parts["players"])


def test_the_plots_players_have_cups_and_carry_what_it_gives_them(gen):
    options = ("--set", "plot=Sound as a Bell", "--seed", "a", "--games", "liars-skull", "--rounds", 1)
    found = gen.json("packet", *options)
    banker = found["venue"]["patrons"][0]
    assert found["strips"][0]["rounds"][0]["cups"][0]["name"] == banker["name"].split()[0]
    assert "gp" in banker["carries"] and f"Carries {banker['carries']}." in page_of(gen, *options[:4])


def test_the_crib_counts_the_bosss_trick(gen, write):
    trick = (
        "{text: Greases the dice., values: {name: Lard, counter: Gloves., effect: {palm_dc: 2, streak: 2}}}"
    )
    write("content/trick.yaml", f"tables:\n  hr-boss-trick: {{audience: gm, rows: [{trick}]}}\n")
    page = page_of(gen, "--tier", 2, "--seed", "a")
    for told in (
        "Palm 15 · Tell 14 · Magic 13",
        "Palm 18 · Tell 17 · Magic 16",
        "two wins running",
        "Tell (Deception or Insight) shows",
        "Counted in",
    ):
        assert told in page
    assert "Not counted" in page_of(gen, "--tier", 2, "--set", "boss.trick=Hums.")


@pytest.mark.parametrize("options", [("--tier", 3, "--rounds", 40), (*WEST, "--paper", "a4")], ids=str)
def test_every_page_of_strips_carries_the_crib(gen, options):
    result = gen("packet", "--seed", "a", *options, "--format", "pdf", "-o", "-")
    pages = [page.extract_text() for page in PdfReader(io.BytesIO(result.stdout_bytes)).pages]
    last = next(at for at, page in enumerate(pages) if "Look for" in page)
    strips = [page for page in pages[3 : last + 1] if "☐" in page]
    assert len(strips) >= 3 and "warning" not in result.stderr
    for page in strips:
        assert "Pressured" in page and "Heat up" in page and "trick" in page


def test_the_fight_is_weighed_for_the_partys_level(gen, write):
    options = ("--tier", 2, "--seed", "amber", "--set", "hr-night.forecast_nights=2")
    assert "The party is of level" not in page_of(gen, *options)
    assert "Deadly against the boss" in page_of(gen, *options, "--level", 2)
    assert "Trivial against the boss" in page_of(gen, *options, "--level", 20)
    write("party.yaml", "level: 4\nparty: [{name: Jo, purse: 50}, {name: Al, purse: 50, level: 7}]")
    page = page_of(gen, *options, "--party", "party.yaml")
    assert "The party is of level 6" in page and "For two characters" in page
    gen("check", "party.yaml", "--strict")


@pytest.mark.parametrize("house", [*HOUSES, (*WEST, "--tier", 2, "--preset", "really-wild-west")], ids=str)
def test_the_guards_checks_are_those_of_their_stat_block(gen, house):
    found = gen.json("packet", *house, "--seed", "first", "--rounds", 1)
    abilities = found["venue"]["guard_block"]["abilities"]
    stated = [int(str(abilities[name]).replace("−", "-")) for name in ("str", "dex")]
    # Starfinder states modifiers, and the others state scores.
    expected = stated if "--preset" in house else [(score - 10) // 2 for score in stated]
    at = [row["who"] for row in found["checks"]].index("Guards")
    assert [row["bonus"] for row in found["checks"][at : at + 2]] == expected


def test_a_patron_who_loses_over_an_hour_is_not_said_to_be_winning(gen):
    losing_hours_with_a_streak = 0
    for seed in ("amber", *range(12)):
        found = gen.json("packet", "--tier", 2, "--seed", seed, "--rounds", 1)
        third = found["patrons"][2]
        for hour, seen in enumerate(third["seen"]):
            turns = [turn for turn in third["turns"] if (turn["turn"] - 1) // 6 == hour]
            has_streak = any(event["kind"] == "walks" for turn in turns for event in turn["events"])
            if has_streak and sum(turn["net"] for turn in turns) < 0:
                losing_hours_with_a_streak += 1
                # Only the lines about a winning run name the floorman.
                assert found["venue"]["floorman"] not in seen
    assert losing_hours_with_a_streak


def test_a_label_that_asks_gets_no_full_stop(gen):
    printed = gen("pit-boss", "--seed", "a", "--set", "trick_name=So Soon?", "--format", "md").stdout
    assert "> **So Soon?** " in printed
