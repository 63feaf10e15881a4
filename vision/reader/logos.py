"""Notices when the pips belie the value that a picture was said to stand for."""

import cmath

import numpy as np

from vision.frames import Array, Frame
from vision.reader.decide import Thing

_A_TABLEFUL = 18
"""So many dice show no one in under 4 throws in 100."""
_ALIKE, _BRIGHTER = 0.12, 2.5
"""The most by which two dice of one set differ: in the share of any one colour, and in brightness."""
_RIM = np.array([complex(0.4, along) * 1j**side for side in range(4) for along in (-0.15, 0, 0.15)])
"""In edges: places on a face that no picture reaches, and few pips."""


def is_pictured(die: Thing) -> bool:
    return die.look.faces[-1] > 0.5


def is_belied(picture: Frame, dice: list[Thing], logo: int) -> bool:
    """A set of dice cannot have both a picture and pips for one value."""
    pictured = [die for die in dice if is_pictured(die)]
    pipped = [die for die in dice if die.face == logo and not die.doubts and die.look.faces[-1] < 0.02]
    if any(_are_alike(_body(picture, one), _body(picture, other)) for one in pictured for other in pipped):
        return True
    # Most pictures stand for the one, so a tableful with no one in pips casts doubt on a picture on the six.
    return logo == 6 and len(dice) >= _A_TABLEFUL and all(die.face != 1 for die in dice)


def _body(picture: Frame, die: Thing) -> Array:
    spot = die.look.spot
    rim = spot.at + _RIM * cmath.rect(spot.size, spot.angle)
    rows, columns = (
        np.clip(way.astype(int), 0, most - 1) for way, most in zip((rim.imag, rim.real), picture.shape, strict=False)
    )
    body: Array = np.median(picture[rows, columns], axis=0) + 10
    return body


def _are_alike(one: Array, other: Array) -> bool:
    tinted_alike = abs(one / one.sum() - other / other.sum()).max() < _ALIKE
    return bool(tinted_alike and 1 / _BRIGHTER < one.sum() / other.sum() < _BRIGHTER)
