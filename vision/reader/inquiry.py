"""Takes one picture through the three stages, and round again for whatever is still in doubt."""

import math
from collections.abc import Callable

import numpy as np

from vision.area import Area
from vision.frames import Array
from vision.reader.classify import classify
from vision.reader.clues import NOT_BLANK, Clues, Setting, blankness, clues_of
from vision.reader.decide import BOUND, Opinion, decide
from vision.reader.find import FAINTEST
from vision.reader.hints import Hints
from vision.reader.search import Progress, Search
from vision.reader.things import APART, ROUNDS, Spot, Thing, distinct
from vision.reader.vantage import Vantage

_SLIGHT, _UNEASY = 0.0015, 0.005
"""Smaller risks are not worth the time of another look, and of a closer search."""
_HIDDEN = BOUND / 4
"""The chance of a missed die at which the places between the dice are searched closely."""
_WELL_FOUND, _ALIKE, _ROOM = 0.4, 1.6, 0.8
"""A spot with this score, a size this near a die's, and so many edges from any, may be a die that is badly marked."""
_GLIMPSED, _AMONG = 0.25, 4
"""The score that is enough within so many edges of a die, where its fellows lie."""
_LAST_CHANCES = 4
"""The things that get a look at a die's size before a window is called empty."""
_MOST_THINGS, _MOST_LOOKED_AT = 300, 64
"""They bound the time that a patterned cloth can take. With fewer things, its blotches crowd real dice out."""


class Inquiry:
    def __init__(self, area: Area, hints: Hints, weigh: Callable[[Clues], Array]) -> None:
        self._area, self._hints, self._weigh = area, hints, weigh
        aside = hints.view == "below" and not area.holds(*area.axis)
        self._vantage = Vantage(hints.view, complex(*area.axis) if aside else None)
        self._search, self._blank = Search(area, self._vantage, hints), NOT_BLANK
        self._opinions: list[Opinion] = []
        self.things: list[Thing] = []

    @property
    def setting(self) -> Setting:
        height, width = self._area.picture.shape[:2]
        return Setting(
            width, height, complex(*self._area.axis), self._area.circle, (*self._search.scales,), self._blank
        )

    def run(self) -> list[Opinion]:
        searches = 0
        for spots in self._search.run(self._progress):
            if spots or len(self._search.scales) > searches:
                searches = len(self._search.scales)
                self._add(spots)
                while unsettled := self._unsettled():
                    self._look_at(unsettled[:_MOST_LOOKED_AT])
        return self._opinions

    def _add(self, spots: list[Spot]) -> None:
        new = [Thing.at(spot) for spot in sorted(spots, key=lambda spot: -spot.score)[:_MOST_THINGS]]
        self.things = distinct(self.things + new)[:_MOST_THINGS]
        self._look_at([thing for thing in self.things if thing.is_due])

    def _look_at(self, things: list[Thing]) -> None:
        classify(self._area.picture, self._vantage, things)
        self.things = distinct(self.things)
        if self._blank is NOT_BLANK and all(thing.rough < 0.5 for thing in self.things):
            self._blank = blankness(self._area)
        clues = clues_of(self.things, self.setting, self._hints)
        self._opinions = decide(self.things, clues.faces, self._weigh(clues), self._hints.expect)

    def _dice(self) -> list[Thing]:
        return [each.thing for each in self._opinions if each.thing and each.is_die]

    def _unsettled(self) -> list[Thing]:
        # A count that is met quiets the weigher's doubts, so the gaps are checked without it.
        gaps = _in_gaps(self.things, self._dice()) if self._hints.expect else []
        return [each.thing for each in self._opinions if each.thing and (_wants_a_look(each) or each.thing in gaps)]

    def _progress(self) -> Progress:
        """It goes by the chances before the count, or a lost die could stand in for a real one and end the search."""
        (*opinions, rest), dice = self._opinions, self._dice()
        # Before a window is called empty, the finder may have been right about a place and wrong about the size.
        leads = _disputed(self.things, dice) if dice else self.things[:_LAST_CHANCES]
        leads += [each.thing for each in opinions if each.thing and dice and each.unaided > _UNEASY]
        doubtful = [each.thing for each in opinions if each.thing and (each.doubts or each.thing in leads)]
        plain = sum(each.is_die and "no die" not in each.doubts for each in opinions)
        missing = plain < (self._hints.expect or 0) or rest.risk > BOUND / 2
        return Progress(dice, doubtful, missing, missing or rest.unaided > _HIDDEN)


def _apart(things: list[Thing], dice: list[Thing]) -> list[float]:
    """How many edges each lies from the nearest die, or 0 if it is not of that die's size."""
    if not (things and dice):
        return [0] * len(things)
    (x, y, size), (die_x, die_y, edge) = (np.array([each.spot[:3] for each in some]).T for some in (things, dice))
    apart = np.hypot(x[:, None] - die_x, y[:, None] - die_y)
    edge = edge[apart.argmin(axis=1)]
    edges: list[float] = (apart.min(axis=1) / edge * (abs(np.log(size / edge)) < math.log(_ALIKE))).tolist()
    return edges


def _in_gaps(things: list[Thing], dice: list[Thing]) -> list[Thing]:
    """Those that have had no look, and are marked however faintly where there is room for a die among its fellows."""
    unseen = [thing for thing in things if not thing.rounds and thing.spot.score > FAINTEST]
    return [thing for thing, apart in zip(unseen, _apart(unseen, dice), strict=True) if APART < apart < _AMONG]


def _disputed(things: list[Thing], dice: list[Thing]) -> list[Thing]:
    """Those that are taken for no die, though the finder marked them well and there is room for one."""
    marked = [thing for thing in things if thing.spot.score > _GLIMPSED]
    pairs = zip(marked, _apart(marked, dice), strict=True)
    return [thing for thing, apart in pairs if apart > _ROOM and (apart < _AMONG or thing.spot.score > _WELL_FOUND)]


def _wants_a_look(opinion: Opinion) -> bool:
    """The last round only makes a face plainer, so it is for dice alone."""
    has_looks_left = opinion.thing is not None and opinion.thing.rounds < len(ROUNDS) - (not opinion.is_die)
    return has_looks_left and (bool(opinion.doubts) or opinion.risk > _SLIGHT)
