"""Where each seat's dice lie on the table, learnt from the reveals themselves. When unsure, it names nobody."""

import math
import statistics
from collections.abc import Mapping, Sequence

from companion.cups.photographs import PhotoDie

Group = Sequence[PhotoDie]

_OWN_REACH = 6  # in edges: about 10 cm
_PLAINLY = 2  # times nearer than anything else


class SeatPlaces:
    def __init__(self) -> None:
        self._places: dict[int, tuple[float, float]] = {}

    def learn(self, dice: Sequence[PhotoDie]) -> None:
        """From those that have a seat. Whoever was thought to sit there has moved."""
        for seat in {die.seat for die in dice if die.seat is not None}:
            group = [die for die in dice if die.seat == seat]
            self._places = {
                other: place for other, place in self._places.items() if _edges(place, group) > _OWN_REACH / 2
            } | {seat: _middle(group)}

    def whose(self, group: Group) -> int | None:
        away = sorted((_edges(place, group), seat) for seat, place in self._places.items())
        plain = away and away[0][0] < _OWN_REACH and all(other > _PLAINLY * away[0][0] for other, _ in away[1:])
        return away[0][1] if plain else None

    def owners(self, groups: Sequence[Group], counts: Mapping[int, int]) -> list[int | None]:
        """A seat or None for each group. `counts` has the dice of every seat whose cup may be among them."""
        by_place = [seat if (seat := self.whose(group)) in counts else None for group in groups]
        fitting = [
            seat if seat is not None and counts[seat] == len(group) and by_place.count(seat) == 1 else None
            for seat, group in zip(by_place, groups, strict=True)
        ]
        if sorted(map(len, groups)) != sorted(counts.values()):
            return fitting
        # Every cup is there, so a group that is in the place of a seat with other dice means that people have moved.
        owners = [seat if fitting == by_place else None for seat in fitting]
        for count in set(counts.values()):
            seats = [seat for seat in counts if counts[seat] == count and seat not in owners]
            if len(seats) == 1:
                at = next(at for at, group in enumerate(groups) if len(group) == count and owners[at] is None)
                owners[at] = seats[0]
        return owners

    def disagrees(self, dice: Sequence[PhotoDie]) -> bool:
        """Whether a named group lies in another seat's place."""
        seats = {die.seat for die in dice if die.seat is not None}
        return any(self.whose([die for die in dice if die.seat == seat]) not in (None, seat) for seat in seats)


def _middle(group: Group) -> tuple[float, float]:
    return statistics.fmean(die.x for die in group), statistics.fmean(die.y for die in group)


def _edges(place: tuple[float, float], group: Group) -> float:
    return math.dist(place, _middle(group)) / statistics.fmean(die.size for die in group)
