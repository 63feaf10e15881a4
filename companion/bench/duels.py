"""Two-player bid games on the rules alone, to measure the computers."""

from collections.abc import Callable
from random import Random

from companion.fields import Json
from companion.players import beginner, bidder
from companion.players.throws import throw
from companion.rules import referee
from companion.rules.options import Rules
from companion.rules.rounds import new_game
from companion.rules.state import Dice, Game, Player


def _move(who: str, game: Game, seat: int, dice: Dice, random: Random) -> Json:
    return beginner.choose(game, seat, dice) if who == "beginner" else bidder.choose(game, seat, dice, who, random)


def share_won(one: str, other: str, games: int, seed: int, progress: Callable[[], None] = lambda: None) -> float:
    """Each is a level or "beginner". They take turns to open."""
    random, won = Random(seed), 0
    for number in range(games):
        game = new_game(Rules(), (Player("One"), Player("Other")), number % 2)
        while not game.over:
            cups = [throw(count, random) for count in game.stacks]
            while not game.round.challenge and (seat := game.round.turn) is not None:
                game = referee.apply(game, _move((one, other)[seat], game, seat, cups[seat], random))
            for seat in game.due:
                game = referee.apply(game, {"seat": seat, "do": "show", "dice": cups[seat]})
        won += game.live == [0]
        progress()
    return won / games
