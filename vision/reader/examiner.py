"""Looks at spots with the quick face network, and with the careful one at those that leave any doubt."""

from dataclasses import dataclass, replace

from vision.frames import Frame
from vision.reader.crops import FLAGS, Crop
from vision.reader.face_networks import Name, looks_at
from vision.reader.finder import Spot
from vision.reader.looks import Look, mean_of
from vision.reader.second_looks import made_plainer, seen_all_round
from vision.reader.vantage import Vantage

_NOTHING, _PLAIN = 0.02, 0.995
_PLAINLY_FOUND, _BARELY_FOUND = 0.5, 0.3
"""Scores of the finder."""
_CENTRED = 0.15
"""In edges. A look that was farther off the die's middle can miss a side face, and with it a lean."""
_SPOTLESS, _FAULTLESS, _FLAT = 0.025, 0.05, 0.04
"""Chances that call for no further look: of a fault by the quick network and by the careful one, and of a lean."""
_LIKELY = 0.5
_ROUNDS = (((0.0, 1.0, True),), ((0.14, 0.93, False),), ((-0.14, 1.07, True), (-0.07, 1.0, False)))
"""The careful network's looks, until they agree. Each is a turn, a change of size and whether to mirror."""


@dataclass(frozen=True)
class Examiner:
    """A `thorough` one shows every die to the careful network."""

    picture: Frame
    vantage: Vantage
    logo: int | None
    thorough: bool

    def look_at(self, spots: list[Spot]) -> list[Look]:
        firsts = self._looks("quick", [(spot, False) for spot in spots])
        unsettled = [n for n, look in enumerate(firsts) if not self._will_do(spots[n], look)]
        places = {n: firsts[n].spot if firsts[n].is_die > 0.5 else spots[n] for n in unsettled}
        further: dict[int, list[Look]] = {n: [] for n in unsettled}
        for ways in _ROUNDS:
            if not unsettled:
                break
            views = [
                (replace(places[n], angle=places[n].angle + turn, size=places[n].size * grow), mirrored)
                for n in unsettled
                for turn, grow, mirrored in ways
            ]
            for index, look in enumerate(self._looks("careful", views)):
                further[unsettled[index // len(ways)]].append(look)
            unsettled = [n for n in unsettled if not self._agree(firsts[n], further[n])]
            places |= {n: further[n][0].spot for n in unsettled if further[n][0].is_die > 0.5}
        careful = {n: self._second_thoughts(mean_of(looks)) for n, looks in further.items()}
        return [careful.get(n, first) for n, first in enumerate(firsts)]

    def _second_thoughts(self, look: Look) -> Look:
        if not look.legible and look.is_die > 0.95 and look.confidence > _LIKELY:
            look = made_plainer(look, self.picture, self.vantage, self.logo)
        # Over the lens a lean misleads only if pips of two faces are taken for one, and that is seldom a plain face.
        may_mislead = self.vantage.axis is not None or (self.vantage.view == "below" and look.confidence < _PLAIN)
        if may_mislead and look.legible and _FLAT < look.flag("leaning") < 0.5:
            look = seen_all_round(look, self.picture, self.vantage, self.logo)
        return look

    def _will_do(self, spot: Spot, quick: Look) -> bool:
        if quick.is_die < _NOTHING:
            return spot.score < _BARELY_FOUND
        placed = spot.score > _PLAINLY_FOUND and spot.apart(quick.spot) < _CENTRED
        flat = self.vantage.view == "above" or quick.has_clear_shape
        return not self.thorough and placed and flat and self._is_plain(quick, _SPOTLESS)

    def _agree(self, quick: Look, careful: list[Look]) -> bool:
        if all(look.is_die < 2 * _NOTHING for look in careful):
            return len(careful) > 1 or quick.is_die < 0.2
        plain = all(self._is_plain(look, _FAULTLESS) and look.shown == quick.shown for look in careful)
        return plain and (len(careful) > 1 or quick.confidence > 0.9)

    def _is_plain(self, look: Look, fault: float) -> bool:
        # From above the camera may be tipped, and then every die looks as if it leans.
        flat = self.vantage.view == "above" or look.flag("leaning") < _FLAT
        clean = all(look.flag(name) < fault for name in FLAGS if name != "leaning")
        return look.confidence > _PLAIN and look.patterned == 1 and flat and clean

    def _looks(self, name: Name, views: list[tuple[Spot, bool]]) -> list[Look]:
        """Each view is a spot and whether to mirror it."""
        return looks_at(name, [Crop.of(self.picture, spot, self.vantage, mirror) for spot, mirror in views], self.logo)
