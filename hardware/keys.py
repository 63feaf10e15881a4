"""The keypad's buttons, each wired from its pin to ground."""

from collections.abc import Callable
from functools import partial

from gpiozero import DigitalInputDevice, Factory

from hardware.pins import PinMap, taking_pins
from hardware.presses import HoldTimes, Presses

# lgpio reports a level once it has been steady this long, so a longer time would swallow quick taps.
BOUNCE_SECONDS = 0.015


class Keys:
    """The callbacks are described in `Presses`. Raises `PinError` if a pin is taken."""

    def __init__(
        self,
        pins: PinMap,
        factory: Factory,
        on_key: Callable[[str], None],
        on_power_off: Callable[[], object],
        on_stuck: Callable[[list[str]], None] = lambda keys: None,
        times: HoldTimes = HoldTimes(),  # noqa: B008 - it is frozen
    ) -> None:
        # Not gpiozero's Button, which gives each key a thread that wakes ten times a second.
        button = partial(DigitalInputDevice, pull_up=True, bounce_time=BOUNCE_SECONDS, pin_factory=factory)
        with taking_pins() as self._parts:
            self._buttons = {}
            for key, pin in pins.keys.items():
                self._buttons[key] = self._parts.enter_context(button(pin))
                # Closing leaves lgpio's callback behind, which would kill its thread once the pin was used again.
                self._parts.callback(setattr, self._buttons[key].pin, "when_changed", None)
        presses = Presses(on_key, on_power_off, on_stuck, self.down, times)
        self._parts.callback(presses.close)
        presses.recheck(at_start=True)
        for key, device in self._buttons.items():
            device.when_activated = partial(presses.press, key)
            device.when_deactivated = partial(presses.release, key)

    def down(self) -> list[str]:
        """The keys that are down now, as the pins have it."""
        return [key for key, button in self._buttons.items() if button.is_active]

    def close(self) -> None:
        self._parts.close()
