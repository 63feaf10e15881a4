"""A computer in the poker-hand game: whether to doubt, what to keep, and what to call."""

from functools import cache
from random import Random

import numpy as np

from companion.fields import Json
from companion.players import odds
from companion.players.levels import LEVELS, honesty
from companion.players.odds import Chances
from companion.rules import poker_game
from companion.rules.hands import CALLS, POKER_DICE, Call, best_call
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import Dice, Game


@cache
def _rungs() -> Chances:
    """Each hand's place on the ladder, and -1 for nothing."""
    return np.array([best.rung if (best := best_call(hand)) else -1 for hand in odds.hands(POKER_DICE)], dtype=float)


@cache
def _chance_above(rung: int) -> float:
    return odds.worth_of_keeps((_rungs() > rung).astype(float), MOST_ROLLS)[()]


def _belief(game: Game, reads: float) -> float:
    """That the standing call is true. A player who had to beat a high call often could not."""
    *earlier, standing = game.round.claims
    assert isinstance(standing.what, Call)
    faced = earlier[-1].what.rung if earlier and isinstance(earlier[-1].what, Call) else -1
    plain = _chance_above(standing.what.rung - 1)
    trust = honesty(game, standing.seat)
    # A forced bluff stays close to the call that it had to beat; a leap is more often real.
    forced = (1 - _chance_above(faced)) * 0.75 ** (standing.what.rung - faced)
    real = max(plain - _chance_above(standing.what.rung), 0.1 * plain) * 3 * trust
    return reads * real / (real + (1 - trust) * (forced + 0.05)) + (1 - reads) * plain


def answer(game: Game, seat: int, level: str, random: Random) -> Json:
    """Before rolling: challenge, fold or roll."""
    standing, style = poker_game.standing_call(game.round), LEVELS[level]
    if standing is None:
        return {"seat": seat, "do": "roll"}
    worths = {"liar": 1 - _belief(game, style.reads)}
    if poker_game.legal_calls(game):
        beats = _chance_above(standing.rung)
        worths["roll"] = 0.8 * beats + 0.25 * (1 - beats)
    if game.rules.ante:
        # Folding is as good as playing on at the odds where matching the stake just pays.
        owed = game.round.stake - game.round.paid[seat]
        worths["fold"] = owed / (sum(game.round.paid.values()) + owed) if owed else -1
    return {"seat": seat, "do": max(worths, key=lambda do: worths[do] + random.gauss(0, style.whim))}


def to_reroll(game: Game, dice: Dice, rolls_left: int) -> list[int]:
    """The places of the dice to throw again; none to stand."""
    standing = poker_game.standing_call(game.round)
    worth = (_rungs() > (standing.rung if standing else -1)) + _rungs() / len(CALLS) / 2
    worths = odds.worth_of_keeps(worth, rolls_left)
    kept = list(max(odds.keeps_of(tuple(sorted(dice))), key=worths.__getitem__))
    places = []
    for place, die in enumerate(dice):
        if die in kept:
            kept.remove(die)
        else:
            places.append(place)
    return places


def call(game: Game, seat: int, dice: Dice, level: str, random: Random) -> Json:
    style, legal = LEVELS[level], poker_game.legal_calls(game)
    true = [each for each in legal if each.is_true(dice, game.rules.truth)]
    bluffing = not true or random.random() < 0.05 + style.whim / 2
    # A bluff that is not always the very next call is harder to read.
    made = legal[min(int(random.expovariate(0.4)), len(legal) - 1)] if bluffing else true[-1]
    keen = random.random() < (0.25 if bluffing else 0.6)
    raised = random.randint(0, poker_game.most_raise(game)) if keen else 0
    return {"seat": seat, "do": "call", "hand": made.hand, "faces": list(made.faces), "raise": raised}
