"""Reads a whole table whenever some part of it has changed and come to rest. People never all keep still."""

import math
from collections import deque
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from vision.calibration import Window
from vision.frames import Array, Frame
from vision.overhead.past import Origin, Past
from vision.pictures.scaling import halved
from vision.reader import read_cup
from vision.reader.networks import network
from vision.reading import Die
from vision.watching.gate import Difference, Thumbnail

STILL_FRAMES = 3
_CELLS = 192
_WHOLE = Window(die_px=16)
"""Gives the gate one cell for two pixels of the shrunk frame."""
_SECOND_LOOKS = 2
"""Further readings of a table at rest while a die is in doubt, since each frame has its own noise and focus."""
_PUT_OFF_S = 3
_ELBOW_ROOM = 1.0
"""In edges from a die's centre: nothing may move this near."""
_AROUND, _ARM = np.ones((3, 3), np.uint8), np.ones((61, 61), np.uint8)


@dataclass(frozen=True)
class WatchOrder:
    """What the watcher is to do. A new `scene` forgets the past, and a new `attempt` has the table read afresh.

    The last three are the reader's hints.
    """

    scene: str = ""
    read: bool = False
    attempt: int = 0
    expect: int | None = None
    die_px: float | None = None
    logo: int | None = None


@dataclass(frozen=True)
class OpenDie:
    die: Die
    origin: Origin
    still: bool


@dataclass(frozen=True, eq=False)
class TableSighting:
    attempt: int
    frame: Frame
    dice: tuple[OpenDie, ...]
    dark: bool
    last_look: bool  # no other reading will come until something moves


class TableWatcher:
    """Give it every frame, from one thread, and leave the frame as it is afterwards.

    `look_again` may be called from any thread.
    """

    def __init__(self) -> None:
        self.past = Past()
        self._scene, self._attempt, self._taken_at = "", 0, 0.0
        self._recent: deque[Thumbnail] = deque(maxlen=STILL_FRAMES)
        self._read: Thumbnail | None = None  # the table at the last reading
        self._restless: Array | None = None  # the cells that were moving then
        self._put_off_until = math.inf
        self._waited = 0  # frames for which some news has lain close to a moving hand
        self._looks_left, self._interrupted, self._reading = 0, True, False

    def look_again(self) -> None:
        """After a gap in the frames."""
        self._interrupted = True

    def feed(self, frame: Frame, taken_at: float, order: WatchOrder) -> TableSighting | None:
        """`taken_at` is in monotonic seconds."""
        if order.scene != self._scene:
            self._scene, self.past, self._read = order.scene, Past(), None
        if order.attempt != self._attempt:
            self._attempt, self._read = order.attempt, None
        if self._interrupted:
            self._interrupted, self._read, self._taken_at = False, None, taken_at
            self._recent.clear()
        seconds, self._taken_at = max(0, taken_at - self._taken_at), taken_at
        self._recent.append(now := Thumbnail.of(_shrunk(frame), _WHOLE))
        if not (order.read and self._reading):
            self.past.add(now, seconds)
        if self._reading and not order.read:
            network.cache_clear()  # Each holds on to tens of megabytes after a whole table, and loads in a moment.
        self._reading = order.read
        if not order.read:
            self._read, self._looks_left, self._waited = None, 0, 0
            return None
        if len(self._recent) < STILL_FRAMES:
            return None
        stirs = [Difference.between(*pair).cells for pair in pairwise(self._recent)]
        if stirs[0].shape != stirs[1].shape:
            return None
        moving = np.maximum.reduce(stirs)
        if self._read is None and self.past.has_stood(now):
            # The cups are about to be lifted, and a vain search for dice would hold up the reading that counts.
            self._read, self._restless, self._put_off_until = now, moving, taken_at + _PUT_OFF_S
        if self._has_news(now, moving) or (taken_at >= self._put_off_until and not Difference(now, moving)):
            self._put_off_until = math.inf
            self._looks_left = _SECOND_LOOKS
        elif self._looks_left:
            self._looks_left -= 1
        else:
            return None
        self._read, self._restless, self._waited = now, moving, 0
        return self._sighting(frame, now, moving, order)

    def _has_news(self, now: Thumbnail, moving: Array) -> bool:
        # The gate allows for a change of light, but the reader may make more, or less, of the dice in it.
        relit = self._read is not None and not 0.7 < now.level / self._read.level < 1.4
        if relit or self._read is None or self._restless is None or self._restless.shape != moving.shape:
            self._waited += 1
            return self._waited > STILL_FRAMES or not Difference(now, moving)
        changed = np.maximum(Difference.between(self._read, now).cells, self._restless)
        if not Difference(now, cv2.subtract(changed, cv2.dilate(moving, _AROUND, iterations=2))):
            return False
        # A cup is set aside just before the hand leaves its dice, and a reading begun then would hold up the right one.
        self._waited += 1
        return self._waited > STILL_FRAMES or bool(Difference(now, cv2.subtract(changed, cv2.dilate(moving, _ARM))))

    def _sighting(self, frame: Frame, now: Thumbnail, moving: Array, order: WatchOrder) -> TableSighting:
        reading = read_cup(frame, "above", order.expect, die_px=order.die_px, logo=order.logo)
        dice, scale = reading.dice, moving.shape[1] / frame.shape[1]
        origins = self.past.origins(now, dice, scale)
        seen = tuple(
            OpenDie(die, origin, _is_still(die, moving, scale)) for die, origin in zip(dice, origins, strict=True)
        )
        if not any(each.die.doubt and each.still and each.origin != "lay_out" for each in seen):
            self._looks_left = 0
        return TableSighting(order.attempt, frame, seen, reading.problem == "dark", not self._looks_left)


def _is_still(die: Die, moving: Array, scale: float) -> bool:
    near = np.zeros_like(moving)
    cv2.circle(near, (int(die.x * scale), int(die.y * scale)), round(_ELBOW_ROOM * die.size * scale), (1,), -1)
    return cv2.countNonZero(cv2.bitwise_and(near, moving)) < 2


def _shrunk(frame: Frame) -> Frame:
    """Sixteen samples a cell cost far less than averaging every pixel."""
    cells = (max(round(side * _CELLS / max(frame.shape[:2])), 1) for side in frame.shape[1::-1])
    return halved(cv2.resize(frame, [4 * side for side in cells]))
