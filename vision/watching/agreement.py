"""Whether readings by a camera that moves between them are of the same dice, and what they say together."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from vision.frames import Array
from vision.reading import Die, Reading

_NARROW = 3
"""The most values that a good look leaves open."""
_NEAR = 0.6
"""In edges, once the camera's movement has been taken out."""
_MOST_CHANGE = 0.6
"""Of turn and zoom together: about 35 degrees."""


def agreed(readings: Sequence[Reading]) -> Reading | None:
    """The last of these readings, as sure as they are together. None if a die has come, gone or changed."""
    last, seen = readings[-1], []
    for reading in readings:
        if not last.dice or len(reading.dice) != len(last.dice) or (order := _same_dice(reading, last)) is None:
            return None
        seen.append([reading.dice[was] for was in order])
    if not all(set.intersection(*map(_values, looks)) for looks in zip(*seen, strict=True)):
        return None
    dice = tuple(map(_together, zip(*seen, strict=True)))
    values, complete = (
        sorted(die.value for die in dice),
        sum(each.status == "ok" or each.complete for each in readings) > 1,
    )
    if complete and not any(die.doubt for die in dice):
        return Reading("ok", values, dice, complete=True)
    unsure = next((each for each in reversed(readings) if each.status == "unsure"), last)
    return Reading("unsure", values, dice, unsure.reason, unsure.problem, complete)


def _values(die: Die) -> set[int]:
    return set(die.could_be or (range(1, 7) if die.doubt else [die.value]))


def _together(looks: Sequence[Die]) -> Die:
    """It takes two good looks. A hard die is now and then misread surely, and frame after frame would wait for that."""
    sets = list(map(_values, looks))
    good = [values for values in sets if len(values) <= _NARROW and 0 not in values]
    could_be = tuple(sorted(set.intersection(*good) if len(good) > 1 else set.union(*sets)))
    value = next(each for each in (*(die.value for die in reversed(looks)), *could_be) if each in could_be)
    doubt = "" if len(could_be) == 1 else next((die.doubt for die in reversed(looks) if die.doubt), "unclear")
    return replace(looks[-1], value=value, could_be=could_be, doubt=doubt)


def _same_dice(before: Reading, after: Reading) -> list[int] | None:
    """For each later die, the earlier one that lies in its place. It goes by places alone, so values can disagree."""
    old, new = (np.array([complex(die.x, die.y) for die in each.dice]) for each in (before, after))
    if len(new) == 1:
        return [0]
    # The two dice that are furthest apart give the move, whichever two they were before.
    one, other = np.unravel_index(abs(new[:, None] - new).argmax(), (len(new),) * 2)
    turns = (old[:, None] - old) / (new[one] - new[other])
    moves = (old[at] + turns[at, to] * (new - new[one]) for at, to in np.argwhere(abs(turns - 1) < _MOST_CHANGE))
    moved = min(moves, key=lambda places: abs(places[:, None] - old).min(axis=1).sum(), default=None)
    if moved is None:
        return None
    for _ in range(3 if len(new) > 7 else 0):  # Each fit pairs more of them rightly.
        moved = _tilted(new, old[_nearest(moved, old)])
    order = _nearest(moved, old)
    edges = abs(moved - old[order]) / np.array([before.dice[was].size for was in order])
    return order.tolist() if len(set(order)) == len(new) and edges.max() < _NEAR else None


def _nearest(places: Array, among: Array) -> Array:
    return np.asarray(abs(places[:, None] - among).argmin(axis=1))


def _tilted(places: Array, targets: Array) -> Array:
    """As near as a change of perspective takes them. With few dice it could take them anywhere."""
    at = (places - places.mean()) / abs(places - places.mean()).max()
    terms = np.stack([np.ones_like(at), at, at.conj(), at * at.real, at * at.imag], axis=1)
    return np.asarray(terms @ np.linalg.lstsq(terms, targets, rcond=None)[0])
