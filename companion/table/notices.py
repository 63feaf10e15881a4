"""The one line that the table has to tell everybody."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.errors import DiskError, RefusedError
from companion.language import Sentence
from companion.table.consequences import consequences
from companion.table.state import Committed, Notice

NOTICE_S = 8
NEWS_S = 60
READING_S = 6  # for which news outlasts a move
FOR_GOOD = float("inf")


class Notices:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._count = clock, 0
        self._notice: Notice | None = None
        self._read_by = 0.0

    @property
    def present(self) -> Notice | None:
        return self._notice if self._notice and self._clock() < self._notice.until else None

    def _show(self, text: Sentence, seconds: float, news: bool = False) -> None:
        self._count, self._read_by = self._count + 1, self._clock() + READING_S * news
        self._notice = Notice(self._count, text, self._clock() + seconds, news)

    def refused(self, error: RefusedError) -> None:
        """A full disk is told once, and stays on the screen until something has been saved again."""
        if not isinstance(error, DiskError):
            self._show(error.__str__, NOTICE_S)
        elif not (self._notice and self._notice.text() == str(error)):
            self._show(error.__str__, FOR_GOOD)

    def saved(self, before: Committed, after: Committed, news: Sentence | None) -> None:
        """A notice lapses once play has moved on and it could be read. It never lies over a later verdict."""
        old, new = before.last, after.last
        same_game = old and new and old.header.id == new.header.id
        is_judged = new and new.verdict_up and not (old and old.game.verdicts is new.game.verdicts)
        if self._notice and (is_judged or self._notice.until == FOR_GOOD):
            self.clear()
        elif self._notice and after.decision != before.decision:
            self._notice = replace(self._notice, until=min(self._notice.until, self._read_by))
        if text := news or (consequences(old, new) if old and new and same_game else None):
            self._show(text, NEWS_S, news=True)

    def clear(self) -> None:
        self._notice = None
