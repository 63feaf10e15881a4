"""Searches an area for dice: the finder proposes spots at each scale, and the face network looks at them."""

import math
import statistics
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vision.area import Area
from vision.finder import BEST_PX, Level, Spot, find, shrink
from vision.frames import Frame
from vision.leftovers import unexplained
from vision.looks import Look, look_at
from vision.vantage import Vantage

_PICTURE_PX, _WINDOW_PX = 400, 200
"""With no die size to go by, the usual finest level is the picture or window shrunk to about a square of this side."""
_MOST_PX = 1200
_MOST_SPOTS = 150
_MAYBE_A_DIE = 0.25
_CLOSER = 1.25
"""When dice are missing, the finder gets a second try at this many times the scale."""
_A_TRACE = 0.15
"""In faces."""
_MOST_DECOYS, _A_TABLE_PX = 6, 1200
"""Only a picture of this side can show a whole table, with its keypads and cards, and dice that are still legible."""
_FAMILY = 2.3
"""Dice that are thrown together are within this factor of their usual size."""


@dataclass(frozen=True)
class Found:
    """The dice, sure or not, and what else there is: something that may be a die, or a die smeared by motion.

    `unexplained` is the largest die-like patch that no die accounts for, in faces.
    """

    dice: list[Look]
    maybe: bool
    smeared: bool
    unexplained: float


class _Search:
    def __init__(self, area: Area, vantage: Vantage) -> None:
        self.area, self.vantage = area, vantage
        self.side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])
        self.findings: list[Level] = []
        self.looks: list[Look] = []

    def level(self, scale: float, small: Frame | None = None) -> None:
        self.findings.append(find(shrink(self.area.picture, scale) if small is None else small, scale, self.vantage))
        for spot in self._worth_a_look(self.findings[-1].spots):
            self.looks.append(look_at(self.area.picture, spot, self.vantage))

    def every_level(self, expect: int | None) -> None:
        finest = min((_WINDOW_PX if self.area.circle else _PICTURE_PX) / self.side, 1)
        for small, scale in _coarse_to_fine(self.area.picture, finest):
            self.level(scale, small)
            # Dice of half that size would have been found by now.
            if _smallest_sure(self.looks) * scale > 22 and not self._may_be_decoys(expect):
                break
        smallest = min((look.spot.size for look in self.looks if look.is_die > 0.9), default=0)
        if finest < 0.75 and (smallest * finest < 13.5 or self._may_be_decoys(expect)):
            self.level(2 * finest)

    def _may_be_decoys(self, expect: int | None) -> bool:
        """Keypads and cards pass for a few large dice, and must not end the search for the real ones."""
        sure = sum(look.sure for look in _distinct(self.looks))
        return sure < expect if expect else sure <= _MOST_DECOYS and self.side > _A_TABLE_PX

    def follow_hunches(self) -> bool:
        """Keeps only what is sure, since a speck can pass for a black one. Says whether something else may be a die."""
        maybe = False
        for spot in self._worth_a_look([spot for finding in self.findings for spot in finding.hunches]):
            look = look_at(self.area.picture, spot, self.vantage)
            self.looks += [look] * look.sure
            maybe |= not look.sure and look.is_die >= 0.5
        return maybe

    def found(self, maybe: bool = False) -> Found:
        likely = _distinct(self.looks)
        dice = [look for look in likely if look.is_die >= 0.5]
        smeared = any(
            look.flag("blur") > 0.7 and look.spot.score > 0.4 and _fits_in(look.spot, self.looks)
            for look in self.looks
            if look.is_die < 0.5
        )
        return Found(dice, maybe or len(likely) > len(dice), smeared, unexplained(self.area, self.findings, dice))

    def _worth_a_look(self, spots: list[Spot]) -> Iterator[Spot]:
        """Each is judged only when its turn comes, by the looks that have been taken until then."""
        for spot in sorted(spots, key=lambda spot: -spot.score)[:_MOST_SPOTS]:
            sizes = [look.spot.size for look in self.looks if look.sure and spot.apart(look.spot) < 0.45]
            is_known = any(0.3 < spot.size / size < 1.5 for size in sizes)
            if self.area.holds(spot.x, spot.y) and not is_known and (spot.score > 0.5 or _fits_in(spot, self.looks)):
                yield spot


def search(area: Area, vantage: Vantage, expect: int | None, die_px: float | None) -> Found:
    hunt = _Search(area, vantage)
    if not die_px:
        hunt.every_level(expect)
        found = hunt.found()
        return _without_strays(area, hunt.findings, found, expect) if expect and len(found.dice) > expect else found
    scale = min(BEST_PX / die_px, _MOST_PX / hunt.side)
    hunt.level(scale)
    found = hunt.found()
    if expect and len(found.dice) < expect and (hunt.looks or hunt.findings[0].hunches):
        hunt.level(_CLOSER * scale)
        return hunt.found(hunt.follow_hunches())
    if expect and len(found.dice) > expect:
        return _without_strays(area, hunt.findings, found, expect)
    return found


def _without_strays(area: Area, findings: list[Level], found: Found, expect: int) -> Found:
    """A doubtful die too many is a side or a shadow, if the sure ones leave nothing die-like for it to be."""
    sure = [look for look in found.dice if look.sure]
    if len(sure) == expect and all(look.sure or look.is_die < 0.9 or not look.patterned for look in found.dice):
        left = unexplained(area, findings, sure)
        if left < _A_TRACE:
            return replace(found, dice=sure, unexplained=left)
    return found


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


def _distinct(looks: list[Look]) -> list[Look]:
    """What may be dice, without a second look at the same die, or at one of its pips or sides."""
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.is_die * look.confidence * (1 + look.spot.score)):
        likely = look.sure or (look.is_die > _MAYBE_A_DIE and _fits_in(look.spot, looks))
        if not likely or _is_tray(look, looks):
            continue
        same = next((n for n, surer in enumerate(kept) if _overlap(look, surer)), None)
        if same is None:
            kept.append(look)
        else:
            kept[same] = kept[same].warned_by(look)
    sizes = [look.spot.size for look in kept if look.sure]
    usual = statistics.median_low(sizes) if len(sizes) > _MOST_DECOYS else None
    return [look for look in kept if usual is None or 1 / _FAMILY < look.spot.size / usual < _FAMILY]


def _is_tray(look: Look, looks: list[Look]) -> bool:
    """A square tray with dice in it is much like a huge die with pips."""
    return any(
        other.sure and other.shown > 1 and other.spot.size < 0.45 * look.spot.size and look.spot.apart(other.spot) < 0.5
        for other in looks
    )


def _overlap(look: Look, surer: Look) -> bool:
    one, other = look.spot, surer.spot
    edges = math.hypot(one.x - other.x, one.y - other.y) / statistics.fmean((one.size, other.size))
    # Two whole faces cannot be this near. A doubtful one, a little farther off, is the side of the surer die.
    return one.apart(other) < 0.45 or edges < (0.55 if look.sure else 0.75)
