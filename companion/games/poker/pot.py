"""The chips on the table, and who is still playing for them."""

from collections.abc import Mapping
from typing import Self

from companion.games.common.state import Game, Own, Round
from companion.games.poker.options import ours


class Pot(Own, frozen=True):
    prize: int = 0  # it lies until the game is won
    stake: int = 0
    paid: Mapping[int, int] = {}  # in this round
    folded: frozenset[int] = frozenset()

    def dealt(self, game: Game) -> Self:
        stake = 0 if game.round.opener is None else min(ours(game.rules).stake(len(game.verdicts)), cap(game))
        return type(self)(self.prize, stake, dict.fromkeys(game.live, stake) if stake else {})


def pot_of(round_: Round) -> Pot:
    assert isinstance(round_.own, Pot)
    return round_.own


def cap(game: Game) -> int:
    """The most that a player can bet in this round."""
    return min(game.stacks[seat] for seat in game.live)


def next_in(game: Game, seat: int) -> int:
    """The next seat that has not folded."""
    seat = game.after(seat)
    return next_in(game, seat) if seat in pot_of(game.round).folded else seat
