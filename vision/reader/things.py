"""What is known of each thing that may be a die. Places and shifts are complex numbers."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from vision.frames import Array

ROUNDS = (("quick",), ("mirrored",), ("turned",), ("whitened", "without lines", "squared"))
"""The ways of looking at a thing. It gets one round after another while there is doubt."""
WAYS = [way for ways in ROUNDS for way in ways]

FACES, SQUASH, COLOUR, DIE, PIPS = slice(0, 7), slice(7, 9), slice(9, 12), 12, 13
CLUES, LOOK = slice(12, 25), 33
"""A look is a row of so many numbers: the chances that the thing is a die with one to six pips or a picture, its
foreshortening and its colour, and then clues that only the weigher reads. The first of those are the log odds of a die
and the number of pips on the map."""
DETAILS = slice(CLUES.stop, LOOK)
"""Clues that hardly differ from one look to the next."""
_LIKELY, _PLAIN = 0.2, 0.8
"""The finder's score at which a spot always gets a look, and the rough chance at which a second spot adds nothing."""
APART = 0.6
"""In edges. Even at a steep slant, two dice's faces lie farther apart than this."""
_ACCEPTED, _REFUSED = 0.7, 0.15
"""Rough chances after a look. A refused spot that overlaps an accepted one is only a poor view of the same die."""


class Spot(NamedTuple):
    """A square that may be a die's face: its centre and edge in pixels, and its turn in radians.

    The rest is the finder's: its chances that a face is centred here and that a die covers the place, and the log of
    the size at which it saw the square, against the best.
    """

    x: float
    y: float
    size: float
    angle: float
    score: float = 0
    covered: float = 0
    strain: float = 0

    @property
    def at(self) -> complex:
        return complex(self.x, self.y)


@dataclass(slots=True, eq=False)
class Thing:
    """`looks` has a row for each of `WAYS`, which is zeros until it has had that one. They also place `spot` better.

    `rough` is its chance of being a die before the weigher has had its say, by which things are ranked. `far` is the
    mean of where the looks have put its far face.
    """

    spot: Spot
    rough: float
    rounds: int = 0
    far: complex = 0
    looks: Array = field(default_factory=lambda: np.zeros((len(WAYS), LOOK), np.float32))

    @classmethod
    def at(cls, spot: Spot) -> "Thing":
        """A spot that no search scored was asked for, and so is due a look."""
        return cls(spot, (spot.score or _LIKELY) / 2)

    @property
    def is_due(self) -> bool:
        """Whether it is to have its first look without the weigher being asked."""
        return not self.rounds and self.rough >= _LIKELY / 2

    @property
    def last(self) -> Array:
        """The latest look at the picture as it is."""
        row: Array = self.looks[min(max(self.rounds, 1), len(ROUNDS) - 1) - 1]
        return row


def distinct(things: list[Thing]) -> list[Thing]:
    """The likeliest first, and one for each place. That one has the best score that any search gave the place."""
    things = sorted(things, key=lambda thing: -thing.rough)
    at, size = np.array([thing.spot.at for thing in things]), np.array([thing.spot.size for thing in things])
    edge = (size + size[:, None]) / 2
    apart = abs(at - at[:, None]) / edge
    looked = np.array([thing.rough if thing.rounds else np.nan for thing in things])
    one_place, part_of = apart < 1 / 3, (apart < APART) & (looked[:, None] > _ACCEPTED) & (looked < _REFUSED)
    alike = (one_place | part_of) & (2.25 * abs(size - size[:, None]) < edge)
    kept = dict(enumerate(things))
    for first, second in np.argwhere(alike).tolist():
        same, thing = things[first], things[second]
        # A new spot may be better placed than one that left doubt, so it has its look first.
        waits = (same.rounds and same.rough < _PLAIN and thing.is_due) or (thing.rounds and not same.rounds)
        if first < second and first in kept and second in kept and not waits:
            del kept[second]
            if one_place[first, second] and thing.spot.score > same.spot.score:
                same.spot = Spot(*same.spot[:4], *thing.spot[4:])
    return list(kept.values())
