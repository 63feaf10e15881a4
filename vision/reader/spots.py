"""Places that may hold a die, and where the camera is that sees them. Places and shifts are complex numbers."""

import cmath
import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vision.frames import View

_SHARE = 0.055
"""A die's edge over its distance from the lens, on a usual glass table."""


class Spot(NamedTuple):
    """A square that may be a face, in pixels and radians.

    `found` and `covered` are the finder's log odds that a face's middle is there, and that any part of a die is.
    """

    at: complex
    size: float
    angle: float
    found: float = 0
    covered: float = 0

    def is_same(self, at: Any, size: Any) -> Any:
        """Of one other spot, or of arrays of them. Even at a steep slant, two faces lie farther apart than this."""
        return (abs(at - self.at) < (size + self.size) / 6) & (abs(size - self.size) < (size + self.size) / 4)


@dataclass(frozen=True)
class Vantage:
    """A die shows up to three faces, and only the camera's place tells which is the one to read.

    `axis` is the pixel at which the lens points, and `width` is the frame's longer side. The networks are told the
    way to the axis only for a window that lies `aside` from it, whose dice show a side as large as their bottom.
    """

    view: View
    axis: complex = 0
    width: int = 1
    aside: bool = False

    def slant(self, at: complex, edge: float) -> complex:
        """Roughly where the far face of a flat die lies from its near one, in edges, or 0 if that is not told."""
        return _SHARE * (self.axis - at) / edge if self.aside else 0

    def levels(self, slant: complex) -> tuple[float, float]:
        """The two channels that say all this to a network, for a `slant` in its own picture."""
        return 3 * slant.real, -1 if self.view == "above" else 3 * slant.imag


def quarter_turns(slant: complex) -> int:
    """How often to turn a picture left until far faces lie downwards, which leaves a network less to learn."""
    return round(cmath.phase(slant) / (math.pi / 2)) - 1 if slant else 0


def distinct(spots: list[Spot]) -> list[Spot]:
    """The likeliest spot of each die, and the likeliest of all first."""
    spots, kept = sorted(spots, key=lambda spot: -spot.found), []
    at, size = np.array([spot.at for spot in spots]), np.array([spot.size for spot in spots])
    taken = np.zeros(len(spots), bool)
    for n, spot in enumerate(spots):
        if not taken[n]:
            kept.append(spot)
            taken |= spot.is_same(at, size)
    return kept
