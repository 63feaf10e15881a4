"""The dice of one reveal, gathered from above as cups are lifted, hands come and go, and dice are scooped up."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.cups.photographs import PhotoDie, grouped
from companion.games.common.evidence import NO_DIE
from vision.overhead import Origin, TableSighting
from vision.overhead.collage import Clipping
from vision.photographs import groups

_SAME_PLACE, _TAPPED_NEAR, _SAME_CUP = 0.35, 0.7, 3.5  # in edges


class Gathered(Struct, frozen=True, eq=False):
    die: PhotoDie
    origin: Origin
    clipping: Clipping | None = None
    mended: bool = False  # by the table, whose word the camera never overrules
    disputed: bool = False  # two sure readings differ, so only the table can settle it
    suspect: bool = False  # it may have been turned, or counted twice

    @property
    def is_a_die(self) -> bool:
        return NO_DIE not in self.die.could_be

    @property
    def is_sure(self) -> bool:
        return len(self.die.could_be) == 1

    def edges_from(self, other: "Gathered") -> float:
        return math.dist((self.die.x, self.die.y), (other.die.x, other.die.y)) / self.die.size

    def is_at(self, other: "Gathered") -> bool:
        return self.edges_from(other) < (_SAME_PLACE if self.clipping and other.clipping else _TAPPED_NEAR)

    def left_out(self) -> "Gathered":
        return replace(self, die=replace(self.die, out=True))


def in_groups(dice: Sequence[Gathered]) -> list[list[Gathered]]:
    return [[dice[at] for at in group] for group in grouped(each.die for each in dice)]


def values_of(dice: Sequence[Gathered]) -> Counter[int]:
    return Counter(each.die.value for each in dice)


def in_view(sighting: TableSighting, still_only: bool) -> list[Gathered]:
    """With `still_only`, without any group that something is moving in."""
    seen = [
        Gathered(PhotoDie.of(each.die, 1), each.origin, Clipping.of(sighting.frame, each.die)) for each in sighting.dice
    ]
    found = groups([each.die for each in sighting.dice])
    return [
        seen[at] for group in found if not still_only or all(sighting.dice[at].still for at in group) for at in group
    ]


class Gathering:
    def __init__(self) -> None:
        self._kept: list[Gathered] = []
        self._passing: list[Gathered] = []  # what counts only while it is in view, since it may be no die
        self._seen: list[Gathered] = []

    @property
    def dice(self) -> list[Gathered]:
        return self._kept + self._passing

    @property
    def out_of_sight(self) -> list[Gathered]:
        return [each for each in self._kept if not any(map(each.is_at, self._seen))]

    def take(self, sighting: TableSighting) -> None:
        self._seen, new = in_view(sighting, still_only=False), []
        for each in in_view(sighting, still_only=True):
            if (old := next(filter(each.is_at, self._kept), None)) is None:
                new.append(each.left_out() if each.origin == "lay_out" else each)
            else:
                self._kept[self._kept.index(old)] = _seen_again(old, each)
        self._passing = [each for each in new if not (each.is_a_die or each.die.out)]
        self._kept += [each for each in new if each.is_a_die and each.die.out]
        for group in in_groups([each for each in new if each.is_a_die and not each.die.out]):
            self._take_group(group)

    def _take_group(self, group: list[Gathered]) -> None:
        gone = [each for each in self.out_of_sight if each.is_sure or not each.die.out]
        were_here = [old for old in gone if not old.die.out and any(old.edges_from(each) < _SAME_CUP for each in group)]
        beside = (old for old in self._kept if any(old.edges_from(each) < _SAME_CUP for each in group))
        if not any(each.is_sure for each in (*group, *beside)):
            self._passing += group  # A fingertip can pass for an unclear die.
        elif were_here:
            self._take_again(were_here, group)
        elif not gone or 2 * sum(each.origin != "arrived" for each in group) >= len(group):
            moved = len(group) > 1 and values_of(group) in map(values_of, in_groups(gone))
            self._kept += [replace(each, suspect=moved) for each in group]
        else:
            # Dice that have left one place and turned up where no cup stood were carried there.
            self._passing += [each.left_out() for each in group]

    def _take_again(self, old: list[Gathered], new: list[Gathered]) -> None:
        """A cup's dice lie otherwise than they did. The first reading counts, unless it was partial or unsure."""
        sure = [each for each in old if each.is_sure]
        if len(new) > len(old) or len(new) == len(old) > len(sure):
            turned = not values_of(sure) <= values_of(new)
            self._kept = [each for each in self._kept if each not in old]
            self._kept += [replace(each, suspect=turned) for each in new]

    def mend(self, was: Sequence[tuple[Gathered, PhotoDie]], now: Sequence[PhotoDie], accept: bool) -> None:
        """`was` is what the table was shown, and `now` what it made of that."""
        for (old, shown), die in zip(was, now, strict=False):
            if die != shown or accept:
                self._kept = [each for each in self._kept if not each.is_at(old)]
                self._passing = [each for each in self._passing if not each.is_at(old)]
                self._kept.append(replace(old, die=die, mended=True, suspect=False))
        self._kept += [Gathered(die, "uncovered", mended=True) for die in now[len(was) :]]


def _seen_again(old: Gathered, new: Gathered) -> Gathered:
    if old.mended or old.disputed or old.die.out or not new.is_a_die or len(new.die.could_be) > len(old.die.could_be):
        return old
    if old.is_sure and old.die.value != new.die.value:
        both = tuple(sorted((old.die.value, new.die.value)))
        return replace(old, die=replace(old.die, could_be=both), disputed=True)
    return old if old.is_sure else replace(old, die=new.die, clipping=new.clipping)
