"""Phones that are missing, replaced or slow to read a verdict."""

from contextlib import closing

import pytest

from companion.errors import IllegalError
from companion.runtime.loop import Loop
from companion.table.devices import KEYPAD, Device
from tests.companion.table.slips import sends, stacks
from tests.games import bid, liar, move


def test_an_empty_seat_is_not_dealt_in_and_a_new_phone_takes_its_name_back(sit):
    table = sit("phone", "phone", "phone", start=False)
    table.send(move(1, "release"))
    table.send({"do": "sit", "name": "cy"}, Device("new"))
    assert "seat of Cy has moved to another phone" in table.view["notice"]["text"]
    table.send({"do": "start"})
    assert (list(stacks(table)), Device("new").seat(table.table.state)) == (["Ann", "Cy"], 1)
    assert "Ben had no phone" in table.view["notice"]["text"]
    table.send(move(1, "leave"))
    with pytest.raises(IllegalError, match="Too few players"):
        table.send({"do": "start"})


def test_one_phone_is_not_dealt_against_a_seat_with_no_name(tmp_path):
    with closing(Loop(tmp_path)) as table:
        table.submit({"do": "sit", "name": "Ann"}, Device("Ann"))
        answer = table.submit({"do": "start"}, KEYPAD)
        while table.step():
            pass
        assert "Player 2" in str(answer.exception())


def test_a_replaced_phone_is_offered_a_void_and_never_timed_out(sit):
    table = sit("phone", "phone")
    table.let_phones_answer()
    sends(table, {"do": "timeout", "seconds": 5}, bid(0, 1, 2), move(1, "release"))
    table.send(move(1, "sit"), Device("new"))
    sends(table, liar(1), {"do": "open"})
    table.let_phones_answer(0)
    table.wait(60)
    assert (table.game["replaced"], table.game["seats"][1]["in"]) == ([1], True) and "Void" in table.view["prompt"]
    table.send({"do": "void"})
    assert table.game["replaced"] == []


def test_the_verdict_stays_until_every_phone_has_read_it(sit):
    table = sit("phone", "phone")
    table.let_phones_answer()
    sends(table, bid(0, 1, 2), liar(1), {"do": "open"})
    table.let_phones_answer()
    table.phone(0, move(0, "ready"))
    assert (table.view["phase"], table.game["ready"]) == ("verdict", [0])
    table.phone(1, move(1, "ready"))
    assert table.view["phase"] == "shake"
