"""Simulated frames of a rig, empty and with a cup on its first window."""

from functools import cache
from types import SimpleNamespace

import cv2
import numpy as np

from vision.simulator import Stage

ROLL = [1, 1, 3, 5, 6]


@cache
def scene(build="pod", view="below"):
    stage = Stage(build, 1, 1 if build == "pod" else 4, view)
    empty = stage.frame()
    stage.put(0, stage.throw(ROLL))
    return SimpleNamespace(empty=empty, cup=[stage.frame() for _ in range(5)][-1], windows=stage.windows)


def shifted(frame, pixels):
    move = np.array([[1.0, 0, pixels], [0, 1, 0]])
    return cv2.warpAffine(frame, move, frame.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def widescreen(frame):
    """With more of the mask at each side, for a camera whose pictures are 16 by 9."""
    side = (frame.shape[0] * 16 // 9 - frame.shape[1]) // 2
    return np.pad(frame, ((0, 0), (side, side), (0, 0)), mode="edge")
