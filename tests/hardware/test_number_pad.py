import importlib.util
import queue
import re
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

if not importlib.util.find_spec("evdev"):
    pytest.skip("evdev is only for Linux", allow_module_level=True)

from companion.runtime.doctor.number_pad import check_number_pad
from hardware.kit import labels
from hardware.kit.labels import LABELS, draw_labels
from hardware.number_pad import KEYS, NumberPad
from hardware.presses import HoldTimes
from tests.hardware.fakes.input_devices import KEYBOARD, MOUSE, PAD, input_devices
from tests.hardware.rigs import PATIENCE

NEVER = 3600
MAP = {f"KP{face}": face for face in "123456"} | {
    "KPPLUS": "plus",
    "KPMINUS": "minus",
    "KPENTER": "ok",
    "BACKSPACE": "undo",
    "KPASTERISK": "spot_on",
    "KP0": "liar1",
    "KPSLASH": "menu",
}


@pytest.fixture
def plug(tmp_path, monkeypatch):
    return input_devices(monkeypatch, tmp_path)


@contextmanager
def listening(usb_id=None, menu=NEVER, power_off=NEVER, stuck=NEVER):
    """Gives a function that waits for the next thing said: a key, whether a pad is there, or the stuck keys."""
    heard, times = queue.Queue(), HoldTimes(menu, power_off, stuck)
    with closing(NumberPad(heard.put, lambda: heard.put("power off"), heard.put, heard.put, usb_id, times)):
        yield partial(heard.get, timeout=PATIENCE)
    assert heard.empty()


def test_each_key_comes_once_however_long_it_repeats(plug):
    pad = plug(PAD)
    with listening() as hear:
        assert hear() is True
        for key, name in MAP.items():
            pad.send("KP7", 1, 0)
            pad.send(key, 1, 2, 2, 0)
            assert hear() == name


def test_enter_is_held_for_the_menu_and_with_backspace_to_switch_off(plug):
    pad = plug(PAD)
    with listening(menu=0.01, power_off=0.01) as hear:
        assert hear() is True
        pad.send("KPENTER", 1)
        assert hear() == "menu"
        pad.send("BACKSPACE", 1)
        assert hear() == "power off"


def test_a_pad_comes_and_goes_and_takes_its_stuck_key_with_it(plug):
    with listening(stuck=0.01) as hear:
        for _ in range(2):
            pad = plug(PAD)
            assert (hear(), bool(pad.grabbed)) == (True, True)
            pad.send("BACKSPACE", 1)
            assert hear() == ["undo"]
            pad.unplug()
            assert [hear(), hear()] == [[], False]


def test_a_keyboard_is_never_grabbed_unless_the_settings_name_it(plug):
    keyboard, mouse, pad = plug(KEYBOARD), plug(MOUSE, 0x1203), plug(KEYBOARD, 0x1203)
    with listening("04d9:1203") as hear:
        assert hear() is True
        assert [bool(device.grabbed) for device in (keyboard, mouse, pad)] == [False, False, True]
        keyboard.send("KP1", 1, 0)
        pad.send("2", 1, 0)
        assert hear() == "2"
    assert not pad.grabbed


def test_the_doctor_gives_the_id_of_a_pad_that_says_it_is_a_keyboard(plug):
    assert list(check_number_pad(None)) == []
    plug(KEYBOARD, 0x1203)
    (unnamed,), (named,), (misnamed,) = map(check_number_pad, (None, "04d9:1203", "04d9:9999"))
    assert "Keys (04d9:1203)" in unnamed.found
    assert (named.found, misnamed.ok) == ("The table will use Keys.", False)


def test_the_sheet_has_a_label_for_every_key():
    assert Path(labels.__file__).with_suffix(".svg").read_text("utf-8") == draw_labels()
    assert {label.key for label in LABELS if label.key} == set(KEYS.values())
    assert {"LIAR", "OK", "UNDO", "MENU"} <= set(re.findall(r">([^<]+)</text>", draw_labels()))
