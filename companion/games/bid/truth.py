"""Checks a verdict against the dice really thrown. It counts for itself, so that it can disagree with the referee."""

from collections.abc import Mapping

from companion.actions import Dice, SpotOn
from companion.games.bid.bids import bid_of
from companion.games.bid.options import ours
from companion.games.bid.palifico import is_palifico
from companion.games.common.options import Rules
from companion.games.common.state import Verdict


def is_right(rules: Rules, verdict: Verdict, cups: Mapping[int, Dice]) -> bool:
    claim, challenge = verdict.round.claims[-1], verdict.round.challenge
    assert challenge and challenge.seat is not None
    bid, house = bid_of(claim), ours(rules)
    has_wilds = not (house.ones == "normal" or is_palifico(verdict.round) or bid.zhai)
    counting = {bid.face, 6 if house.ones == "stars" else 1} if has_wilds else {bid.face}
    found = sum(die in counting for seat, dice in cups.items() for die in dice if verdict.before[seat])
    if challenge.kind is SpotOn:
        return verdict.loser == (None if found == bid.count else challenge.seat)
    loser = challenge.seat if found >= bid.count else claim.seat
    owed = max(1, abs(found - bid.count)) if house.penalty == "difference" else 1
    return verdict.loser == loser and verdict.stacks[loser] == max(0, verdict.before[loser] - owed)
