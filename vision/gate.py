"""The cheap test of whether anything in a window has changed, made on thumbnails."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.area import Area
from vision.calibration import Window
from vision.frames import Array, Frame
from vision.reading import Die

_DIE_CELLS = 8
_LEAST_CELLS = 4


@dataclass(frozen=True)
class Thumbnail:
    """A window in grey, with a die about eight cells wide. `left`, `top` and `scale` place it in the frame."""

    grey: Array
    inside: Array
    level: float
    left: int
    top: int
    scale: float

    @classmethod
    def of(cls, frame: Frame, window: Window) -> "Thumbnail":
        area = Area.of(frame, window.circle)
        height, width = area.picture.shape[:2]
        across = np.clip(max(height, width) * _DIE_CELLS / window.die_px, 32, 128) if window.die_px else 96
        scale = float(across / max(height, width))
        size = (max(round(width * scale), 1), max(round(height * scale), 1))
        # Four samples a cell calm the noise enough, and cost far less than averaging every pixel.
        sampled = cv2.cvtColor(cv2.resize(area.picture, (2 * size[0], 2 * size[1])), cv2.COLOR_BGR2GRAY)
        grey = cv2.resize(sampled, size, interpolation=cv2.INTER_AREA)
        inside = np.full(grey.shape, area.circle is None, np.uint8)
        if area.circle:
            x, y, radius = (round(length * scale) for length in area.circle)
            cv2.circle(inside, (x, y), radius, (1,), -1)
        return cls(grey.astype(np.float32), inside, cv2.mean(grey, inside)[0] + 0.5, area.left, area.top, scale)


@dataclass(frozen=True)
class Difference:
    """The cells in which two thumbnails differ by more than noise or a change in the light explains."""

    thumbnail: Thumbnail
    cells: Array

    @classmethod
    def between(cls, before: Thumbnail | None, after: Thumbnail) -> "Difference":
        if before is None or before.grey.shape != after.grey.shape:
            return cls(after, after.inside)
        darker, brighter = sorted((before, after), key=lambda thumbnail: thumbnail.level)
        gain = darker.level / brighter.level
        difference = cv2.absdiff(darker.grey, brighter.grey * np.float32(gain))
        noise = float(np.sort(sample := difference[::4, ::4], axis=None)[sample.size // 2])
        changed = difference > min(max(5, 6 * noise), 14) + 0.07 * darker.grey
        if gain < 0.97:  # What is burnt out does not dim with the rest.
            changed &= cv2.dilate(brighter.grey, np.ones((3, 3), np.uint8)) < 245
        return cls(after, changed & after.inside)

    def __bool__(self) -> bool:
        return cv2.countNonZero(self.cells) >= _LEAST_CELLS

    @property
    def large(self) -> bool:
        return cv2.countNonZero(self.cells) > 0.1 * cv2.countNonZero(self.thumbnail.inside)

    def touches(self, dice: tuple[Die, ...]) -> bool:
        thumbnail, near = self.thumbnail, np.zeros_like(self.cells)
        for die in dice:
            x, y = (die.x - thumbnail.left) * thumbnail.scale, (die.y - thumbnail.top) * thumbnail.scale
            cv2.circle(near, (int(x), int(y)), round(0.65 * die.size * thumbnail.scale), (1,), -1)
        return bool(Difference(thumbnail, self.cells & near))


Change = Difference  # The name under which companion/bench/reader.py imports it.
