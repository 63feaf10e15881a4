import pytest

from companion.settings import Settings

TWO, THREE = ("manual",) * 2, ("manual",) * 3


@pytest.mark.parametrize(
    ("typed", "claims"),
    [
        ("5", ["1 five"]),
        ("4 5", ["4 fives"]),
        ("4 4", ["4 fours"]),
        ("4, 5", ["1 four", "1 five"]),
        ("3 1, 5", ["3 ones", "7 fives"]),
        ("3 5, + + 2", ["3 fives", "5 twos"]),
        ("4 5, - 1", ["4 fives", "3 ones"]),
        ("6 + + 3", ["8 threes"]),
        ("4 5, 6, undo", ["4 fives"]),
        ("4 5, + undo", ["4 fives"]),
        ("4 5 5", ["4 fives"]),
        ("2, 3, 4, undo undo", ["1 two", "1 three"]),
    ],
)
def test_bids(sit, typed, claims):
    table = sit(*TWO)
    table.keys(typed)
    assert table.claims == claims


def test_a_bouncing_key_is_one_press(sit):
    table = sit(*TWO)
    for _ in range(4):
        table.devices.pad.tap("3")
        table.wait(0.01)
    table.wait(1)
    assert table.claims == ["1 three"]


def test_a_refused_key_says_why_until_the_next_move(sit):
    table = sit(*TWO)
    table.keys("3 1, 6 5")
    assert "After 3 ones, bid at least 7 fives" in table.view["notice"]["text"]
    table.keys("5")
    assert table.view["notice"] is None


def test_liar_on_the_heels_of_a_lone_face_key_doubts_that_bid(sit):
    table = sit(*TWO)
    table.keys("5 liar")
    assert (table.claims, table.game["challenge"]["seat"]) == (["1 five"], 1)


def test_half_a_bid_never_lands_on_another_turn(sit):
    table = sit(*TWO)
    table.press_keys(["5"])
    table.send({"seat": 0, "do": "bid", "count": 2, "face": 2})
    table.wait(5)
    assert table.claims == ["2 twos"]


def test_the_countdown_speaks_the_bid_which_can_be_amended(sit):
    table = sit(*TWO)
    table.keys("4 5, liar")
    assert table.view["say"] == "Ben calls Liar on Ann: 4 fives."
    table.keys("5 4")
    assert (table.claims, table.game["challenge"]["open"]) == (["5 fours"], False)
    table.wait(3)
    assert table.game["challenge"]["open"]


def test_a_timer_from_one_challenge_never_fires_in_the_next(sit):
    table = sit(*TWO, settings=Settings(countdown=4))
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
    table.keys("2 5, liar, ok, 1 2 undo 3 3, 4 4 6")
    assert table.game["verdict"]["sum"] == "0 fives + 1 one = 1, the bid was 2."
    table.keys("5, liar, ok, -, 5, liar, ok, -, ok")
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
        table.keys("4 4 4 + + + ok, liar, ok, 1 2 3 5 5")
    assert table.game["ranking"] == [[0], [1]]


def test_dice_that_make_no_call_are_refused(sit):
    table = sit(*TWO, game="poker")
    table.keys("4 4 2 ok")
    assert "no hand" in table.view["notice"]["text"] and not table.claims


def test_the_call_to_beat_stays_in_the_view_while_the_player_decides(sit):
    table = sit(*TWO, game="poker")
    table.keys("4 4 4 ok, ok, 5 5")
    assert (table.claims, table.view["keypad"]["typed"]) == (["three fours"], "5 5")


def test_spoken_mode_asks_who_called_and_the_last_bid(sit):
    table = sit(*THREE, spoken=True)
    table.keys("liar")
    assert table.view["keypad"]["title"] == "Who called?"
    table.keys("1, 6, +, 4")
    assert table.view["say"] == "Ann calls Liar on Cy: 7 fours."
    table.keys("undo")
    assert not table.claims
    table.keys("liar, 1, spot_on, 2, 3")
    assert table.view["say"] == "Ann calls Liar on Ben: 2 threes."


@pytest.mark.parametrize(("buttons", "typed"), [(False, "liar, 3"), (True, "liar3")])
def test_anyone_may_challenge(sit, buttons, typed):
    table = sit(*THREE, challenger="anyone", settings=Settings(seat_buttons=buttons))
    table.keys(f"2, {typed}")
    assert table.game["challenge"]["seat"] == 2


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("1, 2, 6", {"seat": 1, "do": "correct", "dice": [6]}),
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
    table.keys("6, liar, ok, 2, 3, 4")
    table.hold_ok()
    table.keys(typed)
    assert table.table.state.record[-1] == line


def test_lamps_and_voice_follow_an_undo_a_correction_and_a_new_game(sit):
    table = sit(*THREE, dice=1)
    table.keys("6")
    assert table.devices.pad.lamp() == 1
    table.keys("undo")
    assert (table.devices.pad.lamp(), table.view["say"]) == (0, "Taken back. Ann opens.")
    table.keys("6, liar, ok, 2, 3, 4")
    table.send({"seat": 2, "do": "correct", "dice": [6]})
    assert (
        table.view["say"]
        == "Corrected. 1 six, the bid was 1. Ann: take your die back. Ben: take one die out. Ben is out."
    )
    assert table.devices.pad.lamp() == 2
    table.send({"do": "end"})
    table.send({"do": "setup"})
    assert table.devices.pad.lamp() is None
