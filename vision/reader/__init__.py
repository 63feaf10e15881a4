"""Reads the dice in one frame, in three stages: find, classify, decide."""

import math

from vision.area import Area
from vision.frames import Circle, Frame, View
from vision.reader.classify import Look, classify
from vision.reader.decide import Decision, decide
from vision.reader.find import find
from vision.reader.hints import check_hints
from vision.reader.networks import BEST_PX
from vision.reader.report import report
from vision.reader.spots import Spot, Vantage
from vision.reading import Reading

_WINDOW_PX, _PICTURE_PX, _TABLE_PX, _MOST_PX = 200, 400, 600, 1200
"""With no die size to go by, the picture is first shrunk to a square of about this side, by what it is likely to show.
It is never searched larger than the last."""
_A_CUPFUL = 6
_QUICK_PX, _ENOUGH_PX = 12, 9.5
"""Dice are first sought at the first size, if theirs is known. Any smaller than the second may have unseen fellows."""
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
    height, width = frame.shape[:2]
    vantage, side = Vantage(view, complex(*area.axis), max(height, width)), math.sqrt(area.picture.size / 3)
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
        closer = min(_closer(decision, scale, expect, die_px), _MOST_PX / side, 1.2)
        if closer < 1.15 * scale:
            break
        scale = closer
    return report(area, decision, view, expect, logo)


def _new(spots: list[Spot], looks: list[Look], area: Area) -> list[Spot]:
    """Those in the window that have had no look yet. One that has is now as likely as either search found it."""
    new = []
    for spot in [spot for spot in spots if area.holds(spot.at.real, spot.at.imag)][:_MOST_SPOTS]:
        if known := next((look for look in looks if look.spot.is_same(spot.at, spot.size)), None):
            known.spot = known.spot._replace(found=max(known.spot.found, spot.found))
        else:
            new.append(spot)
    return new


def _closer(decision: Decision, scale: float, expect: int | None, die_px: float | None) -> float:
    """The scale for a second search, which is worth its time if dice may have been missed."""
    smallest = die_px or min((die.look.spot.size for die in decision.dice), default=0)
    if not smallest or (not die_px and 2 * len(decision.dice) < (expect or 0)):
        return 2 * scale
    found_all = len(decision.dice) >= expect if expect else smallest * scale > _ENOUGH_PX and bool(decision.dice)
    return scale if found_all and not decision.others else BEST_PX / smallest
