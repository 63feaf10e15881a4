"""Lets the reader loose on situations, and notes each time that it weighs things, with what they really were."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from training.weigher.situations import Situation
from vision.area import Area
from vision.frames import Array
from vision.reader import things as row
from vision.reader.clues import Clues, Setting
from vision.reader.hints import Hints
from vision.reader.inquiry import Inquiry
from vision.reader.things import Thing
from vision.reader.weigher import LIKELIEST, NO_DIE, OUTCOMES, weigh
from vision.simulator.truth import Mark


class Case(NamedTuple):
    things: list[Thing]
    setting: Setting
    hints: Hints
    marks: list[Mark]


def cases_in(rng: Generator, situation: Situation, weights: dict[str, Array]) -> list[Case]:
    """With no `weights` yet, the other networks are taken at their word."""
    given = situation.hints
    area = Area.of(situation.frame(), given.get("circle"))
    hints = Hints(given["view"], given["expect"], given.get("die_px"), given["logo"])
    marks = [mark.moved(-np.array([area.left, area.top])) for mark in situation.marks]
    caution, cases = rng.choice([1, 1, 0.8, 0.6]), list[Case]()

    def noted(clues: Clues) -> Array:
        things = [replace(thing, looks=thing.looks.copy()) for thing in inquiry.things]
        cases.append(Case(things, inquiry.setting, hints, marks))
        # The next weigher may want more looks than this one, so it must see what they show.
        chances: Array = (weigh(weights, hints.view, clues) if weights else _unweighed(rng, inquiry.things)) ** caution
        chances /= chances.sum(axis=1, keepdims=True)
        return chances

    (inquiry := Inquiry(area, hints, noted)).run()
    # One is much like the next, but the first and the last decide most.
    return [case for n, case in enumerate(cases) if n in (0, len(cases) - 1) or rng.random() < 0.2]


def _unweighed(rng: Generator, things: list[Thing]) -> Array:
    chances = np.zeros((len(things) + 1, len(OUTCOMES)))
    chances[:, -1] = [0 if thing.rounds else thing.rough**2 / 4 for thing in things] + [0.01 * rng.random() ** 6]
    for each, thing in zip(chances, things, strict=False):
        each[LIKELIEST] = (faces := thing.last[row.FACES]).max()
        each[-1] += max(faces.sum() - faces.max(), 0)
    chances[:, NO_DIE] = np.maximum(1 - chances.sum(axis=1), 1e-6)
    return chances
