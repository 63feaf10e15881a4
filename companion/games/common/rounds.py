"""How a round begins and ends, in any game."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.errors import require
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.games.common.state import Game, Player, Round, Verdict


def new_game(kind: GameType, rules: Rules, players: Sequence[Player], opener: int | None) -> Game:
    """With no opener, the game starts with an opening roll."""
    return begin_round(Game(kind, rules, tuple(players), (rules.first_stack,) * len(players), Round(0)), opener, 1)


def begin_round(game: Game, opener: int | None, number: int, palifico: bool = False) -> Game:
    game = replace(game, round=Round(number))
    if game.over:
        return replace(game, opening={})
    if opener is None:
        still_rolling = {seat: game.opening[seat] for seat in game.live if seat in game.opening}
        return _run_opening(replace(game, opening=still_rolling or dict.fromkeys(game.live)))
    opener = opener if game.stacks[opener] else game.after(opener)
    stake = min(game.rules.stake(len(game.verdicts)), cap(game))
    paid = dict.fromkeys(game.live, stake) if stake else {}
    return replace(game, opening={}, round=Round(number, opener, opener, palifico=palifico, stake=stake, paid=paid))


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


def cap(game: Game) -> int:
    """The most that a player can bet in this round."""
    return min(game.stacks[seat] for seat in game.live)


def deal_again(game: Game) -> Game:
    """A void round keeps its opener, and its bets go back."""
    palifico = game.round.palifico and len(game.live) >= game.fewest_for_palifico
    return begin_round(game, game.round.opener, game.round.number + 1, palifico)


def settle(
    game: Game, stacks: Sequence[int], holds: bool | None, loser: int | None, opener: int, palifico: bool = False
) -> Game:
    """Records the verdict, puts out whoever has nothing left, and begins the next round."""
    counted = holds is not None and bool(game.due)
    verdict = Verdict(game.players, game.round, holds, counted, loser, game.stacks, tuple(stacks))
    gone = tuple(seat for seat in game.live if not stacks[seat])
    out = (*game.out, gone) if gone else game.out
    settled = replace(game, stacks=verdict.stacks, verdicts=game.verdicts.then(verdict), out=out)
    return begin_round(settled, opener, game.round.number + 1, palifico)
