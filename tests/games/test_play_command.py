import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from generator.cli.main import main

pytestmark = pytest.mark.usefixtures("content_read_once")

SCRIPT = Path(__file__).parents[2] / "docs" / "examples" / "last-hand.yaml"
GAMES = [
    "liars-skull",
    "dragons-eye",
    "chopping-copper",
    "saloon-poker",
    "casual-gambling",
    "dramatic-gambling",
]


def play(*words):
    return CliRunner().invoke(main, ["play", *map(str, words)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_tells_the_same_game_in_words_and_in_json(game):
    told = " ".join(play(game, "--seed", "s").stdout.replace("[", "").replace("]", "").split())
    data = json.loads(play(game, "--seed", "s", "--format", "json").stdout)
    events = [event for part in data.get("rounds", [data]) for event in part["events"]]
    assert len(events) > 3 and all(event["text"] in told for event in events)
    assert told.endswith(f"gen play {game} --seed s")


def test_a_night_in_a_house_balances_and_its_command_remakes_it():
    words = (
        "dragons-eye --tier 2 --rounds 30 --purse 300gp --cheat palm --check-bonus 9 --grease-felt --cool tip"
    )
    data = json.loads(play(*words.split(), "--seed", "s", "--format", "json").stdout)
    assert data["purse"] - 30_000 == data["net"] == sum(line["amount"] for line in data["ledger"])
    assert data["net"] == sum(round["net"] for round in data["rounds"])
    assert {"round", "felt", "tip"} <= {line["reason"] for line in data["ledger"]}
    told = play(*words.split()).stdout
    assert play(*told.rpartition("gen play ")[2].split()).stdout == told


def test_a_script_is_replayed():
    data = json.loads(play("dramatic-gambling", "--script", SCRIPT, "--format", "json").stdout)
    assert (data["winner"], data["house"], data["unit"]) == ("Operative", 50, "credits")


def test_the_player_edition_has_no_seed_and_a_name_stays_text():
    words = "chopping-copper", "--seed", "hushed", "--edition", "player", "--name", "*Jo <b>{{ 7*7 }}*"
    for format in ("text", "json"):
        shown = play(*words, "--format", format).stdout
        assert "hushed" not in shown and "*Jo <b>{{ 7*7 }}* puts 10 gp" in shown


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("dragons-eye --set dealer_stand=18", 1, "Did you mean `dealer_stands`"),
        ("dragons-eye --tier 1 --stake 3gp", 1, "Stake 1 sp–2 gp"),
        ("dragons-eye --tier 4 --set stake=3gp", 1, "Stake 500 gp and up"),
        ("dragons-eye --stake lots", 1, "not a sum"),
        ("dragons-eye --stake 0", 1, "not a sum"),
        ("dragons-eye --tier 2 --purse 1gp", 1, "cannot cover 5 gp"),
        ("dragons-eye --cheat palm", 2, "Add --tier"),
        ("dragons-eye --script x.yaml", 1, "takes no script"),
        ("dramatic-gambling --script nowhere.yaml", 1, "no such file"),
        ("casual-gambling --tier 2", 1, "Leave out --tier"),
        ("saloon-poker --set players=5", 1, "Seat 4 at most"),
        ("dragon-eye", 1, "Did you mean `dragons-eye`"),
    ],
)
def test_bad_input_is_explained(words, status, message):
    result = play(*words.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_a_round_keeps_its_own_stake_when_a_bet_is_thrown_after_it():
    words = "dragons-eye --seed 3 --tier 2 --stake 10gp --scene major --cool throw --format json"
    [round] = json.loads(play(*words.split()).stdout)["rounds"]
    assert "throws" in [event["kind"] for event in round["events"]]
    assert round["stake"] == 1000


def test_the_stake_falls_with_the_purse_until_none_can_be_made():
    words = "ferrymans-fare --seed a --tier 2 --stake 10gp --purse 17gp --rounds 30 --format json"
    data = json.loads(play(*words.split()).stdout)
    assert [round["stake"] for round in data["rounds"]] == [1000, 700]
    assert (data["purse"], data["events"][0]["kind"]) == (0, "cannot-stake")
