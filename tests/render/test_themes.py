import re

import pytest

from generator import files
from generator.blocks import Column, Grid, Masthead, Paragraph
from generator.document import Part
from generator.problems import ContentError
from tests.printed import press, texts, words

PART = Part("A", (Masthead("Title"), Paragraph("Body"), Paragraph("Aside", "small")), "casino", "sheet")


def fonts(pdf):
    return " ".join(
        str(font.get_object()["/BaseFont"]) for font in pdf.pages[0]["/Resources"]["/Font"].values()
    )


def sizes(pdf):
    found = {}
    pdf.pages[0].extract_text(
        visitor_text=lambda text, _, __, ___, size: found.update({text.strip(): size * 0.75})
    )
    return found


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("a4", (595, 842)), ("a5", (420, 595))])
def test_large_print_on_each_paper(paper, size):
    pdf, problems = press(PART, paper=paper, theme="large-print")
    assert tuple(map(round, pdf.pages[0].mediabox[2:])) == size
    assert (round(sizes(pdf)["Body"]), round(sizes(pdf)["Aside"]), problems) == (16, 14, [])


def test_a_gms_plainest_rule_beats_ours_and_may_load_a_font(write):
    write("mine/face.ttf", (files.BUNDLED_TEMPLATES / "fonts" / "Rye-Regular.ttf").read_bytes())
    css = "@font-face { font-family: Mine; src: url(face.ttf) }"
    css += "h1 { font-family: Mine } p { font-family: cinzel }"
    pdf, problems = press(PART, theme=str(write("mine/theme.css", css)))
    assert problems == []
    assert "Limelight" not in fonts(pdf)
    assert "Cinzel" in fonts(pdf)


def test_each_fault_in_a_gms_css_is_placed(write):
    write("secret.png", b"x")
    write("mine/bad.ttf", b"not a font")
    theme = write(
        "mine/theme.css",
        """
        h1 { colour: red }
        p { background: url(gone.png) }
        h1 { background: url(../secret.png) }
        @import "other.css";
        h1 { font-family: "No Such Face" }
        @font-face { font-family: Bad; src: url(bad.ttf) }
        """,
    )
    found = {problem.place.line: problem.message for problem in press(PART, theme=str(theme))[1]}
    assert "unknown property" in found[1]
    assert "`gone.png` is missing" in found[2]
    assert "not in the style sheet's folder" in found[3]
    assert "`@import` is not followed" in found[4]
    assert "no font `No Such Face`" in found[5]
    assert "the font `Bad` did not load" in found[0]


def test_a_template_can_be_overridden_and_its_fault_is_placed(write):
    ours = (files.BUNDLED_TEMPLATES / "document.html").read_text(encoding="utf-8")
    path = write("mine/document.html", ours.replace("</article>", "<p>Stamped</p></article>"))
    assert "Stamped" in texts(press(PART, templates=path.parent)[0])[0]
    with pytest.raises(ContentError, match=r"document\.html:2:1: error: a template fails"):
        press(PART, templates=write("other/document.html", "<p>\n{{ 1 / 0 }}").parent)


def test_an_html_file_holds_only_the_fonts_that_it_uses(gen):
    html = gen("handout", "cage-trouble", "--edition", "player", "--format", "html", "-o", "-").stdout
    families = set(re.findall(r'@font-face { font-family: "([^"]+)"', html))
    assert families == {"House Edge Sans", "House Edge Serif", "House Edge Symbols", "Limelight"}
    assert len(html) < 500_000


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_no_kind_of_page_outranks_large_print(paper):
    styles = "sheet packet page-night", "book chapters own-pages", "sheet aid screen", "sheet boss in-a-book"
    pdf, _ = press(
        *(Part("A", (Paragraph("Body"),), style=s) for s in styles), paper=paper, theme="large-print"
    )
    assert [round(word.size) for page in pdf.pages for word in words(page) if word.text == "Body"] == [16] * 4


def test_a_packets_ledgers_fit_in_large_print():
    sums = Grid(
        (Column("Time", 6), *[Column("Name")] * 8), (("10.00", *["+12,500\u00a0gp"] * 8),), style="rounds"
    )
    spare = Grid((Column("Who", 20), Column("Nessa"), Column(), Column("Last")), (("",) * 4,), style="ruled")
    parts = Part("A", (sums,), style="sheet page-accounts"), Part("B", (spare,), style="sheet page-ledger")
    pdf, problems = press(*parts, paper="a4", theme="large-print")
    starts = {word.text: word.x for word in words(pdf.pages[1])}
    assert problems == [] and starts["Last"] > 400


def test_a_screens_narrow_column_widens_for_its_header():
    grid = Grid((Column("Wariness", 5), Column("Rest", 95)), (("14", "Bouncers"),))
    assert "Wariness" in texts(press(Part("A", (grid,), style="sheet aid screen"))[0])[0]
