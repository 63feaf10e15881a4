"""Exact chances of poker hands, with rolls to come."""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from companion.actions import Dice
from companion.games.common.bots import Chances, hands
from companion.games.poker.calls import Call
from companion.games.poker.options import POKER_DICE, Truth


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
def true_for(call: Call, truth: Truth) -> Chances:
    """For each hand in the order of `hands`, 1 if it makes the call true."""
    return np.array([call.is_true(hand, truth) for hand in hands(POKER_DICE)], dtype=float)


@cache
def call_chance(call: Call, truth: Truth, rolls: int) -> float:
    """That a player who goes for this call, keeping the best dice, has it within `rolls` rolls."""
    return worth_of_keeps(true_for(call, truth), rolls)[()]
