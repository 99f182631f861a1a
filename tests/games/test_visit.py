from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.chance.draws import Draws
from generator.compose.play_words import Teller
from generator.games.record import Log, Result
from generator.games.visit import Guest, Trick, Visit
from generator.library.game_rules import heat_rules, rules_of, tier_rules
from generator.problems import ContentError
from generator.rules.items import Game

GP = 100
DRAWS = Draws("visit")


class Fixed:
    """A game that always returns the same, after trying any cheat."""

    def __init__(self, returns, pot=0):
        self.returns, self.pot = returns, pot

    def play(self, seat, draws, log):
        if seat.cheat:
            seat.cheat.attempt()
        return Result(seat.stake * (self.returns - 1), self.pot)


@pytest.fixture
def enter(changed):
    def visit(tier=2, heat=0, purse=1000 * GP, **settings):
        library = changed("house-heat", **settings)
        guests = [Guest(name, purse, heat=heat) for name in "AB"]
        return Visit(heat_rules(library), tier_rules(library, tier), guests, Log()), *guests

    return visit


def test_a_streak_restarts_and_a_push_neither_counts_nor_breaks_it(enter):
    visit, guest, _ = enter()
    heats = []
    for returns in (2, 1, 2, 2, 2, 2, 0, 2, 2, 2):
        visit.play(guest, Fixed(returns), 5 * GP, DRAWS)
        heats.append(guest.heat)
    assert heats == [0, 0, 0, 1, 1, 1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("tier", "stake", "returns", "heat"),
    [
        (2, 5, 9, 0),
        (2, 5, 10, 1),
        (2, 50, 2, 1),
        (2, 50, 16, 1),
        (2, 50, 1, 0),
        (4, 4999, 2, 0),
        (4, 5000, 2, 1),
    ],
)
def test_a_big_payout_counts_once(enter, tier, stake, returns, heat):
    visit, guest, _ = enter(tier, purse=9000 * GP)
    visit.play(guest, Fixed(returns), stake * GP, DRAWS)
    assert guest.heat == heat


@pytest.mark.parametrize(
    ("before", "trick", "face", "after"),
    [
        (0, Trick("palm", 0), 13, 0),
        (0, Trick("palm", 0), 12, 1),
        (0, Trick("palm", 0), 9, 1),
        (0, Trick("magic", 0), 8, 5),
        (0, Trick("palm", 0, greases_felt=True), 12, 0),
        (0, Trick("tell", 2), 11, 1),
        (2, Trick("palm", 0), 15, 3),
        (2, Trick("tell", 0), 16, 3),
        (4, Trick("palm", 0), 16, 4),
        (4, Trick("palm", 0), 15, 5),
    ],
)
def test_cheating_checks(enter, loaded, before, trick, face, after):
    visit, guest, _ = enter(heat=before)
    visit.play(guest, Fixed(1), 5 * GP, loaded({"trick": [face]}), trick)
    assert guest.heat == after
    assert [entry.amount for entry in visit.ledger if entry.reason == "felt"] == [
        -5 * GP
    ] * trick.greases_felt


@pytest.mark.parametrize(("pot", "cap"), [(0, 10), (30 * GP, 30)])
def test_pressure_caps_the_stake(enter, pot, cap):
    visit, guest, _ = enter(heat=2)
    game = Fixed(1, pot)
    visit.play(guest, game, 10 * GP, DRAWS)
    visit.make_scene(guest, True, DRAWS)
    assert visit.most_stake(guest, game) == cap * GP
    assert visit.most_stake(guest, Fixed(1)) == 10 * GP  # one table's pot is no cap at another
    with pytest.raises(ContentError, match=f"the cap is {cap} gp"):
        visit.play(guest, game, cap * GP + 1, DRAWS)


def test_a_poker_cheat_is_watched_too_and_draws_heat(enter, rules):
    visit, guest, _ = enter(heat=2)
    while not guest.tricks_tried:
        visit.play(guest, rules("saloon-poker"), 5 * GP, DRAWS.at(len(visit.log)), Trick("palm", -30))
    (check,) = (event.facts for event in visit.log if event.kind == "caught")
    assert (check["total"], guest.heat) == (check["dice"].faces[0] - 33, 5)


def test_each_way_to_cool_down(enter, loaded):
    visit, guest, _ = enter(heat=3)
    visit.take_walk(guest, 29)
    assert guest.heat == 3
    visit.take_walk(guest, 30)
    with pytest.raises(ContentError, match="straight after a hand"):
        visit.grease_palms(guest, 0, DRAWS)
    visit.throw_bet(guest, 5 * GP)
    visit.grease_palms(guest, 0, loaded({"tip": [11]}))
    assert (guest.heat, guest.purse) == (1, 990 * GP)
    visit.play(guest, Fixed(9), 20 * GP + 1, DRAWS)
    visit.grease_palms(guest, 0, loaded({"tip": [12]}))
    assert (guest.heat, visit.ledger[-1].amount) == (0, -1550)


@pytest.mark.parametrize(("tier", "stakes_left"), [(1, 100), (2, 80), (3, 100), (4, 101)])
def test_the_four_penalties(enter, loaded, tier, stakes_left):
    stake = enter(tier)[0].tier.min_stake
    visit, guest, _ = enter(tier, purse=100 * stake)
    visit.play(guest, Fixed(2), stake, DRAWS)
    visit.play(guest, Fixed(2), stake, loaded({"trick": [1]}), Trick("palm", 0))
    assert guest.purse == stakes_left * stake
    assert (2 <= guest.damage <= 12, guest.debt > 0) == (tier == 1, tier == 3)
    assert (visit.log[-1].kind == "bound") == (tier == 4)
    with pytest.raises(ContentError, match="no cooling"):
        visit.take_walk(guest, 60)


@pytest.mark.parametrize(("per_player", "other_heat"), [(False, 1), (True, 0)])
def test_one_track_or_one_each(enter, per_player, other_heat):
    visit, guest, other = enter(per_player=per_player)
    visit.make_scene(guest, False, DRAWS)
    assert (guest.heat, other.heat) == (1, other_heat)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    seed=st.text(max_size=6),
    tier=st.integers(1, 4),
    id=st.sampled_from(["liars-skull", "dragons-eye", "chopping-copper", "ferrymans-fare", "saloon-poker"]),
    trick=st.none()
    | st.builds(Trick, st.sampled_from(["palm", "tell", "magic"]), st.integers(0, 15), st.booleans()),
    cooling=st.sampled_from(["", "walk", "throw", "tip"]),
    stakes=st.integers(1, 10),
    pays_fine=st.booleans(),
)
def test_any_night_balances_stays_on_the_track_and_can_be_told(
    packs, seed, tier, id, trick, cooling, stakes, pays_fine
):
    house, game = tier_rules(packs, tier), packs.get(id, Game)
    start = 12 * house.min_stake
    guests = [Guest("A", start, pays_fine), Guest("B", start)]
    visit = Visit(heat_rules(packs), house, guests, Log())
    for turn in range(16):
        guest, draws = guests[turn % 2], Draws(seed).at(turn)
        stake = min(stakes * house.min_stake, visit.most_stake(guest, rules_of(packs, game)))
        if stake >= house.min_stake and not visit.busted(guest):
            visit.play(guest, rules_of(packs, game), stake, draws, trick)
            if visit.watched(guest):
                visit.cool(guest, cooling, house.min_stake, 0, draws)
        if turn == 9:
            with suppress(ContentError):  # already busted
                visit.make_scene(guest, True, draws)
        assert all(0 <= one.heat <= 5 and one.purse >= 0 for one in guests)
    for guest in guests:
        assert guest.purse == start + sum(entry.amount for entry in visit.ledger if entry.who == guest.name)
    assert [event.kind for event in visit.log].count("band-busted") == (guests[0].heat == 5)
    teller = Teller(packs, game, in_coin=True)
    assert all(teller.sentence(event)[-1] in '.!"*' for event in visit.log)
