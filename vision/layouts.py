"""How dice lie: which belong together, which have not moved, and whether two pictures show one throw."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Protocol

import numpy as np

from vision.frames import Array

# All in edges of a die.
_TOGETHER = 4  # two dice at opposite sides of a cup
_CROWDED = 3  # at a crowded table, neighbours' dice are hardly farther apart than this
_IN_PLACE = 0.35
_KNOCKED = 0.7  # a knock also turns and tips the picture a little
_HARDEST_KNOCK = 6
_RETAKEN = 0.45  # the same dice from another angle
_MOSTLY = 0.7

_NEARER, _ASIDE = 0.22, 0.18
"""Cups are set down anew each round. Two may be this share nearer, and a third this share of their distance aside."""


class Located(Protocol):
    """A die in a picture."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def size(self) -> float: ...
    @property
    def value(self) -> int: ...


def place(die: Located) -> complex:
    return complex(die.x, die.y)


def edges_apart(one: Located, other: Located, shift: complex = 0) -> float:
    return abs(place(one) + shift - place(other)) / min(one.size, other.size)


def groups(dice: Sequence[Located], reach: float = _TOGETHER) -> list[list[int]]:
    """The indexes of the dice that lie together as one cup's do. Groups come in the order of their first dice."""
    # By the smaller, so that a coaster which was taken for a die cannot join two cups.
    sizes = [die.size for die in dice]
    near = abs(np.subtract.outer(_places(dice), _places(dice))) <= reach * np.minimum.outer(sizes, sizes)
    while ((reached := near @ near) != near).any():
        near = reached
    return sorted(map(list, {tuple(np.flatnonzero(row).tolist()) for row in near}))


def lie_as_cups(dice: Sequence[Located], cups: Sequence[int]) -> bool:
    """Whether they lie in groups of these sizes, or have all been pushed together."""
    sizes = (sorted(map(len, groups(dice, reach))) for reach in (_TOGETHER, _CROWDED))
    return len(groups(dice)) == 1 or sorted(cups) in sizes


def places_taken(old: Sequence[Sequence[Located]], dice: Sequence[Located]) -> int:
    """The most of the old cups' places at which dice now lie, from wherever round the table the picture was taken."""
    before, after = _middles(old), _middles([[dice[at] for at in group] for group in groups(dice, _CROWDED)])
    ends, best = np.array([*permutations(after, 2)]).reshape(-1, 2, 1), 1
    for one, other in combinations(before, 2):
        turns = (ends[:, 1] - ends[:, 0]) / (other - one)
        carried = (ends[:, 0] + turns * (before - one))[abs(np.log(abs(turns[:, 0]))) < -math.log(1 - _NEARER)]
        near = abs(carried[..., None] - after) < _ASIDE * abs(other - one)
        best = max(best, int(np.minimum(near.any(axis=1).sum(axis=1), near.any(axis=2).sum(axis=1)).max(initial=0)))
    return best


def _middles(cups: Sequence[Sequence[Located]]) -> Array:
    """In edges."""
    edge = statistics.fmean(die.size for cup in cups for die in cup)
    return np.array([_places(cup).mean() / edge for cup in cups])


def paired(old: Sequence[Located], new: Sequence[Located], reach: float, shift: complex = 0) -> dict[int, int]:
    """For each new die that has one, an old die of its value within `reach` edges. The nearest are paired first."""
    near = (
        (edges_apart(one, other, shift), at, was)
        for was, one in enumerate(old)
        for at, other in enumerate(new)
        if one.value == other.value
    )
    pairs: dict[int, int] = {}
    for _edges, at, was in sorted(each for each in near if each[0] < reach):
        if at not in pairs and was not in pairs.values():
            pairs[at] = was
    return pairs


def knock(old: Sequence[Located], new: Sequence[Located]) -> complex:
    """How far a fixed camera's picture has slipped. One cup's dice may have been slid, so they cannot say alone."""
    unmoved = len(paired(old, new, _IN_PLACE))
    if 2 * unmoved >= len(old):
        return 0
    alike = ((one, other) for one in old for other in new if one.value == other.value)
    shifts = [place(other) - place(one) for one, other in alike if edges_apart(one, other) < _HARDEST_KNOCK]
    best = max(shifts, key=lambda shift: len(paired(old, new, _KNOCKED, shift)), default=0)
    moved = paired(old, new, _KNOCKED, best).keys()
    whole = [group for group in groups(new) if moved >= set(group)]
    is_all = len(moved) == len(old) == sum(map(len, whole))
    return best if len(moved) > max(unmoved, 1) and (is_all or len(whole) > 1) else 0


def in_place(old: Sequence[Located], new: Sequence[Located]) -> dict[int, int]:
    """The new dice that lie just as an old one did under a fixed camera, each with that one."""
    shift = knock(old, new)
    return paired(old, new, _KNOCKED if shift else _IN_PLACE, shift)


def lie_alike(old: Sequence[Located], new: Sequence[Located]) -> bool:
    """Whether most of the old dice are in the new picture as they lay, from wherever it was taken."""
    most = _MOSTLY * len(old)
    if _shared_values(old, new) < most:
        return False
    if len(paired(old, new, _IN_PLACE / 2)) >= max(most, 1) or (len(old) > 3 and _overlap(old, new) >= max(most, 4)):
        return True
    # From another angle the table is distorted, but each cup's dice still lie alike.
    others, same = [[new[at] for at in group] for group in groups(new)], []
    for cup in ([old[at] for at in group] for group in groups(old)):
        if twin := next((other for other in others if _is_same_cup(cup, other)), None):
            others.remove(twin)
            same.append(min(len(cup), len(twin)))
    return sum(same) >= most and max(same, default=0) > 1


def _is_same_cup(old: Sequence[Located], new: Sequence[Located]) -> bool:
    """One die may have been taken away or missed."""
    fewer, more = sorted((len(old), len(new)))
    if more == 1:
        return old[0].value == new[0].value
    return more - fewer <= (fewer > 2) and _shared_values(old, new) >= fewer and _overlap(old, new) >= fewer


def _shared_values(old: Sequence[Located], new: Sequence[Located]) -> int:
    return (Counter(die.value for die in old) & Counter(die.value for die in new)).total()


def _overlap(old: Sequence[Located], new: Sequence[Located]) -> int:
    """The most old dice that one turn, slide and zoom takes onto new dice of their values."""
    if len(new) < 2:
        return 0
    edge = statistics.median(die.size for die in new)
    zoom = edge / statistics.median(die.size for die in old)
    before, after = _places(old), _places(new)
    same = np.equal.outer([die.value for die in old], [die.value for die in new])
    widest = sorted(combinations(range(len(old)), 2), key=lambda pair: -abs(before[pair[0]] - before[pair[1]]))
    best = 0
    for one, other in (pair for pair in widest[:3] if before[pair[0]] != before[pair[1]]):
        here, there = (ends.ravel() for ends in np.meshgrid(after[same[one]], after[same[other]]))
        turns = (there - here) / (before[other] - before[one])
        fits = abs(abs(turns) / zoom - 1) < 0.22
        carried = here[fits, None] + turns[fits, None] * (before - before[one])
        near = same & (abs(carried[..., None] - after) < _RETAKEN * edge)
        best = max(best, int(near.any(axis=2).sum(axis=1).max(initial=0)))
    return best


def _places(dice: Sequence[Located]) -> Array:
    return np.array([place(die) for die in dice])
