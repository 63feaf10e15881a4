"""A first weigher learns from a few pictures. The reader uses it on many more, and the last learns from all."""

import math
import os
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from training.weigher.fitting import fit
from training.weigher.lessons import Lessons
from training.weigher.pages import lessons_on
from vision.frames import Array
from vision.simulator.workers import workers

_PAGES, _PAGE, _STEPS, _MEMBERS = 90, 1000, 40000, 4
_FIRST = 0.04
"""The first weigher's share of the pages and of the steps."""


def teach_weigher(work: Path, out: Path, seed: int, share: float) -> None:
    first, parts, weights = round(_FIRST * _PAGES), list[Lessons](), dict[str, Array]()
    with workers(os.cpu_count() or 1) as pool:
        for pages, steps in ((range(first), _FIRST * _STEPS), (range(first, _PAGES), _STEPS)):
            parts += pool.map(partial(lessons_on, work, seed, math.ceil(share * _PAGE), weights), pages)
            seeds = range(seed * _MEMBERS, (seed + 1) * _MEMBERS)
            Lessons.joined(parts).save(work)
            members = list(pool.map(partial(fit, work, math.ceil(share * steps)), seeds))
            weights = {name: np.concatenate([member[name] for member in members]) for name in members[0]}
    halved: dict[str, Any] = {name: each.astype(np.float16) for name, each in weights.items()}
    np.savez_compressed(out / "weigher.npz", **halved)
