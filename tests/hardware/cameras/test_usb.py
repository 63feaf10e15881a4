"""The webcam driver, over a fake that refuses what OpenCV refuses."""

from contextlib import closing
from types import SimpleNamespace

import cv2
import pytest

from hardware.cameras import grabber, usb
from hardware.cameras.driver import CameraError
from hardware.cameras.usb import UsbCamera
from tests.hardware.fakes.webcam import Webcam
from tests.hardware.rigs import PATIENCE, RED, shows, usb_rig


@pytest.mark.parametrize(("first_frame_seconds", "patience"), [(PATIENCE, 1), (0.01, 100 * PATIENCE)])
def test_a_webcam_gets_longer_for_its_first_frame_and_patience_stretches_that(
    tmp_path, monkeypatch, first_frame_seconds, patience
):
    usb_rig(tmp_path, monkeypatch, waking_seconds=0.1)
    monkeypatch.setattr(cv2, "VideoCapture", Webcam)
    monkeypatch.setattr(grabber, "READ_SECONDS", 0.01)
    monkeypatch.setattr(grabber, "FIRST_FRAME_SECONDS", first_frame_seconds)
    with closing(UsbCamera("0", {}, 10, patience)) as camera:
        assert shows(camera.read(), RED)


def test_a_mac_is_given_time_to_ask_and_to_wake_its_webcam(tmp_path, monkeypatch):
    rig = usb_rig(tmp_path, monkeypatch, failed_grabs=2)
    monkeypatch.setattr(cv2, "VideoCapture", Webcam)
    monkeypatch.setattr(usb, "sys", SimpleNamespace(platform="darwin"))
    rig.plug(False)
    with pytest.raises(CameraError, match="Allow it when the Mac asks"):
        UsbCamera("0", {}, 10, PATIENCE)
    rig.plug(True)
    with closing(UsbCamera("0", {}, 10, PATIENCE)) as camera:
        assert shows(camera.read(), RED)


def test_the_fake_refuses_a_bool_as_opencv_does(tmp_path, monkeypatch):
    usb_rig(tmp_path, monkeypatch)
    with pytest.raises((TypeError, cv2.error)):
        Webcam(0, cv2.CAP_V4L2).set(cv2.CAP_PROP_AUTO_WB, True)
