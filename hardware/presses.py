"""From keys that go down and up to taps, holds and stuck keys, for every kind of keypad."""

import threading
import time
from collections.abc import Callable, Collection
from functools import partial

from msgspec import Struct

from hardware.callbacks import call_safely

HOLDABLE = frozenset({"ok", "undo"})


class HoldTimes(Struct, frozen=True):
    """Seconds for which keys are held down."""

    menu: float = 1.0
    power_off: float = 3.0
    stuck: float = 5.0


class Presses:
    """Calls `on_key` with a key's name at its press.

    OK and UNDO come at their release or just before the next key, because they can be held: OK alone gives "menu", and
    both give only `on_power_off`. A key that stays down longer still is stuck, and counts for nothing until it comes
    up. `on_stuck` gets all such keys whenever they change. The callbacks should only enqueue, since they hold up the
    other keys.

    A release can get lost, so `really_down` has the last word on whatever is held.
    """

    def __init__(
        self,
        on_key: Callable[[str], None],
        on_power_off: Callable[[], object],
        on_stuck: Callable[[list[str]], None],
        really_down: Callable[[], Collection[str]],
        times: HoldTimes,
    ) -> None:
        self._on_key, self._on_power_off, self._on_stuck = on_key, on_power_off, on_stuck
        self._really_down, self._times = really_down, times
        self._changed = threading.Condition()
        self._stuck_at: dict[str, float] = {}  # The keys that are down, and when each will count as stuck.
        self._stuck: set[str] = set()
        self._tap: str | None = None
        self._hold: tuple[float, Callable[[], object]] | None = None
        self._closed = False
        self._timer = threading.Thread(target=self._time_holds, name="key holds", daemon=True)
        self._timer.start()

    def press(self, key: str) -> None:
        keys = [] if key in HOLDABLE else [key]
        with self._changed:
            now = time.monotonic()
            self._set_stuck(self._stuck - {key})
            self._stuck_at[key] = now + self._times.stuck
            if key in HOLDABLE and self._stuck_at.keys() >= HOLDABLE:
                self._tap, self._hold = None, (now + self._times.power_off, self._on_power_off)
            elif key in HOLDABLE:
                self._tap = key
                self._hold = (now + self._times.menu, partial(self._on_key, "menu")) if key == "ok" else None
            elif self._tap:
                # Brisk fingers press the next key before they have let go of the last.
                keys, self._tap, self._hold = [self._tap, key], None, None
            self._changed.notify()
        for each in keys:
            call_safely(self._on_key, each)

    def release(self, key: str) -> None:
        with self._changed:
            tapped = key == self._tap
            self._forget(key)
            self._set_stuck(self._stuck - {key})
        if tapped:
            call_safely(self._on_key, key)

    def recheck(self, at_start: bool = False) -> None:
        """Drops the keys that are up after all. At the start, those that are down already are stuck."""
        with self._changed:
            down, now = set(self._really_down()), time.monotonic()
            overdue = down if at_start else {key for key, due in self._stuck_at.items() if due <= now}
            for key in overdue | self._stuck_at.keys() - down:
                self._forget(key)
            self._set_stuck((self._stuck | overdue) & down)
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._timer.join()

    def _forget(self, key: str) -> None:
        if self._stuck_at.pop(key, None) is not None and key in HOLDABLE:
            self._tap = self._hold = None

    def _set_stuck(self, stuck: set[str]) -> None:
        if stuck != self._stuck:
            self._stuck = stuck
            call_safely(self._on_stuck, sorted(stuck))

    def _time_holds(self) -> None:
        while hold := self._next_hold():
            call_safely(hold)

    def _next_hold(self) -> Callable[[], object] | None:
        with self._changed:
            while not self._closed:
                now = time.monotonic()
                dues = [*self._stuck_at.values(), *([self._hold[0]] if self._hold else [])]
                if not dues or min(dues) > now:
                    self._changed.wait(min(dues) - now if dues else None)
                    continue
                self.recheck()
                if self._hold and self._hold[0] <= now:
                    action, self._tap, self._hold = self._hold[1], None, None
                    return action
            return None
