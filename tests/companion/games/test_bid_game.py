import itertools

import pytest

from companion.errors import IllegalError
from companion.games.bid.bids import Bid
from companion.games.common import wording
from tests.games import begin, bid, legal_bids, legal_moves, liar, lose_a_die, move, play, show


@pytest.mark.parametrize(
    ("ones", "standing", "lowest"),
    [
        ("wild", (2, 5), [1, 3, 3, 3, 3, 2]),
        ("wild", (5, 5), [3, 6, 6, 6, 6, 5]),
        ("wild", (4, 6), [2, 5, 5, 5, 5, 5]),
        ("wild", (3, 1), [4, 7, 7, 7, 7, 7]),
        ("normal", (3, 1), [4, 3, 3, 3, 3, 3]),
        ("pirates", (5, 5), [6, 6, 6, 6, 6, 5]),
    ],
)
def test_the_lowest_count_on_each_face(ones, standing, lowest):
    game = play(begin(ones=ones), bid(0, *standing)).game
    assert game.facts.lowest == lowest


def test_a_higher_count_of_a_lower_face_is_a_raise():
    assert play(begin(), bid(0, 2, 5), bid(1, 3, 3)).game.round.standing.what == Bid(3, 3)


@pytest.mark.parametrize(
    ("rules", "top"),
    [({"ones": "wild"}, (10, 1)), ({"ones": "normal"}, (10, 6)), ({"ones": "pirates"}, (10, 6))],
)
def test_only_a_challenge_is_left_at_the_top_of_each_ladder(rules, top):
    match = play(begin(**rules), bid(0, *top))
    assert legal_moves(match.game) == [liar(1)]
    with pytest.raises(IllegalError, match="only a challenge is left"):
        play(match, bid(1, 10, 6))


def test_ten_sixes_is_not_the_top_with_wild_ones():
    assert legal_bids(play(begin(), bid(0, 10, 6)).game)[0] == Bid(5, 1)


@pytest.mark.parametrize(
    ("rules", "moves", "message"),
    [
        ({}, [bid(0, 3, 1), bid(1, 6, 5)], "After 3 ones, bid at least 7 fives"),
        ({}, [bid(0, 3, 5), bid(1, 3, 2)], "3 twos does not beat 3 fives"),
        ({}, [bid(0, 5, 1), bid(1, 10, 5)], "bid at least 6 ones"),
        ({}, [bid(0, 11, 2)], "only 10 dice in play: bid at least 1 two"),
        ({}, [bid(1, 1, 2)], "It is Ann's turn, not Ben's"),
        ({}, [liar(0)], "no bid to challenge"),
        ({}, [bid(0, 1, 2), move(1, "spot_on")], "Spot on is not played"),
        ({}, [bid(0, 1, 2), liar(1), show(0, 1, 2)], "Ann has 5 dice, not 2"),
        ({}, [bid(0, 1, 2), liar(1), bid(1, 2, 2)], "cups come first"),
        ({}, [move(0, "roll")], 'no "roll" in the bid game'),
        ({}, [bid(4, 1, 2)], "no seat 4"),
        ({"open_on_ones": False}, [bid(0, 1, 1)], "may not open on ones: bid at least 1 two"),
        ({"challenger": "anyone"}, [bid(0, 1, 2), liar(0)], "cannot challenge it"),
        ({"spoken": True}, [bid(1, 1, 2), bid(0, 2, 2)], "Only the last spoken bid"),
    ],
)
def test_a_refusal_says_why(rules, moves, message):
    with pytest.raises(IllegalError, match=message):
        play(begin(**rules), *moves)


@pytest.mark.parametrize("ones", ["wild", "normal", "pirates"])
def test_every_verdict_on_two_dice_against_a_plain_count(ones):
    for face, count, one, other in itertools.product(range(1, 7), (1, 2), range(1, 7), range(1, 7)):
        game = play(begin(dice=1, ones=ones), bid(0, count, face), liar(1), show(1, other), show(0, one)).game
        found = [one, other].count(face) + ([one, other].count(1) if ones != "normal" and face != 1 else 0)
        assert game.ranking == ([[0], [1]] if found >= count else [[1], [0]])


def test_the_verdict_in_words():
    game = play(begin(), bid(0, 6, 5), liar(1), show(0, 5, 5, 1, 2, 3), show(1, 5, 1, 4, 4, 6)).game
    assert wording.the_sum(game.type, game.rules, game.verdicts[0]) == "3 fives + 2 ones = 5, the bid was 6."
    assert wording.outcome(game.type, game.rules, game.verdicts[0]) == "Ann: take one die out."
    assert game.round.on_turn == 0


@pytest.mark.parametrize(
    ("rule", "count", "stacks", "loser"),
    [("regain", 2, (2, 2, 2), None), ("regain", 1, (2, 0, 2), 1), ("others_lose", 2, (1, 1, 1), None)],
)
def test_spot_on(rule, count, stacks, loser):
    match = play(lose_a_die(begin(players=3, dice=2, spot_on=rule), 1), move(0, "opener"), bid(0, count, 4))
    game = play(match, move(1, "spot_on"), show(0, 4, 2), show(1, 1), show(2, 3, 3)).game
    assert (game.stacks, game.verdicts[-1].loser, game.round.on_turn) == (stacks, loser, 2 if loser else 1)


def test_spot_on_at_full_dice_gains_nothing():
    game = play(begin(dice=1, spot_on="regain"), bid(0, 1, 4), move(1, "spot_on"), show(0, 4), show(1, 2)).game
    assert game.stacks == (1, 1)


def test_players_put_out_together_share_a_rank():
    match = play(begin(players=3, dice=1, spot_on="others_lose"), bid(0, 1, 4), move(1, "spot_on"))
    assert play(match, {"do": "counted", "holds": True}).game.ranking == [[1], [0, 2]]


def test_anyone_may_call_liar_but_spot_on_stays_in_turn():
    match = play(begin(players=3, challenger="anyone", spot_on="regain"), bid(0, 1, 2))
    assert play(match, liar(2)).game.round.challenge.seat == 2
    with pytest.raises(IllegalError, match="Ben's turn"):
        play(match, move(2, "spot_on"))


def test_a_spoken_round_has_one_bid_from_any_seat():
    match = play(begin(players=3, spoken=True, open_on_ones=False), bid(2, 3, 1), liar(0))
    assert play(match, {"do": "counted", "holds": False}).game.stacks == (5, 5, 4)


def test_a_palifico_round_has_no_wilds_or_spot_on_and_keeps_its_face():
    match = play(lose_a_die(begin(players=3, dice=2, palifico=True, spot_on="regain"), 0), bid(0, 1, 4))
    for refused, message in [(bid(1, 2, 5), "stays on fours: bid at least 2 fours"), (move(1, "spot_on"), "palifico")]:
        with pytest.raises(IllegalError, match=message):
            play(match, refused)
    assert legal_moves(play(match, bid(1, 5, 4)).game) == [liar(2)]
    assert play(match, {"do": "void"}).game.round.own.palifico
    game = play(match, liar(1), show(0, 1), show(1, 1, 1), show(2, 1, 1)).game
    assert (game.verdicts[-1].loser, game.round.own.palifico) == (0, False)


def test_palifico_comes_once_a_player_and_never_with_two_left():
    match = lose_a_die(begin(players=3, dice=2, palifico=True), 0)
    again = lose_a_die(play(match, move(0, "set", stack=2)), 0)
    assert not again.game.round.own.palifico
    assert lose_a_die(again, 1).game.round.own.palifico
    assert not lose_a_die(begin(dice=2, palifico=True), 0).game.round.own.palifico
