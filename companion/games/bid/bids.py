"""Bids, which beats which, how dice count towards them, and their exact chances."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from companion.actions import ClaimMove, Count, Face
from companion.games.bid.options import Ones
from companion.games.common.interface import Mark
from companion.games.common.state import FACES, Claim, Claimed
from companion.games.common.wording import of_face
from companion.language import _, plural

_STAR = 6
_stars = plural("{count} star", "{count} stars")


class MakeBid(ClaimMove, frozen=True, tag="bid"):
    count: Count
    face: Face
    zhai: bool = False


class Bid(Claimed, frozen=True, omit_defaults=True):
    count: Count
    face: Face
    zhai: bool = False
    # These two say only how it is put into words. `following` sets them.
    fei: bool = False
    star: bool = False

    def __str__(self) -> str:
        said = _stars(self.count) if self.star else of_face(self.count, self.face)
        return _("{bid} zhai", bid=said) if self.zhai else _("{bid} fei", bid=said) if self.fei else said

    def following(self, standing: "Bid | None", ones: Ones) -> "Bid":
        """As the rules take it. A bid on ones is zhai whether or not anybody says so."""
        zhai = self.zhai or (ones == "zhai" and self.face == 1)
        fei = bool(standing and standing.zhai and not zhai)
        return Bid(self.count, self.face, zhai, fei, ones == "stars" and self.face == _STAR)

    def by(self, seat: int) -> MakeBid:
        return MakeBid(seat, self.count, self.face, self.zhai)

    def rung(self, ones: Ones) -> tuple[int, int]:
        """Its place on the ladder. The wild face is half as likely as the rest, so it is mostly worth double."""
        if (ones, self.face) == ("stars", _STAR):
            return 2 * self.count, 0
        if self.face == 1 and ones in ("wild", "zhai"):
            return self.count * (2 if ones == "wild" else 1), 7
        return self.count, self.face

    def beats(self, standing: "Bid", ones: Ones) -> bool:
        """Zhai bids have a ladder of their own, and only the count matters on the way there or back."""
        if self.zhai == standing.zhai:
            return self.rung(ones) > standing.rung(ones)
        return self.count >= (standing.count - 1 if self.zhai else 2 * standing.count)

    def wild(self, ones: Ones) -> int | None:
        """The face that counts as any other."""
        return None if self.zhai or ones == "normal" else _STAR if ones == "stars" else 1

    def mark(self, die: int, ones: Ones) -> Mark:
        return "match" if die == self.face else "wild" if die == self.wild(ones) else "miss"

    def matches(self, dice: Iterable[int], ones: Ones) -> int:
        counting = self.face, self.wild(ones)
        return sum(die in counting for die in dice)

    def each(self, ones: Ones) -> float:
        """The chance that one unseen die counts."""
        return self.matches(FACES, ones) / 6

    def chance(self, ones: Ones, total: int, known: Sequence[int] = ()) -> float:
        """That it holds over `total` dice, when some of them are known."""
        return at_least(self.count - self.matches(known, ones), total - len(known), self.each(ones))


def bid_of(claim: Claim) -> Bid:
    assert isinstance(claim.what, Bid)
    return claim.what


@cache
def at_least(needed: int, unseen: int, each: float) -> float:
    if needed <= 0:
        return 1.0
    return sum(math.comb(unseen, k) * each**k * (1 - each) ** (unseen - k) for k in range(needed, unseen + 1))
