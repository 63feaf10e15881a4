"""Where the pips lie on each face of a die."""

import cmath
import math

import cv2
import numpy as np

from vision.frames import Frame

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

_MISFIT = 0.06
_OFF_CENTRE = 0.16
_SPREAD = (0.07, 0.42)
_TINTED, _PALE, _SAME_HUE = 0.33, 0.08, 0.85
_LIGHTER, _BURNT, _FAINTER, _FAINTER_THAN_BURNT = 10, 248, 0.45, 0.7
_RINGS = {value: sorted((complex(*pip) for pip in PATTERNS[value]), key=cmath.phase) for value in (4, 6)}


def is_face(pips: list[complex], value: int) -> bool:
    """Whether pips lie as they do on a real face of this value, seen from any slant, within the die's outline.

    They are given in edges from the outline's centre.
    """
    if len(pips) != value:
        return False
    middle = sum(pips) / value
    if abs(middle) > _OFF_CENTRE:
        return False
    pips = sorted((pip - middle for pip in pips), key=abs)
    if value % 2 and abs(pips.pop(0)) > _MISFIT:
        return False
    if value <= 3:
        return not pips or _SPREAD[0] < abs(pips[0]) / math.sqrt(2) < _SPREAD[1]
    ring, pips = _RINGS[len(pips)], sorted(pips, key=cmath.phase)
    return any(_fits(ring[start:] + ring[:start], pips) for start in range(len(ring) // 2))


def _fits(grid: list[complex], pips: list[complex]) -> bool:
    pairs, across, down = list(zip(grid, pips, strict=True)), 0j, 0j
    # Least squares, as the grid's columns are orthogonal. All pips count across, but only the corners down.
    for place, pip in pairs:
        across += place.real * pip
        down += place.imag * pip
    across, down = across / len(grid), down / 4
    turned, mirrored = abs(across - 1j * down) / 2, abs(across + 1j * down) / 2
    misfit = max(abs(place.real * across + place.imag * down - pip) for place, pip in pairs)
    return misfit < _MISFIT and _SPREAD[0] < abs(turned - mirrored) and turned + mirrored < _SPREAD[1]


def has_a_faint_pip(crop: Frame, pips: list[complex]) -> bool:
    """Whether pale pips differ so much that the faintest may be a far one, seen through a clear die."""
    grey = cv2.blur(cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY), (2, 2))
    face = np.sort(grey[10:-10:2, 10:-10:2], axis=None)
    grey = cv2.dilate(grey, np.ones((3, 3), np.uint8))  # A hollow pip may be lit on one side only.
    body, levels = int(face[face.size // 4]), [int(grey[math.ceil(pip.imag), math.ceil(pip.real)]) for pip in pips]
    # A pip that is burnt out is brighter than it looks.
    share = _FAINTER_THAN_BURNT if max(levels) > _BURNT else _FAINTER
    return _LIGHTER < min(levels) - body < share * (max(levels) - body)


def may_be_ghosts(crop: Frame, pips: list[complex]) -> bool:
    """Whether any of these pips is a lighter shade of the die's own colour, as a translucent die's far pips are.

    It is enough for one to be a little more tinted than the whitest.
    """
    body = np.median(crop[10:-10:2, 10:-10:2].reshape(-1, 3), axis=0)
    shades = np.array([cv2.getRectSubPix(crop, (2, 2), (pip.real, pip.imag)).mean(axis=(0, 1)) for pip in pips])
    hue, hues = body - body.mean(), shades - shades.mean(axis=1, keepdims=True)
    alike = hues @ hue > _SAME_HUE * np.linalg.norm(hues, axis=1) * np.linalg.norm(hue)
    tints = np.ptp(shades, axis=1) / (shades.max(axis=1) + 10)
    tinted = (tints > _TINTED) | (tints > tints.min() + _PALE)
    return bool((alike & tinted & (shades.sum(axis=1) > body.sum())).any())
