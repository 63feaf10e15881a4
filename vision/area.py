"""The part of a frame that a window takes in."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Circle, Frame

SMALLEST_SIDE = 16


@dataclass(frozen=True)
class Area:
    """`left` and `top` place `picture` in its frame. `circle` and `axis`, the frame's middle, are in its own pixels."""

    picture: Frame
    left: int
    top: int
    circle: Circle | None
    axis: tuple[float, float]

    @classmethod
    def of(cls, frame: Frame, circle: Circle | None) -> "Area":
        """Raises `ValueError` for a frame that is no picture, or a circle that misses it."""
        _check(frame)
        height, width = frame.shape[:2]
        if circle is None:
            return cls(_bgr(frame), 0, 0, None, (width / 2, height / 2))
        x, y, radius = map(float, circle)
        reach = 1.1 * radius  # A die at the window's edge is looked at with its surroundings.
        left, top = max(int(x - reach), 0), max(int(y - reach), 0)
        picture = frame[top : max(math.ceil(y + reach), 0), left : max(math.ceil(x + reach), 0)]
        if min(picture.shape[:2]) < SMALLEST_SIDE:
            raise ValueError(f"circle {circle} covers too little of a frame of {width} x {height}")
        return cls(_bgr(picture), left, top, (x - left, y - top, radius), (width / 2 - left, height / 2 - top))

    def holds(self, x: float, y: float) -> bool:
        return self.circle is None or math.dist((x, y), self.circle[:2]) <= self.circle[2]


def _check(frame: object) -> None:
    if not isinstance(frame, np.ndarray):
        raise ValueError(f"frame must be a numpy array, not {type(frame).__name__}")
    if frame.dtype != np.uint8 or frame.ndim not in (2, 3) or frame.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ValueError(f"frame must be a BGR or grey picture of uint8, not {frame.dtype} of shape {frame.shape}")
    if min(frame.shape[:2]) < SMALLEST_SIDE:
        raise ValueError(f"frame must be at least {SMALLEST_SIDE} pixels each way, not of shape {frame.shape}")


def _bgr(picture: Frame) -> Frame:
    if picture.shape[2:] != (3,):
        conversion = cv2.COLOR_BGRA2BGR if picture.shape[2:] == (4,) else cv2.COLOR_GRAY2BGR
        return np.asarray(cv2.cvtColor(picture, conversion), np.uint8)
    if picture.strides[1:] != (3, 1) or picture.strides[0] < 0:
        return np.ascontiguousarray(picture)  # Else OpenCV would copy all of it for every die.
    return picture
