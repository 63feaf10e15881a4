"""What a face network made of a spot."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from vision.reader.crops import FLAGS, LOGO, NO_DIE, Crop
from vision.reader.finder import Spot

_SURE = 0.93
_PAST_DOUBT = 0.99
_FAR_ERROR = 0.115
_ALIKE, _BRIGHTER = 0.12, 2.5
"""The most by which two dice of one set differ: in the share of any one colour, and in brightness."""


@dataclass(slots=True)
class Look:
    """One look, or the mean of several.

    `chances` are for no die, for 1 to 6 pips and for a picture whose value is not known; `flags` are the chances of
    each of `FLAGS`. `patterned` is the share of looks in which the pips that were found lay as that many pips do on a
    real face. `far` is where the opposite face seems to be from this one, in edges, give or take `far_error`.
    `pictured` is the chance of a picture, known or not, and `crop` is what was looked at first.
    `squash` is how far the face is foreshortened in that crop, and its phase is twice the way of the long side.
    """

    spot: Spot
    chances: list[float]
    flags: list[float]
    patterned: float
    far: complex
    far_error: float
    pictured: float
    crop: Crop
    squash: complex

    shown: int = field(init=False)
    """The likeliest face, which may be `LOGO`."""
    confidence: float = field(init=False)
    is_die: float = field(init=False)
    legible: bool = field(init=False)
    """Whether its face is sure, if it is a die at all."""
    sure: bool = field(init=False)

    def __post_init__(self) -> None:
        self.confidence, self.is_die = max(self.chances[1:]), 1 - self.chances[NO_DIE]
        self.shown = self.chances.index(self.confidence, 1)
        chance = self.confidence / max(self.is_die, 1e-6)
        # Pips that nearly touch often run together on the map, so a value that is past doubt needs less of it.
        needed = 0.5 if chance < _PAST_DOUBT else 0 if self.shown == 6 else 0.25
        self.legible = chance >= _SURE and self.patterned >= needed
        self.sure = self.is_die >= _SURE and self.legible

    @property
    def is_nothing(self) -> bool:
        """Not even a die that is smeared, dazzled or hidden past reading."""
        hidden = self.spot.score > 0.45 and self.flag("dirty") > 0.2
        return self.is_die < 0.1 and max(self.flag("blur"), self.flag("glare")) < 0.1 and not hidden

    @property
    def has_pips(self) -> bool:
        """Anything with one spot or a picture on it can pass for a die, but few things have a face's pattern."""
        return self.sure and 1 < self.shown < LOGO

    @property
    def has_clear_shape(self) -> bool:
        """A network can miss a lean, but is then unsure of where the far face lies."""
        return self.far_error < _FAR_ERROR

    @property
    def breadth(self) -> float:
        """The face's shorter side, as it is foreshortened."""
        return self.spot.size * math.sqrt(max(1 - abs(self.far) ** 2, 0.3))

    def flag(self, name: str) -> float:
        return self.flags[FLAGS.index(name)]

    def is_coloured_like(self, other: "Look") -> bool:
        first, second = self.crop.body + 10, other.crop.body + 10
        tinted_alike = abs(first / first.sum() - second / second.sum()).max() < _ALIKE
        return bool(tinted_alike and 1 / _BRIGHTER < first.sum() / second.sum() < _BRIGHTER)

    def warned_by(self, other: "Look") -> "Look":
        """A leaning die may pass for flat by one of its faces, and give itself away by another."""
        flags = self.flags.copy()
        flags[FLAGS.index("leaning")] = max(self.flag("leaning"), other.is_die * other.flag("leaning"))
        return replace(self, flags=flags)


def _means(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]


def mean_of(looks: list[Look]) -> Look:
    if len(looks) == 1:
        return looks[0]
    numbers = [(look.spot.x, look.spot.y, look.spot.size, look.far_error) for look in looks]
    x, y, size, far_error = _means(numbers)
    angle = math.remainder(cmath.phase(sum(cmath.exp(4j * look.spot.angle) for look in looks)) / 4, math.pi / 2)
    mean = Look(
        spot=Spot(x, y, size, angle, looks[0].spot.score),
        chances=_means([look.chances for look in looks]),
        flags=_means([look.flags for look in looks]),
        patterned=0,
        far=sum(look.far for look in looks) / len(looks),
        far_error=far_error,
        pictured=sum(look.pictured for look in looks) / len(looks),
        crop=looks[0].crop,
        squash=looks[0].squash,
    )
    return replace(mean, patterned=sum(look.patterned for look in looks if look.shown == mean.shown) / len(looks))
