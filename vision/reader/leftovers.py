"""Checks that the dice that were read account for everything die-like in the picture."""

import math
import statistics

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Frame
from vision.reader.finder import BEST_PX, Level
from vision.reader.looks import Look
from vision.reader.networks import logit

_COVERED, _PERHAPS_COVERED = logit(0.7), logit(0.45)
"""To call a window empty takes more than to say that it holds no further die."""


def unexplained(area: Area, levels: list[Level], dice: list[Look], known: list[Look]) -> float:
    """The largest die-like patch that is not part of something `known`, in faces of these dice."""
    if not dice:
        return max(_largest_patch(area, level, known, bare=True) * (level.scale / BEST_PX) ** 2 for level in levels)
    # Only the scale that suits these dice has a say: at the others the finder is out of its depth.
    size = statistics.median(die.spot.size for die in dice)
    suited = min(levels, key=lambda level: abs(math.log(size * level.scale / BEST_PX)))
    return _largest_patch(area, suited, [look for look in known if look.spot.size < 2.6 * size], bare=False) / size**2


def _largest_patch(area: Area, level: Level, known: list[Look], bare: bool) -> float:
    """A `bare` picture has no dice. A cup's lining is alike all over, so a look at it speaks for more than a die's."""
    stuff = (level.stuff > (_PERHAPS_COVERED if bare else _COVERED)).astype(np.uint8)
    cell = level.cell

    def disc(canvas: Frame, x: float, y: float, radius: float, shade: int) -> None:
        cv2.circle(canvas, (int(x / cell), int(y / cell)), round(radius / cell), (shade,), -1)

    for look in known:
        for shift in (0, 0 if bare else look.far * look.spot.size):
            disc(stuff, look.spot.x + shift.real, look.spot.y + shift.imag, (1.5 if bare else 0.9) * look.spot.size, 0)
    if area.circle and cv2.countNonZero(stuff):
        disc(window := np.zeros_like(stuff), *area.circle, 1)
        stuff &= window
    if not cv2.countNonZero(stuff):
        return 0
    cells = cv2.connectedComponentsWithStats(stuff, connectivity=4)[2][1:, cv2.CC_STAT_AREA].max()
    return float(cells * cell**2)
