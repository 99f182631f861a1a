"""`--keep`: what is stored, what stays live, and what a GM's edits do."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

WORLDS = [(), ("--world", "wild-west"), ("--preset", "really-wild-west")]


@pytest.mark.parametrize("number", range(14))
def test_a_kept_sheet_reads_back_as_it_was_rolled(gen, keep, changed, number):
    chance = random.Random(number)
    sheet = chance.choice(["venue", "venue", "venue", "pit-boss"])
    options = ["--seed", f"kept-{number}", *WORLDS[number % 3]]
    if sheet == "venue":
        for field in chance.sample(
            ["name", "plot", "boss", "boss.secret", "patrons.1", "rumours.2"], number % 3
        ):
            options += ["--reroll", field]
    kept = keep("house", *options, sheet=sheet)
    assert changed(kept.rolled, kept.fields()) == set()
    for edition in ("gm", "player"):
        pages = [
            gen(*words, "--edition", edition, "--format", "md").stdout
            for words in ([sheet, *options], ["house"])
        ]
        assert len({re.sub("`gen .*", "", page) for page in pages}) == 1


@pytest.mark.parametrize(
    "text", ["yes", "1:30", "a: b # c", "*Star* [x]", "{{ boss }} [[1d6]]", "<!-- no -->", "Zoë’s 'Inn'"]
)
def test_pinned_text_stays_text(keep, text):
    kept = keep("house", "--seed", "a", "--set", f"name={text}", "--set", f"patrons.1.name={text}")
    assert kept.fields() == kept.rolled
    assert kept.rolled["name"] == text


def test_no_edit_to_a_table_changes_it_but_rules_stay_live(gen, goose, write, bundled):
    from generator.rules.table import Table

    # Every plain table of names and scenes that the venue draws on.
    ids = ["hr-venue-name", "hr-motto", "hr-door", "hr-given-name", "hr-cage", "hr-boss-look", "hr-back-room"]
    assert all(isinstance(bundled.items[id], Table) for id in ids)
    write(
        "content/edits.yaml",
        "tables:\n" + "".join(f"  {id}: {{repeats: true, rows: [Changed]}}\n" for id in ids),
    )
    assert "Changed" in json.dumps(gen.json("venue"))
    assert goose.fields() == goose.rolled

    write(
        "content/edits.yaml",
        "settings: {venue-tiers.2.security_dc: 15, chopping-copper.bet_before_mark: true}",
    )
    fields = goose.fields()
    assert (goose.rolled["security_dc"], fields["security_dc"]) == ("13", "15")
    [edge] = [table["edge"] for table in fields["tables"] if table["game"] == "Chopping Copper"]
    assert edge == "House 5.0%"


@pytest.mark.parametrize("path", ["boss", "patrons.1", "patrons.2"])
@pytest.mark.parametrize("seed", ["amber", "b", "c"])
def test_a_name_is_stored_once_and_every_mention_follows_it(keep, path, seed):
    kept = keep("house", "--tier", 3, "--seed", seed)
    name = (kept.rolled["boss"] if path == "boss" else kept.rolled["patrons"][int(path[-1]) - 1])["name"]
    given = rf"\b{name.split()[0]}\b"
    assert len(re.findall(given, kept.text)) == 1
    kept.edit(name, "Ysolde Quennell")
    packet = json.dumps(kept.packet(), ensure_ascii=False)
    assert packet.count("Ysolde") > 3 and not re.search(given, packet)


def test_a_reroll_is_kept_with_the_gms_comments_order_and_edits(gen, goose, changed):
    motto = f"    motto: {goose.rolled['motto']}\n"
    goose.edit(motto, "")
    goose.edit("  fields:\n", "  fields:\n    # The players love this.\n    motto: 'No refunds.'  # mine\n")
    before, text = goose.fields(), goose.text
    preview = goose.fields("--reroll", "rumours.3")
    assert goose.text == text

    gen("goose", "--reroll", "rumours.3", "--keep", "goose", "--format", "text")
    assert goose.fields() == preview
    assert changed(before, preview) == {"rumours.3.talk", "rumours.3.truth"}
    lines = [line for line in text.splitlines() if line not in goose.text.splitlines()]
    assert (
        len(lines) == 2
        and "  fields:\n    # The players love this.\n    motto: 'No refunds.'  # mine\n" in goose.text
    )

    gen("goose", "--reroll", "rumours.3", "--keep", "goose", "--format", "text")
    assert len({found["rumours"][2]["talk"] for found in (before, preview, goose.fields())}) == 3


def test_a_used_id_needs_force(gen, goose, write):
    text = goose.text
    keep_again = ("venue", "--tier", 2, "--format", "json", "--keep")
    gen(*keep_again, "goose", "--seed", "amber")
    assert "--force" in gen(*keep_again, "goose", "--seed", "other", status=1).stderr
    assert goose.text == text
    gen(*keep_again, "goose", "--seed", "other", "--force")
    assert goose.fields()["name"] != goose.rolled["name"]

    theirs = write("content/kept/mine.yaml", "tables: {omens: {rows: [A crow]}}\n")
    for id in ("mine", "venue", "packet", "log", "../up", "con", "2d6", ""):
        assert "error" in gen(*keep_again, id, "--force", status=1).stderr
    assert theirs.read_text() == "tables: {omens: {rows: [A crow]}}\n"
    assert sorted(path.name for path in Path("content").rglob("*.yaml")) == ["goose.yaml", "mine.yaml"]
    assert "--count" in gen(*keep_again, "many", "--count", 2, status=2).stderr


def test_a_kept_person_sits_in_another_house_with_their_own_face_and_voice(gen, keep):
    maud = keep("maud", "--tier", 1, "--seed", "m", sheet="pit-boss")
    jo = keep("jo", "--tier", 1, "--seed", "j", "--part", "patrons.3")
    house = keep("house", "--tier", 3, "--seed", "h", "--set", "boss=maud", "--set", "patrons.3=jo")
    for name in ("name", "look", "voice", "greeting", "tell"):
        assert house.rolled["boss"][name] == maud.rolled[name]
    assert house.rolled["patrons"][2]["role"] == jo.rolled["role"]
    assert maud.rolled["name"].split()[0] in json.dumps(house.rolled["plot"], ensure_ascii=False)
    maud.path.unlink()
    assert house.fields() == house.rolled


def test_a_gms_own_sheet_can_be_kept(gen, keep, write):
    sheet = """
        sheets:
          omen:
            fields:
              sign: "[[1d1000]] crows"
              truth: {text: "[[1d1000]] lies", audience: gm}
    """
    write("content/omen.yaml", sheet)
    kept = keep("tuesday", sheet="omen")
    write("content/omen.yaml", sheet.replace("crows", "geese"))
    assert kept.fields() == kept.rolled
    assert kept.fields("--edition", "player") == {"sign": kept.rolled["sign"]}
    assert "tuesday" in gen("list").stdout


def test_players_see_no_secret_of_a_kept_house(gen, goose):
    def outputs():
        commands = (["goose"], ["packet", "--venue", "goose"], ["handout", "invitation", "--venue", "goose"])
        return [
            gen(*words, "--edition", "player", "--format", form).stdout
            for words in commands
            for form in ("json", "md")
        ]

    before = outputs()
    assert "amber" not in "".join(before)
    for secret in (
        goose.rolled["cage"],
        goose.rolled["boss"]["tell"],
        goose.rolled["plot"]["title"],
        goose.rolled["floorman"],
    ):
        goose.edit(secret, "Something else")
    assert outputs() == before
    goose.edit(goose.rolled["motto"], "'GM: the dice are loaded'")
    assert "loaded" not in "".join(outputs())
    assert "goose.yaml" in gen("goose", "--format", "json").stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{{ boss.short }} takes", "{{ bos.short }} takes", "bos"),
        ("  sheet: venue", "  sheet: vneue", "no sheet `vneue`"),
        ("  tier: 2", "  tier: 9", "no tier 9"),
        ("    etiquette:\n", "    etiquette: none\n    manners:\n", "is a list"),
        ("        - walls hall ", "        - walls hall fifty ", "fifty"),
        ("format: 1", "format: 7", "format"),
    ],
)
def test_a_slip_is_found_at_its_line_and_stops_nothing_else(gen, goose, old, new, said):
    goose.edit(old, new)
    for command in (["check"], ["goose", "--format", "text"]):
        assert re.search(rf"goose.yaml:\d+:\d+: error: .*{said}", gen(*command, status=1).stderr)
    gen("venue", "--format", "json")


def test_any_line_of_a_packet_can_be_pinned_rerolled_and_kept(gen, goose, changed):
    def night(*options):
        found = goose.packet("--night", 2, *options)
        return {name: value for name, value in found.items() if name != "command"}

    before = night()
    assert changed(before, night("--set", "night.lull=A goat comes in.")) == {"night.lull"}
    assert changed(before, night("--reroll", "last_call")) == {"night.last_call"}
    assert changed(before, night("--reroll", "night.incident")) == {"night.incident"}
    once, twice = (
        night("--reroll", "night.lull"),
        night("--reroll", "night.lull", "--reroll", "night.incident"),
    )
    assert changed(once, twice) == {"night.incident"}

    first_night = goose.packet("--night", 1)
    edits = ("--reroll", "night.incident", "--set", "night.lull=A goat comes in.")
    wanted = night(*edits)
    night(*edits, "--keep", "goose")
    assert changed(wanted, night()) == set()
    assert changed(first_night["venue"], goose.packet("--night", 1)["venue"]) == set()
    gen("check", "--strict")


def test_pinning_one_name_moves_no_other(gen, changed):
    options = ("packet", "--tier", 3, "--seed", "b", "--rounds", 2)
    before = gen.json(*options)
    old = before["venue"]["patrons"][2]["name"]
    after = gen.json(*options, "--set", "patrons.3.name=Ysolde Quennell")
    put_back = (
        json.dumps(after, ensure_ascii=False)
        .replace("Ysolde Quennell", old)
        .replace("Ysolde", old.split()[0])
    )
    assert changed(before, json.loads(put_back)) == {"command"}


def test_a_new_venue_shares_no_plot_building_or_secret_while_any_remain(gen, keep):
    houses = [keep(f"house-{number}", "--world", "wild-west", "--tier", 1).rolled for number in range(8)]
    assert len({house["plot"]["id"] for house in houses}) == 8
    assert len({house["building"] for house in houses}) == 8
    assert len({house["boss"]["secret"] for house in houses}) == 8
    # The plots are spent now, and the buildings are not. The footer's seed makes it again.
    found = gen.json("venue", "--world", "wild-west", "--tier", 1)
    assert found["sheets"][0]["fields"]["building"] not in {house["building"] for house in houses}
    assert gen.json(*found["command"].split()[1:]) == found


@pytest.mark.parametrize(("options", "left"), [(("--tier", 1), 3), ((), 19)], ids=["one tier", "any tier"])
def test_a_batch_takes_all_that_is_fresh_before_anything_kept(gen, write, options, left):
    west = ("venue", "--world", "wild-west")
    used = [sheet["fields"] for sheet in gen.json(*west, "--tier", 1, "--seed", "a", "--count", 5)["sheets"]]
    for number, house in enumerate(used):
        fields = f"    building: >-\n      {house['building']}\n    plot:\n      id: {house['plot']['id']}\n"
        write(f"content/kept/h{number}.yaml", f"kept:\n  sheet: venue\n  tier: 1\n  fields:\n{fields}")
    found = gen.json(*west, *options, "--count", left + 2)
    houses = [sheet["fields"] for sheet in found["sheets"]]
    assert len({house["plot"]["id"] for house in (*used, *houses[:left])}) == len(used) + left
    assert len({house["building"] for house in (*used, *houses[:left])}) == len(used) + left
    assert len({house["plot"]["id"] for house in houses}) == len(houses)
    # The seed needs no kept file to make the same houses, or the same boss.
    shutil.rmtree("content")
    again = (*west[1:], *options, "--seed", found["seed"])
    assert gen.json("venue", *again, "--count", 2)["sheets"] == found["sheets"][:2]
    assert gen.json("pit-boss", *again)["sheets"][0]["fields"] == houses[0]["boss"]


def test_a_gms_sheet_keeps_its_name_from_a_newer_command(gen, write):
    write("content/log.yaml", "sheets:\n  log: {fields: {wood: Oak}}\n")
    assert gen.json("log", "--seed", "a")["sheets"][0]["fields"] == {"wood": "Oak"}
    assert "`gen log` rolls this sheet" in gen("check", "--strict").stderr
    assert gen.json("ledger")["debts"] == []


def test_a_table_called_kept_or_journal_is_still_a_table(gen, write):
    write("content/journal.yaml", "tables:\n  journal:\n    rows: [Monday]\n  kept:\n    rows: [A secret]\n")
    assert "Monday" in gen("roll", "journal").stdout and "A secret" in gen("roll", "kept").stdout


def test_a_kept_line_that_no_packet_can_use_is_placed_in_its_file_alone(gen, keep):
    keep("goose", "--tier", 2, "--seed", "amber", "--set", "patrons.1.temperament=grumpy")
    said = gen("check", status=1).stderr
    assert "goose.yaml" in said and "grumpy" in said and "None" not in said
