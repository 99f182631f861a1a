import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.blocks import Card, Deck, Paragraph
from generator.compose.aids.kit import Kit
from generator.compose.art.emblems import House, charges_of, draw_emblem, frame_of, state_of
from generator.compose.art.faces import Sitter, draw_face, features
from generator.compose.art.figures import art_file
from generator.compose.handouts import handout_document
from generator.document import walk
from generator.render.cards import command_notes, sides
from generator.render.setup import PageSetup
from generator.rules.table import Table

EMBLEM = re.compile(r"<title>The emblem of [^<]*</title>.*?</svg>")
CAMEO = re.compile(r"<title>A cameo of ([^<]*)</title>(.*?)</svg>")


def html(gen, *arguments):
    gen(*arguments, "-o", "page.html")
    return re.sub(r"base64,[^\"]*", "", Path("page.html").read_text(encoding="utf-8"))


def outlines(svg):
    """Without the colours, which are those of the page's look."""
    return re.findall(r' d="([^"]*)"', svg)


def faces(page):
    return {name: outlines(svg) for name, svg in CAMEO.findall(page)}


def rows(library, id):
    table = library.get(id, Table)
    return [row.cells[0].source for tier in library.world.tiers for row in table.lookup(tier).rows]


@pytest.mark.parametrize(
    ("name", "charges"),
    [
        ("The Wet Goose", ["goose"]),
        ("The Rat and Bucket", ["rat", "bucket"]),
        ("The Hangman’s Boot", ["boot"]),
        ("The Price of Swans", ["swan"]),
        ("The Horned Toad", ["toad"]),
        ("The Broker's Windfall", ["coins"]),
        ("The Brat Pack", []),
        ("Pargeter and Sons", []),
    ],
)
def test_an_emblem_shows_the_noun_of_its_name(name, charges):
    assert charges_of(House(name)) == charges


def test_a_name_with_nothing_to_draw_gets_a_sign_over_its_initials():
    assert set(art_file("emblems")["trade-marks"].split()) <= set(art_file("charges"))
    firms = [House(f"Ambler and Orme {number}", "in a rope") for number in range(12)]
    assert len({draw_emblem(firm, 50).marks[:-1] for firm in firms}) > 4
    for name, initials in (("Pargeter and Sons", "PS"), ("Мокрый гусь", "МГ"), ("!!!", "")):
        assert draw_emblem(House(name), 50).marks[-1].text == initials


def test_a_one_eyed_beast_has_one_eye_and_a_one_eared_one_one_ear():
    def marks(name):
        return set(draw_emblem(House(name, "in a rope"), 50).marks)

    whole = marks("The Cat")
    lost = whole - marks("The One-Eyed Cat")
    assert sorted(mark.fill for mark in lost) == ["accent", "paper"]  # one pupil and its white
    assert marks("The One-Eared Cat") < whole


def test_every_word_and_rule_names_a_shape():
    emblems, parts = art_file("emblems"), art_file("face-parts")
    assert {*emblems["things"], *emblems["signs"]} == {*art_file("charges"), "person"}
    assert set(emblems["frames"]) == set(art_file("trimmings")["frame"])
    for state in emblems["state"]:
        name = f"The {state['words'].split()[0]} Hare"
        assert (
            draw_emblem(House(name, "in a rope"), 50).marks
            != draw_emblem(House("Hare", "in a rope"), 50).marks
        )
    kinds = {**parts, "charge": art_file("charges"), "colouring": ["dark", "fair"], "cloth": ["black"]}
    for rule in art_file("faces")["rule"]:
        for place in rule.keys() - {"words", "also", "unless", "pronoun"}:
            assert set(rule[place].split()) <= {*kinds[place], "-"}, rule


@pytest.mark.parametrize("world", ["high-roller", "wild-west"])
def test_a_rolled_frame_changes_only_the_frame(bundled, world):
    designs = set(rows(bundled.in_world(world), "hr-emblem-frame"))
    assert len({frame_of(House("The Inn", design)) for design in designs}) == len(designs)
    for design in designs:
        assert not charges_of(House("", design)) and not state_of(House("", design))
        assert features(Sitter("Jo", wishes=design)) == features(Sitter("Jo"))


def test_every_beast_of_a_sign_is_drawn_with_eyes(bundled):
    beasts = rows(bundled, "hr-sign-beast") + rows(bundled.in_world("wild-west"), "ww-sign-critter")
    for beast in set(beasts):
        [charge] = charges_of(House(f"The {beast}"))
        assert art_file("charges")[charge]["eyes"], beast


@pytest.mark.parametrize(
    ("people", "place", "kinds"),
    [
        ("orc", "chin", {"tusked"}),
        ("elf", "ear", {"long"}),
        ("half-elf", "ear", {"leaf"}),
        ("goblin", "ear", {"wide"}),
        ("tiefling", "horns", {"curled", "swept", "brow"}),
        ("human", "ear", {"round", "jewelled"}),
    ],
)
def test_a_people_shows_whatever_the_look(bundled, people, place, kinds):
    for look in rows(bundled, "hr-boss-look"):
        chosen = features(Sitter(look, "she", f"{people}, once a cook {look}"))
        is_covered = place == "ear" and chosen.get("hat") in ("veil", "pelt")
        assert (is_covered or chosen[place] in kinds) and "beard" not in chosen, look


@pytest.mark.parametrize(
    ("look", "wishes", "expected"),
    [
        ("Shaved bald for lice.", "", {"hair": None, "hat": None}),
        ("Has a bent penny for an eyepatch.", "", {"eye": "patched"}),
        ("a big player who has mislaid some spectacles", "", {"glasses": None}),
        ("Wears a powdered wig.", "bald, monocle", {"hair": None, "glasses": "monocle"}),
        ("a happy old man", "", {"hair": "white"}),
        ("a miner with a burn-scarred hand", "", {"mark": None}),
        ("dwarf", "clean-shaven", {"beard": None}),
    ],
)
def test_a_face_agrees_with_its_words(look, wishes, expected):
    for name in "Ann", "Bo", "Cy", "Di":
        chosen = features(Sitter(name, "he", look, wishes))
        assert {place: chosen.get(place) for place in expected} == expected


def test_faces_differ_and_take_few_paths():
    drawn = [draw_face(Sitter(f"Guest {at}", ("she", "he")[at % 2]), 100).marks for at in range(48)]
    assert len(set(drawn)) == 48 and max(map(len, drawn)) <= 32


def test_a_house_has_one_emblem_in_both_editions_and_once_kept(gen):
    house = "--tier", "2", "--seed", "amber"
    pages = [
        html(gen, "venue", *house, "--keep", "goose"),
        html(gen, "venue", *house, "--edition", "player"),
        html(gen, "handout", "invitation", "debt-marker", "venue-card", "--venue", "goose"),
    ]
    emblems = [emblem for page in pages for emblem in EMBLEM.findall(page)]
    assert len(emblems) == 5 and len(set(emblems)) == 1 and "amber" not in pages[1]


def test_seals_and_chips_show_the_emblem(bundled):
    def token_paths(aid, name):

        [part] = handout_document(bundled, [aid], seed="a", kit=Kit(pins={"name": name})).parts
        token = next(b for b in walk(part.blocks) if getattr(b, "style", "") in ("seal", "token"))
        return [mark.path for mark in token.drawing.marks if hasattr(mark, "path")]

    for aid in "chips", "barred-poster":
        assert token_paths(aid, "The Wet Goose") == token_paths(aid, "The Damp Gander")
        assert token_paths(aid, "The Wet Goose") != token_paths(aid, "The Wet Rat")


def test_a_kept_person_has_the_same_face_in_another_house(gen):
    alone = faces(html(gen, "pit-boss", "--tier", "1", "--seed", "fox", "--keep", "maud"))
    house = "--tier", "3", "--seed", "owl", "--set", "boss=maud"
    assert len(alone) == 1 and faces(html(gen, "handout", "boss-portrait", *house)) == alone


def test_a_face_tells_no_secret(gen, write):
    drawn = []
    for look in "Bald, with an eyepatch.", "Wears a top hat.":
        write(
            "content/a.yaml",
            f"sheets:\n  maud: {{like: pit-boss, fields: {{look: {{text: '{look}', audience: gm}}}}}}",
        )
        drawn += [
            faces(html(gen, "maud", "--seed", "a", "--edition", edition)) for edition in ("gm", "player")
        ]
    assert drawn[0] and drawn == [drawn[0]] * 4


def test_a_picture_of_ones_own_takes_the_place_of_the_face(gen, write):
    Image.new("RGB", (30, 20), "red").save(write("content/art/My Maud.png", ""))
    for typed in "art/My Maud.png", "content\\art\\my maud.png":
        page = html(gen, "pit-boss", "--set", f"portrait={typed}")
        assert "data:image/png" in page and not faces(page)
    Image.new("RGB", (30, 20), "red").save("outside.png")
    for typed in "art/nobody.png", "../outside.png":
        assert (
            "content folder"
            in gen("pit-boss", "--set", f"portrait={typed}", "--format", "html", status=1).stderr
        )
    write("content/a.yaml", "sheets:\n  maud: {like: pit-boss, fields: {portrait: art/nobody.png}}")
    assert "art/nobody.png" in gen("check", status=1).stderr


def test_the_cards_of_a_set_share_a_type_size(gen, write):
    write("content/a.yaml", f"tables:\n  mixed:\n    rows: [Short., {'A long row. ' * 30}]")
    assert set(re.findall(r"card-body (size-\d)\"", html(gen, "handout", "mixed", "--cards", "fold"))) == {
        "size-2"
    }


def test_a_long_name_on_a_cards_back_can_be_read(gen, write):
    title = "Donaudampfschiff" * 3 + " of the river" * 9
    write("content/a.yaml", f"tables:\n  relics:\n    title: {title}\n    rows: ['**A.** b']")
    sizes = re.findall(r'<text [^>]*font-size="([\d.]+)"', html(gen, "handout", "relics", "--cards", "fold"))
    assert sizes and min(map(float, sizes)) >= 9


def test_a_command_under_the_cards_starts_below_their_marks():
    for paper in "letter", "a4", "a5":
        for mode in "duplex", "fold":
            side = next(sides(Deck((Card((Paragraph("x"),), "X"),) * 9, mode), PageSetup(paper)))
            assert side.foot > max(mark.top + mark.height for mark in side.marks)


def test_a_long_command_runs_on_through_the_margins_of_a_full_sheet():
    full = list(sides(Deck((Card((Paragraph("x"),), "X"),) * 9, "duplex"), PageSetup("a4")))
    command = "gen handout cards" + " --set a=b" * 30
    notes = command_notes(full, command)
    assert [note.side for note in notes] == [0, 1, 1]
    assert " ".join(note.text.removesuffix(" →") for note in notes) == command
    assert all(len(note.text) <= full[note.side].letters for note in notes)
    assert command_notes(full, command * 2) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_longest_written_boss_fills_one_page(gen, paper):
    assert gen("honorine-delacaille", "--paper", paper, "-o", "a.pdf").stderr == ""
    [page] = PdfReader("a.pdf").pages
    heights = []

    def text(words, matrix, text_matrix, *_):
        if "Busted, for the" in words:
            heights.append(text_matrix[5] * matrix[3] + matrix[5])

    page.extract_text(visitor_text=text)
    assert 50 < heights[0] < 75  # points: the last two lines stand on the bottom margin


def test_a_poster_that_names_nobody_has_a_face(gen):
    assert "a stranger" in faces(html(gen, "handout", "barred-poster", "--seed", "a"))


def test_a_name_in_a_narrow_cell_breaks_between_its_words(gen, write):
    write("content/a.yaml", "aids:\n  narrow: {layout: [{table: [[Dramatic Gambling, x]], widths: [15, 0]}]}")
    gen("handout", "narrow", "-o", "a.pdf")
    assert "Gambling" in PdfReader("a.pdf").pages[0].extract_text()


def test_an_aid_has_no_last_line_of_one_word(gen, write):
    texts = ", ".join(f"{{text: {'word ' * count}end}}" for count in range(12, 24))
    write("content/a.yaml", f"aids:\n  even: {{layout: [{texts}]}}")
    gen("handout", "even", "-o", "a.pdf")
    endings = [line.split() for line in PdfReader("a.pdf").pages[0].extract_text().splitlines()]
    assert ["word", "end"] in endings and ["end"] not in endings


def test_a_full_posters_frame_stays_above_the_footer(gen):
    options = "--seed", "a", "--tier", "2", "--edition", "player", "--set", f"if_seen={'cheating ' * 28}"
    gen("handout", "barred-poster", *options, "-o", "a.pdf")
    [page] = PdfReader("a.pdf").pages
    feet = []

    def operator(name, values, matrix, _):
        if name == b"re" and 500 < float(values[2]) * matrix[0] < 580:  # as wide as the frame
            feet.append((float(values[1]) + float(values[3])) * matrix[3] + matrix[5])

    page.extract_text(visitor_operand_before=operator)
    assert min(feet) >= 45  # points: the page's bottom margin
