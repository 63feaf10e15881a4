"""Turns a decision into a reading, and puts its doubts into words."""

import cv2

from vision.area import Area
from vision.frames import Frame, View
from vision.reader.decide import NO_DIE, PICTURE, Decision, Thing
from vision.reader.logos import is_belied, is_pictured
from vision.reader.networks import FAULTS
from vision.reading import PICTURED, TOO_BRIGHT, Die, Problem, Reading

DOUBTS: dict[Problem, str] = {
    "blur": "blurred",
    "leaning": "leaning",
    "glare": "in glare",
    "dirty": "partly hidden",
    "unclear": "unclear",
}
"""The most telling first."""
_CURES = {"blur": ": hold the cup still", "dirty": ": wipe the glass"}
_BLACK, _DIM, _WHITE = 12, 45, 250
"""Levels. A picture that is all black or all white could hide anything, and a dim one explains a doubt."""


def report(area: Area, decision: Decision, view: View, expect: int | None, logo: int | None) -> Reading:
    belied = logo is not None and is_belied(area.picture, decision.dice, logo)
    dice = tuple(sorted((_die(thing, area, view, belied) for thing in decision.dice), key=lambda die: (die.y, die.x)))
    values, doubts = sorted(die.value for die in dice), [die.doubt for die in dice]
    confidence = decision.confidence * all(die.confidence for die in dice)
    counted = bool(dice) and expect in (None, len(dice)) and not decision.others
    if counted and not any(doubts):
        return Reading("ok", values, dice, complete=True, confidence=confidence)

    def unsure(problem: Problem, reason: str) -> Reading:
        complete = counted and all(die.could_be[0] for die in dice)
        return Reading("unsure", values, dice, reason, problem, complete, confidence)

    darkest, brightest = _levels(area.picture)
    if darkest > _WHITE:
        return unsure("glare", TOO_BRIGHT)
    if brightest < (_DIM if dice or decision.others else _BLACK):
        return unsure("dark", "too dark")
    if not dice and not decision.others:
        return Reading("empty", complete=True, confidence=confidence)
    if DOUBTS["blur"] in doubts or any(look.faults[FAULTS.index("blur")] > 0.5 for look in decision.others):
        return unsure("blur", "the dice are blurred" + _CURES["blur"])
    if dice and expect is not None and len(dice) > expect:
        return unsure("count", f"{len(dice)} seen, {expect} expected: take {_number(len(dice) - expect)} out")
    if counted and PICTURED in doubts:
        return unsure("unclear", "a die has a picture in place of pips: set the logo")
    for problem, doubt in DOUBTS.items():
        if problem == "unclear" and dice and expect is not None and len(dice) < expect:
            return unsure("count", f"{len(dice)} of {expect} seen")
        if count := doubts.count(doubt):
            cure = _CURES.get(problem, "")
            return unsure(problem, f"{_number(count)} {'die is' if count == 1 else 'dice are'} {doubt}{cure}")
    return unsure("unclear", "there may be another die" if dice else "no die is clear")


def _die(thing: Thing, area: Area, view: View, belied: bool) -> Die:
    """`belied` says that a picture may stand for either value."""
    spot, outcomes = thing.look.spot, {thing.face, *thing.doubts}
    fault = next((doubt for problem, doubt in DOUBTS.items() if problem in outcomes), "")
    pictured = is_pictured(thing) and not fault and NO_DIE not in outcomes
    if unknown := thing.face == PICTURE or (belied and is_pictured(thing)):
        outcomes |= {1, 6}
    faces = [face for face in range(1, 7) if fault or PICTURE in outcomes or face in outcomes]
    doubt = PICTURED if unknown and pictured else fault or (DOUBTS["unclear"] if len(outcomes) > 1 else "")

    def rolled(face: int) -> int:
        return 7 - face if view == "below" else face

    value = rolled(1 if thing.face == PICTURE else thing.face)
    could_be = (0,) * (NO_DIE in outcomes) + tuple(sorted(map(rolled, faces)))
    x, y, confidence = spot.at.real + area.left, spot.at.imag + area.top, 0 if unknown else thing.confidence
    return Die(x, y, spot.size, value, confidence, doubt, spot.angle, could_be, pictured)


def _levels(picture: Frame) -> tuple[float, float]:
    """The darkest and the brightest parts of a picture, leaving out single noisy pixels."""
    small = cv2.blur(cv2.resize(picture, (128, 128), interpolation=cv2.INTER_NEAREST), (2, 2))
    return float(small.min()), float(small.max())


def _number(count: int) -> str:
    return "one" if count == 1 else str(count)
