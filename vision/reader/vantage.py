"""What the networks are told of where the camera is. Places and shifts are complex numbers, so a turn is a product."""

import cmath
import math
from dataclasses import dataclass

from vision.frames import View

_SHARE = 0.055
"""A die's edge over its distance from the lens, on a usual glass table."""


@dataclass(frozen=True)
class Vantage:
    """`axis` is the pixel at which the lens points, if the dice are seen from below and well away from it.

    Such dice show a side that is nearly as large as the face to be read. Only the lens's place tells which is which.
    """

    view: View
    axis: complex | None = None

    def seen_from(self, corner: complex) -> "Vantage":
        """For the part of the picture that starts there."""
        return self if self.axis is None else Vantage(self.view, self.axis - corner)

    def slant(self, at: complex, edge: float) -> complex:
        """Roughly where the far face of a flat die lies from its near one, in edges, or 0 if that is not known."""
        return 0 if self.axis is None else _SHARE * (self.axis - at) / edge

    def levels(self, slant: complex) -> tuple[float, float]:
        """The two channels that say all this to a network, for a `slant` in its own picture."""
        return 3 * slant.real, -1 if self.view == "above" else 3 * slant.imag


def quarter_turns(slant: complex) -> int:
    """How often to turn a picture left until far faces lie downwards, which leaves a network less to learn."""
    return round(cmath.phase(slant) / (math.pi / 2)) - 1 if slant else 0
