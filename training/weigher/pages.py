"""Works through the situations a page at a time. Each is kept, so that a run that was cut short can go on."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np

from training.weigher.cases import Case, cases_in
from training.weigher.lessons import Lessons, lesson_of
from training.weigher.situations import Situation, situation
from vision.frames import Array

T = TypeVar("T")


def lessons_on(work: Path, seed: int, length: int, weights: dict[str, Array], page: int) -> Lessons:
    """The cases are those of the reader as it was, so a changed one needs them deleted."""

    def render() -> list[Situation]:
        return [situation(seed, page * length + n) for n in range(length)]

    def read() -> list[Case]:
        rng, situations = np.random.default_rng([seed, page, 4]), _kept(work / f"situations-{seed}-{page}", render)
        return [case for each in situations for case in cases_in(rng, each, weights)]

    rng, cases = np.random.default_rng([seed, page, 5]), _kept(work / f"cases-{seed}-{page}", read)
    print(f"read page {page + 1}", flush=True)
    return Lessons.joined([lesson_of(rng, case) for case in cases])


def _kept(stem: Path, make: Callable[[], T]) -> T:
    if not (file := stem.with_suffix(".pickle")).exists():
        (draft := stem.with_suffix(".part")).write_bytes(pickle.dumps(make()))
        draft.replace(file)
    kept: T = pickle.loads(file.read_bytes())
    return kept
