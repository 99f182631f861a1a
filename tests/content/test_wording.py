"""Faults of wording that show only when rolled rows meet on a page."""

import re

import pytest
from ruamel.yaml import YAML

from generator import files

GENDERED = {"she": r"medusa|sphinx|marilith|hag", "he": r"friar|abbot|valet"}
# These are rolled into the middle of a sentence, where a comma of their own is left unclosed.
PHRASES = ["hr-eccentric", "hr-challenge-drink", "hr-caravan-route", "hr-cage-followers", "hr-patron"]


@pytest.fixture(scope="module")
def rows():
    """Each table's rows for every tier, as text."""
    found = {}
    for name in ("boss-methods", "patrons", "scenes", "talk"):
        source = (files.BUNDLED_CONTENT / "high-roller" / f"{name}.yaml").read_text(encoding="utf-8")
        for id, table in YAML(typ="safe").load(source)["tables"].items():
            groups = table["rows"].values() if isinstance(table["rows"], dict) else [table["rows"]]
            found[id] = [row if isinstance(row, str) else row["text"] for group in groups for row in group]
    return found


def test_a_phrase_brings_no_comma_into_its_sentence(rows):
    assert [row for id in PHRASES for row in rows[id] if "," in row] == []


def test_a_rumour_has_no_quotation_marks_inside_its_own(rows):
    assert [row for row in rows["hr-rumour"] if '"' in row] == []


def test_a_penalty_has_a_real_minus_sign(rows):
    assert [row for table in rows.values() for row in table if re.search(r"\s-\d", row)] == []


@pytest.mark.parametrize("pronoun", GENDERED)
def test_a_gendered_role_takes_a_matching_name(rows, pronoun):
    gendered = [row for row in rows["hr-boss-muscle"] if re.search(rf"\b({GENDERED[pronoun]})\b", row)]
    assert gendered
    assert [row for row in gendered if f"[[hr-given-{pronoun}]]" not in row] == []


def test_no_roll_that_can_be_one_stands_before_a_plural():
    for path in files.BUNDLED_CONTENT.rglob("*.yaml"):
        assert re.findall(r"\[\[1?d\d+\]\] [a-z]+s\b", path.read_text(encoding="utf-8")) == [], path
