"""Two-player bid games on the rules alone, to measure the computers against a beginner."""

from collections.abc import Callable
from random import Random

from companion.actions import Dice, Level, Liar, Move, Show
from companion.games.bid import GAME, ladder
from companion.games.bid.bids import Bid
from companion.games.common import referee
from companion.games.common.bots import throw
from companion.games.common.rounds import new_game
from companion.games.common.state import Game, Player


def _beginners_move(game: Game, seat: int, dice: Dice) -> Move:
    """Expects its own dice plus a share of the rest. It challenges above that, or bids as far below it as it can."""
    ones = ladder.ones(game)

    def margin(bid: Bid) -> float:
        return bid.matches(dice, ones) + (game.total - len(dice)) * bid.each(ones) - bid.count

    standing, best = ladder.standing_bid(game.round), max(ladder.lowest_bids(game), key=margin, default=None)
    return Liar(seat) if best is None or (standing and margin(standing) < -1e-9) else best.by(seat)


def _move(level: Level | None, game: Game, seat: int, dice: Dice, random: Random) -> Move:
    return GAME.bot.move(game, seat, dice, level, random) if level else _beginners_move(game, seat, dice)


def share_won(
    one: Level | None,
    other: Level | None,
    games: int,
    seed: int,
    progress: Callable[[], None] = lambda: None,
    preset: str = "standard",
) -> float:
    """A side with no level plays by the beginner's rule. They take turns to open."""
    random, won = Random(seed), 0
    for number in range(games):
        game = new_game(GAME, GAME.presets[preset].rules, (Player("One"), Player("Other")), number % 2)
        while not game.over:
            cups = [throw(game.dice_in_cup(seat), random) for seat in game.live]
            while not game.round.challenge and (seat := game.round.on_turn) is not None:
                game = referee.apply(game, _move((one, other)[seat], game, seat, cups[seat], random))
            for seat in game.due:
                game = referee.apply(game, Show(seat, cups[seat]))
        won += game.ranking == [[0], [1]]
        progress()
    return won / games
