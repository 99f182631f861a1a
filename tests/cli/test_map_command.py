import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

HOUSE = ("--tier", 3, "--seed", "amber-fox")
COPIES = Path(__file__).parent.parent / "stored" / "copied-packs-1.0"


def key_of(gen, *arguments):
    return gen.json("map", *arguments)["maps"][0]["key"]


def test_it_is_the_house_that_the_venue_and_the_packet_describe(gen):
    venue, key = gen.json("venue", *HOUSE)["sheets"][0]["fields"], key_of(gen, *HOUSE)
    assert (key["rooms"], key["burglary"]) == (venue["rooms"], venue["burglary"])
    assert [clue["text"] for clue in key["clues"]] == [clue["text"] for clue in venue["plot"]["clues"]]
    pages = gen("map", *HOUSE, "--format", "md").stdout.rpartition("GM edition")[0]
    assert pages in gen("packet", *HOUSE, "--rounds", 1, "--format", "md").stdout


def test_a_line_is_pinned_rerolled_and_kept(gen, write):
    plain = key_of(gen, *HOUSE)
    changes = ("--reroll", "burglary.alarm", "--set", "burglary.route=Vault")
    changed = key_of(gen, *HOUSE, *changes, "--keep", "ibis")
    moved = {name for name, line in plain["burglary"].items() if changed["burglary"][name] != line}
    assert moved - {"alarm_at"} == {"alarm", "route"} and "vault" in changed["round"]["rooms"]
    write("content/mine.yaml", "tables: {hr-alarm: {audience: gm, rows: [A gong.]}}")
    assert key_of(gen, "--venue", "ibis") == changed


def test_a_place_that_the_plan_lacks_is_refused_and_not_kept(gen):
    result = gen("map", *HOUSE, "--set", "burglary.posts=ofice", "--keep", "ibis", "-o", "x.svg", status=1)
    assert "`burglary.posts` names `ofice`" in result.stderr and "`office`" in result.stderr
    assert not Path("content").exists()


def test_a_picture_has_a_whole_number_of_pixels_to_the_square(gen):
    [data] = gen.json("map", *HOUSE)["maps"]
    gen("map", *HOUSE, "--pixels", 13, "-o", "lettered.png")
    gen("map", *HOUSE, "--pixels", 13, "--bare", "-o", "bare.png")
    with Image.open("lettered.png") as lettered, Image.open("bare.png") as bare:
        assert lettered.size == (data["width"] * 13, data["height"] * 13)
        assert lettered.tobytes() != bare.tobytes()


def test_the_players_picture_names_nobody_and_replaces_no_strangers_file(gen):
    key = key_of(gen, *HOUSE)
    players = ("map", *HOUSE, "--edition", "player", "--all-rooms", "--format", "svg")
    printed = gen(*players).stdout
    [path] = Path("build").iterdir()
    text = re.sub("<style>.*</style>", "", path.read_text("utf-8"), flags=re.DOTALL) + printed
    assert "Office" in "".join(ElementTree.parse(path).getroot().itertext())
    assert not re.search(
        "|".join(["amber", "bolt", "secret", "boss", *(p["name"] for p in key["people"])]), text, re.I
    )
    path.write_text("mine", "utf-8")
    gen(*players)
    assert path.read_text("utf-8") == "mine" and len(list(Path("build").iterdir())) == 2


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--battle -o x.png", "--battle is for paper"),
        ("--pixels 70 -o x.pdf", "are for a picture"),
        ("--count 2 -o x.svg", "one map"),
        ("--format svg -o x.png", "does not suit"),
        ("-o x.jpg", ".dd2vtt"),
        ("--night 2", "Add --venue"),
    ],
)
def test_options_that_do_not_go_together(gen, arguments, said):
    assert said in gen("map", *arguments.split(), status=2).stderr


def test_an_old_copy_of_the_packs_is_lent_a_key(gen):
    result = gen("map", *HOUSE, "--content", COPIES, "--format", "md", "--keep", "ibis")
    text = result.stdout
    assert "warning" not in result.stderr and "burglary:" in Path("content/kept/ibis.yaml").read_text("utf-8")
    assert "Three ways in" in text and "the cashier" in text and "‹" not in text and "Clues" not in text


def test_a_gms_sheet_called_map_keeps_its_name(gen, write):
    write("content/map.yaml", "sheets: {map: {fields: {x: Here be dragons}}}")
    assert "Here be dragons" in gen("map", "--format", "text").stdout


def test_a_kept_house_keeps_its_rooms_until_the_building_changes(gen):
    kept = key_of(
        gen, *HOUSE, "--set", "rooms.2.hidden=A ham.", "--set", "burglary.by_stealth=Fly.", "--keep", "ibis"
    )
    same = key_of(gen, "--venue", "ibis", "--reroll", "cage")
    assert [room["seen"] for room in same["rooms"]] == [room["seen"] for room in kept["rooms"]]
    other = key_of(gen, "--venue", "ibis", "--reroll", "building")
    assert other["rooms"][1]["hidden"] != "A ham." and other["burglary"]["by_stealth"] != "Fly."
