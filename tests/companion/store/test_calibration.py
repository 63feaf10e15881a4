"""The calibration file: it always opens, says what is wrong with it, and survives a failed save."""

import contextlib
import json
import os
import random
from pathlib import Path

import pytest

from companion.store.calibration import MAX_BYTES, load_calibration, save_calibration
from vision.calibration import Calibration, CalibrationError, CameraSetup, Window

VERSION_1 = Path(__file__).with_name("calibration-1.json")
TEXT = VERSION_1.read_text(encoding="utf-8")
EXPECTED = Calibration(
    (Window(0, (320, 240.5, 210), 72), Window(1, None, None)),
    (
        CameraSetup((640, 480), {"LensPosition": 8.5, "ColourGains": [1.8, 1.6]}),
        CameraSetup((1640, 1232), {}, {"note": "café"}),
    ),
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "calibration.json"


def test_version_1_opens():
    assert load_calibration(VERSION_1) == EXPECTED


def test_what_is_saved_loads_again(tmp_path):
    file = tmp_path / "new folder" / "tisch-ü.json"
    save_calibration(file, EXPECTED)
    assert load_calibration(file) == EXPECTED
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_on_windows_opens(file, encoding):
    file.write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert load_calibration(file) == EXPECTED


def test_whole_numbers_may_have_a_point(file):
    file.write_text(TEXT.replace(": 1,", ": 1.0,").replace("640", "640.0"), encoding="utf-8")
    assert repr(load_calibration(file)) == repr(load_calibration(VERSION_1))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"calibration": 1', '"calibration": 2', "in format 2, from a newer version: this one reads 1"),
        ('"calibration": 1', '"record": 1', "not a calibration"),
        ("210.0]", "-1]", '"circle" must be x, y and a radius above 0'),
        ("210.0]", "NaN]", "not valid JSON"),
        ("72.0", '"72"', '"die_px" must be at least .* not "72"'),
        ("72.0", "3", '"die_px" must be at least .* not 3'),
        ('"camera": 1', '"camera": 2', "window 2 is on camera 2"),
        ("[640, 480]", "[640]", '"size" must be a width and a height'),
        ('"size": [640, 480], ', "", '"size" is missing'),
        ('"camera": 1', '"camera": 0.5', '"camera" must be a whole number .* not 0.5'),
        ('"controls": {}', '"controls": []', '"controls" must be a group of named fields'),
        ('"windows": [', '"windows": [3, ', '"windows" must be a group of named fields, not 3'),
        ("8.5", "NaN", "not valid JSON"),
        ("320.0", "3200.0", "window 1 lies outside"),
        ("72.0}", "72.0", "not valid JSON"),
    ],
)
def test_a_fault_is_named(file, old, new, message):
    file.write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(CalibrationError, match=message) as refusal:
        load_calibration(file)
    assert str(file) in str(refusal.value)


def test_a_missing_huge_or_bottomless_file_is_refused(file):
    with pytest.raises(CalibrationError, match="No such file"):
        load_calibration(file)
    file.write_text(TEXT + " " * MAX_BYTES, encoding="utf-8")
    with pytest.raises(CalibrationError, match="larger than the limit"):
        load_calibration(file)
    file.write_text("[" * 100_000)
    with pytest.raises(CalibrationError, match="not valid JSON"):
        load_calibration(file)


def test_a_failed_save_keeps_the_old_file(file, monkeypatch):
    save_calibration(file, EXPECTED)
    with pytest.raises(CalibrationError, match="was not saved"):
        save_calibration(file, Calibration((Window(0, (1, 1, -5), None),)))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CalibrationError, match="No space left"):
        save_calibration(file, Calibration())
    assert load_calibration(file) == EXPECTED
    assert list(file.parent.iterdir()) == [file]


def test_a_mangled_file_is_refused_or_can_be_saved_again(file):
    rng, opened = random.Random(1), 0
    junk = [None, True, -1, 0, 1.5, 10**400, float("inf"), "", "x", [], [[]], [1, 2, 3], {}, {"size": 1}]
    for _ in range(400):
        saved = part = json.loads(TEXT)
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (isinstance(part[key], dict | list) and part[key] and rng.random() < 0.8):
                break
            part = part[key]
        part[key] = rng.choice(junk)
        raw = bytearray(json.dumps(saved).encode())
        if rng.random() < 0.3:
            raw[rng.randrange(len(raw))] = rng.randrange(256)
        file.write_bytes(raw)
        calibration = None
        with contextlib.suppress(CalibrationError):
            calibration = load_calibration(file)
        if calibration:
            opened += 1
            save_calibration(file, calibration)
            assert load_calibration(file) == calibration
    assert 20 < opened < 300
