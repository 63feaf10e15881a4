from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from companion.actions import Liar
from companion.bench.duels import share_won
from companion.games.bid import bot as bidder
from companion.games.bid.bids import Bid
from companion.games.poker import bot as caller
from companion.games.poker import odds
from companion.games.poker.calls import CALLS, Call
from companion.history.standings import chance_if_fair
from tests.games import begin, bid, call, liar, move, play, show

SIX = range(1, 7)


@pytest.mark.parametrize("ones", ["wild", "normal", "pirates", "stars", "zhai"])
@pytest.mark.parametrize("known", [(), (1, 4), (6, 6)])
def test_bid_odds_against_enumeration(ones, known):
    throws = [(*known, *rest) for rest in product(SIX, repeat=3)]
    for count, face, zhai in product(range(1, 7), (1, 4, 6), {False, ones == "zhai"}):
        counting = (face,) if ones == "normal" or zhai else (face, 6 if ones == "stars" else 1)
        true = sum(sum(die in counting for die in dice) >= count for dice in throws)
        assert Bid(count, face, zhai).chance(ones, len(known) + 3, known) == pytest.approx(true / len(throws))


@pytest.mark.parametrize("truth", ["contains", "at_least", "exact"])
def test_call_odds_against_enumeration(truth):
    for made in CALLS[::14]:

        @cache
        def after_keeping(kept, rolls, made=made):
            throws = [tuple(sorted(kept + thrown)) for thrown in product(SIX, repeat=5 - len(kept))]
            return sum(best(dice, rolls - 1, made) for dice in throws) / len(throws)

        @cache
        def best(dice, rolls, made):
            keeps = (kept for size in range(6) for kept in combinations(dice, size))
            return max(after_keeping(kept, rolls) for kept in keeps) if rolls else made.is_true(dice, truth)

        for rolls in (1, 3):
            assert odds.call_chance(made, truth, rolls) == pytest.approx(after_keeping((), rolls))


def test_five_of_one_face_in_three_rolls():
    assert odds.call_chance(Call("five", (6,)), "contains", 3) == pytest.approx((1 - (5 / 6) ** 3) ** 5)


def test_the_chi_squared_tail_against_its_table():
    # These counts give 11.07 and 15.09, the 5% and 1% points for five degrees of freedom.
    for chi, tail in ((11.07, 0.05), (15.086, 0.01)):
        off = (chi * 1000 / 2) ** 0.5
        assert chance_if_fair([1000 + off, 1000 - off, 1000, 1000, 1000, 1000]) == pytest.approx(tail, abs=1e-4)


@pytest.mark.long
def test_each_level_beats_the_one_below():
    assert share_won("hard", None, 40, seed=1) > 0.65
    assert share_won("hard", "medium", 80, seed=1) > 0.5
    assert share_won("medium", "easy", 40, seed=1) > 0.5


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_sometimes_bluffs(level):
    random, dice = Random(1), (2, 2, 3, 3, 4)
    assert {bidder.move(begin(players=3).game, 0, dice, level, random).face for _ in range(200)} & {5, 6}
    calls = (caller.move(begin("poker").game, 0, dice, level, random) for _ in range(200))
    assert any(not Call(each.rank, each.faces).is_true(dice, "contains") for each in calls)


def test_a_computer_believes_a_face_that_was_bid():
    def doubts(first_face):
        match = play(begin(players=3), bid(0, 3, first_face), bid(1, 5, 6))
        return sum(bidder.move(match.game, 2, (2, 3, 3, 4, 4), "hard", Random(n)) == Liar(2) for n in range(30))

    assert doubts(6) < doubts(2)


def test_a_computer_learns_who_bluffs():
    match = begin("poker")
    for _ in range(4):
        match = play(match, move(0, "opener"), call(0, "three", 4), liar(1), show(0, 1, 2, 3, 5, 6))
    assert caller.honesty_of(match.game, 0) < 0.5 < caller.honesty_of(match.game, 1)


def test_a_computer_keeps_what_helps():
    game = play(begin("poker"), call(0, "three", 4)).game
    assert caller.to_reroll(game, (6, 2, 6, 6, 1), 2) == [1, 4]
    assert caller.to_reroll(game, (6,) * 5, 2) == []
