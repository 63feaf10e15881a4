"""Whether a picture is good enough to read, and what to do if not."""

from collections.abc import Mapping, Sequence

from companion.language import _, numeral, percentage
from companion.runtime.checks import Check
from vision import Die, Frame
from vision.calibration import survey
from vision.frames import Circle

LEAST_DIE_PX = 35
MOST_BLUR_A_DIE = 1 / 20  # A quarter of a pip's width.
MOST_BLUR_PX = 3.0
MOST_GLARE = 0.001  # About the area of one pip.
DARKEST = 60


def judge_focus(frame: Frame, die_px: float | None) -> Check:
    blur = survey.blur_px(frame)
    if blur is None:
        return Check(
            "focus", _("The picture has no edge to judge by."), _("Put a cup of dice on a window, in the light.")
        )
    found = _("Edges are blurred by {pixels} px.", pixels=numeral(round(blur, 1)))
    if blur <= max(MOST_BLUR_PX, (die_px or 0) * MOST_BLUR_A_DIE):
        return Check("focus", found)
    cure = _("Peel any film off the lens, and calibrate. Turn a Module 2's lens by hand; move a webcam further away.")
    return Check("focus", found, cure)


def judge_die_size(die_px: float) -> Check:
    cure = _("The reader wants {pixels} or more: move the camera nearer, or use larger dice.", pixels=LEAST_DIE_PX)
    return Check(
        "die size", _("A die is {pixels} px across.", pixels=round(die_px)), "" if die_px >= LEAST_DIE_PX else cure
    )


def judge_exposure(frame: Frame, dice: Sequence[Circle], locked: bool) -> Check:
    level = survey.highlight(frame, dice)
    how = _("The exposure is locked.") if locked else _("It is left automatic, since this camera would not keep one.")
    found = " ".join((how, _("The dice reach a brightness of {level} out of 255.", level=round(level))))
    return Check("exposure", found, "" if level >= DARKEST else _("That is too dark: check the light, or add a strip."))


def judge_glare(frame: Frame, covered: Mapping[int, tuple[Circle, Sequence[Die]]]) -> Check:
    """`covered` has the windows with a cup on, by number from 1. Through any other, the room's lamps would count."""
    shares = {number: survey.glare(frame, circle, dice) for number, (circle, dice) in covered.items()}
    worst = max(shares, key=shares.__getitem__)
    if shares[worst] <= MOST_GLARE:
        return Check("glare", _("None in window {numbers}.", numbers=", ".join(map(str, shares))))
    cure = _("Move the light whose image falls there, and cover the Pi's own lamps.")
    return Check(
        "glare", _("{share} of window {number} is burnt out.", share=percentage(shares[worst], 1), number=worst), cure
    )
