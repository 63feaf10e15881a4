"""Searches an area for dice: the finder proposes spots at each scale, and the face network looks at them."""

import math
import statistics
from dataclasses import dataclass

from vision.area import Area
from vision.finder import BEST_PX, Finding, Spot, find, shrink
from vision.frames import Frame, View
from vision.leftovers import unexplained
from vision.looks import Look, look_at

_PICTURE_PX, _WINDOW_PX = 400, 200
"""With no die size to go by, the usual finest level is the picture or window shrunk to about a square of this side."""
_MOST_PX = 1200
_MOST_SPOTS = 150
_MAYBE_A_DIE = 0.25


@dataclass(frozen=True)
class Found:
    """The dice, sure or not, and what else there is: something that may be a die, or a die smeared by motion.

    `unexplained` is the largest die-like patch that no die accounts for, in faces.
    """

    dice: list[Look]
    maybe: bool
    smeared: bool
    unexplained: float


def search(area: Area, view: View, die_px: float | None) -> Found:
    findings: list[Finding] = []
    looks: list[Look] = []
    side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])

    def search_level(small: Frame, scale: float) -> None:
        findings.append(find(small, scale, view))
        for spot in sorted(findings[-1].spots, key=lambda spot: -spot.score)[:_MOST_SPOTS]:
            if area.holds(spot.x, spot.y) and _is_worth_a_look(spot, looks):
                looks.append(look_at(area.picture, spot, view))

    if die_px:
        scale = min(BEST_PX / die_px, _MOST_PX / side)
        search_level(shrink(area.picture, scale), scale)
    else:
        finest = min((_WINDOW_PX if area.circle else _PICTURE_PX) / side, 1)
        for small, scale in _coarse_to_fine(area.picture, finest):
            search_level(small, scale)
            if _smallest_sure(looks) * scale > 22:  # Dice of half that size would have been found by now.
                break
        if finest < 0.75 and min((look.spot.size for look in looks if look.is_die > 0.9), default=0) * finest < 13.5:
            search_level(shrink(area.picture, 2 * finest), 2 * finest)

    likely = _distinct(looks)
    dice = [look for look in likely if look.is_die >= 0.5]
    smeared = any(
        look.flag("blur") > 0.7 and look.spot.score > 0.4 and _fits_in(look.spot, looks)
        for look in looks
        if look.is_die < 0.5
    )
    return Found(dice, len(likely) > len(dice), smeared, unexplained(area, findings, dice))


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
    sizes = [look.spot.size for look in looks if look.sure and spot.apart(look.spot) < 0.45]
    if any(0.3 < spot.size / size < 1.5 for size in sizes):
        return False
    return spot.score > 0.5 or _fits_in(spot, looks)


def _distinct(looks: list[Look]) -> list[Look]:
    """What may be dice, without a second look at the same die, or at one of its pips or sides."""
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.is_die * look.confidence * (1 + look.spot.score)):
        likely = look.sure or (look.is_die > _MAYBE_A_DIE and _fits_in(look.spot, looks))
        if likely and not _is_tray(look, looks) and not any(_overlap(look, surer) for surer in kept):
            kept.append(look)
    return kept


def _is_tray(look: Look, looks: list[Look]) -> bool:
    """A square tray with dice in it is much like a huge die with pips."""
    return any(
        other.sure and other.shown > 1 and other.spot.size < 0.3 * look.spot.size and look.spot.apart(other.spot) < 0.5
        for other in looks
    )


def _overlap(look: Look, surer: Look) -> bool:
    one, other = look.spot, surer.spot
    edges = math.hypot(one.x - other.x, one.y - other.y) / statistics.fmean((one.size, other.size))
    # Two whole faces cannot be this near. A doubtful one, a little farther off, is the side of the surer die.
    return one.apart(other) < 0.45 or edges < (0.55 if look.sure else 0.75)
