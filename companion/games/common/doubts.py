"""What dice that are closed or in doubt could still do to a verdict, in any game."""

from collections.abc import Sequence
from itertools import product

from companion.actions import Dice, OwnCount
from companion.games.common.state import FACES, Game, Result

_MOST_TRIED = 5  # dice, in every combination of their values
NO_DIE = 0  # among the values that a thing in a picture could be


def counts(game: Game, die: int) -> bool:
    return game.type.referee.marks(game.rules, game.round, (die,)) != ["miss"]


def _result_with(game: Game, dice: Dice) -> Result:
    return game.type.referee.result(game.rules, game.round, (*game.round.opened, *dice))


def doubts_that_matter(game: Game, could_be: Sequence[Dice]) -> set[int]:
    """The places of the dice whose doubt could change the count or, where dice are not counted, the verdict."""
    doubted = {place for place, values in enumerate(could_be) if len(values) > 1}
    if not (doubted and game.round.challenge and game.round.judged):
        return doubted
    if game.type.tallying:
        return {at for at in doubted if NO_DIE in could_be[at] or len({counts(game, die) for die in could_be[at]}) > 1}
    is_whole = len(could_be) == sum(map(game.dice_in_cup, game.due)) <= _MOST_TRIED
    if not is_whole or any(NO_DIE in values for values in could_be):
        return doubted
    hands = {tuple(sorted(dice)) for dice in product(*could_be)}
    return doubted if len({_result_with(game, dice) for dice in hands}) > 1 else set()


def count_alike(one: Game, other: Game) -> bool:
    """Whether just the same dice count towards the claims of both."""
    is_counted = one.type.tallying and one.round.judged and other.round.judged
    return bool(is_counted) and all(counts(one, face) == counts(other, face) for face in FACES)


def possible_counts(game: Game) -> range:
    """How many dice could yet count, whatever the closed cups have."""
    found = sum(counts(game, die) for die in game.round.opened)
    return range(found, found + sum(map(game.dice_in_cup, game.due)) + 1)


def is_possible(game: Game, said: OwnCount) -> bool:
    if not (game.type.tallying and game.round.opened and game.round.judged):
        return True
    if said.found is not None:
        return said.found in possible_counts(game)
    return any(game.type.tallying.result(game.round, found).holds == said.holds for found in possible_counts(game))
