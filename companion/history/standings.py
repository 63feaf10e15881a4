"""Each player's record over all games: wins, rating, figures, and whether their dice look fair."""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations

from msgspec import Struct, field

from companion.history.figures import COUNTS, Figures
from companion.history.games import Summary
from companion.language import _

FIRST_RATING = 1000.0
MOST_SWING = 32  # Elo's K, shared among a game's opponents
FEWEST_DICE = 30  # five of each face, below which the chi-squared test means little


class Fairness(Struct):
    dice: int
    p: float | None
    text: str


class Standing(Figures):
    name: str = ""
    games: int = 0
    wins: int = 0
    rating: float = FIRST_RATING
    ratings: list[float] = field(default_factory=lambda: [FIRST_RATING])
    fairness: Fairness | None = None


def standings(summaries: Iterable[Summary]) -> list[Standing]:
    """From games in the order that they were played. The best rated come first."""
    players: dict[str, Standing] = {}
    for game in summaries:
        seats = [players.setdefault(name.casefold(), Standing()) for name in game.players]
        places = {seat: place for place, group in enumerate(game.ranking) for seat in group}
        swings = _swings([player.rating for player in seats], places)
        for seat, (player, figures) in enumerate(zip(seats, game.figures, strict=True)):
            for count in COUNTS:
                setattr(player, count, getattr(player, count) + getattr(figures, count))
            player.name, player.games, player.rating = (
                game.players[seat],
                player.games + 1,
                player.rating + swings[seat],
            )
            player.wins += game.ranking[0] == [seat]
            player.faces = [old + more for old, more in zip(player.faces, figures.faces, strict=True)]
            player.ratings = [*player.ratings[-29:], player.rating]
    for player in players.values():
        player.rating, player.ratings = round(player.rating), [round(rating) for rating in player.ratings]
        player.fairness = fairness(player.faces)
    return sorted(players.values(), key=lambda player: -player.rating)


def _swings(ratings: Sequence[float], places: dict[int, int]) -> list[float]:
    swings = [0.0] * len(ratings)
    for one, other in permutations(range(len(ratings)), 2):
        score = 0.5 if places[one] == places[other] else float(places[one] < places[other])
        expected = 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400))
        swings[one] += MOST_SWING * (score - expected) / (len(ratings) - 1)
    return swings


def chance_if_fair(faces: Sequence[int]) -> float:
    """The chi-squared test's p-value, with five degrees of freedom."""
    expected = sum(faces) / 6
    chi = sum((count - expected) ** 2 / expected for count in faces)
    return math.erfc(math.sqrt(chi / 2)) + math.sqrt(2 * chi / math.pi) * math.exp(-chi / 2) * (1 + chi / 3)


def fairness(faces: Sequence[int]) -> Fairness:
    dice = sum(faces)
    if dice < FEWEST_DICE:
        few = _("Too few dice to say: {dice} seen, and the test needs {fewest}.", dice=dice, fewest=FEWEST_DICE)
        return Fairness(dice, None, few)
    if (chance := chance_if_fair(faces)) < 0.01:
        uneven = _(
            "Uneven over {dice} dice. Fair dice do this less than once in 100 tests, so it may still be luck.",
            dice=dice,
        )
        return Fairness(dice, chance, uneven)
    # At the 1% level the test finds a bias four times in five once its noncentrality reaches 17.7.
    even = _(
        "No sign of bias in {dice} dice. That many would show a face that comes up {findable} of the time "
        "instead of one time in six, but could miss a smaller bias.",
        dice=dice,
        findable=f"{1 / 6 + math.sqrt(17.7 / dice * 5 / 36):.0%}",
    )
    return Fairness(dice, chance, even)
