from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.chance.draws import Draws
from generator.games.contest_auto import plan, play_automatically
from generator.games.contest_rules import Participant
from generator.games.contest_script import replay
from generator.games.record import Log
from generator.library.shapes.script import read_script
from generator.problems import ContentError

EXAMPLE = (Path(__file__).parents[2] / "docs" / "examples" / "last-hand.yaml").read_text(encoding="utf-8")
SOLDIER_FINAL = "{who: Soldier, skill: Diplomacy}"
OPERATIVE_RAISE = "{who: Operative, skill: Profession}"


@pytest.fixture
def run(rules, tmp_path):
    """Replays the worked example with some of its text replaced."""

    def replayed(*swaps, **settings):
        text = EXAMPLE
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new)
        (path := tmp_path / "hand.yaml").write_text(text, encoding="utf-8")
        game, log = rules("dramatic-gambling", **settings), Log()
        return replay(game, read_script(path, game), 100, Draws("script"), log), log

    return replayed


def totals(log, *kinds):
    return [(event.facts["who"], event.facts["total"]) for event in log if event.kind in kinds]


def test_the_worked_example_replays_exactly(run):
    settled, log = run()
    assert settled == ("Operative", {"Soldier": -100, "Operative": 100, "Envoy": -50}, 50)
    raises = totals(log, "raise-declares", "raise-swaps")
    assert raises == [("Envoy", 18), ("Operative", 23), ("Soldier", 27), ("Envoy", 27)]
    assert totals(log, "raise-won-first") == [("Soldier", 27)]
    assert totals(log, "takes-extra", "reveals") == [("Soldier", 21), ("Operative", 21)]


def test_the_envoy_would_have_won(run):
    settled, log = run(("Envoy, does: fold", "Envoy, does: call"))
    assert (settled.winner, settled.house, totals(log, "reveals")[-1]) == ("Envoy", 100, ("Envoy", 24))


def test_equal_ranks_go_to_a_roll_off(run):
    swaps = ("{Diplomacy: 7}", "{Diplomacy: 9}"), ("final_round:", "final_round:\n  dice: [5, 5, 9, 8]")
    assert run(*swaps)[0].winner == "Soldier"


def test_the_last_one_in_wins_at_once_and_the_house_covers(run):
    rest = EXAMPLE[EXAMPLE.index("    - {who: Envoy, skill: Diplomacy}") :]
    settled, _ = run((rest, "    - {who: Envoy, does: fold}\n    - {who: Soldier, does: fold}"))
    assert settled == ("Operative", {"Soldier": -50, "Operative": 100, "Envoy": -50}, 0)
    seats = EXAMPLE[EXAMPLE.index("  Operative:") :]
    assert run((seats, "  B: {}\nraise_round: {moves: [{who: B, does: fold}]}"))[0].house == -50


@pytest.mark.parametrize(("face", "caught"), [(10, True), (11, False)])
def test_sleight_of_hand_must_beat_every_watcher_at_minus_five(run, face, caught):
    cheat = f"{{who: Soldier, skill: Sleight of Hand, dice: [{face}, 1, 1, 15]}}"
    swaps = [(SOLDIER_FINAL, cheat), ("players:", "onlookers: {Barkeep: {}}\nplayers:")]
    settled, log = run(*swaps, ("    - {who: Soldier, does: call}\n", ""))
    assert ("caught" in [event.kind for event in log]) == caught
    assert settled.nets["Soldier"] == -100


def test_a_spell_is_hidden_with_stealth_and_no_penalty(run):
    swaps = ("{bonus: 2}", "{bonus: 2, kind: spell}"), ("[edge]}", "[edge], dice: [10, 10, 1]}")
    assert run(*swaps, ("    - {who: Operative, does: call}\n", ""))[0].winner == "Soldier"


def test_a_reader_may_lower_the_die_that_was_read(run):
    jinx = "ranks: {Diplomacy: 7}", "ranks: {Diplomacy: 7}\n    boosts: {jinx: {bonus: 4}}"
    move = "[18, 5]}", "[18, 5]}\n    - {who: Soldier, does: hinder, rival: Envoy, boosts: [jinx]}"
    assert totals(run(jinx, move, ("does: fold", "does: call"))[1], "reveals")[-1] == ("Envoy", 20)


def test_plot_stakes_move_no_money(run):
    settled, log = run(("stake: 100", "plot: {win: the deed, lose: jail, fold: exile}"))
    assert (set(settled.nets.values()), settled.house) == ({0}, 0)
    assert [event.facts["result"] for event in log[-3:]] == ["jail", "the deed", "exile"]


def test_the_final_order_can_go_by_lowest_total(run):
    with pytest.raises(ContentError, match="Operative, Envoy, Soldier"):
        run(final_order="lowest-total")


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (SOLDIER_FINAL, "{who: Soldier, skill: Culture}", "each skill serves once"),
        ("Envoy, skill: Sense Motive", "Envoy, skill: Diplomacy", "even if swapped away"),
        (SOLDIER_FINAL, "{who: Soldier, skill: Sense Motive}", "for nothing else"),
        (SOLDIER_FINAL, "{who: Soldier, skill: Athletics}", "the skills are"),
        (SOLDIER_FINAL, "{who: Soldier, does: fold}", "after a whole turn"),
        (SOLDIER_FINAL, "{who: Soldier, does: call}", "calls come once all have declared"),
        (
            "Envoy, skill: Sense Motive",
            "Envoy, skill: Culture, boosts: [expertise]",
            "each boost serves once",
        ),
        (OPERATIVE_RAISE, "{who: Soldier, skill: Bluff}", "each names a skill in turn"),
        (OPERATIVE_RAISE, "{who: Operative, does: read, rival: Envoy}", "one Read after the First Deal"),
        (OPERATIVE_RAISE, "{who: Operative, does: hinder, rival: Envoy, boosts: [edge]}", "who has Read"),
        ("Envoy, does: fold", "Envoy, skill: Culture", "before anyone calls"),
        ("Envoy, does: fold", "Soldier, does: fold", "no more moves"),
        ("dice: [4]}", "dice: [7]}", "d6 cannot show 7"),
        ("dice: [4]}", "dice: [4, 4]}", "nothing here rolls"),
        (OPERATIVE_RAISE, "{who: Operatve, skill: Profession}", "Did you mean `Operative`"),
        (OPERATIVE_RAISE, "{who: Operative, does: read}", "needs `rival`"),
    ],
)
def test_an_illegal_move_is_refused_at_its_line_with_the_rule(run, old, new, rule):
    with pytest.raises(ContentError, match=rule) as refusal:
        run((old, new))
    assert refusal.value.problems[0].place.line == EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    seed=st.text(max_size=6), players=st.integers(2, 6), order=st.sampled_from(["reverse", "lowest-total"])
)
def test_automatic_players_finish_legally_and_money_is_conserved(rules, seed, players, order):
    game = rules("dramatic-gambling", players=players, final_order=order)
    settled = play_automatically(game, game.cast, 101, Draws(seed), log := Log())
    assert sum(settled.nets.values()) + settled.house == 0
    assert settled.nets.pop(settled.winner) == 101
    assert set(settled.nets.values()) <= {-101, -50}
    hidden = [event.facts["dice"].faces[0] for event in log if event.kind == "first-deal"]
    assert hidden == [plan(game, sheet, Draws(seed)).hidden for sheet in game.cast]


def test_a_skill_may_be_typed_as_on_a_character_sheet(rules):
    typed = ("sense motive", "Profession (gambler)", "Juggling")
    assert list(map(rules("dramatic-gambling").skill_named, typed)) == [
        "Sense Motive",
        "Profession",
        "Juggling",
    ]


def test_an_automatic_reader_never_declares_the_reading_skill(rules):
    game = rules("dramatic-gambling")
    game = replace(game, skills=(*game.skills, game.read_skill))
    reader = Participant("Reader", {"Bluff": 9, game.read_skill: 5}, {}, {})
    play_automatically(game, [reader, game.cast[0]], 100, Draws("s"), log := Log())
    own = [event for event in log if event.facts.get("who") == "Reader"]
    assert {"reads", "misreads"} & {event.kind for event in own}
    assert game.read_skill not in [event.facts.get("skill") for event in own]
