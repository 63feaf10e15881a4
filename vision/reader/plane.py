"""What the dice on a table say of each other: their tops lie in one plane, and neighbours are much of a size."""

import statistics
from dataclasses import dataclass

import numpy as np

from vision.reader.finder import Spot
from vision.reader.looks import Look

_WITNESSES, _OUTSIZE = 3, 1.4
_FITS, _ASKEW = 0.2, 0.45
"""In edges: how well the far face of a flat die fits the plane, and how badly that of a side does at the least."""
_STEEP, _TO_A_SIDE = 0.45, 0.7
"""In edges: the far face's shift at which sides show well, and how far a side's middle then lies from its top's."""


@dataclass(frozen=True)
class Plane:
    """Perspective shifts the far face of every flat die towards one point, by a share of its distance from there."""

    tops: list[Spot]
    shift: complex
    share: float

    @classmethod
    def of(cls, looks: list[Look]) -> "Plane | None":
        """The one on which most of the sure dice agree, if there are enough of them."""
        tops: list[Look] = []
        for look in sorted(looks, key=lambda look: -look.spot.score):
            if look.sure and all(look.spot.apart(top.spot) > 0.8 for top in tops):
                tops.append(look)
        if len(tops) < _WITNESSES:
            return None
        at, far = np.array([(top.spot.at, top.far) for top in tops]).T
        edge = statistics.median(top.spot.size for top in tops)
        shift, share = np.median(far.real) + 1j * np.median(far.imag), 0.0
        for _ in range(4):
            weights = 1 / (1 + (abs(far - shift + share * at) / _FITS) ** 2) ** 2
            middle, usual = weights @ at / weights.sum(), weights @ far / weights.sum()
            # Dice that lie within a few edges of each other say little of the share.
            spread = weights @ abs(at - middle) ** 2 + (3 * edge) ** 2
            share = max(float((weights @ ((usual - far) * (at - middle).conj())).real / spread), 0)
            shift = usual + share * middle
        plane = cls([], complex(shift), share)
        plane.tops.extend(top.spot for top in tops if plane.holds(top))
        return plane if len(plane.tops) >= _WITNESSES else None

    def far(self, spot: Spot) -> complex:
        return self.shift - self.share * spot.at

    def holds(self, look: Look) -> bool:
        return abs(look.far - self.far(look.spot)) < _ASKEW

    def size_near(self, spot: Spot) -> float:
        nearest = sorted(self.tops, key=lambda top: abs(top.at - spot.at))[:_WITNESSES]
        return statistics.median(top.size for top in nearest)

    def dwarfs_neighbours(self, look: Look) -> bool:
        """At a slant, chips or a card can pass for a die, and make up the count for one that is hidden."""
        return abs(self.far(look.spot)) > _STEEP and look.spot.size > _OUTSIZE * self.size_near(look.spot)

    def is_side_of(self, look: Look, top: Look) -> bool:
        """A die's sides show where its far face lies."""
        far, between = self.far(top.spot), (look.spot.at - top.spot.at) / top.spot.size
        beside = abs(between) < 1 and (between * far.conjugate()).real > 0.6 * abs(between) * _STEEP
        return beside and self.holds(top) and not self.holds(look)

    def tops_near(self, spot: Spot) -> list[Spot]:
        """Where a top of the usual size would be, if this spot were on it, or on the side below it."""
        size, far = self.size_near(spot), self.far(spot)
        places = [spot.at] + [
            spot.at - share * _TO_A_SIDE * size * far / abs(far) for share in (0.5, 1) if abs(far) > _STEEP
        ]
        return [Spot(at.real, at.imag, size, spot.angle, spot.score) for at in places]
