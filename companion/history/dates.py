"""The date, on a machine that may not know it. A Pi with no network starts in 1970, or where it was switched off."""

import threading
import time

EARLIEST = 1_600_000_000  # 2020: no game was played before
SLACK_S = 600


class Calendar:
    """It goes by a paired screen that is ahead of this machine. A clock that was never set is only ever behind."""

    def __init__(self) -> None:
        self._origin: float | None = None  # the screen's time, less the monotonic clock's
        self._unconfirmed: dict[str, tuple[int, float]] = {}  # each game's date, and its monotonic time
        self._lock = threading.Lock()

    def date_for(self, game_id: str) -> int:
        """For a game that ends now."""
        own, moment = int(time.time()), time.monotonic()
        with self._lock:
            if self._origin is None:
                self._unconfirmed[game_id] = own, moment
            return self._corrected(own, moment)

    def set(self, now: int) -> dict[str, int]:
        """Returns the right dates of the games that were dated wrongly since the table started."""
        with self._lock:
            self._origin = now - time.monotonic()
            dates = {game: (own, self._corrected(own, moment)) for game, (own, moment) in self._unconfirmed.items()}
        return {game: date for game, (own, date) in dates.items() if date != own}

    def _corrected(self, own: int, moment: float) -> int:
        screens = own if self._origin is None else round(self._origin + moment)
        return screens if screens > own + SLACK_S else own
