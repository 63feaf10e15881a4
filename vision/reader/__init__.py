"""Reads the dice in one frame, in three stages: find, classify, decide."""

from functools import partial

from vision.area import Area
from vision.frames import Circle, Frame, View
from vision.reader import weigher
from vision.reader.hints import Hints, check_hints
from vision.reader.inquiry import Inquiry
from vision.reader.report import report
from vision.reading import Reading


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
    area, hints = Area.of(frame, circle), Hints(view, expect, die_px, logo)
    return report(area, Inquiry(area, hints, partial(weigher.weigh, weigher.shipped(), view)).run(), hints)
