"""Bids, their ladder, and how dice count towards them."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.rules import words

FACES = range(1, 7)


@dataclass(frozen=True)
class Bid:
    count: int
    face: int

    def __str__(self) -> str:
        return words.of_face(self.count, self.face)

    def rung(self, ones: str) -> tuple[int, int]:
        """Its place on the ladder. Wild ones are half as likely, so they are worth double."""
        return (2 * self.count, 7) if ones == "wild" and self.face == 1 else (self.count, self.face)

    def mark(self, die: int, ones: str) -> str:
        if die == self.face:
            return "match"
        return "wild" if die == 1 and ones != "normal" else "miss"

    def matches(self, dice: Iterable[int], ones: str) -> int:
        return sum(self.mark(die, ones) != "miss" for die in dice)


def lowest_count(standing: Bid | None, face: int, ones: str) -> int:
    """The least count of a face that beats the standing bid, however few dice there are."""
    count = 1
    while standing and Bid(count, face).rung(ones) <= standing.rung(ones):
        count += 1
    return count
