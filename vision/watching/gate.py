"""The cheap test of whether anything in a window has changed, made on thumbnails."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from vision.area import Area
from vision.calibration import Window
from vision.frames import Array, Frame
from vision.pictures.scaling import halved
from vision.ranks import ranked
from vision.reading import Die
from vision.watching.movement import Movement

_DIE_CELLS = 8
_MOST_CELLS = 192
_LEAST_CELLS = 4
BLURRED = 0.25
"""The share of an edge's contrast that a moved picture may lose, to blur and to falling between pixels."""
_BANDS = 2
"""The most by which a flickering lamp changes the light."""
_AROUND = np.ones((3, 3), np.uint8)


@dataclass(frozen=True)
class Thumbnail:
    """A window in grey, with a die about eight cells wide. `scale` takes the area's pixels to cells."""

    area: Area
    grey: Array
    inside: Array
    level: float
    scale: float

    @classmethod
    def of(cls, frame: Frame, window: Window) -> "Thumbnail":
        area = Area.of(frame, window.circle)
        height, width = area.picture.shape[:2]
        longest = max(height, width)
        across = np.clip(longest * _DIE_CELLS / window.die_px if window.die_px else longest / 4, 32, _MOST_CELLS)
        scale = float(across / longest)
        size = (max(round(width * scale), 1), max(round(height * scale), 1))
        # Four samples a cell calm the noise enough, and cost far less than averaging every pixel.
        grey = halved(cv2.cvtColor(cv2.resize(area.picture, (2 * size[0], 2 * size[1])), cv2.COLOR_BGR2GRAY))
        inside = np.full(grey.shape, area.circle is None, np.uint8)
        if area.circle:
            x, y, radius = (round(length * scale) for length in area.circle)
            cv2.circle(inside, (x, y), radius, (1,), -1)
        level = cv2.mean(grey, inside)[0] + 0.5
        return cls(area, grey.astype(np.float32), inside, level, scale)

    @property
    def corner(self) -> complex:
        return complex(self.area.left, self.area.top)

    def detached(self) -> "Thumbnail":
        """The same with pixels of its own, so that keeping it does not keep the whole frame."""
        return replace(self, area=replace(self.area, picture=np.ascontiguousarray(self.area.picture)))

    @cached_property
    def fine(self) -> Array:
        """Twice the cells each way, and smooth enough to be moved by part of one. An idle window never needs it."""
        height, width = self.grey.shape[:2]
        return halved(cv2.resize(cv2.cvtColor(self.area.picture, cv2.COLOR_BGR2GRAY), (4 * width, 4 * height)))


@dataclass(frozen=True)
class Difference:
    """The cells in which two thumbnails differ by more than noise, the light or the picture's `movement` explains.

    `movement` is in the frame's pixels. `shift` is how far it takes the window's middle, in dice of eight cells.
    """

    thumbnail: Thumbnail
    cells: Array
    movement: Movement = field(default_factory=Movement)
    shift: complex = 0

    @classmethod
    def between(cls, before: Thumbnail | None, after: Thumbnail) -> "Difference":
        if before is None or before.grey.shape != after.grey.shape:
            return cls(after, after.inside)
        in_place = cls(after, _changed(before.grey, after.grey, after.level / before.level) & after.inside)
        if in_place and (followed := cls._followed(before, after)) is not None and followed.count < in_place.count:
            return followed
        return in_place

    @classmethod
    def _followed(cls, before: Thumbnail, after: Thumbnail) -> "Difference | None":
        """None if the picture has not moved as a whole."""
        gain = after.level / before.level
        as_bright = cv2.convertScaleAbs(after.fine, alpha=1 / gain)
        if (movement := Movement.between(before.fine, as_bright)) is None:
            return None
        moved, deck = halved(movement.warp(before.fine, as_bright)), 1 - after.inside
        # A head that moves over a bare ceiling can pass for the whole picture, but the deck round the window stays put.
        now, unmoved = halved(as_bright), halved(before.fine)
        misfit = cv2.norm(moved, now, cv2.NORM_L2SQR, deck) - cv2.norm(unmoved, now, cv2.NORM_L2SQR, deck)
        if misfit > cv2.countNonZero(deck):  # A level a cell is only noise.
            return None
        middle = complex(*after.grey.shape[::-1])
        # A picture that has hardly moved has no excuse for blur.
        blurred = min(max(abs(movement(place) - place) for place in (0, 2 * middle)), BLURRED)
        cells = _changed(moved.astype(np.float32), halved(after.fine).astype(np.float32), gain, blurred)
        in_frame = movement.within(after.corner, 2 * after.scale)
        return cls(after, cells & after.inside, in_frame, (movement(middle) - middle) / (2 * _DIE_CELLS))

    def __bool__(self) -> bool:
        return self.count >= _LEAST_CELLS

    @property
    def count(self) -> int:
        return cv2.countNonZero(self.cells)

    @property
    def large(self) -> bool:
        return self.count > 0.1 * cv2.countNonZero(self.thumbnail.inside)

    def touches(self, dice: tuple[Die, ...]) -> bool:
        """The dice are where they lay before the movement."""
        thumbnail, near = self.thumbnail, np.zeros_like(self.cells)
        for die in dice:
            place = (self.movement(complex(die.x, die.y)) - thumbnail.corner) * thumbnail.scale
            cv2.circle(near, (int(place.real), int(place.imag)), round(0.65 * die.size * thumbnail.scale), (1,), -1)
        return bool(Difference(thumbnail, self.cells & near))


def _changed(before: Array, after: Array, gain: float, blurred: float = 0) -> Array:
    """The cells that have changed by more than a flickering lamp explains.

    A rolling shutter exposes each row at another moment, so the lamp's light differs from row to row, or from column
    to column in a phone that is held upright. A cell may have any share of its light from that lamp.
    """
    cells = changed_cells(before, after, gain, blurred)
    for along in (1, 0):
        if (count := np.count_nonzero(cells)) < _LEAST_CELLS:
            break
        gains = np.clip(np.expand_dims(ranked((after + 1) / (before + 1), 0.5, along), along), 1 / _BANDS, _BANDS)
        explained = np.clip(after, before * np.minimum(gains, 1), before * np.maximum(gains, 1))
        if np.count_nonzero(left := cells & changed_cells(explained, after, 1, blurred)) < count / 2:
            return left
    return cells


def changed_cells(before: Array, after: Array, gain: float, blurred: float = 0) -> Array:
    """In each channel. `gain` is the change in the light, and `blurred` the share of contrast an edge may lose."""
    darker, brighter, gain = (before, after, 1 / gain) if gain > 1 else (after, before, gain)
    dimmed = brighter * np.float32(gain)
    difference = cv2.absdiff(darker, dimmed)
    noise = float(np.sort(sample := difference[::4, ::4], axis=None)[sample.size // 2])
    allowed = min(max(5, 6 * noise), 14) + 0.07 * darker
    if blurred:
        contrasts = (cv2.morphologyEx(each, cv2.MORPH_GRADIENT, _AROUND) for each in (darker, dimmed))
        allowed += blurred * np.minimum(*contrasts)
    changed = difference > allowed
    if gain < 0.97:  # What is burnt out does not dim with the rest.
        changed &= cv2.dilate(brighter, _AROUND) < 245
    return np.asarray(changed)
