"""Sources that are easy to misread: each is read rightly, warned of or refused by name."""

import json

import pytest

from generator.problems import ContentError


def foundry(text, formula="1d1", **more):
    return json.dumps({"name": "A", "formula": formula, "results": [{"range": [1, 1], "text": text, **more}]})


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("a.txt", "[name] the [job]\nNobody", "another tool's markup"),
        ("a.md", "1. Orb[^1]\n2. Rope", "another tool's markup"),
        ("a.csv", "Goblin,5\nOrc,3\nDragon,1", "may be a weight"),
        ("a.csv", "First,Last\nAl,Lee\n,Ng", "ends early"),
        ("a.json", foundry("@Check[type:reflex|dc:20]"), "game system"),
        ("a.json", foundry("[[/r 1d6+@level]]"), "game system"),
        ("a.json", foundry("@Embed[Compendium.x.Item.aaaaBBBB11113333 inline]"), "has no label"),
    ],
)
def test_a_doubt_is_a_warning(imported, name, text, warning):
    assert [warning in message for _, message in imported(text, name).said("warning")] == [True]


ORACLE = """
oracles:
  ruin:
    name: Ruin
    note: &a.b old
    table:
      rows:
        - {min: 1, max: 100, text: "It is: *Gone.*", again: *a.b}
"""
COUNTED = {"better-rolltables": {"brt-result-formula": {"formula": "2d6"}}}


@pytest.mark.parametrize(
    ("name", "text", "id", "rows"),
    [
        ("a.md", "|d2|Day|\n|-|-|\n|1|9^th^|\n|2|10^th^|", "day", ["9^th^", "10^th^"]),
        ("a.md", "1. {{wide A {{red big}} key}}\n2. *gem*{color:red}", "a", ["A big key", "*gem*"]),
        ("a.txt", "Table: Names\nAnn\nBo", "names", ["Ann", "Bo"]),
        ("a.json", foundry("Arrow", "/r 1d1[luck]", flags=COUNTED), "a", ["[[2d6]] × Arrow"]),
        ("a.yaml", ORACLE, "ruin", ["It is: *Gone.*"]),
        (
            "a.yaml",
            "oracles:\n  a: {name: B, oracle_type: x, table: [{min: 1, max: 100, result: C}]}",
            "b",
            ["C"],
        ),
    ],
)
def test_it_is_read_as_it_was_meant(imported, name, text, id, rows):
    result = imported(text, name)
    assert (result.table.id, list(result.rows().values()), result.said("warning")) == (id, rows, [])


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("; wind\r\n# one\r\n# two\r\n1,north\r\n2,east", "Hex Describe"),
        ("; names.ipt\nTable: Names\nAnn\nBo", "Inspiration Pad"),
        ("Header: Loot\n  Table: Loot\n  3:gold\n  1:tin", "Inspiration Pad"),
    ],
)
def test_it_is_refused_by_name(imported, text, format):
    with pytest.raises(ContentError, match=format):
        imported(text, "a.txt")
