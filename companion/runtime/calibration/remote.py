"""Calibration for a browser, which cannot wait for a focus sweep and may vanish in the middle of one."""

import logging
import threading
from collections.abc import Callable, Sequence
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Literal

import cv2
import msgspec
import numpy as np

from companion.language import _
from companion.runtime.calibration.calibrator import Calibrator
from companion.runtime.checks import ShownCheck
from companion.runtime.doctor.cures import CAMERA_CURES
from companion.validation import Json
from hardware.cameras.driver import CameraError
from hardware.cameras.feed import CameraFeed
from vision import read_cup
from vision.calibration import Calibration, CalibrationError, Window
from vision.frames import Circle, View
from vision.pictures import to_jpeg

log = logging.getLogger(__name__)

PREVIEW_WIDTH = 960


class _Window(msgspec.Struct):
    camera: int
    circle: Circle | None


class _Step(msgspec.Struct):
    do: Literal["begin", "find", "place", "tune", "roll", "save"]
    windows: list[_Window] = []
    dice: list[int] = []


class _Camera(msgspec.Struct):
    size: tuple[int, int] | None


class _Progress(msgspec.Struct):
    """What the page shows. It is `open` once the windows have been seen clear."""

    build: str
    cameras: list[_Camera]
    saved: bool
    busy: str
    trouble: str
    open: bool = False
    most_windows: int = 0
    windows: list[_Window] = []
    findings: list[ShownCheck] = []
    roll: ShownCheck | None = None


class _StoppedError(Exception):
    pass


class RemoteCalibrator:
    """Runs one step at a time in the background. `stop` gives the cameras back as they were.

    It keeps the windows' half of the rule on whole frames: there is no preview until they have been seen clear.
    """

    def __init__(
        self,
        feeds: Sequence[CameraFeed],
        build: str,
        view: View,
        path: Path,
        saved: Calibration,
        on_saved: Callable[[], None],
    ) -> None:
        self._feeds, self._build, self._view, self._path = feeds, build, view, path
        self._saved, self._on_saved = saved, on_saved
        self._usual = [feed.controls for feed in feeds]
        self._lock = threading.RLock()
        self._draft: Calibrator | None = None
        self._attempt = 0  # Goes up at each stop, which is how a step in progress learns of it.
        self._busy = self._trouble = ""
        self._done = False

    def state(self) -> Json:
        with self._lock:
            cameras = [_Camera(feed.state.get("size")) for feed in self._feeds]
            progress = _Progress(self._build, cameras, self._done, self._busy, self._trouble)
            if draft := self._draft:
                progress.open, progress.most_windows = True, draft.most_windows
                progress.windows = [_Window(window.camera, window.circle) for window in draft.windows]
                progress.findings = [check.as_shown() for check in draft.findings]
                progress.roll = draft.roll.as_shown() if draft.roll else None
            return dict(msgspec.to_builtins(progress))

    def preview(self, camera: int) -> bytes | None:
        attempt = self._attempt
        if self._draft is None or not 0 <= camera < len(self._feeds):
            return None
        try:
            frame = self._feeds[camera].snapshot()
        except CameraError:
            return None
        scale = min(1, PREVIEW_WIDTH / frame.shape[1])
        small = np.asarray(cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
        return to_jpeg(small, 80) if attempt == self._attempt else None

    def start(self, action: Json) -> bool:
        """Starts a well-formed step. False if another is still running."""
        step = msgspec.convert(action, _Step)
        with self._lock:
            if self._busy:
                return False
            self._busy, self._trouble, self._done = step.do, "", False
            work = partial(copy_context().run, self._run, step, self._attempt)  # The context has the language.
            threading.Thread(target=work, name="calibration", daemon=True).start()
            return True

    def stop(self) -> None:
        with self._lock:
            self._attempt += 1
            self._draft, self._trouble = None, ""
            for feed, controls in zip(self._feeds, self._usual, strict=True):
                if feed.controls != controls:
                    feed.adjust(controls)

    def _run(self, step: _Step, attempt: int) -> None:
        trouble = ""
        try:
            self._take(step, attempt)
        except CalibrationError as error:
            trouble = str(error)
        except CameraError as error:
            trouble = " ".join((_("The camera sends no picture."), _(CAMERA_CURES[error.fault.cause])))
        except _StoppedError:
            pass
        except Exception:
            log.exception("A step of the calibration failed")
            trouble = _("That step failed. The table's log has the cause.")
        with self._lock:
            if attempt != self._attempt:
                self.stop()  # The step may have changed a camera once more before it noticed.
            self._busy, self._trouble = "", trouble

    def _take(self, step: _Step, attempt: int) -> None:
        match step.do, self._draft:
            case "begin", _:
                self._begin(attempt)
            case _, None:
                raise CalibrationError(_("Clear the windows and begin first."))
            case "find", Calibrator() as draft:
                draft.find_windows()
            case "place", Calibrator() as draft:
                draft.place_windows([Window(each.camera, each.circle) for each in step.windows])
            case "tune", Calibrator() as draft:
                draft.tune()
            case "roll", Calibrator() as draft:
                draft.check_roll(step.dice)
            case "save", Calibrator() as draft:
                self._saved = draft.save(self._path, cleared=True)
                with self._lock:
                    self._usual, self._done = draft.controls, True
                    self.stop()
                self._on_saved()

    def _begin(self, attempt: int) -> None:
        def go_on() -> None:
            if attempt != self._attempt:
                raise _StoppedError

        if not self._feeds:
            raise CalibrationError(_("The table has no camera. Name one in the settings, and start it again."))
        for number, feed in enumerate(self._feeds):
            feed.refresh()
            frame = feed.snapshot()
            # The whole picture as well as each window, since a bumped camera has its windows elsewhere.
            windows = [Window(), *(w for w in self._saved.windows if w.camera == number and self._fits(number))]
            if any(read_cup(frame, self._view, None, w.circle, w.die_px).dice for w in windows):
                raise CalibrationError(_("There are still dice in view. Take every cup off, and try again."))
        draft = Calibrator(self._feeds, self._build, self._view)
        draft.on_frame = go_on
        for number in range(len(self._feeds)):
            draft.look(number)
        draft.windows = [w for w in self._saved.windows if w.circle and self._fits(w.camera)][: draft.most_windows]
        with self._lock:
            go_on()
            self._draft = draft

    def _fits(self, camera: int) -> bool:
        known = camera < min(len(self._feeds), len(self._saved.cameras))
        return known and self._saved.cameras[camera].size == self._feeds[camera].state.get("size")
