"""Takes one picture through the three stages, and round again for whatever is still in doubt."""

from collections.abc import Callable, Iterator

from vision.area import Area
from vision.frames import Array
from vision.reader.classify import classify
from vision.reader.clues import NOT_BLANK, Clues, Setting, blankness, burnt_share, clues_of
from vision.reader.decide import BOUND, Opinion, decide
from vision.reader.hints import Hints
from vision.reader.search import Search
from vision.reader.things import ROUNDS, Spot, Thing, distinct
from vision.reader.vantage import Vantage

_SLIGHT = 0.0015
"""A smaller risk is not worth the time of another look."""
_WELL_FOUND, _ALIKE = 0.4, 1.5
"""A spot with this score from the finder, and a size this near a die's, may be a further die that is badly marked."""
_GLIMPSED, _DAZZLED = 0.25, 0.2
"""The same score for a spot of which this share is burnt out. There the face networks' "no die" is not believed."""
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
        for each, spot in self._disputed(_GLIMPSED):
            if burnt_share(self._area.picture, spot) > _DAZZLED:
                each.risk, each.doubts = max(each.risk, BOUND), ["glare"]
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

    def _progress(self) -> tuple[list[Thing], list[Thing], bool]:
        dice, expect = self._dice(), self._hints.expect
        missing = len(dice) < (expect or 0) or self._opinions[-1].risk > BOUND / 2
        # A count that is met must not end the search, or a lost die could stand in for a real one.
        disputed = [each.thing for each, _ in self._disputed(_WELL_FOUND) if expect]
        doubtful = [each.thing for each in self._opinions if each.thing and (each.doubts or each.thing in disputed)]
        return dice, doubtful, missing

    def _dice(self) -> list[Thing]:
        return [each.thing for each in self._opinions if each.thing and each.is_die]

    def _disputed(self, score: float) -> Iterator[tuple[Opinion, Spot]]:
        """What is taken for no die, though the finder marked it, and it has a die's size and room."""
        dice = [die.spot for die in self._dice()]
        for each in self._opinions if dice else ():
            if each.thing and not each.is_die and (spot := each.thing.spot).score > score:
                apart, size = min((abs(die.at - spot.at), die.size) for die in dice)
                if apart > size and 1 / _ALIKE < spot.size / size < _ALIKE:
                    yield each, spot


def _wants_a_look(opinion: Opinion) -> bool:
    """The last round only makes a face plainer, so it is for dice alone."""
    has_looks_left = opinion.thing is not None and opinion.thing.rounds < len(ROUNDS) - (not opinion.is_die)
    return has_looks_left and (bool(opinion.doubts) or opinion.risk > _SLIGHT)
