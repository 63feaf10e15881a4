"""Takes one picture through the three stages, and round again for whatever is still in doubt."""

from collections.abc import Callable

from vision.area import Area
from vision.frames import Array
from vision.reader.classify import classify
from vision.reader.clues import NOT_BLANK, Clues, Setting, blankness, clues_of
from vision.reader.decide import BOUND, Opinion, decide
from vision.reader.hints import Hints
from vision.reader.search import Progress, Search
from vision.reader.things import ROUNDS, Spot, Thing, distinct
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
_MOST_THINGS, _MOST_LOOKED_AT = 150, 64
"""More than the most dice. They bound the time that a patterned cloth can take."""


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
                while unsettled := [each.thing for each in self._opinions if each.thing and _wants_a_look(each)]:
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

    def _progress(self) -> Progress:
        """It goes by the chances before the count, or a lost die could stand in for a real one and end the search."""
        *opinions, rest = self._opinions
        taken = [(each.thing, each) for each in opinions if each.thing]
        dice = [thing for thing, each in taken if each.is_die]
        # Before a window is called empty, the finder may have been right about a place and wrong about the size.
        leads = [thing for thing, each in taken if _is_lead(thing, each, dice)] if dice else self.things[:_LAST_CHANCES]
        doubtful = [thing for thing, each in taken if each.doubts or thing in leads]
        plain = sum(each.is_die and "no die" not in each.doubts for each in opinions)
        missing = plain < (self._hints.expect or 0) or rest.risk > BOUND / 2
        return Progress(dice, doubtful, missing, missing or rest.unaided > _HIDDEN)


def _is_lead(thing: Thing, opinion: Opinion, dice: list[Thing]) -> bool:
    """Whether a closer search may change what it is taken for: the weigher is uneasy, or the finder disagrees."""
    if opinion.unaided > _UNEASY:
        return True
    if opinion.is_die or (spot := thing.spot).score <= _GLIMPSED:
        return False
    apart, size = min((abs(die.spot.at - spot.at), die.spot.size) for die in dice)
    fits = apart > _ROOM * size and 1 / _ALIKE < spot.size / size < _ALIKE
    return fits and (apart < _AMONG * size or spot.score > _WELL_FOUND)


def _wants_a_look(opinion: Opinion) -> bool:
    """The last round only makes a face plainer, so it is for dice alone."""
    has_looks_left = opinion.thing is not None and opinion.thing.rounds < len(ROUNDS) - (not opinion.is_die)
    return has_looks_left and (bool(opinion.doubts) or opinion.risk > _SLIGHT)
