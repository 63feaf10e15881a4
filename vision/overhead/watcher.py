"""Reads a whole table whenever some part of it has changed and come to rest. People never all keep still."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from vision.calibration import Window
from vision.frames import Array, Frame
from vision.overhead.past import KeptFrame, Past
from vision.overhead.recollection import Glimpse
from vision.pictures.scaling import halved
from vision.reader import read_cup
from vision.reader.networks import unload
from vision.reading import Die
from vision.watching.gate import Difference, Thumbnail

STILL_FRAMES = 3
_CELLS = 192
_WHOLE = Window(die_px=16)
"""Gives the gate one cell for two pixels of the shrunk frame."""
_SECOND_LOOKS = 2
"""Further readings of a table at rest while a die is in doubt, since each frame has its own noise and focus."""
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


@dataclass(frozen=True, eq=False)
class TableSighting:
    """`past` are the looks from before the order to read."""

    attempt: int
    frame: Frame
    look: Glimpse
    past: Sequence[Glimpse]
    dark: bool = False
    restless: bool = False  # some die was still moving, and is not in the look


class TableWatcher:
    """Give it every frame, from one thread, and leave the frame as it is afterwards.

    `look_again` may be called from any thread.
    """

    def __init__(self) -> None:
        self.past = Past()
        self._order = WatchOrder()
        self._recent: deque[Thumbnail] = deque(maxlen=STILL_FRAMES)
        self._read: Thumbnail | None = None  # the table at the last reading
        self._restless: Array | None = None  # the cells that were moving then
        self._waited = 0  # frames for which some news has lain close to a moving hand
        self._looks_left, self._interrupted = 0, True
        self._unread: list[KeptFrame] = []
        self._earlier: list[Glimpse] = []
        self._held_back: list[TableSighting] = []  # until the past has been read

    @property
    def is_busy(self) -> bool:
        """Whether it would read on, though nothing moved."""
        return self._order.read and bool(self._unread or self._looks_left or self._read is None)

    def look_again(self) -> None:
        """After a gap in the frames."""
        self._interrupted = True

    def feed(self, frame: Frame, taken_at: float, order: WatchOrder) -> list[TableSighting]:
        """`taken_at` is in monotonic seconds."""
        self._obey(order)
        self._recent.append(now := Thumbnail.of(_shrunk(frame), _WHOLE))
        if not order.read:
            is_still = len(self._recent) > 1 and not Difference.between(self._recent[-2], now)
            self.past.add(frame, now, taken_at, is_still)
            return []
        sighting = self._sighting(frame, now, taken_at)
        self._held_back += [sighting] if sighting else []
        # The past is read in the pauses, so that no cup is missed for it, unless a verdict may be waiting.
        is_urgent = sighting and len(sighting.look.dice) >= (order.expect or 1)
        for _ in range(len(self._unread) if is_urgent else min(len(self._unread), not sighting)):
            kept = self._unread.pop(0)
            dice = read_cup(kept.frame, "above", die_px=order.die_px, logo=order.logo).dice
            self._earlier.append(Glimpse(dice, kept.taken_at, kept.seconds))
        if self._unread:
            return []
        ready, self._held_back = self._held_back, []
        return ready

    def _obey(self, order: WatchOrder) -> None:
        was, self._order = self._order, order
        if order.scene != was.scene:
            self.past = Past()
        if (order.scene, order.read, order.attempt) != (was.scene, was.read, was.attempt):
            self._unread, self._earlier, self._held_back = list(self.past.frames) * order.read, [], []
        if was.read and not order.read:
            unload()
        if order != was or self._interrupted:
            self._read, self._looks_left, self._waited = None, 0, 0
        if self._interrupted:
            self._interrupted = False
            self._recent.clear()

    def _sighting(self, frame: Frame, now: Thumbnail, taken_at: float) -> TableSighting | None:
        stirs = [Difference.between(*pair).cells for pair in pairwise(self._recent)]
        if len(self._recent) < STILL_FRAMES or stirs[0].shape != stirs[1].shape:
            return None
        moving, order = np.maximum.reduce(stirs), self._order
        if self._has_news(now, moving):
            self._looks_left = _SECOND_LOOKS
        elif self._looks_left:
            self._looks_left -= 1
        else:
            return None
        self._read, self._restless, self._waited = now, moving, 0
        reading = read_cup(frame, "above", order.expect, die_px=order.die_px, logo=order.logo)
        scale = moving.shape[1] / frame.shape[1]
        dice = tuple(die for die in reading.dice if _is_still(die, moving, scale))
        if len(dice) < (order.expect or 0) or not any(die.doubt for die in dice):
            self._looks_left = 0
        look = Glimpse(dice, taken_at, bare=self.past.on_bare_table(now, dice, scale))
        return TableSighting(order.attempt, frame, look, self._earlier, reading.problem == "dark", dice != reading.dice)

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


def _is_still(die: Die, moving: Array, scale: float) -> bool:
    near = np.zeros_like(moving)
    cv2.circle(near, (int(die.x * scale), int(die.y * scale)), round(_ELBOW_ROOM * die.size * scale), (1,), -1)
    return cv2.countNonZero(cv2.bitwise_and(near, moving)) < 2


def _shrunk(frame: Frame) -> Frame:
    """Sixteen samples a cell cost far less than averaging every pixel."""
    cells = (max(round(side * _CELLS / max(frame.shape[:2])), 1) for side in frame.shape[1::-1])
    return halved(cv2.resize(frame, [4 * side for side in cells]))
