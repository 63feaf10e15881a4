"""Photographs of a whole table: what of the picture may be kept."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Frame
from vision.layouts import Located
from vision.pictures.decoding import fit
from vision.pictures.marking import to_jpeg

_LONGEST_PX = 1600
_PLAIN = (44, 46, 42)
_CLEAR, _FADED = 1.5, 2.5
"""In edges from a die's centre: how far the picture is kept as it is, and where it has faded to the plain colour."""


@dataclass(frozen=True)
class Cutout:
    """A JPEG with no EXIF data. `box` is its left, top, width and height in the frame, which may be the larger."""

    jpeg: bytes
    box: tuple[int, int, int, int]


def cut_to_dice(frame: Frame, dice: Sequence[Located]) -> Cutout:
    """The dice and what lies close round them, so that the room and the people are not kept. With no dice, a blank."""
    whole = Area.of(frame, None).picture
    left, top, width, height = box = box_round(dice, whole.shape[1], whole.shape[0])
    picture = fit(whole[top : top + height, left : left + width], _LONGEST_PX)
    scale = picture.shape[1] / width
    kept = np.zeros(picture.shape[:2], np.float32)
    for die in dice:
        x, y, edge = (die.x - left) * scale, (die.y - top) * scale, die.size * scale
        rows, columns = _span(y, _FADED * edge, picture.shape[0]), _span(x, _FADED * edge, picture.shape[1])
        away = np.hypot(np.arange(rows.start, rows.stop)[:, None] - y, np.arange(columns.start, columns.stop) - x)
        kept[rows, columns] = np.maximum(kept[rows, columns], np.interp(away / edge, (_CLEAR, _FADED), (1, 0)))
    faded = cv2.blendLinear(picture, np.full(picture.shape, _PLAIN, np.uint8), kept, 1 - kept)
    return Cutout(to_jpeg(np.asarray(faded, np.uint8), 85), box)


def box_round(dice: Sequence[Located], width: int, height: int) -> tuple[int, int, int, int]:
    spans = [(_span(die.x, _FADED * die.size, width), _span(die.y, _FADED * die.size, height)) for die in dice]
    spans = [(across, down) for across, down in spans if across.start < across.stop and down.start < down.stop]
    if not spans:
        return 0, 0, width, height
    left, top = min(across.start for across, _ in spans), min(down.start for _, down in spans)
    return left, top, max(across.stop for across, _ in spans) - left, max(down.stop for _, down in spans) - top


def _span(middle: float, reach: float, length: int) -> slice:
    """The pixels within reach of the middle, along a side of that length."""
    return slice(*(min(max(round(end), 0), length) for end in (middle - reach, middle + reach + 1)))
