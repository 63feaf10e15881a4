"""Each way in which ordinary play could give a wrong verdict or show a hidden hand, and the question that stops it."""

import json
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.errors import IllegalError
from companion.settings import Settings
from tests.companion.table.readings import MIDDLE, PLACES, asked, challenge, cup, cups, film, moved, photograph
from tests.companion.table.sitting import Sitting
from tests.companion.table.slips import THREE, TWO, keys
from tests.games import call, liar

ANN, BEN, CY = [5, 5, 2, 3, 6], [1, 2, 4, 6], [3, 3, 4]  # Three fives, with the one.
CUP_DOWN, OLD = "Is a cup still down?", "These dice lie as they did in an earlier round"


def found(table):
    return table.game["verdict"] and table.game["verdict"]["found"]


def test_lost_dice_that_were_left_out_before_do_not_stand_in_for_a_cup_even_after_a_restart(sit):
    table, lost = sit(*THREE), cup([5, 5], MIDDLE)
    challenge(table, 5, 5, 3)
    assert photograph(table, cups(ANN, [*BEN, 2], CY) + lost) == "2 dice too many"
    table.keys("ok")
    assert (found(table), table.game["verdict"]["loser"]) == (3, 1)
    table.close()
    with closing(Sitting.reopened(table.folder, "none", 0)) as table:
        challenge(table)
        lost = cup([5, 5, 2], MIDDLE)
        assert photograph(table, cups([4, 5, 2, 3, 1], [2, 2, 4, 6], seed=1) + lost) == CUP_DOWN
        assert photograph(table, cups([4, 5, 2, 3, 1], [2, 2, 4, 6], CY, seed=1) + lost) == "3 dice too many"
        assert table.game["question"]["answers"][0]["dice"] == [5, 5, 2]
        table.keys("1")
        assert found(table) == 2


def test_a_table_that_puts_its_lost_dice_away_is_never_asked(sit):
    table = sit(*TWO)
    for seed, hands in enumerate([(ANN, [*BEN, 3]), ([1, 1, 5, 4, 4], [*CY, 6]), ([5, 5, 5, 6, 2], CY), (ANN, [2, 1])]):
        challenge(table)
        assert photograph(table, cups(*hands, seed=seed)) is None and found(table) == 3


@pytest.mark.parametrize("again", [{}, {"turn": 0.9j, "tip": 0.85}, {"turn": -0.6, "by": 40}], ids=str)
@pytest.mark.parametrize("back", [MIDDLE, 100 + 1000j], ids=["in the middle", "aside"])
def test_dice_that_were_put_away_and_come_back_do_not_stand_in_for_a_cup(sit, back, again):
    table = sit(*THREE, dice=3)
    for seed, hands in enumerate([([5, 2, 3], [2, 3, 4], [6, 6, 4]), ([5, 6, 6], [4, 4], [2, 2, 3])]):
        challenge(table, count=1)
        assert photograph(table, cups(*hands, seed=seed)) is None
    challenge(table, count=1)
    assert photograph(table, moved(cups([2, 3, 2], [], CY, seed=2) + cup([5], back), **again)) == CUP_DOWN
    assert photograph(table, moved(cups([2, 3, 2], [3], CY, seed=2), **again)) is None and found(table) == 0


def test_dice_that_come_back_to_the_place_of_a_player_who_is_out_do_not_stand_in_for_a_cup(sit):
    table = sit(*THREE, dice=3)
    for seed, ben in enumerate([[2, 3, 4], [4, 4], [6]]):
        challenge(table, count=1)
        assert photograph(table, cups([5, 2 + seed, 6], ben, [2, 2, 4 - seed], seed=seed)) is None
    table.send({"do": "bid", "seat": 2, "count": 1, "face": 5})
    table.send({"do": "liar", "seat": 0})
    assert photograph(table, cups([], [5, 4, 1], [6, 6, 4], seed=3)) == CUP_DOWN
    assert photograph(table, cups([3, 3, 2], [], [6, 6, 4], seed=3)) is None and found(table) == 0


def test_dice_that_were_lost_with_no_picture_to_show_where_they_went_could_be_a_whole_cup(sit):
    table = sit(*TWO, dice=2)
    challenge(table, count=1)
    table.keys("+")
    challenge(table, count=1)
    assert photograph(table, cups([5, 2]) + cup([3], MIDDLE)) == CUP_DOWN


@pytest.mark.parametrize("again", [{}, {"turn": 0.9j, "tip": 0.85}, {"turn": -0.6, "by": 40}], ids=str)
@pytest.mark.parametrize("between", ["void", "verdict", "unsettled"])
def test_old_dice_are_known_by_how_they_lie(sit, between, again):
    table, dice = sit(*THREE), cups(ANN, BEN, CY)
    challenge(table, 5, 4, 3)
    photograph(table, dice[between == "unsettled" :])
    table.send({"do": "next" if between == "verdict" else "void"})
    challenge(table)
    assert photograph(table, moved(dice, **again)) == OLD
    assert not [each for each in table.game["question"]["answers"] if each["action"].get("edits")]
    assert photograph(table, cups(ANN, BEN[: table.game["seats"][1]["dice"]], CY, seed=7)) is None


def test_a_poker_hand_is_not_shown_twice_unless_the_players_say_so(sit):
    table, dice = sit(*TWO, game="poker"), cups([4, 4, 4, 1, 2])
    for question in (None, OLD):
        table.send({"do": "opener", "seat": 0})
        table.send(call(0, "three", 4))
        table.send(liar(1))
        assert photograph(table, dice) == question
    table.keys("spot_on")
    assert table.game["verdict"]["holds"]


def test_another_photograph_judges_the_same_bid_and_a_bad_one_loses_nothing(sit):
    table = sit(*TWO)
    challenge(table, 5, 4)
    photograph(table, cups(ANN, BEN))
    assert table.game["can"]["retake"] and not table.game["can"]["photo"]
    assert (photograph(table, cups(ANN)), found(table)) == ("4 dice are missing", 3)
    table.keys("undo")
    assert (asked(table), table.game["photo"]["settled"]) == (None, True)
    photograph(table, cups(ANN, [2, 2, 4, 6]))
    verdict = table.game["verdict"]
    assert (verdict["claims"][-1]["text"], verdict["found"], verdict["stacks"]) == ("3 fives", 2, [4, 4])
    assert photograph(table, cups(ANN, [2, 2, 4, 6])) is None


def test_no_photograph_is_taken_while_the_bid_is_amended(sit):
    table = sit(*TWO)
    challenge(table, 5, 4)
    table.send({"do": "shout", "on": True})
    assert not table.game["can"]["photo"]
    with pytest.raises(IllegalError, match="being amended"):
        photograph(table, cups(ANN, BEN))
    table.send({"do": "amend", "count": 4, "face": 5})
    photograph(table, cups(ANN, BEN))
    assert table.game["verdict"]["loser"] == 0


def test_dice_with_no_owner_are_corrected_by_themselves_and_the_picture_follows(sit):
    table = sit(*THREE)
    challenge(table, 2, 2, 3)
    photograph(table, cups([5, 5], [1, 2], CY))
    assert table.game["verdict"]["together"]["dice"] == [5, 5, 1, 2]
    table.send({"do": "correct_all", "dice": [5, 5, 2, 2]})
    table.send({"do": "correct", "seat": 2, "dice": [3, 3, 6]})
    assert (found(table), [die["value"] for die in table.game["photo"]["dice"]]) == (2, [5, 5, 2, 2, 3, 3, 6])


def test_a_new_logo_leaves_a_die_that_was_corrected_by_hand(sit):
    table = sit(*TWO)
    challenge(table, 2, 2)
    assert photograph(table, [replace(die, pictured=True) for die in cups([(1, 6), (1, 6)], [(1, 6), (1, 6)])])
    table.keys("1")
    photo = table.game["photo"]["id"]
    assert (found(table), table.view["setup"]["logo"]) == (4, 1)
    table.send({"do": "mend", "photo": photo, "edits": [{"die": 0, "value": 1}]})
    table.send({"do": "mend", "photo": photo, "logo": 6})
    assert (found(table), table.view["setup"]["logo"]) == (1, 6)


def test_a_guess_that_did_not_matter_is_asked_for_before_it_does(sit):
    table = sit(*TWO)
    challenge(table, 2, 2)
    assert photograph(table, cups([5, 5], [1, (2, 3)])) is None
    table.send({"do": "amend", "count": 4, "face": 5})
    for action in ({"do": "amend", "count": 2, "face": 3}, {"do": "lift", "verdict": True}):
        with pytest.raises(IllegalError, match="unclear"):
            table.send(action)
    table.send({"do": "mend", "photo": table.game["photo"]["id"], "edits": [{"die": 3, "value": 3}]})
    table.send({"do": "amend", "count": 2, "face": 3})
    assert found(table) == 2


@pytest.fixture
def above(sit):
    table = sit("camera", "camera", "camera", build="overhead")
    challenge(table, 5, 4, 1)
    return table


LOST, UP, LAST = cup([5], MIDDLE), cups(ANN, BEN), cup([2], PLACES[2])


@pytest.mark.parametrize(
    ("past", "now"),
    [
        ([LOST, [], LOST], LOST),
        ([LOST, [], []], LOST),
        ([LOST, LOST, []], cup([1], MIDDLE + 200)),
        ([LOST], moved(LOST, by=PLACES[0] - MIDDLE + 110)),
    ],
    ids=["under a hand", "under a hand until LIAR", "handled", "moved beside open dice"],
)
def test_a_lost_die_never_stands_in_for_the_last_cup(above, past, now):
    film(above, UP + now, past)
    assert (above.game["verdict"], above.game["photo"], above.game["can"]["undo"]) == (None, None, True)
    assert film(above, UP + now + LAST, past) == (None if now == LOST else "1 die too many")
    assert found(above) == (3 if now == LOST else None)


def test_a_die_that_is_thrown_onto_bare_table_is_no_cup(above):
    assert film(above, UP + LOST, bare=LOST) == CUP_DOWN and above.game["photo"] is None
    film(above, UP + LOST + LAST, bare=LOST)
    above.keys("1" if "1" in keys(above) else "ok")
    assert found(above) == 3


@pytest.mark.parametrize("then", [UP[1:] + moved(UP[:1], by=300), moved(UP, by=0.07 * 1920)], ids=["pushed", "knocked"])
def test_no_die_counts_twice(above, then):
    film(above, UP)
    assert film(above, then) == "9 of 10 seen"


def test_lost_dice_are_followed_through_a_knock(above):
    film(above, UP + LOST, [LOST])
    assert film(above, moved(UP + LOST + LAST, by=90 + 40j), [LOST]) is None and found(above) == 3


def test_a_die_that_is_turned_in_the_open_is_asked_about(above):
    film(above, UP)
    turned = [replace(die, value=5, could_be=(5,)) if die.value == 3 else die for die in UP]
    assert film(above, turned + cup([3], PLACES[2])) == "A die has changed since the cups came up"


def test_dice_that_were_scooped_up_are_offered_and_never_added(above):
    film(above, UP)
    assert film(above, UP[5:] + LAST) == "5 of 10 seen"
    assert above.game["question"]["advice"].startswith("Some dice have been picked up") and not above.game["photo"]
    above.keys("ok")
    assert asked(above) == "Some dice have been picked up" and not above.game["can"]["undo"]
    above.keys("ok")
    assert found(above) == 3


def test_dice_that_were_picked_up_are_offered_as_such_though_lost_dice_may_be_about(sit):
    table, hands = sit("camera", "camera", "camera", build="overhead"), ([1, 5], [2, 3], [6])
    challenge(table, 2, 2, 2, count=2)
    film(table, cups([5, 5], [2, 4], [3, 6], seed=2))
    challenge(table, 2, 2, 1, count=2)
    film(table, cups(*hands)[2:])
    film(table, cups(*hands)[:-1])
    table.keys("ok")
    assert asked(table) == "Some dice have been picked up"
    table.keys("ok")
    assert found(table) == 2


def test_the_first_offer_leaves_out_as_many_dice_as_are_too_many(sit):
    table = sit(*THREE)
    challenge(table, 5, 4, 3)
    faint = [5, 5, 2, 3, (0, 6)]
    assert photograph(table, cups(faint, BEN, CY) + cup([5, 5], MIDDLE)) == "2 dice too many"
    assert [answer["dice"] for answer in table.game["question"]["answers"]] == [[5, 5], [6]]


def test_a_peek_in_the_next_round_is_neither_shown_nor_counted(above):
    film(above, UP)
    film(above, [])
    above.wait(20)
    assert film(above, cups([6, 6, 6, 6, 6], [4, 4, 4, 4], [2], seed=3)) == "The camera has stopped looking"
    assert (above.game["photo"], above.table.shown[0].cups.order.read) == (None, False)
    above.keys("ok")
    assert film(above, UP + LAST) is None and found(above) == 3


def test_a_peek_that_a_late_stream_shows_after_liar_is_only_a_number(above):
    assert film(above, UP[:5]) == "5 of 10 seen" and above.game["photo"] is None
    above.send({"do": "undo"})
    assert above.view["phase"] == "bidding"


def test_poker_asks_whose_five_dice_they_are_until_it_knows_the_place(sit):
    table = sit("camera", "camera", build="overhead", game="poker")
    for seed in (0, 1):
        table.send({"do": "opener", "seat": 0})
        table.send(call(0, "three", 4))
        table.send(liar(1))
        bens, anns = cup([4, 4, 4, 1, 2], PLACES[1], seed), cup([2, 3, 4, 6, 5 + seed], PLACES[0], seed)
        assert film(table, bens) == "Are these Ann's dice?" and table.game["photo"] is None
        if seed:
            film(table, bens + anns)
        else:
            film(table, [])
            table.send({"do": "look"})
            table.send({"do": "look"})
            film(table, anns)
            table.keys("ok, ok")
        assert table.game["verdict"]["holds"] is False


def test_a_cup_that_was_tapped_in_is_not_counted_again_on_the_pod(sit):
    table = sit("camera", "camera", build="pod", dice=3)
    table.keys("2 5, liar, 5 5 2 ok")
    table.put(0, [2, 5, 5])
    assert (table.game["verdict"], table.game["challenge"]["ask"]["twin"]) == (None, 0)


def test_a_cup_that_is_put_back_after_a_restart_is_not_counted_again(sit):
    table = sit("camera", "camera", build="pod", dice=3)
    table.keys("2 5, liar")
    anns = table.put(0, [2, 5, 5])
    table.close()
    with closing(Sitting.reopened(table.folder, "pod", 1)) as table:
        table.put(0, anns)
        assert (table.game["verdict"], table.game["challenge"]["ask"]["twin"]) == (None, 0)


def test_a_pod_asks_only_about_a_die_that_could_count_and_its_picture_follows_a_correction(sit):
    table = sit("camera", "camera", build="pod", dice=2, settings=Settings(keep_corrections=True))
    tell, doubt = table.devices._tell, [2, 3]

    def doubting(window, sighting):
        if read := sighting.reading:
            dice = [replace(die, could_be=tuple(doubt), doubt="?") if die.value == 2 else die for die in read.dice]
            sighting = replace(sighting, reading=replace(read, status="unsure", dice=tuple(dice), complete=True))
        tell(window, sighting)

    table.devices._tell = doubting
    table.keys("2 5, liar")
    table.put(0, [2, 5])
    (shown,) = table.game["challenge"]["cups"]
    assert (shown["dice"], shown["unsure"]) == ([2, 5], [0])
    doubt[1] = 5
    table.put(0, [2, 6])
    assert table.game["challenge"]["ask"]["reason"] == "a die is unclear"

    def picture():
        return cv2.imdecode(np.frombuffer(table.table.album.get(shown["picture"].rpartition("/")[2]), np.uint8), 1)

    before = picture()
    table.send({"do": "correct", "seat": 0, "dice": [3, 5]})
    assert 0 < np.count_nonzero(cv2.absdiff(before, picture()) > 60) < before.size / 50
    table.close()
    (label,) = table.folder.glob("corrections/*.json")
    assert json.loads(label.read_text()) == {"correction": 1, "view": "below", "read": [2, 5], "dice": [3, 5]}


def test_a_cup_that_was_ruled_on_or_corrected_is_not_called_checked(sit):
    table = sit("camera", "camera", "camera", build="table", dice=3)
    anns = table.put(0, [2, 5, 5])
    table.put(1, [1, 3, 4])
    table.put(2, [2, 3, 6])
    table.keys("2 5")
    table.put(0, table.devices.stage.reroll(anns, {0: 6}))
    table.keys("liar, ok, spot_on")
    table.send({"do": "correct", "seat": 1, "dice": [1, 3, 3]})
    assert [each["checked"] for each in table.game["verdict"]["cups"]] == [False, False, True]
