"""Answers all questions about past games. However many ask, the work is done once for each change, on one thread."""

import time
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import TypeVar

from companion.actions import MOST_SEATS, Action
from companion.errors import require
from companion.history import games, highlights
from companion.history.book import Book
from companion.history.dates import Calendar
from companion.history.edits import Edits, Merge, Rate, Redate, Rename, UndoEdit, kept_edits
from companion.history.games import PastGame, Summary
from companion.history.seasons import Season, season
from companion.history.standings import Standing
from companion.language import YOU, _
from companion.language.names import same_name_key
from companion.store.archive import Archive
from companion.store.shelf import Shelf

MOST_REGULARS = 24
SEASONS_KEPT = 8
_WORK_S, _REST_S = 0.0002, 0.00005

T = TypeVar("T")


def _giving_way(items: Iterable[T]) -> Iterator[T]:
    """Python runs one thread at a time, and a move needs dozens of turns. It gets one whenever this thread sleeps."""
    due = time.monotonic()
    for item in items:
        if time.monotonic() >= due:
            time.sleep(_REST_S)
            due = time.monotonic() + _WORK_S
        yield item


class League:
    def __init__(self, archive: Archive) -> None:
        self.calendar = Calendar()
        self._archive, self._revision = archive, -1
        self._edits = Edits({})
        self._book: Book | None = None
        self._season = lru_cache(SEASONS_KEPT)(season)
        self._endings: dict[str, games.Ending] = {}  # of games from version 1

    def page(self, before: int | None, limit: int) -> list[Summary]:
        """The newest first."""
        return self._ask(lambda shelf: list(self._summaries(shelf, shelf.page(before, limit))))

    def game(self, game_id: str) -> PastGame | None:
        return self._ask(partial(self._game, game_id))

    def players(self) -> list[Standing]:
        """The best rated first."""
        everybody = self._ask(self._read).players.values()
        return sorted((player.as_shown() for player in everybody), key=lambda player: -player.rating)

    def season(self, since: int | None, until: int | None) -> Season:
        return self._ask(lambda shelf: self._season(self._read(shelf), since, until))

    def regulars(self) -> list[str]:
        numbers = range(1, MOST_SEATS + 1)
        unnamed = {YOU, *(f"Player {number}" for number in numbers), *(_("Player {number}", number=n) for n in numbers)}
        names = [name for name in self._ask(self._read).regulars() if name not in unnamed]
        return sorted(names[:MOST_REGULARS], key=lambda name: unicodedata.normalize("NFD", same_name_key(name)))

    def other_names(self) -> dict[str, str]:
        """What each renamed or merged player is called now, by the key of each name that they have had."""
        return self._ask(lambda shelf: self._edits.present_names())

    def person(self, name: str) -> str:
        """Never waits, so the table may ask. It goes by the edits as they were at the last question."""
        return self._edits.person(name)

    def story(self, game_id: str) -> tuple[Summary, list[str]] | None:
        def tell(shelf: Shelf) -> tuple[Summary, list[str]] | None:
            game = self._game(game_id, shelf)
            return (game.summary, highlights.story(game, self._read(shelf))) if game else None

        return self._ask(tell)

    def edits(self) -> tuple[Edits, dict[str, int]]:
        """With the number of each game that was struck or put back."""

        def read(shelf: Shelf) -> tuple[Edits, dict[str, int]]:
            rated = {edit.game for edit in self._edits.made.values() if isinstance(edit, Rate)}
            return self._edits, {game_id: found[0] for game_id in rated if (found := shelf.game(game_id))}

        return self._ask(read)

    def redating(self, now: int) -> Redate | None:
        """Takes the time from a paired screen. Games from an earlier start have nothing better to go by than today."""
        known = self.calendar.set(now)
        book = self._ask(self._read)
        dates = dict.fromkeys(book.undated, now) | {game: known[game] for game in known if game not in book.edits.dates}
        return Redate(dates) if dates else None

    def require_sensible(self, edit: Action) -> None:
        book = self._ask(self._read)

        def player(name: str) -> str:
            person = book.edits.person(name)
            require(person in book.players, "Nobody called {name} has finished a game", name=name)
            return person

        match edit:
            case Merge(name, into):
                one, other = player(name), player(into)
                require(one != other, "{name} and {other} are one player already", name=name, other=into)
                require(
                    not book.have_met(one, other),
                    "{name} and {other} have played in the same game, so they are two people",
                    name=name,
                    other=into,
                )
            case Rename(name, to):
                require(same_name_key(to), "A name needs a letter that can be seen")
                is_free = book.edits.person(to) == player(name) or book.edits.person(to) not in book.players
                require(is_free, "There is a player called {name} already: merge the two instead", name=to)
            case Rate(game_id):
                require(self.game(game_id), "There is no finished game with that id")
            case UndoEdit(edit_id):
                is_hosts = isinstance(book.edits.made.get(edit_id), Merge | Rename | Rate)
                require(is_hosts and edit_id not in book.edits.undone, "That change is not there to be undone")

    def _ask(self, question: Callable[[Shelf], T]) -> T:
        def afresh(shelf: Shelf) -> T:
            if self._revision != self._archive.revision:
                self._season.cache_clear()
                self._book, self._edits = None, Edits(kept_edits(shelf))
                self._revision = self._archive.revision
            return question(shelf)

        return self._archive.ask(afresh)

    def _read(self, shelf: Shelf) -> Book:
        self._book = self._book or Book(self._summaries(shelf, _giving_way(shelf.every_game())), self._edits)
        return self._book

    def _summaries(self, shelf: Shelf, rows: Iterable[tuple[int, str]]) -> Iterator[Summary]:
        return (self._as_edited(shelf, games.summary_from(number, text)) for number, text in rows)

    def _game(self, game_id: str, shelf: Shelf) -> PastGame | None:
        if game := games.past_game(shelf, game_id):
            self._as_edited(shelf, game.summary)
        return game

    def _as_edited(self, shelf: Shelf, summary: Summary) -> Summary:
        if summary.ended_early is None:
            if summary.id not in self._endings:
                self._endings[summary.id] = games.ending_from_record(shelf, summary)
            summary.ended_early, summary.left, summary.computers = self._endings[summary.id]
        summary.rated = self._edits.rated.get(summary.id, not summary.ended_early)
        summary.ended = self._edits.dates.get(summary.id, summary.ended)
        return summary
