"""Bets that count faces, and the payout tables that they print as."""

import json
from fractions import Fraction
from itertools import product

import pytest


def game(rolls, wins, returns, more=""):
    return f"""
        games:
          cage:
            rolls: {rolls}
            bets:
              only: {{wins: "{wins}", returns: "{returns}"}}
            {more}
    """


BIRDCAGE = game("{throw: 3d6}", "count(throw, 6) > 0", "1 + count(throw, 6)")
SIXES = game(
    "{a: d6, b: d6, c: d6}",
    "6 in [a, b, c]",
    "1 + (1 if a == 6 else 0) + (1 if b == 6 else 0) + (1 if c == 6 else 0)",
    "text: Three dice, and a prayer.",
)


@pytest.mark.parametrize(
    ("text", "dice", "back"),
    [
        (BIRDCAGE, [6, 6, 6], lambda faces: 1 + faces.count(6) if 6 in faces else 0),
        (
            game("{throw: 3d4kh2+1d6}", "count(throw, 1) > 1 or throw > 11", "throw"),
            [4, 4, 4, 6],
            lambda f: (total := sum(f) - min(f[:3])) * (f.count(1) > 1 or total > 11),
        ),
        (
            game("{point: d6, throw: 4d6}", "count(throw, point) >= 2", "count(throw, point) * 3"),
            [6] * 5,
            lambda f: 3 * f[1:].count(f[0]) if f[1:].count(f[0]) >= 2 else 0,
        ),
    ],
)
def test_the_odds_are_those_of_trying_every_throw(gen, write, text, dice, back):
    write("content/cage.yaml", text)
    backs = [back(faces) for faces in product(*(range(1, sides + 1) for sides in dice))]
    expected = json.loads(gen("odds", "cage", "--format", "json").stdout)["expected"]
    assert Fraction(expected) == Fraction(sum(backs), len(backs)) - 1


def test_play_pays_by_the_count_and_a_palmed_die_is_counted(gen, write):
    write("content/cage.yaml", BIRDCAGE)
    flags = ["--tier", "1", "--rounds", "5", "--cheat", "palm", "--check-bonus", "50", "--format", "json"]
    palmed = 0
    for played in json.loads(gen("play", "cage", "--seed", "a", *flags).stdout)["rounds"]:
        shown = [
            die["face"] for event in played["events"] for die in event.get("dice", ()) if die["sides"] == 6
        ]
        assert played["net"] == played["stake"] * shown.count(6) > 0
        palmed += any(event["kind"] == "sets-die" for event in played["events"])
    assert palmed


@pytest.mark.parametrize("text", [BIRDCAGE, SIXES], ids=["counted", "added"])
@pytest.mark.parametrize(
    "command",
    [["handout", "cage"], ["handout", "cage-reference"], ["packet", "--games", "cage", "--rounds", "1"]],
)
def test_a_return_that_varies_prints_as_a_table(gen, write, text, command):
    write("content/cage.yaml", text)
    page = gen(*command, "--seed", "a", "--format", "md").stdout.replace(" ", "")
    assert "|1|**2**|\n|2|**3**|\n|3|**4**|\n" in page
    assert "count(throw" not in page
    assert "else0" not in page


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (game("{a: d6, b: d6}", "count(a + b, 6) > 0", "2"), "`count` counts the faces of one roll"),
        (game("{throw: 30d20}", "count(throw, 6) > 0", "2"), "over the limit of 50,000 cases"),
        (game("{throw: 3d6}", "throw > 9", "2", "choices: {face: your face}"), "`choices` names `face`"),
        (game("{a: d6}", "a == n", "2", "values: {n: 3}\n            choices: {n: yours}"), "only as a face"),
    ],
)
def test_a_count_that_cannot_be_made_is_refused(gen, write, text, message):
    write("content/cage.yaml", text)
    assert message in gen("check", status=1).stderr


def test_a_bet_on_any_triple_prints_as_one_row(gen, write):
    any_triple = " or ".join(f"count(throw, {face}) == 3" for face in range(1, 7))
    write("content/cage.yaml", game("{throw: 3d6}", any_triple, "31"))
    page = gen("handout", "cage", "--format", "md").stdout
    assert "The most dice alike in the throw" in page and "|3|**31**|" in page.replace(" ", "")
    assert "equals" not in page
