"""Looks at each spot with the face network, and looks again where the first look leaves any doubt."""

import cmath
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.crops import DIE, FLAGS, SIDE, cut, placing, standardise
from vision.faces import is_face
from vision.finder import Spot
from vision.frames import Array, Frame
from vision.networks import network, sigmoid

_PLAIN = 0.998
_SECOND_LOOKS = ((0.0, 1.0, True), (0.14, 0.92, False), (-0.14, 1.08, True), (-0.1, 1.0, False))
"""Each is a turn, a change of size and whether to mirror."""


@dataclass(frozen=True)
class Look:
    """What one look, or the mean of several, made of a spot.

    `chances` are for no die and then for 1 to 6 pips; `flags` are the chances of each of `FLAGS`. `patterned` is the
    share of looks in which the pips that were found lay as that many pips do on a real face.
    """

    spot: Spot
    chances: Array
    flags: Array
    patterned: float

    @property
    def shown(self) -> int:
        return int(self.chances[1:].argmax()) + 1

    @property
    def confidence(self) -> float:
        return float(self.chances[self.shown])

    @property
    def is_die(self) -> float:
        return 1 - float(self.chances[0])


def look_at(picture: Frame, spots: list[Spot], heeded: Array) -> list[Look]:
    """`heeded` has a 1 for each flag that means something from this camera, and a 0 for the others."""
    looks = []
    for spot in spots:
        look = _look(picture, spot, False, heeded)
        plain = look.confidence > _PLAIN and look.patterned and look.flags.max() < 0.05 and spot.apart(look.spot) < 0.12
        if not plain and look.is_die > 0.03:
            at = look.spot if look.is_die > 0.5 else spot
            views = [
                (replace(at, angle=at.angle + turn, size=at.size * grow), flip) for turn, grow, flip in _SECOND_LOOKS
            ]
            look = _mean([_look(picture, view, flip, heeded) for view, flip in views])
        looks.append(look)
    return looks


def _look(picture: Frame, spot: Spot, mirrored: bool, heeded: Array) -> Look:
    place = placing(spot, mirrored)
    verdict, pips = network("face")(standardise(cut(picture, place))[None], "verdict", "pips")
    values, flags, shape = np.split(verdict.ravel(), [7, 7 + len(FLAGS)])
    chances = np.exp(values - values.max())
    chances /= chances.sum()
    dx, dy, grow, cos, sin = shape.tolist()
    centre = np.array([dx, dy]) * DIE + (SIDE - 1) / 2
    x, y = (place[:, :2] @ centre + place[:, 2]).tolist()
    angle = _upright(spot.angle + math.atan2(sin, cos) / (-4 if mirrored else 4))
    patterned = is_face((_pip_places(pips) - centre) / (DIE * math.exp(grow)), int(chances[1:].argmax()) + 1)
    return Look(Spot(x, y, spot.size * math.exp(grow), angle, spot.score), chances, sigmoid(flags) * heeded, patterned)


def _pip_places(output: Array) -> Array:
    """The peaks of the network's map of pips, in the crop's pixels."""
    cells = SIDE // 4
    heat = sigmoid(output.reshape(2, 2, cells, cells).transpose(2, 0, 3, 1).reshape(2 * cells, 2 * cells))
    rows, columns = np.nonzero((heat > 0.35) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))))
    weight = cv2.boxFilter(heat, -1, (3, 3), normalize=False)[rows, columns]
    pull = [cv2.Scharr(heat, -1, *way)[rows, columns] * (3 / 16) for way in ((1, 0), (0, 1))]
    places: Array = np.column_stack([columns + pull[0] / weight, rows + pull[1] / weight]) * 2 + 0.5
    return places


def _mean(looks: list[Look]) -> Look:
    x, y, size = np.mean([(look.spot.x, look.spot.y, look.spot.size) for look in looks], axis=0).tolist()
    angle = cmath.phase(sum(cmath.exp(4j * look.spot.angle) for look in looks)) / 4
    chances, flags = np.mean([look.chances for look in looks], axis=0), np.mean([look.flags for look in looks], axis=0)
    mean = Look(Spot(x, y, size, angle, looks[0].spot.score), chances, flags, 0)
    return replace(mean, patterned=sum(look.patterned for look in looks if look.shown == mean.shown) / len(looks))


def _upright(angle: float) -> float:
    return (angle + math.pi / 4) % (math.pi / 2) - math.pi / 4
