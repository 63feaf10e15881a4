"""Hands each new view to every open stream. A slow screen holds up nobody."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

_KEPT = 64


class Screens:
    """Each stream has a queue of its own, so that thirty that wake at once do not wait for one lock."""

    def __init__(self) -> None:
        self.latest = b""
        self._streams: set[SimpleQueue[bytes | None]] = set()
        self._joining, self._closed = threading.Lock(), False

    def show(self, view: bytes) -> None:
        with self._joining:
            self.latest = view
            self._send(view)

    def _send(self, view: bytes | None) -> None:
        for stream in self._streams.copy():
            if stream.qsize() >= _KEPT:
                _next(stream, 0)
            stream.put(view)

    def follow(self, quiet_s: float) -> Iterator[bytes | None]:
        """The present view and then each new one, with None after each `quiet_s` seconds of nothing."""
        stream: SimpleQueue[bytes | None] = SimpleQueue()
        with self._joining:
            stream.put(self.latest)
            self._streams.add(stream)
        try:
            while not self._closed:
                yield _next(stream, quiet_s)
        finally:
            self._streams.remove(stream)

    def close(self) -> None:
        self._closed = True
        self._send(None)


def _next(stream: SimpleQueue[bytes | None], wait_s: float) -> bytes | None:
    with suppress(Empty):
        return stream.get(timeout=wait_s)
    return None
