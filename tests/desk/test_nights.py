"""The party, tonight's papers, the night and the journal."""

import base64
import re

import pytest

PARTY = """
# Thursday's table
level: 3
party:
  - name: Nessa  # the thief
    purse: 120 gp
    skills: {Sleight of Hand: 7}
  - name: Brannoch
    purse: 85 gp
"""


@pytest.fixture
def house(ask):
    return ask("sheet/keep", seed="amber", tier=2)["id"]


def words(html):
    return re.sub("<[^>]*>", "", html)


def test_the_form_changes_only_the_boxes_that_were_changed(ask, write):
    path = write("party.yaml", PARTY)
    opened = ask("party/open")
    assert opened["characters"][0] == {"name": "Nessa", "purse": "120 gp", "skills.sleight_of_hand": "7"}
    nessa = {"was": 0, "changes": {"skills.sleight_of_hand": "+8", "style.games": "dragons-eye"}}
    newcomer = {"changes": {"name": "007", "purse": "20 stakes", "style.pays_fine": "false"}}
    assert ask("party/save", version=opened["version"], level="3", characters=[nessa, newcomer]) == {
        "faults": []
    }
    text = path.read_text(encoding="utf-8")
    assert "# Thursday's table" in text and "# the thief" in text and "{Sleight of Hand: 8}" in text
    assert [character["name"] for character in ask("party/open")["characters"]] == ["Nessa", "007"]
    assert ask("party/save", version=opened["version"], characters=[nessa]) == {"isStale": True}


def test_a_slip_in_the_form_is_found_at_its_box(ask, write):
    path = write("party.yaml", PARTY)
    characters = [{"was": 0, "changes": {"skills.stealth": "good"}}, {"was": 1, "changes": {"purse": "lots"}}]
    answer = ask("party/save", version=ask("party/open")["version"], level="99", characters=characters)
    assert {box for box, _ in answer["faults"]} >= {"level"}
    answer = ask("party/save", version=ask("party/open")["version"], level="3", characters=characters)
    assert [box for box, _ in answer["faults"]] == ["0.skills.stealth", "1.purse"]
    assert path.read_text(encoding="utf-8") == PARTY.lstrip("\n")


@pytest.mark.parametrize(
    "text",
    [
        "party:\n\t- name: 'Al: the Bold'  # ours\n\t  purse: 5 gp\n",
        "party:\n  - name: Al: the Bold  # ours\n    purse: 5 gp\n",
        "party:\n\u00a0\u00a0- name: 'Al: the Bold'  # ours\n\u00a0\u00a0\u00a0\u00a0purse: 5 gp\n",
    ],
)
def test_the_form_takes_a_party_as_the_commands_do(ask, tmp_path, text):
    path = tmp_path / "party.yaml"
    path.write_text(text, encoding="utf-8")
    opened = ask("party/open")
    assert opened["characters"] == [{"name": "Al: the Bold", "purse": "5 gp"}]
    richer = {"was": 0, "changes": {"purse": "9 gp"}}
    assert ask("party/save", version=opened["version"], characters=[richer]) == {"faults": []}
    assert ask("party/open")["characters"] == [{"name": "Al: the Bold", "purse": "9 gp"}]
    assert "# ours" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("world", ["high-roller", "wild-west"])
def test_the_screen_shows_the_packets_own_rounds(ask, gen, world):
    house = ask("sheet/keep", seed="amber", tier=2, world=world)["id"]
    night = ask("night/open", house=house, rounds=5)
    packet = gen("packet", "--venue", house, "--rounds", 5, "--format", "html", "-o", "-").stdout
    assert len(night["beats"]) > 5 and len(night["strips"]) > 2
    for strip in night["strips"]:
        assert len(strip["rounds"]) == 5 and all(round["text"] for round in strip["rounds"])
        assert all(html in packet for round in strip["rounds"] for row in round["rows"] for _, html in row)
    assert all(step["name"] for step in night["heat"]["steps"])
    assert "stat-block" in ask("night/page", house=house, rounds=5, anchor="fight")["paper"]["html"]


def test_a_changed_beat_is_printed_and_can_be_taken_back(ask, house):
    beat = next(beat for beat in ask("night/open", house=house)["beats"] if beat["line"])
    undo = ask("packet/change", house=house, line=beat["line"], text="A goat comes in.")["undo"]
    assert "A goat comes in." in ask("tonight/packet", house=house)["paper"]["html"]
    ask("shell/undo", **undo)
    assert beat in ask("night/open", house=house)["beats"]


def test_the_papers_for_players_hold_no_secret(ask, house, write):
    write("party.yaml", PARTY)
    secret = ask("sheet/page", sheet=house)["lines"]["cage"]["text"]
    props = ["debt-marker"]
    assert secret in words(ask("tonight/map", house=house)["paper"]["html"])
    for route in ("packet", "map", "props"):
        paper = ask(f"tonight/{route}", house=house, edition="player", props=props)["paper"]
        assert "Worshipful Sextant" in words(paper["html"]) and secret not in words(paper["html"])
    picture = ask("tonight/picture", house=house, edition="player", format="svg")
    assert picture["name"].endswith("-player.svg") and b"<svg" in base64.b64decode(picture["base64"])


def test_a_night_is_logged_once_and_can_be_taken_back(ask, gen, house):
    nessa = {"name": "Nessa", "purse": "0", "owes": "200", "barred": True, "reason": "Palming."}
    night = {"house": house, "night": 1, "day": 3, "heat": 5, "interest": "10% a week", "people": [nessa]}
    ask("ledger/log", **night, ownEnding="Fire")
    assert ask.refused("ledger/log", **night)["code"] == "duplicate"
    assert ask("ledger/form", house=house, day=17)["people"] == [
        {"name": "Nessa", "owed": "242 gp", "had": "0 gp", "isBarred": True}
    ]
    ask(
        "ledger/log",
        house=house,
        day=17,
        between=True,
        people=[{"name": "Nessa", "paid": "42", "unbarred": True}],
    )
    ledger = gen.json("ledger")
    assert ([debt["owed"] for debt in ledger["debts"]], ledger["bans"]) == ([20_000], [])
    ask("ledger/take-back", venue=house, night=0)
    assert [entry["night"] for entry in ask("ledger/entries")["entries"]] == [1]


def test_a_later_nights_props_show_that_nights_patrons(ask, gen, house):
    patron = gen.json("packet", "--venue", house, "--night", 2)["venue"]["patrons"][0]["name"]
    cards = ask("tonight/props", house=house, night=2, props=["patron-cards"])["paper"]
    assert patron in words(cards["html"]) and "Gudrun" not in cards["html"]


def test_handout_takes_the_packets_night_and_the_journals_papers(ask, gen, house):
    def printed(prop, *night):
        return gen("handout", prop, "--venue", house, *night, "--format", "text").stdout.split("gen handout")[
            0
        ]

    first = printed("patron-cards")
    gen("log", house, "--day", 3, "--heat", 1, "--owes", "Nessa=200 gp", "--barred", "Nessa")
    patron = gen.json("packet", "--venue", house)["venue"]["patrons"][0]["name"]
    assert patron in printed("patron-cards") and patron not in first
    assert printed("patron-cards", "--night", 1) == first
    for prop in ("debt-marker", "barred-poster"):
        assert "Nessa" in printed(prop) and printed(prop) == printed(prop, "--night", 1)


def test_a_packets_lines_change_for_the_night_or_for_the_house(ask, house):
    def lines(night):
        page = ask("tonight/packet", house=house, night=night, lined=True)
        return {name: line["text"] for name, line in page["lines"].items()}, page["paper"]["html"]

    first, (before, html) = lines(1)[0], lines(2)
    marked = set(re.findall('data-line="([^"]*)"', html))
    assert {"patrons.1.name", "night.lull", "checks.1", "boss.armour_class", "guard_block.speed"} <= marked
    assert words(html) == words(ask("tonight/packet", house=house, night=2)["paper"]["html"])

    talk = ask("sheet/page", sheet=house)["lines"]["rumours.3.talk"]
    assert (talk["label"], talk["carries"]) == ("Overheard", ["rumours.3.truth"])
    visit = {"house": house, "night": 2}
    truth = {"line": "rumours.3.truth", "text": "True."}
    ask("packet/change", **visit, line="rumours.3.talk", text="The goat deals.", also=[truth])
    ask("packet/change", **visit, line="patrons.1.name")
    key, lull = ask("packet/choices", **visit, line="night.lull")["choices"][0]
    ask("packet/change", **visit, line="night.lull", key=key)
    ask("packet/change", **visit, line="boss.stat_block.abilities.str", text="20")
    assert "Snap" in ask.refused("packet/change", **visit, line="tables.1.game", text="Snap")["message"]
    after, html = lines(2)
    assert (after["rumours.3.talk"], after["rumours.3.truth"]) == ("The goat deals.", "True.")
    assert after["patrons.1.name"] != before["patrons.1.name"] and after["night.lull"][:12] == lull[:12]
    assert "20 (+5)" in words(html)
    changed = {name for name, text in lines(1)[0].items() if text != first[name]}
    assert changed == {"boss.stat_block.abilities.str"}


def test_a_remedy_names_a_screen_and_not_a_flag(ask, house):
    refusal = ask.refused(
        "ledger/log", house=house, day=1, between=True, people=[{"name": "Nessa", "paid": "4"}]
    )
    assert refusal["remedy"] == "Record the debt first."
    nameless = [{"changes": {"purse": "3"}}]
    [[_, fault]] = ask("party/save", version=ask("party/open")["version"], characters=nameless)["faults"]
    assert fault["remedy"].startswith("Fill it in.")


def test_a_later_nights_plot_is_not_rerolled_to_the_first_nights(ask):
    house = ask("sheet/keep", seed="owl", world="wild-west")["id"]
    first = ask("sheet/page", sheet=house)["lines"]["plot.title"]["text"]
    ask("packet/change", house=house, night=2, line="plot")
    assert ask("tonight/packet", house=house, night=2, lined=True)["lines"]["plot.title"]["text"] != first
