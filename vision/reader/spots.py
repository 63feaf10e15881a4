"""Places that may hold a die, and where the camera is that sees them. Places and shifts are complex numbers."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from vision.frames import View
from vision.reader.networks import SLANT


class Spot(NamedTuple):
    """A square that may be a face, in pixels and radians. `found` is the finder's log odds that it is one."""

    at: complex
    size: float
    angle: float
    found: float

    def is_same(self, at: Any, size: Any) -> Any:
        """Of one other spot, or of arrays of them. Even at a steep slant, two faces lie farther apart than this."""
        return (abs(at - self.at) < (size + self.size) / 6) & (abs(size - self.size) < (size + self.size) / 4)


@dataclass(frozen=True)
class Vantage:
    """A die shows up to three faces, and only the camera's place tells which is the one to read.

    `axis` is the pixel at which the lens points, and `width` is the frame's longer side.
    """

    view: View
    axis: complex
    width: int

    def slant(self, at: complex, edge: float) -> complex:
        """Which way the sides of a flat die show: towards the axis from below, and downwards in a photograph."""
        return SLANT * (self.axis - at) / edge if self.view == "below" else 1j

    def channels(self, slant: complex) -> tuple[float, float, float]:
        """What a network is told, for a `slant` in its own picture."""
        return slant.real, slant.imag, 1 if self.view == "below" else -1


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
