from contextlib import closing

import pytest

from companion.errors import IllegalError, NotAllowedError, StaleError
from companion.record.files import as_text, replay
from companion.runtime.loop import Loop
from companion.table.devices import Device
from tests.games import bid, liar, move

WRONG = "0" * 64


@pytest.fixture
def table(sit):
    return sit("phone", "phone", "phone", dice=2)


def challenged(table):
    table.let_phones_answer()
    table.phone(0, bid(0, 2, 3))
    table.phone(1, liar(1))
    table.wait(3)
    return table.game["deal"]["id"]


def test_the_cups_shown_are_those_that_each_phone_worked_out(table):
    challenged(table)
    hands = [sorted(phone.dice(table.moment.shown)) for phone in table.phones.values()]
    table.let_phones_answer()
    assert [cup["dice"] for cup in table.game["verdict"]["cups"]] == hands
    assert replay(as_text(table.table.state.record)).verified == 3


def test_nothing_is_opened_or_bid_before_its_time(table):
    table.let_phones_answer(0, 1)
    deal = table.game["deal"]
    assert deal["table"]["share"] is None and table.view["prompt"] == "Dealing: waiting for Cy"
    for early in (bid(0, 1, 2), move(0, "share", deal=deal["id"], secret=WRONG)):
        with pytest.raises(IllegalError):
            table.phone(0, early)
    table.let_phones_answer()
    table.phone(0, bid(0, 1, 2))
    table.phone(1, liar(1))
    with pytest.raises(IllegalError, match="countdown"):
        table.phone(0, move(0, "show", deal=deal["id"], secret=WRONG))


def test_a_phone_acts_only_for_its_own_seat_and_the_table_never_for_its_secrets(table):
    deal = challenged(table)
    for device, action in [
        (Device("phone 1"), move(0, "leave")),
        (Device("phone 1"), {"do": "void"}),
        (Device("stranger"), move(0, "leave")),
        (Device(trusted=True), move(0, "show", deal=deal, secret=WRONG)),
    ]:
        with pytest.raises(NotAllowedError):
            table.send(action, device)
    for overruling in (move(0, "show", dice=[3, 3]), {"do": "counted", "holds": True}):
        with pytest.raises(IllegalError):
            table.send(overruling)
    table.let_phones_answer()
    with pytest.raises(IllegalError, match="virtual"):
        table.send(move(0, "correct", dice=[3, 3]))


def test_a_wrong_opening_is_named_and_counts_as_leaving(table):
    deal = challenged(table)
    table.phone(2, move(2, "show", deal=deal, secret=WRONG))
    assert "Cy" in table.view["notice"]["text"] and "Cy opened a wrong secret" in table.view["say"]
    assert [seat["stack"] for seat in table.game["seats"]] == [2, 2, 0]
    with pytest.raises(StaleError):
        table.phone(0, move(0, "show", deal=deal, secret=WRONG))


def test_a_wrong_shared_secret_deals_again_without_that_phone(table):
    for seat, phone in table.phones.items():
        table.phone(seat, phone.answer(table.moment.shown))
    table.phone(1, move(1, "share", deal=table.game["deal"]["id"], secret=WRONG))
    assert [seat["seat"] for seat in table.game["deal"]["seats"]] == [0, 2]


def test_a_silent_phone_has_not_left_unless_the_table_set_a_time_out(table):
    table.let_phones_answer(0, 1)
    table.wait(9999)
    assert table.game["total"] == 6
    table.send({"do": "timeout", "seconds": 30})
    table.wait(29)
    assert table.game["total"] == 6
    table.wait(2)
    assert [seat["left"] for seat in table.game["seats"]] == [None, None, "timeout"]


def test_stalling_gains_nothing(table):
    deal = challenged(table)
    table.let_phones_answer(0, 1)
    table.send(move(2, "leave"))
    table.let_phones_answer()
    table.send(move(2, "return"))
    assert (table.game["deal"]["id"], table.game["challenge"]["waiting"]) == (deal, [2])
    table.let_phones_answer()
    assert table.view["phase"] == "verdict"


def test_the_qr_code_gives_only_a_free_seat(table):
    stranger = Device("stranger")
    for grab in (move(0, "sit"), {"do": "sit", "name": "Di"}):
        with pytest.raises(IllegalError):
            table.send(grab, stranger)
    table.send(move(0, "release"))
    table.send(move(0, "sit"), stranger)
    assert (stranger.seat(table.table.state), Device("phone 0").seat(table.table.state)) == (0, None)


def test_a_phone_follows_its_player_to_another_seat(table):
    table.send(move(0, "swap", **{"with": 2}))
    assert Device("phone 0").seat(table.table.state) == 2


def test_all_four_kinds_of_cup_play_one_game(sit):
    table = sit("camera", "manual", "phone", "computer", build="table", dice=2, start=False)
    table.play_game()
    assert table.view["phase"] == "end" and table.tally["wrong_verdicts"] == 0
    assert replay(as_text(table.table.state.record)).game == table.moment.game


def test_ten_phones_fill_a_new_table_and_leave_no_unnamed_seat(tmp_path):
    with closing(Loop(tmp_path)) as table:
        for name in ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit"):
            answer = table.submit({"do": "sit", "name": name}, Device(name))
            table.step()
        assert [seat.cup for seat in table.view.setup.seats if seat.taken] == ["phone"] * 10
        assert "full" in str(answer.exception())


def test_a_rematch_is_without_whoever_left_and_a_game_with_no_round_is_not_kept(table):
    for action in (move(0, "leave"), {"do": "end"}, {"do": "start"}):
        table.send(action)
    assert [seat["name"] for seat in table.game["seats"]] == ["Ben", "Cy"]
    assert [Device(f"phone {seat}").seat(table.table.state) for seat in range(3)] == [None, 0, 1]
    assert table.table.league.page(None, 9) == []


def test_set_up_warns_at_once_that_phones_cannot_play_poker(sit):
    table = sit("phone", "phone", start=False)
    table.send({"do": "setup", "game": "poker"})
    assert table.view["notice"]["text"] == "Phone cups play only the bid game"


@pytest.mark.parametrize("on_keypad", [False, True])
def test_a_phone_cannot_bid_while_the_table_asks_who_called(sit, on_keypad):
    table = sit("manual", "phone", "manual", challenger="anyone")
    table.let_phones_answer()
    table.send(bid(0, 1, 2))
    table.keys(", liar") if on_keypad else table.send({"do": "shout", "on": True})
    with pytest.raises(IllegalError, match="asking who"):
        table.phone(1, bid(1, 1, 3))
    table.keys("undo") if on_keypad else table.send({"do": "shout", "on": False})
    table.phone(1, bid(1, 1, 3))
    assert table.claims == ["1 two", "1 three"]
