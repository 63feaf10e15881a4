"""What the camera has seen of one seat's cup in this round. All of it is secret."""

from collections import Counter

from msgspec import Struct, field

from companion.cups.kept import KeptDice
from companion.language import _
from vision import Reading
from vision.watching.places import moved_dice
from vision.watching.watch import Sighting


def reading(sighting: Sighting) -> Reading:
    """Only a still window's sighting is ever kept, and that has one."""
    assert sighting.reading
    return sighting.reading


def values(sighting: Sighting) -> list[int]:
    return reading(sighting).values


def moved(earlier: Sighting, later: Sighting) -> int:
    """How many dice lie where none did before, by their places alone."""
    return moved_dice(reading(earlier), reading(later))


class Tracker(Struct):
    window: int
    latest: Sighting  # the last still one
    sure: Sighting | None = None  # the last that was sure, for as long as its dice have not moved
    sealed: Sighting | None = None
    rolled: Sighting | None = None  # how the dice lay after the last roll
    rolls: int = 0
    kept: KeptDice = field(default_factory=KeptDice)

    def take(self, sighting: Sighting, count: int) -> None:
        self.latest, seen = sighting, len(values(sighting))
        if reading(sighting).status == "ok" and seen == count:
            self.sure = sighting
        elif self.sure and moved(self.sure, sighting) > max(0, seen - count):
            # These are no longer the dice that the reader was sure of.
            self.sure = None

    def counting(self, count: int) -> Sighting:
        """The reading that counts. A cup half lifted for a peek does not replace a whole one."""
        return self.latest if len(values(self.latest)) == count or not self.sure else self.sure

    def count_roll(self, sighting: Sighting, count: int, entered: int) -> None:
        """Goes by dice that have moved, never by their values. `entered` is how many rolls the table has."""
        seen, problem = len(values(sighting)), reading(sighting).problem
        if (seen < count and problem not in ("", "count")) or problem == "leaning" or seen > count:
            return
        if self.rolled is None:
            self.rolled, self.rolls = sighting, max(1, entered)
            return
        # Kept dice that come back from under a hand, or from off the window, are new to the camera but not rolled.
        returned = max(0, seen - len(values(self.rolled)))
        if moved(self.rolled, sighting) > returned:
            self.rolled, self.rolls = sighting, self.rolls + 1
        elif returned:
            self.rolled = sighting

    def was_shaken(self) -> bool:
        """Whether a reading that differs from the seal came of a new shake, rather than one nudged die."""
        if self.sure is None or self.sealed is None or len(values(self.sure)) <= 2:
            return True
        # Shaken dice often slide into the same corner of the cup, so their places alone would miss many a shake.
        turned = (Counter(values(self.sure)) - Counter(values(self.sealed))).total()
        return max(turned, moved(self.sealed, self.sure)) >= 2

    def hint(self, count: int) -> str | None:
        seen = len(values(self.latest))
        if reading(self.latest).problem == "leaning":
            return _("A die is leaning: jiggle the cup")
        if seen == count + 1:
            return _("Take one out")
        return None if seen == count else _("{seen} of {count} seen", seen=seen, count=count)
