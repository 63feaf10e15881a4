"""Looks at a spot with the face network, and looks again if the first look leaves any doubt."""

import cmath
import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.crops import DIE, FLAGS, SIDE, Crop
from vision.faces import is_face, may_be_ghosts
from vision.finder import Spot
from vision.frames import Array, Frame
from vision.networks import network, sigmoid
from vision.vantage import Vantage

_PLAIN = 0.995
_CENTRED = {"above": 0.12, "below": 0.06}
"""In edges. A look that was farther off the die's middle can miss a side face, and with it a lean."""
_FAINT = 4
"""A face whose grey levels vary by less than this is fainter than any that the network was taught."""
_SURE = 0.95
_PAST_GHOSTS = 0.997
"""Seen through a one, two or three, the far pips make a perfect six, five or four. It takes this to rule them out."""
_SECOND_LOOKS = ((0.0, 1.0, True), (0.14, 0.93, False), (-0.14, 1.07, True), (-0.07, 1.0, False))
"""Each is a turn, a change of size and whether to mirror."""


@dataclass(frozen=True)
class Look:
    """What one look, or the mean of several, made of a spot.

    `chances` are for no die and then for 1 to 6 pips; `flags` are the chances of each of `FLAGS`. `patterned` is the
    share of looks in which the pips that were found lay as that many pips do on a real face. `far` is where the
    opposite face seems to be from this one, in edges, give or take `far_error`.
    """

    spot: Spot
    chances: Array
    flags: Array
    patterned: float
    far: Array
    far_error: float

    @property
    def shown(self) -> int:
        return int(self.chances[1:].argmax()) + 1

    @property
    def confidence(self) -> float:
        return float(self.chances[self.shown])

    @property
    def is_die(self) -> float:
        return 1 - float(self.chances[0])

    @property
    def sure(self) -> bool:
        return self.confidence >= _SURE and self._has_its_pattern

    @property
    def sure_if_a_die(self) -> bool:
        return self.is_die > 0.8 and self.confidence >= _SURE * self.is_die and self._has_its_pattern

    @property
    def _has_its_pattern(self) -> bool:
        """Pips that nearly touch often run together on the map, so one look will do for a value past all doubt."""
        return self.patterned >= (0.25 if self.confidence >= _PAST_GHOSTS else 0.5)

    def flag(self, name: str) -> float:
        return float(self.flags[FLAGS.index(name)])

    def warned_by(self, other: "Look") -> "Look":
        """A leaning die may pass for flat by one of its faces, and give itself away by another."""
        flags = self.flags.copy()
        flags[FLAGS.index("leaning")] = max(self.flag("leaning"), other.is_die * other.flag("leaning"))
        return replace(self, flags=flags)


def look_at(picture: Frame, spot: Spot, vantage: Vantage) -> Look:
    look = _look(picture, spot, vantage, False)
    if look.is_die < 0.02 or (_is_plain(look, vantage) and spot.apart(look.spot) < _CENTRED[vantage.view]):
        return look
    at = look.spot if look.is_die > 0.5 else spot
    looks = []
    for turn, grow, mirrored in _SECOND_LOOKS:
        looks.append(_look(picture, replace(at, angle=at.angle + turn, size=at.size * grow), vantage, mirrored))
        if len(looks) == 2 and all(_is_plain(each, vantage) and each.shown == look.shown for each in looks):
            break
    return _mean(looks)


def _is_plain(look: Look, vantage: Vantage) -> bool:
    # From above the camera may be tipped, and then every die looks as if it leans.
    faults = [look.flag(name) for name in FLAGS if name != "leaning" or vantage.view == "below"]
    return look.confidence > _PLAIN and look.patterned == 1 and max(faults) < 0.05


def _look(picture: Frame, spot: Spot, vantage: Vantage, mirrored: bool) -> Look:
    crop = Crop.of(picture, spot, vantage, mirrored)
    verdict, pips = network("face")(crop.channels[None], "verdict", "pips")
    verdict = verdict.ravel()
    chances = np.exp(verdict[:7] - verdict[:7].max())
    chances[0] *= min(max(1 / spot.score - 1, 0.1), 8)  # The finder saw more of the surroundings, so it has a say.
    if cv2.meanStdDev(crop.picture[7:-7, 7:-7])[1].max() < _FAINT:
        chances[0] *= 50
    chances /= chances.sum()
    flags = sigmoid(verdict[7 : 7 + len(FLAGS)])
    dx, dy, grow, cos, sin, far_x, far_y, _, _, doubt = verdict[7 + len(FLAGS) :].tolist()

    centre = np.array([dx, dy]) * DIE + (SIDE - 1) / 2
    x, y = (crop.place[:, :2] @ centre + crop.place[:, 2]).tolist()
    angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if mirrored else 4), math.pi / 2)
    places = _pip_places(pips)
    shown = int(chances[1:].argmax()) + 1
    patterned = is_face((places - centre) / (DIE * math.exp(grow)), shown)
    if patterned and shown >= 4 and (chance := chances[shown] / chances[1:].sum()) < _PAST_GHOSTS:
        patterned = not may_be_ghosts(crop.picture, places, however_pale=bool(chance < _PLAIN))
    far = crop.place[:, :2] @ [far_x, far_y] * DIE / spot.size
    return Look(
        Spot(x, y, spot.size * math.exp(grow), angle, spot.score), chances, flags, patterned, far, math.exp(doubt)
    )


def _pip_places(output: Array) -> Array:
    """The peaks of the network's map of pips, in the crop's pixels."""
    cells = SIDE // 4
    heat = sigmoid(output.reshape(2, 2, cells, cells).transpose(2, 0, 3, 1).reshape(2 * cells, 2 * cells))
    faintest = max(0.3, 0.6 * float(heat.max()))  # A face's pips are alike, so a much fainter peak is a speck.
    rows, columns = np.nonzero((heat > faintest) & (heat == cv2.dilate(heat, np.ones((3, 3), np.uint8))))
    weight = cv2.boxFilter(heat, -1, (3, 3), normalize=False)[rows, columns]
    across, down = (cv2.Sobel(heat, -1, *way)[rows, columns] * 0.75 / weight for way in ((1, 0), (0, 1)))
    places: Array = np.column_stack([columns + across, rows + down]) * 2 + 0.5
    return places


def _mean(looks: list[Look]) -> Look:
    x, y, size, error = np.mean([(each.spot.x, each.spot.y, each.spot.size, each.far_error) for each in looks], axis=0)
    angle = cmath.phase(sum(cmath.exp(4j * look.spot.angle) for look in looks)) / 4
    mean = Look(
        spot=Spot(float(x), float(y), float(size), angle, looks[0].spot.score),
        chances=np.mean([look.chances for look in looks], axis=0),
        flags=np.mean([look.flags for look in looks], axis=0),
        patterned=0,
        far=np.mean([look.far for look in looks], axis=0),
        far_error=float(error),
    )
    return replace(mean, patterned=sum(look.patterned for look in looks if look.shown == mean.shown) / len(looks))
