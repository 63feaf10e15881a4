"""Watches a window, and reads a cup once it is still."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from vision.area import Area
from vision.calibration import Window
from vision.frames import Frame, View
from vision.pictures.marking import cup_picture, window_picture
from vision.reader import check_hints, read_cup
from vision.reading import NOT_STILL, Reading
from vision.watching.gate import Difference, Thumbnail
from vision.watching.memory import Memory
from vision.watching.movement import Unrest
from vision.watching.places import lie_alike

State = Literal["empty", "moving", "still"]

_PATIENCE = 4
"""Readings of a still cup that may disagree before it is reported as unsure."""
_GLANCE = 0.4
"""Seconds between readings while something small, such as a head above the plate, will not keep still."""
_RECHECK = 2
"""Seconds between readings of a sure cup while the camera shakes."""
_FLICKER = 0.6
"""Seconds that a change in the light must last before the window is read again."""
_STRAYED = 0.5
"""In dice: a picture that has moved further is read again, since a die may have come into view."""
_JOLT = 0.25
"""In dice: a shift from one frame to the next that can smear the dice out of sight."""

UNSTEADY = Reading("unsure", reason=NOT_STILL, problem="blur")


@dataclass(frozen=True)
class Sighting:
    """News from a window. Only "still" has a reading, which is of this frame and agrees with the one before."""

    state: State
    reading: Reading | None
    area: Area
    view: View

    def picture(self) -> bytes:
        """A small JPEG of the window, laid out as it is from above, with the rolled values drawn on the dice."""
        return cup_picture(self.area, self.reading or Reading("empty"), self.view)

    def plain_picture(self) -> bytes:
        """A JPEG of the window as the camera saw it."""
        return window_picture(self.area)


@dataclass(frozen=True)
class _Rest:
    """The reading that stands, and the window as it was when that was last confirmed."""

    reading: Reading
    thumbnail: Thumbnail


class Watcher:
    """Give it every frame of one window, from one thread, and leave the frame as it is afterwards.

    `look_again` may be called from any thread.
    """

    def __init__(self, window: Window, view: View) -> None:
        check_hints(view, None, window.circle, window.die_px)
        self.window, self.view = window, view
        self._taken_at = self._read_at = self._lit_at = self._rested_at = -math.inf
        self._hints: tuple[int | None, int | None] = (None, None)
        self._last: Thumbnail | None = None
        self._rest: _Rest | None = None
        self._run: list[Reading] = []  # Readings since then, with their dice where the last frame would show them.
        self._memory: Memory | None = None  # Of the last sure reading, which outlasts a peek.
        self._unrest = Unrest()
        self._moving = self._said_unsteady = self._asked_again = self._new_hints = False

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
            self._asked_again, self._rest, self._memory, self._run = False, None, None, []
        if logo != self._hints[1]:
            self._memory = None
        if (expect, logo) != self._hints:
            self._hints, self._new_hints, self._run = (expect, logo), True, []
        standing = None
        if self._rest:
            self._rested_at = taken_at
            drift = Difference.between(self._rest.thumbnail, thumbnail)
            if not self._needs_reading(self._rest, drift):
                return None
            if drift.large or drift.touches(self._rest.reading.dice):
                return self._move(thumbnail)
            standing = drift.movement.carry(self._rest.reading)
        if last is None:
            return None
        return self._follow(frame, Difference.between(last, thumbnail), standing) or self._complain(thumbnail)

    def _needs_reading(self, rest: _Rest, drift: Difference) -> bool:
        if 0.7 < drift.thumbnail.level / rest.thumbnail.level < 1.4:
            self._lit_at = self._taken_at
        # A flicker is no news, but a light that has failed must not leave an old reading standing.
        if drift or self._run or self._new_hints or self._taken_at - self._lit_at >= _FLICKER:
            return True
        # A picture that has moved may hide a small change, and a sharper frame of it may settle a doubt.
        wait = _GLANCE if rest.reading.status == "unsure" else _RECHECK
        return abs(drift.shift) > (0 if self._taken_at - self._read_at >= wait else _STRAYED)

    def _follow(self, frame: Frame, stir: Difference, standing: Reading | None) -> Sighting | None:
        """`stir` is the change since the frame before."""
        self._unrest.add(self._taken_at, stir.shift)
        # A camera that was calibrated is fixed to the table, so what travels across its window is the cup.
        sliding = self.window.circle is not None and not self._rest and self._unrest.one_way
        if sliding or stir.large or (self._run and stir.touches(self._run[-1].dice)):
            return self._move(stir.thumbnail)
        if stir and not self._rest and not self._moving:
            return self._move(stir.thumbnail)
        self._run = [stir.movement.carry(reading) for reading in self._run]
        if (stir or (stir.shift and self._said_unsteady)) and self._taken_at - self._read_at < _GLANCE:
            return None
        return self._read(frame, stir, standing)

    def _move(self, thumbnail: Thumbnail) -> Sighting | None:
        self._rest, self._run, self._read_at = None, [], self._taken_at
        was_moving, self._moving = self._moving, True
        return None if was_moving else Sighting("moving", None, thumbnail.area, self.view)

    def _complain(self, thumbnail: Thumbnail) -> Sighting | None:
        if self._rest or self._said_unsteady or not self._unrest.lasts(since=self._rested_at):
            return None
        self._moving = self._said_unsteady = True
        return Sighting("still", UNSTEADY, thumbnail.detached().area, self.view)

    def _read(self, frame: Frame, stir: Difference, standing: Reading | None) -> Sighting | None:
        expect, logo = self._hints
        reading = read_cup(frame, self.view, expect, self.window.circle, self.window.die_px, logo)
        if self._memory:
            reading = self._memory.mend(frame, reading, expect)
        self._read_at, at_rest = self._taken_at, not stir and not stir.shift
        if standing and _agree(standing, reading):
            self._settle(standing, stir.thumbnail.detached())
            return None
        if _may_be_smeared(reading, stir):
            return None
        self._run = [*self._run[1 - _PATIENCE :], reading]
        if len(self._run) < 2 or not _agree(self._run[-2], reading):
            if len(self._run) < _PATIENCE or not at_rest:
                return None
            reading = replace(
                reading, status="unsure", problem="unclear", reason="the frames do not agree", complete=False
            )
        self._settle(reading, kept := stir.thumbnail.detached())
        if reading.status == "ok" and not (self._memory and self._memory.is_of(reading)):
            self._memory = Memory.of(frame, reading)
        if reading.status == "empty":
            self._memory = None
            return Sighting("empty", None, kept.area, self.view)
        return Sighting("still", reading, kept.area, self.view)

    def _settle(self, reading: Reading, thumbnail: Thumbnail) -> None:
        self._rest, self._run, self._lit_at = _Rest(reading, thumbnail), [], self._taken_at
        self._moving = self._said_unsteady = self._new_hints = False


def _may_be_smeared(reading: Reading, stir: Difference) -> bool:
    if reading.problem == "blur":
        return bool(stir or stir.shift)
    return not reading.dice and (abs(stir.shift) > _JOLT or (bool(stir) and reading.status == "unsure"))


def _agree(one: Reading, other: Reading) -> bool:
    if (one.status, one.reason) != (other.status, other.reason):
        return False
    return lie_alike(one, other) and (one.status == "unsure" or one.values == other.values)
