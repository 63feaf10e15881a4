"""Each player's record over all games: wins, rating, figures, and whether their dice look fair."""

import math
from collections.abc import Iterable, Sequence
from itertools import permutations

from companion.fields import Json
from companion.history.figures import COUNTS, no_figures

FIRST_RATING = 1000.0
MOST_SWING = 32  # Elo's K, shared among a game's opponents
FEWEST_DICE = 30  # five of each face, below which the chi-squared test means little


def standings(summaries: Iterable[Json]) -> list[Json]:
    """From games in the order that they were played. The best rated come first."""
    players: dict[str, Json] = {}
    for game in summaries:
        new = {"games": 0, "wins": 0, "ratings": [FIRST_RATING]}
        seats = [players.setdefault(name.casefold(), {**new, **no_figures()}) for name in game["players"]]
        places = {seat: place for place, group in enumerate(game["ranking"]) for seat in group}
        swings = _swings([player["ratings"][-1] for player in seats], places)
        for seat, (player, figures) in enumerate(zip(seats, game["figures"], strict=True)):
            player |= {count: player[count] + figures[count] for count in COUNTS}
            player |= {
                "name": game["players"][seat],
                "games": player["games"] + 1,
                "wins": player["wins"] + (game["ranking"][0] == [seat]),
                "faces": [old + more for old, more in zip(player["faces"], figures["faces"], strict=True)],
                "ratings": [*player["ratings"][-29:], player["ratings"][-1] + swings[seat]],
            }
    for player in players.values():
        player["ratings"] = [round(rating) for rating in player["ratings"]]
        player |= {"rating": player["ratings"][-1], "fairness": fairness(player["faces"])}
    return sorted(players.values(), key=lambda player: -player["rating"])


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


def fairness(faces: Sequence[int]) -> Json:
    dice = sum(faces)
    if dice < FEWEST_DICE:
        return {"dice": dice, "p": None, "text": f"Too few dice to say: {dice} seen, and the test needs {FEWEST_DICE}."}
    chance = chance_if_fair(faces)
    # At the 1% level the test finds a bias four times in five once its noncentrality reaches 17.7.
    findable = 1 / 6 + math.sqrt(17.7 / dice * 5 / 36)
    if chance < 0.01:
        text = f"Uneven over {dice} dice. Fair dice do this less than once in 100 tests, so it may still be luck."
    else:
        text = f"No sign of bias in {dice} dice. That many would show a face that comes up {findable:.0%} of the time"
        text += " instead of 17%, but could miss a smaller bias."
    return {"dice": dice, "p": chance, "text": text}
