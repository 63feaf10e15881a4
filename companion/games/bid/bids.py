"""Bids, their ladder, how dice count towards them, and their exact chances."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from companion.actions import ClaimMove, Count, Face
from companion.games.bid.options import Ones
from companion.games.common.interface import Mark
from companion.games.common.state import FACES, Claim, Claimed
from companion.games.common.wording import of_face


class MakeBid(ClaimMove, frozen=True, tag="bid"):
    count: Count
    face: Face


class Bid(Claimed, frozen=True):
    count: Count
    face: Face

    def __str__(self) -> str:
        return of_face(self.count, self.face)

    def by(self, seat: int) -> MakeBid:
        return MakeBid(seat, self.count, self.face)

    def rung(self, ones: Ones) -> tuple[int, int]:
        """Its place on the ladder. Wild ones are half as likely, so they are worth double."""
        return (2 * self.count, 7) if ones == "wild" and self.face == 1 else (self.count, self.face)

    def mark(self, die: int, ones: Ones) -> Mark:
        if die == self.face:
            return "match"
        return "wild" if die == 1 and ones != "normal" else "miss"

    def matches(self, dice: Iterable[int], ones: Ones) -> int:
        return sum(self.mark(die, ones) != "miss" for die in dice)

    def chance(self, ones: Ones, total: int, known: Sequence[int] = ()) -> float:
        """That it holds over `total` dice, when some of them are known."""
        return at_least(self.count - self.matches(known, ones), total - len(known), match_chance(self.face, ones))


def bid_of(claim: Claim) -> Bid:
    assert isinstance(claim.what, Bid)
    return claim.what


@cache
def lowest_count(standing: Bid | None, face: int, ones: Ones) -> int:
    """The least count of a face that beats the standing bid, however few dice there are."""
    count = 1
    while standing and Bid(count, face).rung(ones) <= standing.rung(ones):
        count += 1
    return count


def match_chance(face: int, ones: Ones) -> float:
    return Bid(1, face).matches(FACES, ones) / 6


@cache
def at_least(needed: int, unseen: int, each: float) -> float:
    if needed <= 0:
        return 1.0
    return sum(math.comb(unseen, k) * each**k * (1 - each) ** (unseen - k) for k in range(needed, unseen + 1))
