"""Tells a leaning die from one that is only seen at a slant.

Alone, the two look much the same. But perspective shifts the far face of every flat die towards one point, by a share
of its distance from that point, so a die that breaks the others' pattern is leaning. This weighs every such point and
share, and gives each die its chance of being the odd one.
"""

import numpy as np

from vision.frames import Array
from vision.looks import Look

_SHIFTS = np.linspace(-1.05, 1.05, 31, dtype=np.float32)
"""Where the far face of a die in the middle of the group may be, each way, in edges."""
_SHARES = np.array([0.02, 0.06, 0.11, 0.17], np.float32)[:, None, None]
"""A die's edge over its distance from the lens."""
_ANYWHERE = 0.6
"""The density of a leaning die's far face, which may be anywhere."""
_AXIS_ERROR = 0.07
_CUT = 0.01
_ALONE = (0.002, 0.98)
"""A die's own look is never trusted beyond these chances."""


def leaning_chances(looks: list[Look], axis: tuple[float, float], square: bool) -> list[float]:
    """`axis` is the middle of the frame. Only a camera that is `square` to the table can trust a die's own look."""
    if not looks:
        return []
    places = np.array([(look.spot.x, look.spot.y) for look in looks], np.float32)
    edge, middle = sum(look.spot.size for look in looks) / len(looks), places.mean(axis=0)
    errors = np.array([look.far_error for look in looks], np.float32)[:, None, None]
    alone = np.clip([look.flag("leaning") if square else 0 for look in looks], *_ALONE).astype(np.float32)

    implied = np.array([look.far for look in looks], np.float32) + _SHARES * (places - middle) / edge
    flat = _grid(np.exp(-np.abs(implied[..., None] - _SHIFTS) / errors) / (2 * errors)) * (1 - alone)[:, None, None]
    odd = (_ANYWHERE * alone)[:, None, None]
    # The point is most likely the middle of the frame, unless the picture was cut from a larger one.
    central = (_SHARES * (np.array(axis, np.float32) - middle) / edge)[..., None]
    spread = _AXIS_ERROR + 0.3 * np.abs(central)
    prior = _grid(np.exp(-0.5 * ((central - _SHIFTS) / spread) ** 2) * _AXIS_ERROR / spread) * square + _CUT
    fit = np.log(flat + odd).sum(axis=1, keepdims=True)
    weight = prior * np.exp(fit - fit.max())
    chances: list[float] = ((weight * odd / (flat + odd)).sum(axis=(0, 2, 3)) / weight.sum()).tolist()
    return chances


def _grid(along: Array) -> Array:
    """From a density along x and one along y to the density over both."""
    both: Array = along[..., 0, :, None] * along[..., 1, None, :]
    return both
