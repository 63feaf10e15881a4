"""How a round begins and ends, in any game."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.errors import require
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.games.common.state import Game, Own, Player, Result, Round, Verdict


def new_game(kind: GameType, rules: Rules, players: Sequence[Player], opener: int | None) -> Game:
    """With no opener, the game starts with an opening roll."""
    game = Game(kind, rules, tuple(players), (rules.first_stack,) * len(players), Round(0, kind.own))
    return begin_round(game, opener, 1)


def begin_round(game: Game, opener: int | None, number: int) -> Game:
    if opener is not None:
        opener = None if game.over else opener if game.stacks[opener] else game.after(opener)
    game = replace(game, round=Round(number, game.round.own, opener, opener))
    game = game.with_round(own=game.round.own.dealt(game))
    if game.over or opener is not None:
        return replace(game, opening={})
    still_rolling = {seat: game.opening[seat] for seat in game.live if seat in game.opening}
    return _run_opening(replace(game, opening=still_rolling or dict.fromkeys(game.live)))


def opening_roll(game: Game, seat: int, face: int) -> Game:
    require(game.opening, "The opener has been chosen")
    require(game.opening.get(seat, 0) is None, "{name} has no die to roll now", name=game.name(seat))
    return _run_opening(replace(game, opening={**game.opening, seat: face}))


def _run_opening(game: Game) -> Game:
    """Once everybody has rolled, the highest die opens, and tied players roll again."""
    rolled = [face for face in game.opening.values() if face]
    if len(rolled) < len(game.opening) > 1:
        return game
    highest = [seat for seat, face in game.opening.items() if face == max(rolled, default=None)]
    if len(highest) > 1:
        return replace(game, opening=dict.fromkeys(highest))
    return begin_round(game, highest[0], game.round.number + 1)


def deal_again(game: Game) -> Game:
    """A void round keeps its opener, and its bets go back."""
    return begin_round(game, game.round.opener, game.round.number + 1)


def settle(
    game: Game, stacks: Sequence[int], result: Result | None, loser: int | None, opener: int, own: Own | None = None
) -> Game:
    """Records the verdict, puts out whoever has nothing left, and begins the next round, with `own` if that changes."""
    counted = result is not None and bool(game.due)
    verdict = Verdict(game.players, game.round, result, counted, loser, game.stacks, tuple(stacks))
    gone = tuple(seat for seat in game.live if not stacks[seat])
    out = (*game.out, gone) if gone else game.out
    settled = replace(game, stacks=verdict.stacks, verdicts=game.verdicts.then(verdict), out=out)
    return begin_round(settled.with_round(own=own or game.round.own), opener, game.round.number + 1)
