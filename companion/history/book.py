"""One pass over every game, with the host's edits: each player's record, and each game's result."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct

from companion.history.dates import EARLIEST
from companion.history.edits import Edits
from companion.history.games import Summary
from companion.history.people import People
from companion.history.standings import Standing

MOST_SWING = 32  # Elo's K, shared among a game's opponents
RECENT_GAMES = 100  # in which regulars are looked for


class Placing(Struct, frozen=True, gc=False):
    person: str
    place: int  # from 1; those who tie have the same
    points: float
    before: float  # the rating
    after: float


class RatedGame(Struct, frozen=True, gc=False):
    number: int
    ended: int
    placings: tuple[Placing, ...]


class Book:
    """It is not changed once it is made, and holds no sentence."""

    def __init__(self, games: Iterable[Summary], edits: Edits) -> None:
        """From games in the order that they were played."""
        self.edits, self.people = edits, People(edits)
        self.players: dict[str, Standing] = {}  # by person
        self.rated: list[RatedGame] = []
        self.undated: list[str] = []
        self._tables: set[frozenset[str]] = set()
        self._recent: deque[list[str]] = deque(maxlen=RECENT_GAMES)
        for game in games:
            self._enter(game)
        for person, player in self.players.items():
            player.id, player.name = person, self.people.name(person)
            player.guest_in = self.people.guests[person] if self.people.is_guest(person) else None

    def have_met(self, one: str, other: str) -> bool:
        return any(one in table and other in table for table in self._tables)

    def regulars(self) -> list[str]:
        """The people who have played lately, those who came most often first. No computer is among them."""
        games = Counter(person for table in reversed(self._recent) for person in table)
        return [self.players[person].name for person, _count in games.most_common() if self.people.is_listed(person)]

    def _enter(self, game: Summary) -> None:
        # If one person had two seats under two names, the better one counts.
        seats: dict[str, tuple[int, int]] = {}
        people = self.people.meet(game)
        for rank, group in enumerate(game.ranking):
            for seat in group:
                seats.setdefault(people[seat], (seat, rank))
        for person, (seat, rank) in sorted(seats.items(), key=lambda each: each[1]):
            player = self.players.get(person) or self.players.setdefault(person, Standing())
            player.add(game.figures[seat], won=rank == 0)
        self._tables.add(frozenset(seats))
        self._recent.append([person for person, (seat, _rank) in seats.items() if seat not in game.computers])
        if game.ended < EARLIEST:
            self.undated.append(game.id)
        if game.rated and len(seats) > 1:
            self._rate(game, list(seats), [rank for _seat, rank in seats.values()])

    def _rate(self, game: Summary, people: list[str], ranks: list[int]) -> None:
        players, placings = [self.players[person] for person in people], []
        swings = _swings([player.rating for player in players], ranks)
        for person, player, rank, swing in zip(people, players, ranks, swings, strict=True):
            ahead, level = ranks.index(rank), ranks.count(rank)
            points = len(ranks) - ahead - level + (level - 1) / 2
            placings.append(Placing(person, ahead + 1, points, player.rating, after := player.rating + swing))
            player.rate(after)
        self.rated.append(RatedGame(game.number, game.ended, tuple(placings)))


def _swings(ratings: Sequence[float], ranks: Sequence[int]) -> list[float]:
    """The best placed come first."""
    swings = [0.0] * len(ratings)
    for better, worse in combinations(range(len(ratings)), 2):
        score = 0.5 if ranks[better] == ranks[worse] else 1.0
        expected = 1 / (1 + 10 ** ((ratings[worse] - ratings[better]) / 400))
        swing = MOST_SWING * (score - expected) / (len(ratings) - 1)
        swings[better] += swing
        swings[worse] -= swing
    return swings
