"""The test roll: what the camera reads, against what the builder sees on top."""

from collections import Counter
from collections.abc import Sequence

from companion.runtime.checks import Check
from vision import Reading
from vision.frames import View

CHECK = "test roll"


def judge_roll(readings: Sequence[Reading], faces: Sequence[int], view: View) -> Check:
    """Of several windows, the one that comes nearest to `faces` is taken to be the builder's."""
    rolled, flipped = sorted(faces), sorted(7 - face for face in faces)
    reading = max(readings, key=lambda r: (bool(r.values), r.values in (rolled, flipped), _shared(r.values, rolled)))
    if reading.status == "empty":
        return Check(CHECK, "The camera sees no dice.", "Put the cup on a window.")
    if reading.status != "ok":
        return Check(CHECK, f"The camera is unsure: {reading.reason}.", "Put that right, or roll again.")
    read = f"The camera read {', '.join(map(str, reading.values))}"
    if reading.values == rolled:
        # Two pairs of opposite faces that make 7 leave the third no choice.
        if rolled == flipped or len({min(face, 7 - face) for face in rolled}) < 2:
            return Check(CHECK, f"{read}, but this roll could hide a wrong view or odd dice.", "Roll again.")
        return Check(CHECK, f"{read}, as you did.")
    if reading.values == flipped:
        other = "above" if view == "below" else "below"
        cure = f'If the camera is {other} the dice, put view = "{other}" in the settings and start the table again.'
        return Check(CHECK, f"{read}: each is the opposite face.", cure)
    sevens = " Then turn a die over: its opposite faces must make 7, or it cannot be read from below."
    return Check(CHECK, f"{read}, which is not your roll.", "Check what you entered." + sevens * (view == "below"))


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    return (Counter(one) & Counter(other)).total()
