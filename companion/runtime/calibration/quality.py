"""Whether a picture is good enough to read, and what to do if not."""

from collections.abc import Mapping, Sequence

from companion.runtime.checks import Check
from vision import Die, Frame, survey
from vision.frames import Circle

LEAST_DIE_PX = 35
MOST_BLUR_A_DIE = 1 / 20  # A quarter of a pip's width.
MOST_BLUR_PX = 3.0
MOST_GLARE = 0.001  # About the area of one pip.
DARKEST = 60


def judge_focus(frame: Frame, die_px: float | None) -> Check:
    blur = survey.blur_px(frame)
    if blur is None:
        return Check("focus", "The picture has no edge to judge by.", "Put a cup of dice on a window, in the light.")
    found = f"Edges are blurred by {blur:.1f} px."
    if blur <= max(MOST_BLUR_PX, (die_px or 0) * MOST_BLUR_A_DIE):
        return Check("focus", found)
    cure = "Peel any film off the lens, and calibrate. Turn a Module 2's lens by hand; move a webcam further away."
    return Check("focus", found, cure)


def judge_die_size(die_px: float) -> Check:
    cure = f"The reader wants {LEAST_DIE_PX} or more: move the camera nearer, or use larger dice."
    return Check("die size", f"A die is {die_px:.0f} px across.", "" if die_px >= LEAST_DIE_PX else cure)


def judge_exposure(frame: Frame, dice: Sequence[Circle], locked: bool) -> Check:
    level = survey.highlight(frame, dice)
    how = "Locked" if locked else "Left automatic, since this camera would not keep one"
    found = f"{how}. The dice reach {level:.0f} of 255."
    return Check("exposure", found, "" if level >= DARKEST else "That is too dark: check the light, or add a strip.")


def judge_glare(frame: Frame, covered: Mapping[int, tuple[Circle, Sequence[Die]]]) -> Check:
    """`covered` has the windows with a cup on, by number from 1. Through any other, the room's lamps would count."""
    shares = {number: survey.glare(frame, circle, dice) for number, (circle, dice) in covered.items()}
    worst = max(shares, key=shares.__getitem__)
    if shares[worst] <= MOST_GLARE:
        return Check("glare", f"None in window {', '.join(map(str, shares))}.")
    cure = "Move the light whose image falls there, and cover the Pi's own lamps."
    return Check("glare", f"{shares[worst]:.1%} of window {worst} is burnt out.", cure)
