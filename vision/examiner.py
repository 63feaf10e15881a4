"""Looks at spots with the face networks, and looks again at those that leave any doubt."""

import math
import statistics
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.crops import CLASSES, DIE, FLAGS, LOGO, NO_DIE, SIDE, Crop
from vision.faces import has_a_faint_pip, is_face, may_be_ghosts
from vision.finder import Spot
from vision.frames import Array, Frame
from vision.looks import PAST_DOUBT, Look, mean_of
from vision.networks import network, sigmoid
from vision.opinions import needs_another, weighed
from vision.vantage import Vantage

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_NOTHING, _PLAIN = 0.02, 0.995
_CENTRED = {"above": 0.12, "below": 0.06}
"""In edges. A look that was farther off the die's middle can miss a side face, and with it a lean."""
_LARGE = 1.5
_FAINT = 4
"""A face whose grey levels vary by less than this is fainter than any that the network was taught."""
_FURTHER_LOOKS = (((0.0, 1.0, True),), ((0.14, 0.93, False),), ((-0.14, 1.07, True), (-0.07, 1.0, False)))
"""Rounds of looks, until two agree. Each is a turn, a change of size and whether to mirror."""
_MIDDLE = complex(SIDE - 1, SIDE - 1) / 2


@dataclass(frozen=True)
class Examiner:
    picture: Frame
    vantage: Vantage
    logo: int | None

    def look_at(self, spots: list[Spot]) -> list[Look]:
        looks = self._examine("face", spots)
        usual = statistics.median_low([look.spot.size for look in looks if look.sure] or [math.inf])
        large = [look.spot.size > _LARGE * usual for look in looks]
        todo = [n for n, look in enumerate(looks) if needs_another(look, self.logo, large[n])]
        places = [looks[n].spot if looks[n].is_die > 0.5 else spots[n] for n in todo]
        for n, second in zip(todo, self._examine("second", places), strict=True):
            looks[n] = weighed(looks[n], second, large[n])
        return looks

    def _examine(self, name: str, spots: list[Spot]) -> list[Look]:
        firsts = self._looks(name, [(spot, False) for spot in spots])
        todo = [n for n, look in enumerate(firsts) if not self._will_do(spots[n], look)]
        places = {n: firsts[n].spot if firsts[n].is_die > 0.5 else spots[n] for n in todo}
        further: dict[int, list[Look]] = {n: [] for n in todo}
        for ways in _FURTHER_LOOKS:
            views = [
                (replace(places[n], angle=places[n].angle + turn, size=places[n].size * grow), mirrored)
                for n in todo
                for turn, grow, mirrored in ways
            ]
            for index, look in enumerate(self._looks(name, views)):
                further[todo[index // len(ways)]].append(look)
            todo = [n for n in todo if not self._agree(firsts[n], further[n])]
        return [mean_of(further[n]) if n in further else first for n, first in enumerate(firsts)]

    def _will_do(self, spot: Spot, look: Look) -> bool:
        return look.is_die < _NOTHING or (self._is_plain(look) and spot.apart(look.spot) < _CENTRED[self.vantage.view])

    def _agree(self, first: Look, further: list[Look]) -> bool:
        if all(look.is_die < 2 * _NOTHING for look in further):
            return len(further) > 1 or first.is_die < 0.2
        plain = all(self._is_plain(look) and look.shown == first.shown for look in further)
        return plain and (len(further) > 1 or self._is_plain(first))

    def _is_plain(self, look: Look) -> bool:
        # From above the camera may be tipped, and then every die looks as if it leans.
        faults = [look.flag(name) for name in FLAGS if name != "leaning" or self.vantage.view == "below"]
        return look.confidence > _PLAIN and look.patterned == 1 and max(faults) < 0.05

    def _looks(self, name: str, views: list[tuple[Spot, bool]]) -> list[Look]:
        """Each view is a spot and whether to mirror it."""
        looks: list[Look] = []
        for start in range(0, len(views), _BATCH):
            batch = views[start : start + _BATCH]
            crops = [Crop.of(self.picture, spot, self.vantage, mirrored) for spot, mirrored in batch]
            verdicts, pips = network(name)(np.array([crop.channels for crop in crops]), "verdict", "pips")
            heat = sigmoid(pips.reshape(-1, 2, 2, *pips.shape[2:]).transpose(0, 3, 1, 4, 2))
            maps = heat.reshape(-1, SIDE // 2, SIDE // 2)
            verdicts = verdicts.reshape(len(batch), -1)
            if name == "face":  # It has no class for a picture.
                verdicts = np.insert(verdicts, LOGO, -99, axis=1)
            looks += map(self._look, batch, crops, verdicts, maps)
        return looks

    def _look(self, view: tuple[Spot, bool], crop: Crop, verdict: Array, heat: Array) -> Look:
        (spot, mirrored), chances = view, np.exp(verdict[:CLASSES] - verdict[:CLASSES].max())
        chances[NO_DIE] *= min(max(1 / spot.score - 1, 0.1), 8)  # The finder saw more of the surroundings.
        if cv2.meanStdDev(crop.picture[7:-7, 7:-7])[1].max() < _FAINT:
            chances[NO_DIE] *= 50
        chances /= chances.sum()
        dx, dy, grow, cos, sin, far_x, far_y, _, _, doubt = verdict[CLASSES + len(FLAGS) :].tolist()
        shift, grow = complex(dx, dy) * DIE, math.exp(min(max(grow, -0.7), 0.7))
        patterned = chances[NO_DIE] < 1 - _NOTHING and _has_pattern(crop, chances, heat, _MIDDLE + shift, DIE * grow)
        pictured = float(chances[LOGO])
        if self.logo:
            chances[self.logo], chances[LOGO] = chances[self.logo] + chances[LOGO], 0
        centre, far = complex(spot.x, spot.y) + crop.outwards(shift), crop.outwards(complex(far_x, far_y))
        angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if mirrored else 4), math.pi / 2)
        found = Spot(centre.real, centre.imag, spot.size * grow, angle, spot.score)
        flags = sigmoid(verdict[CLASSES : CLASSES + len(FLAGS)])
        far, far_error = far * DIE / spot.size, math.exp(min(doubt, 1))
        return Look(found, chances, flags, float(patterned), far, far_error, pictured, crop.body)


def _has_pattern(crop: Crop, chances: Array, heat: Array, centre: complex, edge: float) -> bool:
    """Whether the map of pips bears out the likeliest face."""
    shown = int(chances[1:].argmax()) + 1
    if shown == LOGO:
        return True
    pips, chance = _pips(heat), float(chances[shown] / chances[1:].sum())
    if not is_face([(pip - centre) / edge for pip in pips], shown) or has_a_faint_pip(crop.picture, pips):
        return False
    # Seen through a one, two or three, the far pips make a perfect six, five or four.
    return shown < 4 or chance >= PAST_DOUBT or not may_be_ghosts(crop.picture, pips, however_pale=chance < _PLAIN)


def _pips(heat: Array) -> list[complex]:
    """The peaks of the network's map of pips, in the crop's pixels."""
    faintest = max(0.3, 0.6 * float(heat.max()))  # A face's pips are alike, so a much fainter peak is a speck.
    peaks = (heat > faintest) & (heat == cv2.dilate(heat, None))  # type: ignore[call-overload]
    pips = []
    for row, column in np.argwhere(peaks[1:-1, 1:-1]).tolist():
        (_, up, _), (left, peak, right), (_, down, _) = heat[row : row + 3, column : column + 3].tolist()
        shift = complex((right - left) / (left + peak + right), (down - up) / (up + peak + down))
        pips.append(2 * (complex(column + 1, row + 1) + 1.05 * shift) + 0.5 + 0.5j)
    return pips
