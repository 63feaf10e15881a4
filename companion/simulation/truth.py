"""Checks a verdict against the dice really thrown. It counts for itself, so that it can disagree with the referee."""

from collections.abc import Mapping

from companion.rules.bids import Bid
from companion.rules.options import Rules
from companion.rules.state import Dice, Verdict


def is_right(rules: Rules, verdict: Verdict, thrown: Mapping[int, Dice]) -> bool:
    """A computer's cup is not among those thrown, and is taken as shown."""
    round_, challenge = verdict.round, verdict.round.challenge
    if challenge is None:
        return verdict.loser in round_.folded
    claim, cups = round_.claims[-1], {**round_.shown, **thrown}
    if isinstance(claim.what, Bid):
        counting = {claim.what.face} if rules.ones == "normal" or round_.palifico else {claim.what.face, 1}
        found = sum(die in counting for seat, dice in cups.items() for die in dice if verdict.before[seat])
        if challenge.kind == "spot_on":
            return verdict.loser == (None if found == claim.what.count else challenge.seat)
        true = found >= claim.what.count
    elif rules.truth == "contains":
        true = all(cups[claim.seat].count(die) >= claim.what.dice.count(die) for die in claim.what.dice)
    else:
        true = claim.what.is_true(cups[claim.seat], rules.truth)
    loser = challenge.seat if true else claim.seat
    return verdict.loser == loser and verdict.stacks[loser] < verdict.before[loser]
