"""Watches a window, and reads a cup once it is still."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from vision.calibration import Window
from vision.frames import Frame, View
from vision.gate import Difference, Thumbnail
from vision.pictures import cup_picture, window_picture
from vision.places import lie_alike, moved_dice
from vision.reader import check_hints, read_cup
from vision.reading import Reading

__all__ = ["Sighting", "Watcher", "moved_dice"]

State = Literal["empty", "moving", "still"]

_PATIENCE = 4
"""Readings of a still cup that may disagree before it is reported as unsure."""
_GLANCE = 0.4
"""Seconds between readings while something small, such as a head above the plate, will not keep still."""
_FLICKER = 0.6
"""Seconds that a change in the light must last before the window is read again."""


@dataclass(frozen=True)
class Sighting:
    """News from a window. Only "still" has a reading, which is of this frame and agrees with the one before."""

    state: State
    reading: Reading | None
    frame: Frame
    window: Window
    view: View

    def picture(self) -> bytes:
        """A small JPEG of the window, laid out as it is from above, with the rolled values drawn on the dice."""
        return cup_picture(self.frame, self.window.circle, self.reading or Reading("empty"), self.view)

    def plain_picture(self) -> bytes:
        """A JPEG of the window as the camera saw it."""
        return window_picture(self.frame, self.window.circle)


class Watcher:
    """Give it every frame of one window, from one thread. `look_again` may be called from any."""

    def __init__(self, window: Window, view: View) -> None:
        check_hints(view, None, window.circle, window.die_px)
        self.window, self.view = window, view
        self._taken_at = self._read_at = self._lit_at = -math.inf
        self._expect: int | None = None
        self._logo: int | None = None
        self._last: Thumbnail | None = None
        self._settled: Thumbnail | None = None  # The window as it was when `_agreed` was last confirmed.
        self._agreed: Reading | None = None
        self._run: list[Reading] = []
        self._moving = self._asked_again = False

    def look_again(self) -> None:
        """Has the next frames read and reported afresh, even if nothing has changed."""
        self._asked_again = True

    def feed(
        self, frame: Frame, taken_at: float, expect: int | None = None, logo: int | None = None
    ) -> Sighting | None:
        """Returns a sighting only when the state or the agreed reading changes. `taken_at` is in monotonic seconds."""
        if not taken_at > self._taken_at:
            return None
        thumbnail = Thumbnail.of(frame, self.window)
        last, self._last, self._taken_at = self._last, thumbnail, taken_at
        if self._asked_again:
            self._asked_again, self._agreed, self._run = False, None, []
        if (expect, logo) != (self._expect, self._logo):
            self._expect, self._logo, self._settled, self._run = expect, logo, None, []
        if self._agreed and self._settled:
            drift = Difference.between(self._settled, thumbnail)
            if 0.7 < thumbnail.level / self._settled.level < 1.4:
                self._lit_at = taken_at
            # A flicker is no news, but a light that has failed must not leave an old reading standing.
            if not drift and taken_at - self._lit_at < _FLICKER:
                self._run = []
                return None
            if drift.large or drift.touches(self._agreed.dice):
                return self._move(frame)
        if last is None:
            return None
        stir = Difference.between(last, thumbnail)
        if stir.large or (self._run and stir.touches(self._run[-1].dice)):
            return self._move(frame)
        if stir and not self._agreed and not self._moving:
            return self._move(frame)
        if stir and taken_at - self._read_at < _GLANCE:
            return None
        return self._read(frame, thumbnail, at_rest=not stir)

    def _move(self, frame: Frame) -> Sighting | None:
        self._agreed, self._run, self._read_at = None, [], self._taken_at
        was_moving, self._moving = self._moving, True
        return None if was_moving else self._sighting("moving", None, frame)

    def _read(self, frame: Frame, thumbnail: Thumbnail, at_rest: bool) -> Sighting | None:
        reading = read_cup(frame, self.view, self._expect, self.window.circle, self.window.die_px, self._logo)
        self._read_at = self._taken_at
        if self._agreed and _agree(self._agreed, reading):
            self._settle(self._agreed, thumbnail)
            return None
        if not at_rest and (reading.problem == "blur" or (reading.status == "unsure" and not reading.dice)):
            return None
        self._run = [*self._run[1 - _PATIENCE :], reading]
        if len(self._run) < 2 or not _agree(self._run[-2], reading):
            if len(self._run) < _PATIENCE or not at_rest:
                return None
            reading = replace(reading, status="unsure", problem="unclear", reason="the frames do not agree")
        self._settle(reading, thumbnail)
        if reading.status == "empty":
            return self._sighting("empty", None, frame)
        return self._sighting("still", reading, frame)

    def _sighting(self, state: State, reading: Reading | None, frame: Frame) -> Sighting:
        return Sighting(state, reading, frame, self.window, self.view)

    def _settle(self, reading: Reading, thumbnail: Thumbnail) -> None:
        self._agreed, self._settled, self._lit_at = reading, thumbnail, self._taken_at
        self._run, self._moving = [], False


def _agree(one: Reading, other: Reading) -> bool:
    if (one.status, one.reason) != (other.status, other.reason):
        return False
    return lie_alike(one, other) and (one.status == "unsure" or one.values == other.values)
