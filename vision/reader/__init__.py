"""Reads the dice in one frame."""

from vision.area import Area
from vision.frames import Circle, Frame, View
from vision.reader.examiner import Examiner
from vision.reader.hints import check_hints
from vision.reader.judge import judge
from vision.reader.search import search
from vision.reader.vantage import Vantage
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
    area = Area.of(frame, circle)
    vantage = Vantage(view, complex(*area.axis) if view == "below" and not area.holds(*area.axis) else None)
    # A camera under the plate faces the dice squarely, as does one calibrated on a window. Others may be tipped.
    square = view == "below" or (die_px is not None and circle is not None)
    # The quick network places far faces only roughly, so a lean is not reported on its word.
    for thorough in (False, True):
        found = search(area, Examiner(area.picture, vantage, logo, thorough), expect, die_px)
        reading = judge(area, found, view, expect, square, logo)
        if reading.problem != "leaning":
            break
    return reading
