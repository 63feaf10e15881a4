"""What the dice say of each other. They are much of a size, they lie in one plane, and their number may be known.

Each function gives, for each thing, how many times likelier it is than it would be if it were seen alone.
"""

import numpy as np

from vision.frames import Array
from vision.reader.chances import P
from vision.reader.classify import Look
from vision.reader.spots import Vantage

_SPREAD, _ANY_SIZE = 0.25, 0.5
"""How far the log sizes of dice differ until they show otherwise, and the density of the log size of clutter."""

_PLANES = {"below": (0.1, 1.7, 0.6), "above": (0.5, 0.9, 0.5)}
"""How far a camera may be tipped, in radians, and its picture's width over its focal length, give or take the third."""
_LEAST_ERROR = 0.05
"""In edges. Lenses bend and dice are not perfect cubes, so no plane fits better than this."""

_OVERLAP, _A_SIDE_AWAY, _SIDE_ON = 0.5, 0.9, 0.25
"""In edges: two faces overlap, or are near enough to be of one die if each has its far face this far behind the other."""

_SPREAD,_OVERLAP,_SIDE_ON,_LEAST_ERROR=P['sp'],P['ov'],P['side'],P['le']
_MISCOUNTED = 0.04
"""How likely any other number of dice is, against the one expected. So the count can move odds by 25 times at most:
it settles what is in doubt, and never what is plain."""


def by_size(sizes: Array, chances: Array) -> Array:
    """Student's t round the middle size: the more dice agree, the less is allowed for one that does not."""
    logs = np.log(sizes)
    unlike, others = (logs - _median(logs, chances)) ** 2, chances.sum() - chances
    variance = (others * 2.2 * _median(unlike, chances) + P['sw'] * _SPREAD**2) / (others + P['sw'])
    variance = np.maximum(variance, P['vf']**2)
    density = np.exp(-unlike / (2 * variance)) / np.sqrt(2 * np.pi * variance)
    factors: Array = (density / _ANY_SIZE) ** np.minimum(others / 3, 1)
    return factors


def by_plane(looks: list[Look], flat: Array, vantage: Vantage) -> tuple[Array, Array]:
    """For being the upper face of a flat die, rather than a side, a leaning die or clutter.

    Perspective shifts the far face of every flat die towards one point, by a share of its distance from there. Each
    die is held against what the others say of that point and share, each by its chance of lying `flat`.
    """
    tip, width, error = _PLANES[vantage.view]
    inwards = np.array([vantage.axis - look.spot.at for look in looks]) / vantage.width
    far = np.array([look.far for look in looks]) - width * inwards
    noise = np.array([min(look.far_error,P['fe']) for look in looks]) ** 2 * 2 + _LEAST_ERROR**2
    distrust = (1 - flat) / (flat + 1e-3)
    shared = tip**2 + error**2 * np.outer(inwards, inwards.conj())
    inverse = np.linalg.inv(shared + np.diag(noise + distrust))
    surety = inverse.diagonal().real
    misfit, alone = inverse @ far / surety, _density(far, shared.diagonal().real + noise)
    return _density(misfit, 1 / surety - distrust) / alone, misfit


def by_room(looks: list[Look], odds: Array, misfit: Array) -> Array:
    """Of two things, only one is a die if one lies in the other as a pip does, or if they are two faces of one."""
    at, sizes = np.array([(look.spot.at, look.spot.size) for look in looks]).T
    between = (at - at[:, None]) / np.maximum(sizes.real, sizes.real[:, None])
    apart, likelier = np.abs(between), odds * (odds > odds[:, None])
    facing = (misfit[:, None] * between.conj()).real > _SIDE_ON * apart
    factors: Array = 1 / (1 + (likelier * (apart < np.where(facing, _A_SIDE_AWAY, _OVERLAP))).max(axis=1))
    return factors


def by_count(chances: Array, expect: int) -> Array:
    def fit(others: list[float], wanted: int) -> list[float]:
        """How well the count fits with so many of these as dice, and with one more."""
        numbers = np.ones(1)
        for chance in others:
            numbers = np.convolve(numbers, (1 - chance, chance))
        surplus = np.sign(np.arange(len(numbers) + 1) - wanted)
        weights = np.array([P['short'], 1, P['sur']])[surplus + 1]
        return [numbers @ weights[:-1], numbers @ weights[1:]]

    factors, doubtful = np.ones(len(chances)), np.flatnonzero((chances > 1e-5) & (chances < 1 - 1e-5)).tolist()
    wanted = expect - int((chances >= 1 - 1e-5).sum())
    for n in doubtful:
        without, with_it = fit([chances[other] for other in doubtful if other != n], wanted)
        factors[n] = with_it / without
    return factors


def _density(misfit: Array, variance: Array) -> Array:
    """Student's t in the plane, whose long tails allow for a far face that was badly judged."""
    density: Array = (1 + np.abs(misfit) ** 2 / (P['nu'] * variance)) ** (-P['nu']/2-1) / variance
    return density


def _median(numbers: Array, weights: Array) -> float:
    order = np.argsort(numbers)
    return float(numbers[order[np.searchsorted(weights[order].cumsum(), weights.sum() / 2)]])
