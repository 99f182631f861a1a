import pytest

from generator.blocks import Group, Paragraph
from generator.document import Part
from generator.problems import Place
from tests.printed import press, texts

PLACE = Place("mine.yaml", 3, 1)


def boxed(write, words, css):
    theme = write("theme.css", css)
    blocks = (Group((Paragraph("word " * words + "last"),), "fixed"),)
    return press(Part("Marked Man", blocks, place=PLACE), theme=str(theme))[1]


@pytest.mark.parametrize("css", ["overflow: hidden", "margin-top: 155mm"])
def test_text_too_long_for_a_fixed_box_is_named(write, css):
    css = f".fixed {{ width: 63mm; height: 88mm; {css} }}"
    assert boxed(write, 40, css) == []
    [problem] = boxed(write, 400, css)
    assert (problem.place, problem.severity) == (PLACE, "warning")
    assert "“Marked Man” does not fit" in problem.message


def test_text_that_runs_off_the_page_is_named(write):
    [problem] = boxed(write, 100, "p { white-space: nowrap }")
    assert "runs out of the page of “Marked Man”" in problem.message


def test_a_sheet_that_cannot_keep_to_one_page_is_named():
    pdf, [problem] = press(
        Part("Long", (Paragraph("A line."),) * 90, style="sheet", one_page=True, place=PLACE)
    )
    assert (problem.place, problem.message) == (PLACE, "“Long” runs to 2 pages")
    assert " ".join(texts(pdf)).count("A line.") == 90


def test_a_very_long_word_breaks_in_its_cell(gen, write):
    write("content/a.yaml", f"tables: {{t: {{rows: [{'W' * 120}, b]}}}}")
    assert gen("handout", "t", "-o", "t.pdf").stderr == ""


def test_a_character_that_no_font_has_is_named_with_its_line(gen, write, caplog):
    write("content/a.yaml", "rules:\n  r:\n    text: |\n      Dvořák Őrs Казино ♠ ⚄\n      and \U000f0001\n")
    first, _ = gen("handout", "r", "-o", "r.pdf").stderr.splitlines()
    assert first.endswith("a.yaml:5:11: warning: no font on this computer has U+F0001")
    assert caplog.records == []
