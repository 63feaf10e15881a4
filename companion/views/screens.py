"""The latest views, as the screens get them. A screen that has fallen behind skips to the recent ones."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_KEPT = 64


class Screens:
    def __init__(self) -> None:
        self.latest, self.number = b"", 0
        self._recent: deque[bytes] = deque(maxlen=_KEPT)
        self._wakers: list[Callable[[], object]] = []
        self._lock = threading.Lock()

    def show(self, view: bytes) -> None:
        with self._lock:
            self._recent.append(view)
            self.latest, self.number = view, self.number + 1
            for wake in self._wakers:
                wake()

    def since(self, number: int) -> tuple[int, list[bytes]]:
        """The number of the latest view, and the views that came after that one."""
        with self._lock:
            missed = min(self.number - number, len(self._recent))
            return self.number, [self._recent[place] for place in range(-missed, 0)]

    @contextmanager
    def waking(self, wake: Callable[[], object]) -> Iterator[None]:
        """Calls `wake` at each new view. It must not block."""
        with self._lock:
            self._wakers.append(wake)
        try:
            yield
        finally:
            with self._lock:
                self._wakers.remove(wake)
