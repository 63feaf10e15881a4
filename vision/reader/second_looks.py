"""Other ways to look at a die that the usual looks have left in doubt."""

import cmath
import math
from dataclasses import replace

from vision.frames import Frame
from vision.reader.crops import Crop
from vision.reader.face_networks import looks_at
from vision.reader.looks import Look, mean_of
from vision.reader.vantage import Vantage

_COLOURED, _SQUASHED = 0.5, 0.1
_SETTLED = 0.97
_GIVEN_AWAY, _NEARLY = 0.6, 0.75


def made_plainer(look: Look, picture: Frame, vantage: Vantage, logo: int | None) -> Look:
    """Settles the likeliest value, if it is plain without a clear die's far pips, made square, or without glints."""
    crops, body, ways = [Crop.of(picture, look.spot, vantage, mirror) for mirror in (False, True)], look.crop.body, []
    if body.min() < _COLOURED * body.max() and look.pictured < 0.1:
        ways.append([crop.whitened() for crop in crops])
    if abs(look.squash) > _SQUASHED:
        ways.append([each.crop.squared(picture, each.squash) for each in looks_at("careful", crops, logo)])
    if look.confidence > _NEARLY:  # A pip that is foreshortened is as thin as a line.
        ways.append([crop.without_lines(picture) for crop in crops])
    for way in ways:
        plainer = mean_of(looks_at("careful", way, logo))
        if plainer.shown == look.shown and plainer.confidence > _SETTLED and plainer.patterned == 1:
            return replace(look, chances=plainer.chances, patterned=1)
    return look


def seen_all_round(look: Look, picture: Frame, vantage: Vantage, logo: int | None) -> Look:
    """A leaning die can show a side that passes for a flat face, or for part of one. Its other faces give it away."""
    spot = look.spot
    # Close in, a flat die can look as if it leans too, so that is only for one whose shape is unclear.
    reaches = (0.5,) if look.has_clear_shape else (0.5, 0.33)
    shifts = [cmath.rect(reach * spot.size, n * math.tau / 6) for reach in reaches for n in range(6)]
    crops = [Crop.of(picture, replace(spot, x=spot.x + to.real, y=spot.y + to.imag), vantage, False) for to in shifts]
    worst = max(looks_at("careful", crops, logo), key=lambda other: other.is_die * other.flag("leaning"))
    return look.warned_by(worst) if worst.is_die * worst.flag("leaning") > _GIVEN_AWAY else look
