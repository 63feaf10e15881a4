"""Reads the dice in one frame, in three stages: find, classify, decide."""

import math

from vision.area import Area
from vision.frames import Circle, Frame, View
from vision.reader.classify import Look, classify, look_again
from vision.reader.decide import Decision, decide
from vision.reader.find import BEST_PX, find
from vision.reader.hints import check_hints
from vision.reader.report import report
from vision.reader.spots import Spot, Vantage
from vision.reading import Reading

_WINDOW_PX, _PICTURE_PX, _TABLE_PX, _MOST_PX = 200, 400, 600, 1200
"""With no die size to go by, the picture is first shrunk to a square of about this side, by what it is likely to show.
It is never searched larger than the last."""
_A_CUPFUL = 6
_QUICK_PX, _ENOUGH_PX = 12, 8.5
"""Dice are first sought at the first size, if theirs is known. Any smaller than the second may have unseen fellows."""
_CLOSE_PX = 19
_MOST_SPOTS = 120
"""Twice the most dice. It bounds the time that a patterned cloth can take."""


def read_cup(
    frame: Frame,
    view: View = "above",
    expect: int | None = None,
    circle: Circle | None = None,
    die_px: float | None = None,
    logo: int | None = None,
) -> Reading:
    """Reads the dice in a BGR frame. It may be called from several threads, and leaves the frame as it was.

    `view` is "below" for a camera that sees the bottom faces, so that the roll is 7 minus what it sees. The hints make
    it quicker and surer: `expect` is the number of dice, `circle` is `(x, y, radius)` of the window, outside which dice
    are ignored, and `die_px` is a die's edge, to within a third. Lengths are in pixels. `logo` is the value, 1 or 6,
    whose face has a picture in place of pips. Raises `ValueError` for an argument that makes no sense.

        >>> read_cup(frame, view="below", expect=5, circle=(320, 240, 200), die_px=72).values
        [1, 3, 3, 5, 6]
    """
    check_hints(view, expect, circle, die_px, logo)
    area = Area.of(frame, circle)
    aside = view == "below" and not area.holds(*area.axis)
    vantage, side = Vantage(view, complex(*area.axis), max(frame.shape[:2]), aside), math.sqrt(area.picture.size / 3)
    many = expect > _A_CUPFUL if expect else side > _MOST_PX
    scale = (
        _QUICK_PX / die_px
        if die_px
        else (_WINDOW_PX if circle is not None else _TABLE_PX if many else _PICTURE_PX) / side
    )
    scale, looks = min(scale, _MOST_PX / side, 1), list[Look]()
    for first in (True, False):
        spots = find(area.picture, vantage, scale, halvings=first and not die_px)
        looks += classify(area.picture, vantage, _new(spots, looks, area))
        decision = decide(looks, vantage, expect, logo)
        while unsettled := [look for look in decision.unsettled if look.next_ways]:
            looks = [look for look in looks if look not in unsettled] + look_again(area.picture, vantage, unsettled)
            decision = decide(looks, vantage, expect, logo)
        if not (scale := _second_scale(decision, scale, expect, die_px, min(_MOST_PX / side, 1.2))):
            break
    return report(area, decision, view, expect, logo)


def _new(spots: list[Spot], looks: list[Look], area: Area) -> list[Spot]:
    """Those in the window that are not already known for dice, or looked at on a likelier sign."""
    return [
        spot
        for spot in spots
        if area.holds(spot.at.real, spot.at.imag)
        and not any(look.spot.is_same(spot.at, spot.size) and (look.odds > 6 or look.spot.found > spot.found) for look in looks)
    ][:_MOST_SPOTS]


def _second_scale(decision: Decision, first: float, expect: int | None, die_px: float | None, most: float) -> float:
    """The scale that suits the dice best, or 0 if a search there is not worth its time."""
    sizes = sorted(look.spot.size for look in [die.look for die in decision.dice] or decision.others[-1:])
    if not die_px and (not sizes or 2 * len(decision.dice) < (expect or 0) - 1):
        return min(2 * first, most)
    best = min(_CLOSE_PX / (die_px or sizes[len(sizes) // 2]), most)
    shortest = min((die.look.spot.size * math.sqrt(max(1 - abs(die.look.far) ** 2, 0)) for die in decision.dice), default=0)
    may_lack = len(decision.dice) < (expect or 1) or (not die_px and shortest * first < _ENOUGH_PX)
    return best if may_lack or best < first else 0
