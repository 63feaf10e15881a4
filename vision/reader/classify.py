"""The second stage: shows things to the face networks, and notes what they make of each."""

import math

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.reader import things as row
from vision.reader.crops import CLASSES, DIE, SIDE, Crop, channels_of
from vision.reader.networks import chances_of, network, shares_of, unfolded
from vision.reader.things import ROUNDS, WAYS, Thing
from vision.reader.vantage import Vantage

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_TURN, _SMALLER = 0.14, 0.93
"""About as far as the finder is out, so that a turned look is a fair second opinion."""
_A_PIP = 0.3
"""The least peak on the map of pips."""
_BESIDE = np.ones((3, 3), np.uint8)
_ROWS, _COLUMNS = (np.indices((SIDE // 2,) * 2).reshape(2, -1) * 2 + 1 - SIDE / 2) / DIE
_CELLS = (_COLUMNS + 1j * _ROWS).astype(np.complex64)
_PARTS = np.array([abs(_CELLS) < 0.1, abs(_CELLS) < 0.45], np.float32).T
_PARTS /= _PARTS.sum(axis=0)
"""Takes the means of a face's middle and of all of it."""


def classify(picture: Frame, vantage: Vantage, things: list[Thing]) -> None:
    """Gives each its next round of looks."""
    wanted = [(thing, way, _crop(picture, vantage, thing, way)) for thing in things for way in ROUNDS[thing.rounds]]
    for name in ("quick", "careful"):
        queue = [each for each in wanted if (each[1] == "quick") == (name == "quick")]
        for start in range(0, len(queue), _BATCH):
            _look(name, queue[start : start + _BATCH])
    for thing in things:
        thing.rounds += 1


def _crop(picture: Frame, vantage: Vantage, thing: Thing, way: str) -> Crop:
    spot = thing.spot
    if way == "turned":
        spot = spot._replace(angle=spot.angle + _TURN, size=spot.size * _SMALLER)
    crop = Crop.of(picture, spot, vantage, way in ("mirrored", "whitened", "without lines"))
    if way == "whitened":
        return crop.whitened()
    if way == "without lines":
        return crop.without_lines(picture)
    return crop.squared(picture, complex(*thing.last[row.SQUASH])) if way == "squared" else crop


def _look(name: str, batch: list[tuple[Thing, str, Crop]]) -> None:
    channels = channels_of([crop for _, _, crop in batch])
    verdicts, maps = network(name)(channels, "verdict", "pips")
    verdicts = verdicts.reshape(len(batch), -1)
    chances = shares_of(verdicts[:, :CLASSES])
    answers = zip(batch, chances.tolist(), verdicts[:, CLASSES:].tolist(), _pips(maps, channels), strict=True)
    for (thing, way, crop), (no_die, *faces), numbers, (
        count,
        middle_x,
        middle_y,
        lopsided,
        sharp,
        *details,
    ) in answers:
        *flags, dx, dy, grow, cos, sin, far_x, far_y, wide, skew, far_error = numbers
        spot, shift, is_die = crop.spot, complex(dx, dy), sum(faces)
        far = crop.outwards(complex(far_x, far_y)) * DIE / spot.size
        off_centre = math.hypot(middle_x - dx, middle_y - dy)
        clues = [math.log(is_die / no_die), count, *flags, far_error, abs(shift), abs(grow), off_centre]
        clues += [lopsided, sharp, math.hypot(cos, sin), *details]
        clues += [math.log(sum(crop.spread) + 1), math.log(max(crop.mean) + 1)]
        thing.looks[WAYS.index(way)] = [*faces, wide, skew, *crop.mean, *clues]
        if way not in ROUNDS[-1]:
            thing.rough = max(faces) * (1 + spot.score) / 2
            thing.far += (far - thing.far) / (thing.rounds + 1)
            if is_die > no_die:
                at, size = spot.at + crop.outwards(shift * DIE), spot.size * math.exp(min(max(grow, -0.7), 0.7))
                angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if crop.mirrored else 4), math.pi / 2)
                thing.spot = spot._replace(x=at.real, y=at.imag, size=size, angle=angle)


def _pips(maps: Array, channels: Array) -> list[list[float]]:
    """Checks on each verdict, from the map of pips and the pixels under it.

    A real face is the same when turned half round, and its pips are alike. A clear die's far pips are fainter and
    tinted, and glare burns out a middle that the rest of the face does not match.
    """
    heat = chances_of(unfolded(maps)).reshape(-1, SIDE // 2)
    peaks = (heat * (heat >= np.maximum(cv2.dilate(heat, _BESIDE), _A_PIP))).reshape(len(maps), -1)
    heat = heat.reshape(len(maps), -1) ** 2
    heat /= heat.sum(axis=1, keepdims=True) + 1e-9
    count, weight = (peaks > 0).sum(axis=1), peaks.sum(axis=1) + 1e-3
    middle = heat @ _CELLS
    away = _CELLS - middle[:, None]
    reach = heat * (away.real**2 + away.imag**2)
    under = channels[:, 3:6, ::2, ::2].reshape(len(maps), 3, -1)
    mean, square = ((under[:, 1:] ** power @ peaks[..., None])[..., 0].T / weight for power in (1, 2))
    checks = [count, middle.real, middle.imag, abs((reach * away).sum(axis=1)), weight / np.maximum(count, 1)]
    checks += [np.sqrt(reach.sum(axis=1)), mean[0], *np.sqrt(abs(square - mean**2)), *(under[:, 0] @ _PARTS).T]
    rows: list[list[float]] = np.array(checks).T.tolist()
    return rows
