from generator.blocks import Column, Columns, Grid, Group, Heading, Paragraph
from generator.compose.chapters import leaf
from generator.compose.columns import in_columns, with_fair_widths
from generator.compose.items import ItemPrinter
from generator.document import Part
from tests.printed import press

PROSE = [Paragraph("Words. " * 80)] * 3


def depths(page):
    """How many points down the page each text stands."""
    found = {}

    def note(text, outer, inner, *_):
        found[text.strip()] = page.mediabox.height - (inner[5] * outer[3] + outer[5])

    page.extract_text(visitor_text=note)
    return found


def test_a_wide_table_leaves_the_columns_and_takes_its_title():
    title, wide = Heading("Wide", 1), Grid((Column(),) * 5, (("a good many words in a cell",) * 5,))
    before, *between, after = in_columns([*PROSE, title, wide, *PROSE])
    assert between == [title, wide]
    assert before.style == after.style == "flow flow-2"


def test_one_long_cell_leaves_room_for_the_other_columns():
    grid = with_fair_widths(
        Grid(
            (Column(),) * 4,
            (("a few words here", "as many again here", "some more words here", "word " * 40),),
        )
    )
    assert min(column.width for column in grid.columns) > 15


def test_the_narrower_a_long_table_the_more_columns_it_runs_in():
    def style(cell):
        return in_columns([Grid((Column("d100"), Column()), (("1", cell),) * 100)])[0].style

    assert [style("x" * width) for width in (10, 25, 60)] == ["flow flow-4", "flow flow-3", "flow flow-2"]


def test_the_shorter_of_two_even_columns_is_led_out_to_end_with_the_other():
    def gap(style):
        left = Group((*[Paragraph("Words.")] * 19, Paragraph("Left")))
        right = Group((*[Paragraph("Words.")] * 17, Paragraph("Right")))
        pdf, _ = press(Part("Test", (Columns((left, right)),), style=style))
        found = depths(pdf.pages[0])
        return abs(found["Left"] - found["Right"])

    assert gap("even-columns") < 3 < 20 < gap("")


def test_a_lone_short_table_takes_deep_rows_and_fills_over_half_of_its_page(bundled):
    pdf, problems = press(leaf(ItemPrinter(bundled), bundled.items["monster-stance"]))
    [page] = pdf.pages
    assert depths(page)["Total Defense"] > 0.6 * page.mediabox.height and not problems
