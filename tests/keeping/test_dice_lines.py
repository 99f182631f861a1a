"""A packet's strips, checks and other dice are pinned, rerolled and kept a line at a time."""

import json
import random

import pytest

from generator.use_cases.packets import roll_packet

NIGHTS = [("high-roller", 1, ()), ("high-roller", 3, ("all",)), ("wild-west", 2, ())]


def rolled(library, tier, games, **changes):
    packet = roll_packet(library, "dice", warn=list, tier=tier, games=games, rounds=2, **changes)
    dice = {".".join(path): pin for path, pin in packet.evening.lines.made.items()}
    return dice, json.loads(json.dumps(packet.documents[0].data))


def place_in_json(name, data):
    kind, *rest = name.split(".")
    if kind == "strips":
        return f"strips.{[strip['game'] for strip in data['strips']].index(rest[0]) + 1}.rounds.{rest[1]}."
    if kind == "bust":
        return f"bust.{rest[0]}."
    return {"seen": f"patrons.{rest[0]}.", "dice": "dice.", "checks": f"checks.{rest[0]}."}[kind]


@pytest.mark.parametrize(("world", "tier", "games"), NIGHTS)
def test_a_line_moves_nothing_that_does_not_read_it(bundled, changed, world, tier, games):
    library, chooser = bundled.in_world(world), random.Random(tier)
    lines, before = rolled(library, tier, games)
    kinds = {}
    for name in lines:
        kinds.setdefault(name.rpartition(".")[0], []).append(name)
    assert {"checks", "dice", "seen.3"} < set(kinds)
    names = [chooser.choice(group) for group in kinds.values()]

    for name in chooser.sample(names, 2):
        again, after = rolled(library, tier, games, rerolls=[name])
        assert all(f"{path}.".startswith(place_in_json(name, before)) for path in changed(before, after))
        others = {line for line in lines if lines[line] != again[line]} - {name}
        assert all(name.startswith("seen") and line.startswith("seen") and line > name for line in others)

    # All at once: each takes new dice, and pinning those gives the same lines with no reroll.
    again, _ = rolled(library, tier, games, rerolls=names)
    assert sum(again[name] != lines[name] for name in names) >= len(names) - 1
    pinned, after = rolled(library, tier, games, pins={name: again[name] for name in names})
    assert pinned == {**lines, **{name: again[name] for name in names}}
    places = tuple(place_in_json(name, before) for name in names)
    assert all(f"{path}.".startswith(places) for path in changed(before, after))


def test_totals_and_winners_follow_from_pinned_faces_and_cards(gen):
    pins = ["strips.Dragon's Eye.1=4 5 6 6", "strips.A.2=As, A♥ ad AC joker", "night.checks.1=20 1"]
    options = [option for pin in pins for option in ("--set", pin)]
    found = gen.json(
        "packet",
        "--tier",
        2,
        "--seed",
        "amber",
        "--games",
        "saloon-poker,dragons-eye",
        "--rounds",
        2,
        *options,
    )
    poker, eye = (strip["rounds"] for strip in found["strips"])
    assert (eye[0]["opening"], eye[0]["draws"], eye[0]["total"]) == ([4, 5], [6, 6], 21)
    assert poker[1]["dealer"]["rank"] == "five of a kind"
    assert {seat["result"] for seat in poker[1]["seats"]} == {"loses"}
    bonus = found["checks"][0]["bonus"]
    assert found["checks"][0]["totals"][:2] == [20 + bonus, 1 + bonus]


def test_kept_dice_come_back_on_their_own_night(gen, goose, changed):
    second = goose.packet("--night", 2)
    changes = ("--reroll", "strips.A.2", "--set", "seen.3.1=Naps: *loudly*")
    shown = goose.packet("--seed", "other", *changes, "--set", "dice.1=7", "--keep", "goose")
    assert changed(goose.packet(), shown) == {"command"}
    assert shown["patrons"][2]["seen"][0].startswith("Naps: *loudly*")
    assert goose.packet("--night", 2) == second

    goose.edit("dice.1: '7'", "dice.1: 7 8  # mine")
    again = goose.packet("--reroll", "strips.A.2", "--reroll", "seen", "--keep", "goose")
    assert again == goose.packet() and again["dice"]["d20"][:2] == [7, 8]
    assert again["strips"][0]["rounds"][1] != shown["strips"][0]["rounds"][1]
    assert "# mine" in goose.text and "Naps" not in goose.text

    goose.edit("7 8  # mine", "21")
    assert "goose.yaml" in gen("check", status=1).stderr


def test_keeping_a_later_nights_map_leaves_its_dice_alone(gen, goose):
    changes = ("--seed", "other", "--reroll", "checks.1", "--set", "dice.1=7")
    gen.json("packet", "--venue", "goose", "--night", 2, "--rounds", 1, *changes, "--keep", "goose")
    before = goose.text
    gen.json("map", "--venue", "goose", "--night", 2, "--keep", "goose")
    assert goose.text == before and "dice.1: '7'" in before


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("--reroll=strips.A.9", ".2`."),
        ("--reroll=strips.dragon-eye.1", "Did you mean `strips.dragons-eye`?"),
        ("--reroll=seen.1.1", "no line `seen.1.1`"),
        ("--set=checks.1=25", "is a d20, which cannot show 25"),
        ("--set=checks=2", "--set checks.1="),
        ("--set=dice.1=high", "`high` is not a face"),
        ("--set=strips.dragons-eye.1=10 10 3", "stops after die 2"),
    ],
)
def test_a_slip_in_a_line_of_dice_is_explained(gen, option, said):
    options = ("--tier", 2, "--seed", "amber", "--rounds", 2, "--format", "json")
    assert said in " ".join(gen("packet", *options, option, status=1).stderr.split())
