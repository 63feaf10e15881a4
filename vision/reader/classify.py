"""The second stage: gives each spot its chances of being a die, of each face, and of each fault."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from vision.frames import Frame
from vision.reader import chances
from vision.reader.signs import Answer, Signs, Way, answers
from vision.reader.spots import Spot, Vantage

_ROUNDS = (
    (Way(mirrored=True),),
    (Way(0.14, 0.93), Way(-0.14, 1.07, mirrored=True), Way(-0.07)),
)
"""The careful network's looks at a spot, for as long as it is in doubt."""


@dataclass(slots=True, eq=False)
class Look:
    """What the networks have made of a spot, which they have also placed better.

    `odds` are the log odds that it is a die. If it is, `faces` are the chances of one to six pips and of a picture,
    and `faults` are those of `crops.FAULTS`. `far` is where its opposite face seems to lie, in edges, give or take
    `far_error`. `heard` has the quick network's answer and then the careful one's, of so many `rounds`.
    """

    spot: Spot
    odds: float
    faces: list[float]
    faults: list[float]
    far: complex
    far_error: float
    heard: list[Answer] = field(default_factory=list)
    rounds: int = 0

    @property
    def next_ways(self) -> tuple[Way, ...]:
        """After the usual rounds, a likely face may be borne out without its colour, or its foreshortening."""
        if self.rounds < len(_ROUNDS):
            return _ROUNDS[self.rounds]
        if self.rounds > len(_ROUNDS) or self.odds < 3 or not 0.4 < max(self.faces[:-1]) < 0.998:
            return ()
        way = Way(squared=self.far) if abs(self.far) > 0.5 else Way(whitened=self.heard[0].signs.colour > 0.5)
        return (way, way._replace(mirrored=True)) if any(way[2:]) else ()


def classify(picture: Frame, vantage: Vantage, spots: list[Spot]) -> list[Look]:
    """By the quick network alone, which is enough for most."""
    quick = answers("quick", picture, vantage, [(spot, Way()) for spot in spots])
    # Where it sees no die, the place that it gives means nothing.
    kept = [answer if answer.signs.die > 0 else answer._replace(spot=spot) for spot, answer in zip(spots, quick, strict=True)]
    return [_look([answer], vantage, 0) for answer in kept]


def look_again(picture: Frame, vantage: Vantage, looks: list[Look]) -> list[Look]:
    """The same looks, each after its next round with the careful network."""
    views = [(look.spot, way) for look in looks for way in look.next_ways]
    further, better = iter(answers("careful", picture, vantage, views)), []
    for look in looks:
        new = [next(further) for _ in look.next_ways]
        new = [answer if answer.signs.die > 0 else answer._replace(spot=look.spot) for answer in new]
        if look.rounds >= 2:
            # Taking the colour away can wipe out the pips, so this round may bear the likeliest face out and no more.
            plainer = _look(look.heard[:1] + new, vantage, 0)
            settles = plainer.odds > 3 and look.faces[plainer.faces.index(max(plainer.faces))] > 0.2
            faces = max(look.faces, plainer.faces, key=max) if settles else look.faces
            better.append(replace(look, faces=faces, rounds=look.rounds + 1))
        else:
            better.append(_look(look.heard + new, vantage, look.rounds + 1))
    return better


def _look(heard: list[Answer], vantage: Vantage, rounds: int) -> Look:
    spot, faces, far, far_error, signs = _mean(heard[1:] or heard)
    odds, blind = chances.of_a_die(spot, faces, signs, vantage.view)
    of_faces = chances.of_faces(faces, heard[0].faces, signs, blind, careful=len(heard) - 1)
    of_faults = chances.of_faults(faces, far, signs, vantage.view, careful=len(heard) > 1)
    return Look(spot, odds, of_faces, of_faults, far, far_error, heard, rounds)


def _mean(heard: list[Answer]) -> Answer:
    if len(heard) == 1:
        return heard[0]
    spots, faces, fars, errors, signs = zip(*heard, strict=True)
    at, size, _, found, covered = _means(spots)
    spot = Spot(at, size, cmath.phase(sum(cmath.exp(4j * spot.angle) for spot in spots)) / 4, found, covered)
    return Answer(spot, [math.log(each + 1e-12) for each in _means([chances.shares(each, 1) for each in faces])], sum(fars) / len(fars), sum(errors) / len(errors), Signs(*_means(signs)))


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
