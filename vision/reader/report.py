"""Turns opinions into a reading, and puts their doubts into words."""

import cv2

from vision.area import Area
from vision.frames import Frame, View
from vision.reader.crops import LOGO
from vision.reader.decide import Opinion
from vision.reader.hints import Hints
from vision.reader.logos import is_belied, pictured
from vision.reader.things import Thing
from vision.reading import PICTURED, TOO_BRIGHT, Die, Problem, Reading

_WORDS: dict[Problem, str] = {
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
_DIE_LIKE = 0.6
"""Empty is a claim. It is not made against any network, since with no dice the weigher has none to compare."""


def report(area: Area, opinions: list[Opinion], hints: Hints) -> Reading:
    view, expect, _, logo = hints
    taken = [(each.thing, each) for each in opinions if each.thing and each.is_die]
    belied = bool(logo and is_belied(area.picture, [(thing, each.faces[0]) for thing, each in taken], logo))
    dice = tuple(sorted((_die(*each, area, view, belied) for each in taken), key=lambda die: (die.y, die.x)))
    values, doubts = sorted(die.value for die in dice), [die.doubt for die in dice]
    others = [each.doubts[0] for each in opinions if each.doubts and not each.is_die]
    counted = bool(dice) and expect in (None, len(dice)) and not others
    risk = sum(each.risk for each in opinions) if all(die.confidence for die in dice) else 1
    confidence = max(1 - risk, 0)
    if counted and not any(doubts):
        return Reading("ok", values, dice, complete=True, confidence=confidence)

    def unsure(problem: Problem, reason: str) -> Reading:
        complete = counted and all(die.could_be[0] for die in dice)
        return Reading("unsure", values, dice, reason, problem, complete, confidence)

    darkest, brightest = _levels(area.picture)
    if darkest > _WHITE:
        return unsure("glare", TOO_BRIGHT)
    if brightest < (_DIM if dice or others else _BLACK):
        return unsure("dark", "too dark")
    die_like = (max(each.thing.rough, each.thing.spot.score) > _DIE_LIKE for each in opinions if each.thing)
    if not (dice or others or any(die_like)):
        return Reading("empty", complete=True, confidence=confidence)
    if _WORDS["blur"] in doubts or (not dice and "blur" in others):
        return unsure("blur", "the dice are blurred" + _CURES["blur"])
    if dice and expect is not None and len(dice) > expect:
        return unsure("count", f"{len(dice)} seen, {expect} expected: take {_number(len(dice) - expect)} out")
    if counted and PICTURED in doubts:
        return unsure("unclear", "a die has a picture in place of pips: set the logo")
    for problem, words in _WORDS.items():
        if problem == "unclear" and dice and expect is not None and len(dice) < expect:
            return unsure("count", f"{len(dice)} of {expect} seen")
        if count := doubts.count(words):
            cure = _CURES.get(problem, "")
            return unsure(problem, f"{_number(count)} {'die is' if count == 1 else 'dice are'} {words}{cure}")
    if "glare" in others:
        return unsure("glare", "glare may hide a die")
    return unsure("unclear", "there may be another die" if dice else "no die is clear")


def _die(thing: Thing, opinion: Opinion, area: Area, view: View, belied: bool) -> Die:
    """`belied` says that a picture may stand for either value."""
    spot, doubts, (shown, runner_up) = thing.spot, opinion.doubts, opinion.faces
    faces = {shown, runner_up} if "runner-up" in doubts else {shown}
    is_picture = not doubts and pictured(thing) > 0.5
    unknown = shown == LOGO or (belied and pictured(thing) > 0.5)
    if LOGO in faces or any(doubt in _WORDS for doubt in doubts):
        faces = set(range(1, 7))
    elif unknown:
        faces |= {1, 6}
    fault = next((words for problem, words in _WORDS.items() if [problem] == doubts[:1]), _WORDS["unclear"])
    doubt = PICTURED if unknown and fault == _WORDS["unclear"] and "no die" not in doubts else fault * bool(doubts)

    def rolled(face: int) -> int:
        return 7 - face if view == "below" else face

    value, could_be = (
        rolled(1 if shown == LOGO else shown),
        (0,) * ("no die" in doubts) + (*sorted(map(rolled, faces)),),
    )
    confidence = 0 if unknown else 1 - opinion.risk
    return Die(
        spot.x + area.left, spot.y + area.top, spot.size, value, confidence, doubt, spot.angle, could_be, is_picture
    )


def _levels(picture: Frame) -> tuple[float, float]:
    """The darkest and the brightest parts of a picture, leaving out single noisy pixels."""
    small = cv2.blur(cv2.resize(picture, (128, 128), interpolation=cv2.INTER_NEAREST), (2, 2))
    return float(small.min()), float(small.max())


def _number(count: int) -> str:
    return "one" if count == 1 else str(count)
