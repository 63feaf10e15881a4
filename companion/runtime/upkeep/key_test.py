"""While a page tests the keys, they go to it and not to the table."""

import time
from collections import Counter

from companion.runtime.keypads import Keypads
from companion.runtime.loop import Loop
from companion.runtime.panel import key_name
from companion.validation import Json
from hardware.kit.header import place

LEASE_S = 5  # A page that has gone away must not leave the keypad dead.


class KeyTest:
    def __init__(self, table: Loop, keypads: Keypads, seat_buttons: bool) -> None:
        self._table, self._keypads = table, keypads
        self._keys = keypads.pins.keys_in_use(seat_buttons)
        self._presses: Counter[str] = Counter()
        self._until = 0.0
        self.last: str | None = None
        keypads.intercept = self._hear

    @property
    def on(self) -> bool:
        return time.monotonic() < self._until and not self._table.state.playing

    def start(self) -> None:
        self._presses, self.last, self._until = Counter(), None, time.monotonic() + LEASE_S

    def stop(self) -> None:
        self._until = 0.0

    def results(self) -> list[Json] | None:
        """Asking keeps the test going. A key that was not asked for shows too, since its wire may be misplaced."""
        if not self.on:
            return None
        self._until = time.monotonic() + LEASE_S
        presses, wired = self._presses.copy(), self._keypads.pins.keys if self._keypads.panel else {}
        pins = {key: place(gpio) for key, gpio in wired.items()}
        return [
            {"key": key, "name": key_name(key), "pin": pins.get(key), "presses": presses[key]}
            for key in dict.fromkeys((*self._keys, *presses))
        ]

    def _hear(self, key: str) -> bool:
        if not self.on:
            return False
        self._presses[key] += 1
        self.last = key
        self._keypads.play("move")
        return True
