"""The one line that the table has to tell everybody."""

from collections.abc import Callable

from companion.errors import DiskError, RefusedError
from companion.language import Sentence
from companion.table.state import Notice

NOTICE_S = 8
NEWS_S = 60
READING_S = 6  # for which news outlasts any move
FOR_GOOD = float("inf")


class Notices:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._count = clock, 0
        self._notice: Notice | None = None
        self._read_by = 0.0

    @property
    def present(self) -> Notice | None:
        return self._notice if self._notice and self._clock() < self._notice.until else None

    def tell(self, text: Sentence) -> None:
        self._show(text, NEWS_S, news=True)

    def _show(self, text: Sentence, seconds: float, news: bool = False) -> None:
        self._count, self._read_by = self._count + 1, self._clock() + READING_S * news
        self._notice = Notice(self._count, text, self._clock() + seconds, news)

    def refused(self, error: RefusedError) -> None:
        """A full disk is told once, and stays on the screen until something has been saved again."""
        if not isinstance(error, DiskError):
            self._show(error.__str__, NOTICE_S)
        elif not (self._notice and self._notice.text() == str(error)):
            self._show(error.__str__, FOR_GOOD)

    def saved(self, moved_on: bool) -> None:
        if (moved_on and self._clock() >= self._read_by) or (self._notice and self._notice.until == FOR_GOOD):
            self.clear()

    def clear(self) -> None:
        self._notice = None
