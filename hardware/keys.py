"""The keypad's buttons, each wired from its pin to ground."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from gpiozero import Button, Factory

from hardware.pins import PinMap, claiming

log = logging.getLogger(__name__)

# lgpio reports a level once it has been steady this long, so a longer time would swallow quick taps.
BOUNCE_SECONDS = 0.015
HOLDABLE = frozenset({"ok", "undo"})


class Keys:
    """Calls `on_key` with a key's name at its press.

    OK and UNDO come at their release instead, because they can be held: OK alone for a second gives "menu", and both
    for three seconds gives only `on_power_off`. Every key shares one thread, so the callbacks should only enqueue.
    Raises `PinError` if a pin is taken.
    """

    def __init__(
        self,
        pins: PinMap,
        factory: Factory,
        on_key: Callable[[str], None],
        on_power_off: Callable[[], object],
        menu_seconds: float = 1.0,
        power_off_seconds: float = 3.0,
    ) -> None:
        self._on_key, self._on_power_off = on_key, on_power_off
        self._menu_seconds, self._power_off_seconds = menu_seconds, power_off_seconds
        self._lock = threading.Lock()
        self._down: set[str] = set()
        self._is_tap = False
        self._hold: threading.Timer | None = None
        self._buttons: dict[str, Button] = {}
        with claiming() as devices:
            for key, pin in pins.keys.items():
                button = devices.enter_context(Button(pin, bounce_time=BOUNCE_SECONDS, pin_factory=factory))
                self._buttons[key] = button
                button.when_pressed = partial(self._guarded, self._pressed, key)
                if key in HOLDABLE:
                    button.when_released = partial(self._guarded, self._released, key)

    def down(self) -> list[str]:
        """The keys that are down now, as the pins have it."""
        return [key for key, button in self._buttons.items() if button.is_pressed]

    def close(self) -> None:
        with self._lock:
            self._cancel_hold()
        # A button takes up to a tenth of a second to stop its thread, which adds up.
        with ThreadPoolExecutor(len(self._buttons) or 1) as pool:
            list(pool.map(Button.close, self._buttons.values()))

    def _guarded(self, call: Callable[..., object], *args: object) -> None:
        try:
            call(*args)
        except Exception:  # One exception would end lgpio's callback thread, and with it every key.
            log.exception("A key press failed")

    def _pressed(self, key: str) -> None:
        if key not in HOLDABLE:
            self._on_key(key)
            return
        with self._lock:
            self._cancel_hold()
            self._down.add(key)
            self._is_tap = len(self._down) == 1
            if not self._is_tap:
                self._start_hold(self._power_off_seconds, self._on_power_off)
            elif key == "ok":
                self._start_hold(self._menu_seconds, partial(self._on_key, "menu"))

    def _released(self, key: str) -> None:
        with self._lock:
            self._cancel_hold()
            tapped = self._is_tap and key in self._down
            self._down.discard(key)
        if tapped:
            self._on_key(key)

    def _start_hold(self, seconds: float, action: Callable[[], object]) -> None:
        self._hold = threading.Timer(seconds, self._guarded, (self._held, action))
        self._hold.daemon = True
        self._hold.start()

    def _cancel_hold(self) -> None:
        if self._hold:
            self._hold.cancel()
        self._hold = None

    def _held(self, action: Callable[[], object]) -> None:
        with self._lock:
            if self._hold is not threading.current_thread():
                return
            # A release can get lost, so the pins have the last word before anything as drastic as a shutdown.
            still_down = self._down.intersection(self.down())
            held = still_down == self._down
            self._down, self._is_tap = still_down, False
        if held:
            action()
