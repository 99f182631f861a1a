import json
import re
from pathlib import Path

import pytest

from generator.compose.packet import Packet
from generator.compose.packet.downtime import Downtime
from generator.compose.packet.evening import Evening, chosen_games
from generator.compose.packet.spread import spread_drawing
from generator.drawing import Label
from generator.games.night.forecast import Spread
from generator.library.load import with_settings
from generator.library.shapes.party import read_party
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.items import Game, Setting
from generator.rules.party import Character, Style, Sum
from generator.rules.sheet_passes import roll_sheet

QUICK = ("--set", "hr-night.forecast_nights=5")
OWN_GAME = """
    games:
      under-over:
        rolls: {pot: {title: the Pot, dice: 3d8, by: dealer}, hand: 2d12}
        bets: {over: {wins: hand > pot, returns: 2}}
      lucky-six:
        rolls: {die: d6}
        bets: {six: {wins: die == 6, returns: 5}}
"""


@pytest.fixture(scope="module")
def library(bundled):
    return with_settings(bundled, settings=[Setting("hr-night.forecast_nights", "5", None)])


def venue(library, seed, tier):
    return roll_sheet(library, library.items["venue"], seed, tier)


def packet(library, seed="s", tier=3, games=(), party=False):
    characters = read_party(Path(library.world.party), library) if party else ()
    return Packet(
        Evening(library, venue(library, seed, tier), seed, chosen_games(library, games)), characters
    )


def text(document, format="text"):
    return render(document, format, PageSetup("letter", "", None), width=10_000).decode()


def data(document):
    return json.loads(text(document, "json"))


def test_it_is_the_venue_that_gen_venue_gives(gen):
    options = ("--seed", "x", "--reroll", "event", "--reroll", "patrons.2", "--set", "boss.name=Maud")
    assert gen.json("packet", *options)["venue"] == gen.json("venue", *options)["sheets"][0]["fields"]


def test_a_pinned_game_and_limits_are_the_ones_played(gen):
    pins = ("--set", "tables.1.game=Saloon Poker", "--set", "tables.1.limits=15-20 gp")
    strip = gen.json("packet", "--tier", 2, "--seed", "x", *pins)["strips"][0]
    assert (strip["game"], strip["table"], strip["low"], strip["high"]) == ("saloon-poker", "A", 1500, 2000)


def test_more_rounds_or_games_move_nothing(library):
    short = data(packet(library, games=["all"]).document(rounds=3))
    long = data(packet(library, games=["all"]).document(rounds=9))
    assert len(short["strips"]) == len(library.all(Game))
    for few, many in zip(short.pop("strips"), long.pop("strips"), strict=True):
        assert len(many["rounds"]) == 9
        assert few["rounds"] == many["rounds"][:3]
    assert short == long
    [only] = data(packet(library, games=[few["game"]]).document(rounds=3))["strips"]
    assert only["rounds"] == few["rounds"]


def test_strips_are_as_long_as_the_game_and_the_page_call_for(library):
    def lengths(*games):
        strips = data(packet(library, games=games).document())["strips"]
        by_game = {strip["game"]: len(strip["rounds"]) for strip in strips}
        return [by_game[game] for game in games]

    assert lengths("dragons-eye", "chopping-copper", "saloon-poker") == [24, 24, 6]
    assert lengths("dragons-eye", "liars-skull") == [48, 24]


def test_the_forecasts_scale_matches_its_bars(library):
    say = Evening(library, venue(library, "s", 2), "s").say
    spread = Spread("Jo", 1000, (500,) * 20 + (1000,) * 50 + (1500,) * 30, 0)
    marks = spread_drawing(say, spread, 500, 500, 154, wide=False).marks
    scale = {mark.text: mark.y for mark in marks if isinstance(mark, Label) and mark.text.endswith("%")}
    assert scale == {"25%": 83, "50%": 33}  # the bars stand on 130, and the tallest reaches 30


def test_strips_follow_the_rules(library):
    strips = {
        s["game"]: s["rounds"] for s in data(packet(library, games=["all"]).document(rounds=40))["strips"]
    }

    def total(opening, draws):
        pips = sum(opening) + sum(draws)
        return pips + 10 if 1 in opening and pips <= 11 else pips

    for round in strips["dragons-eye"]:
        assert round["total"] == total(round["opening"], round["draws"]) >= 17
        assert not round["draws"] or total(round["opening"], round["draws"][:-1]) < 17
    for round in strips["liars-skull"]:
        for cup in round["cups"]:
            assert len({at - cup["dice"].count(face) for face, at in enumerate(cup["calls_at"], 1)}) == 1
    for round in strips["saloon-poker"]:
        hands = [round["dealer"], *round["seats"]]
        cards = [card for hand in hands for card in hand["down"] + hand["up"]] + round["spare"]
        assert (len(cards), len(set(cards)), cards.count("Joker")) == (26, 25, 2)
        assert sorted(round["discards"]) == sorted(card for hand in hands for card in hand["down"])


@pytest.mark.parametrize("tier", [1, 2, 3, 4])
def test_the_ledgers_can_be_recomputed_from_the_json(library, tier):
    for seed in "ab":
        found = data(packet(library, seed, tier, party=True).document(rounds=1))
        for night in (found["downtime"], *found["patrons"]):
            purses = {character["name"]: character["start"] for character in night["characters"]}
            others = {"house": 0}
            for line in night["ledger"]:
                purses[line["who"]] += line["amount"]
                others[line["with"]] = others.get(line["with"], 0) - line["amount"]
                assert purses[line["who"]] == line["purse"]
            assert purses == {character["name"]: character["purse"] for character in night["characters"]}
            assert others == night["balances"]
            rounds = [(n["turn"], n["who"], n["amount"]) for n in night["ledger"] if n["reason"] == "round"]
            assert rounds == [(turn["turn"], turn["who"], turn["net"]) for turn in night["turns"]]
        assert found["downtime"]["forecast"]["simulated"] is True


def test_every_page_is_filled_in_and_the_spares_differ(library):
    for seed, tier in enumerate([1, 2, 3, 4]):
        document = packet(library, str(seed), tier, ["all"] * (seed < 2), party=True).document(rounds=2)
        assert not re.findall(
            r".{0,30}(?:‹|\{\{|\[\[|ask the GM\)|\b(\w+) \1 (?:need|want|come))", text(document)
        )
        found = data(document)
        events = [found["venue"], found["night"]["spare"], found["night"]["last_spare"]]
        assert len({event["event"] for event in events}) == 3
        assert found["night"]["trouble"] != found["venue"]["trouble"]


def test_every_kind_of_night_can_be_told(library):
    ways = zip(["palm", "tell", "magic", "never"], ["tip", "walk", "never", "throw"], strict=True)
    party = [
        Character(cheat, Sum(30, "stakes"), {}, Style(cheats=cheat, cools=cool, greases_felt=cool == "tip"))
        for cheat, cool in ways
    ]
    skilled = [one._replace(skills=dict.fromkeys(["palm", "read", "sneak"], 16)) for one in party]
    own_heat = with_settings(library, settings=[Setting("house-heat.per_player", "true", None)])
    for seed in range(20):
        content = own_heat if seed % 3 else library
        evening = Evening(
            content, venue(content, str(seed), seed % 4 + 1), "s" * seed, chosen_games(content, ["all"])
        )
        downtime = Downtime(evening, [*(skilled if seed % 5 else party), Character("Poor", Sum(0))])
        for story in downtime.stories:
            assert not re.search(r"‹|ask the GM\)| [.,]|  ", " ".join(story)), story


@pytest.mark.parametrize("format", ["json", "html", "md"])
def test_the_players_packet_gives_nothing_away(library, format):
    night = packet(library, "secret-seed", party=True)
    found, public = data(night.document()), text(night.document("player"), format)
    house, boss = found["venue"], found["venue"]["boss"]
    secrets = [
        boss["secret"],
        boss["tell"],
        house["weak_point"],
        house["event_scene"],
        found["night"]["crisis"],
    ]
    assert found["venue"]["boss"]["name"] in public
    for secret in ("secret-seed", "simulated", "calls_at", "Opposed checks", *secrets):
        assert max(re.split("""['"*]""", secret), key=len) not in public


def test_both_editions_tell_the_same_stories(library):
    gm, player = (data(packet(library, party=True).document(edition)) for edition in ("gm", "player"))
    assert gm["downtime"]["slips"] == player["downtime"]["slips"]


def test_one_command_writes_both_editions_and_spares_a_strangers_file(gen, write, tmp_path):
    theirs = write("night-player.html", "mine")
    gen("packet", "--seed", "hush", "--edition", "both", "--rounds", 1, "-o", "night.html")
    assert "hush" in (tmp_path / "night.html").read_text("utf-8")
    assert "hush" not in (tmp_path / "night-player-2.html").read_text("utf-8")
    assert theirs.read_text() == "mine"
    assert "Add -o" in gen("packet", "--edition", "both", "--format", "md", status=2).stderr


def test_a_gms_own_games_get_strips_rules_and_players(gen, write):
    write("content/games.yaml", OWN_GAME)
    write("party.yaml", "party: [{name: Jo, purse: 90 gp, style: {games: under-over}}]")
    options = ("--tier", 2, "--games", "under-over, Lucky Six", "--party", "party.yaml", *QUICK)
    found = gen.json("packet", *options)
    assert len(found["strips"][0]["rounds"][0]["rolls"]["pot"]["faces"]) == 3
    assert found["downtime"]["turns"][0]["game"] == "under-over"
    assert "Lucky Six" in gen("packet", *options, "--edition", "player", "--format", "text").stdout


def test_mistakes_in_the_options(gen):
    assert "Did you mean `dragons-eye`?" in gen("packet", "--games", "dragon-eye", status=1).stderr
    assert (
        "no rules for a game called `Snap`" in gen("packet", "--set", "tables.1.game=Snap", status=1).stderr
    )
    assert "--set: error: `lots`" in gen("packet", "--set", "patrons.1.purse=lots", status=1).stderr
    assert "200" in gen("packet", "--rounds", 201, status=2).stderr


def test_a_party_too_poor_for_the_house_is_warned_of(gen, write):
    write("party.yaml", "party: [{name: Jo, purse: 3 gp}]")
    result = gen("packet", "--tier", 3, "--party", "party.yaml", "--format", "text", *QUICK)
    assert "party.yaml:1:9: warning: Jo has 3 gp" in result.stderr
    assert "never placed a bet" in result.stdout


def test_the_pdf_has_twelve_pages_with_bookmarks_and_page_references(library, tmp_path):
    from pypdf import PdfReader

    warnings, path = [], tmp_path / "packet.pdf"
    path.write_bytes(
        render(packet(library).document(), "pdf", PageSetup("letter", "", None), warnings.append)
    )
    pdf = PdfReader(path)
    assert (len(pdf.pages), warnings) == (12, [])
    assert "Heat and winnings" in [entry.title for entry in pdf.outline if not isinstance(entry, list)]
    pages = [page.extract_text() for page in pdf.pages]
    assert re.search(r"Heat and winnings[ .]*9", pages[0]) and "For the journal" in pages[-1]
    assert not re.search(r"p\.\s0", "".join(pages))


def test_the_longest_night_is_told_and_its_clock_passes_midnight(library):
    settings = [Setting("hr-night.hours", "12", None), Setting("hr-night.rounds_an_hour", "2", None)]
    evening = packet(with_settings(library, settings=settings)).evening
    story = evening.for_players("story")
    assert len({story(f"hour-{hour}") for hour in range(1, evening.hours + 1)}) == 12
    assert [evening.say("time", hour=hour, minute="30") for hour in (0, 4, 5)] == ["8.30", "12.30", "1.30"]
    assert evening.say("hour", hour=5) == "**1.00**"


def test_a_temperament_that_the_packet_does_not_know_is_answered_with_those_that_it_does(gen):
    said = gen("packet", "--set", "patrons.1.temperament=grumpy", "--format", "json", status=1).stderr
    assert "`grumpy`" in said and "Use one of: cautious, steady, bluffer, reckless." in said
    gen("packet", "--set", "patrons.1.temperament=Steady", "--format", "json")
