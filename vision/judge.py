"""Decides how sure a reading is, and puts any doubt into words."""

import statistics

import cv2

from vision.area import Area
from vision.frames import Frame, View
from vision.leaning import leaning_chances
from vision.looks import Look
from vision.reading import Die, Problem, Reading
from vision.search import Found

_FLAGGED: dict[Problem, float] = {"blur": 0.45, "leaning": 0.25, "glare": 0.4, "dirty": 0.4}
_BARE = 0.995
_A_HINT, _A_WHOLE_DIE = 0.4, 0.8
"""Unexplained patches, in faces."""
_BLACK, _DIM, _WHITE = 12, 45, 250

_DOUBTS: dict[Problem, str] = {
    "blur": "blurred",
    "leaning": "leaning",
    "glare": "in glare",
    "dirty": "partly hidden",
    "unclear": "unclear",
}
"""The most telling first."""
_CURES = {"blur": ": hold the cup still", "dirty": ": wipe the glass"}


def judge(area: Area, found: Found, view: View, expect: int | None, square: bool) -> Reading:
    """`square` says that the camera is known to face the plate squarely."""
    leanings = leaning_chances(found.dice, area, square)
    judged = [
        _die(area, found, look, leaning, view, expect) for look, leaning in zip(found.dice, leanings, strict=True)
    ]
    dice = tuple(sorted((die for die, _ in judged), key=lambda die: (die.y, die.x)))
    problems, values = [problem for _, problem in judged], sorted(die.value for die in dice)
    # Once the count is right, it takes more than a hint of another die to cast doubt.
    hinted = expect != len(dice) and (found.maybe or found.unexplained > _A_HINT)
    anything_else = hinted or found.smeared or found.unexplained > _A_WHOLE_DIE

    darkest, brightest = _levels(area.picture)
    counted = bool(dice) and expect in (None, len(dice)) and not anything_else and brightest >= _BLACK
    complete = counted and not any(0 in die.could_be for die in dice)

    def unsure(problem: Problem, reason: str) -> Reading:
        return Reading("unsure", values, dice, reason, problem, complete)

    if counted and not any(problems):
        return Reading("ok", values, dice, complete=True)
    if not dice and darkest > _WHITE:
        return unsure("glare", "too bright")
    if brightest < (_DIM if dice or anything_else else _BLACK):
        return unsure("dark", "too dark")
    if not dice and not anything_else:
        return Reading("empty", complete=True)
    if found.smeared:
        return unsure("blur", "the dice are blurred" + _CURES["blur"])
    for problem, doubt in _DOUBTS.items():
        if problem == "unclear" and dice and expect is not None and expect != len(dice):
            return unsure("count", _miscount(len(dice), expect))
        if count := problems.count(problem):
            which = "one die is" if count == 1 else f"{count} dice are"
            return unsure(problem, f"{which} {doubt}{_CURES.get(problem, '')}")
    return unsure("unclear", "there may be another die" if dice else "no die is clear")


def _die(area: Area, found: Found, look: Look, leaning: float, view: View, expect: int | None) -> tuple[Die, Problem]:
    spot, (height, width) = look.spot, area.picture.shape[:2]
    faults: dict[Problem, float] = {
        "blur": look.flag("blur"),
        "leaning": leaning,
        # White pips can look like an LED's image. But on a bare face both mean a one, and a six has no pip to hide.
        "glare": 0 if look.shown in (1, 6) and look.confidence > _BARE else look.flag("glare"),
        "dirty": look.flag("dirty"),
    }
    cut_off = min(spot.x, spot.y, width - spot.x, height - spot.y) < 0.42 * spot.size
    odd_size = not 0.4 < spot.size / statistics.median(die.spot.size for die in found.dice) < 2.5
    sure = (
        look.sure_if_a_die if expect == len(found.dice) else look.sure
    )  # The right count vouches for its being a die.
    otherwise: Problem = "" if sure and not cut_off and not odd_size else "unclear"
    problem = next((fault for fault, chance in faults.items() if chance > _FLAGGED[fault]), otherwise)
    value, confidence = 7 - look.shown if view == "below" else look.shown, look.confidence * (1 - max(faults.values()))
    doubt = _DOUBTS.get(problem, "")
    could_be = tuple(range(0 if look.is_die < 0.95 else 1, 7)) if doubt else (value,)
    x, y = spot.x + area.left, spot.y + area.top
    return Die(x, y, spot.size, value, confidence, doubt, spot.angle, could_be), problem


def _levels(picture: Frame) -> tuple[float, float]:
    """The darkest and the brightest parts of a picture, leaving out single noisy pixels."""
    small = cv2.blur(cv2.resize(picture, (160, 160), interpolation=cv2.INTER_NEAREST), (2, 2))
    return float(small.min()), float(small.max())


def _miscount(seen: int, expect: int) -> str:
    if seen < expect:
        return f"{seen} of {expect} seen"
    return f"{seen} seen, {expect} expected: take {'one' if seen - expect == 1 else seen - expect} out"
