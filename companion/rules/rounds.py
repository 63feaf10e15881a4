"""How a round begins and ends, in either game."""

from collections.abc import Sequence
from dataclasses import replace

from companion.rules.options import Rules
from companion.rules.state import Game, Player, Round, Verdict


def new_game(rules: Rules, players: Sequence[Player], opener: int | None) -> Game:
    """With no opener, the game starts with an opening roll."""
    stack = rules.dice if rules.game == "bid" else rules.chips
    return begin_round(Game(rules, tuple(players), (stack,) * len(players), Round(0, None, None)), opener, 1)


def begin_round(game: Game, opener: int | None, number: int, palifico: bool = False) -> Game:
    game = replace(game, round=Round(number, None, None))
    if game.over:
        return replace(game, opening={})
    if opener is None:
        still_rolling = {seat: game.opening[seat] for seat in game.live if seat in game.opening}
        return run_opening(replace(game, opening=still_rolling or dict.fromkeys(game.live)))
    opener = opener if game.stacks[opener] else game.after(opener)
    stake = _ante(game)
    paid = dict.fromkeys(game.live, stake) if stake else {}
    return replace(game, opening={}, round=Round(number, opener, opener, palifico=palifico, stake=stake, paid=paid))


def run_opening(game: Game) -> Game:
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


def _ante(game: Game) -> int:
    every = game.rules.double_every
    doublings = len(game.verdicts) // every if every else 0
    return min(game.rules.ante << doublings, cap(game))


def deal_again(game: Game) -> Game:
    """A void round keeps its opener, and its bets go back."""
    return begin_round(game, game.round.opener, game.round.number + 1, game.round.palifico)


def settle(game: Game, stacks: Sequence[int], holds: bool | None, loser: int | None, opener: int) -> Game:
    """Records the verdict, puts out whoever has nothing left, and begins the next round."""
    counted = holds is not None and bool(game.due)
    verdict = Verdict(game.players, game.round, holds, counted, loser, game.stacks, tuple(stacks))
    gone = tuple(seat for seat in game.live if not stacks[seat])
    down_to_one = {seat for seat in game.live if stacks[seat] == 1 < game.stacks[seat]} - game.had_palifico
    palifico = game.rules.palifico and bool(down_to_one) and len(game.live) - len(gone) >= 3
    settled = replace(
        game,
        stacks=verdict.stacks,
        verdicts=(*game.verdicts, verdict),
        out=(*game.out, gone) if gone else game.out,
        had_palifico=game.had_palifico | down_to_one,
    )
    return begin_round(settled, opener, game.round.number + 1, palifico)
