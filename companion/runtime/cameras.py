"""The real table's cameras, with their calibration."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.errors import MalformedError
from companion.runtime.eyes import Eyes
from companion.settings import Settings
from companion.table.rig import Rig
from companion.table.table import Table
from hardware.cameras import CameraFeed, check_source, find_cameras
from hardware.system import pi_model
from vision import Frame
from vision.calibration import Calibration, CalibrationError, Window, load_calibration


class Cameras:
    def __init__(self, settings: Settings, folder: Path) -> None:
        try:
            for source in settings.cameras:
                check_source(source)
        except ValueError as error:
            raise MalformedError(f'In the setting "cameras", {error}') from None
        self.settings, self.path = settings, folder / "calibration.json"
        self.sources: Sequence[str] = () if settings.build == "none" else settings.cameras
        # A laptop's own camera faces its owner, and should not light up unasked.
        if settings.build != "none" and not self.sources and (pi_model() or self.path.exists()):
            self.sources = find_cameras()[:1]
        self.feeds: list[CameraFeed] = []
        self._load()

    def _load(self) -> None:
        """A table with a bad calibration still plays, by hand, and says why."""
        self.calibration, self._lack = Calibration((), ()), None
        try:
            self.calibration = load_calibration(self.path) if self.path.exists() else self.calibration
        except CalibrationError as error:
            self._lack = f"The calibration cannot be used: {error}"
        self.windows = [window for window in self.calibration.windows if window.camera < len(self.sources)]
        if self.settings.build == "pod":
            self.windows = self.windows[:1] or [Window()] * bool(self.sources)
        if not self.sources and self.settings.build != "none":
            self._lack = f"No camera {'was found at start-up' if pi_model() else 'is set'}, so real dice are tapped in."
        elif self.sources and not self.windows:
            self._lack = self._lack or "The glass table has not been calibrated, so dice are tapped in."

    def fitted(self, rig: Rig) -> Rig:
        build = self.settings.build if self.windows else "none"
        return replace(rig, build=build, windows=len(self.windows), cameras=len(self.sources))

    def start(self, table: Table) -> None:
        self._table, self._eyes = table, Eyes(table, self.windows, self.settings.view)
        table.lack("calibration", self._lack)
        for camera, source in enumerate(self.sources):
            setups = self.calibration.cameras
            controls = {"build": self.settings.build, **(setups[camera].controls if camera < len(setups) else {})}
            self.feeds.append(CameraFeed(source, partial(self._frame, camera), partial(self._status, camera), controls))
            self.feeds[-1].start()

    def _frame(self, camera: int, frame: Frame, taken_at: float) -> None:
        self._eyes.feed(camera, frame, taken_at)

    def _status(self, camera: int, trouble: str | None) -> None:
        told = trouble and f"{trouble} Dice can be tapped in meanwhile."
        self._table.lack(f"camera {camera}", told, self._eyes.windows_of(camera))
        self._eyes.look_again(camera)

    def close(self) -> None:
        for feed in self.feeds:
            feed.close()
