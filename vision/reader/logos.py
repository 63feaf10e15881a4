"""Notices when the pips belie the value that a picture was said to stand for."""

import cmath

import numpy as np

from vision.frames import Array, Frame
from vision.ranks import ranked
from vision.reader import things as row
from vision.reader.things import Spot, Thing

_A_TABLEFUL = 18
"""So many dice show no one in under 4 throws in 100."""
_ALIKE, _BRIGHTER = 0.12, 2.5
"""The most by which two dice of one set differ: in the share of any one colour, and in brightness."""
_NO_PICTURE = 0.02
_RIM = np.array([complex(0.42, along) * 1j**side for side in range(4) for along in (-0.2, -0.07, 0.07, 0.2)])
"""In edges: places on a face that no picture reaches, and few pips."""


def pictured(thing: Thing) -> float:
    """The chance that its face is a picture."""
    faces: list[float] = thing.looks[:, row.FACES].sum(axis=0).tolist()
    return faces[-1] / (sum(faces) + 1e-9)


def is_belied(picture: Frame, dice: list[tuple[Thing, int]], logo: int) -> bool:
    """`dice` come with their faces. A set of dice cannot have both a picture and pips for one value."""
    # Most pictures stand for the one, so a tableful with no one in pips casts doubt on a picture on the six.
    if logo == 6 and len(dice) >= _A_TABLEFUL and all(face != 1 for _, face in dice):
        return True
    shown = [(die.spot, pictured(die)) for die, face in dice if face == logo]
    pipped = [_colour(picture, spot) for spot, chance in shown if chance < _NO_PICTURE]
    return any(_are_alike(_colour(picture, spot), other) for other in pipped for spot, chance in shown if chance > 0.5)


def _colour(picture: Frame, spot: Spot) -> Array:
    places = spot.at + _RIM * cmath.rect(spot.size, spot.angle)
    rows, columns = np.clip(np.rint([places.imag, places.real]).T, 0, np.array(picture.shape[:2]) - 1).astype(int).T
    colour: Array = ranked(picture[rows, columns], 0.5, axis=0) + 10.0
    return colour


def _are_alike(one: Array, other: Array) -> bool:
    tinted_alike = abs(one / one.sum() - other / other.sum()).max() < _ALIKE
    return bool(tinted_alike and 1 / _BRIGHTER < one.sum() / other.sum() < _BRIGHTER)
