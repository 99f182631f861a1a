"""What a GM types to arrange a page."""

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.blocks import Code, Grid, Heading, Items, Paragraph
from generator.compose.marks import COLUMN_BREAK, PAGE_BREAK
from generator.compose.prose import ProseContext, prose_blocks
from generator.problems import Place

WORDS = "The tide comes in over the flats faster than a horse can trot. " * 3


@pytest.fixture
def read(tmp_path):
    Image.new("RGB", (200, 100)).save(tmp_path / "a.png")
    context = ProseContext(lambda id: [], str(tmp_path), Place(str(tmp_path / "a.yaml")))
    return lambda text: prose_blocks(text, context)


@pytest.fixture
def rule(write, tmp_path):
    def written(*lines):
        write("content/a.yaml", "rules:\n  r:\n    text: |\n" + "".join(f"      {one}\n" for one in lines))
        Image.new("RGB", (200, 100)).save(tmp_path / "content" / "a.png")

    return written


@pytest.mark.parametrize(
    ("options", "side", "width"),
    [
        ("{right 40%}", "right", "40%"),
        (" {Left, 2.5 cm}", "left", "2.5cm"),
        ('{.right width="3in"}', "right", "3in"),
        ("{float:left,width:200px}", "left", "200px"),
        ("{wide}", "wide", ""),
        ("", "", ""),
    ],
)
def test_a_picture_takes_a_side_a_width_and_a_caption(read, options, side, width):
    [picture] = read(f'![Quay](a.png "The *quay*"){options}')
    assert (picture.side, picture.width, picture.caption) == (side, width, "The *quay*")


def test_a_floated_picture_comes_before_its_paragraph(read):
    picture, words = read("She waits. ![Ines](a.png){right}")
    assert (picture.side, words) == ("right", Paragraph("She waits."))


def test_a_mark_needs_no_blank_lines_and_is_text_in_code(read):
    blocks = read("One\n\\page\n- two\n\\column\n| a |\n|---|\n| b |\n\\newpage\n```\n\\page\n```")
    assert [type(block) for block in blocks[::2]] == [Paragraph, Items, Grid, Code]
    assert blocks[1::2] == [PAGE_BREAK, COLUMN_BREAK, PAGE_BREAK]


def test_wide_takes_a_heading_and_the_one_thing_after_it(read):
    wide, after = read("\\wide\n## Tolls\n| a |\n|---|\n| b |\n\nThe rest.")
    assert [type(block) for block in wide.blocks] == [Heading, Grid]
    assert after == Paragraph("The rest.")


def test_check_finds_each_slip_at_its_line(gen, rule):
    slips = {
        "\\pgae": "Did you mean `\\page`?",
        "![a](a.png){rihgt}": "Did you mean `right`?",
        "![a](a.png){140%}": "cannot be 140% wide",
        "![a](a.png){left right}": "one width and one place",
        "> \\column": "inside a list or a box",
        "And then \\wide again.": "in the middle of a paragraph",
    }
    rule(*(line for slip in slips for line in (slip, "")))
    errors = gen("check", status=1).stderr
    for number, message in enumerate(slips.values()):
        assert message in errors.split(f"a.yaml:{4 + 2 * number}:")[1].split("a.yaml")[0]


def test_wide_with_nothing_after_it_is_a_slip(gen, rule):
    rule("Words.", "\\wide")
    assert "a.yaml:5:7: error: `\\wide` has nothing after it" in gen("check", status=1).stderr


def test_marks_move_words_in_a_pdf_and_leave_no_blank_page(gen, rule):
    picture = "![a](a.png){left 50%}"
    rule("\\page", picture, f"Beside {WORDS}", "\\column", "Second", "\\page", "\\page", "Third", "\\page")
    assert gen("handout", "r", "--paper", "letter", "-o", "r.pdf").stderr == ""
    found = {}
    pages = PdfReader("r.pdf").pages
    for number, page in enumerate(pages, 1):

        def note(text, matrix, position, *_, number=number):
            found.setdefault(text.strip().split(" ")[0], (number, position[4] * matrix[0] + matrix[4]))

        page.extract_text(visitor_text=note)
    assert len(pages) == 2 and [found[word][0] for word in ("Beside", "Second", "Third")] == [1, 1, 2]
    assert found["Third"][1] + 100 < found["Beside"][1] < 306 < found["Second"][1]
