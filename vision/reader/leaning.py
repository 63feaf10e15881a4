"""Tells a leaning die from one that is only seen at a slant.

Alone, the two look much the same. But perspective shifts the far face of every flat die towards one point, by a share
of its distance from that point, so a die that breaks the others' pattern is leaning. This weighs every such point and
share, and gives each die its chance of being the odd one.
"""

import numpy as np

from vision.area import Area
from vision.frames import Array
from vision.reader.looks import Look

_SHIFTS = np.linspace(-1.05, 1.05, 31, dtype=np.float32)
"""Where the far face of a die in the middle of the group may be, each way, in edges."""
_SHARES, _TABLE_SHARES = (0.02, 0.06, 0.11, 0.17), (0.033, 0.045, 0.06, 0.09)
"""A die's edge over its distance from the lens: for a pod's camera, and for one under a glass table."""
_WIDTHS = [0.275 * step for step in range(9)]
"""A photograph's longer side over its lens's focal length."""
_FLAT, _IN_LINE = 0.04, 0.19
"""Dice that each have less than this chance of a lean, and a far face within this many edges of where the frame's
middle would put it, need no weighing."""
_LEAST_ERROR = 0.05
"""In edges. A photograph's lens and dice are not known, so its far faces fit less well than the networks expect."""
_STEEP = 0.42
"""In edges: the shift of the far face at about 25° from straight on."""
_TIPPED, _UPRIGHT = 0.25, 0.4
"""A camera that is tipped forwards shifts the far face down by this many edges or more, give or take this share."""
_ANOTHER_SLANT = ((1.05, 0.55), (2.5, 0.95), (4.5, 1.1))
"""In edges: flat dice that are nearer than the first have far faces that differ by less than the second."""
_ANYWHERE = 0.6
"""The density of a leaning die's far face, which may be anywhere."""
_AXIS_ERROR = 0.07
_CUT, _NOT_CUT = 0.01, 1e-6
"""The weight of every other point against the frame's middle, in a picture that may be cut from a larger one or not."""
_POD_SAYS, _TABLE_SAYS = (4, 0.7), (0.5, 0.5)
"""The weights of the fit with the others and of a die's own look. A pod's flat dice fit so well that a small chance is
worth a question. A glass table's fit less well, and a die that is in some doubt there has been seen all round."""


def leaning_chances(looks: list[Look], area: Area, square: bool) -> list[float]:
    """Only a camera that is `square` to the table can trust a die's own look."""
    if len(looks) == 1 and not square:
        return [float(_leans_alone(looks[0]))]
    edge = sum(look.spot.size for look in looks) / len(looks)
    # A window away from the middle is part of a glass table's whole frame. There a leaning die can turn a side
    # squarely to the lens and look flat, which would be a misread: so its own look counts for less, and doubt for more.
    aside = square and not area.holds(*area.axis)
    flags = [look.flag("leaning") if square else 0 for look in looks]
    possible = _TABLE_SHARES if aside else _SHARES if square else [edge * w / max(area.picture.shape) for w in _WIDTHS]
    if square and max(flags) < _FLAT and any(_in_line(looks, complex(*area.axis), each / edge) for each in possible):
        return flags

    places = np.array([(look.spot.x, look.spot.y) for look in looks], np.float32)
    middle, shares = places.mean(axis=0), np.array(possible, np.float32)[:, None, None]
    errors = np.array([look.far_error for look in looks], np.float32)[:, None, None] + _LEAST_ERROR * (not square)
    alone = np.clip(flags, 0.05 if aside else 0.002, 0.98).astype(np.float32)
    implied = (
        np.array([(look.far.real, look.far.imag) for look in looks], np.float32) + shares * (places - middle) / edge
    )
    flat = _grid(np.exp(-np.abs(implied[..., None] - _SHIFTS) / errors) / (2 * errors)) * (1 - alone)[:, None, None]
    odd = (_ANYWHERE * (2 if aside else 1) * alone)[:, None, None]
    central = (shares * (np.array(area.axis, np.float32) - middle) / edge)[..., None]
    spread = _AXIS_ERROR + 0.2 * np.abs(central)
    prior = _grid(np.exp(-0.5 * ((central - _SHIFTS) / spread) ** 2) * _AXIS_ERROR / spread) * square
    prior += _NOT_CUT if aside else _CUT
    fit = np.log(flat + odd).sum(axis=1, keepdims=True)
    weight = prior * np.exp(fit - fit.max())
    together = (weight * odd / (flat + odd)).sum(axis=(0, 2, 3)) / weight.sum()
    fit_say, own_say = _TABLE_SAYS if aside else _POD_SAYS if square else (1, 0)
    chances: list[float] = np.clip(fit_say * together, own_say * alone, 1).tolist()
    return (
        chances
        if square
        else [max(chance, _is_a_side(look, looks)) for chance, look in zip(chances, looks, strict=True)]
    )


def _leans_alone(look: Look) -> bool:
    """With nothing to compare, only a camera that is tipped forwards excuses a steep view."""
    steep = abs(look.far) > _STEEP or look.flag("leaning") > 0.5  # A clear die's far face is hard to place.
    return steep and not (look.far.imag > _TIPPED and abs(look.far.real) < _UPRIGHT * look.far.imag)


def _in_line(looks: list[Look], axis: complex, share: float) -> bool:
    return all(abs(look.far + share * (complex(look.spot.x, look.spot.y) - axis)) < _IN_LINE for look in looks)


def _is_a_side(look: Look, looks: list[Look]) -> bool:
    """Flat neighbours are seen at one slant. A face beside a surer one at quite another may be a die's side."""
    spot = look.spot
    surer = (other for other in looks if other.spot.score > spot.score - 0.15)
    return any(
        abs(other.far - look.far) > unlike and spot.apart(other.spot) < near
        for other in surer
        for near, unlike in _ANOTHER_SLANT
    )


def _grid(along: Array) -> Array:
    """From a density along x and one along y to the density over both."""
    both: Array = along[..., 0, :, None] * along[..., 1, None, :]
    return both
