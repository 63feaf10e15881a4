"""Poker calls, their ladder, and when five dice make one true."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from typing import Annotated, Literal

from msgspec import Meta, field

from companion.actions import ClaimMove, Dice, Face
from companion.errors import MalformedError
from companion.games.common import wording
from companion.games.common.state import FACES, Claim, Claimed
from companion.games.poker.options import Truth
from companion.language import N_, _

Rank = Literal["pair", "two_pair", "three", "low_straight", "high_straight", "full_house", "four", "five"]
Faces = Annotated[tuple[Face, ...], Meta(max_length=2)]

# From the lowest, each with how many dice of each named face it takes.
_RANKS: dict[Rank, tuple[tuple[int, ...], str]] = {
    "pair": ((2,), N_("a pair of {first}")),
    "two_pair": ((2, 2), N_("two pair, {first} and {second}")),
    "three": ((3,), N_("three {first}")),
    "low_straight": ((), N_("a low straight")),
    "high_straight": ((), N_("a high straight")),
    "full_house": ((3, 2), N_("a full house, {first} over {second}")),
    "four": ((4,), N_("four {first}")),
    "five": ((5,), N_("five {first}")),
}
_STRAIGHTS = {"low_straight": (1, 2, 3, 4, 5), "high_straight": (2, 3, 4, 5, 6)}
_TAKES = (
    N_('The hand "{hand}" takes no faces'),
    N_('The hand "{hand}" takes one face'),
    N_('The hand "{hand}" takes two different faces'),
)


class MakeCall(ClaimMove, frozen=True, tag="call"):
    rank: Rank = field(name="hand")
    faces: Faces
    raised: Annotated[int, Meta(ge=0, le=9999)] = field(default=0, name="raise")

    def __post_init__(self) -> None:
        call_of(self.rank, self.faces)


class Call(Claimed, frozen=True):
    rank: Rank = field(name="hand")
    faces: Faces

    def __str__(self) -> str:
        return _(_RANKS[self.rank][1], **dict(zip(("first", "second"), map(wording.faces, self.faces), strict=False)))

    def by(self, seat: int, raised: int = 0) -> MakeCall:
        return MakeCall(seat, self.rank, self.faces, raised)

    @property
    def dice(self) -> Dice:
        sets = zip(self.faces, _RANKS[self.rank][0], strict=True)
        return _STRAIGHTS.get(self.rank) or tuple(face for face, size in sets for _die in range(size))

    @property
    def rung(self) -> int:
        return _RUNGS[self]

    def is_true(self, dice: Sequence[int], truth: Truth) -> bool:
        if truth == "contains":
            return Counter(self.dice) <= Counter(dice)
        best = best_call(dice)
        return best is not None and (best == self if truth == "exact" else best.rung >= self.rung)


def call_of(rank: Rank, faces: Sequence[int]) -> Call:
    """The call that a record names. Two pair's faces come in either order."""
    wanted = len(_RANKS[rank][0])
    if len(faces) != wanted or len(set(faces)) != wanted:
        raise MalformedError(_(_TAKES[wanted], hand=rank))
    return Call(rank, tuple(sorted(faces, reverse=True) if rank == "two_pair" else faces))


def called(claim: Claim) -> Call:
    assert isinstance(claim.what, Call)
    return claim.what


CALLS = tuple(
    Call(rank, faces)
    for rank, (sizes, _words) in _RANKS.items()
    for faces in permutations(FACES, len(sizes))
    if rank != "two_pair" or faces[0] > faces[1]
)
_RUNGS = {call: rung for rung, call in enumerate(CALLS)}


def best_call(dice: Iterable[int]) -> Call | None:
    """What five dice rank as, or None for a hand of nothing."""
    return _best(tuple(sorted(dice)))


@cache
def _best(dice: Dice) -> Call | None:
    return next((call for call in reversed(CALLS) if call.is_true(dice, "contains")), None)


def call_typed(dice: Iterable[int]) -> Call | None:
    """The call made of just these dice, in any order."""
    typed = sorted(dice)
    return next((call for call in CALLS if sorted(call.dice) == typed), None)
