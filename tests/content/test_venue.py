import io
import re
from collections import Counter
from dataclasses import replace

import pytest
from pypdf import PdfReader

from generator.compose.sheet_document import batch_document, sheet_document
from generator.compose.sheets import sheet_data
from generator.library.table_rolls import TableRolls
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet
from generator.rules.table import Table
from generator.rules.template import Template

TIERS = (1, 2, 3, 4)
SLIPS = r"\[\[|\{\{|‹|  | [,.]|\ba [aeio](?!ne|nce|u|w)|\ban [bcdfgjklmnpqrstvw]|\b(the|a|an|of|to) \1\b"
MAIN_TABLES = """
building atmosphere arrival guards security-gap etiquette patron rumour intelligence boss-look
boss-tell boss-secret boss-trick boss-hook
"""


def flat(value, path=""):
    if path == "plan" or isinstance(value, str):
        return {path: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value, 1)
    return {k: v for key, inner in pairs for k, v in flat(inner, f"{path}.{key}".lstrip(".")).items()}


@pytest.fixture
def venue(bundled):
    def venue(seed, tier=None, **options):
        return flat(
            sheet_data(roll_sheet(bundled, bundled.items["venue"], str(seed), tier, **options), "gm")[
                "fields"
            ]
        )

    return venue


def changed(before, after):
    return {path for path in before if before[path] != after[path]}


@pytest.mark.parametrize("seed", range(12))
def test_a_reroll_or_a_pin_moves_only_that_field_and_its_readers(venue, seed):
    plain = venue(seed)
    assert changed(plain, venue(seed, rerolls=["name"])) == {"name"}
    assert changed(plain, venue(seed, rerolls=["etiquette.1"])) == {"etiquette.1"}
    renamed = venue(seed, rerolls=["patrons.1.name"])
    assert all(renamed["patrons.1.name"].split()[0] in renamed[path] for path in changed(plain, renamed))
    assert "patrons.1.name" in changed(plain, renamed)
    assert changed(plain, venue(seed, rerolls=["rumours.2"])) == {"rumours.2.talk", "rumours.2.truth"}
    assert changed(venue(seed, rerolls=["door"]), venue(seed, rerolls=["door", "door"])) == {"door"}
    pinned = venue(seed, pins={"boss.name": "Maud"})
    assert all("Maud" in pinned[path] for path in changed(plain, pinned))


def test_pinning_a_row_that_another_field_holds_moves_that_field(venue):
    second = venue(1)["etiquette.2"]
    pinned = venue(1, pins={"etiquette.1": second})
    assert pinned["etiquette.1"] == second != pinned["etiquette.2"]


@pytest.mark.parametrize("tier", TIERS)
def test_sheets_hang_together(venue, tier):
    for seed in range(25):
        fields = venue(seed, tier)
        assert len(fields.pop("plan")["tables"]) == sum(path.endswith(".limits") for path in fields)
        entries = [
            text
            for path, text in fields.items()
            if re.search(r"(name|dealer|game|limits|quirk|role|talk|item|etiquette.\d)$", path)
            and not re.match(r"plot|rooms|.*_block", path)
        ]
        assert len(set(entries)) == len(entries)
        for text in fields.values():
            assert not re.search(
                SLIPS,
                text,
            ), text


@pytest.mark.parametrize("tier", TIERS)
def test_names_are_distinct(bundled, tier):
    names = Counter(
        pick.text for pick in TableRolls(bundled, bundled.items["hr-venue-name"], "names", tier).roll(200)
    )
    assert sum(count == 1 for count in names.values()) >= 190


def test_each_tier_has_twenty_rows_in_each_main_table(bundled):
    sizes = {
        (name, tier): len(bundled.items[f"hr-{name}"].lookup(tier).rows)
        for name in MAIN_TABLES.split()
        for tier in TIERS
    }
    assert {key: size for key, size in sizes.items() if size < 20} == {}


def test_signature_bosses_fill_every_written_field_and_keep_their_secrets(bundled):
    bosses = [item for item in bundled.items.values() if item.place.path.endswith("signature-bosses.yaml")]
    assert sorted(boss.tier for boss in bosses) == list(TIERS)
    for boss in bosses:
        first, second = (sheet_data(roll_sheet(bundled, boss, seed), "gm")["fields"] for seed in "ab")
        assert all(path == "stat_block" or first[path].isdigit() for path in changed(first, second))
        assert "secret" not in sheet_data(roll_sheet(bundled, boss, "a"), "player")["fields"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    "sheet", [["venue"], ["venue", "--world", "wild-west"], ["pit-boss"], ["venue", "--edition", "player"]]
)
def test_a_sheet_is_one_page(gen, paper, sheet):
    assert gen(*sheet, "--count", 3, "--seed", paper, "--paper", paper, "-o", "out.pdf").stderr == ""
    assert len(PdfReader("out.pdf").pages) == 3


def wordiest(library, tier):
    """The library with each long table cut to the four rows that print longest at this tier."""

    def length(row):
        texts = (*row.cells, *(value for value in (row.values or {}).values() if isinstance(value, Template)))
        return sum(len(re.sub(r"\[\[.*?\]\]|\{\{.*?\}\}", "x" * 16, text.source)) for text in texts)

    items = dict(library.items)
    for table in library.all(Table):
        rows = [row for row in table.rows if tier in row.tiers and not row.when and not row.key]
        if len(rows) > 8 and not table.id.startswith(("hr-given", "hr-family")):
            items[table.id] = replace(table, rows=tuple(sorted(rows, key=length)[-4:]))
    return library.changed(items)


@pytest.mark.parametrize("tier", TIERS)
def test_the_wordiest_sheets_are_still_one_page(bundled, tier):
    library, warnings = wordiest(bundled, tier), []
    sheets = [roll_sheet(library, library.items[id], "long", tier) for id in ("venue", "pit-boss")]
    for paper in ("letter", "a4"):
        document = batch_document([sheet_document(library, sheet, "long") for sheet in sheets])
        pdf = render(document, "pdf", PageSetup(paper), warnings.append)
        assert (len(PdfReader(io.BytesIO(pdf)).pages), warnings) == (2, [])


def test_what_prints_inside_quotation_marks_quotes_with_single_ones(bundled):
    lines = ("greeting", "warning", "verdict")
    spoken = [row.values[line] for row in bundled.items["hr-boss-voice"].rows for line in lines]
    spoken += [row.cells[0] for row in bundled.items["hr-rumour"].rows]
    spoken += [
        sheet.fields[line].text for sheet in bundled.all(Sheet) for line in lines if line in sheet.fields
    ]
    assert [text.source for text in spoken if '"' in text.source] == []


def test_a_games_fix_is_printed_as_a_rule(gen):
    options = ("venue", "--tier", 2, "--count", 4, "--seed", "fix", "--format", "text")
    pages = " ".join(gen(*options).stdout.split())
    assert re.search(r"To fix [A-C]: The dealer stands on 18\.", pages)
    assert "dealer_stands" not in pages
    assert "To fix" not in gen(*options, "--preset", "house-wins").stdout
    assert "stands on 18" not in gen(*options, "--edition", "player").stdout
