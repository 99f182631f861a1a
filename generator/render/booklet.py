"""Pages imposed two to a side, in the order that reads right once they are folded."""

from generator.document import Document, Part
from generator.problems import Problem
from generator.render.setup import PAPERS, PageSetup

_POINTS_IN_A_MILLIMETRE = 72 / 25.4

Matrix = tuple[float, float, float, float, float, float]


def sides(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each printed side, from 0. Those from `pages` up are blank."""
    last = -(-pages // 4) * 4 - 1
    return [(at, last - at) if at % 2 else (last - at, at) for at in range((last + 1) // 2)]


def padded(document: Document, pages: int) -> tuple[Part, ...]:
    """The parts, with the document's filler on each page that would be blank. A back cover stays last."""
    parts = document.parts
    padding = (document.filler,) * (-pages % 4) if document.filler else ()
    if "back-cover" in parts[-1].style.split():
        return (*parts[:-1], *padding, parts[-1])
    return (*parts, *padding)


def side_size(setup: PageSetup) -> tuple[float, float]:
    height, width = PageSetup(_paper(setup)).page_size
    return width * _POINTS_IN_A_MILLIMETRE, height * _POINTS_IN_A_MILLIMETRE


def placing(setup: PageSetup, half: int, width: float, height: float) -> Matrix:
    """Centres a page on the left half (0) or the right. A landscape one is turned, a large one reduced."""
    side_width, side_height = side_size(setup)
    scale = min(1, side_width / 2 / min(width, height), side_height / max(width, height))
    x, y = (half + 0.5) * side_width / 2, side_height / 2
    if width > height:
        return 0, scale, -scale, 0, x + height * scale / 2, y - width * scale / 2
    return scale, 0, 0, scale, x - width * scale / 2, y - height * scale / 2


def how_to_print(setup: PageSetup, pages: int) -> Problem:
    sheets = len(sides(pages)) // 2
    paper = PAPERS[_paper(setup)]
    message = f"the booklet is {sheets * 4} pages on {sheets} sheet{'s' * (sheets > 1)} of {paper}"
    remedy = (
        "Print on both sides at actual size, flipping on the short edge. Fold the stack in half and staple."
    )
    return Problem(None, message, remedy, "note", code="typesetting")


def _paper(setup: PageSetup) -> str:
    return "letter" if setup.paper == "letter" else "a4"
