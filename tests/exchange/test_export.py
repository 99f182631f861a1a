import csv
import io
import json
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import markup
from generator.chance.dice_notation import parse_dice
from generator.exchange.exporting import FORMATS, Exporter
from generator.problems import ContentError
from generator.rules.table import Table

CONTENT = """
tables:
  alley:
    title: The Alley
    text: Roll at {{ hour }}.
    gm: The watch is bribed.
    credit: Ada
    values: {hour: dusk}
    roll: 1d12
    rows:
      0 or less: The watch
      1-3: A **cutpurse** takes [[2d6×10]] sp
      4-13: They say [[whisper]]
      14+: =1+1 -- [sic] <b>
  whisper:
    audience: gm
    rows: [the dice are shaved, {text: he is dead, weight: 6}]
  tide: {roll: 2d6, rows: {2-6: Ebb, 7: Slack, 8-12: Flood}}
  names: {roll: d66, rows: {11-36: Ann, 41-66: Bo}}
  fate: {roll: 4dF, rows: {-4--1: Bad, 0-4: Good}}
  luck: {roll: d%, rows: {01-95: Bad, 96-00: Good}}
  guest: {rows: {tier 1: [Carter], tier 2-4: [Duke, Earl]}}
  drinks: {columns: [Drink, Price], rows: [[Ale, 2 cp], [Gin, "-"]]}
"""


@pytest.fixture
def export(content):
    def export(target, *ids, source=CONTENT, **options):
        library = content(source)
        exporter = Exporter(library, target, **options)
        return FORMATS[target].write(exporter.prepare([library.get(id, Table) for id in ids]), "Note")

    return export


def test_foundry(export):
    table = json.loads(export("foundry", "alley"))
    assert (table["name"], table["formula"], table["_stats"]) == (
        "The Alley",
        "1d12",
        {"coreVersion": "12.331"},
    )
    assert [result["range"] for result in table["results"]] == [[-99, 0], [1, 3], [4, 13], [14, 99]]
    assert table["results"][1]["text"] == "A <strong>cutpurse</strong> takes [[2d6*10]] sp"
    assert "<b>" not in table["results"][3]["text"]
    assert table["description"] == "<p>Roll at dusk.</p><p>The watch is bribed.</p><p>Credit: Ada</p>"
    assert json.loads(export("foundry", "names"))["formula"] == "1d6*10+1d6"
    assert json.loads(export("foundry", "whisper"))["formula"] == "1d7"


def test_roll20(export):
    assert export("roll20", "tide").splitlines() == [
        "!import-table --tide --show",
        "!import-table-item --tide --Ebb --5 --",
        "!import-table-item --tide --Slack --2 --",
        "!import-table-item --tide --Flood --5 --",
    ]
    assert "!import-table --whisper --hide" in export("roll20", "alley")
    escaped = export("roll20", "a", source="tables: {a: {rows: ['[x] -- y--z']}}")
    assert "--<%%91%%>x<%%93%%>[TABLEEXPORT:ESCAPE] y<%%-%%>z --1" in escaped


def test_obsidian(export):
    note = export("obsidian", "alley", "names", "fate", "luck", "drinks")
    for expected in (
        "| 0 | The watch |",
        "| 1-3 | A **cutpurse** takes `dice: 2d6*10` sp |",
        "`dice: [[Note#^whisper]]`",
        "| 14-99 |",
        "| dice: 1d66% |",
        "| dice: 1d81 |",
        "| 96-100 |",
        "| 1 | Ale, 2 cp |",
        "\n^whisper\n",
    ):
        assert expected in note


def test_csv_holds_no_formula_and_no_date(export):
    cells = [
        cell for line in csv.reader(io.StringIO(export("csv", "alley", "fate", "drinks"))) for cell in line
    ]
    assert {"'=1+1 -- [sic] <b>", "1–3", "'-"} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("target", FORMATS)
def test_players_get_nothing_of_the_gm(export, target):
    text = export(target, "alley", for_players=True).lower()
    assert not [secret for secret in ("bribed", "whisper", "shaved") if secret in text]
    with pytest.raises(ContentError, match="for the GM alone"):
        export(target, "whisper", for_players=True)


def test_one_tier(export):
    assert export("csv", "guest", tier=2) == "d2,Guest\n1,Duke\n2,Earl\n"


@pytest.mark.parametrize("target", ["roll20", "obsidian", "csv"])
def test_rolls_and_links_survive_a_round_trip(export, imported, target):
    result = imported(export(target, "alley", "whisper"), f"Note{FORMATS[target].suffix}")
    slots = [slot for row in result.tables[0].rows for slot in row.cells[0].slots()]
    assert [slot.expression.rolls[0].replace("×", "*") for slot in slots] == ["2d6*10", "whisper"]


@pytest.mark.parametrize("target", ["foundry", "roll20"])
def test_text_that_a_tabletop_would_obey_stays_text(export, imported, target):
    words = "[[/r 1d6]] ?{q} @{x|hp} %{a|b} @UUID[Actor.a]"
    text = export(target, "a", source=json.dumps({"tables": {"a": {"rows": ["\\" + words]}}}))
    obeyed = text.replace("<%%91%%>", "[")
    assert not [mark for mark in ("[[", "?{", "@{", "%{", "@UUID") if mark in obeyed]
    assert imported(text).rolled(0) == [words]


def test_obsidian_gets_block_ids_that_it_can_link_to(export):
    rows = {"a": ["[[my_loot]] [[my-loot]] [[слухи]]"], "my_loot": ["x"], "my-loot": ["y"], "слухи": ["z"]}
    note = export("obsidian", "a", source=json.dumps({"tables": {id: {"rows": rows[id]} for id in rows}}))
    ids = re.findall(r"^\^([a-z0-9-]+)$", note, re.MULTILINE)
    assert len(set(ids)) == 4
    assert re.findall(r"Note#\^(.*?)\]\]", note) == ids[1:]


def test_a_choice_and_a_count_go_out_as_words(export):
    source = "tables: {a: {rows: ['[[red / blue]] [[b | many(2)]]']}, b: {rows: [x]}}"
    assert "red or blue 2 × `dice: [[Note#^b]]`" in export("obsidian", "a", source=source)


WORDS = st.lists(
    st.sampled_from([*"=+-@'\",;|<>&*_`[]{}#\\$%:.1é", " a", "--", " --", "rat", "{{", "&amp;", "d6"]),
    max_size=6,
).map(lambda pieces: "".join(pieces).strip() or "Rat")
DICE = ["d4", "2d6", "d66", "d%", "4dF", "4d6kh3", "2d20kl1", "1d6*10", "d8-3", "d20/3", "d666", "(d4+1)*2"]


@st.composite
def tables(draw):
    texts = [
        markup.literal(text).replace("{{", "\\{{") for text in draw(st.lists(WORDS, min_size=1, max_size=6))
    ]
    dice = draw(st.sampled_from([None, None, None, *DICE]))
    if dice is None:
        return {"rows": [{"text": text, "weight": draw(st.integers(1, 33))} for text in texts]}
    totals = list(parse_dice(dice).distribution.weights)
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), max_size=len(texts) - 1)))
    keys = [f"{totals[a]} to {totals[b - 1]}" for a, b in zip([0, *cuts], [*cuts, len(totals)], strict=True)]
    if cuts and draw(st.booleans()) and totals[-1] - totals[0] < len(totals):
        keys[0], keys[-1] = f"{totals[cuts[0] - 1]} or less", f"{totals[cuts[-1]]}+"
    return {"roll": dice, "rows": dict(zip(keys, texts, strict=False))}


def rows_and_chances(table):
    lookup = table.lookup()
    texts = [markup.plain(row.cells[0].text({})) for row in lookup.rows]
    return Counter(zip(texts, lookup.chances(), strict=True))


@pytest.mark.parametrize("target", FORMATS)
@settings(derandomize=True, deadline=None, max_examples=80, database=None)
@given(table=tables())
def test_export_then_import_keeps_rows_and_chances(content, imported, target, table):
    library = content(json.dumps({"tables": {"finds": table}}, ensure_ascii=False))
    original = library.get("finds", Table)
    text = FORMATS[target].write(Exporter(library, target).prepare([original]), "finds")
    again = imported(text, f"finds{FORMATS[target].suffix}").table
    assert (again.title, rows_and_chances(again)) == ("Finds", rows_and_chances(original))
