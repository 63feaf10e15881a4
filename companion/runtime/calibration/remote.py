"""Calibration for a browser, which cannot wait for a focus sweep and may vanish in the middle of one."""

import logging
import threading
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Literal

import msgspec

from companion.language import _
from companion.runtime.calibration.calibrator import Calibrator
from companion.runtime.cameras import Cameras
from companion.runtime.checks import CAMERA_CURES
from companion.validation import Json
from hardware.cameras.driver import CameraError
from vision import read_cup
from vision.calibration import CalibrationError, Window
from vision.pictures.decoding import fit
from vision.pictures.marking import to_jpeg

log = logging.getLogger(__name__)

PREVIEW_PX = 960
TELL_S = 1.5  # for the page to hear that it has been saved


class _Step(msgspec.Struct):
    do: Literal["begin", "find", "place", "tune", "roll", "save"]
    windows: list[Window] = []
    dice: list[int] = []


class _StoppedError(Exception):
    pass


class RemoteCalibrator:
    """Runs one step at a time in the background. `stop` gives the cameras back as they were.

    It keeps the windows' half of the rule on whole frames: there is no preview until they have been seen clear.
    """

    def __init__(self, cameras: Cameras, restart: Callable[[], None]) -> None:
        self._feeds, self._settings, self._path = cameras.feeds, cameras.settings, cameras.path
        self._saved, self._restart, self._closed = cameras.calibration, restart, threading.Event()
        self._usual = [feed.controls for feed in self._feeds]
        self._lock = threading.RLock()
        self._draft: Calibrator | None = None
        self._attempt = 0  # Goes up at each stop, which is how a step in progress learns of it.
        self._busy = self._trouble = ""
        self._done = False

    def state(self) -> Json:
        """What the page shows. It is `open` once the windows have been seen clear."""
        with self._lock:
            draft = self._draft
            return {
                "build": self._settings.build,
                "cameras": [{"size": feed.state.get("size")} for feed in self._feeds],
                "saved": self._done,
                "busy": self._busy,
                "trouble": self._trouble,
                "open": draft is not None,
                "most_windows": draft.most_windows if draft else 0,
                "windows": [{"camera": each.camera, "circle": each.circle} for each in draft.windows] if draft else [],
                "findings": [check.as_shown() for check in draft.findings] if draft else [],
                "roll": draft.roll.as_shown() if draft and draft.roll else None,
            }

    def preview(self, camera: int) -> bytes | None:
        attempt = self._attempt
        if self._draft is None or not 0 <= camera < len(self._feeds):
            return None
        try:
            frame = self._feeds[camera].snapshot()
        except CameraError:
            return None
        return to_jpeg(fit(frame, PREVIEW_PX), 80) if attempt == self._attempt else None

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

    def close(self) -> None:
        self._closed.set()
        self.stop()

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
        if step.do == "begin":
            self._begin(attempt)
        elif (draft := self._draft) is None:
            raise CalibrationError(_("Clear the windows and begin first."))
        elif step.do == "find":
            draft.find_windows()
        elif step.do == "place":
            draft.place_windows(step.windows)
        elif step.do == "tune":
            draft.tune()
        elif step.do == "roll":
            draft.check_roll(step.dice)
        else:
            self._saved = draft.save(self._path, cleared=True)
            with self._lock:
                self._usual, self._done = draft.controls, True
                self.stop()
            if not self._closed.wait(TELL_S):
                self._restart()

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
            if any(read_cup(frame, self._settings.view, None, w.circle, w.die_px).dice for w in windows):
                raise CalibrationError(_("There are still dice in view. Take every cup off, and try again."))
        draft = Calibrator(self._feeds, self._settings.build, self._settings.view)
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
