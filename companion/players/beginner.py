"""The beginner's rule, which the computers are measured against: your own dice plus a third of the rest."""

from companion.fields import Json
from companion.players.odds import match_chance
from companion.rules import bid_game
from companion.rules.bids import FACES, Bid
from companion.rules.state import Dice, Game


def choose(game: Game, seat: int, dice: Dice) -> Json:
    """Challenges a bid above that estimate, and otherwise makes the bid that is furthest below it."""
    ones = bid_game.ones(game)

    def margin(bid: Bid) -> float:
        return bid.matches(dice, ones) + (sum(game.stacks) - len(dice)) * match_chance(bid.face, ones) - bid.count

    standing = bid_game.standing_bid(game.round)
    best = max(filter(None, (bid_game.lowest_bid(game, face) for face in FACES)), key=margin, default=None)
    if best is None or (standing and margin(standing) < -1e-9):
        return {"seat": seat, "do": "liar"}
    return {"seat": seat, "do": "bid", "count": best.count, "face": best.face}
