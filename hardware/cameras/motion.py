"""Whether anything has moved lately. A still table is looked at less often, to spare a Pi or a phone's battery."""

import time

import numpy as np
from numpy.typing import NDArray

from hardware.cameras.driver import Frame

DOZE_AFTER_SECONDS = 3.0


class Motion:
    def __init__(self) -> None:
        self._moved = time.monotonic()
        self._shown: NDArray[np.int16] | None = None
        self._latest: NDArray[np.int16] | None = None

    @property
    def is_still(self) -> bool:
        return time.monotonic() - self._moved > DOZE_AFTER_SECONDS

    def see(self, frame: Frame) -> None:
        self._latest = frame[::4, ::4, 1].astype(np.int16)
        if self._shown is None or _differ(self._latest, self._shown):
            self._moved = time.monotonic()

    def shown(self) -> None:
        """The table has been given the latest frame, so later ones are compared with that."""
        self._shown = self._latest


def _differ(one: NDArray[np.int16], other: NDArray[np.int16]) -> bool:
    """In a large picture more than a few pixels must change, since noise alone changes a few."""
    return one.shape != other.shape or int(np.count_nonzero(np.abs(one - other) > 30)) > max(3, one.size // 20_000)
