"""Checks that dice which were set aside between rolls come back as they left. All of it is secret."""

from collections import Counter

from msgspec import Struct

from companion.actions import Dice
from vision import Reading
from vision.watching.places import moved_dice


class KeptDice(Struct):
    """For one turn. Unlike the count of rolls, which everybody sees, it may go by the dice's values."""

    last: Reading | None = None
    throws: tuple[Dice, ...] = ()  # the hand that dice were set aside from, and each throw since
    changed_from: Dice | None = None  # that hand, once its dice have come back with a face that no throw gave

    def see(self, now: Reading, count: int) -> None:
        seen, dice = len(now.values), tuple(now.values)
        if not (now.status == "ok" and seen == count) and not (now.problem in ("", "count") and seen < count):
            return
        last, self.last = self.last, now
        thrown = last is None or _was_thrown(last, now)
        if seen < count:
            if thrown:
                self.throws = (*(self.throws or ([tuple(last.values)] if last else [])), dice)
            return
        if self.throws and not thrown and Counter(dice) - Counter(face for each in self.throws for face in each):
            self.changed_from = self.changed_from or self.throws[0]
        self.throws = ()


def _was_thrown(before: Reading, after: Reading) -> bool:
    """Whether more has happened than dice leaving or arriving. Places alone often line up by chance."""
    arrived = max(0, len(after.values) - len(before.values))
    return max(moved_dice(before, after), (Counter(after.values) - Counter(before.values)).total()) > arrived
