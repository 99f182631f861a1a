"""Inline choices, several rolls at once, and weights that are fractions."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from generator.chance.draws import Draws
from generator.compose.site.outcomes import Outcomes
from generator.library.library import Library
from generator.library.shapes.content_file import read_content
from generator.markup import plain
from generator.rules.english import past
from generator.rules.roller import Roller
from generator.rules.table import Table
from generator.rules.unrolled import Unrolled

BEASTS = {"rows": [{"text": "owl", "weight": 2}, "ox", "elk"]}
FOLK = {"columns": ["Name", "Trade"], "rows": [["Ann", "cook"], ["Bo", "spy"]]}


def read(rows):
    tables = {"it": {"rows": rows}, "beast": BEASTS, "folk": FOLK}
    return read_content(json.dumps({"tables": tables}), "a.yaml", Path())


def library_of(rows):
    content = read(rows)
    assert not content.problems
    return Library({item.id: item for item in content.items})


@pytest.mark.parametrize(
    ("row", "weights", "unrolled"),
    [
        ("a [[grey / old]] ox", {"a grey ox": 1, "an old ox": 1}, "a grey or old ox"),
        ("[[Ann / bo / bo | cap]]", {"Ann": 1, "Bo": 2}, "Ann, bo or bo"),
        ("{{ ['a', [[d2]]] | random }}", {"a": 2, "1": 1, "2": 1}, "a or d2"),
        ("[[d4 / 2]]", {"0": 1, "1": 2, "2": 1}, "d4 / 2"),
        ("[[d2 | many(2) | join('')]]", {"11": 1, "12": 1, "21": 1, "22": 1}, "2 × d2"),
        ("{{ [[d1]] | many([[d2]]) }}", {"1": 1, "1 and 1": 1}, "d2 × d1"),
        ("{{ [[folk]].trade }}", {"cook": 1, "spy": 1}, "Folk (trade)"),
        ("{{ ['a', 'b'][ [[d2]] - 1 ] }}", {"a": 1, "b": 1}, "a, b (d2 − 1)"),
        ("{{ [ [[d2]] + 1, 9].1 }}", {"2": 1, "3": 1}, "d2 + 1, 9 (1)"),
        ("{{ [[d2]] + ([1][1 / 0] if false else 0) }}", {"1": 1, "2": 1}, "d2 + ‹ › or 0"),
        ("[[beast | different(9) | length]]", {"3": 1}, "9 different Beast"),
        (
            "[[beast | different(2) | join(' ')]]",
            {"owl ox": 3, "owl elk": 3, "ox owl": 2, "elk owl": 2, "ox elk": 1, "elk ox": 1},
            "2 different Beast",
        ),
    ],
)
def test_rolls_exact_chances_and_print_agree(row, weights, unrolled):
    library = library_of([row])
    table = library.get("it", Table)

    def result(roller):
        return roller.pick(table, roller.frame()).text

    exact = Outcomes(library, False).of(lambda roller: table.rows[0].cells[0].text(roller.frame()), None)
    assert exact == weights
    draws = Draws("test")
    rolled = Counter(result(Roller(library, draws, None)) for _ in range(1200))
    expected = {text: 1200 * weight / sum(weights.values()) for text, weight in weights.items()}
    assert rolled == pytest.approx(expected, abs=60)
    reader = Unrolled(library)
    assert plain(reader.text(table.rows[0].cells[0], reader.frame())) == unrolled


def test_dice_too_large_to_count_are_sampled_though_another_table_rolls_them():
    library = library_of(["{{ 'high' if [[500d100kh250]] > 0 }}"])
    table = library.get("it", Table)
    sampled = Outcomes(library, False).of(lambda roller: roller.pick(table, roller.frame()).text, None)
    assert list(sampled) == ["high"]


@pytest.mark.parametrize("row", ["[[d6 | different(2)]]", "{{ 'a' | many(2) }}", "[[beast | many]]"])
def test_several_rolls_need_a_roll_and_a_number(row):
    assert [problem.code for problem in read([row]).problems] == ["syntax"]


def test_weights_may_be_fractions():
    rows = ["a", {"text": "b", "weight": 0.2}, {"text": "c", "weight": "1/3"}]
    assert library_of(rows).get("it", Table).lookup().chances() == [Fraction(n, 23) for n in (15, 3, 5)]


@pytest.mark.parametrize("weight", [0, -1, "0.0", "1/0", "lots", "0.000001"])
def test_a_weight_that_no_die_can_have_is_an_error(weight):
    assert [problem.severity for problem in read(["a", {"text": "b", "weight": weight}]).problems] == [
        "error"
    ]


def test_the_past_tense():
    verbs = ["rob a bank", "Go home", "bake", "cry", "play", "open", "*walk*"]
    assert list(map(past, verbs)) == [
        "robbed a bank",
        "Went home",
        "baked",
        "cried",
        "played",
        "opened",
        "*walked*",
    ]
