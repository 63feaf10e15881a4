"""Bluff and Chinese bar dice at a real table: on the keypad, with cameras and phones, put right, and in History."""

from contextlib import closing

import pytest

from companion.errors import IllegalError, MalformedError
from companion.history.sheets import rounds_sheet
from companion.record.files import as_text, replay
from companion.simulation.simulation import simulate
from companion.views.history import past_game_view
from tests.companion.table.readings import MIDDLE, challenge, cup, cups, film, photograph
from tests.companion.table.sitting import Sitting
from tests.companion.table.slips import THREE, TWO, sends, stacks
from tests.games import bid, liar

BLUFF = {"ones": "stars", "penalty": "difference"}
BAR = {"ones": "zhai", "penalty": "point"}
HANDS = [5, 5, 1], [2, 6, 1], [4, 5, 6]
LIFT = {"do": "lift"}


def scores(table):
    assert replay(as_text(table.table.state.record)).game.stacks == tuple(stacks(table).values())
    return list(stacks(table).values())


def test_on_the_keypad_ok_switches_to_zhai_and_back_and_the_coach_follows(sit):
    table = sit(*TWO, dice=5, **BAR)
    table.send({"do": "coach", "on": True})
    table.keys("3 4, 2 ok 5, 3 2")
    assert (table.view["say"], table.game["chance"]) == ("3 twos zhai. Ben.", pytest.approx(0.22477, abs=1e-5))
    table.keys("6 ok 2, 5 1")
    assert table.claims == ["3 fours", "2 fives zhai", "3 twos zhai", "6 twos fei", "5 ones zhai"]


def test_their_own_count_is_a_number_where_the_loss_depends_on_it(sit):
    table = sit(*THREE, dice=3, **BLUFF)
    sends(table, bid(0, 4, 5), liar(1), {"do": "show", "seat": 0, "dice": [5, 6, 1]})
    assert (table.game["can"]["count"], table.game["can"]["found"]) == ([], [2, 3, 4, 5, 6, 7, 8])
    for said, why in [
        ({"holds": True}, "how many"),
        ({"found": 1}, "rule that"),
        ({"found": 3, "holds": True}, "contradict"),
    ]:
        with pytest.raises(IllegalError, match=why):
            table.send({"do": "counted", **said})
    with pytest.raises(MalformedError, match="missing"):
        table.send({"do": "counted"})
    table.keys("+, 6 ok")
    assert (scores(table), table.game["verdict"]["found"]) == ([3, 1, 3], 6)
    table.hold_ok()
    table.keys("1, 3 ok")
    assert (scores(table), table.game["verdict"]["outcome"]) == (
        [2, 3, 3],
        "Ben: take your 2 dice back. Ann: take one die out.",
    )
    table.send({"do": "amend", "count": 5, "face": 5})
    assert scores(table) == [1, 3, 3]
    table.send({"do": "amend", "count": 5, "face": 4})
    assert (table.game["verdict"], scores(table)) == (None, [3, 3, 3]), "nobody has counted the fours"


def test_with_no_bid_the_loser_is_named_with_the_loss(sit):
    table = sit(*THREE, dice=3, **BLUFF)
    table.send(LIFT)
    photograph(table, cups(*HANDS))
    assert table.game["tally"] == [4, 3, 2, 3, 5, 2]
    table.keys("2, 2")
    assert scores(table) == [3, 1, 3]
    table.send({"do": "lost", "seat": 2, "amount": 5})
    assert scores(table) == [3, 3, 0]
    table.send({"do": "amend", "count": 4, "face": 6, "seat": 0})
    assert (scores(table), table.game["verdict"]["claims"][-1]["text"]) == ([1, 3, 3], "4 stars")


def test_an_amendment_to_zhai_turns_the_verdict(sit):
    table = sit(*THREE, dice=3, **BAR)
    table.send(LIFT)
    photograph(table, cups(*HANDS))
    assert table.game["tally"] == [2, 3, 2, 3, 5, 4]
    with pytest.raises(IllegalError, match="one point"):
        table.send({"do": "lost", "seat": 0, "amount": 2})
    table.keys("ok, 5 5, 1")
    assert scores(table) == [5, 4, 5]
    table.send({"do": "amend", "count": 5, "face": 5, "zhai": True})
    assert table.game["verdict"]["outcome"] == "Ben: that point is taken off. Ann takes a point: 1 of 5."


def test_a_game_for_points_has_no_lost_dice_and_keeps_every_cup_whole(sit):
    table = sit("camera", "camera", "camera", build="overhead", dice=3, points=3, **BAR)
    for seed, loser in enumerate("131"):
        table.keys("liar")
        film(table, cups(*HANDS[seed:], *HANDS[:seed], seed=seed))
        assert (table.game["question"], table.game["total"]) == (None, 9)
        table.keys(loser)
    assert (scores(table), [seat["dice"] for seat in table.game["seats"]]) == ([1, 3, 2], [3, 3, 3])
    table.hold_ok()
    table.keys("5, 3, 1, - - ok")
    assert scores(table) == [3, 3, 2]


def test_several_lost_dice_never_stand_in_for_a_cup(sit):
    table, ann, cy = sit(*THREE, **BLUFF), [5, 5, 6, 1, 2], [5, 6, 2, 3, 4]
    challenge(table, count=3)
    assert photograph(table, cups(ann, [5, 1, 2, 3, 4], cy)) is None and scores(table) == [5, 2, 5]
    challenge(table, count=3)
    assert photograph(table, cups(ann, [1, 2], cy, seed=1) + cup([5, 5, 6], MIDDLE)) == "3 dice too many"
    table.keys("ok")
    assert scores(table) == [5, 0, 5]
    sends(table, bid(2, 3, 5), liar(0))
    lost = cup([5, 5, 6, 1, 2], MIDDLE, seed=2)
    assert photograph(table, cups(cy, seed=2) + lost) == "Is a cup still down?"


@pytest.mark.parametrize(("could_be", "left"), [((4, 5), 3), ((4, 6), 3), ((5, 6), 1), ((1, 4), 2)])
def test_a_doubt_is_asked_about_if_it_could_change_the_loss_of_a_bid_that_holds_anyway(sit, could_be, left):
    table = sit(*TWO, dice=3, **BLUFF)
    challenge(table, count=2)
    asked = photograph(table, cups([5, 5, 6], [2, 3, could_be]))
    assert (bool(asked), scores(table)) == (left == 3, [3, left])


def test_a_seal_outlasts_a_corrected_point(sit):
    table = sit("camera", "camera", build="table", dice=2, **BAR)
    sends(table, LIFT, {"do": "lost", "seat": 0})
    table.put(0, [2, 5])
    table.send({"do": "lost", "seat": 1})
    assert table.game["seats"][0]["seal"] and scores(table) == [5, 4]


def test_history_tells_it_after_a_restart_and_nobody_was_out(sit):
    table = sit(*THREE, dice=3, points=1, **BAR)
    sends(table, bid(0, 4, 5, zhai=True), liar(1), {"do": "show_all", "dice": [*HANDS[0], *HANDS[1], *HANDS[2]]})
    assert (table.game["ranking"], [seat["in"] for seat in table.game["seats"]]) == ([[1, 2], [0]], [True] * 3)
    game_id = table.game["id"]
    table.close()
    with closing(Sitting.reopened(table.folder, "none", 0)) as again:
        past = again.table.league.game(game_id)
    (round_,) = past_game_view(past, lambda name: False)["rounds"]
    assert (round_["found"], round_["tally"]) == (3, [2, 3, 2, 3, 5, 4])
    assert (round_["sum"], "4 fives zhai" in rounds_sheet(past)) == ("3 fives with no wilds, the bid was 4.", True)


def test_set_up_refuses_what_makes_no_sense_and_keeps_what_it_had(sit):
    table = sit(*TWO, start=False)
    table.send({"do": "setup", "preset": "bar"})
    with pytest.raises(MalformedError, match="Spot on is played only"):
        table.send({"do": "setup", "rules": {"spot_on": "regain"}})
    assert table.view["setup"]["preset"] == "bar"


@pytest.mark.parametrize("preset", ["bluff", "bar"])
@pytest.mark.parametrize(
    ("seats", "build"),
    [
        (["phone", "computer", "manual"], "none"),
        *(pytest.param(["camera"] * 3, build, marks=pytest.mark.long) for build in ("table", "pod", "overhead")),
    ],
)
def test_whole_games_are_judged_rightly(preset, seats, build):
    tally = simulate("bid", preset, seats, build, 1, None, 1, lambda: None)
    assert (tally["games"], tally["wrong_verdicts"]) == (1, 0)
