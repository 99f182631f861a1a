"""Packets, games and worlds in the public API, and `--world` on the commands."""

import json
import shlex

import click
import pytest

import generator
from generator.cli.completion import worlds
from generator.cli.main import main


def same(output, printed):
    printed.pop("command", None)
    return json.loads(output.render("json")) == printed


@pytest.mark.parametrize("edition", ["gm", "player"])
def test_a_packet_is_the_commands(gen, write, edition):
    party = write("party.yaml", "party:\n  - {name: Ada, purse: $40}")
    asked = {"party": party, "games": ["chuck-a-luck"], "rounds": 3, "rerolls": ["name"], "edition": edition}
    packet = generator.load(world="wild-west").packet(seed="s", tier=1, pins={"boss.name": "Maud"}, **asked)
    line = "packet --world wild-west --seed s --tier 1 --games chuck-a-luck --rounds 3 --reroll name"
    assert same(
        packet, gen.json(*line.split(), "--set=boss.name=Maud", "--party", party, "--edition", edition)
    )
    assert "Ada" in packet.render("text").decode()


def test_a_packet_tells_of_doubts_about_the_party(write):
    party = write("party.yaml", "party:\n  - {name: Ada, purse: 1 gp}")
    [problem] = generator.load().packet(seed="s", tier=4, party=party, rounds=1).problems
    assert problem.severity == "warning" and "Ada has 1 gp" in problem.message


def test_a_game_is_the_commands(gen):
    game = generator.load().play(
        "dragons-eye", seed="s", tier=2, rounds=6, stake=20, cheat="palm", check_bonus=7, cool="tip"
    )
    line = "play dragons-eye --seed s --tier 2 --rounds 6 --stake 20 --cheat palm --check-bonus 7 --cool tip"
    assert same(game, gen.json(*line.split()))


@pytest.mark.parametrize(
    "asked",
    [{"purse": 5}, {"tier": 1, "cheat": "x"}, {"tier": 1, "cheat": "magic"}, {"rounds": 0}, {"tier": 4}],
)
def test_a_wrong_argument_is_a_value_error(asked):
    with pytest.raises(ValueError):
        generator.load(world="wild-west").play("chuck-a-luck", **asked)


def test_worlds():
    west = generator.load(world="wild-west")
    assert (west.world, west.worlds, west.tiers) == ("wild-west", ["high-roller", "wild-west"], [1, 2, 3])
    assert generator.load().world == "high-roller"
    [problem] = generator.check(world="wild-wets")
    assert problem.remedy == "Did you mean `wild-west`?"


@pytest.mark.parametrize(
    "line",
    ["venue", "roll cage-trouble", "odds cage-trouble", "play chuck-a-luck", "handout venue", "packet"],
)
def test_the_footer_remakes_it_in_the_same_world(gen, line):
    first = gen.json(*line.split(), "--world", "wild-west", "--tier", 2)
    assert "--world wild-west" in first["command"]
    assert gen.json(*shlex.split(first["command"])[1:]) == first
    assert "has no tier 4" in gen(*line.split(), "--world", "wild-west", "--tier", 4, status=2).stderr


def test_a_sheet_of_a_tier_that_this_world_lacks_is_printed_in_its_own(gen):
    assert "Tier 4" in gen("handout", "osk-meanwhile", "--world", "wild-west", "--format", "text").stdout


def test_gen_venue_rolls_whichever_sheet_has_the_role(gen, write):
    write(
        "content/fair.yaml",
        """
        packs: {fair: {title: Fair, world: {like: high-roller, venue: tent}}}
        sheets: {tent: {title: Tent, fields: {name: The Big Top}}}
        """,
    )
    assert gen.json("venue", "--world", "fair")["sheets"][0]["id"] == "tent"
    assert gen.json("venue")["sheets"][0]["id"] == "venue"


def test_a_list_for_one_world_leaves_out_what_it_has_replaced(gen):
    def ids(*words):
        return {item["id"] for item in gen.json("list", *words)["items"]}

    assert {"cage-trouble", "saloon-poker"} <= ids()
    assert {"cage-trouble", "saloon-poker"} & ids("--world", "wild-west") == {"saloon-poker"}
    assert {"cage-trouble", "saloon-poker"} & ids("--world", "high-roller") == {"cage-trouble"}


def test_only_worlds_are_completed(gen):
    assert [item.value for item in worlds(click.Context(main), None, "")] == ["high-roller", "wild-west"]
