"""Turns cases into what the weigher is given and what it should answer, allowing for how real pictures differ."""

import math
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from training.weigher.cases import Case
from vision.frames import Array
from vision.reader import things as row
from vision.reader.clues import clues_of, faces_of
from vision.reader.crops import LOGO
from vision.reader.logos import pictured
from vision.reader.things import Thing
from vision.reader.weigher import LIKELIEST, NO_DIE, OUTCOMES
from vision.simulator.truth import Mark

UNSAID = -1
_TOO_FAINT, _FAINT = 0.15, 20
"""How much rarer at a table than in the situations are dice whose pips stand out by fewer than so many levels."""
_WIPED_OUT = 0.35
"""The same for pictures in which no die leaves a trace, against those that have none."""
_LOOKALIKES, _A_TABLE_PX = 0.12, 1000
"""The same for clutter that is the image of a face, except on a whole table, where cards and chips do lie."""
_STRANGER = 7
"""Photographed dice are less like dice to the face networks than simulated ones are, by up to these log odds."""


class Lessons(NamedTuple):
    """The rows of many cases, one after another. `near` counts from a row itself, and `says` is each row's weight."""

    own: Array
    near: Array
    pairs: Array
    outcomes: Array
    says: Array
    lengths: Array

    @classmethod
    def joined(cls, parts: list["Lessons"]) -> "Lessons":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def save(self, folder: Path) -> None:
        for name, part in self._asdict().items():
            np.save(folder / f"{name}.npy", part)

    @classmethod
    def load(cls, folder: Path) -> "Lessons":
        """They stay in their files, so that workers share them."""
        return cls(*(np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in cls._fields))


def lesson_of(rng: Generator, case: Case) -> Lessons:
    (outcomes, says), things = _outcomes(case), case.things
    if (outcomes[:-1] == NO_DIE).all() and outcomes[-1] != NO_DIE:
        says[-1] *= _WIPED_OUT
    if case.hints.view == "above" and case.setting.width < _A_TABLE_PX:
        stranger = max(rng.uniform(-1, 1), 0) * _STRANGER
        things = [_estranged(thing, stranger * (outcomes[n] == LIKELIEST)) for n, thing in enumerate(things)]
        says[:-1] -= (1 - _LOOKALIKES) * (outcomes[:-1] == NO_DIE) * [thing.rough for thing in things]
    own, near, pairs, _ = clues_of(things, case.setting, case.hints)
    near = (near - np.arange(len(own))[:, None]).astype(np.int16)
    return Lessons(own.astype(np.float16), near, pairs.astype(np.float16), outcomes, says, np.array([len(own)]))


def _estranged(thing: Thing, log_odds: float) -> Thing:
    """Pips can be checked and a picture cannot, so a picture gets no such allowance."""
    looks = thing.looks.copy()
    looks[:, row.DIE] -= log_odds * (1 - pictured(thing))
    return replace(thing, looks=looks)


def _outcomes(case: Case) -> tuple[Array, Array]:
    """A die goes to the likeliest thing on its face, or else near it, or else to the rest of the picture."""
    (width, height, *_), free, astray = case.setting, dict(enumerate(case.things)), []
    outcomes, says = np.full(len(free) + 1, NO_DIE, np.int8), np.ones(len(free) + 1, np.float32)
    for mark in case.marks:
        if (n := _take(free, mark, 0.35, 1.6)) is None:
            astray.append(mark)
        else:
            faces = np.argsort(-faces_of(case.things[n].looks, case.hints.logo).sum(axis=0)) + 1
            outcomes[n], says[n] = _outcome(mark, case, faces.tolist() if case.things[n].rounds else []), _say(mark)
    for mark in astray:
        if (n := _take(free, mark, 0.9 + mark.smear / 2, 2.2)) is None and (mark.stacked or outcomes[-1] != NO_DIE):
            continue
        x, y = mark.centre
        in_view = 0 < x < width and 0 < y < height and not mark.stacked
        n = -1 if n is None else n
        outcomes[n], says[n] = _outcome(mark, case, []) if in_view else UNSAID, _say(mark)
    return outcomes, says


def _say(mark: Mark) -> float:
    return _TOO_FAINT if mark.contrast < _FAINT and mark.smear + mark.glare + mark.cover < 0.15 else 1


def _take(free: dict[int, Thing], mark: Mark, reach: float, leeway: float) -> int | None:
    centre, size = mark.centre.tolist(), mark.size
    for n, thing in free.items():
        if math.dist(thing.spot[:2], centre) < reach * size and 1 / leeway < thing.spot.size / size < leeway:
            del free[n]
            return n
    return None


def _outcome(mark: Mark, case: Case, faces: list[int]) -> int:
    """A die that is plainly spoilt is not to be read even by luck. A misreading is blamed on any trace of harm."""
    shown = (case.hints.logo or LOGO) if mark.logo else mark.shown
    border = min(*mark.centre, *(np.array(case.setting[:2]) - mark.centre)) / mark.size
    harms = {
        "blur": mark.smear / 0.29,
        "leaning": mark.lean / 0.1,
        "glare": mark.glare / 0.1,
        "dirty": mark.cover / 0.1,
    }
    worst = max(harms, key=harms.__getitem__)
    is_read = faces[:1] == [shown] and border > 0.15 and not mark.stacked
    if harms[worst] > (1 if is_read else 0.1):
        return OUTCOMES.index(worst)
    return OUTCOMES.index("likeliest" if is_read else "runner-up" if faces[1:2] == [shown] else "unclear")
