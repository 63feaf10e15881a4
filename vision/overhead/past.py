"""How the table looked while the cups were down, which tells a die that was under one from a die that lay out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.movement import Movement
from vision.reading import Die

Origin = Literal["uncovered", "lay_out", "arrived", "unknown"]
"""A die came from under something, lay in the open all along, or was put on bare table. Or nobody was watching."""

_MOST_GLIMPSES = 32
_REMEMBERED_S = 90
_LEAST_S = 1
_LONG_OUT_S, _LONG_COVERED_S = 8, 2
_FACE, _CLEAR_OF_DICE, _SURROUNDS = 0.7, 1.0, 2.0
"""In edges from a die's centre."""
_A_DIE = 6
"""In cells."""
_SWAY = 0.15
"""In cells: a camera that has moved less needs no allowance."""
_AROUND = np.ones((3, 3), np.uint8)


@dataclass(frozen=True)
class _Glimpse:
    at: float
    picture: Frame


class Past:
    """Takes pictures in which a die is about three cells wide."""

    def __init__(self) -> None:
        self._glimpses: list[_Glimpse] = []

    @property
    def pictures(self) -> list[Frame]:
        return [glimpse.picture for glimpse in self._glimpses]

    def add(self, picture: Frame, seconds: float) -> None:
        """`seconds` is how long the picture before it stood."""
        kept = [each for each in self._glimpses if each.picture.shape == picture.shape]
        kept.append(_Glimpse(kept[-1].at + seconds if kept else 0, _blurred(picture)))
        while len(kept) > 1 and kept[1].at < kept[-1].at - _REMEMBERED_S:
            del kept[0]
        if len(kept) > _MOST_GLIMPSES:
            del kept[min(range(1, len(kept) - 1), key=lambda at: kept[at + 1].at - kept[at - 1].at)]
        self._glimpses = kept

    def has_stood(self, now: Frame) -> bool:
        """Whether the whole table has looked like this nearly all along, so that no cup can have been lifted."""
        seconds = [later.at - earlier.at for earlier, later in pairwise(self._glimpses)]
        if sum(seconds) < _LEAST_S or self._glimpses[0].picture.shape != now.shape:
            return False
        now = _blurred(now)
        changed = (cv2.absdiff(picture, now).max(axis=2) > 12 for picture in self.pictures)
        otherwise = sum(cells * stood for cells, stood in zip(changed, seconds, strict=False))
        return int(np.count_nonzero(otherwise > sum(seconds) / 4)) < _A_DIE

    def origins(self, now: Frame, dice: Sequence[Die], scale: float) -> list[Origin]:
        """`scale` takes the dice's pixels to the picture's cells."""
        seconds = np.array([later.at - earlier.at for earlier, later in pairwise(self._glimpses)])
        if not dice or seconds.sum() < _LEAST_S or self._glimpses[0].picture.shape != now.shape:
            return ["unknown"] * len(dice)
        now = _blurred(now)
        earlier = np.stack([_lined_up(picture, now) for picture in self.pictures[:-1]])
        rows, columns = np.indices(now.shape[:2]) + 0.5
        away = [np.hypot(columns / scale - die.x, rows / scale - die.y) / die.size for die in dice]
        bare = np.minimum.reduce(away) > _CLEAR_OF_DICE
        gains = now.mean() / (earlier[:, ::4, ::4].mean(axis=(1, 2, 3)) + 0.5)
        allowed = 4 + 0.08 * now + 0.25 * cv2.morphologyEx(now, cv2.MORPH_GRADIENT, _AROUND)
        found: list[Origin] = []
        for edges in away:
            face, ring = edges <= max(_FACE, edges.min()), bare & (edges < _SURROUNDS)
            there = _alike(earlier[:, face], now[face])
            changed = (np.abs(earlier[:, ring] * gains[:, None, None] - now[ring]) > allowed[ring]).any(axis=2)
            found.append(_origin(seconds, there, ~there & (changed.sum(axis=1) > 0.35 * ring.sum())))
        return found


def _origin(seconds: Array, there: Array, covered: Array) -> Origin:
    watched, out, hidden = seconds.sum(), seconds[there].sum(), seconds[covered].sum()
    # The time since a cup was lifted, however long LIAR then took, is not that of a die that a hand has passed over.
    before = seconds[: np.flatnonzero(covered).max(initial=0)]
    out_before = before[there[: len(before)]].sum()
    if out >= min(watched / 2, _LONG_OUT_S) and (hidden < out / 3 or out_before > hidden):
        return "lay_out"
    return "uncovered" if hidden >= min(watched / 5, _LONG_COVERED_S) else "arrived"


def _alike(earlier: Array, now: Array) -> Array:
    """Which of the earlier patches show what this one does, in any light or shadow."""
    gains = np.clip(now.mean() / (earlier.mean(axis=(1, 2), keepdims=True) + 0.01), 0.3, 3)
    misfit = np.sqrt(np.square(earlier * gains - now).mean(axis=(1, 2)))
    return np.asarray(misfit < 1.5 + 0.35 * np.sqrt(now.var(axis=0).mean()))


def _lined_up(picture: Frame, now: Frame) -> Array:
    """As the camera would see it from where it is now."""
    before, after = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in (picture, now))
    gain = cv2.mean(after)[0] / (cv2.mean(before)[0] + 0.5)
    movement = Movement.between(cv2.convertScaleAbs(before, alpha=gain), after)
    corners = (0j, complex(*now.shape[1::-1]))
    if movement is None or max(abs(movement(corner) - corner) for corner in corners) < _SWAY:
        return picture
    moved = np.dstack([movement.warp(channel, channel) for channel in cv2.split(picture)])
    return min(picture, moved, key=lambda each: cv2.norm(cv2.convertScaleAbs(each, alpha=gain), now, cv2.NORM_L1))


def _blurred(picture: Frame) -> Frame:
    """So that it can be moved by part of a cell, and keeps no trace of a pip."""
    return np.asarray(cv2.GaussianBlur(picture, (3, 3), 0.7), np.uint8)
