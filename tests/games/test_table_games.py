from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.chance.cards import JOKER, Card
from generator.chance.draws import Draws
from generator.games.bluff import Claim
from generator.games.record import Bettor, Cheat, Log
from generator.problems import ContentError

quick = settings(derandomize=True, max_examples=60, deadline=None)
seeds = st.text(max_size=6)


def facts(log, *kinds):
    return [event.facts for event in log if event.kind in kinds]


@pytest.mark.parametrize(
    ("player", "house", "net"),
    [
        ([8, 8, 5], [10, 9], 20),  # a Dragon's Eye
        ([8, 8, 5], [10, 1], 0),  # which pushes against 21
        ([9, 7, 5], [10, 9], 10),  # 21 with no double
        ([10, 1], [10, 9], 10),  # a 1 is 11
        ([1, 1, 6, 3], [10, 9], 20),  # only one of two is
        ([10, 6, 6], [10, 6, 6], -10),  # the player busts first
        ([10, 9], [10, 6, 6], 10),
        ([10, 9], [6, 1], 10),  # the dealer stands on a soft 17
        ([2, 3, 1, 1, 1], [10, 7], -10),  # a d6's 1 is 1, and there is no fourth Breath
    ],
)
def test_dragons_eye_rulings(rules, loaded, player, house, net):
    dice = {"player": player.copy(), "house": house.copy()}
    assert rules("dragons-eye", stand_on=19).play(Bettor("A", 10), loaded(dice), Log()).net == net
    assert dice == {"player": [], "house": []}


def test_every_opening_ace_is_high_where_it_fits(rules):
    game = rules("dragons-eye", target=31, opening_dice=3)
    assert [game.total(game.hand(dice)) for dice in ((1, 1, 5), (1, 1, 10), (1, 1, 1))] == [27, 22, 23]


def test_best_play_beats_standing_on_any_total(rules):
    best = rules("dragons-eye").expected()
    assert all(rules("dragons-eye", stand_on=total).expected() < best for total in range(12, 22))


def test_the_house_side_does_not_move_with_the_players_choices(rules):
    for round in range(40):
        draws, dealer = Draws("strip").at(round), rules("dragons-eye").dealer(Draws("strip").at(round))
        for game in (rules("dragons-eye"), rules("dragons-eye", stand_on=12)):
            game.play(Bettor("A", 1, Cheat("set-die", lambda: True)), draws, log := Log())
            assert facts(log, "dealer-opens")[0]["dice"] == dealer.opening
            assert all(end["total"] == dealer.total for end in facts(log, "dealer-draws", "dealer-busts"))


@pytest.mark.parametrize(
    ("id", "settings", "effect"),
    [
        ("dragons-eye", {}, "set-die"),
        ("chopping-copper", {}, "set-die"),
        ("chopping-copper", {"bet_before_mark": "true"}, "peek"),
        ("ferrymans-fare", {}, "set-die"),
        ("liars-skull", {"players": 2}, "set-die"),
        ("liars-skull", {"players": 2}, "peek"),
    ],
)
def test_a_cheat_pays_when_it_works_and_changes_nothing_when_it_fails(rules, id, settings, effect):
    game = rules(id, **settings)

    def nets(cheat):
        return [game.play(Bettor("A", 1, cheat), Draws("cheat").at(run), Log()).net for run in range(300)]

    assert nets(Cheat(effect, lambda: False)) == nets(None)
    assert sum(nets(Cheat(effect, lambda: True))) > sum(nets(None))


@quick
@given(seed=seeds, players=st.integers(2, 6))
def test_liars_skull_is_bid_and_settled_by_the_rules(rules, seed, players):
    result = rules("liars-skull", players=players).play(Bettor("A", 7), Draws(seed), log := Log())
    cups, bids = facts(log, "cup"), facts(log, "opens", "raises")
    claims = [Claim(bid["times"], bid["face"]) for bid in bids]
    assert all(earlier < later for earlier, later in pairwise(claims))
    assert claims[0].times >= 1 and claims[-1].times <= 3 * players
    seats = [[cup["who"] for cup in cups].index(turn["who"]) for turn in (*bids, *facts(log, "calls"))]
    assert all(later == (earlier + 1) % players for earlier, later in pairwise(seats))
    true = sum(cup["dice"].faces.count(claims[-1].face) for cup in cups) >= claims[-1].times
    winner, loser = seats[-2:] if true else seats[:-3:-1]
    assert result.net == 7 * ((winner == 0) - (loser == 0))
    assert len(facts(log, "insight-bluff", "insight-honest", "insight-fails")) <= 1


def test_a_printed_calling_point_is_where_the_opponent_calls(rules):
    game = rules("liars-skull")
    for cup in (cup for round in range(10) for cup in game.house_cups(Draws("cups").at(round))):
        for face, times in enumerate(cup.calls_at, 1):
            assert game.answer(Claim(times, face), cup.temperament, cup.dice.faces, Draws("")) is None
            assert game.answer(Claim(times - 1, face), cup.temperament, cup.dice.faces, Draws(""))


def test_a_bluff_is_less_likely_than_not_on_the_bidders_own_dice(rules):
    game = rules("liars-skull")
    assert not game.is_bluff(Claim(3, 4), (4, 4, 1))
    assert game.is_bluff(Claim(3, 4), (4, 2, 1))


def hand(text):
    return tuple(Card(JOKER) if rank == "*" else Card(rank, "♠") for rank in text.split())


def test_poker_hands_rank_in_order(rules):
    worst_first = (
        "A K Q J 9|9 9 Q J 10|9 9 A J 10|* A K 10 9|J J 10 10 A|Q Q 9 9 10|9 9 9 J 10|A A * K Q|"
        "9 10 J Q K|* 10 J Q K|10 10 10 A A|J J * 9 9|9 9 9 9 A|* * K K 9|9 9 9 * *"
    )
    strengths = [rules("saloon-poker").strength(hand(text)) for text in worst_first.split("|")]
    assert all(worse < better for worse, better in pairwise(strengths))


@quick
@given(seed=seeds, players=st.integers(1, 4), dealer_cheats=st.booleans())
def test_no_card_is_dealt_twice(rules, seed, players, dealer_cheats):
    game = rules(
        "saloon-poker",
        players=players,
        player_cheats=True,
        player_cheat_bonus=12,
        dealer_cheats=dealer_cheats,
    )
    deal = game.deal(players, Draws(seed))
    assert sorted(sum(deal.hands, deal.dealer + deal.spare)) == sorted(game.deck)
    game.play(Bettor("A", 100), Draws(seed), log := Log())
    shown = {show["who"]: show["cards"] for show in facts(log, "shows")}
    assert len({card for cards in shown.values() for card in cards}) == 5 * (players + 1)
    for dealt in facts(log, "dealt"):
        assert shown[dealt["who"]][2:] == dealt["up"]
        assert game.strength(shown[dealt["who"]]).level >= game.strength(dealt["down"] + dealt["up"]).level


def test_a_caught_cheat_loses_the_hand_and_the_victim_wins_a_tie(rules, loaded):
    game = rules("saloon-poker", player_cheats=True, player_int=4, dealer_int=1)
    tempted = [seed for seed in "abcdefghij" if game.worth_replacing(game.deal(1, Draws(seed)).hands[0])]
    assert len(tempted) > 2
    for seed in tempted:
        result = game.play(Bettor("A", 100), loaded({f"{seed}/cheat/0": [9, 10]}, seed), log := Log())
        (chart,) = facts(log, "loses-hand")
        assert result.missed_by == 1
        assert chart["total"] == chart["dice"].faces[0] - 1  # a cheat adds no INT bonus


@quick
@given(seed=seeds, jokers=st.integers(1, 2), counts=st.lists(st.integers(0, 2), min_size=5, max_size=5))
def test_a_full_table_redraws_from_each_others_discards(rules, seed, jokers, counts):
    deal = rules("saloon-poker", jokers=jokers).deal(4, Draws(seed))
    hands = [*deal.hands, deal.dealer]
    swaps = deal.redraw({seat: hands[seat][:count] for seat, count in enumerate(counts)})
    assert len({swaps[seat].get(card, card) for seat, cards in enumerate(hands) for card in cards}) == 25
    assert all(card not in hands[seat] for seat, swap in swaps.items() for card in swap.values())
    if sorted(counts)[-2:] == [2, 2] and deal.spare:
        assert max(map(len, swaps.values())) == 2


def test_only_a_pickpocket_cheats(rules):
    game = rules("saloon-poker", player_cheats=True, player_pick_pocket=False)
    with pytest.raises(ContentError, match="Pick Pocket"):
        game.play(Bettor("A", 1), Draws(""), Log())


def test_a_winner_waits_a_month_or_moves_on(rules, loaded):
    def weeks(**settings):
        faces = {f"week/{week}": [face] for week, face in enumerate([1, 3, 8, 16, 11, 1, 1, 1, 1], 1)}
        return rules("casual-gambling", **settings).play_weeks("A", 9, loaded(faces))

    def towns(**settings):
        return [week.log[0].facts.get("town") for week in weeks(**settings)]

    assert [week.net for week in weeks()] == [-30, -15, 0, 84, 32, 12, 12, 12, -30]
    assert towns(settlements=2) == [1, 1, 1, 1, 2, None, None, None, 1]
    assert towns(wait_weeks=0) == [1] * 9
