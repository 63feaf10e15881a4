"""Each player's record over all games: wins, rating, figures, and whether their dice look fair."""

import math
from collections.abc import Sequence
from operator import add

from msgspec import Struct, field
from msgspec.structs import replace

from companion.history.figures import COUNTS, Figures
from companion.language import _, percentage

FIRST_RATING = 1000.0
RATINGS_KEPT = 30
FEWEST_DICE = 30  # five of each face, below which the chi-squared test means little


class Fairness(Struct):
    dice: int
    p: float | None
    text: str


class Standing(Figures):
    id: str = ""
    name: str = ""
    guest_in: int | None = None  # the number of the one game that a default name belongs to
    games: int = 0
    wins: int = 0
    rating: float = FIRST_RATING
    ratings: list[float] = field(default_factory=lambda: [FIRST_RATING])
    fairness: Fairness | None = None

    def add(self, figures: Figures, won: bool) -> None:
        """One more game."""
        for count in COUNTS:
            setattr(self, count, getattr(self, count) + getattr(figures, count))
        self.games, self.wins = self.games + 1, self.wins + won
        self.faces = list(map(add, self.faces, figures.faces))

    def rate(self, rating: float) -> None:
        self.rating = rating
        self.ratings.append(rating)
        del self.ratings[:-RATINGS_KEPT]

    def as_shown(self) -> "Standing":
        ratings = list(map(round, self.ratings))
        return replace(self, rating=round(self.rating), ratings=ratings, fairness=fairness(self.faces))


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
        findable=percentage(1 / 6 + math.sqrt(17.7 / dice * 5 / 36)),
    )
    return Fairness(dice, chance, even)
