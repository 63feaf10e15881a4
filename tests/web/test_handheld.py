"""A phone in a hand, as the table sees it. The readings are made up, except in the first test."""

import json
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from companion.runtime import handheld
from tests.browser.games import begin
from tests.tables import Served
from tests.web.test_frames import camera_phone, send
from vision import Die, Reading
from vision.simulator import Tabletop
from vision.simulator.trembling import trembled

BLANK = np.zeros((1200, 1600, 3), np.uint8)
PLACES = [(400, 400), (470, 430), (410, 490), (1100, 700), (1180, 720), (1130, 790), (800, 200)]


@pytest.fixture
def table(tmp_path):
    with Served(tmp_path, countdown=30, patience=20) as served:
        begin(served, dice=3)
        served.do("bid", seat=0, count=3, face=4)
        yield served


@pytest.fixture
def sees(table, monkeypatch):
    """Sends a frame that is read as these dice. A doubtful one is given as the values that it could be."""
    camera = camera_phone(table)

    def sees(*values, size=40, places=PLACES):
        dice = [
            Die(x, y, size, 0, could_be=np.atleast_1d(each).tolist())
            for (x, y), each in zip(places, values, strict=False)
        ]
        dice = [
            replace(d, value=d.could_be[0], could_be=tuple(d.could_be), doubt="glare" * (len(d.could_be) > 1))
            for d in dice
        ]
        reading = Reading("unsure" if any(die.doubt for die in dice) else "ok", [], tuple(dice), complete=True)
        monkeypatch.setattr(handheld, "read_cup", lambda *_, **__: reading)
        status, answer = send(camera, BLANK)
        assert status == 200
        return answer["finder"]

    return sees


def found(table):
    return (table.view["game"]["verdict"] or {}).get("found")


def test_it_waits_for_the_last_cup_and_settles_on_the_second_whole_frame(table):
    top, random = Tabletop(1, 2, "phone"), Random(1)
    top.throw([[4, 4, 2], [1, 5, 6]])
    table.do("liar", seat=1)
    top.lift(0)
    answers = [send(table, trembled(top.scene().frame, random))[1] for _ in range(2)]
    assert [(each["finder"]["seen"], each["finder"]["expected"]) for each in answers] == [(3, 6)] * 2
    game = table.view["game"]
    assert "value" not in json.dumps(answers) and game["photo"] is None and game["can"]["undo"]
    top.lift(1)
    assert [send(table, trembled(top.scene().frame, random)) and found(table) for _ in range(2)] == [None, 3]


def test_nothing_is_read_outside_a_challenge(table, sees):
    assert [sees(4, 4, 2, 1, 5, 6) for _ in range(2)] == [None, None]
    table.do("liar", seat=1)
    assert sees(4, 4, 2, 1, 5, 6) and found(table) is None
    assert sees(4, 4, 2, 1, 5, 6) and found(table) == 3
    assert sees(4, 4, 4, 4, 4, 4) is sees(4, 4, 4, 4, 4, 4) is None and found(table) == 3


def test_a_frame_from_before_a_void_agrees_with_none_after_it(table, sees):
    table.do("liar", seat=1)
    sees(4, 4, 2, 1, 5, 6)
    table.do("void")
    table.do("bid", seat=0, count=3, face=4)
    table.do("liar", seat=1)
    assert sees(4, 4, 2, 1, 5, 6) and found(table) is None


def test_a_misread_in_one_frame_gives_no_verdict_and_a_doubt_is_settled_by_the_next(table, sees):
    table.do("liar", seat=1)
    sees(4, 4, 2, 1, 4, 6)
    assert sees((2, 4), 4, 2, 1, 5, 6) and found(table) is None
    assert sees(4, 4, 2, 1, (4, 5), 6) and found(table) == 3


def test_a_doubt_that_stays_is_asked_about_once_and_a_clear_frame_still_settles_it(table, sees):
    table.do("liar", seat=1)
    asked = [sees((2, 4), 4, 2, 1, 5, 6) and table.view["game"]["photo"] for _ in range(handheld.ASK_AFTER + 2)]
    assert asked[: handheld.ASK_AFTER - 1] == [None] * 3 and asked[-3] == asked[-1] and not asked[-1]["settled"]
    assert sees(4, 4, 2, 1, 5, 6) and found(table) == 3


def test_a_lost_die_does_not_stand_in_for_a_cup_that_is_down(table, sees):
    table.do("undo")
    table.do("set", seat=1, stack=2)
    table.do("bid", seat=0, count=1, face=4)
    table.do("liar", seat=1)
    assert sees(4, 4, 2, 1, 5) and sees(4, 4, 2, 1, 5) and found(table) == 3
    table.do("next")
    table.do("bid", seat=1, count=1, face=4)
    table.do("liar", seat=0)
    elsewhere = [(300, 800), (380, 790), (330, 870), (800, 600)]
    finders = [sees(3, 5, 6, 2, places=elsewhere) for _ in range(6)]
    assert "Lost dice could" in finders[-1]["advice"]
    assert table.view["phase"] == "challenge" and table.view["game"]["photo"] is None


@pytest.mark.parametrize(
    ("options", "advice"),
    [({"size": 20}, "Closer."), ({"places": [(30, 400), (90, 420)]}, "From higher up."), ({}, "Lift every cup")],
)
def test_advice_on_a_frame_that_lacks_dice(table, sees, options, advice):
    table.do("liar", seat=1)
    assert sees(4, 4, **options)["advice"].startswith(advice)
