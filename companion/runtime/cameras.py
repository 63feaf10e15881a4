"""The real table's cameras, with their calibration."""

import logging
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.errors import MalformedError
from companion.language import N_, Sentence, _
from companion.runtime.calibration.bumps import BumpGuard
from companion.runtime.checks import PLAIN_FAULTS
from companion.runtime.loop import Loop
from companion.runtime.watchers import OverheadWatchers, Watchers
from companion.settings import Settings
from companion.store.calibration import load_calibration
from companion.table.rig import Rig
from hardware.cameras.driver import Cause, Fault
from hardware.cameras.feed import CameraFeed
from hardware.cameras.phone import PhoneFeed
from hardware.cameras.sources import FIRST_ATTACHED, PHONE, split_source
from hardware.system import pi_model
from vision import Frame
from vision.calibration import Calibration, CalibrationError, Window

DOZING_S = 0.45  # between frames

log = logging.getLogger(__name__)

_FAULTS = PLAIN_FAULTS | {
    "starting": N_("The camera is starting."),
    "absent": N_("The camera is not attached."),
    "busy": N_("The camera cannot be opened. Close any other program that is using it."),
    "unreachable": N_("The camera's stream cannot be opened. Check that it is on, and its address and password."),
    "stalled": N_("The camera has stopped sending pictures. Check its cable or its network."),
    "unreadable": N_("The camera's pictures cannot be read."),
    "software": N_("The camera's software has failed. The doctor has the cure."),
}


def _usual_mains() -> int:
    """A guess from the time zone: most of the Americas have 60 Hz, and most of the rest 50."""
    return 60 if time.timezone >= 4 * 3600 else 50


def _say(cause: Cause) -> str:
    return _("{trouble} Dice can be tapped in meanwhile.", trouble=_(_FAULTS[cause]))


def check_cameras(settings: Settings) -> None:
    try:
        for source in settings.cameras:
            split_source(source)
    except ValueError as error:
        raise MalformedError(f'In the setting "cameras", {error}') from None
    if settings.cameras.count(PHONE) > 1:
        raise MalformedError('The setting "cameras" names two phones, but only one camera can be a phone')
    if settings.build == "overhead" and len(settings.cameras) > 1:
        raise MalformedError('The setting "cameras" names two, but build = "overhead" takes one')


class Cameras:
    def __init__(self, settings: Settings, folder: Path) -> None:
        check_cameras(settings)
        self.settings, self.path = settings, folder / "calibration.json"
        self.sources: Sequence[str] = () if settings.build == "none" else settings.cameras
        self._overhead, self._reading = settings.build == "overhead", False
        # A laptop's own camera faces its owner, and should not light up unasked.
        chosen_before = self.path.exists() and not self._overhead
        if settings.build != "none" and not self.sources and (pi_model() or chosen_before):
            self.sources = (FIRST_ATTACHED,)
        self._dozing, self._taken_at = False, 0.0
        self.feeds: list[CameraFeed] = []
        self._guards: list[BumpGuard] = []
        self._load()

    def _load(self) -> None:
        """A table with a bad calibration still plays, by hand, and says why."""
        self.calibration = Calibration((), ())
        self._fault: Sentence | None = None
        try:
            if self.path.exists() and not self._overhead:
                self.calibration = load_calibration(self.path)
        except CalibrationError as error:
            self._fault = partial(_, N_("The calibration cannot be used: {cause}"), cause=str(error))
        self.windows = [window for window in self.calibration.windows if window.camera < len(self.sources)]
        if self.settings.build == "pod":
            self.windows = self.windows[:1] or [Window()] * bool(self.sources)
        if not self.sources and self.settings.build != "none":
            self._fault = partial(_, N_("No camera is set, so real dice are photographed or tapped in."))
        elif self.sources and not (self.windows or self._overhead):
            self._fault = self._fault or (lambda: _("The glass table has not been calibrated, so dice are tapped in."))

    @property
    def rig(self) -> Rig:
        build = self.settings.build
        if self._overhead:
            return Rig(build, cameras=1) if self.sources else Rig(camera_meant=True)
        places = tuple((each.camera, *each.circle) for each in self.windows if each.circle and build == "table")
        meant = build == "table" or (build != "none" and bool(pi_model()))
        return Rig(build if self.windows else "none", len(self.windows), len(self.sources), places, meant)

    def start(self, table: Loop) -> None:
        self._table = table
        self._watchers = (
            OverheadWatchers(table) if self._overhead else Watchers(table, self.windows, self.settings.view)
        )
        table.listeners.append(lambda _view: self._wake())
        table.listeners.append(lambda view: self._refocus(view.game.id) if view.game and self._overhead else None)
        table.set_fault("calibration", self._fault, lasting=True)
        for camera, source in enumerate(self.sources):
            setups = self.calibration.cameras
            controls = {"build": self.settings.build, **(setups[camera].controls if camera < len(setups) else {})}
            controls |= {"mains_hz": self.settings.mains_hz or _usual_mains()} if self._overhead else {}
            listeners = partial(self._frame, camera), partial(self._status, camera)
            kind = PhoneFeed if source == PHONE else CameraFeed
            self.feeds.append(feed := kind(source, *listeners, controls, patience=self.settings.patience))
            feed.start()
            if isinstance(feed, PhoneFeed):
                table.frames.fixed = feed
            if camera < len(setups):
                on_trouble = partial(table.set_fault, f"bump {camera}")
                self._guards.append(BumpGuard(feed, self.calibration, camera, on_trouble))

    def _wake(self) -> None:
        """An overhead camera dozes over a still table, whose cups may have been lifted before LIAR was pressed."""
        was_reading, self._reading = self._reading, self._table.shown[0].cups.order.read
        for feed in self.feeds if self._reading and not was_reading else ():
            if self._dozing or isinstance(feed, PhoneFeed):  # A phone's frame from before LIAR may still be on its way.
                feed.refresh()

    def _refocus(self, game: str) -> None:
        """The arm may have been raised or lowered since the last game."""
        for feed in self.feeds:
            if feed.controls.get("game") != game:
                feed.adjust({**feed.controls, "game": game})

    def _frame(self, camera: int, frame: Frame, taken_at: float) -> None:
        self._dozing, self._taken_at = taken_at - self._taken_at > DOZING_S, taken_at
        self._watchers.feed(camera, frame, taken_at)

    def _status(self, camera: int, fault: Fault | None) -> None:
        told = partial(_say, fault.cause) if fault else None
        if fault and fault.cause != "starting" and self.sources[camera] != PHONE:
            log.warning("Camera %d: %s", camera + 1, fault.detail)
        self._table.set_fault(f"camera {camera}", told, self._watchers.windows_of(camera))
        self._watchers.look_again(camera)

    def close(self) -> None:
        for guard in self._guards:
            guard.close()
        for feed in self.feeds:
            feed.close()
