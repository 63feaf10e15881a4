"""The view as Server-Sent Events. Some streams are kept for the people who are playing."""

import threading
from collections.abc import Callable
from functools import partial

from flask import Blueprint, Response, request

from companion.errors import FullError
from companion.language import _
from companion.network import is_reachable
from web import guards
from web.streams import STREAM
from web.table import LiveTable

MOST_STREAMS = 200
KEPT_STREAMS = 24
KEPT_FOR_EACH = 3  # a phone that wakes leaves its old stream open for a while


class _Places:
    def __init__(self) -> None:
        self._holders: list[str | None] = []  # None for each place that is open to anybody
        self._lock = threading.Lock()

    def take(self, player: str | None) -> Callable[[], None]:
        """Returns what gives the place back. `player` is None for a guest."""
        with self._lock:
            common = self._holders.count(None)
            holder = None if common < MOST_STREAMS else player
            is_kept = len(self._holders) - common < KEPT_STREAMS and self._holders.count(holder) < KEPT_FOR_EACH
            if common >= MOST_STREAMS and not (holder and is_kept):
                raise FullError(_("Too many screens are watching this table. This one will join when there is room."))
            self._holders.append(holder)
        return partial(self._give_back, holder)

    def _give_back(self, holder: str | None) -> None:
        with self._lock:
            self._holders.remove(holder)


def blueprint(table: LiveTable) -> Blueprint:
    routes, places = Blueprint("events", __name__), _Places()

    @routes.before_app_request
    def note_address() -> None:
        # Not at every request, or two screens on two networks would keep changing the QR code.
        if (request.method == "POST" or request.endpoint == "events.stream") and guards.device().is_paired(table.state):
            ways = (request.host.partition(":")[0], request.environ["SERVER_NAME"])
            table.reached_at = next(filter(is_reachable, ways), table.reached_at)

    @routes.get("/api/events")
    def stream() -> Response:
        device, state = guards.device(), table.state
        plays = device.may_photograph(state) or device.seat(state) is not None
        give_back = places.take(guards.sender() if plays else None)
        if request.method == "GET":
            request.environ[STREAM] = plays
        response = Response(iter(()), mimetype="text/event-stream")
        response.call_on_close(give_back)
        return response

    return routes
