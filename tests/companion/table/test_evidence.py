"""Cups, counts and windows are checked against what the table knows."""

import pytest

from companion.errors import IllegalError
from companion.table.rig import Rig
from tests.companion.table.slips import keys, reopen
from tests.games import move


def test_the_same_cup_is_never_counted_twice_and_can_be_given_to_its_owner(sit):
    table = sit("camera", "camera", "camera", build="pod", dice=4)
    table.keys("4 5, liar, ok")
    bens = table.put(0, [5, 5, 5, 2])
    table.put(0, bens)
    ask = table.game["challenge"]["ask"]
    assert (ask["seat"], ask["twin"], keys(table)["OK"]) == (1, 0, "Ben's, counted for Ann by mistake")
    table.keys("ok")
    assert [(cup["seat"], bool(cup["picture"])) for cup in table.game["challenge"]["cups"]] == [(1, True)]
    table.send(move(2, "next_cup"))
    table.put(0, [3, 3, 4, 6])
    table.put(0, [2, 3, 4, 4])
    assert [cup["dice"] for cup in table.game["verdict"]["cups"]] == [[2, 3, 4, 4], [2, 5, 5, 5], [3, 3, 4, 6]]
    table.send(move(0, "move_cup", to=2))
    assert table.game["verdict"]["cups"][0]["dice"] == [3, 3, 4, 6]
    table.send(move(2, "reread"))
    assert (table.game["verdict"], table.game["total"], table.game["challenge"]["next"]) == (None, 12, 2)
    table.put(0, [1, 2, 3, 4])
    assert table.game["verdict"]["holds"]


def test_a_count_that_the_open_cups_rule_out_is_refused(sit):
    table = sit("camera", "manual", build="table", dice=3)
    table.put(0, [5, 5, 2])
    table.keys("2 5, liar")
    assert table.game["can"]["count"] == [True, False]  # A sealed cup tells nothing yet.
    with pytest.raises(IllegalError, match="rule that count out"):
        table.send({"do": "counted", "holds": False})
    assert table.game["can"]["count"] == [True] and "-" not in keys(table)
    table.keys("+")
    with pytest.raises(IllegalError, match="rule that count out"):
        table.send({"do": "recount", "holds": False})


def test_seats_follow_their_windows_through_a_new_calibration(tmp_path):
    left, right, elsewhere = (0, 100, 100, 50), (0, 300, 100, 50), (0, 200, 300, 50)
    reopen(tmp_path, Rig("table", 2, places=(left, right)), {"do": "start"}, {"do": "end"})
    view = reopen(tmp_path, Rig("table", 2, places=((0, 305, 98, 48), left)))
    assert [seat.window for seat in view.game.seats] == [1, 0]
    view = reopen(tmp_path, Rig("table", 2, places=(left, elsewhere)))
    assert ([seat.window for seat in view.setup.seats], view.setup.claiming) == ([0, None], 1)
    assert "windows have moved" in view.notice.text


def test_a_game_without_the_camera_leaves_the_chosen_cups_alone(tmp_path):
    newcomer = {"do": "join", "name": "Cy", "cup": "camera"}
    view = reopen(
        tmp_path, Rig(camera_meant=True), {"do": "start"}, newcomer, {"do": "end"}, {"do": "start"}, {"do": "end"}
    )
    assert [seat.cup for seat in view.game.seats] == ["manual"] * 3
    assert [seat.cup for seat in reopen(tmp_path, Rig("pod", 1), {"do": "start"}).game.seats] == ["camera"] * 3
