"""What sets the three levels apart, and what a computer learns from opened cups."""

from dataclasses import dataclass

from companion.rules import bid_game
from companion.rules.bids import FACES, Bid
from companion.rules.state import Game


@dataclass(frozen=True)
class Level:
    reads: float  # how much it infers from what the others claim, from 0 to 1
    whim: float  # the spread of the noise on each move's worth: a little makes bluffs, a lot makes blunders


LEVELS = {"easy": Level(0.1, 0.3), "medium": Level(0.4, 0.1), "hard": Level(1.0, 0.02)}


def honesty(game: Game, seat: int) -> float:
    """How often this player's opened cups have backed their claims in this game. It starts at three in four."""
    backed, seen = 3, 4
    for verdict in game.verdicts:
        round_ = verdict.round
        for claim in round_.claims:
            dice = round_.shown.get(claim.seat)
            if dice is None or verdict.players[claim.seat] != game.players[seat]:
                continue
            if isinstance(claim.what, Bid):
                ones = bid_game.ones_in(game.rules.ones, round_)
                usual = sum(Bid(1, face).matches(dice, ones) for face in FACES) / 6
                backed, seen = backed + (claim.what.matches(dice, ones) >= usual), seen + 1
            elif claim is round_.standing:
                backed, seen = backed + bool(verdict.holds), seen + 1
    return backed / seen
