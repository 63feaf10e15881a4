"""Answers all questions about past games. However many ask, the work is done once for each change, on one thread."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache, partial
from typing import TypeVar

from companion.errors import require
from companion.history import editing, forgetting, games, highlights
from companion.history.book import Book
from companion.history.dates import Calendar
from companion.history.edits import Edit, Edits, Forget, Rate, Redate, kept_edits
from companion.history.games import PastGame, Summary
from companion.history.people import People
from companion.history.seasons import Season, season
from companion.history.standings import Standing
from companion.language import YOU
from companion.language.names import alphabetical, default_number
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
        self._people = People(self._edits)
        self._season = lru_cache(SEASONS_KEPT)(season)
        self._endings: dict[str, games.Ending] = {}  # of games from version 1

    def page(self, before: int | None, limit: int) -> list[Summary]:
        """The newest first."""
        return self._ask(lambda shelf: list(self._summaries(shelf, shelf.page(before, limit))))

    def game(self, game_id: str) -> PastGame | None:
        return self._ask(partial(self._game, game_id))

    def players(self) -> list[Standing]:
        """The best rated first."""
        book = self._ask(self._read)
        listed = (player.as_shown() for person, player in book.players.items() if book.people.is_listed(person))
        return sorted(listed, key=lambda player: -player.rating)

    def season(self, since: int | None, until: int | None) -> Season:
        return self._ask(lambda shelf: self._season(self._read(shelf), since, until))

    def regulars(self) -> list[str]:
        names = [name for name in self._ask(self._read).regulars() if name != YOU and not default_number(name)]
        return alphabetical(names[:MOST_REGULARS])

    def other_names(self) -> dict[str, str]:
        return self._ask(self._read).people.present_names()

    def person(self, name: str) -> str:
        """Never waits, so the table may ask. It goes by the league as it was last read."""
        return self._people.of_seat(name)

    def story(self, game_id: str) -> tuple[Summary, list[str], list[Standing]] | None:
        """With the game's guests whom nobody has named."""

        def tell(shelf: Shelf) -> tuple[Summary, list[str], list[Standing]] | None:
            if (game := self._game(game_id, shelf)) is None:
                return None
            book = self._read(shelf)
            guests = [book.players[each] for each in book.people.ids(game.summary) if each in book.players]
            return game.summary, highlights.story(game, book), [each for each in guests if each.guest_in]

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

    def judge(self, edit: Edit, playing: Collection[str]) -> tuple[Edit, str | None]:
        """The edit as it is to be kept, and the id of one that has done it already. Raises IllegalError."""
        require(not isinstance(edit, Rate) or self.game(edit.game), "There is no finished game with that id")
        book = self._ask(self._read)
        edit = editing.pinned(book, edit, playing)
        return edit, editing.repeated(book, edit)

    def forget(self, edit: Forget, edit_id: str, leave_table: Callable[[Callable[[str], bool]], object]) -> None:
        """`leave_table` is told which names are theirs, once table.db need no longer keep any finished game."""
        people = self._ask(self._read).people
        person = people.head(edit.person or "")
        self._archive.back_up()
        leave_table(lambda name: people.of_seat(name) == person)
        self._archive.erase(lambda shelf: forgetting.forget(shelf, people, person, edit_id))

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
        self._people = self._book.people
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
