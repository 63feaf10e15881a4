"""Shows spots to a face network, and measures the signs by which its answers can be trusted or not."""

import math
from typing import Literal, NamedTuple

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.reader.crops import CLASSES, DIE, SHAPE, SIDE, Crop, channels_of
from vision.reader.networks import network, peaks, unfolded
from vision.reader.spots import Spot, Vantage

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_CELLS, _FAINTEST_PIP = SIDE // 2, -2
"""The side of the map of pips, and the log odds under which a peak on it is nothing."""
_MIDDLE = complex(SIDE - 1, SIDE - 1) / 2
_BURNT = 249
_AWAY = np.hypot(*(np.indices((SIDE, SIDE)) - _MIDDLE.real))
_MIDDLE_PIP, _RING = np.nonzero(_AWAY < 2.2), np.nonzero((_AWAY > 7) & (_AWAY < 10))


class Way(NamedTuple):
    """A way to look at a spot: turned by some radians, at another size, mirrored, or for what is white alone."""

    turn: float = 0
    grow: float = 1
    mirrored: bool = False
    whitened: bool = False
    squared: complex = 0


class Signs(NamedTuple):
    """The first five are the network's own log odds, and so are those of its map of pips."""

    die: float
    leaning: float
    glare: float
    dirty: float
    blur: float
    weakest_pip: float  # Of as many as the likeliest face has.
    further_pip: float
    lopsided: float  # In edges. A face is the same when it is turned half round.
    unlike_pips: float  # In brightness or tint, from 0 to 1. A clear die's far pips differ from its near ones.
    contrast: float  # In levels.
    middle_contrast: float
    colour: float  # How far the face is from grey, from 0 to 1.
    burnt: float  # The share of the face that is burnt out.
    burnt_middle: float  # 1 if the middle pip's place is, and 2 if it is brighter than the rest of the face too.
    cut_off: float  # The share of the face that is beyond the picture's edge.


class Answer(NamedTuple):
    """`faces` are the log odds of one to six pips and of a picture. `far` and its error are in edges."""

    spot: Spot
    faces: list[float]
    far: complex
    far_error: float
    signs: Signs


def answers(name: Literal["quick", "careful"], picture: Frame, vantage: Vantage, views: list[tuple[Spot, Way]]) -> list[Answer]:
    found: list[Answer] = []
    for start in range(0, len(views), _BATCH):
        crops = [_crop(picture, vantage, *view) for view in views[start : start + _BATCH]]
        channels = channels_of(crops)
        verdicts, maps = network(name)(channels, "verdict", "pips")
        burnt = (channels[:, 3, 8:-8, 8:-8] > 1.5).mean(axis=(1, 2)).tolist()
        found += map(_answer, crops, verdicts.reshape(len(crops), -1).tolist(), _pips(maps), burnt)
    return found


def _crop(picture: Frame, vantage: Vantage, spot: Spot, way: Way) -> Crop:
    crop = Crop.of(picture, spot._replace(size=spot.size * way.grow, angle=spot.angle + way.turn), vantage, way.mirrored)
    if way.squared:
        return crop.squared(picture, way.squared)
    return crop.whitened() if way.whitened else crop


def _answer(crop: Crop, verdict: list[float], pips: list[tuple[float, complex]], burnt: float) -> Answer:
    spot, faces, (dx, dy, grow, cos, sin, far_x, far_y, _, _, error) = crop.spot, verdict[1:CLASSES], verdict[-SHAPE:]
    shift, count = complex(dx, dy) * DIE, faces.index(max(faces[:-1])) + 1
    odds, places = [odds for odds, _ in pips] + [_FAINTEST_PIP] * len(faces), [at for _, at in pips[:count]]
    leaning, glare, dirty, blur = verdict[CLASSES:-SHAPE]
    signs = Signs(
        max(faces) - verdict[0], leaning, glare, dirty, blur,
        odds[count - 1], odds[count], _lopsided(places, _MIDDLE + shift), _unlike(crop, places),
        max(crop.spread), crop.middle_spread, 1 - min(crop.mean) / (max(crop.mean) + 1), burnt, _burnt_middle(crop.picture) if burnt else 0,
        0 if crop.outside is None else float(crop.outside.reshape(SIDE, SIDE)[8:-8, 8:-8].mean()),
    )  # fmt: skip
    size = spot.size * math.exp(min(max(grow, -0.7), 0.7))
    angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if crop.mirrored else 4), math.pi / 2)
    placed = Spot(spot.at + crop.outwards(shift), size, angle, spot.found, spot.covered)
    return Answer(placed, faces, crop.outwards(complex(far_x, far_y)) * DIE / spot.size, math.exp(min(error, 1)), signs)


def _lopsided(pips: list[complex], centre: complex) -> float:
    middle = sum(pips) / len(pips) if pips else centre
    unmatched = [min(abs(one + other - 2 * middle) for other in pips) for one in pips]
    return max([0.75 * abs(middle - centre), *unmatched]) / DIE


def _unlike(crop: Crop, pips: list[complex]) -> float:
    shades = [crop.picture[round(at.imag), round(at.real)].tolist() for at in pips] or [[0]]
    lights, tints = [sum(shade) / 3 for shade in shades], [min(shade) / (max(shade) + 10) for shade in shades]
    return float(min(max((max(lights) - min(lights)) / (1.5 * max(crop.spread) + 6), 5 * (max(tints) - min(tints))), 1))


def _burnt_middle(crop: Frame) -> int:
    middle = np.sort(crop[_MIDDLE_PIP].min(axis=1))
    if middle[2] <= _BURNT:
        return 0
    ring = np.sort(crop[_RING].min(axis=1))  # Its brighter parts count, since its pips and edges are dull anyway.
    return 1 + int(ring[len(ring) * 4 // 5] < middle[len(middle) // 2] - 2)


def _pips(maps: Array) -> list[list[tuple[float, complex]]]:
    """The peaks of each crop's map of pips, the strongest first: log odds, and a place in the crop's pixels."""
    odds = unfolded(maps).reshape(-1, _CELLS)
    chance, found = (0.5 + 0.5 * np.tanh(0.5 * odds)).item, [list[tuple[float, complex]]() for _ in maps]
    for cell in sorted(peaks(odds, _FAINTEST_PIP), key=odds.item, reverse=True):
        row, column = divmod(cell % _CELLS**2, _CELLS)
        if 0 < row < _CELLS - 1 and 0 < column < _CELLS - 1:
            peak, left, right = chance(cell), chance(cell - 1), chance(cell + 1)
            up, down = chance(cell - _CELLS), chance(cell + _CELLS)
            shift = complex((right - left) / (left + peak + right), (down - up) / (up + peak + down))
            found[cell // _CELLS**2].append((odds.item(cell), 2 * (complex(column, row) + shift) + 0.5 + 0.5j))
    return found
