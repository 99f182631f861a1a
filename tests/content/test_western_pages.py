"""The western handouts that come nearest to spilling over."""

from generator.compose.handouts import handout_document
from tests.printed import press, texts


def test_the_gms_saloon_poker_takes_one_side_with_its_charts_abreast(bundled):
    pdf, _ = press(*handout_document(bundled, ["saloon-poker"], "gm").parts, paper="letter")
    [page] = texts(pdf)
    assert "To mend it" in page
    rows = pdf.pages[0].extract_text(extraction_mode="layout").splitlines()
    assert any("Winner" in row and "Loser" in row for row in rows)
