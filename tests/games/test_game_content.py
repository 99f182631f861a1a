"""Games as a GM meets them in YAML: their edges, their mistakes, and numbers that stand once."""

import shutil
from fractions import Fraction

import pytest

from generator import files
from generator.blocks import Paragraph
from generator.compose.balance import balance_box
from generator.compose.mechanics.play_parts import PlayOptions
from generator.compose.odds_games import game_odds
from generator.compose.play import play_document
from generator.document import walk
from generator.library.game_edge import as_setting, edge_text, edge_with, fixes, house_settings, player_edge
from generator.library.load import layers, load_library, with_settings
from generator.problems import ContentError
from generator.rules.items import Game, Preset
from generator.rules.template_parser import parse_template
from generator.rules.unrolled import Unrolled

OWN_GAME = """\
games:
  sevens:
    values: {pays: 6}
    rolls:
      throw: 2d6
    bets:
      seven: {wins: throw == 7, returns: pays}
"""


def said(blocks):
    return " ".join(block.text for block in walk(blocks) if isinstance(block, Paragraph))


@pytest.fixture
def own(tmp_path):
    def load(old="", new=""):
        (tmp_path / "own.yaml").write_text(OWN_GAME.replace(old, new), encoding="utf-8")
        return load_library(layers([tmp_path / "own.yaml"], local=None), thorough=True)

    return load


def test_edges_as_the_venue_sheet_prints_them(packs):
    texts = [edge_text(packs, packs.get(id, Game)) for id in ("dragons-eye", "ferrymans-fare", "liars-skull")]
    assert texts == ["Player 9.1%", "House 4.2%", "Skill"]


def test_house_wins_is_the_computed_mend_of_every_losing_game(packs):
    losing = [game for game in packs.all(Game) if (player_edge(packs, game) or 0) > 0]
    computed = {as_setting(game, fixes(packs, game)[0]) for game in losing}
    assert len(computed) == 3
    assert {f"{one.name}={one.text}" for one in packs.get("house-wins", Preset).settings} == computed
    mended = with_settings(packs, ["house-wins"])
    assert all(player_edge(mended, mended.get(game.id, Game)) < 0 for game in losing)
    assert [note.severity for note in load_library(layers(local=None), thorough=True).problems] == [
        "note"
    ] * 3
    assert load_library(layers(local=None), ["house-wins"], thorough=True).problems == ()


@pytest.mark.parametrize("id", ["dragons-eye", "chopping-copper", "saloon-poker"])
def test_the_search_finds_what_trying_every_value_finds(packs, id):
    game, nearest_felt = packs.get(id, Game), []
    for name, now in house_settings(game).items():
        felt = []
        for value in [not now] if isinstance(now, bool) else range(23):
            try:
                edge = edge_with(packs, game, {name: value})
            except ContentError:
                continue
            if edge <= -0.01:
                felt.append((abs(value - now), edge))
        if felt:
            nearest_felt.append(min(felt)[1])
    assert fixes(packs, game)[0].expected == max(nearest_felt)


def test_balance_gives_the_edge_in_coin_and_the_fix(packs):
    text = said([balance_box(packs, packs.get("chopping-copper", Game), 3)])
    assert "450 gp up, staking 50 gp" in text and "4,500 gp up, staking 500 gp" in text
    assert "Bets go down before the Mark" in text and "bet_before_mark" not in text


def test_a_worked_example_reads_its_chart(packs):
    poker = packs.get("saloon-poker", Game)
    reader = Unrolled(packs.home_of(poker))
    assert "130% of his ante, or $26" in reader.text(poker.example, reader.frame(poker))
    ends = parse_template("{{ chart.lose[-3].percent }} {{ chart.win.99.percent }}")
    assert ends.text(reader.frame(poker)) == "100 200"


def test_a_poor_bet_does_not_hide_the_players_edge(changed):
    library = changed("chopping-copper", bet="split")
    assert edge_text(library, library.get("chopping-copper", Game)) == "Player 45.0%"


def test_a_gms_own_game_is_played_counted_and_mended(own):
    library = own()
    assert edge_text(library, library.get("sevens", Game)) == "Even"
    rounds = play_document(library, library.get("sevens", Game), "s", PlayOptions(rounds=40)).data["rounds"]
    assert {round["net"] for round in rounds} == {-100, 500}
    (note,) = [note for note in own("pays: 6", "pays: 30").problems if "own.yaml" in note.place.path]
    assert (note.severity, note.place.line) == ("note", 2) and "sevens.pays=5" in note.remedy


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("throw == 7", "thrw == 7", 7, "Did you mean `throw`"),
        ("throw == 7", "throw = 7", 7, "write `==`"),
        ("throw == 7", "'[[d6]] > 1'", 7, "cannot roll dice of its own"),
        ("throw == 7", "edge", 7, "no roll or value"),
        ("throw == 7", "1 / (throw - 7) > 0", 7, "divides by zero"),
        ("returns: pays", "returns: pays / 4", 7, "whole number of stakes"),
        ("2d6", "2d", 5, "cannot roll"),
        ("throw: 2d6", "throw: d1000\n      more: d1000", 2, "over the limit"),
        ("pays: 6", "pays: 6, throw: 1", 5, "both a roll and a value"),
        ("pays: 6", "pays: 6, bet: sevn", 3, "Did you mean `seven`"),
        ("    rolls:", "    says: {pushd: Hurrah}\n    rolls:", 4, "Did you mean `pushed`"),
        ("    rolls:", "    says: {lost: 'Ha, {{ stak }}'}\n    rolls:", 4, "Did you mean `stake`"),
        ("    rolls:", "    says: {lost: 'A {{ total }}'}\n    rolls:", 4, "can read back, stake, sum, who"),
        ("    rolls:", "    house_settings: [pay]\n    rolls:", 4, "Did you mean `pays`"),
        ("    rolls:", "    mechanic: target\n    rolls:", 2, "has no `target`"),
    ],
)
def test_a_mistake_in_a_game_is_located(own, old, new, line, words):
    with pytest.raises(ContentError, match=words) as error:
        own(old, new)
    errors = [problem for problem in error.value.problems if problem.severity == "error"]
    assert errors[0].place.line == line


@pytest.mark.parametrize(
    ("id", "settings", "words"),
    [
        ("saloon-poker", {"players": 5}, "need 30 cards, and the deck has 26"),
        ("saloon-poker", {"players": 4, "jokers": 0}, "Seat 3 at most"),
        ("liars-skull", {"players": 7}, "from 2 to 6"),
        ("dragons-eye", {"dealer_stands": 22}, "from 1 to 21"),
        ("dragons-eye", {"stand_on": "always"}, "`best` or a whole number"),
        ("dragons-eye", {"target": 50, "opening_sides": 20, "hit_sides": 20}, "too many hands"),
        ("dramatic-gambling", {"final_order": "lowest"}, "reverse, lowest-total"),
        ("house-heat", {"streak": 0}, "from 1 to 100"),
    ],
)
def test_a_bad_setting_is_blamed_on_the_option(changed, id, settings, words):
    with pytest.raises(ContentError, match=words) as error:
        changed(id, **settings)
    assert str(error.value).startswith("--set: error")


def test_prose_odds_and_play_follow_a_changed_copy_of_the_content(tmp_path):
    edits = {
        "high-roller": [("split_returns: 16", "split_returns: 31"), ("bet: best  # or high", "bet: split #")],
        "wild-west": [("{percent: 20}", "{percent: 25}"), ("bet_base: 10", "bet_base: 17")],
    }
    for pack, swaps in edits.items():
        copy = shutil.copy(files.BUNDLED_CONTENT / pack / "games.yaml", tmp_path / f"{pack}.yaml")
        text = copy.read_text(encoding="utf-8")
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new, 1)
        copy.write_text(text, encoding="utf-8")
    content = load_library(layers([tmp_path], local=None))

    def follow(id, rounds):
        game = content.get(id, Game)
        library = content.home_of(game)
        reader = Unrolled(library)
        prose = " ".join(reader.text(part, reader.frame(game)) for part in (game.text, game.example))
        played = play_document(library, game, "s", PlayOptions(rounds=rounds))
        return prose, Fraction(game_odds(library, game).data["expected"]), said(played.parts[0].blocks)

    prose, expected, told = follow("chopping-copper", 100)
    assert "31: your stake and 30 more" in prose and "16" not in prose
    assert expected == Fraction(11, 20) and "takes back 310 gp" in told
    prose, expected, told = follow("casual-gambling", 4)
    assert "+ 17 credits" in prose and expected == Fraction(127, 5) and "bets 22 credits" in told
    _, expected, told = follow("saloon-poker", 100)
    assert expected == Fraction(49777723, 193993800) + (1 - Fraction(10882, 1616615)) / 2 / 12 / 20
    assert "Gain 25%. Calico June leaves **$25 up**" in told
