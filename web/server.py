"""Waitress, inside this process, set up for many long-lived streams."""

import logging
import math
import os
import socket
import threading
import time
from typing import Any, cast

from waitress import wasyncore
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

from companion.errors import MalformedError
from web import intake
from web.events import KEPT_STREAMS, MOST_STREAMS

MOST_THREADS = MOST_STREAMS + KEPT_STREAMS + 24
MOST_CONNECTIONS = 300  # past this, each new one closes the one that has been idle longest
IDLE_S = 30
VANISHED_MS = 20_000


def listen(address: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise MalformedError(f"Cannot listen on port {port} of {address}: {cause}") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without it, a phone that vanishes keeps its thread for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, VANISHED_MS)
    return listener


class _Threads(ThreadedTaskDispatcher):
    """Starts each thread when it is first needed. Waitress would start them all, and a small table needs a handful."""

    _growing = threading.Lock()

    def add_task(self, task: Any) -> None:
        super().add_task(task)
        with self._growing:
            with self.lock:
                wanted = min(self.active_count + len(self.queue), MOST_THREADS)
            if wanted > len(self.threads):
                self.set_thread_count(wanted)


class Server:
    def __init__(self, app: Any, listener: socket.socket) -> None:
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._channels: dict[int, Any] = {}
        self._waitress = cast(Any, create_server)(
            app,
            map=self._channels,
            sockets=[listener],
            _dispatcher=_Threads(),
            connection_limit=MOST_CONNECTIONS + 100,
            channel_request_lookahead=1,  # lets a stream see that its screen has closed
            max_request_body_size=intake.LARGEST_UPLOAD,
            recv_bytes=65_536,
            log_socket_errors=False,  # a phone that walks out of range is no news
            max_request_header_size=32_000,
            outbuf_high_watermark=128_000,  # or each stream would keep megabytes that it has already sent
            clear_untrusted_proxy_headers=False,  # the guards must see them
            ident="liars-dice",
        )
        self._waitress.channel_class = intake.channel_class(getattr(app, "may_upload", lambda _environ: False))
        # Waitress times idle connections by the date, which jumps when a Pi finds a network. So that is done here.
        self._waitress.next_channel_cleanup = math.inf
        self._running = True
        self._thread = threading.Thread(target=self._run, name="http", daemon=True)
        self._thread.start()

    def _run(self) -> None:
        active: dict[object, float] = {}
        due = time.monotonic()
        while self._running:
            wasyncore.loop(timeout=1, use_poll=True, map=self._channels, count=1)
            self._make_room()
            if time.monotonic() >= due:
                active, due = self._close_idle(active), time.monotonic() + IDLE_S

    def _make_room(self) -> None:
        channels = self._waitress.active_channels.values()
        if len(channels) > MOST_CONNECTIONS:
            # One that is in the middle of a request goes only if there is no other.
            min(channels, key=lambda channel: (bool(channel.requests), channel.last_activity)).handle_close()

    def _close_idle(self, before: dict[object, float]) -> dict[object, float]:
        """Closes each connection that has done nothing since the last look."""
        channels = list(self._waitress.active_channels.values())
        for channel in channels:
            if not channel.requests and before.get(channel) == channel.last_activity:
                channel.handle_close()
        return {channel: channel.last_activity for channel in channels}

    def close(self) -> None:
        self._running = False
        self._waitress.pull_trigger()
        self._thread.join()
        self._waitress.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(self._channels, ignore_all=True)
