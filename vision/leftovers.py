"""Checks that the dice that were read account for everything die-like in the picture."""

import math
import statistics

import cv2
import numpy as np

from vision.area import Area
from vision.finder import BEST_PX, Level
from vision.frames import Frame
from vision.looks import Look

_COVERED, _PERHAPS_COVERED = 0.7, 0.45
"""To call a window empty takes more than to say that it holds no further die."""


def unexplained(area: Area, findings: list[Level], dice: list[Look]) -> float:
    """The largest die-like patch that is not part of one of these dice, in faces."""
    if not dice:
        return max(_largest_patch(area, finding, dice) * (finding.scale / BEST_PX) ** 2 for finding in findings)
    # Only the scale that suits these dice has a say: at the others the finder is out of its depth.
    size = statistics.median(die.spot.size for die in dice)
    suited = min(findings, key=lambda finding: abs(math.log(size * finding.scale / BEST_PX)))
    return _largest_patch(area, suited, dice) / size**2


def _largest_patch(area: Area, finding: Level, dice: list[Look]) -> float:
    stuff = (finding.stuff > (_COVERED if dice else _PERHAPS_COVERED)).astype(np.uint8)

    def disc(canvas: Frame, x: float, y: float, radius: float, level: int) -> None:
        cv2.circle(canvas, (int(x / finding.cell), int(y / finding.cell)), round(radius / finding.cell), (level,), -1)

    for die in dice:
        for dx, dy in ((0, 0), die.far * die.spot.size):
            disc(stuff, die.spot.x + dx, die.spot.y + dy, 0.9 * die.spot.size, 0)
    if area.circle:
        disc(window := np.zeros_like(stuff), *area.circle, 1)
        stuff &= window
    if not stuff.any():
        return 0
    cells = cv2.connectedComponentsWithStats(stuff, connectivity=4)[2][1:, cv2.CC_STAT_AREA].max()
    return float(cells * finding.cell**2)
