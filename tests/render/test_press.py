import gc
import re
import sys

import pytest

from generator.blocks import Card, Column, Deck, Grid, Group, Heading, Items, Masthead, Paragraph
from generator.document import Part
from generator.problems import ContentError
from generator.render.booklet import sides
from generator.render.typesetting.crew import Crew
from tests.printed import bookmarks, press, tags, texts


def lines(count):
    return (Paragraph("A line."),) * count


def test_a_one_page_part_among_others_is_still_fitted():
    first = Part("First", (Paragraph("See [the end](item:end)."),), style="chapters")
    last = Part("Last", (Heading("End", 1, "end"),), style="chapters")
    tight = Part("Sheet", lines(54), style="sheet", one_page=True)
    assert len(press(Part("Sheet", tight.blocks, style="sheet"))[0].pages) == 2
    pdf, problems = press(first, tight, last)
    assert (len(pdf.pages), problems) == (3, [])
    assert re.search(r"\(p\. ?3\)", texts(pdf)[0])


def test_a_nearly_empty_last_page_is_saved():
    pages = [
        len(press(Part("A", lines(41), style="handout", may_squeeze=may_squeeze))[0].pages)
        for may_squeeze in (False, True)
    ]
    assert pages == [2, 1]


def test_a_short_handout_is_set_larger_only_while_it_keeps_to_its_page():
    def size(count):
        [page] = press(Part("A", lines(count), style="handout"))[0].pages
        sizes = []
        page.extract_text(visitor_text=lambda text, *rest: sizes.extend(rest[-1:] * ("line" in text)))
        return sizes[0]

    assert size(5) > size(38)


def test_a_handout_with_a_half_empty_back_is_set_larger():
    def lines_on_the_front(may_squeeze):
        front, _ = texts(press(Part("A", lines(62), style="handout", may_squeeze=may_squeeze))[0])
        return front.count("line")

    assert lines_on_the_front(True) < lines_on_the_front(False)


def test_the_last_columns_are_of_even_length():
    [page] = press(Part("A", (Group(lines(20), "flow flow-2"),), style="chapters"))[0].pages
    starts = []
    page.extract_text(visitor_text=lambda text, _, at, *rest: starts.extend([at[4]] * ("line" in text)))
    assert len(starts) == 20 and starts.count(starts[0]) in (10, 11)


def test_a_tables_title_moves_with_it():
    table = Grid((Column("Die"), Column("Result")), (("1", "First"),) * 25, "Caption", style="rolled")
    seen = set()
    for count in (30, 34, 35, 36):
        pages = texts(press(Part("A", (*lines(count), Heading("Title", 3), table), style="handout"))[0])
        [at] = {
            next(n for n, page in enumerate(pages) if word in page) for word in ("Title", "Caption", "First")
        }
        seen.add(at)
    assert seen == {0, 1}


def test_a_chapters_title_and_opening_move_with_its_table():
    table = Grid((Column("Die"), Column("Result")), (("1", "First"),) * 12, style="rolled")
    chapter = (Heading("Title", 1), Paragraph("Short.", "summary"), Paragraph("Roll once."), table)
    pages = texts(press(Part("A", (*lines(28), *chapter), style="chapters"))[0])
    assert "Roll once" not in pages[0] and "Roll once" in pages[1] and "First" in pages[1]


@pytest.fixture(scope="module")
def crew():
    crew = Crew(cores=2)
    yield crew
    crew.close()


def test_sheets_from_two_presses_keep_tags_bookmarks_and_fonts(crew):
    titles = [f"Sheet {n} 0 R" for n in range(1, 6)]  # each reads like a reference to an object
    body = (Heading("Inner"), Paragraph("[A link](https://example.org)"))
    pdf, _ = press(*(Part(title, (Masthead(title), *body), style="sheet") for title in titles), crew=crew)
    assert bookmarks(pdf) == {title: page for page, title in enumerate(titles, 1)}
    assert all(title in text for title, text in zip(titles, texts(pdf), strict=True))
    assert (pdf.metadata.title, pdf.root_object["/Lang"]) == ("Test", "en")

    root = pdf.root_object["/StructTreeRoot"]
    pages = [page.indirect_reference for page in pdf.pages]
    assert [
        tag.raw_get("/Pg") for tag in tags(root) if tag["/S"] == "/H1" and tag["/P"]["/S"] != "/H1"
    ] == pages
    numbers = root["/ParentTree"]["/Nums"]
    parents = dict(zip(numbers[::2], numbers[1::2], strict=True))
    for page in pdf.pages:
        assert {tag.get_object().raw_get("/Pg") for tag in parents[page["/StructParents"]]} == {
            page.indirect_reference
        }
        assert parents[page["/Annots"][0].get_object()["/StructParent"]].get_object()["/S"] == "/Link"
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]


def chapters(count):
    """Each links to every other, and their lengths are hard to guess from their words."""
    links = Paragraph(" ".join(f"[see{n}](item:c{n})" for n in range(count)))
    for n in range(count):
        yield Part(
            f"C{n}", (Heading(f"Chapter{n}", 1, f"c{n}"), links, *lines(70 * (n % 2))), style="chapters"
        )


@pytest.mark.parametrize("how", ["on two cores", "as a whole", "as a booklet"])
def test_every_page_number_is_right(crew, how, write):
    options = {
        "on two cores": {"crew": crew},
        "as a whole": {"theme": str(write("own.css", "h1::after { content: ' of ' counter(pages) }"))},
        "as a booklet": {"booklet": True},
    }
    pdf, _ = press(*chapters(8), **options[how])
    pages = texts(pdf)
    if how == "as a booklet":
        order = [at for side in sides(len(pages) * 2) for at in side]
        halves = [half for page in pdf.pages for half in halves_of(page)]
        pages = [halves[order.index(at)] for at in range(len(halves))]
    starts = [next(at for at, text in enumerate(pages, 1) if f"Chapter{n}" in text) for n in range(8)]
    assert starts[-1] > 9
    for start in starts:
        assert list(map(int, re.findall(r"\(p\. ?(\d+) ?\)", pages[start - 1]))) == starts
        assert re.findall(r"\b\d+\b", pages[start - 1].rpartition(")")[2]) == [str(start)]  # its own
    assert (f"of {len(pages)}" in pages[0]) == (how == "as a whole")


def halves_of(side):
    forms = side["/Resources"]["/XObject"]
    for name in "/half0", "/half1":
        yield re.sub(r"\s+", " ", side.extract_xform_text(forms[name])) if name in forms else ""


def test_a_press_that_dies_is_a_plain_error():
    crew = Crew(cores=2)
    crew.presses(1)[0]._process.kill()
    with pytest.raises(ContentError, match="process was stopped"):
        press(Part("A", lines(1)), crew=crew)
    crew.close()


def test_a_very_long_table_is_the_same_when_set_in_stretches(monkeypatch):
    rows = tuple((str(n), f"Row{n} " + "word " * (n % 30)) for n in range(260))
    table = Grid((Column("Die", 10), Column("Result", 90)), rows, "Caption", style="rolled")
    part = Part("A", (Heading("Title", 1), table, Paragraph("The end.")), style="handout")
    whole = texts(press(part)[0])
    for module in "press", "long_tables":
        monkeypatch.setattr(f"generator.render.typesetting.{module}.ROWS_AT_ONCE", 100)
    assert texts(press(part)[0]) == whole and len(whole) > 5


def test_tags_are_as_pdf_ua_wants_them():
    items = Items((Group((Paragraph("One."), Paragraph("Two."))), Paragraph("Three.")))
    table = Grid((Column("Die"), Column("Result")), (("1", ""),))
    pdf, _ = press(Part("A", (Heading("Top", 2), Heading("Deep", 4), items, table)))
    found = list(tags(pdf.root_object["/StructTreeRoot"]))
    assert [tag["/S"][1:] for tag in found] == (
        [
            "Document",
            "H1",
            "H2",
            "L",
            "LI",
            "Lbl",
            "LBody",
            "P",
            "P",
            "LI",
            "Lbl",
            "LBody",
            "Table",
            "TR",
            "TH",
            "TH",
            "TR",
            "TD",
            "TD",
        ]
    )
    assert {tag["/A"]["/Scope"] for tag in found if tag["/S"] == "/TH"} == {"/Column"}
    assert pdf.xmp_metadata.dc_title == {"x-default": "Test"}


@pytest.mark.parametrize(("mode", "duplex"), [("duplex", "/DuplexFlipLongEdge"), ("fold", "/Simplex")])
def test_cards_ask_to_be_printed_at_their_size(mode, duplex):
    deck = Deck((Card((Paragraph("Front"), Paragraph("Back")), "Card"),), mode)
    hints = press(Part("A", (deck,), style="sheet deck"))[0].root_object["/ViewerPreferences"]
    assert (hints["/Duplex"], hints["/PrintScaling"]) == (duplex, "/None")


def test_a_booklet_keeps_its_bookmarks_and_ends_on_its_back_cover():
    parts = [Part(title, (Heading(title, 1),)) for title in ("One", "Two")]
    back = Part("Back", (Paragraph("Back"),), style="back-cover")
    pdf, _ = press(*parts, back, filler=Part("Notes", (Paragraph("Notes"),)), booklet=True)
    assert [re.findall("One|Two|Notes|Back", text) for text in texts(pdf)] == [
        ["Back", "One"],
        ["Two", "Notes"],
    ]
    assert bookmarks(pdf) == {"One": 1, "Two": 2}


def test_booklet_order():
    assert sides(8) == sides(5) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    assert sides(1) == [(3, 0), (1, 2)]


def test_a_booklet_is_padded_imposed_and_tagged():
    parts = [Part("P", (Paragraph(f"leaf{n}"),)) for n in range(1, 6)]
    pdf, [note] = press(*parts, booklet=True, paper="a4")
    assert [re.findall(r"leaf(\d)", text) for text in texts(pdf)] == [["1"], ["2"], ["3"], ["4", "5"]]
    assert (round(pdf.pages[0].mediabox.width), round(pdf.pages[0].mediabox.height)) == (842, 595)
    assert sum(tag["/S"] == "/P" for tag in tags(pdf.root_object["/StructTreeRoot"])) == 5
    assert "8 pages on 2 sheets of A4" in note.message
    assert "short edge" in note.remedy


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete a font that is open")
def test_no_copy_of_a_font_is_left_in_the_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    gc.disable()  # as the `gen` program does
    try:
        press(Part("A", lines(1)))
        assert not list(tmp_path.iterdir())
    finally:
        gc.enable()


def test_a_cell_that_fits_but_for_a_closing_space_does_not_break_after_its_first_word():
    widths = [30 + step / 4 for step in range(60)]
    row = ("into a corner, and rolls back on the bends. ", "")
    tables = [Grid((Column("", width), Column()), (row,)) for width in widths]
    printed = "\n".join(page.extract_text() for page in press(Part("A", tuple(tables)))[0].pages)
    assert "back on the bends" in printed and "the\nbends" in printed  # some fit, and some do not
    assert "into\n" not in printed
