"""Times calls by name."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

import cv2

P = ParamSpec("P")
T = TypeVar("T")


class Stopwatch:
    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self._clock, self._taken = clock, defaultdict[str, list[float]](list)

    def time(self, name: str, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
        start = self._clock()
        result = work(*arguments, **named)
        self._taken[name].append(self._clock() - start)
        return result

    def median_ms(self, name: str) -> float:
        return 1000 * statistics.median(self._taken[name])


@contextmanager
def one_thread() -> Iterator[None]:
    """Holds OpenCV to the calling thread."""
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        yield
    finally:
        cv2.setNumThreads(threads)
