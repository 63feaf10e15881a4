"""Stars, zhai, the difference and points, on the rules alone."""

from itertools import product
from random import Random

import pytest

from companion.bench.duels import share_won
from companion.errors import IllegalError, MalformedError
from companion.games.bid import GAME
from companion.games.common.wording import outcome, the_sum
from tests.companion.games.oracle import Oracle
from tests.games import accepts, begin, bid, liar, move, play, show

PENALTIES = [
    ("die", "challenger"),
    ("difference", "challenger"),
    ("difference", "all_but_bidder"),
    ("point", "challenger"),
]


def check_the_bids(match, oracle):
    every = product(range(1, match.game.total + 2), range(1, 7), (False, True))
    assert {each for each in every if accepts(match, bid(oracle.turn, *each))} == oracle.legal()
    for lowest, said in ((match.game.facts.lowest, False), (match.game.facts.for_script.get("lowest_zhai"), True)):
        counts = ([count for count, *kind in oracle.legal() if kind == [face, said]] for face in range(1, 7))
        assert (lowest or [None] * 6) == [min(each, default=None) for each in counts]


def play_a_round(match, oracle, random):
    opener = oracle.turn
    while (legal := sorted(oracle.legal())) and (oracle.bid is None or random.random() < 0.65):
        made = random.choice(legal[:14])
        match = play(match, bid(oracle.turn, *made))
        oracle.make(made)
        if random.random() < 0.05:
            check_the_bids(match, oracle)
    if random.random() < 0.05:
        oracle.leave(seat := random.choice(oracle.playing()), opener)
        return play(match, move(seat, "leave"))
    cups = {seat: [random.randint(1, 6) for _ in range(oracle.cup(seat))] for seat in oracle.playing()}
    dice, challenger = (
        [die for cup in cups.values() for die in cup],
        random.choice(sorted(cups.keys() - {oracle.bidder})),
    )
    found, tally = oracle.count(dice, *oracle.bid[1:]), [oracle.count(dice, face) for face in range(1, 7)]
    if random.random() < 0.3:
        match = play(match, liar(challenger), {"do": "counted", "found": found})
    else:
        match = play(match, liar(challenger), *(show(seat, *cup) for seat, cup in cups.items()))
        assert GAME.tallying.tally(match.game.rules, match.revealed) == tally
    assert (match.game.verdicts[-1].found, match.game.verdicts[-1].loser) == (found, oracle.challenge(challenger, dice))
    return match


@pytest.mark.parametrize(("penalty", "exact_bid"), PENALTIES)
@pytest.mark.parametrize("ones", ["stars", "zhai", "wild", "normal", "pirates"])
@pytest.mark.parametrize("games", [3, pytest.param(60, marks=pytest.mark.long)])
def test_random_games_against_the_oracle(games, ones, penalty, exact_bid):
    random = Random(f"{games} {ones} {penalty} {exact_bid}")
    for _ in range(games):
        rules = {"ones": ones, "penalty": penalty, "exact_bid": exact_bid}
        rules |= {"dice": random.randint(1, 5), "points": random.randint(1, 4)}
        players = random.randint(2, 5)
        match, oracle = begin(players=players, challenger="anyone", **rules), Oracle(players, **rules)
        check_the_bids(match, oracle)
        while not oracle.finished:
            assert (match.game.over, match.game.round.on_turn) == (False, oracle.turn)
            match = play_a_round(match, oracle, random)
            assert list(match.game.stacks) == oracle.stacks
        assert match.game.ranking == oracle.ranking()


def told(match):
    judged = GAME, match.game.rules, match.game.verdicts[-1]
    return f"{the_sum(*judged)} {outcome(*judged)}"


@pytest.mark.parametrize(
    ("rules", "made", "words"),
    [
        ({"ones": "zhai"}, (3, 4, True), "2 fours with no wilds, the bid was 3. Ann: take one die out."),
        ({"ones": "zhai"}, (3, 4), "2 fours + 2 ones = 4, the bid was 3. Ben: take one die out."),
        ({"ones": "stars"}, (2, 6), "1 star, the bid was 2. Ann: take one die out."),
        (
            {"ones": "stars", "penalty": "difference"},
            (1, 1),
            "2 ones + 1 star = 3, the bid was 1. Ben: take 2 dice out.",
        ),
        ({"penalty": "difference"}, (6, 6), "1 six + 2 ones = 3, the bid was 6. Ann: take 3 dice out. Ann is out."),
        ({"penalty": "point", "points": 1}, (1, 4), "2 fours + 2 ones = 4, the bid was 1. Ben takes a point: 1 of 1."),
    ],
)
def test_the_verdict_in_words(rules, made, words):
    assert told(play(begin(dice=3, **rules), bid(0, *made), liar(1), show(0, 4, 1, 6), show(1, 4, 1, 2))) == words


def test_bids_in_words_and_their_refusals():
    match = play(begin(ones="zhai"), bid(0, 3, 6), bid(1, 2, 1), bid(0, 4, 2))
    assert [str(claim.what) for claim in match.game.round.claims] == ["3 sixes", "2 ones zhai", "4 twos fei"]
    for rules, made, why in [
        ({"ones": "zhai"}, (2, 5), "With 2 players, the lowest such bid is 3 fives"),
        ({"ones": "zhai"}, (1, 5, True), "the lowest such bid is 2 fives zhai"),
        ({}, (3, 5, True), "Zhai is not played"),
    ]:
        with pytest.raises(IllegalError, match=why):
            play(begin(**rules), bid(0, *made))
    with pytest.raises(IllegalError, match="After 3 stars, bid at least 6 ones"):
        play(begin(ones="stars"), bid(0, 5, 5), bid(1, 3, 6), bid(0, 5, 1))


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({"spot_on": "regain", "penalty": "point"}, "Spot on is played only"),
        ({"spot_on": "others_lose", "penalty": "difference"}, "Spot on is played only"),
        ({"palifico": True, "penalty": "difference"}, "Palifico is played only"),
        ({"palifico": True, "ones": "stars"}, "not played with stars"),
        ({"palifico": True, "ones": "zhai"}, "with zhai"),
        ({"points": 100}, "from 1 to 99"),
    ],
)
def test_rules_that_make_no_sense_are_refused(rules, why):
    with pytest.raises(MalformedError, match=why):
        begin(**rules)


@pytest.mark.long
@pytest.mark.parametrize("preset", ["bluff", "bar"])
def test_the_hard_computer_beats_a_beginner_and_the_easy_one(preset):
    assert share_won("hard", None, 100, seed=1, preset=preset) >= 0.75
    assert share_won("hard", "easy", 60, seed=1, preset=preset) > 0.6


@pytest.mark.long
@pytest.mark.parametrize("preset", ["bluff", "bar"])
def test_the_medium_computer_is_between_the_others(preset):
    assert share_won("hard", "medium", 200, seed=1, preset=preset) > 0.5
    assert share_won("medium", "easy", 200, seed=1, preset=preset) > 0.5
