import re
import sys

import pytest

from generator.blocks import Column, Figure, Grid, Items, Paragraph
from generator.compose.aids.tokens import draw_chip
from generator.document import Part
from generator.drawing import Drawing, Label
from generator.render.direction import with_directions
from generator.render.png import png
from generator.rules.floorplan.lettering import fit
from tests.printed import press, words


def test_each_block_goes_the_way_of_most_of_its_letters():
    html = "<p>2d6 <b>חתולים</b> ישנים</p><p>A cat called חתול</p>"
    html += "<table><tr><td>1–2</td><td>قطة</td></tr></table>"
    assert re.findall('dir="(...)"', with_directions(html)) == ["rtl", "ltr", "rtl", "ltr", "rtl"]


def test_a_long_name_does_not_turn_an_english_line_round():
    html = "<p>A night at בית הקלפים הישן</p>"
    assert 'dir="ltr"' in with_directions(html) and 'dir="rtl"' in with_directions(html, "he")


def test_a_rooms_name_has_as_much_room_as_an_english_one():
    assert fit("האולם הגדול", 9, 70, 12) == (("האולם הגדול",), 9)


def test_a_png_draws_a_script_that_our_fonts_lack():
    def picture(word):
        return png(Drawing(100, 20, (Label(word, 50, 15, 10),), "A label"), {"paper": "white"}, 200, 40)

    assert picture("שלום") != picture("ברכה")


def test_the_first_phrase_prints_furthest_right():
    row = "ראשון **שני** שלישי"
    [page] = press(Part("A", (Paragraph(row), Grid((Column(),), ((row,),)))))[0].pages
    starts = []

    def note(operator, operands, _, __):
        if operator == b"Tm":
            starts.append(float(operands[4]))

    page.extract_text(visitor_operand_before=note)
    assert starts[0] > starts[1] > starts[2] > page.mediabox.width / 2 and starts[3] > starts[4] > starts[5]


def test_a_drawings_word_is_set_whole_and_not_letter_by_letter_from_the_left():
    drawing = Drawing(100, 20, (Label("שלום", 50, 15, 10),), "A label")
    [page] = press(Part("A", (Figure(drawing),)))[0].pages
    assert "שלום" in page.extract_text()  # which reads such a word from the right


@pytest.mark.parametrize(
    ("name", "from_the_left"), [("בית הקלפים", ["הקלפים", "בית"]), ("The מזל Club", ["The", "מזל", "Club"])]
)
def test_a_name_runs_round_a_chip_the_way_that_it_reads(name, from_the_left):
    marks = draw_chip("5", name, 0, None).marks
    found = sorted((mark.x, mark.text) for mark in marks if isinstance(mark, Label) and mark.text != "5")
    assert [word for _, word in found] == from_the_left


@pytest.mark.skipif(sys.platform != "linux", reason="needs DejaVu to be the fallback font")
def test_arabic_in_italics_keeps_its_own_font_beside_hebrew_in_italics():
    """DejaVu's italic has Hebrew and no Arabic, so its upright is slanted for that."""

    def font_files(*texts):
        [page] = press(Part("A", tuple(map(Paragraph, texts))))[0].pages
        fonts = page["/Resources"]["/Font"].values()
        return {font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts}

    assert font_files("*ليلى*") < font_files("*שלום*", "*ليلى*")


def test_an_item_that_runs_against_its_list_has_its_bullet_inside_the_margin():
    items = Items((Paragraph("שורה ראשונה ברשימה של הבית"), Paragraph("An item")))
    [page] = press(Part("A", (items,)))[0].pages
    assert 45 < min(word.x for word in words(page) if "•" in word.text) < 60  # a browser clips the margin
