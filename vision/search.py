"""Searches an area for dice: the finder proposes spots at each scale, and the face network looks at them."""

import math
import statistics
from dataclasses import dataclass

import cv2
import numpy as np

from vision.area import Area
from vision.finder import BEST_PX, Finding, Spot, find, shrink
from vision.frames import Frame
from vision.looks import Look, look_at

_PICTURE_PX, _WINDOW_PX = 400, 200
"""With no die size to go by, the usual finest level is the picture or window shrunk to about a square of this side."""
_MOST_PX = 1200
_MOST_SPOTS = 150
_MAYBE_A_DIE = 0.25
_LEFT_OVER = 0.45
"""A die-like patch of this many faces, which no die accounts for, is one too many."""


@dataclass(frozen=True)
class Found:
    """The dice, sure or not. `left_over` is whether anything else is die-like, and `smeared` whether it is a blur."""

    dice: list[Look]
    left_over: bool
    smeared: bool


def search(area: Area, die_px: float | None) -> Found:
    findings: list[Finding] = []
    looks: list[Look] = []
    side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])

    def search_level(small: Frame, scale: float) -> None:
        findings.append(find(small, scale))
        for spot in sorted(findings[-1].spots, key=lambda spot: -spot.score)[:_MOST_SPOTS]:
            if area.holds(spot.x, spot.y) and _is_worth_a_look(spot, looks):
                looks.append(look_at(area.picture, spot))

    if die_px:
        scale = min(BEST_PX / die_px, _MOST_PX / side)
        search_level(shrink(area.picture, scale), scale)
    else:
        finest = min((_WINDOW_PX if area.circle else _PICTURE_PX) / side, 1)
        for small, scale in _coarse_to_fine(area.picture, finest):
            search_level(small, scale)
            if _smallest_sure(looks) * scale > 22:  # Dice of half that size would have been found by now.
                break
        if finest < 0.75 and all(look.spot.size * finest < 12.5 for look in looks if look.is_die > 0.9):
            search_level(shrink(area.picture, 2 * finest), 2 * finest)

    likely = _distinct(looks)
    dice = [look for look in likely if look.is_die >= 0.5]
    smeared = any(
        look.flag("blur") > 0.7 and look.spot.score > 0.4 and _fits_in(look.spot, looks)
        for look in looks
        if look.is_die < 0.5
    )
    return Found(dice, len(likely) > len(dice) or _stuff_left(area, findings, dice), smeared)


def _coarse_to_fine(picture: Frame, finest: float) -> list[tuple[Frame, float]]:
    levels = [(shrink(picture, finest), finest)]
    while min(levels[-1][0].shape[:2]) >= 48:
        levels.append((shrink(levels[-1][0], 0.5), levels[-1][1] / 2))
    return levels[::-1]


def _smallest_sure(looks: list[Look]) -> float:
    """Or 0, unless the sure dice have three pips between them: anything with a spot or two on it can pass for a die."""
    sure = [look for look in looks if look.sure]
    return min(look.spot.size for look in sure) if sum(look.shown for look in sure) >= 3 else 0


def _fits_in(spot: Spot, looks: list[Look]) -> bool:
    """Dice that are thrown together are much of a size."""
    return not _smallest_sure(looks) or any(0.55 < spot.size / look.spot.size < 1.7 for look in looks if look.sure)


def _is_worth_a_look(spot: Spot, looks: list[Look]) -> bool:
    if any(look.sure and spot.apart(look.spot) < 0.45 and spot.size < 1.5 * look.spot.size for look in looks):
        return False
    return spot.score > 0.5 or _fits_in(spot, looks)


def _distinct(looks: list[Look]) -> list[Look]:
    """What may be dice, without a second look at the same die, or at one of its pips or sides."""
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.is_die * look.confidence * (1 + look.spot.score)):
        likely = look.sure or (look.is_die > _MAYBE_A_DIE and _fits_in(look.spot, looks))
        if likely and not any(_overlap(look, surer) for surer in kept):
            kept.append(look)
    return kept


def _overlap(look: Look, surer: Look) -> bool:
    one, other = look.spot, surer.spot
    edges = math.hypot(one.x - other.x, one.y - other.y) / statistics.fmean((one.size, other.size))
    # Two whole faces cannot be this near. A doubtful one, a little farther off, is the side of the surer die.
    return one.apart(other) < 0.45 or edges < (0.55 if look.sure else 0.75)


def _stuff_left(area: Area, findings: list[Finding], dice: list[Look]) -> bool:
    if dice:  # Only the scale that suits these dice has a say: at the others the finder is out of its depth.
        size = statistics.median(die.spot.size for die in dice)
        findings = [min(findings, key=lambda finding: abs(math.log(size * finding.scale / BEST_PX)))]
    return any(_unexplained(area, finding, dice) > _LEFT_OVER for finding in findings)


def _unexplained(area: Area, finding: Finding, dice: list[Look]) -> float:
    """The largest die-like patch that is not part of one of these dice, in faces of the size that the finder likes."""
    stuff = (finding.stuff > 0.6).astype(np.uint8)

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
    return float(cells * (finding.cell * finding.scale / BEST_PX) ** 2)
