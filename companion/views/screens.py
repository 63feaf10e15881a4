"""Hands each new view to every open stream. A slow screen holds up nobody."""

import threading
from collections import deque
from collections.abc import Iterator

_KEPT = 64


class Screens:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._recent: deque[bytes] = deque(maxlen=_KEPT)
        self._count = 0
        self._closed = False

    @property
    def latest(self) -> bytes:
        return self._recent[-1]

    def show(self, view: bytes) -> None:
        with self._changed:
            self._recent.append(view)
            self._count += 1
            self._changed.notify_all()

    def follow(self, quiet_s: float) -> Iterator[bytes | None]:
        """The present view and then each new one, with None after each `quiet_s` seconds of nothing."""
        seen = self._count - 1
        while not self._closed:
            with self._changed:
                if seen == self._count and not self._closed:
                    self._changed.wait(quiet_s)
                seen = max(seen, self._count - _KEPT)
                view = self._recent[seen - self._count] if seen < self._count else None
            seen += view is not None
            yield view

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
