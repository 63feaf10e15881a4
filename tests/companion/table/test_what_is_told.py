"""The view says which keys work, and what has gone wrong."""

from contextlib import closing

import pytest

from companion.errors import IllegalError, MalformedError
from companion.table.rig import Rig
from tests.companion.table.sitting import Sitting
from tests.companion.table.slips import TWO, keys, reopen, sends
from tests.games import bid, call, liar, move
from tests.tables import faults


def test_every_phase_names_its_keys_and_without_a_keypad_none_does(sit):
    table, said = sit(*TWO, start=False, dice=1), []
    steps = [
        {"do": "start"},
        move(0, "opener"),
        bid(0, 2, 1),
        liar(1),
        {"do": "open"},
        {"do": "counted", "holds": False},
        {"do": "next"},
    ]
    wanted = [
        "Start",
        "count, then face",
        "count, then face",
        "Liar",
        "Take back",
        "Type the dice",
        "result",
        "Rematch",
    ]
    for step, label in zip([{"do": "setup"}, *steps], wanted, strict=True):
        table.table.set_keypad(True)
        table.send(step)
        assert label in " ".join(keys(table).values()) and keys(table)["Hold OK"] == "Menu"
        table.table.set_keypad(False)
        table.wait(0)
        said.append(f"{table.view['prompt']} {table.view['say']} {table.view['keys'] or ''}")
    assert not [line for line in said if any(word in line for word in ("OK", "UNDO", "LIAR", "press", "["))]
    assert "no higher bid is left" in said[3]


def test_a_camera_fault_is_said_during_play_and_a_missing_part_is_not(sit):
    table = sit("camera", "camera", build="pod")
    table.table.set_fault("keys", lambda: "No keypad.", lasting=True)
    table.table.set_fault("camera", lambda: "Stalled.")
    table.devices.stage.frame = lambda frame=table.devices.stage.frame: frame() * 0
    for _ in range(4):
        table.film()
    troubles = faults(table.view)
    assert (troubles[0], "only black" in troubles[1], len(table.view["table"]["lacks"])) == ("Stalled.", True, 3)


def test_poker_shows_the_last_opening_die_and_who_is_all_in(sit):
    table = sit(*TWO, game="poker", chips=2, ante=1, start=False)
    table.keys("ok, 3, 5")
    assert table.game["opening_rolls"] == [{"seat": 0, "face": 3}, {"seat": 1, "face": 5}]
    assert table.view["say"] == "Ben rolled a 5. Ben opens."
    table.send(call(1, "five", 6, raised=1))
    assert ([seat["all_in"] for seat in table.game["seats"]], table.game["opening_rolls"]) == ([False, True], [])
    assert "nothing beats that" in table.view["prompt"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "Type a name"),
        ("\u200b\u3164", "cannot be seen"),
        ("ann\u200b  LEE", "cannot both be called"),
        ("x" * 25, "too long"),
    ],
)
def test_a_bad_name_is_refused_in_plain_words(sit, name, message):
    with pytest.raises((IllegalError, MalformedError), match=message):
        sit(*TWO, start=False).send(
            {"do": "setup", "seats": [{"name": each, "cup": "manual"} for each in ("Ann Lee", name)]}
        )


def test_a_game_that_cannot_be_shown_stops_neither_the_table_nor_its_next_start(tmp_path, monkeypatch, caplog):
    def no_sixes(claim):
        assert claim.what.face != 6
        return claim_view(claim)

    from companion.games.bid.wording import claim_view

    monkeypatch.setattr("companion.games.bid.wording.claim_view", no_sixes)
    with closing(Sitting(tmp_path, TWO)) as table:
        sends(table, bid(0, 1, 6), {"do": "sound", "on": False})
        assert table.view["table"]["stuck"] and len(caplog.records) == 1
    assert "cannot be shown" in reopen(tmp_path, Rig()).notice.text
    assert reopen(tmp_path, Rig(), {"do": "undo"}).phase == "shake"
