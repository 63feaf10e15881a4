"""How dice are lit."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from vision.frames import Array
from vision.simulator.paint import between, heading


@dataclass(frozen=True)
class Light:
    """Lamps, as unit vectors towards them, and light from all round.

    `sides` scales the light on side faces, which may be shaded or lit up, and `seams` is the shade round each die.
    `frost` blurs outlines, in half edges, as paper on the plate would. `sheen` is a lamp's mirror image on the faces
    that are read.
    """

    lamps: Array
    strength: float
    ambient: float
    shine: float
    sides: float
    seams: float
    frost: float = 0
    sheen: float = 0


def random_light(rng: Generator, lamps: int, low: float, high: float) -> Light:
    """Lamps spread evenly round the dice, from `low` to `high` degrees off the plane."""
    rise, first = math.radians(rng.uniform(low, high)), rng.uniform(0, math.tau)
    towards = [(*(math.cos(rise) * heading(first + n * math.tau / lamps)), -math.sin(rise)) for n in range(lamps)]
    ambient = rng.uniform(0.06, 0.55)
    strength = (1 - ambient) / lamps / max(math.sin(rise), 0.45)
    return Light(
        np.array(towards), strength, ambient, rng.uniform(15, 120), between(rng, 0.55, 2.2), rng.uniform(0.1, 0.8)
    )
