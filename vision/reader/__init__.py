"""Reads the dice in one frame."""

from numbers import Integral, Real
from typing import cast

import numpy as np

from vision.area import Area
from vision.frames import SMALLEST_DIE, Circle, Frame, View
from vision.reader.examiner import Examiner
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


def check_hints(view: object, expect: object, circle: object, die_px: object, logo: object = None) -> None:
    if not isinstance(view, str) or view not in ("above", "below"):
        raise ValueError(f'view must be "above" or "below", not {view!r}')
    if expect is not None and (isinstance(expect, bool) or not isinstance(expect, Integral) or int(expect) < 0):
        raise ValueError(f"expect must be a whole number of dice, not {expect!r}")
    if circle is not None:
        parts = list(circle) if isinstance(circle, tuple | list | np.ndarray) else []
        if len(parts) != 3 or not all(map(_is_length, parts)) or parts[2] <= 0:
            raise ValueError(f"circle must be (x, y, radius) in pixels, with a radius above 0, not {circle!r}")
    if die_px is not None and not (_is_length(die_px) and isinstance(die_px, Real) and float(die_px) >= SMALLEST_DIE):
        raise ValueError(f"die_px must be at least {SMALLEST_DIE} pixels, not {die_px!r}")
    if logo is not None and (isinstance(logo, bool) or not isinstance(logo, Integral) or int(logo) not in (1, 6)):
        raise ValueError(f"logo must be 1, 6 or None, not {logo!r}")


def _is_length(number: object) -> bool:
    return isinstance(number, Real) and not isinstance(number, bool) and -1e6 < cast(float, number) < 1e6
