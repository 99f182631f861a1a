"""PDFs by an installed browser: printed by us, or by hand from the HTML."""

import io
import os
import re
import sys

import pytest
from pypdf import PdfReader

from generator.blocks import Paragraph
from generator.document import Part
from generator.files import BUNDLED_TEMPLATES
from generator.render import browser, fitting
from generator.render.setup import is_signed
from tests.printed import bookmarks, press, tags, texts, words

with_a_stand_in = pytest.mark.skipif(os.name == "nt", reason="needs a script that runs as a program")


@pytest.fixture
def program():
    found = browser.find_browser()
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chrome, Edge or Chromium")
    return found


@pytest.fixture
def by_hand(gen, program, tmp_path):
    def by_hand(*command):
        gen(*command, "-o", "page.html")
        html = (tmp_path / "page.html").read_text(encoding="utf-8")
        return PdfReader(io.BytesIO(browser.print_page(program, html)))

    return by_hand


def stand_in(write, monkeypatch, body):
    path = write("browser", f"#!{sys.executable}\nimport sys, time\n{body}\n")
    path.chmod(0o755)
    monkeypatch.setenv("HOUSE_EDGE_BROWSER", str(path))


def references(pdf):
    """For each link within the document that shows a number: that number, and the page that it leads to."""
    pages = {name: pdf.get_destination_page_number(at) + 1 for name, at in pdf.named_destinations.items()}
    for page, text in zip(pdf.pages, texts(pdf), strict=True):
        led_to = {
            pages[note.get_object()["/Dest"]]
            for note in page.get("/Annots", ())
            if "/Dest" in note.get_object()
        }
        for number in re.findall(r"\(p\. ?(\d+) ?\)", text):
            yield int(number), led_to


def test_without_pango_a_packet_is_still_a_pdf(gen, program, no_pango, tmp_path):
    gen("packet", "--tier", 2, "--seed", "browser", "-o", "night.pdf")
    pdf = PdfReader(tmp_path / "night.pdf")
    assert pdf.metadata.title.startswith("A Night at") and "/StructTreeRoot" in pdf.root_object
    assert is_signed((tmp_path / "night.pdf").read_bytes(), ".pdf")
    found_tags = list(tags(pdf.root_object["/StructTreeRoot"]))
    assert {tag["/P"]["/S"] for tag in found_tags if tag["/S"] == "/LBody"} == {"/LI"}
    assert b"/Artifact BMC" in pdf.pages[0].get_contents().get_data()
    strips = [text for text in texts(pdf) if re.search(r"(?i)table ?[A-F] ?·", text)]
    assert len(strips) > 1 and all("Heat up" in text for text in strips)  # the crib is on each
    found = list(references(pdf))
    assert len(found) > 3 and all(number in led_to for number, led_to in found)


def test_a_book_printed_by_hand_has_the_right_page_numbers(by_hand):
    found = list(references(by_hand("handout", "high-roller", "--paper", "a4")))
    assert len(found) > 3 and all(number in led_to for number, led_to in found)


OWN_THEMES = ["@page { margin: 1.1in }", "@media print { .part { font-size: 13pt } }"]


@pytest.mark.parametrize("css", OWN_THEMES)
def test_a_gms_theme_leaves_the_page_numbers_right(by_hand, write, css):
    found = list(references(by_hand("handout", "old-school", "--theme", write("mine.css", css))))
    assert len(found) > 3 and all(number in led_to for number, led_to in found)


def test_a_packet_in_large_print_has_the_right_page_numbers(by_hand):
    found = list(references(by_hand("packet", "--tier", 2, "--seed", "l2", "--theme", "large-print")))
    assert len(found) > 3 and all(number in led_to for number, led_to in found)


def test_page_numbers_that_the_script_cannot_foresee_are_read_off_a_first_try(gen, program, write, tmp_path):
    theme = write("mine.css", "@page :left { margin-bottom: 5in !important }")
    gen("handout", "old-school", "--theme", theme, "--engine", "browser", "-o", "book.pdf")
    found = list(references(PdfReader(tmp_path / "book.pdf")))
    assert len(found) > 3 and all(number in led_to for number, led_to in found)


@pytest.mark.parametrize("sheet", [["venue"], ["pit-boss", "--paper", "a4"]])
def test_a_sheet_printed_by_hand_is_one_page(by_hand, sheet):
    assert len(by_hand(*sheet, "--seed", "by hand", "--count", 4).pages) == 4


def test_evening_a_full_sheets_columns_does_not_spill_it(gen, program, tmp_path):
    sheets = ["pit-boss", "--world", "wild-west", "--paper", "a4", "--seed", "spilla4", "--count", 6]
    gen(*sheets, "--engine", "browser", "-o", "bosses.pdf")
    assert len(PdfReader(tmp_path / "bosses.pdf").pages) == 6


def test_a_sheet_that_cannot_fit_is_reported(gen, program):
    long = "boss.secret=" + "A long secret. " * 120
    assert "runs to 2 pages" in gen("venue", "--set", long, "--engine", "browser", "-o", "v.pdf").stderr


def test_a_booklet_is_imposed_with_its_bookmarks_and_tags(gen, program, write, tmp_path):
    write(
        "content/a.yaml",
        "aids:\n" + "".join(f"  a{n}: {{layout: [heading: Leaf{n}]}}\n" for n in range(1, 5)),
    )
    gen("handout", "a1", "a2", "a3", "a4", "--booklet", "--engine", "browser", "--paper", "a4", "-o", "b.pdf")
    pdf = PdfReader(tmp_path / "b.pdf")
    assert [re.findall(r"(?i)Leaf(\d)", text.replace(" ", "")) for text in texts(pdf)] == [
        ["4", "1"],
        ["2", "3"],
    ]
    assert list(bookmarks(pdf).values()) == [1, 2, 2, 1]
    assert pdf.root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"

    root = pdf.root_object["/StructTreeRoot"]
    numbers = root["/ParentTree"]["/Nums"]
    owners = dict(zip(numbers[::2], numbers[1::2], strict=True))
    read_aloud = []
    for tag in tags(root):
        for piece in (kid for kid in tag["/K"] if "/MCID" in kid.get_object()):
            side, form, number = piece["/Pg"], piece["/Stm"], piece["/MCID"]
            assert owners[form["/StructParents"]].get_object()[number] == tag.indirect_reference
            assert f"/MCID {number}".encode() in form.get_data()
            halves = side["/Resources"]["/XObject"]
            [half] = [name for name in halves if halves.raw_get(name) == form.indirect_reference]
            read_aloud.append((pdf.get_page_number(side), half))
    assert list(dict.fromkeys(read_aloud)) == [(0, "/half1"), (1, "/half0"), (1, "/half1"), (0, "/half0")]


@with_a_stand_in
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("time.sleep(60)", "no PDF after 1 seconds"),
        ("sys.exit('out of luck')", "made no PDF: out of luck"),
        (
            "[open(a[15:], 'w').write('%%EOF') for a in sys.argv if '-to-pdf=' in a]",
            "that can be read",
        ),
        ("pass", "ended with status 0 and made no PDF"),
    ],
)
def test_a_browser_that_hangs_or_dies_leaves_the_html(
    gen, program, write, monkeypatch, tmp_path, body, message
):
    stand_in(write, monkeypatch, body)
    monkeypatch.setattr("generator.limits.BROWSER_SECONDS", 1 if "sleep" in body else 60)
    monkeypatch.setattr(browser, "_SECONDS_FOR_A_SUCCESSOR", 0.1)
    result = gen("handout", "house-heat", "--engine", "browser", "-o", "heat.pdf", status=1)
    assert message in result.stderr and "heat.html" in result.stdout
    assert (tmp_path / "heat.html").exists() and not (tmp_path / "heat.pdf").exists()


PRINT = (
    "pdf = next(word for word in sys.argv if word.startswith('--print-to-pdf=')).partition('=')[2]\n"
    "with open(pdf, 'wb', 0) as file: file.write(b'%PDF'), time.sleep(0.1), file.write(b' %%EOF')"
)


@with_a_stand_in
@pytest.mark.parametrize(
    "body",
    [f"{PRINT}\ntime.sleep(60)", f"import os\nif os.fork(): sys.exit(0)\ntime.sleep(0.2)\n{PRINT}"],
    ids=["it never ends", "it hands its work on"],
)
def test_a_pdf_is_taken_whenever_the_browser_ends(write, monkeypatch, body):
    stand_in(write, monkeypatch, body)
    monkeypatch.setattr("generator.limits.BROWSER_SECONDS", 30)
    monkeypatch.setattr(browser, "_SECONDS_TO_END", 0, raising=False)
    assert browser.print_page(browser.find_browser(), "") == b"%PDF %%EOF"


def test_asking_for_weasyprint_never_gets_a_browser(gen, no_pango, monkeypatch, tmp_path):
    monkeypatch.setattr(browser, "find_browser", lambda: pytest.fail("a browser was sought"))
    gen("handout", "house-heat", "--engine", "weasyprint", "-o", "heat.pdf", status=1)
    assert (tmp_path / "heat.html").exists()


def test_edge_is_found_where_windows_keeps_it(program, write, monkeypatch, tmp_path):
    edge = write("programs/Microsoft/Edge/Application/msedge.exe", "")
    edge.chmod(0o755)
    monkeypatch.delenv("HOUSE_EDGE_BROWSER", raising=False)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path / "programs"))
    assert browser.find_browser() == str(edge)


def test_both_engines_fit_a_page_by_the_same_measures():
    script = (BUNDLED_TEMPLATES / "print" / "fit.js").read_text("utf-8")
    stated = dict(re.findall(r"const ([A-Z_]+) = (.*);", script))
    assert float(stated["SPARSE"]) == fitting._SPARSE
    assert float(stated["ROOM_TO_GROW"]) == fitting.ROOM_TO_GROW
    assert tuple(re.findall(r'"(.*?)"', stated["SQUEEZES"])) == fitting.SQUEEZES


WIDE = f"""
tables:
  wide: {{columns: [{", ".join(f"Weatherbeaten{n}" for n in range(12))}], rows: [[{", ".join("x" * 12)}]]}}
rules:
  plain: {{text: Ordinary words}}
  far: {{text: '> Unbroken'}}
aids:
  astray: {{layout: [heading: Astray]}}
"""


def test_what_is_too_wide_shrinks_alone_or_is_cut_and_is_reported(gen, program, write, tmp_path):
    write("content/a.yaml", WIDE)
    css = ".part { font-size: 12pt } .box { width: 400mm } .aid h2 { position: relative; left: 100mm }"
    ids = "wide", "plain", "far", "astray"
    said = gen("handout", *ids, "--theme", write("a.css", css), "--engine", "browser", "-o", "a.pdf").stderr
    assert re.search(r"a\.yaml:2:3: warning: “d2 Weatherbeaten0.* is set at \d\d% of its size", said)
    assert "“Unbroken” is too wide" in said and "“Astray”, and is cut off" in said
    page = PdfReader(tmp_path / "a.pdf").pages[0]
    found = {word.text: word for word in words(page)}
    assert round(found["Ordinary"].size) == 12 and found["Weatherbeaten11"].x < page.mediabox.width - 60


def test_only_the_gms_side_of_a_screen_has_a_foot(by_hand):
    pages = texts(by_hand("handout", "gm-screen", "--paper", "a4"))
    assert ["GM edition" in text for text in pages] == [True] * 3 + [False] * 3
    assert not re.search("Mechanics|again", " ".join(pages[3:]))


def test_each_battle_sheet_is_named_and_only_the_gms_says_so(by_hand):
    guide, *sheets = texts(by_hand("map", "--battle", "--seed", "a", "--tier", 1, "--edition", "player"))
    assert sheets and all("One square is one inch" in text for text in sheets)
    assert "GM" not in " ".join([guide, *sheets])


def test_a_booklet_is_numbered_on_its_outer_edges(program):
    styles = ["chapters"] * 2 + ["sheet bound"] * 2
    parts = (Part("A", (Paragraph("Text"),), style=style) for style in styles)
    pdf, _ = press(*parts, booklet=True, engine="browser")
    is_at_left = {word.text: word.x < 100 for side in pdf.pages for word in words(side)}
    assert [is_at_left[number] for number in "1234"] == [False, True, False, True]
