from collections import Counter
from itertools import product

import pytest

from companion.errors import IllegalError, MalformedError
from companion.games.poker.calls import CALLS, Call, best_call, call_of, call_typed
from companion.games.poker.wording import the_sum
from tests.games import begin, call, legal_moves, liar, move, play, show


def test_the_ladder():
    assert len(CALLS) == len(set(CALLS)) == 71
    climbing = [(2, 2), (6, 6), (2, 2, 1, 1), (5, 5, 4, 4), (6, 6, 1, 1), (1, 1, 1), (1, 2, 3, 4, 5), (2, 3, 4, 5, 6)]
    climbing += [(1, 1, 1, 6, 6), (2, 2, 2, 1, 1), (1, 1, 1, 1), (1, 1, 1, 1, 1)]
    rungs = [call_typed(dice).rung for dice in climbing]
    assert rungs == sorted(set(rungs))
    assert call_of("two_pair", [2, 5]) == call_of("two_pair", [5, 2])


def test_how_many_throws_make_each_hand():
    found = Counter(best.rank if (best := best_call(dice)) else None for dice in product(range(1, 7), repeat=5))
    assert found == {
        None: 480,
        "pair": 3600,
        "two_pair": 1800,
        "three": 1200,
        "low_straight": 120,
        "high_straight": 120,
        "full_house": 300,
        "four": 150,
        "five": 6,
    }


@pytest.mark.parametrize(
    ("dice", "contains", "at_least", "exact"),
    [
        ((4, 4, 4, 1, 2), True, True, True),
        ((4, 4, 4, 4, 2), True, True, False),
        ((5, 5, 5, 1, 2), False, True, False),
        ((4, 4, 1, 1, 2), False, False, False),
        ((1, 2, 3, 4, 6), False, False, False),
    ],
)
def test_when_three_fours_is_true(dice, contains, at_least, exact):
    found = [Call("three", (4,)).is_true(dice, truth) for truth in ("contains", "at_least", "exact")]
    assert found == [contains, at_least, exact]


@pytest.mark.parametrize(
    ("truth", "dice", "ending"),
    [
        ("contains", (5, 5, 5, 1, 2), "A higher hand counts only if it includes the call."),
        ("exact", (4, 4, 4, 4, 2), "A higher hand does not count."),
        ("contains", (4, 4, 4, 4, 2), "the call was three fours."),
        ("contains", (4, 4, 1, 1, 2), "the call was three fours."),
    ],
)
def test_a_verdict_says_why_a_higher_hand_is_a_lie(truth, dice, ending):
    game = play(begin("poker", truth=truth), call(0, "three", 4), liar(1), show(0, *dice)).game
    assert the_sum(game.rules, game.verdicts[-1].round).endswith(ending)


@pytest.mark.parametrize(("hand", "faces"), [("pair", []), ("full_house", [3, 3]), ("low_straight", [1])])
def test_a_call_must_name_its_faces(hand, faces):
    with pytest.raises(MalformedError, match="takes"):
        call_of(hand, faces)


@pytest.mark.parametrize(
    ("rules", "moves", "message"),
    [
        ({}, [move(0, "roll")] * 4, "all three rolls"),
        ({}, [call(0, "three", 4), call(1, "three", 4)], "call at least three fives"),
        ({}, [call(0, "pair", 4), move(1, "roll"), liar(1)], "has rolled, and so cannot challenge"),
        ({}, [call(0, "five", 6), move(1, "roll")], "only a challenge is left"),
        ({}, [call(0, "pair", 4), move(1, "fold")], "no betting"),
        ({}, [call(0, "pair", 4, raised=1)], "no betting"),
        ({}, [call(0, "pair", 4), liar(1), show(1, 1, 1, 1, 1, 1)], "Only the caller shows"),
        ({"ante": 1}, [call(0, "pair", 4, raised=4)], "at most 3 chips"),
        ({"ante": 1, "chips": 2}, [call(0, "pair", 4, raised=2)], "at most 1 chip"),
        ({"ante": 1}, [move(0, "fold")], "Nobody has called"),
    ],
)
def test_a_refusal_says_why(rules, moves, message):
    with pytest.raises(IllegalError, match=message):
        play(begin("poker", **rules), *moves)


def test_after_five_sixes_only_a_challenge_or_a_fold_is_left():
    match = play(begin("poker", ante=1), call(0, "five", 6))
    assert [each["do"] for each in legal_moves(match.game)] == ["fold", "liar"]


def test_whoever_was_wrong_pays_a_chip_and_opens():
    game = play(begin("poker"), call(0, "pair", 4), liar(1), show(0, 4, 4, 1, 2, 3)).game
    assert (game.stacks, game.facts.bets.pot, game.round.on_turn) == ((10, 9), 1, 1)


def test_tied_players_roll_again_to_open():
    def rolls(**faces):
        return [move(int(seat[1]), "opening_roll", face=face) for seat, face in faces.items()]

    match = play(begin("poker", players=3, opener=None), *rolls(s0=5, s1=2, s2=5))
    assert match.game.opening == {0: None, 2: None}
    for refused in (*rolls(s1=6), call(0, "pair", 1)):
        with pytest.raises(IllegalError):
            play(match, refused)
    assert play(match, *rolls(s2=4, s0=3)).game.round.on_turn == 2


def test_a_fold_passes_the_call_on_and_the_challenger_matches_the_stake():
    match = play(begin("poker", players=3, ante=1), call(0, "pair", 4, raised=2), move(1, "fold"), liar(2))
    assert play(match, show(0, 1, 2, 3, 5, 6)).game.stacks == (7, 9, 14)


def test_when_all_fold_the_caller_takes_the_pot_unseen():
    match = play(begin("poker", players=3, ante=1), call(0, "pair", 4, raised=2), move(1, "fold"), move(2, "fold"))
    (verdict,) = match.game.verdicts
    assert (verdict.stacks, verdict.loser, verdict.round.shown) == ((12, 9, 9), 2, {})


def test_the_stake_doubles_up_to_the_smallest_stack():
    match, stakes = begin("poker", ante=2, double_every=1, chips=9), []
    for caller in (0, 1, 0):
        stakes.append(match.game.round.own.stake)
        match = play(match, call(caller, "pair", 1), move(1 - caller, "fold"))
    assert stakes == [2, 4, 7]


def test_a_leavers_round_gives_its_bets_back():
    match = play(begin("poker", players=3, ante=1), call(0, "pair", 4, raised=3), move(1, "leave"))
    assert (match.game.stacks, match.game.round.own.paid, match.game.round.on_turn) == ((10, 0, 10), {0: 1, 2: 1}, 0)
