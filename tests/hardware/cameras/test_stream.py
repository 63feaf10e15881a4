"""A stream that stalls or refuses, and its password."""

import io
import sys
import threading
from contextlib import closing
from pathlib import Path

import cv2
import pytest

from companion.runtime.doctor import examination
from companion.settings import Settings
from hardware.cameras import capture, feed, stream
from hardware.cameras.driver import CameraError
from hardware.cameras.messages import Camera, Order
from hardware.cameras.sources import public_name, split_source
from hardware.pins import PinMap
from tests.hardware.rigs import PATIENCE, RED, Listener, capture_processes, shows
from tests.hardware.streams import StreamRig
from tests.tables import until


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_stream_that_falls_silent_is_a_stalled_camera_and_rejoins(tmp_path, monkeypatch, scheme):
    with closing(StreamRig(tmp_path, scheme)) as rig, Listener(rig.source) as camera:
        camera.next_frame()
        monkeypatch.setattr(feed, "STALL_SECONDS", 0.3)
        rig.stalled = True
        camera.trouble()
        assert camera.feed.fault.cause == "stalled"
        rig.stalled = False
        assert shows(camera.next_frame(), RED)


@pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")
@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_refused_password_is_in_no_message_log_or_listing(tmp_path, monkeypatch, capfd, caplog, scheme):
    for name, loudest in {"LOG_LEVEL": "DEBUG", "VIDEOIO_DEBUG": "1", "FFMPEG_LOGLEVEL": "56"}.items():
        monkeypatch.setenv(f"OPENCV_{name}", loudest)
    with closing(StreamRig(tmp_path, scheme)) as rig, Listener(rig.source.replace("%2Fx", "")) as camera:
        assert f"The camera at {rig.name} cannot be opened" in camera.trouble()
        assert camera.feed.fault.cause == {"http": "password", "rtsp": "unreachable"}[scheme]
        listed = [Path(f"/proc/{capture_processes()[0]}/{name}").read_text() for name in ("cmdline", "environ")]
    assert "hunter2" not in str([camera.statuses, listed, capfd.readouterr(), caplog.text])


@pytest.fixture
def rig(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCV_FFMPEG_CAPTURE_OPTIONS", "")  # so that it is put back
    with closing(StreamRig(tmp_path, "http")) as rig:
        yield rig


def cause(address):
    with pytest.raises(CameraError) as refusal:
        stream.StreamCamera(address, {}, 10, PATIENCE)
    return refusal.value.fault.cause


@pytest.mark.parametrize("wants_digest", [False, True])
def test_the_right_password_is_never_refused_and_motion_jpeg_is_not_decoded_unasked(rig, wants_digest):
    rig.wants_digest = wants_digest
    with closing(stream.StreamCamera(rig.source, {}, 10, PATIENCE)) as camera:
        assert shows(camera.read(), RED) and camera._undecoded and rig.refusals == 0


def test_a_wrong_password_is_not_tried_until_the_app_locks_the_table_out(rig, monkeypatch):
    monkeypatch.setattr(capture, "RETRY_SECONDS", 0.001)
    process = capture.Capture(Camera(rig.source.replace("%2Fx", ""), 10, PATIENCE), said := io.BytesIO())
    process.orders.put(Order(1, {}))
    (thread := threading.Thread(target=process.run)).start()
    until(lambda: said.getvalue().count(b'"password"') > 20)
    process.orders.put(None)
    thread.join()
    assert rig.refusals == 2


def test_a_web_page_and_a_missing_ffmpeg_are_told_from_a_wrong_password(rig, monkeypatch):
    assert cause(rig.source.removesuffix("video")) == "web_page"
    assert cause(rig.source.replace("%2Fx", "")) == "password"
    monkeypatch.setattr(cv2.videoio_registry, "hasBackend", lambda _backend: False)
    assert cause(rig.source) == "software"


@pytest.mark.skipif(not stream.ONE_THREAD, reason="OpenCV 4.6 cannot be told")
def test_video_is_decoded_on_one_thread_so_that_no_frame_is_held_back(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENCV_FFMPEG_CAPTURE_OPTIONS", "")
    with (
        closing(StreamRig(tmp_path, "rtsp")) as rig,
        closing(stream.StreamCamera(rig.source, {}, 10, PATIENCE)) as camera,
    ):
        assert camera._capture.get(cv2.CAP_PROP_N_THREADS) == 1


def test_the_doctor_names_a_stream_by_its_host_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(examination, "check_software", lambda *_: [])
    with closing(StreamRig(tmp_path, "http")) as rig:
        sources = [rig.source, rig.source.replace("%2Fx", "")]
        settings = Settings(build="overhead", cameras=sources)
        examined = examination.examine(tmp_path, settings, PinMap(), list, None)
        checks = {check.as_json()["check"]: check for check in examined}
    assert checks["camera"].found == f"{rig.name} sends pictures of 640 by 480."
    assert (checks["calibration"].ok, checks["camera 2"].ok) == (True, False)
    assert "hunter2" not in str(checks)


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("rtsp://ann:hunter2@phone.local:8554/live", "rtsp://phone.local:8554"),
        ("HTTP://[fe80::1]/video?user=ann&password=hunter2", "HTTP://[fe80::1]"),
        ("rtsp://camera/user=ann_password=hunter2_channel=1", "rtsp://camera"),
        ("usb:/dev/video0", "usb:/dev/video0"),
    ],
)
def test_a_password_anywhere_in_an_address_is_left_out_of_its_name(source, name):
    split_source(source)
    assert public_name(source) == name


@pytest.mark.parametrize(
    "source",
    [
        "htp://ann:hunter2@camera/",
        "ann:hunter2@camera",
        "camera/video?password=hunter2",
        "http:/ann:hunter2@camera",
        "http://ann:hunter2/x@camera",
        "http://ann:12/hunter2@camera",
        "http://ann:x@hunter2@camera",
        "http://ann:hunter2",
        "rtsp://",
    ],
)
def test_a_mistyped_address_is_refused_without_being_quoted(source):
    with pytest.raises(ValueError, match="camera") as refusal:
        split_source(source)
    assert "hunter2" not in str(refusal.value) + public_name(source)
