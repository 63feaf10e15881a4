"""Real gpiozero devices, over mock pins and over the lgpio factory."""

import queue
from contextlib import closing

import pytest

from hardware.keys import Keys
from hardware.mock_pad import MockPad
from hardware.pins import PinError, PinMap, open_pins
from hardware.presses import HoldTimes
from tests.hardware.rigs import PATIENCE

PINS = PinMap()
NEVER = 3600


@pytest.fixture
def factory(board):
    with closing(open_pins(None)) as factory:
        yield factory


@pytest.fixture(params=["mock", "lgpio"])
def wire(request):
    """A pin factory, and a function that presses or lets go of a key."""
    if request.param == "mock":
        pad = MockPad(PINS)
        return pad.factory, pad.set
    board = request.getfixturevalue("board")
    return request.getfixturevalue("factory"), lambda key, down: board.drive(PINS.keys[key], int(not down))


def listen(factory, menu=NEVER, power_off=NEVER, stuck=NEVER):
    heard, times = queue.Queue(), HoldTimes(menu, power_off, stuck)
    return heard, closing(Keys(PINS, factory, heard.put, lambda: heard.put("power off"), heard.put, times))


def test_keys_come_at_the_press_but_ok_and_undo_at_the_release(wire):
    factory, press = wire
    heard, keys = listen(factory)
    with keys:
        for key in PINS.keys:
            press(key, True)
            assert heard.empty() == (key in ("ok", "undo"))
            press(key, False)
            assert heard.get_nowait() == key
    assert heard.empty()


def test_holding_ok_gives_only_the_menu(wire):
    factory, press = wire
    heard, keys = listen(factory, menu=0.05)
    with keys:
        press("ok", True)
        assert heard.get(timeout=PATIENCE) == "menu"
        press("ok", False)
    assert heard.empty()


@pytest.mark.parametrize("order", [("ok", "undo"), ("undo", "ok")])
def test_holding_both_gives_only_power_off(wire, order):
    factory, press = wire
    heard, keys = listen(factory, power_off=0.05)
    with keys:
        for key in order:
            press(key, True)
        assert heard.get(timeout=PATIENCE) == "power off"
        for key in order:
            press(key, False)
    assert heard.empty()


def test_letting_go_of_both_early_gives_nothing_and_the_keys_work_on(wire):
    factory, press = wire
    heard, keys = listen(factory)
    with keys:
        for key, down in [("ok", 1), ("undo", 1), ("ok", 0), ("undo", 0), ("undo", 1), ("undo", 0)]:
            press(key, down)
    assert list(heard.queue) == ["undo"]


def test_a_key_pressed_before_ok_is_let_go_comes_after_it(wire):
    factory, press = wire
    heard, keys = listen(factory)
    with keys:
        for key, down in [("ok", 1), ("2", 1), ("ok", 0), ("2", 0)]:
            press(key, down)
    assert list(heard.queue) == ["ok", "2"]


def test_a_lost_release_does_not_switch_the_pi_off(board, factory):
    heard, keys = listen(factory, power_off=0.01, stuck=0.3)
    with keys:
        board.drive(PINS.keys["undo"], 0)
        board.set_level(PINS.keys["undo"], 1)
        board.drive(PINS.keys["ok"], 0)
        # OK counts as stuck only well after the switching off would have come.
        while (news := heard.get(timeout=PATIENCE)) != ["ok"]:
            assert news != "power off"


def test_a_stuck_key_is_told_of_and_neither_silences_ok_nor_joins_it_to_switch_off(wire):
    factory, press = wire
    heard, keys = listen(factory, menu=0.01, power_off=0.01, stuck=0.3)
    with keys:
        press("undo", True)
        assert heard.get(timeout=PATIENCE) == ["undo"]
        press("ok", True)
        assert heard.get(timeout=PATIENCE) == "menu"
        assert heard.get(timeout=PATIENCE) == ["ok", "undo"]
        press("ok", False)
        press("undo", False)
    assert list(heard.queue) == [["undo"], []]


def test_a_key_that_is_down_from_the_start_is_stuck_until_it_comes_up(board, factory):
    board.set_level(PINS.keys["undo"], 0)
    heard, keys = listen(factory)
    with keys:
        for key, level in [("ok", 0), ("ok", 1), ("undo", 1), ("undo", 0), ("undo", 1)]:
            board.drive(PINS.keys[key], level)
    assert list(heard.queue) == [["undo"], "ok", [], "undo"]


def test_a_bouncing_key_is_one_press_and_a_spike_is_none(board, factory):
    heard, keys = listen(factory)
    with keys:
        board.drive(PINS.keys["4"], 0, 1, 0, 1, 0)
        board.drive(PINS.keys["4"], 1, 0, 1)
        board.drive(PINS.keys["5"], 0, 1)
    assert list(heard.queue) == ["4"]


def test_one_failed_callback_does_not_kill_the_keys(board, factory, caplog):
    heard = []
    with closing(Keys(PINS, factory, lambda key: heard.append(int(key)), print)):
        for key in ("plus", "2"):
            board.drive(PINS.keys[key], 0)
    assert heard == [2]
    assert "a key failed" in caplog.text


def test_keys_that_are_opened_a_second_time_work(board):
    for level in (0, 1, 0):
        with closing(open_pins(None)) as factory:
            heard, keys = listen(factory)
            with keys:
                board.drive(PINS.keys["1"], level)
    assert list(heard.queue) == ["1"]


def test_a_busy_pin_is_explained_and_frees_the_others(board, factory):
    board.occupy(PINS.keys["2"])
    with pytest.raises(PinError, match=r"GPIO busy.*SPI") as refusal:
        Keys(PINS, factory, print, print)
    assert refusal.value.cause == "busy"
    with closing(Keys(PINS.with_overrides({"2": False}), factory, print, print)) as keys:
        assert keys.down() == []


def test_the_mock_pad_refuses_an_unknown_key_and_keeps_no_long_history():
    pad = MockPad(PINS)
    heard, keys = listen(pad.factory)
    with keys:
        with pytest.raises(ValueError, match="'7'"):
            pad.tap("7")
        for _ in range(200):
            pad.tap("1")
    assert heard.qsize() == 200
    assert len(pad.factory.pin(PINS.keys["1"]).states) <= 64
