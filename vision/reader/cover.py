"""Notices what could hide a die. That none was seen means little where glare or movement would have wiped it out."""

import math

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Frame
from vision.pictures.scaling import shrink
from vision.reader.finder import BEST_PX, Spot

_BURNT, _DARK = 245, 60
"""In levels. A lamp lights the ceiling round it, so a glow against the dark is a mirror image, over a cup."""
_DIE_LIKE, _DAZZLED = 0.25, 0.1
"""The finder's score for what may be a die under glare, and the share of it that is burnt out."""
_HIDES, _WITHIN = 0.5, 0.8
"""A glow that is this many edges wide can hide a dark die, within this share of the window's radius."""
_STREAKED, _SHARP = 1 / 3, 8
"""A moving cup has this little detail along its way, against across it. None of it is of so many levels."""


def is_dazzled(picture: Frame, spot: Spot) -> bool:
    if spot.score < _DIE_LIKE:
        return False
    face = cv2.getRectSubPix(picture, (math.ceil(spot.size),) * 2, (spot.x, spot.y))
    return bool((face.min(axis=2) > _BURNT).mean() > _DAZZLED)


def has_a_glow(area: Area, die_px: float) -> bool:
    small = shrink(area.picture, scale := min(BEST_PX / die_px, 1))
    x, y, radius = area.circle or (*area.axis, min(area.picture.shape[:2]) / 2)
    _, _, boxes, middles = cv2.connectedComponentsWithStats(cv2.inRange(small, (_BURNT,) * 3, (255,) * 3))
    for (_, _, width, height, _), middle in zip(boxes[1:].tolist(), middles[1:], strict=True):
        if min(width, height) > _HIDES * die_px * scale and math.dist(middle / scale, (x, y)) < _WITHIN * radius:
            round_about = cv2.getRectSubPix(small, (3 * width, 3 * height), tuple(middle))
            if np.percentile(round_about.mean(axis=2), 25) < _DARK:
                return True
    return False


def is_streaked(area: Area, die_px: float) -> bool:
    grey = cv2.cvtColor(shrink(area.picture, min(BEST_PX / die_px, 1)), cv2.COLOR_BGR2GRAY)
    bends = np.array([cv2.Sobel(grey, cv2.CV_32F, *order).ravel() / 4 for order in ((2, 0), (0, 2), (1, 1))])
    turns = np.linspace(0, math.pi, 12, endpoint=False)
    ways = np.array([np.cos(turns) ** 2, np.sin(turns) ** 2, np.sin(2 * turns)])
    detail = ways.T @ bends
    amounts = np.linalg.norm(detail, axis=1)
    return bool(amounts.min() < _STREAKED * amounts.max() and abs(detail[amounts.argmin()]).max() < _SHARP)
