"""Where the pips lie on each face of a die."""

import math

import cv2
import numpy as np

from vision.frames import Array, Frame

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]

PATTERNS = {
    value: np.array(pips, np.float32)
    for value, pips in {
        1: [(0, 0)],
        2: _CORNERS[:2],
        3: [*_CORNERS[:2], (0, 0)],
        4: _CORNERS,
        5: [*_CORNERS, (0, 0)],
        6: [*_CORNERS, (-1, 0), (1, 0)],
    }.items()
}
"""For each value, its pips on a grid from -1 to 1."""

_MISFIT = 0.055
_OFF_CENTRE = 0.16
_SPREAD = (0.1, 0.4)
_TINTED, _PALE, _SAME_HUE = 0.33, 0.08, 0.85


def is_face(pips: Array, value: int) -> bool:
    """Whether pips lie as they do on a real face of this value, seen from any slant, within the die's outline.

    They are given in edges from the outline's centre.
    """
    if len(pips) != value:
        return False
    middle = pips.mean(axis=0)
    if math.hypot(*middle) > _OFF_CENTRE:
        return False
    if value == 1:
        return True
    pips = pips - middle
    if value % 2:
        pips = pips[np.argsort(np.hypot(*pips.T))]
        if math.hypot(*pips[0]) > _MISFIT:
            return False
        pips = pips[1:]
    if value <= 3:
        return _SPREAD[0] < math.hypot(*pips[0]) / math.sqrt(2) < _SPREAD[1]
    ring, pips = _in_turn(PATTERNS[len(pips)]), _in_turn(pips)
    for start in range(len(ring) // 2):
        grid = np.roll(ring, start, axis=0)
        # Least squares, as the grid's columns are orthogonal.
        axes = grid.T @ pips / (grid * grid).sum(axis=0)[:, None]
        longest, shortest = np.linalg.svd(axes, compute_uv=False)
        if np.hypot(*(grid @ axes - pips).T).max() < _MISFIT and _SPREAD[0] < shortest <= longest < _SPREAD[1]:
            return True
    return False


def may_be_ghosts(crop: Frame, pips: Array, however_pale: bool = False) -> bool:
    """Whether any of these pips is a lighter shade of the die's own colour, as a translucent die's far pips are.

    With `however_pale`, it is enough for one to be a little more tinted than the whitest.
    """
    body = np.median(crop[10:-10:2, 10:-10:2].reshape(-1, 3), axis=0)
    shades = np.array([cv2.getRectSubPix(crop, (2, 2), (x, y)).mean(axis=(0, 1)) for x, y in pips.tolist()])
    hue, hues = body - body.mean(), shades - shades.mean(axis=1, keepdims=True)
    alike = hues @ hue > _SAME_HUE * np.linalg.norm(hues, axis=1) * np.linalg.norm(hue)
    tints = np.ptp(shades, axis=1) / (shades.max(axis=1) + 10)
    tinted = (tints > _TINTED) | (however_pale & (tints > tints.min() + _PALE))
    return bool((alike & tinted & (shades.sum(axis=1) > body.sum())).any())


def _in_turn(points: Array) -> Array:
    ordered: Array = points[np.argsort(np.arctan2(points[:, 1], points[:, 0]))]
    return ordered
