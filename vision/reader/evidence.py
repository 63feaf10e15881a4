"""What the dice say of each other. They are much of a size, they lie in one plane, and their number may be known.

Each function gives, for each thing, how many times likelier it is than it would be if it were seen alone.
"""

import numpy as np

from vision.frames import Array
from vision.reader.classify import Look
from vision.reader.spots import Vantage

_ONE_SET, _MIXED, _SHARE_MIXED, _ANY_SIZE = 0.13, 0.35, 0.3, 0.5
"""How far the log sizes of two dice differ, in one set and in a mixture; how many are mixed; and clutter's density."""
_ALONE = 1e-3
"""The weight of "the other dice say nothing", beside 1 for each sure die."""

_PLANES = {"below": (0.1, 1.7, 0.6), "above": (0.5, 0.9, 0.5)}
"""How far a camera may be tipped, in radians, and its picture's width over its focal length, give or take the third."""
_LEAST_ERROR = 0.05
"""In edges. Lenses bend and dice are not perfect cubes, so no plane fits better than this."""

_MISCOUNTED = 0.04
"""How likely any other number of dice is, against the one expected. So the count can move odds by 25 times at most:
it settles what is in doubt, and never what is plain."""


def by_size(sizes: Array, chances: Array) -> Array:
    unlike = np.log(sizes[:, None] / sizes) ** 2
    one_set, mixed = (np.exp(unlike / (-2 * spread**2)) / (2.507 * spread) for spread in (_ONE_SET, _MIXED))
    others = chances * (1 - np.eye(len(sizes)))
    density = one_set + _SHARE_MIXED * (mixed - one_set)
    factors: Array = ((others * density).sum(axis=1) / _ANY_SIZE + _ALONE) / (others.sum(axis=1) + _ALONE)
    return factors


def by_plane(looks: list[Look], flat: Array, vantage: Vantage) -> Array:
    """For being the upper face of a flat die, rather than a side, a leaning die or clutter.

    Perspective shifts the far face of every flat die towards one point, by a share of its distance from there. Each
    die is held against what the others say of that point and share, each by its chance of lying `flat`.
    """
    tip, width, error = _PLANES[vantage.view]
    inwards = np.array([vantage.axis - look.spot.at for look in looks]) / vantage.width
    far = np.array([look.far for look in looks]) - width * inwards
    noise = np.array([look.far_error for look in looks]) ** 2 * 2 + _LEAST_ERROR**2
    distrust = (1 - flat) / (flat + 1e-3)
    shared = tip**2 + error**2 * np.outer(inwards, inwards.conj())
    inverse = np.linalg.inv(shared + np.diag(noise + distrust))
    surety = inverse.diagonal().real
    factors: Array = _density(inverse @ far / surety, 1 / surety - distrust) / _density(
        far, shared.diagonal().real + noise
    )
    return factors


def by_count(chances: Array, expect: int) -> Array:
    def fit(others: list[float], wanted: int) -> list[float]:
        """How well the count fits with so many of these as dice, and with one more."""
        numbers = np.ones(1)
        for chance in others:
            numbers = np.convolve(numbers, (1 - chance, chance))
        exactly = [numbers[number] if 0 <= number < len(numbers) else 0 for number in (wanted, wanted - 1)]
        return [_MISCOUNTED + (1 - _MISCOUNTED) * chance for chance in exactly]

    factors, doubtful = np.ones(len(chances)), np.flatnonzero((chances > 1e-5) & (chances < 1 - 1e-5)).tolist()
    wanted = expect - int((chances >= 1 - 1e-5).sum())
    for n in doubtful:
        without, with_it = fit([chances[other] for other in doubtful if other != n], wanted)
        factors[n] = with_it / without
    return factors


def _density(misfit: Array, variance: Array) -> Array:
    """Student's t in the plane, whose long tails allow for a far face that was badly judged."""
    density: Array = (1 + np.abs(misfit) ** 2 / (4 * variance)) ** -3 / variance
    return density
