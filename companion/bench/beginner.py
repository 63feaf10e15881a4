"""The beginner's rule, which the computers are measured against: your own dice plus a third of the rest."""

from companion.actions import Dice, Liar, Move
from companion.games.bid import rules
from companion.games.bid.bids import Bid, match_chance
from companion.games.common.state import Game


def move(game: Game, seat: int, dice: Dice) -> Move:
    """Challenges a bid above that estimate, and otherwise makes the bid that is furthest below it."""
    ones = rules.ones(game)

    def margin(bid: Bid) -> float:
        return bid.matches(dice, ones) + (sum(game.stacks) - len(dice)) * match_chance(bid.face, ones) - bid.count

    standing, best = rules.standing_bid(game.round), max(rules.lowest_bids(game), key=margin, default=None)
    return Liar(seat) if best is None or (standing and margin(standing) < -1e-9) else best.by(seat)
