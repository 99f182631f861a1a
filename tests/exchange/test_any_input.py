"""Whatever comes in, the answer is a table or a located problem."""

import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator import limits
from generator.exchange import IMPORT_FORMATS
from generator.problems import ContentError, has_errors

NAMES = st.sampled_from(["<stdin>", "a.md", "a.csv", "a.txt", "a.json", "a.yaml", "a.xlsx", "a.html"])
WORDS = """1 2 3 00 0 66 99 1-3 4-6 6-1 14+ -3 03-Jan 1/3/24 ٣ ² d6 d66 2d6 d% d0 d6+ Roll Weight Min Max
Cat cat ** * ` \\ [[ ]] {{ }} [[1d6]] [a](#a) <br> &#0; ^a --- " ' :
<table> </table> <tr> <td> <th> <ol> </ol> <li> <b> </b> <h2>"""
PHRASES = ["0 or less", "Source: x", "# ", "## ", "### ", "- ", ". ", "> ", "!import-table-item --", " --"]
PIECES = WORDS.split() + PHRASES + [" ", ",", ";", "\t", "|", "|-|-|"] * 3 + ["\n"] * 20
TEXTS = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
FIELDS = """name formula results range text type weight description documentUuid
rows min max roll dice oracle_rolls oracle template _source _id"""
KEYS = st.sampled_from(FIELDS.split())
TREES = st.recursive(
    st.none() | st.integers(-3, 101) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5),
    max_leaves=8,
)
ROWS = st.lists(st.dictionaries(KEYS, TREES, max_size=4), max_size=3)
quick = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def check(imported, source, name):
    try:
        result = imported(source, name)
    except ContentError as error:
        problems = error.problems
    else:
        problems = result.problems
        is_steps = any("kept as a rule's text" in problem.message for problem in problems)
        assert has_errors(problems) or result.tables or (is_steps and result.library.items)
    assert all(problem.place and problem.place.path == name for problem in problems)


@settings(quick, max_examples=400)
@given(TEXTS | st.text() | st.binary(), NAMES)
@example("1,Roll", "<stdin>")  # steps, which become a rule and no table
def test_any_text(imported, source, name):
    check(imported, source, name)


@settings(quick, max_examples=60)
@given(TREES, ROWS)
def test_any_json(imported, formula, rows):
    results = [{"range": [at, at], "text": "A"} | row for at, row in enumerate(rows, 1)]
    check(imported, json.dumps({"name": "A", "formula": formula, "results": results}), "a.json")
    oracle = {"dice": formula, "rows": [{"min": at, "text": "A"} | row for at, row in enumerate(rows, 1)]}
    check(imported, json.dumps({"oracles": {"a": oracle}}), "a.json")


@quick
@given(st.lists(st.sampled_from([*"*_`\\[]{}<>#:&!~|\"',- a1é", "[[", "{{", "]]", "a\na"]), max_size=12))
def test_plain_text_comes_back_as_it_was(imported, pieces):
    text = "x" + "".join(pieces).replace("###", "").rstrip()
    stream = io.StringIO()
    csv.writer(stream).writerows([["d2", "One", "Two"], ["1", text, text[1:].lstrip("' ")], ["2", "b", "c"]])
    assert imported(stream.getvalue(), "t.csv").rolled(0) == [text, text[1:].lstrip("' ")]


def archive(part, name="xl/sharedStrings.xml"):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(name, part)
    return stream.getvalue()


ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
REFUSED = {
    "unzipped bytes": lambda: (archive(b" " * (limits.WORKBOOK_BYTES + 1)), "a.xlsx"),
    "XML tags": lambda: (archive(b"<a/>" * (limits.WORKBOOK_TAGS + 1)), "a.xlsx"),
    "XML entities": lambda: (archive(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "a.xlsx"),
    "not an Excel workbook": lambda: (archive(b"<a/>"), "a.xlsx"),
    "aliases": lambda: (ALIASES, "a.yaml"),
    "nests past": lambda: ("a: " + "[" * 5000, "a.yaml"),
    "nesting": lambda: ("[" * 100_000, "a.json"),
    "lines": lambda: ("a\n" * (limits.IMPORT_LINES + 1), "a.txt"),
    "rows in a table": lambda: ("a\n" * (limits.ROWS + 1), "a.txt"),
    "cells": lambda: ("1,a" + "," * limits.IMPORT_CELLS, "a.csv"),
    "characters in a row": lambda: ("a" * (limits.TEXT_LENGTH + 1), "a.txt"),
    "a PDF": lambda: ("%PDF-1.7", "a.pdf"),
    "a Word document": lambda: (archive(b"", "word/document.xml"), "a.docx"),
    "a zip archive": lambda: (archive(b"", "vault/a.md"), "a.zip"),
    "LevelDB": lambda: ("MANIFEST-000002\n", "CURRENT"),
    "Inspiration Pad": lambda: ("Table: Camp\n2:A [@Beast]\n1:Nobody", "a.txt"),
    "Hex Describe": lambda: (";camp\n2,a [beast]\n1,nobody", "a.txt"),
    "TableSmith": lambda: (":Start\n1-2,a [beast]\n3,nobody", "a.tab"),
    "with any rows": lambda: ("d6,Find,Worth", "a.csv"),
    "no table": lambda: ("", "a.txt"),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_refusals_give_their_reason(imported, reason):
    with pytest.raises(ContentError, match=reason):
        imported(*REFUSED[reason]())


def test_ten_thousand_rows_are_within_the_limits(imported):
    result = imported("".join(f"{number},Row {number}\n" for number in range(1, 10_001)), "a.csv")
    assert not has_errors(result.problems)
    assert len(result.drafts[0].rows) == 10_000


def test_from_settles_what_a_source_is(imported):
    assert imported("Table: Camp\n1: Tent\n2: Fire", format="text").rows() == {"1": "Tent", "2": "Fire"}
    assert imported("Ann,cook\nBo,spy\nCy,monk", format="csv").table.columns == ("Ann", "cook")


def test_another_code_page_is_a_warning_until_it_is_named(imported):
    data = "d2;Имя\n1;Ворон\n2;Кошка".encode("cp1251")
    assert any("--encoding" in problem.remedy for problem in imported(data, "a.csv").problems)
    result = imported(data, "a.csv", encoding="cp1251")
    assert (result.rows(), result.problems) == ({"1": "Ворон", "2": "Кошка"}, [])


@pytest.mark.parametrize(
    "row",
    ["a [@Beast]", "{@dice 1d4} rats", "#beast.a#", "{red|blue}", "3:rats", "owl^3", "4-6 Rats", "?{q}"],
)
def test_rolls_weights_and_markup_left_in_a_row_are_a_warning(imported, row):
    assert [line for line, _ in imported(f"Finds:\nrope\nlamp\n{row}\nkey", "a.txt").said("warning")] == [4]


def test_each_reader_survives_damage_within_its_time_and_memory():
    fuzz = Path(__file__).with_name("fuzz.py")
    environment = os.environ | {"PYTHONPATH": str(fuzz.parents[2])}
    ran = subprocess.run(
        [sys.executable, fuzz, "0", "40"], capture_output=True, encoding="utf-8", timeout=200, env=environment
    )
    assert ran.returncode == 0, (ran.stdout[-30:], ran.stderr)
    assert len(ran.stdout.splitlines()) == 40 * len(IMPORT_FORMATS)
