"""Makes pictures smaller, quickly."""

import cv2
import numpy as np

from vision.frames import Array, Frame


def halved(picture: Array) -> Array:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def shrink(frame: Frame, scale: float) -> Frame:
    """Halves while it can, since OpenCV averages whole blocks several times faster than fractions of them."""
    while scale <= 0.55 and min(frame.shape[:2]) >= 2:
        even = frame[: frame.shape[0] // 2 * 2, : frame.shape[1] // 2 * 2]
        frame, scale = halved(even), scale * 2
    if scale == 1 or min(frame.shape[:2]) * scale < 1:
        return frame
    return np.asarray(cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR))
