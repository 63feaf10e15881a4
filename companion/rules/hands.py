"""Poker calls, their ladder, and when five dice make one true."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from companion.errors import MalformedError
from companion.rules import words
from companion.rules.bids import FACES

POKER_DICE = 5

# From the lowest, each with how many dice of each named face it takes.
HANDS = {
    "pair": (2,),
    "two_pair": (2, 2),
    "three": (3,),
    "low_straight": (),
    "high_straight": (),
    "full_house": (3, 2),
    "four": (4,),
    "five": (5,),
}
_STRAIGHTS = {"low_straight": (1, 2, 3, 4, 5), "high_straight": (2, 3, 4, 5, 6)}


@dataclass(frozen=True)
class Call:
    hand: str
    faces: tuple[int, ...] = ()

    def __str__(self) -> str:
        named = [words.faces(face) for face in self.faces]
        match self.hand:
            case "pair":
                return f"a pair of {named[0]}"
            case "two_pair":
                return f"two pair, {named[0]} and {named[1]}"
            case "full_house":
                return f"a full house, {named[0]} over {named[1]}"
        return f"{self.hand} {named[0]}" if named else f"a {self.hand.replace('_', ' ')}"

    @property
    def dice(self) -> tuple[int, ...]:
        sets = zip(self.faces, HANDS[self.hand], strict=True)
        return _STRAIGHTS.get(self.hand) or tuple(face for face, size in sets for _ in range(size))

    @property
    def rung(self) -> int:
        return _RUNGS[self]

    def is_true(self, dice: Sequence[int], truth: str) -> bool:
        if truth == "contains":
            return Counter(self.dice) <= Counter(dice)
        best = best_call(dice)
        return best is not None and (best == self if truth == "exact" else best.rung >= self.rung)


def call_of(hand: str, faces: Sequence[int]) -> Call:
    """The call that a record names. Two pair's faces come in either order."""
    wanted = len(HANDS[hand])
    if len(faces) != wanted or len(set(faces)) != wanted:
        needs = ("no faces", "one face", "two different faces")[wanted]
        raise MalformedError(f'The hand "{hand}" takes {needs}')
    return Call(hand, tuple(sorted(faces, reverse=True) if hand == "two_pair" else faces))


CALLS = tuple(
    Call(hand, faces)
    for hand, sizes in HANDS.items()
    for faces in permutations(FACES, len(sizes))
    if hand != "two_pair" or faces[0] > faces[1]
)
_RUNGS = {call: rung for rung, call in enumerate(CALLS)}


def best_call(dice: Iterable[int]) -> Call | None:
    """What five dice rank as, or None for a hand of nothing."""
    return _best(tuple(sorted(dice)))


@cache
def _best(dice: tuple[int, ...]) -> Call | None:
    return next((call for call in reversed(CALLS) if call.is_true(dice, "contains")), None)


def call_typed(dice: Iterable[int]) -> Call | None:
    """The call made of just these dice, in any order."""
    typed = sorted(dice)
    return next((call for call in CALLS if sorted(call.dice) == typed), None)
