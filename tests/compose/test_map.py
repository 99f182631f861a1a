"""The map's marks, key, battle sheets and wall data, against the plan that they are made from."""

import base64
import io
import json
import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist

import pytest
from PIL import Image
from pypdf import PdfReader

from generator.compose.map.battle import tiling
from generator.compose.map.key import Key
from generator.compose.map.places import middle_of
from generator.compose.map.proof import place_problems
from generator.compose.map.rounds import along
from generator.problems import Place
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.template_parser import parse_template
from generator.rules.values import show
from generator.use_cases.maps import map_document, map_picture, roll_maps

TIERS = [("high-roller", tier) for tier in (1, 2, 3, 4)] + [("wild-west", tier) for tier in (1, 2, 3)]
SLIPS = r"\[\[|\{\{|‹|\w  +\w| [,.]|\.\.|\b(the|a|an|of|to) \1\b"
FANTASY = r"\d\s[gsc]p\b|\b(magic|warden|potion|Stealth|Perception|Athletics)\b"


@pytest.fixture(scope="module")
def rolled(bundled):
    return [
        (world, roll_maps(bundled.in_world(world), f"map-{number}", tier=tier))
        for world, tier in TIERS
        for number in range(4)
    ]


@pytest.fixture(scope="module")
def keys(rolled):
    return [Key(maps.houses[0]) for _, maps in rolled]


def seen_by(maps, view):
    return maps._replace(houses=[replace(maps.houses[0], view=view)])


def crosses(one, other):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    return side(*one, other[0]) * side(*one, other[1]) < 0 and side(*other, one[0]) * side(*other, one[1]) < 0


def test_every_mark_is_in_its_room_and_clear_of_the_others(keys):
    for key in keys:
        marked = [one.where for one in (*key.people, *key.clues, *key.open_posts, *key.closed_posts)]
        marked += [key.money, *key.alarms, *key.ways_in, *(thing.where for thing in key.things)]
        boxes = {room.id: room.box for room in key.house.survey.rooms}
        for room, (x, y) in marked:
            left, top, right, bottom = boxes[room]
            assert left < x < right and top < y < bottom
        assert min(dist(one.at, other.at) for one, other in combinations(marked, 2)) >= 0.7
        assert len({person.sign for person in key.people}) == len(key.people) >= 6


def test_the_marks_say_what_the_venue_says(keys):
    for key in keys:
        venue = key.house.venue
        assert sum(post.guards for post in key.open_posts) == venue.member("guard_count")
        for marked, clue in zip(key.clues, venue.member("plot").member("clues"), strict=True):
            assert marked.where.room == (clue.member("room") or marked.where.room)


def test_what_the_plot_puts_in_the_bolt_hole_is_marked_there(bundled):
    west = bundled.in_world("wild-west")
    [plot] = [
        plot for plot in west.plots(2) if "Knocking comes from the bolt-hole" in str(plot.parts["clues"])
    ]
    key = Key(roll_maps(west, "k", tier=2, pins={"plot": plot.id}).houses[0])
    [secret] = [door for door in key.house.survey.doors if door.secret]
    assert dist(key.clues[0].where.at, middle_of(*secret.ends)) < 3 and "tunnel" in key.told_of(secret.room)


def test_the_key_quotes_what_leads_up_to_a_plots_mention_of_a_room(bundled):
    pins = {"plot": "ww-plot-thirty-rifles", "patrons.1.name": "Amos Pike"}
    key = Key(roll_maps(bundled.in_world("wild-west"), "thistle", tier=3, pins=pins).houses[0])
    told = key.told_of("back")
    assert told.startswith("*Thirty Rifles:* The outlaw Amos Pike demands")
    assert told.endswith("forbids it, and has a Gatling gun in the coupling room.")


def test_a_quotation_does_not_end_at_a_title(bundled):
    pins = {"plot": "hr-plot-lead-money", "boss.secret": "Pays from the cage for Mrs. Pike's rooms. Sighs."}
    key = Key(roll_maps(bundled, "k", tier=1, pins=pins).houses[0])
    assert key.told_of("cage").endswith("Pays from the cage for Mrs. Pike's rooms.")


def test_a_thing_that_a_line_names_has_a_spot_unless_it_is_drawn(bundled):
    pins = {
        "plot": "ww-plot-thirty-rifles",
        "atmosphere": "Saddles are piled by the door.",
        "office": "A dentist's chair stands by the chest.",
        "cage": "The cashier dozes.",
        "bolt_hole": "Three low notes on the harp release a panel.",
    }
    maps = roll_maps(bundled.in_world("wild-west"), "k", tier=3, pins=pins)
    key = Key(maps.houses[0])
    doors = {door.kind: door for door in key.house.survey.doors}
    found = {thing.name: thing.where for thing in key.things}
    assert [found[name].room for name in ("dentist's chair", "gatling gun")] == ["office", "back"]
    assert "chest" not in found
    for name, door in ("harp", doors["bolt_hole"]), ("saddles", doors["front"]):
        assert found[name].room == door.room and dist(found[name].at, middle_of(*door.ends)) < 3
    assert "**a** Harp, in the " in render(map_document(maps), "md", PageSetup()).decode()


def test_a_clue_is_marked_by_the_furniture_that_holds_it(bundled):
    key = Key(roll_maps(bundled, "k", tier=1, pins={"plot": "hr-plot-not-charity"}).houses[0])
    [office] = [room for room in key.house.survey.rooms if room.id == "office"]
    assert dist(key.clues[0].where.at, dict(office.furniture)["chest"]) < 1.3


def test_the_round_reaches_its_stops_and_crosses_no_wall(keys):
    for key in keys:
        stops = set(show(key.burglary.member("route")).split(", "))
        assert stops & {room.id for room in key.house.survey.rooms} <= set(key.round.rooms)
        walls = [stretch for wall in key.house.survey.walls for stretch in pairwise(wall)]
        walked = [stretch for line in key.round.lines for stretch in pairwise(line)]
        doors = {middle_of(*door.ends) for door in key.house.survey.doors}
        walked = [step for step in walked if not doors & set(step)]  # the plan answers for its doorways
        assert walked and not any(crosses(step, wall) for step in walked for wall in walls)


def test_the_key_has_every_room_and_reads_cleanly(rolled):
    for world, maps in rolled[::2]:
        document = map_document(maps)
        text = render(document, "md", PageSetup()).decode()
        assert not re.search(SLIPS, text) and not (world == "wild-west" and re.search(FANTASY, text))
        for room in maps.houses[0].survey.rooms:
            assert re.search(
                rf"^\| \*\*{room.key} [^|]+\| \S[^|]+\| \S[^|]+\| \S[^|]+\|$", text, re.MULTILINE
            )
        assert text.count("**Bolt-hole (5).**") == 1


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_sheets_hold_every_wall_and_none_is_empty(rolled, paper):
    for _, maps in rolled[::3]:
        house = maps.houses[0]
        tiles = tiling(house, PageSetup(paper).page_size)
        boxes = [tiles.box(sheet, 1) for sheet in tiles.sheets]
        built = [spot for wall in house.survey.walls for spot in along(wall, 0.5)]
        built += [spot for room in house.survey.rooms for spot in room.spots]

        def holds(box, spot, slack):
            return all(box[n] - slack <= spot[n] <= box[n] + box[n + 2] + slack for n in (0, 1))

        assert all(any(holds(box, spot, 0.06) for box in boxes) for spot in built)
        assert all(any(holds(box, spot, 0.3) for spot in built) for box in boxes)


def strokes_on(page):
    """The straight lines of a PDF's page, in points on the paper."""
    found, last = [], []

    def note(operator, operands, matrix, _):
        if operator in (b"m", b"l"):
            x, y = map(float, operands)
            at = x * matrix[0] + y * matrix[2] + matrix[4], x * matrix[1] + y * matrix[3] + matrix[5]
            found.extend([(last[0], at)] if operator == b"l" else [])
            last[:] = [at]

    page.extract_text(visitor_operand_before=note)
    return found


@pytest.mark.parametrize("setup", [PageSetup("letter"), PageSetup("a4", "large-print")], ids=["letter", "a4"])
def test_a_square_is_an_inch_on_the_paper(rolled, setup):
    document, warnings = map_document(rolled[4][1], setup), []
    busiest = max(document.parts[1:], key=lambda part: len(str(part.blocks)))
    [page] = PdfReader(
        io.BytesIO(render(replace(document, parts=(busiest,)), "pdf", setup, warnings.append))
    ).pages
    assert warnings == []
    width, height = float(page.mediabox.width), float(page.mediabox.height)
    assert sorted(round(side / 72 * 25.4) for side in (width, height)) == [round(n) for n in setup.page_size]
    for axis in (0, 1):
        long = [(a, b) for a, b in strokes_on(page) if abs(a[axis] - b[axis]) < 0.01 and dist(a, b) > 70]
        places = sorted({round(a[axis], 2) for a, _ in long})
        # Six grid lines in a row, each 72 points from the last.
        assert any(
            all(any(abs(other - start - 72 * n) < 0.05 for other in places) for n in range(1, 6))
            for start in places
        )


@pytest.mark.parametrize("view", ["gm", "public"])
def test_the_wall_data_lies_on_the_walls_of_the_picture(rolled, view):
    for _, maps in rolled[1::8]:
        scene = json.loads(map_picture(seen_by(maps, view).houses[0], "dd2vtt", PageSetup(), 30))
        picture = Image.open(io.BytesIO(base64.b64decode(scene["image"]))).convert("L")
        size = scene["resolution"]["map_size"]
        assert (
            picture.size == (size["x"] * 30, size["y"] * 30) and scene["resolution"]["pixels_per_grid"] == 30
        )

        def spots(points):
            return [(point["x"], point["y"]) for point in points]

        def is_inked(spot, picture=picture):
            x, y = (round(part * 30) for part in spot)
            return picture.crop((x - 3, y - 3, x + 4, y + 4)).getextrema()[0] < 110

        on_walls = [spot for wall in scene["line_of_sight"] for spot in along(spots(wall), 0.5)]
        assert sum(map(is_inked, on_walls)) >= 0.95 * len(on_walls) > 50
        for portal in scene["portals"]:
            ends = spots(portal["bounds"])
            others = [
                end for other in scene["portals"] if other is not portal for end in spots(other["bounds"])
            ]
            assert all(min(dist(end, spot) for spot in on_walls + others) < 0.3 for end in ends), (
                "light leaks"
            )
            assert min(dist(middle_of(*ends), spot) for spot in on_walls) > 0.15, "a wall runs through it"
        assert scene["lights"] and {portal["closed"] for portal in scene["portals"]} == {True, False}


def test_the_players_walls_are_whole_at_the_bolt_hole(rolled):
    for _, maps in rolled[::2]:
        [secret] = [door for door in maps.houses[0].survey.doors if door.secret]
        [data] = map_document(seen_by(maps, "all")).data["maps"]
        assert not re.search("bolt_hole|secret|people", json.dumps(data))
        on_walls = [spot for wall in data["walls"] for spot in along(wall, 0.2)]
        assert min(dist(middle_of(*secret.ends), spot) for spot in on_walls) < 0.2


def test_the_gms_map_is_two_pages(rolled):
    warnings = []
    pdf = render(map_document(rolled[12][1]), "pdf", PageSetup("letter"), warnings.append)
    assert (len(PdfReader(io.BytesIO(pdf)).pages), warnings) == (2, [])


def test_check_finds_a_row_that_names_no_place(bundled):
    table, place = bundled.items["hr-night-watch"], Place("own.yaml", 3)
    row = table.rows[0]._replace(values={"posts": parse_template("front, roof", place)})
    own = replace(table, rows=(row,))
    [problem] = place_problems(bundled.changed({own.id: own}), [own])
    assert problem.place == place and "`roof`" in problem.message


def test_marks_keep_off_the_plans_words_and_the_round_off_its_tables(keys):
    for key in keys:
        survey = key.house.survey
        marked = [one.where for one in (*key.people, *key.clues, *key.open_posts, *key.closed_posts)]
        for _, (x, y) in (key.money, *marked):
            assert not any(left < x < right and top < y < bottom for left, top, right, bottom in survey.words)
        for spot in (spot for line in key.round.lines for spot in along(line, 0.25)):
            assert all(dist(spot, table) > 0.5 for table in survey.tables.values())


def test_battle_sheets_ask_to_be_printed_at_their_own_size(gen, tmp_path):
    gen("map", "--tier", 1, "--seed", "m1", "--battle", "-o", "battle.pdf")
    assert PdfReader(tmp_path / "battle.pdf").root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
