"""What the real table says of its keypads, and of a camera that comes late."""

import threading
from contextlib import ExitStack, closing

import pytest

from companion.runtime.cameras import Cameras
from companion.runtime.keypads import Keypads
from companion.runtime.loop import Loop
from companion.settings import Settings, parse_settings
from hardware import system
from hardware.pins import PinMap
from tests.hardware.gpio import pi_board
from tests.hardware.rigs import usb_rig
from tests.tables import until


@pytest.fixture
def parts(monkeypatch):
    """Closed before any patch is undone."""
    with ExitStack() as parts:
        yield parts


@pytest.fixture
def on_a_pi(tmp_path, monkeypatch, parts):
    (tmp_path / "model").write_text("Raspberry Pi 5")
    monkeypatch.setattr(system, "MODEL", tmp_path / "model")
    monkeypatch.setenv("PATH", str(tmp_path))  # So that nothing can really switch off.
    monkeypatch.setattr("companion.runtime.keypads.find_spec", lambda _: None)
    return parts.enter_context(pi_board(monkeypatch, tmp_path))


def running(parts, folder, rig=None):
    table = parts.enter_context(closing(Loop(folder / "data", rig)))
    thread = threading.Thread(target=table.run)
    thread.start()
    parts.callback(thread.join)
    parts.callback(table.stop)
    return table


def says(table, *faults):
    return until(lambda: list(table.view.table.lacks) == list(faults))


def test_a_number_pad_is_the_keypad_while_it_is_plugged_in(parts, tmp_path, monkeypatch):
    pytest.importorskip("evdev")
    from tests.hardware.fakes.input_devices import PAD, input_devices

    plug, table = input_devices(monkeypatch, tmp_path), running(parts, tmp_path)
    parts.enter_context(pi_board(monkeypatch, tmp_path)).fit({})
    parts.enter_context(closing(Keypads(table, parse_settings('number_pad = "04D9:0001"'), PinMap(), None)))
    assert says(table, "There is no keypad, so play on the screen.")
    pad = plug(PAD)
    assert says(table) and table.shown[0].has_keypad
    pad.send("KPSLASH", 1, 0)
    assert until(lambda: table.view.keypad).menu
    pad.unplug()
    assert says(table, "There is no keypad, so play on the screen.") and not table.shown[0].has_keypad


def test_stuck_keys_are_named_on_the_screen_until_they_come_up(on_a_pi, parts, tmp_path):
    table, pins = running(parts, tmp_path), PinMap()
    for key in ("liar2", "undo"):
        on_a_pi.set_level(pins.keys[key], 0)
    parts.enter_context(closing(Keypads(table, Settings(), pins, None)))
    assert says(table, "The keys LIAR of seat 2 and UNDO are stuck down.")
    on_a_pi.drive(pins.keys["liar2"], 1)
    assert says(table, "The key UNDO is stuck down.")
    on_a_pi.drive(pins.keys["undo"], 1)
    assert says(table)


def test_busy_pins_are_said_in_plain_words_and_logged_with_the_cure(on_a_pi, parts, tmp_path, caplog):
    table = running(parts, tmp_path)
    on_a_pi.occupy(PinMap().keys["ok"])
    parts.enter_context(closing(Keypads(table, Settings(), PinMap(), None)))
    assert until(lambda: any("Another program has the pins" in fault for fault in table.view.table.lacks))
    assert "raspi-config" in caplog.text


def test_a_pi_that_starts_with_no_camera_uses_one_that_comes_later(on_a_pi, parts, tmp_path, monkeypatch):
    usb_rig(tmp_path, monkeypatch)
    cameras = Cameras(Settings(), tmp_path)
    table = running(parts, tmp_path, cameras.rig)
    parts.enter_context(closing(cameras)).start(table)
    assert until(lambda: "The camera is not attached. Dice can be tapped in meanwhile." in table.view.table.lacks)
    (tmp_path / "platform-usb-0:1-video-index0").touch()
    assert says(table)
