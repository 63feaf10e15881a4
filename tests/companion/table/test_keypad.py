import pytest

from companion.settings import Settings
from tests.companion.table.slips import HIDDEN

TWO, THREE = ("manual",) * 2, ("manual",) * 3


@pytest.mark.parametrize("pause", [0.06, 0.3, 1, 200])
@pytest.mark.parametrize(
    ("typed", "claims"),
    [
        ("5", []),
        ("3 4", ["3 fours"]),
        ("4 4 4 5 5 2", ["4 fours", "4 fives", "5 twos"]),
        ("3 5 + + 2", ["3 fives", "5 twos"]),
        ("4 5 - 1", ["4 fives", "3 ones"]),
        ("6 + + 3 + - 4", ["8 threes", "8 fours"]),
        ("4 5 6 undo 5 2", ["4 fives", "5 twos"]),
        ("4 5 undo", []),
    ],
)
def test_a_bid_is_the_count_and_then_the_face_at_any_pace(sit, typed, claims, pause):
    table = sit(*TWO)
    table.paced(typed, pause)
    assert (table.claims, table.view["notice"]) == (claims, None)


def test_half_a_bid_is_on_the_screen_with_whose_it_is(sit):
    table = sit(*TWO)
    table.keys("2 2, 3 +")
    assert (table.view["keypad"]["title"], table.view["keypad"]["typed"]) == ("Ben's bid", "4 of which face?")


@pytest.mark.parametrize("pause", [0.06, 1, 200])
def test_an_amendment_is_typed_as_a_bid_is(sit, pause):
    table = sit(*HIDDEN)
    table.keys("4 5, liar")
    table.press_keys(["5"])
    table.wait(pause)
    assert (table.claims, table.game["challenge"]["open"]) == (["4 fives"], False)
    table.press_keys(["3"])
    assert table.claims == ["5 threes"]


@pytest.mark.parametrize("pause", [0.06, 0.3, 200])
def test_each_cup_ends_with_ok_so_no_die_is_dropped(sit, pause):
    table = sit(*TWO, dice=3)
    table.send({"do": "set", "seat": 0, "stack": 2})
    table.keys("2 2, liar, ok")
    table.paced("2 2 ok 2 3 5 ok", pause)
    assert [cup["dice"] for cup in table.game["verdict"]["cups"]] == [[2, 2], [2, 3, 5]]


@pytest.mark.parametrize(("typed", "shown", "mend"), [("2 3 4 ok", "2 3 4", "undo ok"), ("2 ok", "2 _", "3 ok")])
def test_a_die_too_many_or_too_few_is_refused_and_can_be_mended(sit, typed, shown, mend):
    table = sit(*TWO, dice=2)
    table.keys(f"2 2, liar, ok, 5 6 ok, {typed}")
    assert "That cup has 2 dice, and you have typed" in table.view["notice"]["text"]
    assert (table.view["phase"], table.view["keypad"]["typed"]) == ("challenge", shown)
    table.keys(mend)
    assert table.game["verdict"]["cups"][1]["dice"] == [2, 3]


def test_a_stray_digit_after_the_last_cup_leaves_the_right_to_correct(sit):
    table = sit(*TWO, dice=2)
    table.keys("2 2, liar, ok, 5 6 ok, 2 3 ok 4")
    table.wait(200)
    assert (table.claims, table.game["can"]["correct"]) == ([], [0, 1])


def test_a_sixth_die_is_not_dropped_from_a_call(sit):
    table = sit(*TWO, game="poker")
    table.keys("4 4 4 2 2 2 ok")
    assert "no hand" in table.view["notice"]["text"] and not table.claims


def test_a_bouncing_pin_is_one_press_but_two_keys_from_a_screen_are_two(sit):
    table = sit(*TWO)
    for _ in range(4):
        table.devices.pad.tap("3")
        table.wait(0.01)
    assert (table.claims, table.view["keypad"]["typed"]) == ([], "3 of which face?")
    table.table.press("3", bounces=False)
    table.wait(0)
    assert table.claims == ["3 threes"]


def test_a_doubled_undo_is_refused_with_the_reason(sit):
    table = sit(*TWO)
    table.keys("1 2, 1 3, 1 4, undo undo")
    assert table.claims == ["1 two", "1 three"] and "pressed twice" in table.view["notice"]["text"]


def test_a_refused_key_says_why_until_the_next_move(sit):
    table = sit(*TWO)
    table.keys("3 1, 6 5")
    assert "After 3 ones, bid at least 7 fives" in table.view["notice"]["text"]
    table.keys("6 + 5")
    assert table.view["notice"] is None


def test_liar_after_half_a_bid_doubts_the_standing_one(sit):
    table = sit(*TWO)
    table.keys("2 5, 3 liar")
    assert (table.claims, table.game["challenge"]["seat"]) == (["2 fives"], 1)


def test_half_a_bid_never_lands_on_another_turn_and_its_dropping_is_told(sit):
    table = sit(*TWO)
    table.press_keys(["5"])
    table.send({"seat": 0, "do": "bid", "count": 2, "face": 2})
    assert "was dropped" in table.view["notice"]["text"]
    table.keys("3, 4 4")
    assert table.claims == ["2 twos", "4 fours"]


def test_the_rest_of_a_cup_that_a_screen_has_shown_meanwhile_is_no_bid(sit):
    table = sit(*TWO)
    table.keys("2 2, liar, ok, 1 2 3 4 5 ok, 6")
    table.send({"do": "show", "seat": 1, "dice": [6, 2, 3, 4, 5]})
    table.paced("2 3 4 5 ok", 0.7)
    assert (table.view["phase"], table.claims) == ("verdict", []) and "Too late" in table.view["notice"]["text"]


@pytest.mark.parametrize(("again", "heard"), [("2 ok 3 4", "3 4"), ("6 " * 14, "6 6")])
def test_somebody_who_keeps_on_typing_after_a_late_key_is_heard_again(sit, again, heard):
    table = sit(*TWO, dice=2)
    table.keys("2 2, liar, 6")
    table.send({"do": "show", "seat": 0, "dice": [6, 2]})
    table.paced(again, 0.4)
    assert table.view["keypad"]["typed"] == heard


def test_the_countdown_speaks_the_bid_which_can_be_amended(sit):
    table = sit(*HIDDEN)
    table.keys("4 5, liar")
    assert table.view["say"] == "Ben calls Liar on Ann: 4 fives."
    table.keys("5 4")
    assert (table.claims, table.game["challenge"]["open"]) == (["5 fours"], False)
    table.wait(3)
    assert table.game["challenge"]["open"]


def test_a_timer_from_one_challenge_never_fires_in_the_next(sit):
    table = sit(*HIDDEN, settings=Settings(countdown=4))
    table.keys("4 5, liar, undo, liar")
    table.wait(2)
    assert not table.game["challenge"]["open"]
    table.keys("undo")
    table.wait(60)
    assert table.view["phase"] == "bidding"


def test_a_whole_bid_game_and_its_rematch_on_the_keypad_alone(sit):
    table = sit(*TWO, start=False)
    table.keys("3, 2, +, ok")
    assert (table.game["rules"]["dice"], len(table.game["seats"])) == (3, 2)
    opener = table.game["opener"]
    table.keys("2 5, liar, ok, 1 2 undo 3 3 ok, 4 4 6 ok")
    assert table.game["verdict"]["sum"] == "0 fives + 1 one = 1, the bid was 2."
    table.keys("1 5, liar, ok, -, 1 5, liar, ok, -, ok")
    assert (table.view["phase"], table.game["ranking"]) == ("end", [[1 - opener], [opener]])
    table.keys("ok")
    assert (table.view["phase"], table.game["total"]) == ("shake", 6)


def test_a_whole_poker_game_on_the_keypad_alone(sit):
    table = sit(*TWO, start=False)
    table.keys("1, -, ok, 3, 3, 6, 2")
    assert (table.game["rules"]["ante"], table.game["on_turn"]) == (1, 0)
    table.keys("ok, 5 2 5 2 + + + - ok")
    assert (table.claims, table.game["stake"]) == (["two pair, fives and twos"], 3)
    table.keys("ok, undo, spot_on")
    assert table.game["verdict"]["outcome"] == "Ann takes the pot of 4 chips."
    while not table.game["ranking"]:
        table.keys("4 4 4 + + + ok, liar, ok, 1 2 3 5 5 ok")
    assert table.game["ranking"] == [[0], [1]]


def test_dice_that_make_no_call_are_refused(sit):
    table = sit(*TWO, game="poker")
    table.keys("4 4 2 ok")
    assert "no hand" in table.view["notice"]["text"] and not table.claims


def test_the_call_to_beat_stays_in_the_view_while_the_player_decides(sit):
    table = sit(*TWO, game="poker")
    table.keys("4 4 4 ok, ok, 5 5")
    assert (table.claims, table.view["keypad"]["typed"]) == (["three fours"], "5 5")


@pytest.mark.parametrize(("buttons", "typed"), [(False, "liar, 3"), (True, "liar3")])
def test_anyone_may_challenge(sit, buttons, typed):
    table = sit(*THREE, challenger="anyone", settings=Settings(seat_buttons=buttons))
    table.keys(f"1 2, {typed}")
    assert table.game["challenge"]["seat"] == 2


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("1, 2, 6 ok", {"seat": 1, "do": "correct", "dice": [6]}),
        ("2, ok", {"do": "void", "verdict": True}),
        ("3, 2", {"seat": 1, "do": "leave"}),
        ("5, 1, ok", {"do": "join", "name": "Player 4", "cup": "manual"}),
        ("5, 2, 2, 3", {"seat": 1, "do": "swap", "with": 2}),
        ("5, 3, 1, ok", {"seat": 0, "do": "set", "stack": 1}),
        ("5, 4, 3", {"seat": 2, "do": "opener"}),
        ("5, 5, ok", {"do": "end"}),
    ],
)
def test_each_item_of_the_menu_is_logged(sit, typed, line):
    table = sit(*THREE, dice=1)
    table.keys("1 6, liar, ok, 2 ok, 3 ok, 4 ok")
    table.hold_ok()
    table.keys(typed)
    assert table.table.state.record[-1] == line


def test_lamps_and_voice_follow_an_undo_a_correction_and_a_new_game(sit):
    table = sit(*THREE, dice=1)
    table.keys("1 6")
    assert table.devices.pad.lamp() == 1
    table.keys("undo")
    assert (table.devices.pad.lamp(), table.view["say"]) == (0, "Taken back. Ann opens.")
    table.keys("1 6, liar, ok, 2 ok, 3 ok, 4 ok")
    table.send({"seat": 2, "do": "correct", "dice": [6]})
    assert (
        table.view["say"]
        == "Corrected. 1 six, the bid was 1. Only just! Ann: take your die back. Ben: take one die out. Ben is out."
    )
    assert table.devices.pad.lamp() == 2
    table.send({"do": "end"})
    table.send({"do": "setup"})
    assert table.devices.pad.lamp() is None
