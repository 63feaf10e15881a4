"""The turn lamps, the buzzer and the camera's light."""

import logging
import threading

from gpiozero import LED, Factory, TonalBuzzer

from hardware.pins import SEATS, PinMap, taking_pins

log = logging.getLogger(__name__)

# Notes and seconds; None is a rest. They are high because a piezo disc is faint below about 1 kHz.
TUNES: dict[str, tuple[tuple[str | None, float], ...]] = {
    "ready": (("C6", 0.12), ("E6", 0.12), ("G6", 0.25)),
    "off": (("G6", 0.12), ("E6", 0.12), ("C6", 0.25)),
    "move": (("A6", 0.04),),
    "refused": (("A4", 0.1), (None, 0.05), ("A4", 0.2)),
    "liar": (("E7", 0.1), ("B6", 0.1), ("E7", 0.1), ("B6", 0.2)),
    "verdict": (("G6", 0.12), ("C7", 0.3)),
    "win": (("G6", 0.12), ("C7", 0.12), ("E7", 0.12), ("G7", 0.25), ("E7", 0.12), ("G7", 0.5)),
}


class Signals:
    """Everything that the pins drive. A part that the map leaves out is passed over. Raises `PinError`."""

    def __init__(self, pins: PinMap, factory: Factory) -> None:
        self._decoder = pins.lamp_decoder
        self._light = self._buzzer = None
        with taking_pins() as self._devices:
            keep = self._devices.enter_context
            self._lamps = [keep(LED(pin, pin_factory=factory)) for pin in pins.lamps]
            if pins.light is not None:
                # Fully on or off: dimming by pulses would draw bands across a rolling shutter.
                self._light = keep(LED(pins.light, pin_factory=factory))
            if pins.buzzer is not None:
                self._buzzer = keep(TonalBuzzer(pins.buzzer, mid_tone="A6", octaves=2, pin_factory=factory))
        self._changed = threading.Condition()
        self._notes: list[tuple[str | None, float]] = []
        self._closed = False
        self._player = threading.Thread(target=self._play_notes, name="buzzer", daemon=True)
        self._player.start()

    def show_turn(self, seat: int | None) -> None:
        """Lights the lamp of this seat, counted from 0, or none."""
        bits = 0
        if seat is not None and 0 <= seat < SEATS:
            bits = seat + 1 if self._decoder else 1 << seat
        with self._changed:
            for place, lamp in enumerate(self._lamps):
                if not self._closed:
                    lamp.value = bits >> place & 1

    def light(self, on: bool) -> None:
        """Switches the camera's light. Call `CameraFeed.refresh` after it, to drop frames from before."""
        with self._changed:
            if self._light is not None and not self._closed:
                self._light.value = on

    def play(self, tune: str) -> None:
        """Starts one of `TUNES` in place of whatever is playing, and returns at once."""
        if tune not in TUNES:
            raise ValueError(f"no tune is called {tune!r}")
        with self._changed:
            self._notes = list(TUNES[tune])
            self._changed.notify()

    def close(self) -> None:
        self.show_turn(None)
        self.light(False)
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._player.join()
        self._devices.close()

    def _play_notes(self) -> None:
        with self._changed:
            while not self._closed:
                note, seconds = self._notes.pop(0) if self._notes else (None, None)
                self._sound(note)
                self._changed.wait(seconds)
            self._sound(None)

    def _sound(self, note: str | None) -> None:
        try:
            if self._buzzer is not None:
                self._buzzer.play(note)
                if note is None:  # lgpio stops in the middle of a pulse, and would leave the pin high.
                    self._buzzer.pwm_device.pin.state = 0
        except Exception:
            log.exception("The buzzer failed")
