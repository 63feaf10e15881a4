"""Decides how sure a reading is, and puts any doubt into words."""

import math
import statistics

import cv2
import numpy as np

from vision.crops import FLAGS
from vision.finder import BEST_PX, Finding, Spot
from vision.frames import Frame, View
from vision.looks import Look
from vision.reading import Die, Problem, Reading
from vision.search import Area, unexplained

_SURE = 0.97
_FLAGGED = 0.4
_MAYBE_A_DIE = 0.2
_LEFT_OVER = 0.45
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


def distinct(looks: list[Look]) -> list[Look]:
    """What may be dice, without a second look at the same die, or at one of its pips or sides."""
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.is_die * look.confidence * (1 + look.spot.score)):
        if look.is_die > _MAYBE_A_DIE and not any(_overlap(look, other) for other in kept):
            kept.append(look)
    return kept


def judge(area: Area, findings: list[Finding], looks: list[Look], view: View, expect: int | None) -> Reading:
    seen = [look for look in looks if look.is_die >= 0.5]
    spots = [look.spot for look in seen]
    problems = [_problem(area, look) for look in seen]
    dice = tuple(_die(area, look, view, problem) for look, problem in zip(seen, problems, strict=True))
    values = sorted(die.value for die in dice)
    left_over = len(looks) > len(seen) or _stuff_left(area, findings, spots)
    miscounted = bool(dice) and expect is not None and expect != len(dice)

    def unsure(problem: Problem, reason: str) -> Reading:
        return Reading("unsure", values, dice, reason, problem)

    if dice and not (left_over or miscounted or any(problems)):
        return Reading("ok", values, dice)
    darkest, brightest = _levels(area.picture)
    if not dice and darkest > _WHITE:
        return unsure("glare", "too bright")
    if brightest < (_DIM if dice or left_over else _BLACK):
        return unsure("dark", "too dark")
    if not dice and not left_over:
        return Reading("empty")
    for problem, doubt in _DOUBTS.items():
        if problem == "unclear" and expect is not None and miscounted:
            return unsure("count", _miscount(len(dice), expect))
        if count := problems.count(problem):
            return unsure(
                problem, f"{'one die is' if count == 1 else f'{count} dice are'} {doubt}{_CURES.get(problem, '')}"
            )
    return unsure("unclear", "there may be another die" if dice else "no die is clear")


def _overlap(look: Look, surer: Look) -> bool:
    # Two whole faces cannot be this near. A doubtful one, a little farther off, is the side of the surer die.
    reach = 0.55 if look.is_die > 0.9 else 0.8
    return (
        math.hypot(look.spot.x - surer.spot.x, look.spot.y - surer.spot.y)
        < reach * (look.spot.size + surer.spot.size) / 2
        or look.spot.apart(surer.spot) < 0.45
    )


def _problem(area: Area, look: Look) -> Problem:
    flags = dict(zip(FLAGS, look.flags.tolist(), strict=True))
    for problem in _DOUBTS:
        if flags.get(problem, 0) > _FLAGGED:
            return problem
    height, width = area.picture.shape[:2]
    spot = look.spot
    cut_off = min(spot.x, spot.y, width - spot.x, height - spot.y) < 0.42 * spot.size
    return "unclear" if look.confidence < _SURE or look.patterned < 0.5 or cut_off else ""


def _die(area: Area, look: Look, view: View, problem: Problem) -> Die:
    spot, value = look.spot, 7 - look.shown if view == "below" else look.shown
    confidence = look.confidence * (1 - float(look.flags.max()))
    return Die(
        spot.x + area.left, spot.y + area.top, spot.size, value, confidence, _DOUBTS.get(problem, ""), spot.angle
    )


def _stuff_left(area: Area, findings: list[Finding], spots: list[Spot]) -> bool:
    if spots:  # Only the scale that suits these dice has a say: at the others the finder is out of its depth.
        size = statistics.median(spot.size for spot in spots)
        findings = [min(findings, key=lambda finding: abs(math.log(size * finding.scale / BEST_PX)))]
    return any(unexplained(area, finding, spots) > _LEFT_OVER for finding in findings)


def _levels(picture: Frame) -> tuple[float, float]:
    """The darkest and the brightest parts of a picture, leaving out single noisy pixels."""
    step = max(1, max(picture.shape) // 200)
    small = cv2.blur(np.ascontiguousarray(picture[::step, ::step]), (2, 2))
    return float(small.min()), float(small.max())


def _miscount(seen: int, expect: int) -> str:
    if seen < expect:
        return f"{seen} of {expect} seen"
    return f"{seen} seen, {expect} expected: take {'one' if seen - expect == 1 else seen - expect} out"
