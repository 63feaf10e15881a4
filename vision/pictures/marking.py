"""Pictures for people to see: frames and windows, marked with what was read."""

import math
from dataclasses import replace

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Frame, View
from vision.pictures.scaling import shrink
from vision.reading import Die, Reading

_CUP_PX = 420
_SURE, _UNSURE, _INK, _PAPER = (90, 200, 70), (0, 175, 255), (20, 20, 20), (255, 255, 255)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotate(frame: Frame, reading: Reading) -> Frame:
    """A copy with each die outlined and numbered, green if sure and amber if not, and the verdict along the top."""
    marked = Area.of(frame, None).picture.copy()
    _mark_dice(marked, reading.dice)
    caption = f"{reading.status} {' '.join(map(str, reading.values))}" + (
        f" ({reading.reason})" if reading.reason else ""
    )
    height = min(marked.shape[0] / 24, 1.15 * marked.shape[1] / len(caption))
    cv2.rectangle(marked, (0, 0), (marked.shape[1], round(1.7 * height)), _INK, -1)
    _write(marked, caption, (marked.shape[1] / 2, 0.8 * height), 0.8 * height, _PAPER)
    return marked


def cup_picture(area: Area, reading: Reading, view: View) -> bytes:
    """A small JPEG of that one window, laid out as it is from above, with each die's rolled value drawn on it."""
    picture, left, top = _masked(area), area.left, area.top
    scale = min(_CUP_PX / max(picture.shape[:2]), 2)
    picture = shrink(picture, scale)
    dice = [replace(d, x=(d.x - left) * scale, y=(d.y - top) * scale, size=d.size * scale) for d in reading.dice]
    if view == "below":
        picture = np.ascontiguousarray(picture[:, ::-1])
        dice = [replace(die, x=picture.shape[1] - 1 - die.x, angle=-die.angle) for die in dice]
    _mark_dice(picture, tuple(dice))
    return to_jpeg(picture, 80)


def window_picture(area: Area) -> bytes:
    """A JPEG of that one window as the camera saw it, for an owner to send in."""
    return to_jpeg(_masked(area), 95)


def to_jpeg(frame: Frame, quality: int) -> bytes:
    return cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _masked(area: Area) -> Frame:
    """A copy of the window's square, black outside its circle."""
    picture = area.picture.copy()
    if area.circle:
        x, y, radius = area.circle
        rows, columns = np.ogrid[: picture.shape[0], : picture.shape[1]]
        picture[(columns - x) ** 2 + (rows - y) ** 2 > radius**2] = 0
    return picture


def _mark_dice(picture: Frame, dice: tuple[Die, ...]) -> None:
    for die in dice:
        corners = cv2.boxPoints(((die.x, die.y), (die.size, die.size), math.degrees(die.angle)))
        outline = [np.rint(corners).astype(np.int32)]
        cv2.polylines(picture, outline, True, _UNSURE if die.doubt else _SURE, math.ceil(die.size / 40), cv2.LINE_AA)
    for die in dice:
        radius, centre = max(0.27 * die.size, 8), (round(die.x), round(die.y))
        cv2.circle(picture, centre, round(radius), _UNSURE if die.doubt else _SURE, -1, cv2.LINE_AA)
        _write(picture, str(die.value), centre, 1.2 * radius, _INK)


def _write(picture: Frame, text: str, centre: tuple[float, float], height: float, shade: tuple[int, ...]) -> None:
    scale, weight = height / 22, max(1, round(height / 10))
    (width, _), _ = cv2.getTextSize(text, _FONT, scale, weight)
    corner = (round(centre[0] - width / 2), round(centre[1] + height / 2))
    cv2.putText(picture, text, corner, _FONT, scale, shade, weight, cv2.LINE_AA)
