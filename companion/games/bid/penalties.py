"""Who pays for a round, and how much."""

from collections.abc import Mapping

from companion.actions import SpotOn
from companion.errors import require
from companion.games.bid.bids import bid_of
from companion.games.bid.options import ours
from companion.games.bid.palifico import after_verdict
from companion.games.common.rounds import settle
from companion.games.common.state import Game, Result


def judge(game: Game, result: Result) -> Game:
    rules, standing, doubt = ours(game.rules), game.round.standing, game.round.challenge
    assert standing and doubt and doubt.seat is not None
    if doubt.kind is SpotOn and result.holds:
        others = {seat: 1 for seat in game.live if seat != doubt.seat}
        return _settle(game, {doubt.seat: -1} if rules.spot_on == "regain" else others, result, None, doubt.seat)
    loser = doubt.seat if result.holds or doubt.kind is SpotOn else standing.seat
    losses = {loser: 1}
    if rules.penalty == "difference":
        assert result.found is not None
        if off := abs(result.found - bid_of(standing).count):
            losses = {loser: off}
        elif rules.exact_bid == "all_but_bidder":
            losses = {seat: 1 for seat in game.live if seat != standing.seat}
    return _settle(game, losses, result, loser, loser)


def lose(game: Game, loser: int, amount: int) -> Game:
    penalty = ours(game.rules).penalty
    require(amount == 1 or penalty != "die", "By these rules the loser gives up one die")
    require(amount == 1 or penalty != "point", "By these rules the loser takes one point")
    return _settle(game, {loser: amount}, None, loser, loser)


def _settle(game: Game, losses: Mapping[int, int], result: Result | None, loser: int | None, opener: int) -> Game:
    """Nobody loses more than they have, or gains more than they began with."""
    most = game.rules.first_stack
    stacks = [min(max(stack - losses.get(seat, 0), 0), most) for seat, stack in enumerate(game.stacks)]
    return settle(game, stacks, result, loser, opener, after_verdict(game, stacks))
