"""A pack as a book: what is on which page, in the bundled books and in a GM's own."""

import io
import re
from itertools import pairwise

import pytest
from pypdf import PdfReader

from generator.blocks import Columns, Heading, Illustrated, Items, Paragraph
from generator.compose.book_index import unfound_terms
from generator.compose.halves import in_halves
from generator.compose.handouts import handout_document
from generator.compose.ornaments import _PICTURES
from generator.document import walk
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.items import ORNAMENTS, Game
from tests.printed import bookmarks, texts

BOOKS = ("high-roller", "wild-west", "old-school")
OWN = """
packs:
  harbour:
    contents:
      - chapter: By Night
      - page: [tides, fog]
      - chapter: Zugzwang
      - plot
      - {sample: crate, seed: a, edition: gm}
      - chapter: By Day
      - bells
    index: [Slack water, "Sexton, the", Bribe]
    back_cover: All about the harbour.
rules:
  tides: {ornament: boat, text: "Row at **slack water**.", gm: Offer a bribe.}
  fog: {text: The sexton hates it.}
  plot: {audience: gm, text: Zugzwang.}
  bells: {text: "The **sexton** rings them at slack water."}
sheets:
  crate: {fields: {weight: {roll: 1d1000}}}
"""


def words(document):
    return render(document, "text", PageSetup()).decode()


@pytest.fixture(scope="module")
def books(bundled):
    return {(id, one): handout_document(bundled, [id], one) for id in BOOKS for one in ("gm", "player")}


def test_no_book_speaks_of_commands_or_of_what_we_lack(books):
    for book in books.values():
        assert re.findall(r"\bgen [a-z]|--[a-z]|do not have|Our sources|Tier [IV]+\b|‹", words(book)) == []


def test_each_game_has_a_part_of_its_own_with_a_drawn_example(bundled, books):
    for game in bundled.all(Game):
        [part] = [part for part in books[game.pack, "player"].parts if part.title == game.title]
        blocks = list(walk(part.blocks))
        assert sum(isinstance(block, Heading) and block.level == 1 for block in blocks) == 1
        assert any(isinstance(block, Illustrated) and block.style == "pieces" for block in blocks)


def test_every_term_of_a_bundled_index_is_in_its_book(bundled, books):
    for id in BOOKS:
        assert [one.message for one in unfound_terms(bundled.items[id], books[id, "gm"].parts)] == []


def test_bosses_and_odds_are_for_the_gm_alone(books):
    gm, player = words(books["high-roller", "gm"]), words(books["high-roller", "player"])
    for secret in ("Dorcas Tripe", "Osk Meanwhile", "The Odds", "Player 45.0%"):
        assert secret in gm and secret not in player
    assert re.search(r"Split Bone +5\.0% +House 20\.0%", gm)  # 1 in 20, returning 16
    assert "Tier 1 · Trail-Town Saloon" in words(books["wild-west", "gm"])


@pytest.mark.parametrize(("id", "spreads", "most_notes"), [("high-roller", 6, 1), ("wild-west", 4, 0)])
def test_a_booklets_spreads_face_each_other(books, id, spreads, most_notes):
    """Half of Letter is the smallest page that a book is set on."""
    book, problems = books[id, "gm"], []
    pdf = render(book, "pdf", PageSetup("letter", booklet=True), problems.append)
    assert [problem.message for problem in problems if problem.severity != "note"] == []
    reader = PdfReader(io.BytesIO(pdf))
    contents = texts(reader)[1]
    starts = sorted({int(page) for page in re.findall(r"\.[ .]{10,}(\d+)", contents)})
    shared = {5}  # cheating starts on the second page of the Heat spread
    starts = [page for page in starts if page not in shared]
    lengths = {start: after - start for start, after in pairwise(starts)}
    long = {start: length for start, length in lengths.items() if length > 1}
    assert len(long) == spreads and all(start % 2 == 0 and length == 2 for start, length in long.items())
    assert 2 * len(reader.pages) - starts[-1] - 1 <= most_notes  # between the index and the back cover


def test_a_sparse_page_and_a_full_one_have_the_same_size_of_type(gen, write):
    full = "\\n\\n".join(["Ebb and flow, " * 12] * 24)
    own = OWN.replace("The sexton hates it.", f'"{full}"').replace("- bells", "- page: bells")
    write("content/a.yaml", own)
    gen("handout", "harbour", "-o", "a.pdf")
    sizes = {"Ebb": set(), "rings": set()}

    def note(text, _, __, ___, size):
        for word in sizes:
            if word in text:
                sizes[word].add(round(size * 0.75, 1))

    for page in PdfReader("a.pdf").pages:
        page.extract_text(visitor_text=note)
    assert sizes == {"Ebb": {11.3}, "rings": {11.3}}


def test_an_own_book_has_chapters_an_index_and_a_back(gen, write):
    write("content/a.yaml", OWN)
    assert gen("handout", "harbour", "-o", "a.pdf").stderr == ""
    pdf = PdfReader("a.pdf")
    marks = {"Tides": 3, "Fog": 3, "Plot": 4, "Crate": 5, "Bells": 6, "Index": 7}
    assert marks.items() <= bookmarks(pdf).items()
    *_, index, back = texts(pdf)
    assert all(entry in index for entry in ("Bribe,", "Sexton, the,", "Slack water,"))
    assert "All about the harbour." in back
    text = gen("handout", "harbour", "--format", "text").stdout
    assert "Sexton, the, Bells\n" in text and "Slack water, Tides\n" in text  # where each is in bold


def test_a_sample_ignores_the_seed_and_players_get_no_trace_of_the_gms_pages(gen, write):
    write("content/a.yaml", OWN)
    one, other = (gen("handout", "harbour", "--seed", seed, "--format", "text").stdout for seed in "xy")
    assert re.findall(r"Weight +\d+", one) == re.findall(r"Weight +\d+", other) != []
    player = gen("handout", "harbour", "--edition", "player", "--format", "text").stdout
    assert "By Day" in player and not re.search("Zugzwang|Crate|Bribe", player)


def test_a_sheet_that_shows_the_players_nothing_is_not_listed_in_their_book(gen, write):
    write(
        "content/a.yaml",
        "packs: {harbour: {index: [Bribe], contents: [crate, {sample: crate}]}}\n"
        "sheets: {crate: {fields: {weight: 3}, layout: [{audience: gm, text: Heavy}]}}",
    )
    assert "Crate" in gen("handout", "harbour", "--format", "text").stdout
    assert "Crate" not in gen("handout", "harbour", "--edition", "player", "--format", "text").stdout


@pytest.mark.parametrize(
    ("right", "wrong", "message", "status"),
    [
        ("chapter: By Day", "chaptre: By Day", "Did you mean `chapter`?", 1),
        ("sample: crate", "sample: fog", "`fog` is a rule", 1),
        ("ornament: boat", "ornament: boats", "Did you mean `boat`?", 1),
        ("Bribe]", "Bride]", "the index has `Bride`", 0),
    ],
)
def test_check_finds_a_slip_in_a_books_keys(gen, write, right, wrong, message, status):
    write("content/a.yaml", OWN.replace(right, wrong))
    assert message in gen("check", status=status).stderr


def test_a_sample_at_a_tier_that_is_not_there_is_named(gen, write):
    write("content/a.yaml", OWN.replace("seed: a", "tier: 9"))
    assert "a.yaml:8:18: error: this book's world has no tier 9" in gen("handout", "harbour", status=1).stderr


def test_every_ornament_that_may_be_named_is_drawn():
    assert sorted(ORNAMENTS) == sorted(_PICTURES)


def test_halves_never_part_a_procedure_or_strand_its_heading():
    line = Paragraph("word " * 20)
    steps = [Heading("Steps"), Items((line,) * 4, "number")]
    for before in range(3, 9):
        [columns] = in_halves([*[line] * before, *steps, *[line] * 6])
        assert isinstance(columns, Columns)
        assert any(set(steps) <= set(column.blocks) for column in columns.blocks)


def test_the_screens_outer_side_holds_no_secret(gen, write):
    text = gen("handout", "gm-screen", "--format", "text").stdout
    inner, _, outer = text.partition("The House Pays")
    assert "9.1%" in inner and "9.1%" not in outer and "Split Bone" in outer and "Came in with" not in text
    page = "{faces: players, page: [{text: Welcome.}, {text: '{{ till.sum }}'}, {secret: Zugzwang}]}"
    secret = "rules: {till: {audience: gm, text: Hidden., values: {sum: 4711}}}"
    write("content/a.yaml", f"{secret}\naids: {{sign: {{audience: gm, layout: [{page}]}}}}")
    own = gen("handout", "sign", "--format", "text").stdout
    assert "Welcome." in own and not re.search("4711|Zugzwang", own)


def test_an_inherited_aid_takes_its_worlds_credit_and_look(bundled):
    west = bundled.in_world("wild-west")
    screen, tracker = (handout_document(west, [id]).parts[0] for id in ("gm-screen", "heat-tracker"))
    assert "Stephens" in screen.credit and "Gambling In RPGs" in screen.credit and screen.look == "saloon"
    assert "Handbook" in tracker.credit and "western penalties" in tracker.credit


def test_a_preset_is_printed_as_rules_with_their_edges(gen):
    text = gen("handout", "house-wins", "--format", "text").stdout
    assert re.search(r"The dealer stands on 18\. +Player\s9\.1% +House\s3\.2%", text)
