"""What every computer player shares: its level, its throws, and what it learns from opened cups."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations_with_replacement, islice
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from companion.actions import Dice, Level
from companion.games.common.state import FACES, Claim, Game, Verdict

Chances = NDArray[np.float64]

REMEMBERED_ROUNDS = 30  # so that a move takes no longer in a long game


class Style(Struct, frozen=True):
    reads: float  # how much it infers from what the others claim, from 0 to 1
    whim: float  # the spread of the noise on each move's worth: a little makes bluffs, a lot makes blunders


STYLES: dict[Level, Style] = {"easy": Style(0.1, 0.3), "medium": Style(0.4, 0.1), "hard": Style(1.0, 0.02)}


def throw(count: int, random: Random) -> Dice:
    return tuple(random.randint(1, 6) for _ in range(count))


@cache
def hands(count: int) -> dict[Dice, float]:
    """Every sorted throw of that many dice, with its chance."""
    return {
        hand: math.factorial(count) / math.prod(map(math.factorial, Counter(hand).values())) / 6**count
        for hand in combinations_with_replacement(FACES, count)
    }


def honesty(game: Game, seat: int, backed: Callable[[Verdict, Claim, Dice], bool | None]) -> float:
    """How often this player's opened cups have backed their claims of late. It starts at three in four."""
    found: Iterable[bool | None] = (
        backed(verdict, claim, verdict.round.hands[claim.seat])
        for verdict in islice(reversed(game.verdicts), REMEMBERED_ROUNDS)
        for claim in verdict.round.claims
        if claim.seat in verdict.round.hands and verdict.players[claim.seat] == game.players[seat]
    )
    known = [each for each in found if each is not None]
    return (3 + sum(known)) / (4 + len(known))
