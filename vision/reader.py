"""Reads the dice in one frame."""

import math
from numbers import Integral, Real

import cv2
import numpy as np

from vision.crops import FLAGS
from vision.frames import Circle, Frame, View
from vision.judge import distinct, judge
from vision.looks import look_at
from vision.reading import Reading
from vision.search import Area, candidates, search, search_closer

SMALLEST_FRAME = 16
SMALLEST_DIE = 12


def read_cup(
    frame: Frame,
    view: View = "above",
    expect: int | None = None,
    circle: Circle | None = None,
    die_px: float | None = None,
) -> Reading:
    """Reads the dice in a BGR frame. It may be called from several threads, and leaves the frame as it was.

    `view` is "below" for a camera that sees the bottom faces, so that the roll is 7 minus what it sees. The hints make
    it quicker and surer: `expect` is the number of dice, `circle` is `(x, y, radius)` of the window, outside which dice
    are ignored, and `die_px` is a die's edge, to within a third. Lengths are in pixels. Raises `ValueError` for an
    argument that makes no sense.

        >>> read_cup(frame, view="below", expect=5, circle=(320, 240, 200), die_px=72).values
        [1, 3, 3, 5, 6]
    """
    check_hints(view, expect, circle, die_px)
    area = area_of(frame, circle)
    # To a camera that may be tipped, a flat die looks as a leaning one does. A calibrated one faces the dice squarely.
    square = view == "below" or die_px is not None
    heeded = np.array([square or flag != "leaning" for flag in FLAGS], np.float32)
    findings = search(area, die_px)
    looks = distinct(look_at(area.picture, candidates(area, findings), heeded))
    if die_px is None and all(look.spot.size * findings[0].scale < 12.5 for look in looks if look.is_die > 0.5):
        closer = search_closer(area, findings)
        looks = distinct(looks + look_at(area.picture, candidates(area, closer), heeded))
        findings = closer + findings
    return judge(area, findings, looks, view, expect)


def area_of(frame: object, circle: Circle | None) -> Area:
    if not isinstance(frame, np.ndarray):
        raise ValueError(f"frame must be a numpy array, not {type(frame).__name__}")
    if frame.dtype != np.uint8 or frame.ndim not in (2, 3) or frame.shape[2:] not in ((), (1,), (3,), (4,)):
        raise ValueError(f"frame must be a BGR or grey picture of uint8, not {frame.dtype} of shape {frame.shape}")
    if min(frame.shape[:2]) < SMALLEST_FRAME:
        raise ValueError(
            f"frame must be at least {SMALLEST_FRAME} pixels each way, not {frame.shape[1]} x {frame.shape[0]}"
        )
    if frame.shape[2:] != (3,):
        frame = cv2.cvtColor(frame, cv2.COLOR_BGRA2BGR if frame.shape[2:] == (4,) else cv2.COLOR_GRAY2BGR)
    elif frame.strides[1:] != (3, 1) or frame.strides[0] < 0:
        frame = np.ascontiguousarray(frame)  # Else OpenCV would copy all of it for every die.
    area = Area.of(np.asarray(frame, np.uint8), circle)
    if min(area.picture.shape[:2]) < SMALLEST_FRAME:
        raise ValueError(f"circle {circle} covers too little of a frame of {frame.shape[1]} x {frame.shape[0]}")
    return area


def check_hints(view: object, expect: object, circle: object, die_px: object) -> None:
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


def _is_length(number: object) -> bool:
    return isinstance(number, Real) and not isinstance(number, bool) and math.fabs(number) < 1e6
