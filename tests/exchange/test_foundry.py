import json

import pytest

from generator.problems import ContentError


def table(*results, formula="1d2", name="Loot", **more):
    return {"name": name, "formula": formula, "results": list(results), **more}


def row(low, high=None, **fields):
    return {"range": [low, high or low], "weight": 9, **fields}


@pytest.mark.parametrize(
    "link",
    [
        {"type": 1, "text": "Old name", "collection": "RollTable", "resultId": "abc"},
        {"type": 2, "text": "Old name", "documentCollection": "world.tables", "documentId": "abc"},
        {"type": "document", "text": "Gems", "documentCollection": "RollTable", "documentId": "stale"},
        {"type": "document", "name": "Old name", "description": "", "documentUuid": "RollTable.abc"},
    ],
)
def test_a_document_row_rolls_its_table_in_every_version(imported, link):
    gems = table(row(1, 2, type="text", description="<p>Jet</p>"), name="Gems", _id="abc")
    lines = [json.dumps(table(row(1, **link), row(2, type=0, text="Dust"))), json.dumps(gems)]
    result = imported("\n".join(lines), "tables.db")
    assert result.rows() == {"1": "[[gems]]", "2": "Dust"}
    assert result.rolled(0) == ["Jet"]


@pytest.mark.parametrize(
    ("html", "content"),
    [
        ("[[/r 1d6 + 2]] @UUID[Actor.x]{rats} &amp; [[2d4]] bats", "[[1d6 + 2]] rats & [[2d4]] bats"),
        ("[[/save dexterity dc=12]] or [[/damage 2d6 fire]]", "DC 12 Dexterity or 2d6 fire"),
        ("&amp;Reference[prone] @Compendium[a.b.c]{Net}", "prone Net"),
        ("<p><strong>Fire. </strong>It <em>burns</em></p><p>Run</p>", "**Fire.** It *burns* Run"),
        ("a < b <script>alert(1)</script>{{ 7*7 }}", "a < b \\{{ 7*7 }}"),
        ("[[1d6x]] coins", "1d6x coins"),
    ],
)
def test_text(imported, html, content):
    assert imported(json.dumps(table(row(1, 2, text=html)))).rows() == {"1–2": content}


def test_weights_count_only_without_a_formula(imported):
    rows = row(1, text="A"), row(2, text="B", weight=1)
    assert imported(json.dumps(table(*rows))).table.lookup().weights() == [1, 1]
    assert imported(json.dumps(table(*rows, formula=""))).table.lookup().weights() == [9, 1]


def test_a_die_larger_than_the_table_is_trimmed_as_foundry_rerolls(imported):
    result = imported(json.dumps(table(row(1, text="A"), row(2, text="B"), formula="1d3")))
    assert result.table.dice.text == "1d2"
    assert len(result.said("warning")) == 1


def test_overlapping_links_mean_roll_twice(imported):
    again = row(6, type="document", name="Loot", description="Twice", documentUuid="RollTable.me")
    result = imported(json.dumps(table(row(1, 5, text="A"), again, again, formula="d6", _id="me")))
    assert result.rows()["6"] == "Twice: [[loot]]; [[loot]]"


def test_every_row_that_covers_a_total_is_given(imported):
    source = json.dumps(table(row(1, 3, text="A"), row(3, 4, text="B"), formula="d4"), indent=1)
    result = imported(source)
    assert result.rows() == {"1–2": "A", "3": "A; B", "4": "B"}
    starts = [number for number, line in enumerate(source.splitlines(), 1) if line == "  {"]
    assert [line for line, _ in result.said("warning")] == starts[1:]


@pytest.mark.parametrize(("formula", "weights"), [("1d6", [2, 3]), ("2d3", [1, 6])])
def test_a_gap_is_rerolled_wherever_it_is(imported, formula, weights):
    result = imported(
        json.dumps(table(row(3 - weights[0], 2, text="A"), row(4, 6, text="B"), formula=formula))
    )
    assert [row.weight for row in result.table.rows] == weights
    assert len(result.said("warning")) == 1


def test_any_pack_may_hold_a_table_and_an_item_is_only_named(imported):
    links = [
        {"type": "pack", "documentCollection": "kit.misc", "documentId": id, "text": "Gems"} for id in "ab"
    ]
    pack = [table(row(1, **links[0]), row(2, **links[1])), table(row(1, 2, text="Jet"), name="Gems", _id="a")]
    result = imported(json.dumps(pack))
    assert (result.rows(), result.said("warning")) == ({"1": "[[gems]]", "2": "Gems"}, [])


def test_the_last_line_for_a_document_stands(imported):
    lines = [json.dumps(table(row(1, 2, text=text), _id="a")) for text in ("Old", "New")]
    assert imported("\n".join(lines), "a.db").rows() == {"1–2": "New"}


def test_a_link_with_no_label_is_a_warning(imported):
    result = imported(json.dumps(table(row(1, 2, text="@UUID[Compendium.a.b.Item.Ab3dEf6hIj9lMn0p]"))))
    assert (result.rows(), len(result.said("warning"))) == ({"1–2": "(unnamed Item)"}, 1)


def test_broken_json_is_located(imported):
    with pytest.raises(ContentError, match=r"a\.json:2:\d+: error: this is not valid JSON"):
        imported('{"name": "A",\n "results": [}', "a.json")
