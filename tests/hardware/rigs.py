"""Every kind of camera, set up in a folder, with one way to change its scene and to unplug it."""

import json
import os
import shutil
import sys
import threading
from pathlib import Path

import cv2
import numpy as np

from hardware.cameras.feed import CameraFeed

FAKES = Path(__file__).parent / "fakes"
MODULE_3 = {"Id": "/base/soc/i2c0mux/i2c@1/imx708@1a", "Model": "imx708"}
RED, GREEN, BLUE, WHITE = (30, 30, 220), (30, 220, 30), (220, 30, 30), (240, 240, 240)
PATIENCE = 30


def chart(middle):
    """A colour in the middle, and white in the corners that only a whole view can see."""
    picture = np.full((480, 640, 3), middle, np.uint8)
    for rows in (slice(0, 40), slice(-40, None)):
        picture[rows, :40] = picture[rows, -40:] = WHITE
    return picture


def shows(frame, middle):
    height, width = frame.shape[:2]
    corners = frame[np.ix_([6, height - 7], [6, width - 7])]
    return np.allclose(frame[height // 2, width // 2], middle, atol=30) and np.allclose(corners, WHITE, atol=30)


class FakeRig:
    def __init__(self, folder, monkeypatch, fakes, source, **setup):
        self.folder, self.source = folder, source
        monkeypatch.setenv("FAKE_WORLD", str(folder))
        monkeypatch.syspath_prepend(FAKES / fakes)
        monkeypatch.setitem(sys.modules, "picamera2", None)  # So that a fake is forgotten when the test ends.
        monkeypatch.delitem(sys.modules, "picamera2")
        (folder / "setup.json").write_text(json.dumps(setup))
        self.show(chart(RED))

    def show(self, picture):
        np.save(self.folder / "next.npy", picture)
        (self.folder / "next.npy").replace(self.folder / "scene.npy")

    def fault(self, name, on=True):
        if on:
            (self.folder / name).touch()
        else:
            (self.folder / name).unlink()

    def plug(self, plugged):
        self.fault("unplugged", not plugged)


class FileRig:
    def __init__(self, path):
        self.path, self.source = path, f"file:{path}"
        self.show(chart(RED))

    def show(self, picture):
        draft = self.path.with_name(f"draft{self.path.suffix or '.png'}")
        if self.path.suffix == ".avi":
            video = cv2.VideoWriter(str(draft), cv2.VideoWriter.fourcc(*"MJPG"), 30, picture.shape[1::-1])
            for _ in range(4):
                video.write(picture)
            video.release()
        else:
            cv2.imwrite(str(draft), picture)
        if not self.path.suffix:
            self.path.mkdir(exist_ok=True)
        draft.replace(self.path if self.path.suffix else self.path / "1.png")

    def plug(self, plugged):
        away = self.path.with_name("away")
        shutil.move(*((away, self.path) if plugged else (self.path, away)))


def pi_rig(folder, monkeypatch, *cameras):
    return FakeRig(folder, monkeypatch, "pi", "pi", cameras=cameras or [MODULE_3])


def usb_rig(folder, monkeypatch, **setup):
    return FakeRig(folder, monkeypatch, "usb", "usb:0", **setup)


def libcamera_rig(folder, monkeypatch):
    """Two virtual cameras. They load their pictures once, so their scenes cannot change."""
    cameras = {}
    for name, colour in (("first", RED), ("second", BLUE)):
        cv2.imwrite(str(folder / f"{name}.jpg"), chart(colour))
        formats = [{"width": 640, "height": 480, "frame_rates": [30]}]
        cameras[name] = {"supported_formats": formats, "frames": {"path": str(folder / f"{name}.jpg")}}
    settings = Path(os.environ["VIRTUAL_CAMERAS"])
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps(cameras))
    return FakeRig(folder, monkeypatch, "virtual", "pi:first")


class Listener:
    """A running feed, and all that it has said."""

    def __init__(self, source, controls=None, patience=1):
        self.frames, self.times, self.statuses = [], [], []
        self._news = threading.Condition()
        self.feed = CameraFeed(source, self._frame, self._status, controls, fps=20, patience=patience)

    def __enter__(self):
        self.feed.start()
        return self

    def __exit__(self, *_):
        self.feed.close()

    def wait(self, condition):
        with self._news:
            assert self._news.wait_for(condition, PATIENCE), self.statuses

    def next_frame(self):
        seen = len(self.frames)
        self.wait(lambda: len(self.frames) > seen)
        return self.frames[seen]

    def trouble(self):
        self.wait(lambda: self.statuses and self.statuses[-1] and "starting" not in self.statuses[-1])
        return self.statuses[-1]

    def _frame(self, frame, time):
        with self._news:
            self.frames.append(frame)
            self.times.append(time)
            self._news.notify_all()

    def _status(self, fault):
        with self._news:
            self.statuses.append(fault and fault.detail)
            self._news.notify_all()


def capture_processes(parent=None):
    """The ids of a process's living capture processes. Needs Linux."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        try:
            family = (entry / "stat").read_text().rpartition(")")[2].split()[1]
            if int(family) == (parent or os.getpid()) and b"cameras.capture" in (entry / "cmdline").read_bytes():
                found.append(int(entry.name))
        except OSError:
            continue
    return found
