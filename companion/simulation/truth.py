"""Checks a verdict against the dice really thrown. It counts for itself, so that it can disagree with the referee."""

from collections import Counter
from collections.abc import Mapping

from companion.actions import Dice, SpotOn
from companion.games.bid.bids import Bid
from companion.games.bid.options import BidRules
from companion.games.common.options import Rules
from companion.games.common.state import Round, Verdict
from companion.games.poker.calls import Call
from companion.games.poker.options import PokerRules


def is_right(rules: Rules, verdict: Verdict, thrown: Mapping[int, Dice]) -> bool:
    """A computer's cup is not among those thrown, and is taken as shown."""
    round_, challenge = verdict.round, verdict.round.challenge
    if challenge is None:
        return verdict.loser in round_.folded
    if challenge.seat is None:
        return not misread_cups(round_, thrown)
    claim, cups = round_.claims[-1], {**round_.hands, **thrown}
    if isinstance(claim.what, Bid) and isinstance(rules, BidRules):
        counting = {claim.what.face} if rules.ones == "normal" or round_.palifico else {claim.what.face, 1}
        found = sum(die in counting for seat, dice in cups.items() for die in dice if verdict.before[seat])
        if challenge.kind is SpotOn:
            return verdict.loser == (None if found == claim.what.count else challenge.seat)
        true = found >= claim.what.count
    elif isinstance(claim.what, Call) and isinstance(rules, PokerRules):
        contained = all(cups[claim.seat].count(die) >= claim.what.dice.count(die) for die in claim.what.dice)
        true = contained if rules.truth == "contains" else claim.what.is_true(cups[claim.seat], rules.truth)
    else:
        # A game that has no count of its own here is checked on its dice alone.
        return all(sorted(thrown.get(seat, dice)) == sorted(dice) for seat, dice in round_.shown.items())
    loser = challenge.seat if true else claim.seat
    return verdict.loser == loser and verdict.stacks[loser] < verdict.before[loser]


def misread_cups(round_: Round, thrown: Mapping[int, Dice]) -> int:
    """Of the cups that were shown together: how many have a sure die that was not theirs, or 1 if it was nobody's."""
    if (together := round_.together) is None or not thrown:
        return 0
    sure = Counter(die for place, die in enumerate(together.dice) if place not in together.unsure)
    named = (
        Counter(dice) - Counter(thrown[seat]) for seat, dice in round_.sure_hands.items() if seat in together.seats
    )
    return max(sum(map(bool, named)), not sure <= Counter(die for seat in together.seats for die in thrown[seat]))
