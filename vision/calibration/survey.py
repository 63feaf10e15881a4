"""Measurements for setting a camera up: where its windows are, and how sharp and well lit the dice in them."""

import math
import statistics
from collections.abc import Iterable

import cv2
import numpy as np

from vision.frames import Array, Circle, Frame
from vision.reading import Die

_SEARCH_SIDE = 400
_BURNT = 250


def find_windows(frame: Frame, most: int) -> list[Circle]:
    """The round holes in the mask, or the cups on a bare plate, row by row."""
    scale = _SEARCH_SIDE / min(frame.shape[:2])
    grey = cv2.resize(_grey(frame), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    # A rim may part two dark greys, so the shadows are stretched.
    lifted = cv2.normalize(np.sqrt(cv2.GaussianBlur(grey, (0, 0), 1.2)), grey, 0, 255, cv2.NORM_MINMAX)
    lifted, smallest = lifted.astype(np.uint8), round(_SEARCH_SIDE * (0.14 if most == 1 else 0.055))
    circles: list[Circle] = []
    for edge, roundness in ((60, 0.9), (25, 0.85)):
        found = cv2.HoughCircles(
            lifted, cv2.HOUGH_GRADIENT_ALT, 1.5, 5, param1=edge, param2=roundness, minRadius=smallest, maxRadius=240
        )
        rows = [] if found is None else (found.reshape(-1, 3) / scale).tolist()
        circles += [(x, y, radius) for x, y, radius in rows if _may_be_window(frame, (x, y, radius))]
    windows: list[Circle] = []
    for x, y, radius in sorted(circles, key=lambda circle: -circle[2]):
        apart = all(math.dist((x, y), other[:2]) > 0.9 * (radius + other[2]) for other in windows)
        if apart and (not windows or radius > 0.6 * windows[0][2]):
            windows.append(_fitted(frame, (x, y, radius)))
    return sorted(windows[:most], key=lambda circle: (circle[1] > frame.shape[0] / 2 + circle[2] / 2, circle[0]))


def die_size(dice: Iterable[Die]) -> float:
    return round(statistics.median(die.size for die in dice), 1)


def sharpness(frame: Frame, circles: Iterable[Circle]) -> float:
    """Rises as the lens comes into focus, whatever the exposure. It compares frames of one scene only."""
    grey, inside = cv2.GaussianBlur(_grey(frame), (0, 0), 1), _discs(frame, circles)
    return float(np.mean(_slope(grey)[inside] ** 2) / (np.mean(grey[inside] ** 2) + 1))


def blur_px(frame: Frame) -> float | None:
    """How far the picture's strongest edges are smeared, as a standard deviation in pixels. None without edges."""
    grey = _grey(frame)
    slope = _slope(cv2.GaussianBlur(grey, (0, 0), 1))
    step = cv2.morphologyEx(cv2.medianBlur(grey, 5), cv2.MORPH_GRADIENT, np.ones((21, 21), np.uint8))
    # A burnt-out lamp has a hard edge however badly it is focused.
    usable = (step > 25) & (cv2.dilate(grey, np.ones((21, 21), np.uint8)) < _BURNT)
    if np.count_nonzero(usable) < 500:
        return None
    steepest = usable & (slope >= np.percentile(slope[usable], 95))
    smear = float(np.median(step[steepest] / np.maximum(slope[steepest], 0.01))) / math.sqrt(math.tau)
    return math.sqrt(max(smear**2 - 1, 0))


def highlight(frame: Frame, circles: Iterable[Circle]) -> float:
    """The level, to 255, of the brightest fiftieth of these circles: a light die's face, or a dark one's pips."""
    return float(np.percentile(frame.max(axis=2)[_discs(frame, circles)], 98))


def glare(frame: Frame, window: Circle, dice: Iterable[Die] = ()) -> float:
    """The share of a window that is burnt out, apart from the dice, which may just be white."""
    inside = _discs(frame, [window])
    clear = inside & ~_discs(frame, [(die.x, die.y, 0.8 * die.size) for die in dice])
    return int((clear & (frame.min(axis=2) >= _BURNT)).sum()) / max(int(inside.sum()), 1)


def _fitted(frame: Frame, circle: Circle) -> Circle:
    """Hough's circle can be off by a twentieth. This moves it onto the steepest edge near it, spoke by spoke."""
    x, y, radius = circle
    turns, reaches = np.linspace(0, math.tau, 90, endpoint=False), radius * np.linspace(0.92, 1.08, 33)
    across, down = (np.outer(part(turns), reaches).astype(np.float32) for part in (np.cos, np.sin))
    spokes = cv2.remap(_grey(frame), across + x, down + y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    edge = reaches[np.abs(cv2.Sobel(spokes, -1, 1, 0, ksize=5)).argmax(axis=1)]
    terms, kept = np.column_stack([np.cos(turns), np.sin(turns), np.ones_like(turns)]), np.ones(len(turns), bool)
    for _ in range(3):
        fit = np.linalg.lstsq(terms[kept], edge[kept], rcond=None)[0]
        misses = np.abs(terms @ fit - edge)
        kept = misses <= np.percentile(misses, 70)
    return round(x + float(fit[0]), 1), round(y + float(fit[1]), 1), round(float(fit[2]), 1)


def _may_be_window(frame: Frame, circle: Circle) -> bool:
    x, y, radius = circle
    height, width = frame.shape[:2]
    return min(x, y, width - x, height - y) > 0.7 * radius and glare(frame, circle) < 0.5


def _grey(frame: Frame) -> Array:
    return cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY).astype(np.float32)


def _slope(grey: Array) -> Array:
    return np.asarray(np.hypot(cv2.Sobel(grey, -1, 1, 0), cv2.Sobel(grey, -1, 0, 1)) / 8)


def _discs(frame: Frame, circles: Iterable[Circle]) -> Array:
    mask = np.zeros(frame.shape[:2], np.uint8)
    for x, y, radius in circles:
        cv2.circle(mask, (round(x), round(y)), round(radius), (1,), -1)
    return mask.astype(bool)
