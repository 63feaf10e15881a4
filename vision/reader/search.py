"""Searches an area for dice: the finder proposes spots from coarse to fine, and the face network looks at them."""

import math
import statistics
from dataclasses import replace

from vision.area import Area
from vision.frames import Frame, View
from vision.pictures.scaling import shrink
from vision.reader.choice import Found, choose, usual_size
from vision.reader.cover import has_a_glow, is_dazzled, is_streaked
from vision.reader.examiner import Examiner
from vision.reader.finder import BEST_PX, FOUND_PX, Level, Spot, find, snug
from vision.reader.looks import Look
from vision.reader.networks import Network, network

_WINDOW_PX, _PICTURE_PX, _TABLE_PX, _MOST_PX = 200, 400, 640, 1200
"""With no die size to go by, the picture is first shrunk to a square of about this side, by what it is likely to show.
It is never searched larger than the last."""
_A_CUPFUL, _SMALLEST_DIE = 6, 25
_QUICK_PX, _ENOUGH_PX = 13, 9.5
"""Dice are first sought at the first size, if theirs is known. Any smaller than the second in the finder's picture may
have fellows that it missed."""
_COUNTED_PX = 11
"""Enough at first when their number is known too, since a miss then shows and brings a second search."""
_A_WINDOW, _STEEP = 7, 0.8
"""A usual window's side, in dice, and the foreshortening at which one die can hide among the sides of others."""
_CLOSER, _ALIKE = 1.25, 1.6
_MOST_SPOTS, _MOST_HUNCHES = 150, 12
_LIKELY, _STRONG_HUNCH, _BLACK = 0.5, 0.2, 45
_A_SPARE = 0.3
"""The cup finder's score for a further thing that may be a die too many."""


class _Search:
    def __init__(self, area: Area, examiner: Examiner, expect: int | None) -> None:
        self._area, self._examiner, self.expect = area, examiner, expect
        self.side = math.sqrt(area.picture.shape[0] * area.picture.shape[1])
        self.levels: list[Level] = []
        self.looks: list[Look] = []
        self._tried: set[Spot] = set()
        self._found: Found | None = None

    @property
    def scale(self) -> float:
        return max(level.scale for level in self.levels)

    @property
    def is_counted(self) -> bool:
        dice = self.found().dice
        return len(dice) == self.expect and all(look.is_die > 0.95 for look in dice)

    @property
    def is_stirred(self) -> bool:
        return bool(self.looks) or any(hunch.score > _STRONG_HUNCH for hunch in self.levels[0].hunches)

    def glance(self, scale: float) -> bool:
        """Searches with the cup finder. Says whether that found every die for sure, and nothing else."""
        self.at(scale, network("cups"))
        level, dice = self.levels[0], self.found().dice
        spare = self._free([spot for spot in level.spots + level.hunches if spot.score > _A_SPARE], dice)
        return self.is_counted and all(die.sure for die in dice) and not spare

    def from_afar(self, side: float) -> None:
        """Searches the picture shrunk to this side, and every halving of that unless the count is met at once."""
        scale = min(side / self.side, 1)
        small = shrink(self._area.picture, scale)
        self._find(small, scale)
        if side == _TABLE_PX and self.expect:
            self._look_at_spots()
            if self.is_counted:
                return
        while min(small.shape[:2]) >= 2 * BEST_PX:
            small, scale = shrink(small, 0.5), scale / 2
            self._find(small, scale)
        self._look_at_spots()

    def at(self, scale: float, finder: Network | None = None) -> None:
        scale = min(scale, _MOST_PX / self.side)
        if all(abs(math.log(scale / level.scale)) > 0.1 for level in self.levels):
            self._find(shrink(self._area.picture, scale), scale, finder)
            self._look_at_spots()

    def follow_hunches(self, dice: list[Look]) -> None:
        """Looks where the finder saw little. It keeps only plain answers, since a speck can pass for a black one."""
        sizes = [die.spot.size for die in dice]
        least, most = 0.6 * min(sizes, default=0), 2.2 * max(sizes, default=math.inf)
        hunches = [spot for level in self.levels for spot in level.hunches if least < spot.size < most]
        strongest = sorted(self._free(hunches, dice), key=lambda spot: -spot.score)[:_MOST_HUNCHES]
        for look in self._examiner.look_at(strongest):
            likely = look.legible and look.is_die > 0.5 and look.pictured < 0.5 and look.crop.body.max() > _BLACK
            if look.sure or look.is_nothing or likely or (not dice and look.legible):
                self._keep([look])

    def look_for_tops(self) -> None:
        """The finder can mark a side, or misjudge a size. The other dice say where the top would then be."""
        found = self.found()
        if not (plane := found.plane):
            return
        flat = [die for die in found.dice if plane.holds(die) and die.is_die > 0.9]
        loose = [look for look in self.looks if look.spot.score > _A_SPARE]
        spots: list[Spot] = []
        for look in sorted(loose, key=lambda look: -look.spot.score):
            unclaimed = all(look.spot.apart(die.spot) > 0.8 for die in flat) and all(
                look.spot.apart(s) > 0.5 for s in spots
            )
            if unclaimed and 1 / _ALIKE < look.spot.size / plane.size_near(look.spot) < _ALIKE:
                spots.append(look.spot)
        tops = self._free([top for spot in spots[:_MOST_HUNCHES] for top in plane.tops_near(spot)], flat)
        self._keep([look for look in self._examiner.look_at(tops) if look.is_die > 0.9 and plane.holds(look)])

    def strays(self) -> list[Spot]:
        """What the finder saw, however faintly, that has the size of the dice and is none of them."""
        dice = self.found().dice
        size = statistics.median(die.spot.size for die in dice)
        spots = [spot for level in self.levels for spot in level.spots + level.hunches]
        return self._free([spot for spot in spots if 1 / _ALIKE < spot.size / size < _ALIKE], dice, 0.8)

    def found(self) -> Found:
        if self._found is None:
            cluttered = self._examiner.vantage.view == "above"
            self._found = choose(self._area, self.levels, self.looks, self.expect, cluttered)
        return self._found

    def _free(self, spots: list[Spot], dice: list[Look], room: float = 0.45) -> list[Spot]:
        return [s for s in spots if self._area.holds(s.x, s.y) and all(s.apart(die.spot) > room for die in dice)]

    def _keep(self, looks: list[Look]) -> None:
        self.looks += looks
        self._found = None  # Even with no new look, there may be a new level.

    def _find(self, small: Frame, scale: float, finder: Network | None = None) -> None:
        self.levels.append(find(small, scale, self._examiner.vantage, finder))

    def _look_at_spots(self) -> None:
        """The likely ones come first, so that the dice's size can rule out most of the others."""
        spots = [spot for level in self.levels for spot in level.spots]
        self._keep(self._look([spot for spot in spots if spot.score > _LIKELY]))
        self._keep(self._look(spots))

    def _look(self, spots: list[Spot]) -> list[Look]:
        if not (untried := [spot for spot in spots if spot not in self._tried]):
            return []
        usual, known = usual_size(self.looks), [look.spot for look in self.looks if look.sure]
        chosen: list[Spot] = []
        for spot in sorted(untried, key=lambda spot: -spot.score):
            fits = usual is None or spot.score > _LIKELY or spot.size < 2 * usual
            if fits and self._area.holds(spot.x, spot.y) and not any(_same(spot, other) for other in known + chosen):
                chosen.append(spot)
                if len(chosen) == _MOST_SPOTS:
                    break
        self._tried.update(chosen)
        return self._examiner.look_at(chosen) if chosen else []


def search(area: Area, examiner: Examiner, expect: int | None, die_px: float | None) -> Found:
    hunt = _Search(area, examiner, expect)
    found, view = _gather(hunt, area, examiner.vantage.view, die_px), examiner.vantage.view
    if view == "below" and not found.dice:
        edge = die_px or hunt.side / _A_WINDOW
        return replace(found, smeared=found.smeared or is_streaked(area, edge), dazzled=has_a_glow(area, edge))
    if view == "above" and found.dice:
        return replace(found, dazzled=any(is_dazzled(area.picture, spot) for spot in hunt.strays()))
    return found


def _gather(hunt: _Search, area: Area, view: View, die_px: float | None) -> Found:
    expect = hunt.expect
    if die_px and expect:
        scale = snug(area.picture, _COUNTED_PX / die_px)
        if view == "below":
            if hunt.glance(scale):
                return hunt.found()
            scale = scale if hunt.is_stirred else snug(area.picture, _QUICK_PX / die_px)
            hunt.levels.clear()  # The finder's map replaces it. The looks stay, so a die that either sees is counted.
        hunt.at(scale)
    elif die_px:
        hunt.at((_QUICK_PX if hunt.side > _MOST_PX else BEST_PX) / die_px)
    else:
        _size_unknown(hunt, area)
    hunt.look_for_tops()
    found = hunt.found()
    steep = found.plane and statistics.median(die.breadth / die.spot.size for die in found.dice) < _STEEP
    if expect and not steep and sum(look.is_die > 0.9 for look in found.dice) >= expect:
        return found
    if expect and (size := die_px or (found.dice and statistics.median(look.spot.size for look in found.dice))):
        # Even a window that seems empty is searched again: a lone die can hide against a lining of its own colour.
        hunt.at(_CLOSER * BEST_PX / size if hunt.is_stirred else snug(area.picture, _QUICK_PX / size))
    hunt.follow_hunches(hunt.found().dice)
    return hunt.found()


def _size_unknown(hunt: _Search, area: Area) -> None:
    many = hunt.expect > _A_CUPFUL if hunt.expect else hunt.side > _MOST_PX
    hunt.from_afar(_WINDOW_PX if area.circle else _TABLE_PX if many else _PICTURE_PX)
    sure = sum(look.sure for look in hunt.found().dice)
    # Keypads and cards can pass for a few large dice, and must not end the search for the real ones.
    too_few = sure < hunt.expect / 2 if hunt.expect else sure <= (_A_CUPFUL if many else 0)
    if too_few and hunt.scale < 0.75 and (not sure or hunt.scale * _SMALLEST_DIE < FOUND_PX[0]):
        hunt.at(min(2 * hunt.scale, max(1.5 * hunt.scale, _ENOUGH_PX / _SMALLEST_DIE)))
    if not hunt.found().dice:  # A die that fills the picture is found only at about the best size.
        hunt.from_afar(min(hunt.side * hunt.scale, _WINDOW_PX) / math.sqrt(2))
    smallest = min((look.breadth for look in hunt.found().dice if look.is_die > 0.9), default=math.inf)
    if smallest * hunt.scale < _ENOUGH_PX:
        hunt.at(min(_QUICK_PX / smallest, 1.2))


def _same(one: Spot, other: Spot) -> bool:
    return abs(one.x - other.x) < one.size and one.apart(other) < 0.3 and 0.65 < one.size / other.size < 1.55
