import pytest

from companion.errors import IllegalError
from tests.games import begin, bid, liar, lose_a_die, move, play, show


def test_leaving_while_cups_open_voids_the_challenge():
    game = play(begin(players=3, dice=1), bid(0, 3, 2), liar(1), show(0, 5), move(2, "leave")).game
    assert (game.stacks, game.verdicts, game.round.on_turn, game.round.claims) == ((1, 1, 0), (), 0, ())


def test_when_the_opener_leaves_the_next_seat_opens():
    assert play(begin(players=3, opener=2), move(2, "leave")).game.round.on_turn == 0


def test_a_leaver_ranks_below_all_who_were_still_in():
    match = play(lose_a_die(begin(players=4, dice=1), 3), move(0, "leave"), move(2, "leave"))
    assert match.game.ranking == [[1], [2], [0], [3]]


def test_ending_now_ranks_by_dice():
    assert play(lose_a_die(begin(players=3), 1), {"do": "end"}).game.ranking == [[0, 2], [1]]


def test_a_newcomer_has_as_much_as_the_poorest():
    game = play(lose_a_die(begin(), 1), {"do": "join", "name": "Cy", "cup": "manual"}).game
    assert (game.stacks, game.name(2)) == ((5, 4, 4), "Cy")


def test_swapped_players_keep_their_dice_and_the_opening():
    game = play(lose_a_die(begin(players=3), 0), move(0, "swap", **{"with": 2})).game
    assert (game.name(2), game.stacks, game.round.on_turn) == ("Ann", (5, 5, 4), 2)


def test_setting_dice_brings_a_player_back():
    match = play(lose_a_die(begin(players=3, dice=1), 0), move(0, "set", stack=1), {"do": "end"})
    assert match.game.ranking == [[0, 1, 2]]


@pytest.mark.parametrize(
    "action",
    [
        move(0, "set", stack=2),
        move(1, "opener"),
        move(0, "swap", **{"with": 1}),
        {"do": "join", "name": "C", "cup": "manual"},
    ],
)
def test_the_menu_waits_for_the_end_of_the_round(action):
    with pytest.raises(IllegalError, match="between rounds"):
        play(begin(), bid(0, 1, 2), action)


def test_a_full_table_takes_nobody():
    with pytest.raises(IllegalError, match="2 to 4 players"):
        play(begin("poker", players=4), {"do": "join", "name": "Ed", "cup": "manual"})
