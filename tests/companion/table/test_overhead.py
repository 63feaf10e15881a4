"""The reveal under an overhead camera: simulated frames, the real reader and a real table."""

import json
from contextlib import closing
from itertools import chain

import cv2
import numpy as np
import pytest

from companion.errors import IllegalError
from companion.record.files import as_text, replay
from tests.companion.table.above import HANDS, liar, look, named, next_round, slammed
from tests.companion.table.sitting import Sitting
from tests.tables import faults
from web import create_app


def test_the_verdict_waits_for_one_picture_of_every_die_and_of_the_lost_ones(sit):
    table, top = slammed(sit, spares=[5, 5, 1, 2])
    liar(table)
    top.lift(0, 1)
    # The four lost dice would make up the number, with Cy's cup still down.
    assert (look(table)["verdict"], table.game["photo"], table.view["prompt"]) == (None, None, "5 of 9 seen")
    top.cover(0)
    top.lift(2)
    assert (look(table)["verdict"], table.game["overhead"]["seen"]) == (None, 6)
    top.lift(0)
    game = look(table)
    assert game["verdict"]["found"] == 4 and named(game["verdict"]) == dict(enumerate(HANDS))
    assert sorted(die["value"] for die in game["photo"]["dice"] if die["out"]) == [1, 2, 5, 5]

    # What is stored has none of the room.
    client = create_app(table.table).test_client()
    whole, stored = (client.get(game["photo"][url]).data for url in ("whole", "picture"))
    table.send({"do": "end"})
    assert sorted(die["value"] for die in table.table.photos.try_out(lambda: whole)["dice"] if die["sure"]) == sorted(
        chain([5, 5, 1, 2], *HANDS)
    )
    corner = cv2.imdecode(np.frombuffer(stored, np.uint8), cv2.IMREAD_COLOR)[:4, :4]
    assert np.ptp(corner) < 12


def test_dice_that_are_pushed_to_the_middle_count_once(sit):
    table, top = slammed(sit, [[2, 5, 5], [1, 3, 6]])
    liar(table)
    top.lift(0)
    look(table)
    top.push(0, 1)
    assert look(table)["verdict"] is None and table.game["overhead"]["seen"] == 3
    top.lift(1)
    assert look(table)["verdict"]["found"] == 3


def test_cups_lifted_before_liar_count_and_a_peek_is_no_lost_die(sit):
    table, top = slammed(sit, spares=[5])
    top.lift(0)
    look(table)
    table.wait(2)
    top.cover(0)
    look(table)
    top.lift(0, 1, 2)
    look(table)
    table.wait(12)
    liar(table)
    assert look(table)["verdict"]["found"] == 4


def test_a_challenge_is_amended_before_its_verdict_and_after_it(sit):
    table, top = slammed(sit)
    liar(table)
    table.send({"do": "shout", "on": True})
    top.lift(0, 1, 2)
    assert (look(table)["photo"], table.game["can"]["undo"]) == (None, True)
    table.send({"do": "amend", "count": 5, "face": 5})
    assert (table.game["verdict"]["loser"], table.game["verdict"]["found"]) == (0, 4)

    with pytest.raises(IllegalError):
        table.send({"do": "amend", "count": 10, "face": 6})
    table.send({"do": "amend", "count": 3, "face": 6})
    assert (table.game["verdict"]["loser"], table.game["verdict"]["found"]) == (1, 3)
    assert replay(as_text(table.table.state.record)).game.stacks == (3, 1, 4)
    table.send({"do": "bid", "seat": 1, "count": 1, "face": 2})
    assert not table.game["can"]["amend"]


def test_seats_are_learnt_from_their_counts_and_then_known_by_their_places(sit):
    table, top = slammed(sit, [[5, 5, 5], [5, 2, 3], [4, 4, 6]])
    rounds = [
        (None, []),
        ([[2, 2, 3], [1, 4], [6, 6, 4]], [1]),  # Ben has lost a die.
        ([[3, 4], [2, 6], [5, 5, 6]], [0, 1, 2]),  # So has Ann: Ben is known by his place, and she is the other.
    ]
    for hands, owners in rounds:
        if hands:
            next_round(table, top, hands)
        liar(table)
        top.lift(0, 1, 2)
        assert named(look(table)["verdict"]) == {seat: sorted(hands[seat]) for seat in owners}


def test_places_are_not_learnt_again_from_a_picture_that_is_older_than_a_swap(sit):
    table, top = slammed(sit, [[2, 5, 5], [1, 3]])
    liar(table)
    top.lift(0, 1)
    assert list(named(look(table)["verdict"])) == [0, 1]
    table.send({"do": "swap", "seat": 0, "with": 1})
    table.send({"do": "opener", "seat": 0})
    table.send({"do": "bid", "seat": 0, "count": 1, "face": 5})
    liar(table)
    table.send({"do": "show_all", "dice": [5, 5, 5, 5]})
    table.send({"do": "set", "seat": 1, "stack": 2})
    next_round(table, top, [[3, 4], [2, 6]])
    liar(table)
    top.lift(0, 1)
    # Nobody has seen where the lost dice went, and they are as many as a cup.
    assert look(table)["overhead"]["unsure"]
    table.keys("ok, ok")
    assert (table.game["verdict"]["found"], named(table.game["verdict"])) == (0, {})


def test_a_picture_that_the_players_have_mended_stays_until_it_stands_for_other_cups(sit):
    table, top = slammed(sit)
    liar(table)
    top.lift(0)
    look(table)
    table.send({"do": "look"})
    table.send({"do": "mend", "photo": table.game["photo"]["id"], "edits": [{"die": 0, "value": 6}]})
    top.lift(1, 2)
    assert (look(table)["verdict"], table.game["photo"]["seen"]) == (None, 3)
    table.send({"do": "show", "seat": 1, "dice": [1, 3]})
    assert look(table)["verdict"]["found"] == 4


def test_after_a_restart_in_the_reveal_the_table_is_asked(sit):
    table, top = slammed(sit, [[2, 5, 5], [1, 3]])
    liar(table)
    table.send({"do": "open"})
    table.close()
    with closing(Sitting.reopened(table.folder, "overhead", 0)) as again:
        again.devices.overhead.top = top
        top.lift(0, 1)
        assert look(again)["photo"] is None
        again.send({"do": "look"})
        photo = again.game["photo"]
        assert again.game["verdict"] is None and photo["reason"]
        # Nothing now tells the clutter in the middle from the cups' dice.
        clutter = [{"die": place, "out": True} for place, die in enumerate(photo["dice"]) if abs(die["x"] - 960) < 400]
        again.send({"do": "mend", "photo": photo["id"], "edits": clutter, "accept": True})
        assert again.game["verdict"]["found"] == 3


def test_poker_reads_the_opening_roll_and_only_the_callers_dice(sit):
    table = sit("camera", "camera", build="overhead", game="poker", start=False)
    top = table.devices.overhead.laid(2)
    top.leave([6, 6])
    table.send({"do": "start"})
    look(table)
    for seat, face in enumerate([4, 2]):
        top.roll_out(seat, [face])
        look(table)
    assert [each["face"] for each in table.game["opening_rolls"]] == [4, 2]
    top.throw([[1, 2, 3, 4, 6], [3, 3, 3, 2, 6]])
    look(table)
    table.wait(10)
    table.keys("2 2 ok, ok, 3 3 3 ok, liar")
    top.lift(0)
    assert look(table)["verdict"] is None
    top.lift(1)
    assert named(look(table)["verdict"]) == {1: [2, 3, 3, 3, 6]} and table.game["verdict"]["holds"]


def test_dice_that_are_rolled_at_once_to_open_are_asked_about(sit):
    table = sit("camera", "camera", build="overhead", game="poker", start=False)
    top = table.devices.overhead.laid(2)
    table.send({"do": "start"})
    look(table)
    top.roll_out(0, [3])
    top.roll_out(1, [5])
    assert look(table)["photo"]["whose"] == 5
    table.send({"do": "opening_roll", "seat": 1, "face": 5})
    assert table.game["opener"] == 1


def test_the_preview_says_whether_a_die_is_large_enough_and_ends_with_the_set_up(sit):
    table = sit("camera", "camera", build="overhead", start=False)
    client, camera = create_app(table.table).test_client(), table.devices.overhead
    assert client.get("/api/aim").json["large_enough"] is None
    camera.top.roll_out(0, [3, 4, 5])
    table.film()
    assert client.get("/api/aim").json["large_enough"] and client.get("/api/aim.jpg").mimetype == "image/jpeg"
    camera.watchers.feed(0, cv2.resize(camera.top.frame(), None, fx=0.7, fy=0.7), table.now)
    assert "too small" in client.get("/api/aim").json["text"]
    assert client.get("/api/aim.jpg", headers={"Host": "192.168.1.9"}).status_code == 403
    table.send({"do": "start"})
    for path in ("/api/aim", "/api/aim.jpg"):
        assert json.loads(client.get(path).data)["error"]["kind"] == "not_allowed"


def test_dice_that_are_put_down_on_bare_table_never_stand_in_for_a_cup_unasked(sit):
    table, top = slammed(sit, [[2, 5, 5], [1, 3]], spares=[6])
    liar(table)
    top.lift(0)
    look(table)
    top.leave([5, 5])
    assert look(table)["verdict"] is None


def test_a_camera_in_the_dark_says_so(sit):
    table, top = slammed(sit)
    liar(table)
    for _ in range(5):
        table.devices.overhead.watchers.feed(0, top.frame() // 100, table.now)
        table.wait(0.1)
    assert "sees only black" in faults(table.view)[0]
    assert not look(table)["verdict"] and faults(table.view) == []


def test_simulated_players_put_back_the_dice_that_the_camera_misses(sit, monkeypatch):
    monkeypatch.setattr("companion.simulation.overhead._MISHAPS", 1)
    table = sit("camera", "camera", build="overhead")
    table.watched = True
    monkeypatch.setattr(table.hands._random, "randint", lambda least, _most: least)  # One cup at a time.

    def let_them_be():
        while table.handle_cups(table.moment):
            pass

    let_them_be()
    table.send({"do": "bid", "seat": 0, "count": 3, "face": 5})
    liar(table)
    let_them_be()
    table.keys("ok")
    assert table.game["question"]["text"] == "5 dice are missing"
    let_them_be()
    assert table.game["question"]["text"] == "A die has changed since the cups came up"  # They lie differently now.
    table.keys("ok")
    assert table.game["verdict"]["found"] == sum(die in (1, 5) for seat in (0, 1) for die in table.cups.dice(seat))
