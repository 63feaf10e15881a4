"""A real `serve` process with a simulated camera and mock pins, and 30 screens that watch it."""

import json
import resource
import signal
import sys
import threading
import time
from contextlib import contextmanager, suppress

import cv2

from companion.bench import audience
from companion.store.calibration import save_calibration
from tests.tables import Process, until
from vision.calibration import Calibration
from vision.simulator import Stage
from vision.simulator.reveals import PlayedTable

# The machine's own clock is left alone: a signal moves the table's, three days on or back.
WITH_JUMPY_CLOCK = """
import itertools, signal, time
real, offsets, offset = time.time, itertools.cycle([259200, -259200]), [0]
time.time = lambda: real() + offset[0]
signal.signal(signal.SIGUSR1, lambda *_: offset.__setitem__(0, next(offsets)))
from companion.cli import main
main()
"""
SECRET_FIELDS = {"dice", "guess", "sealed", "seen", "salt", "secret", "picture"}


def leaks(value):
    """The fields of a view that would tell of a hand."""
    if isinstance(value, list):
        return [field for each in value for field in leaks(each)]
    if not isinstance(value, dict):
        return []
    # A photograph is of the verdict on the screen, or of an opening roll.
    shown = value.get("verdict") or value.get("to_roll") is not None
    public = ("rules", "claims", "verdict", *["photo"] * bool(shown))
    return [
        field
        for key, each in value.items()
        if each and key not in public and not isinstance(each, int)  # A number of dice is no hand.
        for field in ([key] if key in SECRET_FIELDS else leaks(each))
    ]


class Rig:
    def __init__(self, folder, build, seed):
        self.folder, self.build, self.picture = folder, build, folder / "frame.bmp"
        self.stage = Stage("table", seed, 4) if build == "table" else Stage("pod", seed)
        self.top = PlayedTable(seed, 4)
        self.camera = self.top if build == "overhead" else self.stage
        self.faults, self.views, self.stalled, self.port = [], 0, False, 0
        cameras = [] if build == "none" else [f"file:{self.picture}"]
        (folder / "settings.toml").write_text(f'build = "{build}"\ncameras = {cameras}\ncountdown = 1\npictures_mb = 1')
        save_calibration(folder / "calibration.json", Calibration(tuple(self.stage.windows), ()))
        self.write_frame()
        self.start()

    def start(self):
        with (self.folder.parent / "errors.log").open("a") as errors:
            program = [sys.executable, "-c", WITH_JUMPY_CLOCK]
            self.table = Process("serve", self.folder, "--mock-pins", port=self.port, program=program, stderr=errors)
        self.port = self.table.port
        threading.Thread(target=self._watch, args=(self.table.process,), daemon=True).start()
        time.sleep(0 if self.build == "none" else 2)
        self.await_camera()

    def await_camera(self):
        until(lambda: not self.table.view["table"]["lacks"])
        self.film()

    def _watch(self, process):
        """Streams end every few minutes, and the screens then come back."""
        while process.poll() is None:
            with suppress(OSError):
                for screen, event in audience.events(self.port):
                    self.views += 1
                    game = json.loads(event)["game"] if screen == 0 else None
                    if game and not (game["challenge"] and game["challenge"]["open"]) and leaks(game):
                        self.faults.append(f"leak: {leaks(game)}")
            time.sleep(1.5)

    def write_frame(self, skip=0):
        for _ in range(skip):
            self.camera.frame()
        if not self.stalled:
            cv2.imwrite(str(draft := self.folder / "draft.bmp"), self.camera.frame())
            draft.replace(self.picture)

    def film(self):
        """One frame on the move, and then the stage at rest for long enough to be read."""
        if self.build != "none":
            self.write_frame(skip=1)
            time.sleep(0.15)
            self.write_frame(skip=4)
            time.sleep(1.5 if self.build == "overhead" else 0.7)

    @contextmanager
    def camera_stalled(self):
        self.stalled = True
        self.picture.unlink()
        until(lambda: self.table.view["table"]["lacks"])
        yield
        self.stalled = False
        self.write_frame()
        self.await_camera()

    @contextmanager
    def disk_full(self):
        limits = resource.prlimit(self.table.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        yield
        resource.prlimit(self.table.process.pid, resource.RLIMIT_FSIZE, limits)

    def jump_clock(self):
        self.table.process.send_signal(signal.SIGUSR1)

    def pull_plug(self):
        self.table.kill()
        self.start()
