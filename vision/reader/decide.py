"""The third stage: says what the dice are, and which doubts are too large to pass over."""

import math
from dataclasses import dataclass

import numpy as np

from vision.frames import Array
from vision.reader.things import Thing
from vision.reader.weigher import LIKELIEST, NO_DIE, OUTCOMES, RUNNER_UP

BOUND = 0.05
"""A reading is sure when its chance of being wrong is under this."""
_MISCOUNTED, _NONE = 0.1, 0.2
"""How likely any other number of dice is against the one expected, and how likely none is, as when a cup is lifted. So
the count moves no odds by more than ten times: it settles what is in doubt, and never what is plain."""
_ARGUABLE = 0.1
"""Lost dice do lie about, so the count is no argument against a thing that is likelier than this to be a die."""


@dataclass(slots=True)
class Opinion:
    """A thing, or with none the rest of the picture. `faces` are its likeliest and the next, where 7 is a picture.

    `risk` is the chance that it is not what it is taken for, and `doubts` are what else it may be, the likeliest first.
    `unaided` is that chance with no help from the count.
    """

    thing: Thing | None
    is_die: bool
    faces: list[int]
    risk: float
    unaided: float
    doubts: list[str]


def decide(things: list[Thing], faces: Array, chances: Array, expect: int | None) -> list[Opinion]:
    """Lists every way in which the likeliest reading could be wrong, and passes over the least, up to `BOUND`.

    `chances` are the weigher's, which has allowed for the dice's common size and plane but does not know the count.
    """
    chances, faces = chances.copy(), faces[:, :2].copy()
    if (overturned := chances[:, RUNNER_UP] > chances[:, LIKELIEST]).any():
        faces[overturned] = faces[overturned, ::-1]
        chances[overturned, LIKELIEST : RUNNER_UP + 1] = chances[overturned, RUNNER_UP : LIKELIEST - 1 : -1]
    unaided = chances.copy()
    if expect is not None:
        as_dice = 1 - chances[:, NO_DIE]
        chances[:, NO_DIE] /= np.maximum(_by_count(as_dice, expect), as_dice > _ARGUABLE)
        chances /= chances.sum(axis=1, keepdims=True)
    is_die = chances[:, NO_DIE] < 0.5
    is_die[-1] = False
    risks, taken = chances, (np.arange(len(chances)), np.where(is_die, LIKELIEST, NO_DIE))
    risks[taken] = 0
    with_count, without = risks.sum(axis=1).tolist(), (1 - unaided[taken]).tolist()
    rows = zip([*things, None], is_die.tolist(), faces.tolist(), with_count, without, strict=True)
    opinions = [Opinion(*each, []) for each in rows]
    order = np.argsort(risks, axis=None)
    for way in order[risks.ravel()[order].cumsum() >= BOUND][::-1].tolist():
        opinions[way // len(OUTCOMES)].doubts.append(OUTCOMES[way % len(OUTCOMES)])
    return opinions


def _by_count(chances: Array, expect: int) -> Array:
    """For each thing, how much better the count fits if it is a die than if it is not.

    The chances of each number of dice are the coefficients of a product, which the roots of one pick out.
    """
    points = max(len(chances), expect) + 1 | 1  # With an odd number, no factor is zero.
    roots = np.exp(np.arange(points) * (1j * math.tau / points))
    factors = 1 + chances[:, None] * (roots - 1)
    others = factors.prod(axis=0) / factors
    none, one_fewer, all_ = (others @ roots[:, None] ** -np.array([0, expect - 1, expect])).real.T / points
    as_die = _MISCOUNTED + (1 - _MISCOUNTED) * one_fewer
    as_none = _MISCOUNTED + (1 - _MISCOUNTED) * all_ + (_NONE - _MISCOUNTED) * none * bool(expect)
    return np.asarray(as_die / as_none)
