"""What the camera has seen of one seat's cup in this round. All of it is secret."""

from collections import Counter
from dataclasses import dataclass

from companion.rules.hands import POKER_DICE
from companion.table.rig import Sight


@dataclass
class Hand:
    latest: Sight  # the last still one
    sure: Sight | None = None  # the last that was sure, for as long as its dice have not moved
    sealed: Sight | None = None
    rolled: Sight | None = None  # how the dice lay after the last poker roll
    rolls: int = 0

    def take(self, sight: Sight, count: int) -> None:
        self.latest = sight
        if sight.sure and len(sight.dice) == count:
            self.sure = sight
        elif self.sure and sight.moved_since(self.sure) > max(0, len(sight.dice) - count):
            # These are no longer the dice that the reader was sure of.
            self.sure = None

    def counting(self, count: int) -> Sight:
        """The reading that counts. A cup half lifted for a peek does not replace a whole one."""
        return self.latest if len(self.latest.dice) == count or not self.sure else self.sure

    def count_roll(self, sight: Sight, entered: int) -> None:
        """Goes by dice that have moved, never by their values. `entered` is how many rolls the table has."""
        partly_hidden = len(sight.dice) < POKER_DICE and sight.problem not in ("", "count")
        if partly_hidden or sight.problem == "leaning" or len(sight.dice) > POKER_DICE:
            return
        if self.rolled is None:
            self.rolled, self.rolls = sight, max(1, entered)
            return
        # Kept dice that come back from under a hand, or from off the window, are new to the camera but not rolled.
        returned = max(0, len(sight.dice) - len(self.rolled.dice))
        if sight.moved_since(self.rolled) > returned:
            self.rolled, self.rolls = sight, self.rolls + 1
        elif returned:
            self.rolled = sight

    def was_shaken(self) -> bool:
        """Whether a reading that differs from the seal came of a new shake, rather than one nudged die."""
        if self.sure is None or self.sealed is None or len(self.sure.dice) <= 2:
            return True
        # Shaken dice often slide into the same corner of the cup, so their places alone would miss many a shake.
        turned = (Counter(self.sure.dice) - Counter(self.sealed.dice)).total()
        return max(turned, self.sure.moved_since(self.sealed)) >= 2

    def hint(self, count: int) -> str | None:
        """All that may be said of a cup before the reveal."""
        seen = len(self.latest.dice)
        if self.latest.problem == "leaning":
            return "A die is leaning"
        if seen == count + 1:
            return "Take one out"
        return None if seen == count else f"{seen} of {count} seen"
