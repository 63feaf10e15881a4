"""Real gpiozero buttons, over mock pins and over the lgpio factory."""

import queue
import time
from contextlib import closing

import pytest

from hardware.keys import Keys
from hardware.mock_pad import MockPad
from hardware.pins import PinError, PinMap, open_pins
from tests.hardware.gpio import fake_lgpio

PINS = PinMap()
NEVER = 3600


@pytest.fixture
def lgpio(tmp_path, monkeypatch):
    with fake_lgpio(monkeypatch, tmp_path) as module:
        yield module


@pytest.fixture(params=["mock", "lgpio"])
def wire(request):
    """A pin factory, and a function that presses or lets go of a key."""
    if request.param == "mock":
        pad = MockPad(PINS)
        return pad.factory, pad.set
    module = request.getfixturevalue("lgpio")
    return open_pins(None), lambda key, down: module.drive(PINS.keys[key], int(not down))


def listen(factory, menu=NEVER, power_off=NEVER):
    heard = queue.Queue()
    return heard, closing(Keys(PINS, factory, heard.put, lambda: heard.put("power off"), menu, power_off))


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
        assert heard.get(timeout=10) == "menu"
        press("ok", False)
    assert heard.empty()


@pytest.mark.parametrize("order", [("ok", "undo"), ("undo", "ok")])
def test_holding_both_gives_only_power_off(wire, order):
    factory, press = wire
    heard, keys = listen(factory, power_off=0.05)
    with keys:
        for key in order:
            press(key, True)
        assert heard.get(timeout=10) == "power off"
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


def test_a_lost_release_does_not_switch_the_pi_off(lgpio):
    heard, keys = listen(open_pins(None), power_off=0.01)
    with keys:
        lgpio.drive(PINS.keys["undo"], 0)
        lgpio.levels[PINS.keys["undo"]] = 1
        lgpio.drive(PINS.keys["ok"], 0)
        time.sleep(0.2)
    assert heard.empty()


def test_a_bouncing_key_is_one_press_and_a_spike_is_none(lgpio):
    heard, keys = listen(open_pins(None))
    with keys:
        lgpio.drive(PINS.keys["4"], 0, 1, 0, 1, 0)
        lgpio.drive(PINS.keys["4"], 1, 0, 1)
        lgpio.drive(PINS.keys["5"], 0, 1)
    assert list(heard.queue) == ["4"]


def test_one_failed_callback_does_not_kill_the_keys(lgpio, caplog):
    heard = []
    with closing(Keys(PINS, open_pins(None), lambda key: heard.append(int(key)), print)):
        for key in ("plus", "2"):
            lgpio.drive(PINS.keys[key], 0)
    assert heard == [2]
    assert "A key press failed" in caplog.text


def test_a_busy_pin_is_explained_and_frees_the_others(lgpio):
    factory = open_pins(None)
    lgpio.busy.add(PINS.keys["2"])
    with pytest.raises(PinError, match=r"GPIO busy.*SPI"):
        Keys(PINS, factory, print, print)
    assert not lgpio.callbacks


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
