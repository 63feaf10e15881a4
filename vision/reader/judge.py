"""Decides how sure a reading is, and puts any doubt into words."""

import math
import statistics

import cv2

from vision.area import Area
from vision.frames import Frame, View
from vision.reader.choice import Found
from vision.reader.doubts import A_COUNTED_DIE, A_FAINT_DIE, A_PLAIN_DIE, DOUBTS, Setting, die_of
from vision.reader.leaning import leaning_chances
from vision.reader.logos import belied
from vision.reader.looks import Look
from vision.reading import PICTURED, TOO_BRIGHT, Die, Problem, Reading

_A_HINT, _A_WHOLE_DIE = {"below": 0.4, "above": 0.6}, {"below": 0.8, "above": 1.5}
"""Unexplained patches, in faces. From above there is clutter, and a die shows its sides too."""
_BLACK, _DIM, _WHITE = 12, 45, 250
_ODD, _PLAINLY_FOUND = 2.6, 0.66
_TWIN, _UNLIKE, _UNLIKE_A_ONE = 1.15, 1.45, 1.3
"""Ratios of two dice's sizes."""
_FAINTER = 0.15
_CLOSE_UP = 1 / 3
"""A lone thing that is this share of the picture's width is what the picture was taken of."""
_MOSTLY_SEEN = 0.22
"""In edges from the picture's border. A face is the same when turned half round, so most of it tells its value."""
_CURES = {"blur": ": hold the cup still", "dirty": ": wipe the glass"}


def judge(area: Area, found: Found, view: View, expect: int | None, square: bool, logo: int | None) -> Reading:
    """`square` says that the camera is known to face the plate squarely."""
    judged = _dice(area, found, view, expect, square, logo)
    dice = tuple(sorted((die for die, _ in judged), key=lambda die: (die.y, die.x)))
    problems, values = [problem for _, problem in judged], sorted(die.value for die in dice)
    # Once the count is right, it takes more than a hint of another die to cast doubt.
    hinted = expect != len(dice) and (found.another or found.unexplained > _A_HINT[view if dice else "below"])
    anything_else = hinted or found.smeared or found.dazzled or found.unexplained > _A_WHOLE_DIE[view]
    darkest, brightest = _levels(area.picture, found.dice)
    counted = bool(dice) and expect in (None, len(dice)) and not anything_else and brightest >= _BLACK

    def unsure(problem: Problem, reason: str) -> Reading:
        return Reading("unsure", values, dice, reason, problem, counted and all(die.could_be[0] for die in dice))

    if counted and not any(problems):
        return Reading("ok", values, dice, complete=True)
    if not dice and darkest > _WHITE:
        return unsure("glare", TOO_BRIGHT)
    if brightest < (_DIM if dice or anything_else else _BLACK):
        return unsure("dark", "too dark")
    if not dice and not anything_else:
        return Reading("empty", complete=True)
    if found.smeared:
        return unsure("blur", "the dice are blurred" + _CURES["blur"])
    if dice and expect is not None and len(dice) > expect:
        return unsure("count", f"{len(dice)} seen, {expect} expected: take {_number(len(dice) - expect)} out")
    if counted and any(die.doubt == PICTURED for die in dice):
        return unsure("unclear", "a die has a picture in place of pips: set the logo")
    for problem, doubt in DOUBTS.items():
        if problem == "unclear" and dice and expect is not None and len(dice) < expect:
            return unsure("count", f"{len(dice)} of {expect} seen")
        if count := problems.count(problem):
            cure = _CURES.get(problem, "")
            return unsure(problem, f"{_number(count)} {'die is' if count == 1 else 'dice are'} {doubt}{cure}")
    if found.dazzled:
        return unsure("glare", "glare may hide a die")
    return unsure("unclear", "there may be another die" if dice else "no die is clear")


def _dice(
    area: Area, found: Found, view: View, expect: int | None, square: bool, logo: int | None
) -> list[tuple[Die, Problem]]:
    if not found.dice:
        return []
    (height, width), usual = area.picture.shape[:2], statistics.median(look.spot.size for look in found.dice)
    count, judged = len(found.dice), []
    leanings = leaning_chances(found.dice, area, square)
    for look, leaning, is_belied in zip(found.dice, leanings, belied(found.dice, logo), strict=True):
        spot = look.spot
        # The end of a playing card is much like half of a large die.
        room = _MOSTLY_SEEN if spot.size < 1.4 * usual else 0.5
        cut_off = min(spot.x, spot.y, width - spot.x, height - spot.y) < room * spot.size
        stands_out = count == 1 or spot.score > _PLAINLY_FOUND or _has_a_twin(look, found.dice)
        # An ace of cards can make up the count for a die that is hidden.
        fits = count > 1 and (look.is_die > A_PLAIN_DIE or not _is_a_stranger(look, found.dice))
        vouched = count == expect and (fits or (count == 1 and spot.size > _CLOSE_UP * max(height, width)))
        needed = A_COUNTED_DIE if vouched else A_PLAIN_DIE if stands_out else A_FAINT_DIE
        is_odd = not 1 / _ODD < spot.size / usual < _ODD or (view == "below" and _is_crowded(look, found.dice))
        is_odd = is_odd or (expect != count > 1 and _is_a_stranger(look, found.dice))
        is_odd = is_odd or bool(found.plane and found.plane.dwarfs_neighbours(look))
        setting = Setting(leaning, cut_off, is_odd, needed, is_belied)
        judged.append(die_of(look, setting, view, (area.left, area.top)))
    return judged


def _has_a_twin(look: Look, dice: list[Look]) -> bool:
    plain = (die for die in dice if die is not look and die.has_pips and die.spot.score > _PLAINLY_FOUND)
    return any(1 / _TWIN < look.spot.size / die.spot.size < _TWIN and look.is_coloured_like(die) for die in plain)


def _is_a_stranger(look: Look, dice: list[Look]) -> bool:
    """A thing that is unlike all the others may be a card, or a spot on the cloth."""
    others = [die for die in dice if die is not look]
    sizes, leeway = [die.spot.size for die in others], _UNLIKE if look.has_pips else _UNLIKE_A_ONE
    if not min(sizes) / leeway < look.spot.size < max(sizes) * leeway:
        return True
    fainter = look.shown == 1 and look.spot.score < min(die.spot.score for die in others) - _FAINTER
    return fainter and not any(look.is_coloured_like(die) for die in others)


def _is_crowded(look: Look, dice: list[Look]) -> bool:
    """Faces on one plate cannot overlap. Pips of several dice can make a false one between them."""
    spot, others = look.spot, (die.spot for die in dice if die is not look)
    return sum(math.hypot(spot.x - each.x, spot.y - each.y) < 0.4 * (spot.size + each.size) for each in others) > 1


def _levels(picture: Frame, dice: list[Look]) -> tuple[float, float]:
    """The darkest and the brightest parts of a picture, leaving out single noisy pixels. A well lit die will do."""
    if (lit := max((max(die.crop.mean) for die in dice), default=0)) > _DIM:
        return 0, lit
    small = cv2.blur(cv2.resize(picture, (128, 128), interpolation=cv2.INTER_NEAREST), (2, 2))
    return float(small.min()), float(small.max())


def _number(count: int) -> str:
    return "one" if count == 1 else str(count)
