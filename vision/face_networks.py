"""Shows spots to a face network, and turns its numbers into looks."""

import math
from typing import Literal

import cv2
import numpy as np

from vision.crops import CLASSES, DIE, FLAGS, LOGO, NO_DIE, SIDE, Crop, channels_of
from vision.faces import has_a_faint_pip, is_face, may_be_ghosts
from vision.finder import Spot
from vision.frames import Array
from vision.looks import Look
from vision.networks import network, sigmoid, unfolded

Name = Literal["quick", "careful"]

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_FAINT = 4
"""A face whose grey levels vary by less than this is fainter than any that the networks were taught."""
_RARE, _COMMON = 0.1, 6
"""How often clutter has a perfect face, and how often it has none, against how often it has in training."""
_UNTOLD = 0.15
"""The same for a picture on a die, when nobody has said that there is one."""
_NO_GHOSTS = 0.985
_MIDDLE = complex(SIDE - 1, SIDE - 1) / 2


def looks_at(name: Name, crops: list[Crop], logo: int | None) -> list[Look]:
    looks: list[Look] = []
    for start in range(0, len(crops), _BATCH):
        batch = crops[start : start + _BATCH]
        verdicts, maps = network(name)(channels_of(batch), "verdict", "pips")
        verdicts = verdicts.reshape(len(batch), -1)
        chances = np.exp(verdicts[:, :CLASSES] - verdicts[:, :CLASSES].max(axis=1, keepdims=True))
        flags = sigmoid(verdicts[:, CLASSES : CLASSES + len(FLAGS)]).tolist()
        shapes, pips = verdicts[:, CLASSES + len(FLAGS) :].tolist(), _pips(sigmoid(unfolded(maps)[:, 0]))
        looks += [_look(*answer, logo) for answer in zip(batch, chances, flags, shapes, pips, strict=True)]
    return looks


def _doubt_of(crop: Crop, shown: int, patterned: bool) -> float:
    """How many times likelier than the network thinks it is that this is no die.

    The finder saw more round it. And the network was taught on clutter with perfect faces, which is rare on a table.
    """
    found = min(max(1 / crop.spot.score - 1, 0.1), 8)
    face = _RARE if patterned and 1 < shown < LOGO else 1 if patterned and shown == 1 else _COMMON
    is_blank = shown == LOGO and crop.middle_spread < 2 * _FAINT
    return found * face * (50 if is_blank or max(crop.spread) < _FAINT else 1)


def _look(
    crop: Crop, chances: Array, flags: list[float], shape: list[float], pips: list[complex], logo: int | None
) -> Look:
    spot, (dx, dy, grow, cos, sin, far_x, far_y, wide, skew, doubt) = crop.spot, shape
    shift, grow = complex(dx, dy) * DIE, math.exp(min(max(grow, -0.7), 0.7))
    if not logo:
        chances[LOGO] *= _UNTOLD
    faces = chances[1:].tolist()
    shown, chance = faces.index(max(faces)) + 1, max(faces) / (sum(faces) + 1e-30)
    patterned = sum(faces) > 0.01 * chances[NO_DIE] and _has_pattern(
        crop, shown, chance, pips, _MIDDLE + shift, DIE * grow
    )
    chances[NO_DIE] *= _doubt_of(crop, shown, patterned)
    chances /= chances.sum()
    pictured = float(chances[LOGO])
    if logo:
        chances[logo], chances[LOGO] = chances[logo] + chances[LOGO], 0
    centre, far = complex(spot.x, spot.y) + crop.outwards(shift), crop.outwards(complex(far_x, far_y))
    angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if crop.mirrored else 4), math.pi / 2)
    found = Spot(centre.real, centre.imag, spot.size * grow, angle, spot.score)
    return Look(
        found,
        chances,
        flags,
        float(patterned),
        far * DIE / spot.size,
        math.exp(min(doubt, 1)),
        pictured,
        crop,
        complex(wide, skew),
    )


def _has_pattern(crop: Crop, shown: int, chance: float, pips: list[complex], centre: complex, edge: float) -> bool:
    """Whether the map of pips bears out the likeliest face."""
    if shown == LOGO:
        return True
    if not is_face([(pip - centre) / edge for pip in pips], shown):
        return False
    # Seen through a one, two or three, the far pips make a perfect six, five or four.
    return (
        shown < 4
        or chance >= _NO_GHOSTS
        or not (has_a_faint_pip(crop.picture, pips) or may_be_ghosts(crop.picture, pips))
    )


def _pips(heat: Array) -> list[list[complex]]:
    """The peaks of each crop's map of pips, in the crop's pixels."""
    # A face's pips are alike, so a much fainter peak is a speck.
    faintest = np.maximum(0.3, 0.6 * heat.max(axis=(1, 2), keepdims=True))
    highest = cv2.dilate(heat.reshape(-1, SIDE // 2), np.ones((3, 3), np.uint8)).reshape(heat.shape)
    crop, row, column = (((heat > faintest) & (heat == highest))[:, 1:-1, 1:-1]).nonzero()
    peak, left, right = heat[crop, row + 1, column + 1], heat[crop, row + 1, column], heat[crop, row + 1, column + 2]
    up, down = heat[crop, row, column + 1], heat[crop, row + 2, column + 1]
    shift = (right - left) / (left + peak + right) + 1j * (down - up) / (up + peak + down)
    pips: list[list[complex]] = [[] for _ in heat]
    for n, pip in zip(crop.tolist(), (2 * (column + 1j * row) + 2.1 * shift + 2.5 + 2.5j).tolist(), strict=True):
        pips[n].append(pip)
    return pips
