"""What a fixed camera's earlier looks say about its present one. They mark dice and raise doubts, and count none."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from vision.layouts import Located, edges_apart, groups, in_place, knock, paired
from vision.reading import Die

_FAMILY = 1.8
"""Dice are within this factor of their usual size. Cards and keypads, which can pass for dice, are not."""
_JOSTLED, _TURNED = 4, 1.5
"""In edges: how far a die is pushed as its cup is tidied, and how near its old place it lies once it is turned."""
_BRIEF = 1 / 3
"""Of the time: dice that were in view for less may have been peeked at."""
_MOST_LOOKS = 24


@dataclass(frozen=True)
class Glimpse:
    """One frame's dice. `bare` are those that lie where no cup stood."""

    dice: tuple[Die, ...]
    taken_at: float
    seconds: float = 0  # for which the table looked like this, if that was before the challenge
    bare: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Sight:
    """A look after the challenge, with what came before it."""

    dice: tuple[Die, ...]  # all surely dice
    unclear: tuple[Die, ...]  # things that may be dice
    lost: frozenset[int]  # the dice that lay in the open, just there, while the cups were down
    lying: int  # how many lay in the open, wherever they are now
    bare: frozenset[int]
    strays: int = 0  # the dice on bare table that lie alone, or cannot have been pushed there from a cup
    changed: bool = False  # some die is not as it was when its cup came up
    picked_up: tuple[Die, ...] = ()

    @property
    def lifted(self) -> list[Die]:
        return [die for at, die in enumerate(self.dice) if at not in self.lost]


class Recollection:
    def __init__(self, past: Sequence[Glimpse], known: Sequence[Located], in_play: int, likely: int, most: int) -> None:
        """`known` were lost dice at the last reveal. Up to `likely` lie on the table, and `most` could."""
        self._past, self._known = past, known
        self._in_play, self._likely, self._most = in_play, likely, max(most, likely)
        self._sights: list[Sight] = []
        self._covered: Sight | None = None  # the last before the cups came down again
        self._changed = False
        self.down_since: float | None = None

    def see(self, look: Glimpse) -> Sight:
        size = statistics.median([die.size for die in look.dice if 0 not in die.could_be] or [0])
        dice = _dice(look.dice, size)
        quiet = self._quiet(dice, size)
        places = [set(in_place(old, dice)) for old in (self._known, *quiet)]
        fullest = max(self._likely, *map(len, quiet), 0)
        # Where a lost die lay before it was moved, a die in play may lie now. If more match than were ever seen at
        # once, some look has misled, and marking them all leaves the count short.
        since = max((at + 1 for at, old in enumerate(quiet) if len(old) == fullest), default=0)
        lost = set[int]().union(*places)
        lost = lost if len(lost) > fullest else set[int]().union(*places[since:])
        bare = frozenset(at for at, die in enumerate(dice) if look.dice.index(die) in look.bare)
        # What only the last look saw where a cup stood may be that cup's dice, lifted early.
        lost -= places[-1].difference(bare, *places[:-1]) if len(quiet) > 1 else set()
        lost |= {at for old in self._sights for at, was in in_place(old.dice, dice).items() if was in old.lost}
        furniture = [thing for each in self._past for thing in each.dice]
        unclear = [die for die in look.dice if 0 in die.could_be and all(edges_apart(die, it) > 1 for it in furniture)]
        lying = max([len(lost), *map(len, quiet)])
        sight = self._compared(Sight(tuple(dice), tuple(unclear), frozenset(lost), lying, bare - lost), size)
        # With every lost die found on bare table, strays in one heap are in play, and were pushed there unseen.
        is_one_heap = len(groups([dice[at] for at in sight.bare])) == 1
        if lying + sight.strays > self._most and lost <= bare and (is_one_heap or not lost):
            sight = replace(sight, strays=0)
        if len(dice) > lying:
            self.down_since = None
            self._sights = [*self._sights[1 - _MOST_LOOKS :], sight]
        elif self._sights and self.down_since is None:
            self.down_since, self._covered = look.taken_at, self._covered or self._sights[-1]
        return sight

    def _quiet(self, now: Sequence[Die], size: float) -> list[list[Die]]:
        """The dice of those looks before the challenge in which every cup was down."""
        looks = [(_dice(look.dice, size), look.seconds) for look in self._past]
        likely = max(self._likely, min((len(dice) for dice, _seconds in looks), default=0))
        # At first the last round's dice are still lying about.
        while looks and len(first := looks[0][0]) > likely and len(in_place(first, now)) < len(first):
            del looks[0]
        # One die more may be a lost one that somebody is toying with.
        limit = max(likely, min(likely + 1, self._most))
        usual: int | None = None
        down = []
        for dice, seconds in looks:
            if usual is None or len(dice) < usual + self._in_play:  # or else every cup was up
                down.append((dice, seconds))
                usual = max(usual or 0, len(dice)) if len(dice) <= limit else usual
        crowded = sum(seconds for dice, seconds in down if len(dice) > limit)
        is_brief = crowded <= _BRIEF * sum(seconds for _dice, seconds in down)
        return [dice for dice, _seconds in down if len(dice) <= limit or not is_brief]

    def _compared(self, now: Sight, size: float) -> Sight:
        earlier, lifted = [_dice(old.lifted, size) for old in self._sights], now.lifted
        self._changed |= bool(earlier) and _was_turned(earlier[-1], lifted)
        could_show = Counter(value for die in lifted for value in die.could_be)
        changed = self._changed or any(not _sure_values(old) <= could_show for old in earlier)
        if self._covered:
            changed |= 2 * len(in_place(self._covered.lifted, lifted)) < len(self._covered.lifted)
        vacated, picked_up = Counter[int](), list[Die]()
        for old in self._sights:
            stayed = in_place(old.dice, now.dice)
            gone = [at for at in range(len(old.dice)) if at not in stayed.values() and at not in old.lost]
            # A die that lay on bare table already is not one that has left a cup since.
            come = Counter(now.dice[at].value for at in now.bare if at not in stayed)
            vacated |= come & Counter(old.dice[at].value for at in gone if at not in old.bare)
            picked_up = max(picked_up, [old.dice[at] for at in gone], key=len)
        alone = sum(len(group) == 1 and now.dice.index(lifted[group[0]]) in now.bare for group in groups(lifted))
        strays = max(alone, (Counter(now.dice[at].value for at in now.bare) - vacated).total())
        offered = () if self._covered or now.bare else tuple(picked_up)
        return Sight(now.dice, now.unclear, now.lost, now.lying, now.bare, strays, changed, offered)


def _dice(things: Iterable[Die], size: float) -> list[Die]:
    return [die for die in things if 0 not in die.could_be and size / _FAMILY < die.size < size * _FAMILY]


def _sure_values(dice: Iterable[Die]) -> Counter[int]:
    return Counter(die.value for die in dice if len(die.could_be) == 1)


def _was_turned(old: Sequence[Die], new: Sequence[Die]) -> bool:
    """Whether a die has gone, and one of another value lies where it did."""
    shift = knock(old, new)
    same = paired(old, new, _JOSTLED, shift)
    gone = [die for at, die in enumerate(old) if at not in same.values()]
    come = [die for at, die in enumerate(new) if at not in same]
    return any(
        edges_apart(one, other, shift) < _TURNED and not set(one.could_be) & set(other.could_be)
        for one in gone
        for other in come
    )
