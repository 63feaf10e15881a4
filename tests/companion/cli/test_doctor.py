"""The doctor on a bare machine, a broken one, and a fake Pi."""

import json
import os
import subprocess

import pytest
from click.testing import CliRunner

from companion.cli import doctor as command
from companion.runtime.doctor import examination, keys, machine
from hardware import system
from hardware.pins import PinMap
from hardware.signals import Signals
from tests.hardware.gpio import pi_board
from tests.hardware.rigs import MODULE_3, pi_rig
from tests.hardware.scenes import scene, widescreen
from tests.tables import COMMAND

CHECKS = ["packages", "numpy", "keys", "camera", "calibration", "focus", "light", "disk", "power", "network"]


def advice(output):
    lines = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    return {line["check"]: line["advice"] for line in lines if not line["ok"]}, [line["check"] for line in lines]


def test_a_clash_a_crash_and_a_missing_library_leave_every_check_printed(tmp_path):
    (tmp_path / "cv2.py").write_text("raise ValueError('numpy.dtype size changed')")
    (tmp_path / "flask.py").write_text("import os; os._exit(11)")
    (tmp_path / "gpiozero.py").write_text("raise ImportError('gone')")
    result = subprocess.run(
        [*COMMAND, "doctor", "--json", "--data", tmp_path / "new"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    failed, checks = advice(result.stdout)
    assert (result.returncode, result.stderr, checks) == (1, "", CHECKS)
    assert [name in failed["packages"] for name in ("cv2", "flask", "gpiozero", "segno")] == [True, True, True, False]
    assert "pip uninstall numpy" in failed["numpy"]
    assert failed["camera"].startswith("Cannot run")
    assert not (tmp_path / "new").exists()


@pytest.fixture
def pi(tmp_path, monkeypatch):
    """A Pi with its pins, a steady supply and an address. Its packages are taken as read."""
    (tmp_path / "model").write_text("Raspberry Pi 5")
    monkeypatch.setattr(system, "MODEL", tmp_path / "model")
    (tmp_path / "vcgencmd").write_text("#!/bin/sh\necho throttled=${THROTTLED:-0x0}")
    (tmp_path / "vcgencmd").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(command, "addresses", lambda: ["10.42.0.1"])
    monkeypatch.setattr(examination, "check_software", lambda *_: [])
    with pi_board(monkeypatch, tmp_path) as board:
        yield board


def run(folder, settings, *arguments):
    (folder / "settings.toml").write_text(settings)
    result = CliRunner().invoke(command.doctor, ["--json", "--data", str(folder), *arguments])
    return result.exit_code, advice(result.output)[0]


def test_a_sound_build_passes_and_a_weak_supply_does_not(pi, tmp_path, monkeypatch):
    assert run(tmp_path, 'build = "none"') == (0, {})
    monkeypatch.setenv("THROTTLED", "0x50000")
    status, failed = run(tmp_path, 'build = "none"')
    assert (status, list(failed)) == (1, ["power"])
    assert "official supply" in failed["power"]


@pytest.mark.parametrize(("sound", "faults"), [(True, ["calibration"]), (False, ["calibration", "focus", "light"])])
def test_focus_and_light_are_judged_from_the_picture(pi, tmp_path, monkeypatch, sound, faults):
    rig, lit = pi_rig(tmp_path, monkeypatch, MODULE_3 | {"Sharp": 6 if sound else 12}), widescreen(scene().cup)
    monkeypatch.setattr(Signals, "light", lambda _, on: rig.show(lit // 4 if sound and not on else lit))
    assert list(run(tmp_path, 'cameras = "pi"')[1]) == faults


def test_the_key_test_names_a_crossed_wire_and_a_dead_key(pi, monkeypatch):
    monkeypatch.setattr(keys, "PRESS_SECONDS", 0.3)
    pins, wires = PinMap(), {"Press Key 1": "1", "Press Key 2": "3"}

    def press(request):
        if request in wires:
            pi.drive(pins.keys[wires[request]], 0)

    findings = list(keys.check_keys(pins, examination.open_pins(None), ["1", "2", "4"], press))
    assert [finding.ok for finding in findings] == [True, True, False, False]
    assert "came as Key 3" in findings[2].found
    assert "pin 26 (GPIO 7)" in findings[3].cure


def test_no_address_is_traced_to_a_missing_wifi_country(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "RADIOS", tmp_path)
    assert "--hotspot" in machine.check_network([], 8080, "0.0.0.0").cure
    (tmp_path / "rfkill0").mkdir()
    (tmp_path / "rfkill0" / "type").write_text("wlan\n")
    (tmp_path / "rfkill0" / "soft").write_text("1\n")
    assert "country" in machine.check_network([], 8080, "0.0.0.0").cure


def test_a_data_folder_that_cannot_be_written_fails(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be written" in machine.check_disk(tmp_path / "file" / "data").found
