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
    bid = bid_of(claim)
    counting = {bid.face} if ours(rules).ones == "normal" or is_palifico(verdict.round) else {bid.face, 1}
    found = sum(die in counting for seat, dice in cups.items() for die in dice if verdict.before[seat])
    if challenge.kind is SpotOn:
        return verdict.loser == (None if found == bid.count else challenge.seat)
    loser = challenge.seat if found >= bid.count else claim.seat
    return verdict.loser == loser and verdict.changes[loser] == -1
