"""Notices when the dice belie the value that their picture was said to stand for."""

import numpy as np

from vision.looks import Look

_PIPS, _PICTURE = 0.02, 0.5
_ALIKE = 0.12
"""The most by which two dice of one set differ in the share of any one colour."""
_BRIGHTER = 2.5


def belied(looks: list[Look], logo: int | None) -> list[bool]:
    """For each die, whether it shows a picture while another of its set shows the logo's value in pips."""
    pipped = [look for look in looks if look.shown == logo and look.sure and look.pictured < _PIPS]
    return [look.pictured > _PICTURE and any(_one_set(look, other) for other in pipped) for look in looks]


def _one_set(one: Look, other: Look) -> bool:
    first, second = one.body + 10, other.body + 10
    tinted_alike = np.abs(first / first.sum() - second / second.sum()).max() < _ALIKE
    return bool(tinted_alike and 1 / _BRIGHTER < first.sum() / second.sum() < _BRIGHTER)
