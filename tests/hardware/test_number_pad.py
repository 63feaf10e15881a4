import importlib.util
import queue
import re
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import pytest

if not importlib.util.find_spec("evdev"):
    pytest.skip("evdev is only for Linux", allow_module_level=True)

from companion.runtime.cameras import Cameras
from companion.runtime.doctor.number_pad import check_number_pad
from companion.runtime.keypads import Keypads
from companion.runtime.upkeep.upkeep import Upkeep
from companion.settings import Settings, load_settings
from hardware.kit import labels
from hardware.kit.labels import LABELS, draw_labels
from hardware.number_pad import KEYS, NumberPad
from hardware.pins import PinMap
from hardware.presses import HoldTimes
from tests.hardware.fakes.input_devices import KEYBOARD, MOUSE, PAD, input_devices
from tests.hardware.rigs import PATIENCE
from tests.tables import Served, until
from web import create_app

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


def test_a_pad_works_with_num_lock_off_and_is_asked_to_turn_it_on(plug):
    pad = plug(PAD)
    with listening() as hear:
        assert hear() is True and pad.lit == {0}
        for key in ("END", "DOWN", "PAGEDOWN", "LEFT", "RIGHT", "INSERT"):
            pad.send(key, 1, 0)
        assert [hear() for _ in range(6)] == ["1", "2", "3", "4", "6", "liar1"]


def test_a_pad_that_calls_itself_a_keyboard_is_offered_on_the_tables_page(plug, tmp_path):
    keyboard, path, restarts = plug(KEYBOARD, product=0x1203), tmp_path / "settings.toml", []
    with Served(tmp_path / "data") as table, closing(Keypads(table.table, Settings(), PinMap(), None)) as keypads:
        upkeep = Upkeep(table.table, Cameras(Settings(), tmp_path), keypads, path, lambda: restarts.append(1))
        page = create_app(table.table, keeper=upkeep).test_client()
        assert until(lambda: page.get("/api/table").json["keyboards"]) == {"04d9:1203": "Keys"}
        for usb_id, status, saved in (("04d9:1203", 200, "04d9:1203"), ("x", 400, "04d9:1203"), (None, 200, None)):
            assert page.post("/api/table", json={"do": "number_pad", "usb_id": usb_id}).status_code == status
            assert load_settings(path).number_pad == saved
        keyboard.unplug()
        until(lambda: not page.get("/api/table").json["keyboards"])
    assert len(restarts) == 2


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
