"""One calibration, step by step. The browser and the command both go through it."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from companion.language import _
from companion.runtime.calibration import quality, tuning
from companion.runtime.calibration.roll import judge_roll
from companion.runtime.checks import Check
from companion.store.calibration import save_calibration
from hardware.cameras.driver import Controls
from hardware.cameras.feed import CameraFeed
from vision import Die, Frame, read_cup
from vision.calibration import Calibration, CalibrationError, CameraSetup, Window, survey
from vision.calibration.landmarks import learn_landmarks
from vision.frames import SMALLEST_DIE, Circle, View

SMALLEST_RADIUS = 24


class Calibrator:
    """The steps are `find_windows` or `place_windows`, `tune`, `check_roll` and `save`, in that order.

    Each may raise `CalibrationError` or `CameraError`. Nothing is written before `save`.
    """

    def __init__(self, feeds: Sequence[CameraFeed], build: str, view: View) -> None:
        self.feeds, self.build, self.view = feeds, build, view
        self.most_windows = 1 if build == "pod" else 6
        self.windows: list[Window] = []
        self.findings: list[Check] = []
        self.roll: Check | None = None
        self.on_frame: Callable[[], None] = lambda: None  # For showing progress, or for raising to stop.
        self.controls = [self._automatic(feed.controls) for feed in feeds]

    def look(self, camera: int, controls: Controls | None = None) -> Frame:
        self.on_frame()
        self.feeds[camera].adjust(self.controls[camera] if controls is None else controls)
        return self.feeds[camera].snapshot()

    def circles(self, camera: int) -> dict[int, Circle]:
        """This camera's windows, by their numbers from 1."""
        return {n: each.circle for n, each in enumerate(self.windows, 1) if each.camera == camera and each.circle}

    def find_windows(self) -> None:
        found = [
            Window(camera, circle)
            for camera in range(len(self.feeds))
            for circle in survey.find_windows(self.look(camera), self.most_windows)
        ]
        if not found:
            raise CalibrationError(_("No window was found. Light the room and take the cups off, or place it by hand."))
        self._take(found[: self.most_windows])

    def place_windows(self, windows: Sequence[Window]) -> None:
        if len(windows) > self.most_windows:
            pod = _('A pod has room for one window. For more, choose the glass table, which is build = "table".')
            table = _("A glass table has room for {count} windows.", count=self.most_windows)
            raise CalibrationError(pod if self.build == "pod" else table)
        for number, window in enumerate(windows, 1):
            if not 0 <= window.camera < len(self.feeds):
                raise CalibrationError(
                    _(
                        "Window {number} is on camera {camera}, and there is no such camera.",
                        number=number,
                        camera=window.camera + 1,
                    )
                )
            height, width = self.look(window.camera).shape[:2]
            x, y, radius = window.circle or (0, 0, 0)
            if not (0 <= x <= width and 0 <= y <= height and SMALLEST_RADIUS <= radius <= max(width, height)):
                raise CalibrationError(
                    _(
                        "Window {number} must lie in the picture ({width} by {height}), with a radius from {least}.",
                        number=number,
                        width=width,
                        height=height,
                        least=SMALLEST_RADIUS,
                    )
                )
        self._take(windows)

    def tune(self) -> None:
        """With a cup of dice on a window of each camera: focus, exposure, die size and glare."""
        if not self.windows:
            raise CalibrationError(_("Find or place the windows first."))
        for camera in range(len(self.feeds)):
            circles = list(self.circles(camera).values())
            for a, b in itertools.combinations(circles, 2):
                if math.dist(a[:2], b[:2]) < 0.9 * (a[2] + b[2]):
                    raise CalibrationError(_("Two windows overlap, so one cup would be read twice. Move them apart."))
        self.findings, self.roll = [], None
        self.findings = [
            finding for camera in sorted({w.camera for w in self.windows}) for finding in self._tune(camera)
        ]

    def check_roll(self, faces: Sequence[int]) -> Check:
        if not self.findings:
            raise CalibrationError(_("Tune the camera first."))
        self.roll = None
        frames = {window.camera: self.look(window.camera) for window in self.windows}
        readings = [read_cup(frames[w.camera], self.view, len(faces), w.circle, w.die_px) for w in self.windows]
        self.roll = judge_roll(readings, faces, self.view)
        return self.roll

    def save(self, path: Path, cleared: bool = False) -> Calibration:
        """With `cleared`, it insists on empty windows, without which a bump cannot be noticed later."""
        if not (self.roll and self.roll.ok):
            raise CalibrationError(_("A test roll must be read rightly first."))
        calibration = Calibration(tuple(self.windows), tuple(map(self._setup, range(len(self.feeds)))))
        if cleared and not all(camera.landmarks for camera in calibration.cameras):
            raise CalibrationError(_("There are still dice in view. Take every cup off, and save again."))
        save_calibration(path, calibration)
        return calibration

    def _automatic(self, controls: Controls) -> Controls:
        """Only the focus is kept, as the best place for a sweep to start from."""
        return {"build": self.build, "focus": controls["focus"]} if "focus" in controls else {"build": self.build}

    def _take(self, windows: Sequence[Window]) -> None:
        self.windows, self.findings, self.roll = list(windows), [], None

    def _dice(self, frame: Frame, camera: int) -> dict[int, tuple[Circle, Sequence[Die]]]:
        seen = {
            n: (circle, read_cup(frame, self.view, None, circle).dice) for n, circle in self.circles(camera).items()
        }
        return {number: cup for number, cup in seen.items() if cup[1]}

    def _tune(self, camera: int) -> list[Check]:
        feed, windows = self.feeds[camera], list(self.circles(camera).values())

        def look(controls: Controls) -> Frame:
            return self.look(camera, controls)

        def places(frame: Frame) -> list[Circle]:
            return [
                (die.x, die.y, die.size / 2) for _circle, dice in self._dice(frame, camera).values() for die in dice
            ]

        automatic = self._automatic(self.controls[camera])
        # Until the dice can be made out, the whole window stands in for them.
        controls = tuning.sweep_focus(feed, look, automatic, places(look(automatic)) or windows)
        controls = tuning.lock_exposure(feed, look, controls, places(look(controls)) or windows)
        frame = look(controls)
        covered = self._dice(frame, camera)
        if not covered:
            unseen = (
                _("Camera {number} sees no dice.", number=camera + 1) if self.feeds[1:] else _("No dice were seen.")
            )
            raise CalibrationError(" ".join((unseen, _("Put a cup of five dice on a window, in the light."))))
        self.controls[camera] = controls
        # The plate is flat and faces the lens, so a die is the same size in every window.
        die_px = max(survey.die_size(die for _circle, dice in covered.values() for die in dice), SMALLEST_DIE)
        self.windows = [replace(w, die_px=die_px) if w.camera == camera else w for w in self.windows]
        return [
            quality.judge_focus(frame, die_px),
            quality.judge_exposure(frame, places(frame), "exposure" in controls),
            quality.judge_die_size(die_px),
            quality.judge_glare(frame, covered),
        ]

    def _setup(self, camera: int) -> CameraSetup:
        frame = self.look(camera)
        # A cup hides the rim by which a bump is noticed, and does not lie in the same place twice.
        landmarks = {} if self._dice(frame, camera) else learn_landmarks(frame, list(self.circles(camera).values()))
        view = {name: value for name, value in self.feeds[camera].state.items() if name in ("size", "mode", "crop")}
        return CameraSetup((frame.shape[1], frame.shape[0]), {**self.controls[camera], **view}, landmarks)
