"""A computer in the bid game: it weighs every hand that each opponent might hold by how they have bid."""

from collections.abc import Callable
from functools import cache, reduce
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from companion.actions import Dice, Level, Liar, Move, SpotOn
from companion.games.bid import ladder
from companion.games.bid.bids import Bid, at_least, bid_of
from companion.games.bid.options import Ones, ours
from companion.games.common import referee
from companion.games.common.bots import STYLES, Chances, hands, honesty
from companion.games.common.options import Rules
from companion.games.common.state import FACES, Claim, Game, Verdict

_KEENNESS = 1.5  # how strongly an honest player prefers the faces that they hold
_MOST_ABOVE_LOWEST = 2  # higher bids than that are seldom better


def chance(game: Game, claim: Claim) -> float:
    return bid_of(claim).chance(ladder.ones(game), game.total)


def is_bluff(rules: Rules, verdict: Verdict, claim: Claim, dice: Dice) -> bool:
    return (
        bid_of(claim).chance(ladder.ones_in(rules, verdict.round), rules.dice_in_play(verdict.before), dice)
        < 0.5 - 1e-9
    )


def honesty_of(game: Game, seat: int) -> float:
    def backed(verdict: Verdict, claim: Claim, dice: Dice) -> bool:
        ones = ladder.ones_in(game.rules, verdict.round)
        return (
            bid_of(claim).matches(dice, ones)
            >= sum(Bid(1, face, bid_of(claim).zhai).matches(dice, ones) for face in FACES) / 6
        )

    return honesty(game, seat, backed)


@cache
def _matches(count: int, ones: Ones, zhai: bool) -> NDArray[np.intp]:
    """For each hand of that many dice, its matches for each face."""
    return np.array([[Bid(1, face, zhai).matches(hand, ones) for face in FACES] for hand in hands(count)])


def _as_seen_by(game: Game, seat: int, bid: Bid) -> Chances:
    """For each hand that this seat might hold, how likely the bid looks to it."""
    count, ones = game.dice_in_cup(seat), ladder.ones(game)
    unseen, each = game.total - count, bid.each(ones)
    by_matches = np.array([at_least(bid.count - held, unseen, each) for held in range(count + 1)])
    return np.asarray(by_matches[_matches(count, ones, bid.zhai)[:, bid.face - 1]])


def _doubts(seems: Chances) -> Chances:
    """How likely a player is to challenge a bid that looks this likely to them."""
    return np.asarray(1 / (1 + np.exp(12 * (seems - 0.4))))


def _belief(game: Game, seat: int, reads: float) -> Chances:
    """The chance of each hand for this seat, given its bids and the challenges that it passed up."""
    count, honest = game.dice_in_cup(seat), honesty_of(game, seat)
    belief = np.array(list(hands(count).values()))
    faced = None
    for claim in game.round.claims:
        if claim.seat == seat:
            liking = np.exp(_KEENNESS * _matches(count, ladder.ones(game), bid_of(claim).zhai))
            fit = honest * liking[:, bid_of(claim).face - 1] / liking.sum(axis=1) + (1 - honest) / 12
            if faced:
                fit *= 1.05 - _doubts(_as_seen_by(game, seat, faced))
            belief *= fit**reads
        faced = bid_of(claim)
    return np.asarray(belief / belief.sum())


class _Outlook:
    """What one player believes of the whole table."""

    def __init__(self, game: Game, seat: int, dice: Dice, reads: float) -> None:
        self.game, self.seat, self.dice, self.ones = game, seat, dice, ladder.ones(game)
        self.next = game.after(seat)
        self.beliefs = {other: _belief(game, other, reads) for other in game.live if other != seat}
        self._spreads: dict[tuple[int, bool], Chances] = {}

    def _held(self, seat: int, bid: Bid) -> NDArray[np.intp]:
        return _matches(self.game.dice_in_cup(seat), self.ones, bid.zhai)[:, bid.face - 1]

    def _rest(self, bid: Bid) -> Chances:
        """The chance of each number of matches among the opponents other than the next."""
        if (bid.face, bid.zhai) not in self._spreads:
            each = (
                np.bincount(self._held(seat, bid), belief) for seat, belief in self.beliefs.items() if seat != self.next
            )
            self._spreads[bid.face, bid.zhai] = reduce(np.convolve, each, np.ones(1))
        return self._spreads[bid.face, bid.zhai]

    def _expected(self, bid: Bid, value: Callable[[NDArray[np.intp]], ArrayLike]) -> Chances:
        """For each hand of the next player's. `value` is given by how many dice the bid would be passed."""
        rest, theirs = self._rest(bid), np.arange(self.game.dice_in_cup(self.next) + 1)
        margins = np.add.outer(theirs, np.arange(len(rest))) + bid.matches(self.dice, self.ones) - bid.count
        return np.asarray((np.asarray(value(margins)) @ rest)[self._held(self.next, bid)])

    def _challenged(self, bid: Bid, bidder: int, challenger: int) -> Chances:
        """What a challenge is worth to the bidder: 1 if the other loses one die or point, and 0 if the bidder does."""
        most_won, most_lost = (
            self.game.stacks[seat] if self.game.rules.goes_by_count else 1 for seat in (challenger, bidder)
        )
        return self._expected(bid, lambda by: (1 + np.where(by == 0, 1, np.clip(by, -most_lost, most_won))) / 2)

    def of_liar(self, claim: Claim) -> float:
        return 1 - float(self.beliefs[self.next] @ self._challenged(bid_of(claim), claim.seat, self.seat))

    def exactly(self, bid: Bid) -> float:
        return float(self.beliefs[self.next] @ self._expected(bid, lambda by: by == 0))

    def worth(self, bid: Bid) -> float:
        """The chance of getting through the round unharmed after making this bid, where a round costs one die."""
        doubted = _doubts(_as_seen_by(self.game, self.next, bid))
        # If it is raised instead, the trouble may or may not come round again.
        later = 1 - 1 / len(self.game.live)
        return float(
            self.beliefs[self.next] @ (doubted * self._challenged(bid, self.seat, self.next) + (1 - doubted) * later)
        )


def move(game: Game, seat: int, dice: Dice, level: Level, random: Random) -> Move:
    style = STYLES[level]
    outlook = _Outlook(game, seat, dice, style.reads)
    moves: list[tuple[float, Move]] = []
    for lowest in ladder.lowest_bids(game):
        likely = round(lowest.matches(dice, outlook.ones) + game.total * lowest.each(outlook.ones))
        # Creeping up from one die in thirty would bore the table.
        start = max(lowest.count, likely - 4)
        for count in range(start, min(start + _MOST_ABOVE_LOWEST, game.total) + 1):
            bid = Bid(count, lowest.face, lowest.zhai)
            moves.append((outlook.worth(bid), bid.by(seat)))
    # Noise on each of many bids would drown the one challenge, so the bid is picked first.
    moves = [max(moves, key=lambda move: move[0] + random.gauss(0, style.whim))] if moves else []
    if standing := game.round.standing:
        moves.append((outlook.of_liar(standing), Liar(seat)))
        if referee.allows(game, SpotOn(seat)):
            gains = ours(game.rules).spot_on == "others_lose" or game.stacks[seat] < game.rules.first_stack
            moves.append((outlook.exactly(bid_of(standing)) * (1.2 if gains else 0.8), SpotOn(seat)))
    return max(moves, key=lambda move: move[0] + random.gauss(0, style.whim / 2))[1]
