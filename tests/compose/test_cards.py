import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from generator.blocks import Card, Deck, Masthead, Paragraph
from generator.compose.aids.cards import worded_cards
from generator.compose.handouts import handout_document
from generator.document import walk
from generator.markup import literal, plain, spans
from generator.render.cards import sides
from generator.render.setup import PAPERS, PageSetup

MM = 25.4 / 72
FOUR_CARDS = """
    aids:
      four:
        layout:
          - each: "['A', 'B', 'C', 'D']"
            title: Card
            card: [{text: "front-{{ entry }}"}]
            back: [{text: "back-{{ entry }}"}]
"""


def measured(page):
    """In millimetres: where each word starts, and the middles of the upright and the level crop marks."""
    starts, xs, ys = {}, set(), set()

    def point(x, y, matrix):
        a, b, c, d, e, f = matrix
        return (a * x + c * y + e) * MM, (b * x + d * y + f) * MM

    def text(words, matrix, text_matrix, *_):
        starts[words.strip()] = point(*text_matrix[4:], matrix)

    def operator(name, values, matrix, _):
        if name == b"re":
            x, y, width, height = map(float, values)
            (left, top), (right, foot) = point(x, y, matrix), point(x + width, y + height, matrix)
            if 0 < right - left < 0.2 and 2 < top - foot < 4:
                xs.add(round((left + right) / 2, 2))
            if 0 < top - foot < 0.2 and 2 < right - left < 6:
                ys.add(round((top + foot) / 2, 2))

    page.extract_text(visitor_text=text, visitor_operand_before=operator)
    return starts, sorted(xs), sorted(ys)


def gaps(lines):
    return [after - before for before, after in pairwise(lines)]


@pytest.mark.parametrize(("paper", "rows"), [("letter", "CBA __D"), ("a4", "CBA __D"), ("a5", "BA DC")])
def test_cards_are_63_by_88_and_each_back_lies_behind_its_front(gen, write, paper, rows):
    write("content/a.yaml", FOUR_CARDS)
    assert gen("handout", "four", "--paper", paper, "-o", "a.pdf").stderr == ""
    front, back = PdfReader("a.pdf").pages
    width = float(front.mediabox.width) * MM
    (fronts, xs, ys), (backs, back_xs, back_ys) = measured(front), measured(back)
    assert gaps(xs) == pytest.approx([63] * len(rows.split()[0]), abs=0.02)
    assert gaps(ys) == pytest.approx([88] * 2, abs=0.02)
    assert back_ys == ys and back_xs == pytest.approx([width - x for x in reversed(xs)], abs=0.02)
    inset = fronts["front-A"][0] - xs[0]
    for row in rows.split():
        for column, letter in ((at, letter) for at, letter in enumerate(row) if letter != "_"):
            (x, y), (back_x, back_y) = fronts[f"front-{letter}"], backs[f"back-{letter}"]
            assert back_x - inset == pytest.approx(xs[column], abs=0.02)
            assert (width - (back_x - inset) - 63, back_y) == pytest.approx((x - inset, y), abs=0.02)


@pytest.mark.parametrize(("paper", "pages"), [("a4", 1), ("a5", 2)])
def test_a_folded_card_has_its_back_alongside(gen, write, paper, pages):
    write("content/a.yaml", FOUR_CARDS)
    gen("handout", "four", "--cards", "fold", "--paper", paper, "-o", "a.pdf")
    sheets = PdfReader("a.pdf").pages
    starts = measured(sheets[0])[0]
    assert len(sheets) == pages
    assert starts["back-B"] == pytest.approx((starts["front-B"][0] + 63, starts["front-B"][1]), abs=0.02)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("mode", ["duplex", "fold"])
def test_cards_and_marks_keep_out_of_the_margin(paper, mode):
    setup = PageSetup(paper)
    width, height = setup.page_size[:: -1 if mode == "fold" and paper != "a5" else 1]
    for side in sides(Deck((Card((Paragraph("x"),), "X"),) * 9, mode=mode), setup):
        edges = [(face.left, face.top, 63, 88) for face in side.faces] + [mark[:4] for mark in side.marks]
        assert min(min(x, y, width - x - across, height - y - down) for x, y, across, down in edges) >= 10


def test_four_hundred_words_continue_on_further_cards(gen, write):
    words = [f"word{at}" for at in range(400)]
    write("content/a.yaml", f"tables:\n  long:\n    rows:\n      - {' '.join(words)}")
    assert gen("handout", "long", "--cards", "duplex", "-o", "a.pdf").stderr == ""  # preflight is silent
    text = PdfReader("a.pdf").pages[0].extract_text()
    assert re.findall(r"word\d+", text) == words and re.search(r"1/\d\s→", text)


@given(st.lists(st.text("aW *_[`é賭", min_size=1, max_size=70), min_size=1, max_size=60))
def test_splitting_a_card_loses_no_character(words):
    cards = worded_cards(Masthead("Title"), [Paragraph(f"x {literal(' '.join(words))} x")], "Deck")
    bodies = (card.blocks[0].blocks[1] for card in cards)
    printed = "".join(plain(block.text) for body in bodies for block in body.blocks)
    assert printed.replace(" ", "") == f"x{''.join(words)}x".replace(" ", "")


def test_emphasis_survives_a_split():
    cards = list(worded_cards(Masthead("Title"), [Paragraph(f"**{'loud ' * 300}end**")], "Deck"))
    texts = [block.text for card in cards for block in card.blocks[0].blocks[1].blocks]
    assert len(cards) > 1 and all(span.bold for text in texts for span in spans(text))


def test_a_title_that_fills_its_card_is_an_error_that_names_it(gen, write):
    write("content/a.yaml", f"aids:\n  big: {{layout: [{{title: {'Enormous ' * 40}, card: [{{text: x}}]}}]}}")
    assert "the card “Enormous" in gen("handout", "big", status=1).stderr


@pytest.mark.parametrize("jokers", [0, 3])
def test_the_deck_follows_the_jokers_setting(gen, jokers):
    names = gen("handout", "poker-deck", "--set", f"jokers={jokers}", "--format", "md", "--edition", "player")
    cards = re.findall(r"^(\w+[♠♥♦♣]|Joker)$", names.stdout, re.MULTILINE)
    assert len(cards) == 24 + jokers and cards.count("Joker") == jokers and "10♦" in cards


def test_a_number_card_has_that_many_pips(bundled):
    [part] = handout_document(bundled, ["poker-deck"]).parts
    faces = {card.name: card.blocks[0].drawing for card in part.blocks[0].blocks}
    for rank in (9, 10):
        assert sum(hasattr(mark, "path") for mark in faces[f"{rank}♠"].marks) == rank + 2  # and two corners


def test_sheets_as_cards_are_those_that_their_own_command_rolls(gen):
    options = "--seed", "fox", "--count", "3"
    bosses = [sheet["fields"] for sheet in gen.json("pit-boss", *options)["sheets"]]
    for edition in ("gm", "player"):
        cards = gen(
            "handout", "pit-boss", "--cards", "fold", *options, "--edition", edition, "--format", "text"
        )
        text = " ".join(cards.stdout.split())
        assert all(boss["name"] in text and (boss["tell"] in text) == (edition == "gm") for boss in bosses)
    assert "Dorcas Tripe" in gen("handout", "dorcas-tripe", "--cards", "fold", "--format", "text").stdout


def test_cards_share_paper_and_come_before_other_pages(bundled):
    deck, page = handout_document(bundled, ["heat-tracker", "stance-cards", "slang-card"]).parts
    looks = [block.look for block in walk(deck.blocks) if hasattr(block, "look")]
    assert looks == ["zine"] * 5 + ["casino"] * 6 and page.title == "Heat Tracker"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("house-heat --cards fold", 1, "cannot be printed as cards"),
        ("heat-tracker --cards fold", 1, "has no cards"),
        ("downtime-events --cards fold --count 2", 2, "--count is for"),
        ("poker-deck --booklet -o a.pdf", 1, "cannot be bound"),
    ],
)
def test_what_cannot_be_cards_is_refused(gen, arguments, status, message):
    assert message in gen("handout", *arguments.split(), status=status).stderr
