"""The test roll: what the camera reads, against what the builder sees on top."""

from collections import Counter
from collections.abc import Sequence

from hardware.findings import Finding
from vision import Reading
from vision.frames import View

CHECK = "test roll"


def judge_roll(readings: Sequence[Reading], faces: Sequence[int], view: View) -> Finding:
    """Of several windows, the one that comes nearest to `faces` is taken to be the builder's."""
    rolled, flipped = sorted(faces), sorted(7 - face for face in faces)
    reading = max(readings, key=lambda r: (bool(r.values), r.values in (rolled, flipped), _shared(r.values, rolled)))
    if reading.status == "empty":
        return Finding(CHECK, "The camera sees no dice.", "Put the cup on a window.")
    if reading.status != "ok":
        return Finding(CHECK, f"The camera is unsure: {reading.reason}.", "Put that right, or roll again.")
    read = f"The camera read {', '.join(map(str, reading.values))}"
    if reading.values == rolled:
        # Two pairs of opposite faces that make 7 leave the third no choice.
        if rolled == flipped or len({min(face, 7 - face) for face in rolled}) < 2:
            return Finding(CHECK, f"{read}, but this roll could hide a wrong view or odd dice.", "Roll again.")
        return Finding(CHECK, f"{read}, as you did.")
    if reading.values == flipped:
        other = "above" if view == "below" else "below"
        cure = f'If the camera is {other} the dice, put view = "{other}" in the settings and start the table again.'
        return Finding(CHECK, f"{read}: each is the opposite face.", cure)
    sevens = " Then turn a die over: its opposite faces must make 7, or it cannot be read from below."
    return Finding(CHECK, f"{read}, which is not your roll.", "Check what you entered." + sevens * (view == "below"))


def _shared(one: Sequence[int], other: Sequence[int]) -> int:
    return (Counter(one) & Counter(other)).total()
