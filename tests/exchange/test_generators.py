"""Tracery, Perchance and 5etools."""

import json
import random
from collections import Counter
from fractions import Fraction

import pytest
import tracery
from tracery.modifiers import base_english

from generator.chance.draws import Draws
from generator.markup import plain
from generator.rules.chances import Walker
from generator.rules.roller import Roller
from generator.rules.scope import Budget
from generator.rules.table import Table


def chances(result, id):
    """The exact chance of each text."""
    library = result.library
    walker = Walker(library, None, Budget(), for_players=False)
    return walker.outcomes(lambda: plain(walker.pick(library.get(id, Table), walker.frame()).text))


GRAMMARS = {
    "weights and modifiers": {
        "origin": ["#beast.a.capitalize# #act.ed#", "#size##beast.s#", "#size##beast.s#"],
        "beast": ["owl", "owl", "fox", "pony"],
        "size": ["", "big "],
        "act": ["bake", "howl"],
    },
    "a stored symbol": {
        "origin": "#[hero:#name#][name:#name#]story#",
        "story": ["#hero#, #name#, #hero.uppercase#, #name#"],
        "name": ["Ann", "Bo", "Bo"],
    },
    "stored by another symbol": {
        "origin": ["#[#setJob#]story#", "#setJob##job#"],
        "setJob": ["[job:cook][did:boiled,fried]", "#setSpy#"],
        "setSpy": "[job:spy][did:hid]",
        "story": "the #job# #did#, #did#",
    },
    "stored twice": {"origin": "[x:#n#]#x##x#-[x:#n#]#twice#", "twice": "#x##x#", "n": ["1", "2"]},
    "forgotten": {"origin": "[x:#n#]#inner##x#", "inner": "[x:in]#x#[x:POP]", "n": ["1", "2"]},
    "marks that are text": {"origin": ["\\#1 *#n#* \\[#n#\\]", "Hi!#n# {#n#} {{x}}"], "n": ["1", "_"]},
}


@pytest.mark.parametrize("name", GRAMMARS)
def test_our_rolls_match_those_of_the_tracery_library(imported, name):
    result, rolls = imported(json.dumps(GRAMMARS[name]), "a.json"), 1500
    assert not result.said("warning")
    random.seed(1)
    theirs = Counter()
    for _ in range(rolls):
        grammar = tracery.Grammar(GRAMMARS[name])
        grammar.add_modifiers(base_english)
        theirs[grammar.flatten("#origin#")] += 1
    library, draws, ours = result.library, Draws("test"), Counter()
    for _ in range(rolls):
        roller = Roller(library, draws, None)
        ours[plain(roller.pick(library.get("origin", Table), roller.frame()).text)] += 1
    exact = chances(result, "origin")
    assert set(exact) == set(theirs) == set(ours)
    for text, chance in exact.items():
        four_sigma = 4 * (rolls * chance * (1 - chance)) ** 0.5
        assert max(abs(theirs[text] - rolls * chance), abs(ours[text] - rolls * chance)) <= four_sigma


def test_each_table_of_a_grammar_passes_the_check_by_itself(gen, write):
    gen("import", write("a.json", json.dumps(GRAMMARS["stored by another symbol"])), "-o", "content/a.yaml")
    gen("import", write("b.json", '{"origin": "#set##x#", "set": "[x:b]"}'), "-o", "content/b.yaml")
    gen("check")
    assert gen.json("roll", "story")["results"][0]["text"] == "the ‹job› ‹did›, ‹did›"


@pytest.mark.parametrize("origin", ["#x#-#set#-#x#", "[x:a]#set##x#"])
def test_a_name_that_a_roll_stores_too_late_is_a_warning(imported, origin):
    result = imported(json.dumps({"origin": origin, "set": ["[x:b]", "no"], "x": "p"}))
    assert "changes in the course of this row" in result.said("warning")[0][1]
    assert result.rolled(0)


def test_what_tracery_cannot_carry_over_is_reported_at_its_line(imported):
    grammar = {"origin": ["fine", "#nobody#", "#n.beeSpeak#", "a # b", "[aside]"], "n": "x"}
    assert [line for line, _ in imported(json.dumps(grammar, indent=1)).said("warning")] == [4, 5, 6, 7]


LISTS = """
beast
  owl^3
    cry = hoot
  ox ^0.5 // rare
folk
\tdwarf
\t\tage = {50-51}
\telf
\t\tage = 900
tool
  sharp
    axe
    saw
  rope
"""


@pytest.mark.parametrize(
    ("row", "weights"),
    [
        ("{a} [beast.upperCase]", {"an OWL": 6, "an OX": 1}),
        ("{A} {old|grey} cat, {a} egg", {"An old cat, an egg": 1, "A grey cat, an egg": 1}),
        ("{big |}cat", {"big cat": 1, "cat": 1}),
        ("{x^2|{y|[tool.sharp]}^4}", {"x": 2, "y": 2, "axe": 1, "saw": 1}),
        ("{1-2} pear{s}, 1 fig{s}", {"1 pear, 1 fig": 1, "2 pears, 1 fig": 1}),
        ("{a-b}{9-10}", {"a9": 1, "a10": 1, "b9": 1, "b10": 1}),
        ("[tool]", {"sharp": 1, "rope": 1}),
        ("[folk.elf.age.selectMany(2)]", {"900900": 1}),
        ('[tool.sharp.joinItems(" & ")]', {"axe & saw": 1}),
        ('[s = tool.sharp, ""][s][s]', {"axeaxe": 1, "axesaw": 1, "sawaxe": 1, "sawsaw": 1}),
        ("{1-2} [tool.sharp]{s}", {"1 axe": 1, "1 saw": 1, "2 axes": 1, "2 saws": 1}),
        ('[b = beast.selectOne, b.cry || "hush"]', {"hoot": 6, "hush": 1}),
        ('$output = [this.joinItems(" ")]\n  One.\n  {Two|Too}.', {"One. Two.": 1, "One. Too.": 1}),
        ("spaces\n\ttab\n   three", {"spaces": 1, "tab": 1, "three": 1}),
        ("[tool.selectOne]", {"axe": 1, "saw": 1, "rope": 2}),
        ("[b = beast.selectOne] [b.pluralForm]", {"owl owls": 6, "ox oxen": 1}),
        ('[f = folk.selectOne, ""][f.age] [f]', {"50 dwarf": 1, "51 dwarf": 1, "900 elf": 2}),
        ('[folk.elf.age.selectMany(2).joinItems("<br>")]', {"900\n900": 1}),
        ("[folk.elf.age]", {"900": 1}),
        ('[beast.selectUnique(2).joinItems(", ")]', {"owl, ox": 6, "ox, owl": 1}),
        (
            '[tool.sharp.selectMany(1,2).joinItems("+").titleCase]',
            {"Axe": 2, "Saw": 2, "Axe+axe": 1, "Axe+saw": 1, "Saw+axe": 1, "Saw+saw": 1},
        ),
        ('[d = beast.consumableList, ""][d] [d]', {"owl ox": 6, "ox owl": 1}),
        ('<b>[dice("1d1")]</b>\\s\\[x\\] \\^2', {"1 [x] ^2": 1}),
    ],
)
def test_perchance(imported, row, weights):
    result = imported(f"output\n  {row}\n{LISTS}", "a.txt")
    assert not result.said("warning")
    assert chances(result, "output") == {
        text: Fraction(n, sum(weights.values())) for text, n in weights.items()
    }


@pytest.mark.parametrize(
    "line",
    [
        "  [n > 1 ? 'a' : 'b']",
        "  {import:noun}",
        "  owl ^[x == 1]",
        "  [dice]",
        "  [t = tool.selectOne] [t]",
        "  owl^10%",
        "twice(x) =>\n  return x",
    ],
)
def test_what_needs_a_script_is_reported_at_its_line(imported, line):
    assert [at for at, _ in imported(f"output\n  fine\n{line}\n{LISTS}").said("warning")] == [3]


@pytest.mark.parametrize(
    "text", ["sum\n  [n] gp\nn\n  1\n  2 or so\n  3 or so\n  4 or so", "n = {1-4}\nsum = [n] gp"]
)
def test_lists_that_roll_each_other_are_perchance(imported, text):
    assert "1 gp" in chances(imported(text), "sum")


@pytest.mark.parametrize("text", ['{"origin": "Look! {img a.png}"}', '{"origin": "a", "origin": "b"}'])
def test_what_a_bot_loses_is_a_warning(imported, text):
    assert len(imported(text).said("warning")) == 1


def test_5etools_keeps_every_cell(imported):
    inner = {"type": "table", "colLabels": ["d2", "Den"], "rows": [["1", "Cave"], ["2", "Tree"]]}
    rows = [
        {"min": 1, "max": 1, "result": "{@deity Om|Old|X}, {@chance 25|at times}", "resultAttitude": "Calm"},
        {"min": 2, "max": 2, "result": {"entries": ["Bear:", inner]}, "resultAttitude": "Cross"},
    ]
    brew = {
        "encounter": [{"name": "Wood", "tables": [{"diceExpression": "d2", "table": rows}]}],
        "gems": [{"name": "Stones", "table": ["{@item Jet}", "{@item Opal}"]}],
        "magicItems": [{"name": "Hoard", "table": [{"min": 1, "max": 100, "item": "{@item Orb}"}]}],
        "table": [
            {
                "name": "Inn",
                "isNameGenerator": True,
                "colLabels": ["d1", "A", "B"],
                "rows": [[1, "Red", "Ox"]],
            },
            {"name": "Sky", "colLabels": ["Day"], "rowLabels": ["Dry", "Wet"], "rows": [["Sun"], ["Fog"]]},
        ],
    }
    result = imported(json.dumps(brew), "a.json")
    assert {table.id: list(result.rows(at).values()) for at, table in enumerate(result.tables)} == {
        "wood": ["Om, at times | Calm", "Bear: [[wood-den]] | Cross"],
        "wood-den": ["Cave", "Tree"],
        "stones": ["Jet", "Opal"],
        "hoard": ["Orb"],
        "inn": ["Red | Ox"],
        "sky": ["Dry | Sun", "Wet | Fog"],
    }
    assert ["each column" in message for _, message in result.said("warning")] == [True]


def test_5etools(imported):
    rows = [
        ["01-50", "{@dice 1d4} {@creature wolf|MM|wolves}, {@b {@dc 12}}"],
        {"type": "row", "row": [{"type": "cell", "roll": {"min": 51, "max": 100}}, "{@table Gems|X}"]},
    ]
    gems = {
        "type": "table",
        "caption": "Gems",
        "colLabels": ["d1", "Gem"],
        "rows": [[1, {"entries": ["Jet"]}]],
    }
    names = {"option": "Old", "diceExpression": "d2", "table": [{"min": 1, "max": 2, "result": "Ann"}]}
    brew = {
        "table": [
            {"name": "Road", "colLabels": ["{@dice d100}", "Who"], "rows": rows, "footnotes": ["By day."]}
        ],
        "item": [{"name": "Bag", "entries": ["It holds:", gems]}],
        "name": [{"name": "Folk", "tables": [names]}],
    }
    result = imported(json.dumps(brew), "a.json")
    assert [(table.id, table.dice.text) for table in result.tables] == [
        ("road", "d100"),
        ("gems", "d1"),
        ("folk-old", "d2"),
    ]
    assert result.rows() == {"01–50": "[[1d4]] wolves, **DC 12**", "51–100": "[[gems]]"}
    assert (result.tables[0].text.source, result.said("warning")) == ("By day.", [])
