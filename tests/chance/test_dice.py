from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.chance.dice_notation import parse_dice, reads_as_dice
from generator.chance.distribution import TooMuchWork
from generator.chance.draws import Draws
from generator.chance.seeds import fresh_seed
from generator.problems import ContentError


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("1d4 + -1", 0, 3),
        ("1d20kl1+10", 11, 30),
        ("1d12−2", -1, 10),
        ("2d6×10", 20, 120),
        ("2d6 x 10", 20, 120),
        ("1D6", 1, 6),
        ("d%", 1, 100),
        ("d66", 11, 66),
        ("d666", 111, 666),
        ("4dF", -4, 4),
        ("4d6dl1", 3, 18),
        ("4dFdhdl", -2, 2),
        ("(1d4+1)*2-1d2", 2, 9),
        ("(1d6-4)/2", -2, 1),
    ],
)
def test_range(text, low, high):
    dice = parse_dice(text)
    totals = list(dice.distribution.weights)
    assert (totals[0], totals[-1]) == (low, high)
    draws = Draws(text)
    assert {dice.roll(draws).total for _ in range(300)} <= set(totals)


@given(st.integers(1, 5), st.integers(1, 6), st.sampled_from(["kh", "kl", "dh", "dl"]), st.data())
def test_keeping_matches_brute_force(count, sides, selector, data):
    chosen = data.draw(st.integers(1, count) if selector[0] == "k" else st.integers(0, count - 1))
    keep = chosen if selector[0] == "k" else count - chosen

    def total(faces):
        return sum(sorted(faces, reverse=selector in ("kh", "dl"))[:keep])

    dice = parse_dice(f"{count}d{sides}{selector}{chosen}")
    assert dice.distribution.weights == Counter(map(total, product(range(1, sides + 1), repeat=count)))
    roll = dice.roll(Draws(dice.text))
    assert (len(roll.faces), roll.total) == (count, total(roll.faces))


@settings(max_examples=200)
@given(st.integers(2, 6), st.integers(1, 4), st.data())
def test_chained_keeping_matches_brute_force(count, sides, data):
    text, ranks = f"{count}d{sides}", list(range(count))  # of the dice still kept, lowest first
    for selector in data.draw(st.lists(st.sampled_from(["kh", "kl", "dh", "dl"]), min_size=2, max_size=3)):
        keep = data.draw(st.integers(max(len(ranks) - 2, 1), len(ranks)))
        text += f"{selector}{keep if selector[0] == 'k' else len(ranks) - keep}"
        ranks = ranks[-keep:] if selector in ("kh", "dl") else ranks[:keep]

    def total(faces):
        return sum(sorted(faces)[rank] for rank in ranks)

    dice = parse_dice(text)
    assert dice.distribution.weights == Counter(map(total, product(range(1, sides + 1), repeat=count)))
    roll = dice.roll(Draws(text))
    assert roll.total == total(roll.faces)


@pytest.mark.parametrize("text", ["2W6", "2w6", "2T6", "2k6", "2к6", "2Д6", "W6 + W6", "2W6+1-1"])
def test_dice_in_other_languages(gen, text):
    assert gen.json("odds", text)["outcomes"] == gen.json("odds", "2d6")["outcomes"]


def test_an_id_that_is_spelt_like_dice_still_names_its_table(gen, write):
    assert gen.json("odds", "3d6dh1dl1")["expected"] == "7/2"
    assert generator.load().odds("3d6dh1dl1").data["expected"] == "7/2"
    assert "no table" in gen("roll", "t2", status=1).stderr
    path = write(
        "content/a.yaml",
        "tables: {2w6: {rows: [Wurst]}, 3d6dh1dl1: {rows: [Mitte]}, both: {rows: ['[[2W6]] [[3d6dh1dl1]]']}}",
    )
    assert [gen.json("roll", id)["results"][0]["text"] for id in ("2W6", "both")] == ["Wurst", "Wurst Mitte"]
    assert generator.load(path).roll("2W6").data["results"][0]["text"] == "Wurst"


def test_large_sums_are_exact():
    distribution = parse_dice("100d100").distribution
    assert distribution.mean() == 5050
    assert distribution.chances()[101] == Fraction(100, 100**100)


@pytest.mark.parametrize("text", ["1000d1000", "500d100kh250", "500d100dh9dl9", "d1000000*d1000000"])
def test_huge_work_is_refused(text):
    with pytest.raises(TooMuchWork):
        _ = parse_dice(text).distribution


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2d", "not understood"),
        ("d0", "sides"),
        ("0d6", "dice"),
        ("1001d6", "limit"),
        ("600d6+600d6", "limit"),
        ("2d6kh3", "keep 3 of 2"),
        ("3d6dh2dl1", "keep 0 of 1"),
        ("1d6/(1d3-2)", "divide by zero"),
        ("(1d6", "not closed"),
        ("1d6+", "ends too soon"),
        ("(" * 60 + "1" + ")" * 60, "nests"),
        ("9999999999*9999999999", "limit"),
    ],
)
def test_bad_dice_say_why(text, words):
    with pytest.raises(ContentError, match=words):
        parse_dice(text)


@given(st.text("0123456789dDkhlF%+-−*x×/() ²٣", max_size=14))
def test_any_text_rolls_or_is_refused(text):
    try:
        dice = parse_dice(text)
    except ContentError as error:
        assert error.problems[0].remedy
    else:
        low, high = dice.term.bounds()
        assert low <= dice.roll(Draws(text)).total <= high


def test_ids_are_not_dice():
    assert not any(map(reads_as_dice, ["dice", "d20-loot", "x", "rumour", "d", "dfx1y"]))


def test_draws_are_the_same_everywhere():
    assert Draws("amber").at("venue", 1).faces(8, 20) == [17, 20, 7, 15, 13, 6, 11, 13]


def test_draws_are_even_and_independent_of_use():
    draws = Draws("even")
    before = draws.at("child").die(10**9)
    counts = Counter(draws.faces(60_000, 6))
    assert all(abs(count - 10_000) < 400 for count in counts.values())
    assert draws.at("child").die(10**9) == before
    one_by_one = Draws("even")
    assert Draws("even").faces(500, 6) == [one_by_one.die(6) for _ in range(500)]


def test_fresh_seeds_are_short_and_vary():
    seeds = {fresh_seed() for _ in range(50)}
    assert len(seeds) > 45
    assert all(len(seed) < 17 and seed.replace("-", "").isalnum() for seed in seeds)
