"""A key or an action does what its label said, however late it comes."""

import pytest

from companion.errors import IllegalError
from tests.companion.table.slips import HIDDEN, THREE, TWO, sends, stacks
from tests.games import bid, liar


@pytest.mark.parametrize("key", ["plus", "minus", "ok", "4"])
def test_a_key_just_after_the_countdown_does_nothing_and_says_so(sit, key):
    table = sit(*HIDDEN)
    sends(table, bid(0, 2, 5), liar(1))
    table.wait(3)
    table.wait(0.1)
    table.devices.pad.tap(key)
    table.wait(0)
    assert (table.view["phase"], table.view["keypad"]) == ("challenge", None)
    assert "Too late" in table.view["notice"]["text"]


def test_amending_holds_the_countdown_which_then_starts_afresh(sit):
    table = sit(*HIDDEN)
    table.keys("5 2, liar, -")
    table.wait(20)
    assert (table.game["challenge"]["held"], table.game["verdict"]) == (True, None)
    table.keys("5")
    table.send({"do": "shout", "on": True})
    table.wait(20)
    table.send({"do": "shout", "on": False})
    table.wait(2)
    assert (table.claims, table.game["challenge"]["open"]) == (["4 fives"], False)
    table.wait(2)
    assert table.game["challenge"]["open"]


def test_a_hold_ends_with_the_claim_that_it_was_about(sit):
    table = sit("manual", "manual", "computer", challenger="anyone")
    sends(table, bid(0, 1, 2), {"do": "shout", "on": True}, bid(1, 1, 3))
    table.wait(2)
    assert len(table.claims) == 3 or table.game["challenge"]

    table = sit(*TWO)
    sends(table, bid(0, 1, 2), liar(1), {"do": "shout", "on": True}, {"do": "amend", "count": 2, "face": 2})
    assert not table.game["challenge"]["held"]


def test_computers_wait_while_the_table_is_asked_who_called(sit):
    table = sit("manual", "computer", "manual", "manual", challenger="anyone")
    sends(table, bid(0, 1, 2), {"do": "shout", "on": True})
    table.wait(30)
    table.send(liar(3))
    assert table.claims == ["1 two"]


def test_a_void_on_the_verdict_gives_the_die_back_even_to_a_player_who_was_put_out(sit):
    table = sit(*THREE, dice=1)
    sends(table, bid(0, 1, 5), liar(1), {"do": "counted", "holds": False}, {"do": "void"})
    assert (list(stacks(table).values()), table.view["notice"]["text"]) == ([1, 1, 1], "Ann: take your die back.")


def test_undo_says_why_a_computers_opening_bid_stays(sit):
    table = sit("computer", "manual")
    table.wait(2)
    assert len(table.claims) == 1
    with pytest.raises(IllegalError, match="Only computers have moved"):
        table.send({"do": "undo"})


def test_the_buzzer_refuses_a_key_but_not_news(sit, monkeypatch):
    table, tunes = sit(*THREE), []
    sends(table, bid(0, 1, 5), liar(1), {"do": "counted", "holds": False})
    monkeypatch.setattr(table.devices._panel.signals, "play", tunes.append)
    table.send({"do": "void"})
    assert table.view["notice"]["news"] and tunes == ["move"]
    table.keys(", undo")
    assert tunes == ["move", "refused"]


def test_a_number_key_removes_named_players_only_when_confirmed(sit):
    table = sit(*THREE, "manual", start=False)
    table.keys("2")
    assert table.view["keypad"]["title"] == "Remove Cy and Di?"
    table.keys("undo, spot_on, 4")
    assert [seat["name"] for seat in table.view["setup"]["seats"]] == ["Ann", "Ben", "Cy", "Di"]
