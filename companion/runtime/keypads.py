"""The real table's keypads: the wired one with its lamps and buzzer, and any number pad."""

import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from importlib.util import find_spec

from companion.language import N_, _
from companion.runtime.loop import Loop
from companion.runtime.panel import Panel, report_stuck
from companion.settings import Settings
from hardware import system
from hardware.mock_pad import MockPad
from hardware.pins import Cause, PinError, PinMap, open_pins
from hardware.signals import TUNES

log = logging.getLogger(__name__)

_NO_KEYPAD = N_("There is no keypad, so play on the screen.")
_PIN_FAULTS: dict[Cause, str] = {
    "settings": N_("The wired keys, light and buzzer are not where the settings say."),
    "software": N_("The wired keys, light and buzzer lack their software."),
    "absent": N_("The pins for the wired keys, light and buzzer were not found."),
    "forbidden": N_("The table is not allowed to use the wired keys, light and buzzer."),
    "busy": N_("Another program has the pins of the wired keys, light and buzzer."),
}


class Keypads:
    """With `mock`, no real device is touched."""

    def __init__(self, table: Loop, settings: Settings, pins: PinMap, mock: MockPad | None) -> None:
        self._table, self._parts = table, ExitStack()
        self.pins = pins
        self.panel: Panel | None = None
        self.pin_fault: Cause = "absent"  # why there is no panel
        self.intercept: Callable[[str], bool] = lambda _key: False  # true for a key that the table is not to get
        try:
            factory = mock.factory if mock else open_pins(settings.gpio_chip)
            self.panel = self._parts.enter_context(closing(Panel(table, pins, factory, self.switch_off, self._press)))
        except PinError as error:
            self.pin_fault = error.cause
            if system.pi_model():  # Only there is it a fault, with a cure.
                log.warning("The pins cannot be used: %s", error)
                fault = _PIN_FAULTS[error.cause]
                table.set_fault("pins", lambda: _("{fault} The doctor has the cure.", fault=_(fault)), lasting=True)
        self._number_pad_is(False)
        self.keyboards: Callable[[], dict[str, str]] = dict  # the names, by USB ID, of any that may be number pads
        if not mock and find_spec("evdev"):
            from hardware.number_pad import NumberPad

            stuck = partial(report_stuck, table, "number pad")
            number_pad = NumberPad(self._press, self.switch_off, self._number_pad_is, stuck, settings.number_pad)
            self._parts.callback(number_pad.close)
            self.keyboards = lambda: {each.usb_id: each.name for each in number_pad.keyboards.values()}

    def play(self, tune: str) -> None:
        if self.panel:
            self.panel.signals.play(tune)

    def close(self) -> None:
        self._parts.close()

    def _press(self, key: str) -> None:
        if not self.intercept(key):
            self._table.press(key)

    def _number_pad_is(self, present: bool) -> None:
        any_keys = present or self.panel is not None
        self._table.set_keypad(any_keys)
        self._table.set_fault("keys", None if any_keys else partial(_, _NO_KEYPAD), lasting=True)

    def switch_off(self) -> bool:
        """The tune comes first, since the cover hides the Pi's own lamp and stopping the table silences the buzzer."""
        self.play("off")
        time.sleep(sum(seconds for _note, seconds in TUNES["off"]))
        if not (agreed := system.power_off()):
            self.play("refused")
        return agreed
