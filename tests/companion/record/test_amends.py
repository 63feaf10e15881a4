import pytest

from companion.errors import IllegalError
from tests.games import begin, bid, call, liar, move, play, show

UNDO = {"do": "undo"}
ANN_LOSES = [bid(0, 2, 5), liar(1), show(0, 5, 2), show(1, 3, 3)]


def test_undo_goes_back_move_by_move():
    start = begin()
    one = play(start, bid(0, 1, 2))
    assert play(one, bid(1, 2, 2), liar(0), UNDO, UNDO).game == one.game
    assert play(one, UNDO).game == start.game
    with pytest.raises(IllegalError, match="no bid, call or roll to undo"):
        play(one, UNDO, UNDO)


def test_undoing_a_roll_gives_the_challenge_back():
    assert play(begin("poker"), call(0, "pair", 2), move(1, "roll"), UNDO, liar(1)).game.round.challenge


def test_the_last_fold_can_be_undone():
    match = play(begin("poker", ante=1), call(0, "pair", 2, raised=1))
    assert play(match, move(1, "fold"), UNDO).game == match.game


@pytest.mark.parametrize("opened", [[{"do": "open"}], [show(0, 5, 2)], ANN_LOSES[2:]])
def test_a_round_is_never_resumed_once_a_cup_is_open(opened):
    with pytest.raises(IllegalError):
        play(begin(dice=2), *ANN_LOSES[:2], *opened, UNDO)


@pytest.mark.parametrize("fixed", [move(0, "correct", dice=[5, 1]), move(1, "correct", dice=[3, 5])])
def test_a_correction_goes_through_the_rules_again(fixed):
    game = play(begin(dice=2), *ANN_LOSES, {"do": "next"}, fixed).game
    assert (len(game.verdicts), game.stacks, game.round.on_turn) == (1, (2, 1), 1)


def test_a_cup_can_be_corrected_while_others_are_still_closed():
    match = play(begin(dice=2), *ANN_LOSES[:3], move(0, "correct", dice=[5, 5]), show(1, 3, 3))
    assert match.game.verdicts[0].loser == 1


def test_a_correction_needs_the_right_number_of_dice():
    with pytest.raises(IllegalError, match="Ann has 2 dice, not 1"):
        play(begin(dice=2), *ANN_LOSES, move(0, "correct", dice=[5]))


def test_a_verdict_can_be_corrected_until_the_next_first_bid():
    match, fixed = play(begin(dice=2), *ANN_LOSES, bid(0, 1, 2)), move(0, "correct", dice=[5, 5])
    with pytest.raises(IllegalError, match="until the next round's first bid"):
        play(match, fixed)
    assert play(match, UNDO, fixed).game.stacks == (2, 1)


def test_the_last_verdict_can_be_corrected_after_the_end():
    match = play(begin(dice=1), bid(0, 1, 5), liar(1), show(0, 2), show(1, 3), {"do": "next"})
    assert match.game.ranking == [[1], [0]]
    assert play(match, move(0, "correct", dice=[5])).game.ranking == [[0], [1]]
    assert play(match, {"do": "void", "verdict": True}).game.ranking is None


def test_what_was_done_since_the_verdict_survives_its_correction():
    match = play(begin(dice=2), *ANN_LOSES, {"do": "join", "name": "Cy", "cup": "manual"})
    assert play(match, move(0, "correct", dice=[5, 5])).game.stacks == (2, 1, 1)


def test_a_correction_takes_back_the_wrong_openers_roll():
    match = play(begin("poker"), call(0, "pair", 2), liar(1), show(0, 1, 2, 3, 4, 6), move(0, "roll"))
    round_ = play(match, move(0, "correct", dice=[2, 2, 3, 4, 6])).game.round
    assert (round_.on_turn, round_.rolls) == (1, 0)


def test_a_counted_verdict_can_be_counted_again():
    match = play(begin(), *ANN_LOSES[:2], {"do": "counted", "holds": True}, {"do": "recount", "holds": False})
    assert match.game.stacks == (4, 5)


def test_a_void_verdict_keeps_the_opener_and_gives_the_die_back():
    game = play(begin(dice=2), *ANN_LOSES[:2], show(0, 5, 5), show(1, 3, 3), {"do": "void", "verdict": True}).game
    assert (game.verdicts, game.stacks, game.round.on_turn) == ((), (2, 2), 0)


@pytest.mark.parametrize("players", [2, 3])
def test_taking_back_a_leave_restores_the_pending_challenge(players):
    match = play(begin(players=players, dice=2), *ANN_LOSES[:3])
    assert play(match, move(1, "leave"), move(1, "return")).game == match.game


def test_of_two_leaves_the_first_can_be_taken_back():
    assert play(begin(players=4), move(1, "leave"), move(2, "leave"), move(1, "return")).game.live == [0, 1, 3]


def test_a_leave_stands_once_play_has_gone_on():
    with pytest.raises(IllegalError, match="Play has gone on since Cy left"):
        play(begin(players=3), move(2, "leave"), bid(0, 1, 2), move(2, "return"))
