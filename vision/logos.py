"""Notices when the dice belie the value that their picture was said to stand for."""

import numpy as np

from vision.looks import Look

_PIPS, _PICTURE = 0.02, 0.5
_ALIKE = 0.12
"""The most by which two dice of one set differ in the share of any one colour."""
_BRIGHTER = 2.5
_A_TABLEFUL = 18
"""So many dice show no one in under 4 throws in 100."""


def belied(looks: list[Look], logo: int | None) -> list[bool]:
    """For each die, whether it shows a picture while another of its set shows the logo's value in pips.

    Most pictures stand for the one. So a tableful with no one in pips does not bear out a picture on the six either.
    """
    if logo == 6 and len(looks) >= _A_TABLEFUL and all(look.shown != 1 for look in looks):
        return [look.pictured > _PICTURE for look in looks]
    pipped = [look for look in looks if look.shown == logo and look.sure and look.pictured < _PIPS]
    return [look.pictured > _PICTURE and any(_one_set(look, other) for other in pipped) for look in looks]


def _one_set(one: Look, other: Look) -> bool:
    first, second = one.crop.body + 10, other.crop.body + 10
    tinted_alike = np.abs(first / first.sum() - second / second.sum()).max() < _ALIKE
    return bool(tinted_alike and 1 / _BRIGHTER < first.sum() / second.sum() < _BRIGHTER)
