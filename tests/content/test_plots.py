"""Plots: that they bind a venue's people, are dealt like cards, and can be written by a GM."""

import json
import re
from itertools import combinations

import pytest

from generator.compose.sheet_document import sheet_document
from generator.compose.sheets import sheet_data
from generator.library.checks.trials import try_plot
from generator.render.formats import render
from generator.render.setup import PageSetup
from generator.rules.plot import Plot
from generator.rules.sheet import Sheet
from generator.rules.sheet_passes import roll_sheet, roll_sheets
from tests.benchmarks.repeats import lines_of

HOUSES = [("high-roller", tier, 12) for tier in (1, 2, 3, 4)] + [("wild-west", tier, 8) for tier in (1, 2, 3)]
SLIPS = r"\[\[|\{\{|‹|  | [,.]|\ba [aeio](?!ne|nce|u|w)|\ban [bcdfgjklmnpqrstvw]|\b(the|a|an|of|to) \1\b"
BELL = """
plots:
  the-bell:
    tier: 2
    values: {fee: "{{ tier.min_stake * 4 }}"}
    summary: "{{ boss }} has the town's bell, and {{ sexton }} wants it."
    deadline: 11.00, at the tide
    if_ignored: It is melted.
    boss: {secret: Stole it., proof: Soot., motive: To sell it., price: Silence., hook: Carry it.}
    cast:
      sexton: {as: patron, role: a sexton, motive: "Pays {{ fee }} to beat {{ founder.short }}."}
      founder: {as: patron, role: a founder, motive: "Bids against {{ sexton.short }}."}
      clerk: {as: cashier, motive: Saw it come in.}
    rumours: [{talk: It hums., truth: True.}, {talk: It is gold., truth: False.}]
    clues:
      - {room: office, text: A clapper.}
      - text: "{{ clerk }} is deaf today."
      - text: The dice ring.
    hours: [One., Two., Three., Four.]
    endings:
      ignored: {next_time: Quiet.}
      thrown_out: {text: They hear it go., next_time: Quiet.}
"""


def venue(library, seed, tier=None, edition="gm", **options):
    rolled = roll_sheet(library, library.role("venue", Sheet), str(seed), tier, **options)
    return sheet_data(rolled, edition)["fields"]


def texts(value):
    if isinstance(value, str):
        return [value]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for part in inner for text in texts(part)]


@pytest.mark.parametrize(("world", "tier", "least"), HOUSES)
def test_a_batch_repeats_nothing_until_the_plots_are_spent(bundled, world, tier, least):
    library = bundled.in_world(world)
    size = sum(plot.boss is None for plot in library.plots(tier))
    assert size >= least
    batch = list(roll_sheets(library, library.role("venue", Sheet), "deal", tier, size + 1))
    houses = [sheet_data(rolled, "gm")["fields"] for rolled in batch]
    for first, second in combinations(houses[:size], 2):
        assert first["plot"]["title"] != second["plot"]["title"]
        assert not lines_of(first) & lines_of(second)
    assert houses[0] == venue(library, "deal", tier)

    for fields in houses:
        names = [fields["boss"]["name"], *(patron["name"] for patron in fields["patrons"])]
        assert sum(name in fields["plot"]["summary"] for name in names) >= 2
        assert any(name in rumour["talk"] for rumour in fields["rumours"][:2] for name in names)
        rooms = [room["id"] for room in fields["plan"]["rooms"]]
        assert [room["id"] for room in fields["rooms"]] == rooms
        assert all(clue.get("room", rooms[0]) in rooms for clue in fields["plot"]["clues"])
        assert [text for text in texts(fields) if re.search(SLIPS, text)] == []


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("who", ["boss", "patrons.1", "patrons.2"])
def test_a_new_name_carries_through_every_mention(bundled, seed, who):
    def name_in(fields):
        return fields["boss"]["name"] if who == "boss" else fields["patrons"][int(who[-1]) - 1]["name"]

    before = venue(bundled, seed)
    old, told = name_in(before), json.dumps(before["plot"])
    pinned = venue(bundled, seed, pins={f"{who}.name": "Zed Quux"})
    expected = re.sub(rf"\b{old.split()[0]}\b", "Zed", told.replace(old, "Zed Quux"))
    assert json.dumps(pinned["plot"]) == expected != told
    rerolled = venue(bundled, seed, rerolls=[f"{who}.name"])
    assert json.dumps(rerolled).count(name_in(rerolled)) == json.dumps(before).count(old)
    assert old not in json.dumps([pinned, rerolled])


def test_a_rerolled_patron_keeps_the_part_and_a_rerolled_line_leaves_the_plot(bundled):
    before = venue(bundled, 1, 2)
    patron = venue(bundled, 1, 2, rerolls=["patrons.1"])["patrons"][0]
    assert patron["role"] == before["patrons"][0]["role"]
    assert patron["name"] != before["patrons"][0]["name"]
    boss = venue(bundled, 1, 2, rerolls=["boss.secret"])["boss"]
    assert [key for key in boss if boss[key] != before["boss"][key]] == ["secret", "proof"]
    for path in ("rumours.1", "rumours.1.talk"):
        rumour = venue(bundled, 1, 2, rerolls=[path])["rumours"][0]
        assert set(rumour.values()).isdisjoint(before["rumours"][0].values())


def test_another_plot_changes_nothing_that_players_see(bundled):
    plots = {venue(bundled, 3, rerolls=["plot"] * times)["plot"]["title"] for times in range(4)}
    assert len(plots) == 4
    assert venue(bundled, 3, edition="player", rerolls=["plot"]) == venue(bundled, 3, edition="player")


@pytest.mark.parametrize("world", ["high-roller", "wild-west"])
def test_the_bosss_own_sheet_agrees_with_the_venue(gen, world):
    options = ["--world", world, "--seed", "one", "--count", 3]
    bosses = gen.json("pit-boss", *options, "--set", "name=Maud")["sheets"]
    venues = gen.json("venue", *options, "--set", "boss.name=Maud")["sheets"]
    assert [boss["fields"] for boss in bosses] == [house["fields"]["boss"] for house in venues]


def test_each_written_boss_brings_a_plot_and_a_tier(bundled):
    written = [plot for plot in bundled.all(Plot) if plot.boss]
    assert sorted(plot.tier for plot in written) == [1, 2, 3, 4]
    for plot in written:
        fields = venue(bundled, 1, pins={"boss": plot.boss[0]})
        alone = sheet_data(roll_sheet(bundled, bundled.items[plot.boss[0]], "1"), "gm")["fields"]
        assert fields["plot"]["id"] == plot.id
        for field in ("name", "secret", "buys", "attitude", "talk_dc"):
            assert fields["boss"][field] == alone[field]
        assert alone["name"] in fields["plot"]["summary"]


def test_a_gms_plot_joins_the_deck_and_can_be_asked_for(gen, write):
    write("content/bell.yaml", BELL)
    fields = gen.json("venue", "--set", "plot=The Bell")["sheets"][0]["fields"]
    assert fields["patrons"][0]["motive"] == f"Pays 20 gp to beat {fields['patrons'][1]['name'].split()[0]}."
    assert fields["plot"]["clues"][1] == {"text": f"{fields['cashier']} is deaf today."}
    batch = gen.json("venue", "--tier", 2, "--count", 13)["sheets"]
    assert "the-bell" in [sheet["fields"]["plot"]["id"] for sheet in batch]
    assert (
        "bell" not in gen("venue", "--set", "plot=the-bell", "--edition", "player", "--format", "md").stdout
    )


def test_a_plot_rules_out_the_rows_that_would_be_at_odds_with_it(gen, write):
    roles = ["a Bell maker", "a bellows mender", *(f"a ringer of {n}" for n in range(6))]
    rows = ", ".join(f"{{text: {role}, values: {{motive: None.}}}}" for role in roles)
    write("content/people.yaml", f"tables:\n  hr-patron: {{audience: gm, dealt: true, rows: [{rows}]}}\n")
    write("content/bell.yaml", BELL.replace("    rumours:", "    rules_out: [bell, Ringer]\n    rumours:"))
    for seed in range(3):
        fields = gen.json("venue", "--seed", seed, "--set", "plot=the-bell")["sheets"][0]["fields"]
        assert fields["patrons"][2]["role"] == "a bellows mender"


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("{{ clerk }} is", "{{ verger }} is", 16, "has not cast `verger`"),
        ("      clerk: {as: cashier, motive: Saw it come in.}\n", "", 9, "0 of the staff"),
        ("role: a founder, ", "", 11, "no `role`"),
        ("room: office", "room: vault", 15, "no room `vault`"),
        ("secret: Stole it., ", "", 2, "no `secret`"),
        ("    if_ignored: It is melted.\n", "", 2, "`if_ignored` is missing"),
        ("      - text: The dice ring.\n", "", 15, "3 to 12 clues"),
        ("      ignored: {next_time: Quiet.}\n", "", 2, "no ending `ignored`"),
        ("{{ sexton.short }}", "{{ sexton.surname }}", 11, "`surname`"),
        ("    rumours:", '    players: [{who: "{{ verger }}"}]\n    rumours:', 13, "has not cast `verger`"),
        ("    rumours:", "    players: [{who: sexton}]\n    rumours:", 13, "print as the word `sexton`"),
        ("    rumours:", "    players: [{who: Jo}, {who: Jo}]\n    rumours:", 13, "twice"),
        ("in.}\n", "in.}\n    players: [{who: Jo, bonus: high}]\n", 13, "`high` will not do"),
        ("tier: 2", "tier: 5", 3, "no tier 5"),
    ],
)
def test_what_a_plot_lacks_is_named_at_its_line(gen, write, old, new, line, message):
    write("bell.yaml", BELL.replace(old, new))
    report = gen("check", "bell.yaml", status=1).stderr
    assert re.search(rf"bell.yaml:{line}:\d+: error: .*{message}", report), report
    assert "Found 1 error." in report


@pytest.mark.parametrize(("world", "tier", "least"), HOUSES)
def test_every_plot_passes_its_check_and_leaves_the_page_calm(bundled, world, tier, least):
    library = bundled.in_world(world)
    sheet = library.role("venue", Sheet)
    for rolled in roll_sheets(library, sheet, "calm", tier, least):
        page = render(sheet_document(library, rolled, "calm"), "text", PageSetup("letter")).decode()
        page = re.sub(r"(?s)\nFloor plan\..*?\n\n", "", page)  # on paper, that is the picture
        assert 400 < len(re.findall(r"\S*\w\S*", page)) <= 700
    for plot in library.plots(tier):
        try_plot(library, plot)
