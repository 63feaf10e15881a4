"""A Pi 5's pins under gpiozero's real lgpio factory: the fake lgpio, or in `.ci/pi-libraries` the real one."""

import contextlib
import importlib
import os
import queue
import sys
import time
from collections import defaultdict

from gpiozero.pins import local

from hardware import pins
from tests.hardware.fakes.kernel.wires import PI_5, Wires
from tests.hardware.rigs import FAKES, PATIENCE

REAL = "GPIO_WORLD" in os.environ
SPARE_PIN = 2


class Board:
    """`tones` has the frequency and duty of each change of a pin's pulses."""

    def __init__(self, monkeypatch, folder, lgpio):
        self.folder, self.lgpio, self.tones = folder, lgpio, defaultdict(list)
        pulse = lgpio.tx_pwm

        def note(handle, gpio, *tone):
            pulse(handle, gpio, *tone)
            self.tones[gpio].append(tone)

        monkeypatch.setattr(lgpio, "tx_pwm", note)
        monkeypatch.setattr(pins, "DEVICES", folder)
        monkeypatch.setattr(local.LocalPiFactory, "pins", {})
        monkeypatch.setattr(local.LocalPiFactory, "_reservations", defaultdict(list))
        self.fit({0: "pinctrl-rp1", 10: "gpio-brcmstb@107d508500"})

    def fit(self, chips):
        """Labels by number. A chip with an empty one cannot be opened."""
        for old in self.folder.glob("gpiochip*"):
            old.unlink()
        for number, label in chips.items():
            (self.folder / f"gpiochip{number}").write_text(label)


class FakeBoard(Board):
    def fit(self, chips):
        super().fit(chips)
        self.lgpio.chips = chips

    def occupy(self, gpio):
        self.lgpio.busy.add(gpio)

    def level(self, gpio):
        return self.lgpio.levels[gpio]

    def set_level(self, gpio, level):
        self.lgpio.levels[gpio] = level

    def drive(self, gpio, *levels):
        """The wire takes these levels in no time at all. Returns when any event has been dealt with."""
        lgpio = self.lgpio
        with lgpio.lock:
            lgpio.levels[gpio] = levels[-1]
            if not lgpio.steady_seconds.get(gpio):
                for level in levels:
                    lgpio.callbacks[gpio][0](0, gpio, level, time.monotonic_ns())
                return
            lgpio.changes[gpio] = time.monotonic()
        while gpio in lgpio.changes and lgpio.thread.is_alive():
            time.sleep(0.002)


class RealBoard(Board, Wires):
    """A slower pin of its own follows each change, so that once its event has come, so has any other."""

    def __enter__(self):
        self._events = queue.Queue()
        self._handle = self.lgpio.gpiochip_open(10)
        self.lgpio.gpio_claim_alert(self._handle, SPARE_PIN, self.lgpio.BOTH_EDGES)
        self.lgpio.gpio_set_debounce_micros(self._handle, SPARE_PIN, 30_000)
        self._callback = self.lgpio.callback(
            self._handle, SPARE_PIN, self.lgpio.BOTH_EDGES, lambda *event: self._events.put(event)
        )
        return self

    def __exit__(self, *_):
        self._callback.cancel()
        self.lgpio.gpiochip_close(self._handle)

    def occupy(self, gpio):
        (self.folder / f"busy-{gpio}").touch()

    def drive(self, gpio, *levels):
        super().drive(gpio, *levels)
        super().drive(SPARE_PIN, 1 - self.level(SPARE_PIN))
        self._events.get(timeout=PATIENCE)


@contextlib.contextmanager
def pi_board(monkeypatch, folder):
    monkeypatch.chdir(folder)
    header = folder / "header"
    header.mkdir()
    if REAL:
        monkeypatch.setenv("GPIO_WORLD", str(header))
        Wires(header).lay()
        with RealBoard(monkeypatch, header, importlib.import_module("lgpio")) as board:
            yield board
        return
    monkeypatch.syspath_prepend(FAKES / "gpio")
    monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5)
    names = ("lgpio", "gpiozero.pins.lgpio", "hardware.lgpio_factory")
    for name in names:
        monkeypatch.delitem(sys.modules, name, raising=False)
    lgpio = importlib.import_module("lgpio")
    try:
        yield FakeBoard(monkeypatch, header, lgpio)
    finally:
        lgpio.running = False
        for name in names:
            sys.modules.pop(name, None)
