"""What every camera must do, through a real capture process. `debian/virtual-camera` adds the real picamera2."""

import os
import time

import numpy as np
import pytest

from hardware.cameras import feed
from tests.hardware import rigs
from tests.hardware.rigs import BLUE, GREEN, RED, FileRig, Listener, chart, shows
from tests.hardware.streams import StreamRig

LIVE = {
    "pi": rigs.pi_rig,
    "usb": rigs.usb_rig,
    "picture": lambda folder, _: FileRig(folder / "now.png"),
    "folder": lambda folder, _: FileRig(folder / "frames"),
    "http": lambda folder, _: StreamRig(folder, "http"),
}
ALL = LIVE | {
    "video": lambda folder, _: FileRig(folder / "clip.avi"),
    "https": lambda folder, _: StreamRig(folder, "https"),
    "rtsp": lambda folder, _: StreamRig(folder, "rtsp"),
}
if "VIRTUAL_CAMERAS" in os.environ:
    ALL["libcamera"] = rigs.libcamera_rig


@pytest.fixture
def rig(kind, tmp_path, monkeypatch):
    rig = ALL[kind](tmp_path, monkeypatch)
    yield rig
    if isinstance(rig, StreamRig):
        rig.close()


@pytest.mark.parametrize("kind", ALL)
def test_a_camera_gives_its_whole_view_in_bgr_whatever_its_controls(rig):
    began = time.monotonic()
    with Listener(rig.source, {"build": "overhead", "focus": 7.0}) as camera:
        frame = camera.next_frame()
        camera.feed.adjust({"build": "overhead", "focus": 8.0, "unheard_of": 1})
        assert shows(camera.next_frame(), RED)
    assert frame.dtype == np.uint8
    assert frame.flags.c_contiguous
    assert shows(frame, RED)
    assert camera.feed.state["size"] == (frame.shape[1], frame.shape[0])
    assert began < camera.times[0] < camera.times[1] < time.monotonic()
    assert camera.statuses[-1] is None
    assert not rigs.capture_processes()


@pytest.mark.parametrize("kind", ALL)
def test_an_unplugged_camera_says_so_and_rejoins(rig, monkeypatch):
    monkeypatch.setattr(feed, "HICCUP_SECONDS", 0)
    with Listener(rig.source) as camera:
        camera.next_frame()
        rig.plug(False)
        assert camera.trouble().endswith(".")
        assert camera.feed.fault.cause in ("absent", "busy", "stalled", "unreachable")
        rig.plug(True)
        assert shows(camera.next_frame(), RED)
        assert camera.statuses[-1] is None


@pytest.mark.parametrize("kind", LIVE)
def test_no_frame_from_before_a_refresh_is_given(rig):
    with Listener(rig.source) as camera:
        camera.next_frame()
        for colour in (GREEN, BLUE, RED):
            rig.show(chart(colour))
            camera.feed.refresh()
            assert shows(camera.next_frame(), colour)
