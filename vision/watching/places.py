"""Compares where dice lie in two readings. Places are complex numbers here, so a turn is a product."""

import cmath
import math
import statistics
from collections.abc import Iterator
from itertools import combinations, permutations

from vision.reading import Die, Reading

_NEAR = 0.12
"""In edges."""
_ALIGNED = math.radians(9)


def moved_dice(before: Reading, after: Reading) -> int:
    """How many dice of `after` lie where no die of `before` did, by places and angles alone.

    The whole cup may have been slid or turned, and any dice may be gone from sight. It takes two dice to vouch for
    such a move, since one would fit anywhere. So a cup's only die never counts as moved.
    """
    if len(before.dice) == len(after.dice) == 1:
        return 0
    kept = _kept(before.dice, after.dice, 1, 0)
    for turn, slide in _moves(before.dice, after.dice):
        if kept == len(after.dice):
            break
        if (vouching := _kept(before.dice, after.dice, turn, slide)) >= 2:
            kept = max(kept, vouching)
    return len(after.dice) - kept


def lie_alike(before: Reading, after: Reading) -> bool:
    """Whether both have the same dice at the same places in the frame."""
    return len(before.dice) == len(after.dice) and all(
        any(abs(_place(old) - _place(new)) < _NEAR * new.size for old in before.dice) for new in after.dice
    )


def unmoved(before: Reading, after: Reading) -> bool:
    """Whether both have the same dice at the same places in the frame, turned the same way."""
    return len(before.dice) == len(after.dice) == _kept(before.dice, after.dice, 1, 0)


def _moves(before: tuple[Die, ...], after: tuple[Die, ...]) -> Iterator[tuple[complex, complex]]:
    """Each turn and slide that takes two of the old dice to two of the new."""
    for a, b in combinations(after, 2):
        new = _place(b) - _place(a)
        for c, d in permutations(before, 2):
            old = _place(d) - _place(c)
            if old and new and abs(abs(new) - abs(old)) < _NEAR * statistics.fmean((a.size, b.size)):
                turn = new / old / abs(new / old)
                yield turn, (_place(a) + _place(b) - turn * (_place(c) + _place(d))) / 2


def _kept(before: tuple[Die, ...], after: tuple[Die, ...], turn: complex, slide: complex) -> int:
    def same(old: Die, new: Die) -> bool:
        twist = math.remainder(old.angle + cmath.phase(turn) - new.angle, math.pi / 2)
        return abs(turn * _place(old) + slide - _place(new)) < _NEAR * new.size and abs(twist) < _ALIGNED

    return sum(any(same(old, new) for old in before) for new in after)


def _place(die: Die) -> complex:
    return complex(die.x, die.y)
