"""Exact chances for both games."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from companion.rules import bid_game
from companion.rules.bids import FACES, Bid
from companion.rules.hands import POKER_DICE, Call
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import Dice, Game

Chances = NDArray[np.float64]


@cache
def hands(count: int) -> dict[Dice, float]:
    """Every sorted throw of that many dice, with its chance."""
    return {
        hand: math.factorial(count) / math.prod(map(math.factorial, Counter(hand).values())) / 6**count
        for hand in combinations_with_replacement(FACES, count)
    }


def match_chance(face: int, ones: str) -> float:
    return Bid(1, face).matches(FACES, ones) / 6


@cache
def at_least(needed: int, unseen: int, each: float) -> float:
    if needed <= 0:
        return 1.0
    return sum(math.comb(unseen, k) * each**k * (1 - each) ** (unseen - k) for k in range(needed, unseen + 1))


def bid_chance(bid: Bid, ones: str, total: int, known: Sequence[int] = ()) -> float:
    """That a bid over `total` dice holds, when some of them are known."""
    return at_least(bid.count - bid.matches(known, ones), total - len(known), match_chance(bid.face, ones))


def keeps_of(hand: Dice) -> list[Dice]:
    """What could be kept of a sorted hand, the most first."""
    return list(dict.fromkeys(kept for size in range(POKER_DICE, -1, -1) for kept in combinations(hand, size)))


@cache
def _rerolls() -> tuple[dict[Dice, int], Chances, NDArray[np.intp]]:
    """A row for each set of kept dice; each row's chances of each hand; each hand's rows."""
    rows = {kept: row for row, kept in enumerate(kept for size in range(POKER_DICE + 1) for kept in hands(size))}
    columns = {hand: column for column, hand in enumerate(hands(POKER_DICE))}
    chances = np.zeros((len(rows), len(columns)))
    for kept, row in rows.items():
        for thrown, chance in hands(POKER_DICE - len(kept)).items():
            chances[row, columns[tuple(sorted(kept + thrown))]] = chance
    choices = np.array([np.resize([rows[kept] for kept in keeps_of(hand)], 32) for hand in columns])
    return rows, chances, choices


def worth_of_keeps(worth: Chances, rolls: int) -> dict[Dice, float]:
    """What keeping each set of dice is worth with `rolls` rolls to come, given each final hand's worth."""
    rows, chances, choices = _rerolls()
    for _ in range(rolls - 1):
        worth = (chances * worth).sum(axis=1)[choices].max(axis=1)
    return dict(zip(rows, (chances * worth).sum(axis=1).tolist(), strict=True))


@cache
def true_for(call: Call, truth: str) -> Chances:
    """For each hand in the order of `hands`, 1 if it makes the call true."""
    return np.array([call.is_true(hand, truth) for hand in hands(POKER_DICE)], dtype=float)


@cache
def call_chance(call: Call, truth: str, rolls: int) -> float:
    """That a player who goes for this call, keeping the best dice, has it within `rolls` rolls."""
    return worth_of_keeps(true_for(call, truth), rolls)[()]


def public_chance(game: Game) -> float | None:
    """That the standing bid or call is true, from what the whole table knows."""
    standing = game.round.standing
    if standing is None:
        return None
    if isinstance(standing.what, Bid):
        return bid_chance(standing.what, bid_game.ones(game), sum(game.stacks))
    # Only a camera or a computer counts its rolls; anybody else may have used all three.
    counted = game.players[standing.seat].cup != "manual" and standing.rolls
    return call_chance(standing.what, game.rules.truth, standing.rolls if counted else MOST_ROLLS)
