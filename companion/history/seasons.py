"""The standings between two dates."""

from msgspec import Struct, field

from companion.history.book import Book

FORM_GAMES = 5


class SeasonRow(Struct):
    name: str
    guest_in: int | None
    place: int = 0
    played: int = 0
    wins: int = 0
    points: float = 0
    rating: float = 0  # after their last game of the season
    change: float = 0
    form: list[int] = field(default_factory=list)  # their last places, the latest last


class Season(Struct):
    games: int
    players: list[SeasonRow]


def season(book: Book, since: int | None, until: int | None) -> Season:
    """Of the rated games that ended at `since` or later, and before `until`."""
    games = [game for game in book.rated if game.ended >= (since or 0) and (until is None or game.ended < until)]
    rows: dict[str, SeasonRow] = {}
    for game in games:
        for placing in game.placings:
            player = book.players[placing.person]
            row = rows.get(player.id) or rows.setdefault(player.id, SeasonRow(player.name, player.guest_in))
            row.played += 1
            row.wins += placing.place == 1
            row.points += placing.points
            row.change += placing.after - placing.before
            row.rating = placing.after
            row.form.append(placing.place)
    listed = (row for person, row in rows.items() if book.people.is_listed(person))
    ranked = sorted(listed, key=lambda row: (-row.points, -row.wins, -row.rating))
    places: dict[tuple[float, int], int] = {}
    for place, row in enumerate(ranked, 1):
        row.place = places.setdefault((row.points, row.wins), place)
        row.rating, row.change, row.form = round(row.rating), round(row.change), row.form[-FORM_GAMES:]
    return Season(len(games), ranked)
