"""A computer in the poker-hand game: whether to doubt, what to keep, and what to call."""

from functools import cache
from random import Random

import numpy as np

from companion.actions import Dice, Level, Liar, Move, Roll
from companion.games.common.bots import STYLES, Chances, Style, hands, honesty
from companion.games.common.options import Rules
from companion.games.common.state import Claim, Game, Verdict
from companion.games.poker import odds
from companion.games.poker.calls import CALLS, best_call, called
from companion.games.poker.options import POKER_DICE, ours
from companion.games.poker.pot import pot_of
from companion.games.poker.rules import MOST_ROLLS, Fold, legal_calls, most_raise, standing_call


def chance(game: Game, claim: Claim) -> float:
    # Only a camera or a computer counts its rolls; anybody else may have used all three.
    counted = game.players[claim.seat].cup != "manual" and claim.rolls
    return odds.call_chance(called(claim), ours(game.rules).truth, claim.rolls if counted else MOST_ROLLS)


def is_bluff(rules: Rules, verdict: Verdict, claim: Claim, dice: Dice) -> bool | None:
    return not verdict.holds if claim is verdict.round.standing else None


def move(game: Game, seat: int, dice: Dice, level: Level, random: Random) -> Move:
    return _call(game, seat, dice, STYLES[level], random) if dice else _answer(game, seat, STYLES[level], random)


def honesty_of(game: Game, seat: int) -> float:
    return honesty(game, seat, lambda verdict, claim, _: verdict.holds if claim is verdict.round.standing else None)


@cache
def _rungs() -> Chances:
    """Each hand's place on the ladder, and -1 for nothing."""
    return np.array([best.rung if (best := best_call(hand)) else -1 for hand in hands(POKER_DICE)], dtype=float)


@cache
def _chance_above(rung: int) -> float:
    return odds.worth_of_keeps((_rungs() > rung).astype(float), MOST_ROLLS)[()]


def _belief(game: Game, reads: float) -> float:
    """That the standing call is true. A player who had to beat a high call often could not."""
    *earlier, standing = game.round.claims
    rung, faced = called(standing).rung, called(earlier[-1]).rung if earlier else -1
    plain = _chance_above(rung - 1)
    trust = honesty_of(game, standing.seat)
    # A forced bluff stays close to the call that it had to beat; a leap is more often real.
    forced = (1 - _chance_above(faced)) * 0.75 ** (rung - faced)
    real = max(plain - _chance_above(rung), 0.1 * plain) * 3 * trust
    return reads * real / (real + (1 - trust) * (forced + 0.05)) + (1 - reads) * plain


def _answer(game: Game, seat: int, style: Style, random: Random) -> Move:
    """Before rolling: challenge, fold or roll."""
    standing = standing_call(game.round)
    if standing is None:
        return Roll(seat)
    worths: dict[type[Move], float] = {Liar: 1 - _belief(game, style.reads)}
    if legal_calls(game):
        beats = _chance_above(standing.rung)
        worths[Roll] = 0.8 * beats + 0.25 * (1 - beats)
    if ours(game.rules).ante:
        # Folding is as good as playing on at the odds where matching the stake just pays.
        pot = pot_of(game.round)
        owed = pot.stake - pot.paid[seat]
        worths[Fold] = owed / (sum(pot.paid.values()) + owed) if owed else -1
    return max(worths, key=lambda kind: worths[kind] + random.gauss(0, style.whim))(seat)


def to_reroll(game: Game, dice: Dice, rolls_left: int) -> list[int]:
    """The places of the dice to throw again; none to stand."""
    standing = standing_call(game.round)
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


def _call(game: Game, seat: int, dice: Dice, style: Style, random: Random) -> Move:
    legal = legal_calls(game)
    true = [each for each in legal if each.is_true(dice, ours(game.rules).truth)]
    bluffing = not true or random.random() < 0.05 + style.whim / 2
    # A bluff that is not always the very next call is harder to read.
    made = legal[min(int(random.expovariate(0.4)), len(legal) - 1)] if bluffing else true[-1]
    keen = random.random() < (0.25 if bluffing else 0.6)
    return made.by(seat, random.randint(0, most_raise(game)) if keen else 0)
