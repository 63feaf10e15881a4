"""The test roll: what the camera reads, against what the builder sees on top."""

from collections import Counter
from collections.abc import Sequence

from companion.cups.reveal import problem_of
from companion.language import _
from companion.runtime.checks import Check
from companion.table.questions import unsure_of
from vision import Reading
from vision.frames import View

CHECK = "test roll"


def judge_roll(readings: Sequence[Reading], faces: Sequence[int], view: View) -> Check:
    """Of several windows, the one that comes nearest to `faces` is taken to be the builder's."""
    rolled, flipped = sorted(faces), sorted(7 - face for face in faces)
    reading = max(readings, key=lambda r: (bool(r.values), r.values in (rolled, flipped), _shared(r.values, rolled)))
    if reading.status == "empty":
        return Check(CHECK, _("The camera sees no dice."), _("Put the cup on a window."))
    if reading.status != "ok":
        why = unsure_of(problem_of(reading), len(reading.dice), len(faces), reading.wants_logo)
        unsure = _("The camera is unsure: {reason}.", reason=why)
        return Check(CHECK, unsure, _("Put that right, or roll again."))
    dice = ", ".join(map(str, reading.values))
    if reading.values == rolled:
        # Two pairs of opposite faces that make 7 leave the third no choice.
        if rolled == flipped or len({min(face, 7 - face) for face in rolled}) < 2:
            found = _("The camera read {dice}, but this roll could hide a wrong view or odd dice.", dice=dice)
            return Check(CHECK, found, _("Roll again."))
        return Check(CHECK, _("The camera read {dice}, as you did.", dice=dice))
    if reading.values == flipped:
        above = _('If the camera is above the dice, say so on the table\'s own page, or set view = "above".')
        below = _('If the camera is below the dice, say so on the table\'s own page, or set view = "below".')
        found = _("The camera read {dice}: each is the opposite face.", dice=dice)
        return Check(CHECK, found, above if view == "below" else below)
    cure = [_("Check what you entered.")]
    if view == "below":
        cure.append(_("Then turn a die over: its opposite faces must make 7, or it cannot be read from below."))
    return Check(CHECK, _("The camera read {dice}, which is not your roll.", dice=dice), " ".join(cure))


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    return (Counter(one) & Counter(other)).total()
