"""The screen says what has happened, and what it says can be followed to the letter."""

import pytest

from tests.companion.table.slips import THREE, TWO, sends, stacks
from tests.games import bid, call, liar, move, show

LIE, JOIN = {"do": "counted", "holds": False}, {"do": "join", "name": "Dev", "cup": "manual"}


def notice(table):
    return table.view["notice"] and table.view["notice"]["text"]


def test_a_latecomer_whose_dice_a_void_changes_is_told(sit):
    table = sit(*THREE)
    sends(table, bid(0, 1, 5), liar(1), LIE, JOIN, {"do": "void", "verdict": True})
    assert notice(table) == "Ann: take your die back. Dev has joined since, and so now has 5 and not 4."


def test_a_latecomer_whose_dice_a_correction_changes_is_told(sit):
    table = sit(*THREE)
    sends(table, move(0, "set", stack=3), bid(0, 1, 5), liar(1), LIE, JOIN, {"do": "recount", "holds": True})
    assert (stacks(table)["Dev"], notice(table)) == (3, "Dev has joined since, and so now has 3 and not 2.")


def test_a_leaver_can_be_brought_back_after_a_swap_until_somebody_bids(sit):
    table = sit(*THREE)
    sends(table, move(1, "set", stack=2), move(1, "leave"), move(1, "swap", **{"with": 2}), bid(0, 1, 2))
    assert table.game["can"]["return"] == []
    table.send({"do": "undo"})
    assert table.game["can"]["return"] == [2]
    table.send(move(2, "return"))
    assert list(stacks(table).items()) == [("Ann", 5), ("Cy", 5), ("Ben", 2)]


@pytest.mark.parametrize(
    ("cups", "moves", "means", "says"),
    [
        (THREE, [bid(0, 1, 5)], "This round is void", "Ben has left. The round is void. Ann opens."),
        (THREE, [bid(0, 1, 5), liar(1), LIE], "The verdict stands", "Ben has left. Over to Ann."),
        (THREE, [], "The others shake again", "Ben has left. Ann opens."),
        (TWO, [bid(0, 1, 5)], "That ends the game", "Ben has left. Ann wins."),
    ],
)
def test_leaving_says_what_it_does(sit, cups, moves, means, says):
    table = sit(*cups)
    sends(table, *moves)
    table.hold_ok()
    table.keys("3")
    assert table.game["leaving"].startswith(means) and means in table.view["keypad"]["title"]
    table.keys("2")
    assert table.view["say"] == says


@pytest.mark.parametrize(
    ("mend", "told"),
    [
        (move(0, "correct", dice=[4, 4, 4, 2, 3]), "Ben: put the pot back. Ann takes the pot of 2 chips."),
        (move(0, "correct", dice=[1, 1, 2, 2, 3]), "As before. Ben takes the pot of 2 chips."),
        ({"do": "void"}, "Ben: put the pot back. Everybody takes back what they bet."),
    ],
)
def test_a_betting_verdict_that_is_put_right_pays_each_stake_once(sit, mend, told):
    table = sit(*TWO, game="poker", ante=1)
    sends(table, call(0, "three", 4), liar(1), show(0, 1, 2, 3, 4, 6), mend)
    assert (notice(table) or table.game["verdict"]["outcome"]) == told


def test_a_fold_that_is_taken_back_asks_for_the_pot(sit):
    table = sit(*TWO, game="poker", ante=1)
    sends(table, call(0, "three", 4), move(1, "fold"), {"do": "undo"})
    assert notice(table) == "Ann: put the pot back."


def test_news_outlasts_a_quick_move_but_not_its_reading_or_the_next_verdict(sit):
    for then in (lambda table: table.wait(7), lambda table: sends(table, liar(1), LIE)):
        table = sit(*THREE)
        sends(table, bid(0, 1, 5), liar(1), LIE, {"do": "void"}, bid(0, 1, 5))
        assert notice(table) == "Ann: take your die back."
        then(table)
        assert notice(table) is None
