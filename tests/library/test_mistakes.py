"""Innocent habits: each gives the result that was meant, or one message that names the cause."""

from pathlib import Path

import pytest

from generator.library.load import layers, load_library
from generator.problems import ContentError


def lines(pattern, count):
    return "".join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("t: {rows: [a]}\nrules: {r: {text: '[[t]]'}}", "Put `tables:` on a line above"),
        ("table: {t: {rows: [a]}}\nrules: {r: {text: '[[t]]'}}", "Did you mean `tables`"),
        ("rules: {t: {rows: [a]}}", "Move it under `tables:`"),
        ("tables: {t: [a, b]}", "has no `rows:`"),
        ("tables: {t: {1-3: a, 4-6: b}}", "has no `rows:`"),
        ("tables: {t: {entries: [a]}}", "Did you mean `rows`"),
        ("tables: {t: {roll: 6, rows: {1-3: a, 4-6: b}}}", "Write `d6`"),
        ("tables:\n t:\n  rows:\n  - 1-5: a\n  - 6: b", "Remove each `- `"),
        ("tables:\n t:\n  rows:\n  - a\n    weight: 3", "`- text:`"),
        ("tables:\n t:\n  rows:\n  - 'Tis late\n  - the dogs'", "not closed until line 5"),
        ("tables:\n t:\n  rows:\n   1: Marked: pay\n      double", "join the two"),
        ("```yaml\ntables: {t: {rows: [a]}}\n```", "Markdown fence"),
        ("rules: {r: {text: '{% if a %}b'}}", "holds no statements"),
        ("rules: {r: {text: '{{ d6 }}'}}", "`[[d6]]`"),
        ("rules: {r: {values: {hit-points: 3}, text: '{{ hit-points }}'}}", "`hit_points`"),
        ("rules: {r: {values: {terms: [{term: a}]}, text: '{{ terms.0.term }}'}}", "from 1 to 1"),
        ("rules: {r: {values: {terms: [{term: a}]}, text: '{{ terms.1.trem }}'}}", "Did you mean `term`"),
        ("tables:\n" + lines(" t#: {rows: [a]}\n", 5001), "limit of 5,000 tables"),
    ],
    ids=lambda text: text[:30],
)
def test_one_mistake_gives_one_message(problems, content, words):
    [problem] = problems(content)
    assert words in str(problem)


def test_a_check_stops_after_many_errors(problems):
    found = problems("tables:\n t:\n  rows: [a]\n" + lines("  key#: a\n", 300))
    assert len(found) == 201
    assert "stops here" in found[-1].message


def test_large_dice_share_one_budget(problems, monkeypatch):
    monkeypatch.setattr("generator.limits.LAYER_WORK", 30_000)
    [problem] = problems("tables:\n" + lines(" t#: {roll: d100#1, rows: {1+: a}}\n", 5))
    assert "the dice up to here" in problem.message


def test_a_secret_is_withheld_at_every_reading(gen, write):
    write(
        "content/a.yaml",
        """
        tables:
          hidden: {audience: gm, title: ZZtitle, values: {word: ZZword}, rows: [ZZrow]}
        rules:
          r: {values: {h: "{{ hidden.word }}"}, text: "{{ h }} and {{ h }}"}
        sheets:
          s:
            values: {h: "{{ hidden.word }}", group: {h: "{{ hidden.word }}"}}
            fields: {a: "{{ group.h }}"}
            layout: [{text: "{{ h }}"}, {text: "{{ h }}"}, {text: "[[hidden]]"}, {text: "{{ a }}"}]
        """,
    )
    for command in (["handout", "r"], ["s"]):
        assert "ZZ" in gen(*command, "--format", "md").stdout
        assert "ZZ" not in gen(*command, "--format", "md", "--edition", "player").stdout


def test_a_field_comes_before_a_table_of_the_same_name(gen, write):
    write(
        "content/a.yaml",
        """
        tables:
          drink: {columns: [Name, Price], rows: [[Beer, 2 cp]]}
          order: {rows: ["{{ drink.name }} at {{ drink.price }}"]}
        sheets:
          s: {fields: {drink: {roll: drink}, order: {roll: order}}}
        """,
    )
    assert gen.json("roll", "order")["results"][0]["text"] == "Beer at 2 cp"
    assert gen.json("s", "--set", "drink=Beer")["sheets"][0]["fields"]["drink"] == "Beer, 2 cp"


def test_ids_that_match_bundled_names_disturb_nothing(gen, write):
    before = gen.json("venue", "--seed", "a")
    ids = ("name", "boss", "game", "tier", "rules", "they")
    write("content/a.yaml", "tables:\n" + "".join(f" {id}: {{audience: gm, rows: [a]}}\n" for id in ids))
    assert gen("list").stderr == ""
    assert gen.json("venue", "--seed", "a") == before


def test_articles_are_left_alone_in_other_languages(gen, write):
    write(
        "content/a.yaml",
        "packs: {p: {language: es}}\ntables: {नाम: {rows: [Elena]}, t: {rows: ['Ves a [[नाम]]']}}",
    )
    assert gen.json("roll", "t")["results"][0]["text"] == "Ves a Elena"


def test_a_layout_reports_a_name_that_only_printing_finds_missing(gen, write):
    write(
        "content/a.yaml",
        "sheets: {s: {values: {all: [{name: a}]}, fields: {}, layout: [{each: all, text: '{{ nmae }}'}]}}",
    )
    assert "Did you mean `name`" in gen("check", status=1).stderr


def test_replacing_the_pit_boss_gives_one_warning_and_stops_nothing_else(gen, write):
    write("content/a.yaml", "tables: {pit-boss: {rows: [Maud]}}")
    assert gen("roll", "pit-boss").stderr.count("warning") == 1
    write("content/a.yaml", "sheets: {pit-boss: {fields: {name: Maud}}}")
    page = gen("venue", "--tier", 2, "--seed", "a", "--format", "text").stdout
    assert "Maud" in page
    assert "‹" not in page


def test_odds_leave_out_a_row_whose_condition_is_false(gen, write):
    write("content/a.yaml", "tables: {t: {rows: [{text: a, when: tier > 2}, b, c]}}")
    for tier, chances in ((1, ["0", "1/2", "1/2"]), (3, ["1/3"] * 3)):
        assert [row["chance"] for row in gen.json("odds", "t", "--tier", tier)["outcomes"]] == chances


def test_round_takes_decimal_places(gen, write):
    write("content/a.yaml", "tables: {t: {rows: ['{{ 2.567 | round(2) }} {{ 47 | nearest(5) }}']}}")
    assert gen.json("roll", "t")["results"][0]["text"] == "2.57 45"


def test_command_lines_as_people_type_them(gen, write):
    assert gen.json("roll", "-3+1d1", "--mod", "-2")["results"][0]["total"] == -4
    assert gen("--version").stdout.startswith("House Edge, ")
    gen("roll", "d6", "-o", "new/")
    assert len(list(Path("new").glob("*.txt"))) == 1
    assert "after the command" in gen("--seed", "a", "venue", status=2).stderr
    assert gen("check", write("mine.yaml", "tables: {t: {rows: [a]}}")).stderr == ""


@pytest.mark.parametrize(("like", "code"), [("a", "cycle"), ("nothing", "unknown")])
@pytest.mark.parametrize(
    "content",
    [
        "sheets: {a: {like: LIKE, fields: {}}}",
        "packs: {a: {world: {like: LIKE}}}",
        "packs: {w: {world: {like: high-roller, plans: {a: {like: LIKE}}}}}",
    ],
)
def test_a_broken_like_has_the_same_code_wherever_it_stands(write, content, like, code):
    with pytest.raises(ContentError) as raised:
        load_library(layers([write("a.yaml", content.replace("LIKE", like))], None))
    assert [problem.code for problem in raised.value.problems] == [code]


def test_an_unused_anchor_is_quoted_as_it_was_typed(problems):
    [problem] = problems("tables:\n  a:\n    rows:\n      - &café noir\n")
    assert "`&café`" in problem.message
