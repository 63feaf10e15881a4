"""Checks a verdict against the dice really thrown. It counts for itself, so that it can disagree with the referee."""

from collections.abc import Mapping

from companion.actions import Dice
from companion.games.common.options import Rules
from companion.games.common.state import Verdict
from companion.games.poker.calls import called
from companion.games.poker.options import ours
from companion.games.poker.pot import pot_of


def is_right(rules: Rules, verdict: Verdict, cups: Mapping[int, Dice]) -> bool:
    claim, challenge, truth = verdict.round.claims[-1], verdict.round.challenge, ours(rules).truth
    if challenge is None or challenge.seat is None:
        return verdict.loser in pot_of(verdict.round).folded
    call, dice = called(claim), cups[claim.seat]
    contained = all(dice.count(die) >= call.dice.count(die) for die in call.dice)
    loser = challenge.seat if (contained if truth == "contains" else call.is_true(dice, truth)) else claim.seat
    return verdict.loser == loser and verdict.changes[loser] < 0
