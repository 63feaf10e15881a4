"""Calibrating fake cameras whose focus and exposure really change the picture."""

import queue
from contextlib import closing

import cv2
import pytest

from companion.runtime.calibration import bumps
from companion.runtime.calibration.calibrator import Calibrator
from companion.runtime.calibration.roll import judge_roll
from companion.store.calibration import load_calibration
from tests.hardware.rigs import MODULE_3, FileRig, Listener, pi_rig, usb_rig
from tests.hardware.scenes import ROLL, scene, shifted, widescreen
from vision import Reading, read_cup
from vision.calibration import Calibration, CalibrationError, CameraSetup, Window
from vision.calibration.landmarks import learn_landmarks


def test_a_pi_module_is_focused_and_exposed_and_reads_the_same_after_a_restart(tmp_path, monkeypatch):
    rig, path = pi_rig(tmp_path, monkeypatch, MODULE_3 | {"Sharp": 9.3}), tmp_path / "calibration.json"
    rig.show(widescreen(scene().empty))
    with Listener(rig.source) as camera:
        calibrator = Calibrator([camera.feed], "pod", "below")
        calibrator.find_windows()
        rig.show(cv2.convertScaleAbs(widescreen(scene().cup), alpha=1.6))  # As a camera exposes a dark box.
        calibrator.tune()
        assert [finding.cure for finding in calibrator.findings] == [""] * 4
        with pytest.raises(CalibrationError, match="test roll"):
            calibrator.save(path)
        assert calibrator.check_roll(ROLL).ok
        calibrator.save(path)
    (window,), (setup,) = load_calibration(path).windows, load_calibration(path).cameras
    assert setup.controls["focus"] == pytest.approx(9.3, abs=0.5)
    assert setup.controls["gain"] == 1  # Lowered first, since it brings the noise.
    assert setup.controls["exposure"] * setup.controls["gain"] < 12000 * 1.5
    assert (setup.controls["mode"], setup.controls["crop"]) == ([2304, 1296], [0, 0, 4608, 2592])
    assert window.die_px == pytest.approx(scene().windows[0].die_px * 432 / 480, rel=0.1)
    with Listener(rig.source, setup.controls) as camera:
        assert read_cup(camera.next_frame(), "below", 5, window.circle, window.die_px).values == ROLL


@pytest.mark.long
def test_a_webcam_that_misreports_its_exposure_is_still_locked_at_a_good_one(tmp_path, monkeypatch):
    rig = usb_rig(tmp_path, monkeypatch, reported_exposure=20)
    rig.show(widescreen(scene().cup))
    with Listener(rig.source) as camera:
        calibrator = Calibrator([camera.feed], "pod", "below")
        calibrator.find_windows()
        calibrator.tune()
    assert (camera.feed.state["format"], camera.feed.state["size"]) == ("MJPG", (1280, 720))
    assert 100 < calibrator.controls[0]["exposure"] < 200


def test_each_mistake_on_a_glass_table_is_named(tmp_path):
    rig, (x, y, radius) = FileRig(tmp_path / "now.bmp"), scene("table").windows[0].circle
    rig.show(scene("table").empty)
    with Listener(rig.source) as camera:
        calibrator = Calibrator([camera.feed], "table", "below")
        for wrong, complaint in [
            (Window(0, (5000, 9, 99)), "in the picture"),
            (Window(1, (9, 9, 99)), "no such camera"),
        ]:
            with pytest.raises(CalibrationError, match=complaint):
                calibrator.place_windows([wrong])
        calibrator.place_windows([Window(0, (x, y, radius)), Window(0, (x - 50, y, radius))])
        with pytest.raises(CalibrationError, match="overlap"):
            calibrator.tune()
        calibrator.place_windows([Window(0, (x, y, radius))])
        with pytest.raises(CalibrationError, match="No dice were seen"):
            calibrator.tune()
        rig.show(cv2.circle(scene("table").cup.copy(), (round(x), round(y - 0.9 * radius)), 9, (255, 255, 255), -1))
        calibrator.tune()
    assert [finding.check for finding in calibrator.findings if not finding.ok] == ["glare"]


@pytest.mark.parametrize(
    ("reading", "faces", "cure"),
    [
        (Reading("ok", [1, 1, 3, 5, 6]), [6, 1, 5, 3, 1], ""),
        (Reading("ok", [1, 2, 4, 6, 6]), [1, 1, 3, 5, 6], 'view = "above"'),
        (Reading("ok", [1, 1, 4, 5, 6]), [1, 1, 3, 5, 6], "must make 7"),
        (Reading("ok", [1, 1, 1, 6, 6]), [1, 1, 1, 6, 6], "Roll again"),
        (Reading("ok", [1, 2, 5, 6]), [1, 2, 5, 6], "Roll again"),
        (Reading("unsure", [1, 1, 3, 5, 6], reason="a die is leaning"), [1, 1, 3, 5, 6], "roll again"),
        (Reading("empty"), [1, 1, 3, 5, 6], "Put the cup"),
    ],
)
def test_only_a_roll_that_proves_the_view_and_the_dice_passes(reading, faces, cure):
    finding = judge_roll([Reading("empty"), reading], faces, "below")
    assert finding.ok == (not cure)
    assert cure in finding.cure


def test_a_bumped_camera_is_told_of_until_it_is_put_back(tmp_path, monkeypatch):
    monkeypatch.setattr(bumps, "LOOK_SECONDS", 0.01)
    pod, rig, told = scene(), FileRig(tmp_path / "now.bmp"), queue.Queue()
    setup = CameraSetup((640, 480), {}, learn_landmarks(pod.empty, [pod.windows[0].circle]))
    calibration = Calibration(tuple(pod.windows), (setup,))
    assert not bumps.drift(pod.cup, calibration, 0)
    assert bumps.drift(pod.empty[::2, ::2], calibration, 0) == bumps.RESIZED
    rig.show(shifted(pod.empty, 50))
    with Listener(rig.source) as camera, closing(bumps.BumpGuard(camera.feed, calibration, 0, told.put)):
        assert told.get(timeout=30)().startswith(bumps.BUMPED)
        rig.show(pod.empty)
        assert told.get(timeout=30) is None
