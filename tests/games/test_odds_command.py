import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from generator.cli.main import main

pytestmark = pytest.mark.usefixtures("content_read_once")


def odds(words):
    return CliRunner().invoke(main, ["odds", *words.split()], catch_exceptions=False)


def data(words):
    return json.loads(odds(f"{words} --format json").stdout)


def chances(outcomes):
    return [Fraction(outcome["chance"]) for outcome in outcomes]


def test_dice():
    counted = data("3d6 --mod -1")
    assert (counted["outcomes"][0], counted["expected"]) == ({"label": "2", "chance": "1/216"}, "19/2")
    assert "16.7%  ████████████████████" in odds("2d6").stdout


def test_many_totals_are_grouped_on_the_page_and_whole_in_json():
    assert len(data("30d20")["outcomes"]) == 571
    rows = [line.split() for line in odds("30d20").stdout.splitlines() if "%" in line]
    assert len(rows) <= 42 and rows[0][0].startswith("30–") and rows[-1][0].endswith("–600")
    assert sum(float(row[1].rstrip("%")) for row in rows) == pytest.approx(100, abs=0.5)


def test_a_table_has_an_outcome_for_each_row_and_no_expectation():
    counted = data("poker-win --mod 2")
    assert chances(counted["outcomes"]) == [0] * 3 + [Fraction(1, 12)] * 12
    assert counted["outcomes"][3] == {"label": "Gain 60%.", "chance": "1/12", "roll": "3"}
    assert "expected" not in counted


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("chopping-copper --preset house-wins", "-1/20"),
        ("dragons-eye", "142663352151493/1567283281920000"),
        ("saloon-poker --mod -3", "-1605733/20420400"),
        ("casual-gambling --set bonus=5", "55/2"),
        ("dramatic-gambling --set difference=3", "111/400"),
        ("liars-skull", "0"),
    ],
)
def test_games(words, expected):
    counted = data(words)
    assert (counted["expected"], sum(chances(counted["outcomes"]))) == (expected, 1)


def test_hands_and_claims():
    assert data("saloon-poker")["hands"][0] == {"label": "Five of a kind", "chance": "9/16445"}
    assert data("liars-skull")["claims"][2] == {"label": "at least 3", "chance": "898223/5038848"}


def test_only_the_gm_is_told_how_to_mend_a_game_and_a_page_draws_its_bars(tmp_path):
    assert "bet_before_mark=true" in odds("chopping-copper").stdout
    odds(f"chopping-copper --edition player -o {tmp_path / 'odds.html'}")
    page = (tmp_path / "odds.html").read_text(encoding="utf-8")
    assert "A bar chart" in page and "bet_before_mark" not in page


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("1000d1000", "too many outcomes"),
        ("2d6 +", "cannot roll"),
        ("poker-wins", "Did you mean `poker-win`"),
        ("dragons-eye --mod 1", "no roll that takes a modifier"),
    ],
)
def test_bad_input_is_explained(words, message):
    result = odds(words)
    assert (result.exit_code, result.stdout) == (1, "") and message in result.stderr


def test_an_average_that_rounds_to_nothing_has_no_sign():
    assert " 0 (exactly −1/1000)" in odds("0-1d1000/1000").stdout
