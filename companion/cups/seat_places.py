"""Where each seat's dice lie on the table, learnt from the reveals themselves. When unsure, it names nobody."""

import statistics
from collections.abc import Mapping, Sequence

from companion.cups.evidence import SeenDie
from vision.layouts import Located, groups, place

_OWN_REACH = 6  # in edges: about 10 cm
_PLAINLY = 2  # times nearer than anything else


class SeatPlaces:
    def __init__(self) -> None:
        self._places: dict[int, complex] = {}

    def learn(self, dice: Sequence[SeenDie]) -> None:
        """From those that have a seat. A cup in another seat's place means that people have moved."""
        hands = {seat: [die for die in dice if die.seat == seat] for die in dice if (seat := die.seat) is not None}
        if any(self.whose(hand) not in (None, seat) for seat, hand in hands.items()):
            self._places = {}
        self._places |= {seat: _middle(hand) for seat, hand in hands.items()}

    def whose(self, group: Sequence[Located]) -> int | None:
        edge = statistics.fmean(die.size for die in group)
        away = sorted((abs(there - _middle(group)) / edge, seat) for seat, there in self._places.items())
        plain = away and away[0][0] < _OWN_REACH and all(other > _PLAINLY * away[0][0] for other, _ in away[1:])
        return away[0][1] if plain else None

    def owners(self, dice: Sequence[Located], counts: Mapping[int, int]) -> list[int | None]:
        """A seat or None for each die. `counts` has every seat's dice, and nobody is named unless all are there."""
        found = groups(dice)
        if sorted(map(len, found)) != sorted(counts.values()):
            return [None] * len(dice)
        owners = [self.whose([dice[at] for at in group]) for group in found]
        placed = [(seat, group) for seat, group in zip(owners, found, strict=True) if seat is not None]
        if any(counts.get(seat) != len(group) or owners.count(seat) > 1 for seat, group in placed):
            owners = [None] * len(found)
        for at, group in enumerate(found):
            seats = [seat for seat, count in counts.items() if count == len(group) and seat not in owners]
            owners[at] = seats[0] if owners[at] is None and len(seats) == 1 else owners[at]
        by_die = {at: seat for seat, group in zip(owners, found, strict=True) for at in group}
        return [by_die[at] for at in range(len(dice))]


def _middle(group: Sequence[Located]) -> complex:
    return sum(map(place, group)) / len(group)
