"""A computer in the bid game: it weighs every hand that each opponent might hold by how they have bid."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from companion.actions import Dice, Level, Liar, Move, SpotOn
from companion.games.bid import rules as bid_rules
from companion.games.bid.bids import Bid, at_least, bid_of, match_chance
from companion.games.bid.options import Ones, ours
from companion.games.common import referee
from companion.games.common.bots import STYLES, Chances, hands, honesty
from companion.games.common.options import Rules
from companion.games.common.state import FACES, Claim, Game, Verdict

_KEENNESS = 1.5  # how strongly an honest player prefers the faces that they hold
_MOST_ABOVE_LOWEST = 2  # higher bids than that are seldom better


def chance(game: Game, claim: Claim) -> float:
    return bid_of(claim).chance(bid_rules.ones(game), game.total)


def is_bluff(rules: Rules, verdict: Verdict, claim: Claim, dice: Dice) -> bool:
    return (
        bid_of(claim).chance(bid_rules.ones_in(rules, verdict.round), rules.dice_in_play(verdict.before), dice)
        < 0.5 - 1e-9
    )


def honesty_of(game: Game, seat: int) -> float:
    def backed(verdict: Verdict, claim: Claim, dice: Dice) -> bool:
        ones = bid_rules.ones_in(game.rules, verdict.round)
        return bid_of(claim).matches(dice, ones) >= sum(Bid(1, face).matches(dice, ones) for face in FACES) / 6

    return honesty(game, seat, backed)


@cache
def _matches(count: int, ones: Ones) -> NDArray[np.intp]:
    """For each hand of that many dice, its matches for each face."""
    return np.array([[Bid(1, face).matches(hand, ones) for face in FACES] for hand in hands(count)])


def _as_seen_by(game: Game, seat: int, bid: Bid) -> Chances:
    """For each hand that this seat might hold, how likely the bid looks to it."""
    count, ones = game.dice_in_cup(seat), bid_rules.ones(game)
    unseen, each = game.total - count, match_chance(bid.face, ones)
    by_matches = np.array([at_least(bid.count - held, unseen, each) for held in range(count + 1)])
    return np.asarray(by_matches[_matches(count, ones)[:, bid.face - 1]])


def _doubts(seems: Chances) -> Chances:
    """How likely a player is to challenge a bid that looks this likely to them."""
    return np.asarray(1 / (1 + np.exp(12 * (seems - 0.4))))


def _belief(game: Game, seat: int, reads: float) -> Chances:
    """The chance of each hand for this seat, given its bids and the challenges that it passed up."""
    count, honest = game.dice_in_cup(seat), honesty_of(game, seat)
    belief = np.array(list(hands(count).values()))
    liking = np.exp(_KEENNESS * _matches(count, bid_rules.ones(game)))
    liking /= liking.sum(axis=1, keepdims=True)
    faced = None
    for claim in game.round.claims:
        if claim.seat == seat:
            fit = honest * liking[:, bid_of(claim).face - 1] + (1 - honest) / 12
            if faced:
                fit *= 1.05 - _doubts(_as_seen_by(game, seat, faced))
            belief *= fit**reads
        faced = bid_of(claim)
    return np.asarray(belief / belief.sum())


class _Outlook:
    """What one player believes of the whole table."""

    def __init__(self, game: Game, seat: int, dice: Dice, reads: float) -> None:
        self.game, self.dice, self.ones = game, dice, bid_rules.ones(game)
        self.next = game.after(seat)
        beliefs = {other: _belief(game, other, reads) for other in game.live if other != seat}
        self.next_belief = beliefs.pop(self.next)
        self.rest = []  # for each face, the chance of each number of matches among the other opponents
        for face in FACES:
            spread = np.ones(1)
            for other, belief in beliefs.items():
                spread = np.convolve(
                    spread, np.bincount(_matches(game.dice_in_cup(other), self.ones)[:, face - 1], belief)
                )
            self.rest.append(spread)

    def holds(self, bid: Bid) -> Chances:
        """For each hand of the next player's, the chance that the bid is true."""
        tail = np.append(np.cumsum(self.rest[bid.face - 1][::-1])[::-1], 0)
        theirs = _matches(self.game.dice_in_cup(self.next), self.ones)[:, bid.face - 1]
        return np.asarray(tail[np.clip(bid.count - bid.matches(self.dice, self.ones) - theirs, 0, len(tail) - 1)])

    def chance(self, bid: Bid) -> float:
        return float(self.next_belief @ self.holds(bid))

    def worth(self, bid: Bid) -> float:
        """The chance of getting through the round unharmed after making this bid."""
        holds, doubted = self.holds(bid), _doubts(_as_seen_by(self.game, self.next, bid))
        # If it is raised instead, the trouble may or may not come round again.
        later = 1 - 1 / len(self.game.live)
        return float(self.next_belief @ (doubted * holds + (1 - doubted) * later))


def move(game: Game, seat: int, dice: Dice, level: Level, random: Random) -> Move:
    style = STYLES[level]
    outlook = _Outlook(game, seat, dice, style.reads)
    moves: list[tuple[float, Move]] = []
    for lowest in bid_rules.lowest_bids(game):
        likely = round(lowest.matches(dice, outlook.ones) + game.total * match_chance(lowest.face, outlook.ones))
        # Creeping up from one die in thirty would bore the table.
        start = max(lowest.count, likely - 4)
        for count in range(start, min(start + _MOST_ABOVE_LOWEST, game.total) + 1):
            bid = Bid(count, lowest.face)
            moves.append((outlook.worth(bid), bid.by(seat)))
    # Noise on each of many bids would drown the one challenge, so the bid is picked first.
    moves = [max(moves, key=lambda move: move[0] + random.gauss(0, style.whim))] if moves else []
    if standing := bid_rules.standing_bid(game.round):
        true = outlook.chance(standing)
        moves.append((1 - true, Liar(seat)))
        if referee.allows(game, SpotOn(seat)):
            gains = ours(game.rules).spot_on == "others_lose" or game.stacks[seat] < game.rules.first_stack
            exact = true - outlook.chance(Bid(standing.count + 1, standing.face))
            moves.append((exact * (1.2 if gains else 0.8), SpotOn(seat)))
    return max(moves, key=lambda move: move[0] + random.gauss(0, style.whim / 2))[1]
