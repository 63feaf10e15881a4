"""Run by `virtual-camera`, where the real picamera2 is installed."""

from hardware.cameras.sources import find_cameras
from tests.hardware.rigs import BLUE, RED, Listener, libcamera_rig, shows


def test_two_libcamera_cameras_are_found_by_id_and_run_together(tmp_path, monkeypatch):
    libcamera_rig(tmp_path, monkeypatch)
    assert sorted(find_cameras()) == ["pi:first", "pi:second"]
    with Listener("pi:first") as first, Listener("pi:second") as second:
        assert shows(first.next_frame(), RED)
        assert shows(second.next_frame(), BLUE)


def test_a_wrong_libcamera_id_lists_the_right_ones(tmp_path, monkeypatch):
    libcamera_rig(tmp_path, monkeypatch)
    with Listener("pi:third") as camera:
        assert "pi:second" in camera.trouble()
