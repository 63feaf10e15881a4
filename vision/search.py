"""Runs the finder at the scales where dice may be."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.finder import BEST_PX, Finding, Spot, find, shrink
from vision.frames import Circle, Frame

_PICTURE_PX = 400
_WINDOW_PX = 200
"""With no die size to go by, the search starts with the picture or the window shrunk to about a square of this side."""
_MOST_PX = 1400
_MOST_SPOTS = 120


@dataclass(frozen=True)
class Area:
    """The part of a frame that is searched. `left` and `top` place it in the frame; `circle` is in its own pixels."""

    picture: Frame
    left: int
    top: int
    circle: Circle | None

    @classmethod
    def of(cls, frame: Frame, circle: Circle | None) -> "Area":
        if circle is None:
            return cls(frame, 0, 0, None)
        x, y, radius = circle
        left, top = max(int(x - 1.1 * radius), 0), max(int(y - 1.1 * radius), 0)
        picture = frame[top : max(math.ceil(y + 1.1 * radius), 0), left : max(math.ceil(x + 1.1 * radius), 0)]
        return cls(picture, left, top, (x - left, y - top, radius))

    def holds(self, spot: Spot) -> bool:
        return self.circle is None or math.dist((spot.x, spot.y), self.circle[:2]) <= self.circle[2]


def search(area: Area, die_px: float | None) -> list[Finding]:
    side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])
    if die_px:
        scale = min(BEST_PX / die_px, _MOST_PX / side)
        return [find(shrink(area.picture, scale), scale)]
    scale = min((_WINDOW_PX if area.circle else _PICTURE_PX) / side, 1)
    small = shrink(area.picture, scale)
    findings = [find(small, scale)]
    while min(small.shape[:2]) >= 48:
        small, scale = shrink(small, 0.5), scale / 2
        findings.append(find(small, scale))
    return findings


def search_closer(area: Area, findings: list[Finding]) -> list[Finding]:
    """One more level, for dice too small for those that were searched. It costs three times as much as all of them."""
    scale = 2 * findings[0].scale
    return [find(shrink(area.picture, scale), scale)] if scale < 1.5 else []


def candidates(area: Area, findings: list[Finding]) -> list[Spot]:
    """The likeliest spots, without those that repeat another at about the same size."""
    spots = sorted((spot for finding in findings for spot in finding.spots), key=lambda spot: -spot.score)
    kept: list[Spot] = []
    for spot in filter(area.holds, spots):
        if not any(spot.apart(other) < 0.4 and 0.65 < spot.size / other.size < 1.55 for other in kept):
            kept.append(spot)
        if len(kept) == _MOST_SPOTS:
            break
    return kept


def unexplained(area: Area, finding: Finding, dice: list[Spot]) -> float:
    """The largest die-like patch that is not part of one of these dice, in faces of the size that the finder likes."""
    stuff = (finding.stuff > 0.6).astype(np.uint8)

    def disc(canvas: Frame, x: float, y: float, radius: float, level: int) -> None:
        cv2.circle(canvas, (int(x / finding.cell), int(y / finding.cell)), round(radius / finding.cell), (level,), -1)

    for die in dice:
        disc(stuff, die.x, die.y, 1.15 * die.size, 0)  # Wide enough for the side faces.
    if area.circle:
        disc(window := np.zeros_like(stuff), *area.circle, 1)
        stuff &= window
    if not stuff.any():
        return 0
    cells = cv2.connectedComponentsWithStats(stuff, connectivity=4)[2][1:, cv2.CC_STAT_AREA].max()
    return float(cells * (finding.cell * finding.scale / BEST_PX) ** 2)
