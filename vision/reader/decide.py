"""The third stage: weighs all the chances together, and says what the dice are and what is still in doubt."""

from dataclasses import dataclass

import numpy as np

from vision.frames import Array
from vision.reader import evidence
from vision.reader.classify import Look
from vision.reader.networks import FAULTS
from vision.reader.spots import Vantage

BOUND = 0.02
"""A reading is sure when its chance of being wrong is under this."""

NO_DIE, PICTURE, ANOTHER = 0, 7, "another"
Outcome = int | str
"""What a thing may turn out to be: no die, so many pips, a picture, a die with one of `FAULTS`, or another die."""

_FACE_SAYS, _FINDER_SAYS, _HEAD_START = 1.0, 0.6, 0.0
"""The two networks' log odds of a die are added with these weights, since both have seen much the same."""
_MISLEADS = {"blur": 0.1, "leaning": 0.2, "glare": 0.1, "dirty": 0.1}
"""How often a fault leaves a face that is wrong, and yet looks as plain as it does."""
_UNTOLD = 0.1
"""Pictures are this much rarer than in training, when nobody has said that the dice have one."""


@dataclass(slots=True)
class Thing:
    """Something that is taken for a die. `doubts` are the other outcomes that are too likely to be passed over."""

    look: Look
    face: int
    confidence: float
    doubts: list[Outcome]


@dataclass(frozen=True)
class Decision:
    """`others` are things that were not taken for dice, but may be. `confidence` is the chance that all is right."""

    dice: list[Thing]
    others: list[Look]
    confidence: float


def decide(looks: list[Look], vantage: Vantage, expect: int | None, logo: int | None) -> Decision:
    """Lists every way in which the likeliest reading could be wrong, and passes over the least, up to `BOUND`."""
    looks = _one_for_each(looks)
    dice, others, confidence = [], [], 1.0
    risks: list[tuple[float, Thing | Look, Outcome]] = []
    for look, is_die, leaning in zip(looks, *_weighed(looks, vantage, expect), strict=True):
        if is_die < 0.5:
            risks.append((is_die, look, ANOTHER))
            confidence *= 1 - is_die
            continue
        chances = _outcomes(look, is_die, leaning, logo)
        face = max(range(1, PICTURE + 1), key=chances.__getitem__)
        dice.append(die := Thing(look, face, chances.pop(face), []))
        risks += [(chance, die, outcome) for outcome, chance in chances.items()]
        confidence *= die.confidence
    passed_over = 0.0
    for chance, thing, outcome in sorted(risks, key=lambda risk: risk[0]):
        if (passed_over := passed_over + chance) < BOUND:
            continue
        if isinstance(thing, Thing):
            thing.doubts.append(outcome)
        else:
            others.append(thing)
    return Decision(dice, others, confidence)


def _own_odds(look: Look) -> float:
    return _FACE_SAYS * look.odds + _FINDER_SAYS * look.spot.found + _HEAD_START


def _one_for_each(looks: list[Look]) -> list[Look]:
    """The likeliest first. Several spots can turn out to be on one die."""
    kept: list[Look] = []
    for look in sorted(looks, key=_own_odds, reverse=True):
        if _own_odds(look) > -12 and not any(other.spot.is_same(look.spot.at, look.spot.size) for other in kept):
            kept.append(look)
    return kept


def _weighed(looks: list[Look], vantage: Vantage, expect: int | None) -> tuple[list[float], list[float]]:
    """Each thing's chance of being a die, and then of leaning, once the others have had their say."""
    if not looks:
        return [], []
    at, sizes = np.array([look.spot.at for look in looks]), np.array([look.spot.size for look in looks])
    odds = np.exp(np.minimum([_own_odds(look) for look in looks], 30))
    odds *= evidence.by_size(sizes, _chances(odds))
    leaning = np.array([look.faults[FAULTS.index("leaning")] for look in looks])
    flat = (1 - leaning) * evidence.by_plane(looks, _chances(odds) * (1 - leaning), vantage)
    odds *= flat + leaning
    # Of two things of which one lies in the other, as a pip does in a die or a die in a tray, only one is a die.
    within = np.abs(at[:, None] - at) < np.abs(sizes[:, None] - sizes) / 2
    odds /= 1 + (within * odds).max(axis=1)
    if expect is not None:
        odds *= evidence.by_count(_chances(odds), expect)
    return _chances(odds).tolist(), (leaning / (flat + leaning)).tolist()


def _outcomes(look: Look, is_die: float, leaning: float, logo: int | None) -> dict[Outcome, float]:
    faults = dict(zip(FAULTS, look.faults, strict=True)) | {"leaning": leaning}
    chances: dict[Outcome, float] = {name: is_die * _MISLEADS[name] * chance for name, chance in faults.items()}
    faces = dict(enumerate(look.faces, 1))
    if logo:
        faces[logo], faces[PICTURE] = faces[logo] + faces[PICTURE], 0
    faces[PICTURE] *= _UNTOLD
    share = (is_die - sum(chances.values())) / sum(faces.values())
    return chances | {face: share * chance for face, chance in faces.items()} | {NO_DIE: 1 - is_die}


def _chances(odds: Array) -> Array:
    chances: Array = odds / (1 + odds)
    return chances
