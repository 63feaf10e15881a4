import pytest

HAND = [2, 3, 4, 4, 6]


def test_cups_come_in_turn_and_each_is_counted_once(sit):
    table = sit("camera", "camera", "camera", build="pod", dice=2)
    table.put(0, [6, 6])
    table.keys("1 2, 3 3, liar, ok")
    assert not any(seat["seal"] for seat in table.game["seats"])
    assert table.view["prompt"].startswith("Ben: clear the window")
    table.put(0, [3, 4])
    table.film()
    assert (table.game["challenge"]["next"], len(table.game["challenge"]["cups"])) == (2, 1)
    table.put(0, [1, 5])
    table.put(0, [2, 3])
    assert [cup["dice"] for cup in table.game["verdict"]["cups"]] == [[2, 3], [3, 4], [1, 5]]


def test_the_wrong_number_of_dice_is_asked_about_and_can_be_mended(sit):
    table = sit("camera", "camera", build="pod")
    table.keys("1 2, liar, ok")
    table.put(0, [1, 2, 3, 4])
    assert table.game["challenge"]["ask"]["reason"] == "4 of 5 seen"
    table.put(0, HAND)
    assert table.game["challenge"]["cups"][0]["dice"] == HAND


def test_taking_a_move_back_while_a_cup_slides_in_hangs_nothing(sit):
    table = sit("camera", "camera", build="pod")
    table.keys("1 2, liar")
    table.devices.stage.put(0, table.devices.stage.throw(HAND))
    next(table.devices.film(lambda: table.now))
    table.keys("undo")
    table.film()
    table.keys("1 3")
    assert table.claims == ["1 two", "1 three"]


def test_a_dead_camera_falls_back_to_the_keypad(sit):
    table = sit("camera", "camera", build="pod", dice=1)
    table.table.set_fault("camera", lambda: "The camera has stopped.", [0])
    table.keys("1 2, liar, ok")
    assert table.view["prompt"].startswith("Ann: enter your dice") and table.view["table"]["lacks"]
    table.keys("2 ok, 5 ok")
    assert table.game["ranking"] == [[0], [1]]


def test_the_camera_reads_the_opening_roll_with_a_tie(sit):
    table = sit("camera", "camera", "camera", build="pod", game="poker", start=False)
    table.keys("ok")
    for face in (5, 2, 5, 1, 3):
        assert table.view["phase"] == "opening_roll"
        table.put(0, [face])
    assert table.game["on_turn"] == 2


@pytest.fixture
def poker(sit):
    table = sit("camera", "camera", build="pod", game="poker")
    table.cup = table.put(0, HAND)
    return table


def test_rolls_are_counted_by_dice_that_moved_and_a_fourth_is_only_flagged(poker):
    stage, rolls = poker.devices.stage, [poker.game["rolls"]]
    for change in ({}, {0: 2}, {}, {0: 4, 1: 5}, {4: 1}):
        poker.cup = poker.put(0, stage.reroll(poker.cup, change))
        rolls.append(poker.game["rolls"])
    assert (rolls, poker.game["fourth_roll"]) == ([1, 1, 2, 2, 3, 3], True)
    poker.keys("ok")
    assert not poker.game["fourth_roll"]


def test_kept_dice_may_leave_the_window_between_rolls(poker):
    cup = poker.devices.stage.reroll(poker.cup, {0: 1, 1: 1, 4: 5})
    poker.put(0, type(cup)(tuple(cup.pieces[place] for place in (0, 1, 4))))
    poker.put(0, cup)
    assert poker.game["rolls"] == 2
    poker.keys("4 4 1 1 ok, liar, ok")
    assert poker.game["verdict"]["cups"][0]["dice"] == [1, 1, 4, 4, 5]


def test_the_callers_cup_put_back_does_not_cost_the_challenge(poker):
    poker.keys("4 4 ok")
    assert poker.game["seats"][0]["seal"]
    poker.put(0, poker.cup)
    poker.lift(0)
    assert poker.game["can"]["shout"]["liar"] == [1]
    poker.keys("liar, ok")
    assert poker.game["verdict"]["cups"][0]["checked"]


def test_a_die_changed_after_the_call_is_disputed(poker):
    poker.keys("4 4 4 ok")
    poker.put(0, poker.devices.stage.reroll(poker.cup, {0: 4}))
    poker.keys("liar, ok")
    assert poker.game["challenge"]["disputes"][0]["sealed"] == HAND


def test_the_next_players_roll_counts_once_and_can_be_undone(poker):
    poker.keys("4 4 ok, ok")
    poker.put(0, [1, 1, 1, 2, 3])
    assert (poker.game["rolls"], poker.game["can"]["shout"]["liar"]) == (1, [])
    poker.keys("undo, liar, ok")
    assert poker.game["verdict"]["cups"][0]["dice"] == HAND


@pytest.mark.parametrize("rerolled", [[0], [0, 1], [0, 1, 2, 3, 4]])
def test_the_next_players_throw_is_theirs_however_like_the_last_it_lies(poker, rerolled):
    poker.keys("4 4 ok")
    cup = poker.put(0, poker.devices.stage.reroll(poker.cup, dict.fromkeys(rerolled, 1)))
    poker.keys("5 5 ok, liar, ok")
    assert [(each["seat"], each["dice"]) for each in poker.game["verdict"]["cups"]] == [(1, sorted(cup.values))]


def test_a_cup_left_on_the_pod_is_never_sealed_as_the_next_players(poker):
    poker.keys("4 4 ok, 5 5 ok")
    poker.devices.stage.wave(0)
    poker.film()
    poker.keys("liar, ok")
    assert poker.view["prompt"].startswith("Ben: clear the window")
    poker.put(0, [1, 2, 3, 5, 5])
    assert poker.game["verdict"]["holds"]


@pytest.mark.parametrize("unseen", ["off the window", "camera stalled"])
def test_a_hand_that_may_have_been_rolled_unseen_is_read_at_the_challenge(poker, unseen):
    if unseen == "camera stalled":
        poker.table.set_fault("camera", lambda: "The camera has stopped.", [0])
    else:
        poker.lift(0)
    poker.keys("5 5 5 ok, liar, ok")
    assert poker.game["seats"][0]["seal"] is None
    poker.put(0, [4, 4, 5, 5, 5])
    assert poker.game["verdict"]["holds"]


def test_an_amended_call_keeps_its_seal(poker):
    poker.keys("4 4 4 ok, liar, 4 4 ok, ok")
    verdict = poker.game["verdict"]
    assert (verdict["claims"][-1]["text"], verdict["holds"], verdict["cups"][0]["checked"]) == (
        "a pair of fours",
        True,
        True,
    )


def test_a_hand_that_was_never_challenged_is_in_no_export_picture_or_history(sit):
    table = sit("camera", "camera", build="pod", game="poker", chips=1)
    table.put(0, [1, 1, 2, 2, 6])
    table.keys("1 1 ok")
    table.put(0, [3, 3, 5, 5, 5])
    table.keys("5 5 ok, liar, ok")
    kept = table.table.league.game(table.game["id"])
    table.close()
    assert "[3, 3, 5, 5, 5]" in kept.record and "1, 1, 2, 2, 6" not in str((kept.record, kept.verdicts))
    assert [path.stem[-1] for path in table.folder.glob("pictures/*")] == ["1"]


def test_a_fourth_roll_that_was_played_past_is_not_laid_on_the_next_player(poker):
    for place in range(3):
        poker.cup = poker.put(0, poker.devices.stage.reroll(poker.cup, {place: 1}))
    assert poker.game["fourth_roll"]
    poker.keys("4 4 ok")
    assert poker.view["prompt"] == "Ben: roll, or call Liar"
    poker.keys("ok")
    assert poker.game["rolls"] == 1
