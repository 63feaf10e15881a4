"""A keypad with no Pi: mock pins for the real gpiozero devices to sit on."""

import threading
from collections import deque

from gpiozero.pins.mock import MockFactory, MockPWMPin

from hardware.pins import PinMap


class _ForgetfulPin(MockPWMPin):  # type: ignore[misc]
    """gpiozero's mock pin keeps every change for ever, which over a long night is a leak."""

    def clear_states(self) -> None:
        super().clear_states()
        self.states: deque[object] = deque(self.states, maxlen=64)


class MockPad:
    """Give `factory` to `Keys` and `Signals`, then press the keys from any thread.

    Mock pins call back on the thread that presses, so a tap has been delivered by the time `tap` returns.
    """

    def __init__(self, pins: PinMap) -> None:
        self.factory = MockFactory(pin_class=_ForgetfulPin)
        self._pins = pins
        self._lock = threading.RLock()

    def tap(self, key: str) -> None:
        with self._lock:
            self.set(key, True)
            self.set(key, False)

    def set(self, key: str, down: bool) -> None:
        if key not in self._pins.keys:
            raise ValueError(f"the pad has no key called {key[:40]!r}")
        with self._lock:
            pin = self.factory.pin(self._pins.keys[key])
            if down:
                pin.drive_low()
            else:
                pin.drive_high()

    def lamp(self) -> int | None:
        """The seat, from 0, whose lamp the pins light."""
        bits = sum(bool(self.factory.pin(pin).state) << place for place, pin in enumerate(self._pins.lamps))
        if not bits:
            return None
        return bits - 1 if self._pins.lamp_decoder else bits.bit_length() - 1
