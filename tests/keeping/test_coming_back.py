"""Later nights in a kept house, and what the journal brings to them."""

import json
import re

import pytest

CAUGHT = ("--day", 3, "--heat", 5, "--owes", "Nessa=200 gp", "--interest", "10% a week", "--barred", "Nessa")
QUICK = ("--party", "sample", "--set", "hr-night.forecast_nights=2")


def test_the_first_night_is_the_one_that_was_rolled(gen, goose):
    rolled, kept = gen.json("packet", "--tier", 2, "--seed", "amber", "--rounds", 3), goose.packet()
    assert kept["since"] is None
    for key in ("venue", "strips", "checks", "dice"):
        assert kept[key] == rolled[key]


def test_a_later_night_is_the_same_house_with_new_dice_beats_and_faces(goose):
    first, second = goose.packet("--night", 1), goose.packet("--night", 2)
    for name in ("name", "building", "plan", "tables", "floorman", "cashier", "barkeep", "regulars", "terms"):
        assert second["venue"][name] == first["venue"][name]
    for name in ("name", "look", "voice", "trick", "stat_block"):
        assert second["venue"]["boss"][name] == first["venue"]["boss"][name]
    assert second["dice"] != first["dice"] and second["strips"] != first["strips"]
    assert second["night"]["meeting"] == second["venue"]["plot"]["hours"][0] != first["night"]["meeting"]
    names = [[patron["name"] for patron in night["venue"]["patrons"]] for night in (first, second)]
    assert set(names[0]) & set(names[1]) == {names[0][2]}
    assert goose.packet("--night", 2) == second
    for gone in names[0][:2]:
        assert gone.split()[0] not in json.dumps([second["venue"], second["night"]], ensure_ascii=False)


def test_no_plot_comes_round_again_until_all_have_been_seen(gen, keep):
    saloon = keep("saloon", "--world", "wild-west", "--tier", 1, "--seed", "a")
    other = keep("other", "--world", "wild-west", "--tier", 1)
    plots = []
    for night in range(1, 9):
        found = saloon.packet()
        assert found["visit"]["night"] == night
        plots.append(found["venue"]["plot"]["id"])
        gen("log", "saloon", "--day", night * 7)
    assert len(set(plots)) == 8 and plots[-1] == other.rolled["plot"]["id"]
    assert saloon.packet()["venue"]["plot"]["id"] == plots[0]
    assert saloon.packet("--night", 3)["venue"]["plot"]["id"] == plots[2]


def test_since_last_time_tells_of_the_ban_the_debt_and_the_ending(gen, goose):
    [ending] = [ending for ending in goose.rolled["plot"]["endings"] if ending["id"] == "thrown-out"]
    assert "thrown out" in gen("log", "goose", *CAUGHT, "--note", "A *loud* night").stderr
    found, page = goose.packet("--day", 17), goose.page("--day", 17)
    assert found["since"]["next_time"] == ending["next_time"]
    assert page.lower().index("since last time") < 80
    again = found["night"]["again"]
    for told in (
        "Nessa is barred",
        "242",
        "A *loud* night",
        goose.rolled["terms"]["collector"],
        again["door"][:30],
    ):
        assert told in page
    assert max(re.split("['\"]", again["barred"]), key=len).strip()[:25] in page
    assert goose.rolled["boss"]["greeting"][:20] not in page.partition("How it can end")[0]
    assert re.search(r"Heat starts at:? 0|0 Heat starts", page)
    # The first night can still be printed as it was.
    assert goose.packet("--night", 1)["since"] is None


@pytest.mark.parametrize(
    ("logged", "mood"),
    [
        ((), "welcome"),
        (("--heat", 5), "caught"),
        (("--owes", "Jo=5"), "owing"),
        (("--barred", "Jo"), "barred"),
    ],
)
def test_the_greeting_suits_what_was_logged(gen, goose, logged, mood):
    gen("log", "goose", *logged)
    assert goose.packet()["since"]["mood"] == mood


def test_an_ending_is_chosen_by_name_and_follows_a_rename(gen, goose):
    endings, boss = goose.rolled["plot"]["endings"], goose.rolled["boss"]["name"]
    assert "No ending was logged" in goose.page("--night", 2)
    assert endings[2]["id"] in gen("log", "goose", "--ending", "wnid", status=1).stderr
    gen("log", "goose", "--ending", endings[3]["id"].upper())
    assert boss.split()[0] in endings[3]["next_time"]
    goose.edit(boss, "Maud Tripe")
    assert goose.packet()["since"]["next_time"] == endings[3]["next_time"].replace(boss.split()[0], "Maud")
    gen("log", "goose", "--night", 1, "--ending", "They burnt it down", "--next-time", "It smells of smoke.")
    assert "They burnt it down. Tonight. It smells of smoke." in goose.page()


def test_debts_and_reputations_follow_the_party_within_their_world(gen, goose):
    gen("log", "goose", *CAUGHT, "--note", "Only of the goose")
    words = ("packet", "--tier", 3, "--rounds", 1, "--day", 17)
    since = gen.json(*words)["since"]
    assert (since["mood"], since["debts"][0]["owed"]) == ("rumoured", 24200)
    page = gen(*words, "--format", "text").stdout
    assert f"bust at {goose.rolled['name']}" in page and "Only of the goose" not in page
    assert gen.json(*words, "--world", "wild-west")["since"] is None
    assert "242" not in gen(*words, "--format", "text", "--edition", "player").stdout


def test_heat_starts_at_0_unless_our_setting_says_otherwise(gen, goose):
    harsher = ("--set", "hr-night.known_cheat_heat=2")
    assert "Heat starts at 2" not in goose.page(*harsher)
    gen("log", "goose", *CAUGHT)
    assert "our own option" not in goose.page()
    page = goose.page(*harsher)
    assert "Heat starts at 2" in page and "our own option" in page
    assert goose.packet(*harsher, *QUICK)["downtime"]["turns"][0]["heat"] >= 1


def test_the_marker_and_the_poster_carry_the_logged_names_and_sums(gen, goose):
    gen(
        "log",
        "goose",
        *CAUGHT,
        "--owes",
        "Brannoch=30 to Aunt Vi at 5% every 10 days",
        "--barred",
        "Fitch=For biting.",
    )

    def prop(id, *options):
        printed = gen("handout", id, "--venue", "goose", "--edition", "player", "--format", "text", *options)
        return " ".join(printed.stdout.split())

    markers = prop("debt-marker", "--day", 17)
    for told in (
        "Nessa",
        "200 gp",
        "10% a week",
        "242 gp",
        "Brannoch",
        "Aunt Vi",
        "5% every 10 days",
        goose.rolled["name"],
    ):
        assert told in markers
    assert "Brannoch" not in prop("debt-marker", "--set", "guest=Nessa")
    posters = prop("barred-poster")
    assert (
        "Nessa" in posters and "Fitch" in posters and "For biting." in posters and "Brannoch" not in posters
    )


def test_a_downtime_night_logs_itself_once(gen, keep, write):
    casino = keep("casino", "--tier", 3, "--seed", "b")
    write(
        "party.yaml",
        "party: [{name: Jo, purse: 40 stakes, skills: {sleight of hand: -20}, style: {cheats: palm}}]",
    )
    options = ("--party", "party.yaml", "--set", "hr-night.forecast_nights=2", "--day", 4)
    [jo] = casino.packet(*options)["downtime"]["characters"]
    assert jo["debt"] and gen.json("ledger")["debts"] == []
    casino.packet(*options, "--log")
    ledger = gen.json("ledger")
    assert ledger["debts"] == [
        {"who": "Jo", "to": casino.rolled["terms"]["lender"], "venue": "casino", "owed": jo["debt"]}
    ]
    assert (ledger["day"], ledger["bans"]) == (4, [{"who": "Jo", "venue": "casino"}])
    again = ("packet", "--venue", "casino", *options, "--format", "json", "--log")
    assert "logged already" in gen(*again, "--night", 1, status=1).stderr
    assert "--party" in gen("packet", "--venue", "casino", "--log", status=2).stderr


def test_a_barred_character_plays_no_downtime_night(gen, goose, write):
    gen("log", "goose", "--barred", "nessa")
    write("party.yaml", "party: [{name: Nessa, purse: 50}, {name: Al, purse: 50}]")
    options = ("--party", "party.yaml", "--set", "hr-night.forecast_nights=2", "--rounds", 1)
    result = gen("packet", "--venue", "goose", *options, "--format", "text")
    assert "A collector" not in result.stdout
    gen("log", "goose", "--between", "--owes", "Al=5")
    assert "A collector comes for Al tonight" in goose.page()
    assert "Nessa is barred" in result.stderr and "turned away at the door" in result.stdout
    assert [slip["name"] for slip in goose.packet(*options)["downtime"]["slips"]] == ["Al"]
    write("party.yaml", "party: [{name: Nessa, purse: 50}]")
    assert "whole party is barred" in gen("packet", "--venue", "goose", *options, status=1).stderr


def test_a_gms_own_venue_is_a_house_to_come_back_to(gen, write):
    write("content/inn.yaml", "sheets:\n  inn: {like: venue, tier: 1, fields: {name: The Gutted Herring}}\n")
    first = gen.json("packet", "--venue", "inn", "--rounds", 1)
    gen("log", "inn", "--barred", "Jo")
    second = gen.json("packet", "--venue", "inn", "--rounds", 1)
    assert second["visit"]["night"] == 2 and second["venue"]["name"] == "The Gutted Herring"
    assert second["venue"]["plot"]["id"] != first["venue"]["plot"]["id"]
    for name in ("plan", "floorman", "tables"):
        assert second["venue"][name] == first["venue"][name]
    assert second["venue"]["boss"]["name"] == first["venue"]["boss"]["name"]


def test_a_kept_house_remembers_its_world_and_coin(gen, keep):
    keep("dome", "--preset", "really-wild-west", "--tier", 2, "--seed", "a")
    gen("log", "dome", "--owes", "Jo=500", "--interest", "none")
    ledger = gen.json("ledger")
    assert (ledger["unit"], ledger["debts"][0]["owed"]) == ("credits", 500)
    page = gen("packet", "--venue", "dome", "--rounds", 1, "--format", "text").stdout
    assert "500 credits" in page and "$" not in page and "‹" not in page


def test_mistakes_in_naming_the_house(gen, goose, keep):
    keep("maud", sheet="pit-boss")
    assert "Did you mean `goose`?" in gen("packet", "--venue", "gose", status=1).stderr
    assert "not a house" in gen("packet", "--venue", "maud", status=1).stderr
    assert "tier 2" in gen("packet", "--venue", "goose", "--tier", 3, status=2).stderr
    assert "high-roller" in gen("packet", "--venue", "goose", "--world", "wild-west", status=2).stderr
    assert "--venue" in gen("packet", "--night", 2, status=2).stderr


def test_a_cheating_dc_that_the_gm_has_written_is_the_one_at_the_tables(goose):
    def palm_dc(*options):
        return int(re.search(r"Clear Palm (\d+)", goose.page(*options))[1])

    assert palm_dc("--set", "security_dc=18") == palm_dc() + 5
    on_the_two_sheets = re.findall(r"Cheating +DC (\d+)", goose.page("--set", "security_dc=18"))
    assert on_the_two_sheets == ["18", "18"]
