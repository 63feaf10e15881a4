"""Chooses where and how closely to search next, by what has been found so far."""

import math
import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple

from vision.area import Area
from vision.frames import Frame
from vision.pictures.scaling import shrink
from vision.reader.find import BEST_PX, FOUND_PX, boldest_pip, find, snug
from vision.reader.hints import Hints
from vision.reader.networks import network
from vision.reader.things import Spot, Thing
from vision.reader.vantage import Vantage

_WINDOW_PX, _PICTURE_PX, _TABLE_PX, _MOST_PX = 200, 400, 540, 1200
"""With no die size to go by, the picture is first shrunk to a square of about this side, by what it is likely to show.
It is never searched larger than the last."""
_A_CUPFUL, _LEGIBLE_PX, _MOST_SCALE = 6, 25, 1.2
_ENOUGH_PX, _COUNTED_PX, _QUICK_PX, _CLOSE_PX = 9.5, 11, 13, 18
"""Edges in the finder's picture. Dice smaller than the first may have unseen fellows. A first search can use the second
if the count would show a miss, and otherwise the third. The last is for a die that is missing."""
_MOST_OF = 0.7
"""If a first search finds this share of a tableful, it was at the right scale."""
_PATCH = 3.5
"""In edges: half the side of a patch that is searched closely."""
_STEEP, _TO_A_SIDE = 0.45, 0.7
"""In edges: the far face's shift at which sides show well, and how far a side's middle then lies from its top's."""


class Progress(NamedTuple):
    """The dice so far and the things in doubt. A die may be `missing`, or at least the dice may be `hiding` one."""

    dice: list[Thing]
    doubtful: list[Thing]
    missing: bool
    hiding: bool


class Search:
    def __init__(self, area: Area, vantage: Vantage, hints: Hints) -> None:
        self._area, self._vantage, self._hints = area, vantage, hints
        self._side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])
        self.scales: list[float] = []

    def run(self, progress: Callable[[], Progress]) -> Iterator[list[Spot]]:
        """Gives the spots of one search after another, for as long as `progress` calls for more."""
        _, expect, die_px, _ = self._hints
        if die_px:
            yield self._at(snug(self._area.picture, (_COUNTED_PX if expect else _QUICK_PX) / die_px))
        else:
            yield from self._size_unknown(progress)
        dice, doubtful, missing, hiding = progress()
        if not (size := die_px or (dice and statistics.median(die.spot.size for die in dice))):
            return
        if places := doubtful + dice * hiding:  # An overlooked die most often lies among the others.
            yield self._patches([thing.spot.at for thing in places], size)
            yield self._tops(*progress()[:2])
        if missing and progress().missing:
            yield self._at(_CLOSE_PX / size)
            yield self._tops(*progress()[:2])
        if die_px and not progress().dice:
            yield boldest_pip(self._area, die_px)

    def _size_unknown(self, progress: Callable[[], Progress]) -> Iterator[list[Spot]]:
        expect = self._hints.expect
        many = expect > _A_CUPFUL if expect else self._side > _MOST_PX
        scale = min((_WINDOW_PX if self._area.circle else _TABLE_PX if many else _PICTURE_PX) / self._side, 1)
        if expect and many:
            yield self._at(scale)
            if len(progress().dice) > _MOST_OF * expect:
                return
        yield self._halvings(scale)
        # Keypads and cards can pass for a few large dice, and must not end the search for the real ones.
        count = len(progress().dice)
        too_few = count < expect / 2 if expect else count <= (_A_CUPFUL if many else 0)
        if too_few and (not count or scale * _LEGIBLE_PX < FOUND_PX[0]):
            yield self._at(min(2 * scale, max(1.5 * scale, _ENOUGH_PX / _LEGIBLE_PX)))
        if not progress().dice:  # A die that fills the picture is found only at about the best size.
            yield self._halvings(min(scale, _WINDOW_PX / self._side) / math.sqrt(2))
        smallest = min(map(_breadth, progress().dice), default=math.inf)
        if smallest * max(self.scales) < _ENOUGH_PX:
            yield self._at(_QUICK_PX / smallest)

    def _halvings(self, scale: float) -> list[Spot]:
        spots = self._at(scale)
        while min(self._area.picture.shape[:2]) * scale >= 2 * BEST_PX:
            spots += self._at(scale := scale / 2)
        return spots

    def _at(self, scale: float) -> list[Spot]:
        scale = min(scale, _MOST_PX / self._side, _MOST_SCALE)
        if any(abs(math.log(scale / tried)) < 0.1 for tried in self.scales):
            return []
        self.scales.append(scale)
        return self._within(self._area.picture, 0, scale)

    def _patches(self, places: list[complex], size: float) -> list[Spot]:
        """Searches closely round each place, or everywhere if that is no more work."""
        middles: list[complex] = []
        for at in places:
            middles += [at] * all(abs(at - other) > (_PATCH - 1.5) * size for other in middles)
        if len(middles) * (2 * _PATCH * size) ** 2 > self._side**2:
            return self._at(_CLOSE_PX / size)
        return [spot for at in middles for spot in self._round(at, size)]

    def _round(self, at: complex, size: float) -> list[Spot]:
        """Searches one patch closely. What lies at its rim may be cut off, and is passed over."""
        reach = round(_PATCH * size)
        left, top = max(round(at.real) - reach, 0), max(round(at.imag) - reach, 0)
        patch = self._area.picture[top : top + 2 * reach, left : left + 2 * reach]
        spots = self._within(patch, complex(left, top), min(_CLOSE_PX / size, _MOST_SCALE)) if patch.size else []
        return [spot for spot in spots if abs(spot.at - at) < reach - size]

    def _within(self, part: Frame, corner: complex, scale: float) -> list[Spot]:
        found = find(shrink(part, scale), scale, self._vantage.seen_from(corner), network("finder"))
        spots = (spot._replace(x=spot.x + corner.real, y=spot.y + corner.imag) for spot in found)
        return [spot for spot in spots if self._area.holds(spot.x, spot.y)]

    def _tops(self, dice: list[Thing], doubtful: list[Thing]) -> list[Spot]:
        # What did not pass for a die may be one whose corners the finder took for its sides.
        spots = [each.spot._replace(angle=each.spot.angle + (each not in dice) * math.pi / 4) for each in doubtful]
        if plain := [die for die in dice if die not in doubtful]:
            return [top for spot in spots for top in _tops_near(spot, plain)]
        size = self._hints.die_px
        return [spot._replace(size=size, score=0) for spot in spots] if size else []


def _breadth(die: Thing) -> float:
    """The face's shorter side, as it is foreshortened."""
    return die.spot.size * math.sqrt(max(1 - abs(die.far) ** 2, 0.3))


def _tops_near(spot: Spot, dice: list[Thing]) -> list[Spot]:
    """The finder can mark a side, or misjudge a size. The tops lie in one plane, so the nearest say where to look."""
    nearest = sorted(dice, key=lambda die: abs(die.spot.at - spot.at))[:3]
    size = statistics.median(die.spot.size for die in nearest)
    far = sum(die.far for die in nearest) / len(nearest)
    shifts = [share * _TO_A_SIDE * size * far / abs(far) for share in (0.5, 1) if abs(far) > _STEEP]
    return [spot._replace(x=spot.x - by.real, y=spot.y - by.imag, size=size, score=0) for by in (0j, *shifts)]
