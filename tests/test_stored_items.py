"""Campaigns that copied one of the first release's items, or built on its sheets, as its manual showed."""

import json
import re
from pathlib import Path

import pytest

COPIES = Path(__file__).parent / "stored" / "copied-packs-1.0" / "high-roller"
TEXT = ("--tier", 3, "--seed", "a", "--format", "text")


def copy_sheet(write, file, id):
    text = (COPIES / file).read_text("utf-8")
    write("content/mine.yaml", "sheets:\n" + re.search(rf"(?m)^  {id}:\n(?:(?:    .*)?\n)+", text)[0])


def like(write, base, **fields):
    write("content/mine.yaml", json.dumps({"sheets": {"mine": {"like": base, "fields": fields}}}))


@pytest.mark.parametrize(
    ("file", "id", "command"),
    [
        ("venue.yaml", "venue", ["packet"]),
        ("venue.yaml", "hr-guest", ["packet"]),
        ("venue.yaml", "hr-gaming-table", ["packet"]),
        ("pit-boss.yaml", "pit-boss", ["packet"]),
        ("packet.yaml", "hr-night", ["packet"]),
        ("props.yaml", "hr-prop", ["handout", "debt-marker", "promissory-note", "barred-poster"]),
        ("venue.yaml", "hr-guest", ["handout", "patron-cards", "patron-portraits"]),
    ],
)
def test_a_copied_sheet_prints_with_no_warning(gen, write, file, id, command):
    copy_sheet(write, file, id)
    result = gen(*command, *TEXT)
    assert "‹" not in result.stdout and "warning" not in result.stderr


@pytest.mark.parametrize("count", [1, 3])
def test_a_house_with_patrons_of_its_own_gets_no_plot_about_others(gen, write, count):
    like(write, "venue", patrons={"sheet": "hr-guest", "count": count, "audience": "gm"})
    fields = gen.json("mine", "--seed", "a")["sheets"][0]["fields"]
    assert (fields["plot"], len(fields["patrons"])) == ("", count)
    assert "Tonight:" not in gen("packet", "--venue", "mine", "--night", 2, *TEXT).stdout


@pytest.mark.parametrize(
    ("base", "name"),
    [("venue", "plot"), ("pit-boss", "stat_block"), ("pit-boss", "muscle_block"), ("pit-boss", "fighting")],
)
def test_a_field_of_its_own_may_have_a_name_that_we_now_use(gen, write, base, name):
    like(write, base, **{name: "Ask the landlord"})
    assert gen.json("mine", "--seed", "a")["sheets"][0]["fields"][name] == "Ask the landlord"
    packet = ("--venue", "mine") if base == "venue" else ("--set", "boss=mine")
    assert "‹" not in gen("packet", *packet, *TEXT).stdout


def test_a_table_that_the_plot_displaces_is_noted_and_can_be_had_back(gen, write):
    row = "{text: Is two dogs., values: {proof: Throw a stick.}}"
    write("content/mine.yaml", f"tables:\n  hr-boss-secret: {{audience: gm, rows: [{row}]}}\n")
    assert "set `venue.plots` to false" in gen("check", "--strict").stderr
    write("content/off.yaml", "settings: {venue.plots: false}")
    for command in ("venue", "pit-boss", "packet"):
        assert "Is two dogs." in gen(command, *TEXT).stdout


def test_a_house_that_was_kept_with_no_plot_has_none_when_it_is_read(gen):
    first = gen.json("venue", "--tier", 2, "--seed", "a", "--set", "venue.plots=false", "--keep", "inn")
    again = gen.json("inn")
    assert again["sheets"][0]["fields"] == first["sheets"][0]["fields"]
    assert again["sheets"][0]["fields"]["plot"] == ""


@pytest.mark.parametrize("edition", ["gm", "player"])
@pytest.mark.parametrize("copied", ["sheet", "layouts"])
def test_the_boss_has_one_masthead_whichever_part_was_copied(gen, write, copied, edition):
    if copied == "sheet":
        copy_sheet(write, "pit-boss.yaml", "pit-boss")
    else:
        text = (COPIES / "pit-boss.yaml").read_text("utf-8")
        write("content/mine.yaml", text[text.index("layouts:") :])
    printed = gen("pit-boss", "--edition", edition, *TEXT).stdout
    assert len(re.findall(r"(?m)^===", printed)) == 1
