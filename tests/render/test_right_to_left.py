import re

from generator.blocks import Column, Grid, Paragraph
from generator.document import Part
from generator.render.direction import with_directions
from tests.printed import press


def test_each_block_goes_the_way_of_most_of_its_letters():
    html = "<p>2d6 <b>חתולים</b> ישנים</p><p>A cat called חתול</p>"
    html += "<table><tr><td>1–2</td><td>قطة</td></tr></table>"
    assert re.findall('dir="(...)"', with_directions(html)) == ["rtl", "ltr", "rtl", "ltr", "rtl"]


def test_the_first_phrase_prints_furthest_right():
    row = "ראשון **שני** שלישי"
    [page] = press(Part("A", (Paragraph(row), Grid((Column(),), ((row,),)))))[0].pages
    starts = []

    def note(operator, operands, _, __):
        if operator == b"Tm":
            starts.append(float(operands[4]))

    page.extract_text(visitor_operand_before=note)
    assert starts[0] > starts[1] > starts[2] > page.mediabox.width / 2 and starts[3] > starts[4] > starts[5]
