"""A USB or wireless number pad as the keypad, through Linux's evdev."""

import contextlib
import os
import select
import threading
from collections.abc import Callable
from pathlib import Path

import evdev
from evdev import ecodes
from msgspec import Struct

from hardware.callbacks import call_safely
from hardware.presses import HoldTimes, Presses

# Some pads send the codes of a keyboard's top row, and some send those of the arrows while Num Lock is off.
KEYS = {ecodes.ecodes[f"KEY_{row}{face}"]: face for row in ("KP", "") for face in "123456"} | {
    ecodes.KEY_END: "1",
    ecodes.KEY_DOWN: "2",
    ecodes.KEY_PAGEDOWN: "3",
    ecodes.KEY_LEFT: "4",
    ecodes.KEY_RIGHT: "6",
    ecodes.KEY_INSERT: "liar1",
    ecodes.KEY_KPPLUS: "plus",
    ecodes.KEY_KPMINUS: "minus",
    ecodes.KEY_KPENTER: "ok",
    ecodes.KEY_ENTER: "ok",
    ecodes.KEY_BACKSPACE: "undo",
    ecodes.KEY_KPASTERISK: "spot_on",
    ecodes.KEY_KP0: "liar1",
    ecodes.KEY_0: "liar1",
    ecodes.KEY_KPSLASH: "menu",
}
NEEDED = {*"123456", "plus", "minus", "ok"}
LETTERS = {ecodes.KEY_Q, ecodes.KEY_W, ecodes.KEY_Z}  # Not A to F, which some pads have.
DEVICES = Path("/dev/input")
LOOK_SECONDS = 1.0
UP, DOWN = 0, 1  # A key that is held also repeats, with 2.


class KeyDevice(Struct, frozen=True):
    """An attached device that has the keys. Unless `is_pad`, it is a keyboard."""

    name: str
    usb_id: str
    is_pad: bool


class NumberPad:
    """Takes every number pad that is or comes to be plugged in, so that its keys reach no other program.

    `on_present` gets whether there is one, whenever that changes. The other callbacks are described in `Presses`.
    Many pads say that they are full keyboards, which are left alone: such a one is taken only if it has `usb_id`.
    """

    def __init__(
        self,
        on_key: Callable[[str], None],
        on_power_off: Callable[[], object],
        on_present: Callable[[bool], None],
        on_stuck: Callable[[list[str]], None] = lambda keys: None,
        usb_id: str | None = None,
        times: HoldTimes = HoldTimes(),  # noqa: B008 - it is frozen
    ) -> None:
        self._on_present, self._usb_id = on_present, usb_id
        self._pads: list[evdev.InputDevice[str]] = []
        self.keyboards: dict[str, KeyDevice] = {}  # by path: those that are left alone. It is replaced whole
        self._examined: set[tuple[str, int]] = set()
        self._presses = Presses(on_key, on_power_off, on_stuck, self._down, times)
        self._closing, self._close = os.pipe()
        self._thread = threading.Thread(target=self._listen, name="number pad", daemon=True)
        self._thread.start()

    def close(self) -> None:
        os.close(self._close)
        self._thread.join()
        self._presses.close()
        os.close(self._closing)
        for pad in self._pads:
            pad.close()

    def _listen(self) -> None:
        present, ready = False, []
        while self._closing not in ready:
            for pad in [pad for pad in self._pads if pad.fd in ready]:
                self._read(pad)
            self._look()
            if present != bool(self._pads):
                present = not present
                call_safely(self._on_present, present)
            ready = select.select([self._closing, *(pad.fd for pad in self._pads)], [], [], LOOK_SECONDS)[0]

    def _look(self) -> None:
        """Opens each device once. One that is plugged in again has the same name, but is a new file."""
        with contextlib.suppress(FileNotFoundError):
            attached = {(path, Path(path).stat().st_ctime_ns) for path in evdev.list_devices(DEVICES)}
            for path, _ in attached - self._examined:
                if all(pad.path != path for pad in self._pads):
                    self._take(path)
            self._examined = attached
            self.keyboards = {path: self.keyboards[path] for path, _ in attached if path in self.keyboards}

    def _take(self, path: str) -> None:
        # It may have gone again, or another program may have grabbed it.
        with contextlib.suppress(OSError), contextlib.ExitStack() as unwanted:
            device = unwanted.enter_context(contextlib.closing(evdev.InputDevice(path)))
            if (keypad := _describe(device, self._usb_id)) and keypad.is_pad:
                device.grab()
                self._pads = [*self._pads, device]
                unwanted.pop_all()
                # With Num Lock off, the 5 of such a pad may send nothing at all.
                with contextlib.suppress(evdev.EvdevError):
                    device.set_led(ecodes.LED_NUML, 1)
            elif keypad:
                self.keyboards = {**self.keyboards, path: keypad}

    def _read(self, pad: "evdev.InputDevice[str]") -> None:
        try:
            events = [event for event in pad.read() if event.type == ecodes.EV_KEY and event.code in KEYS]
        except BlockingIOError:
            return
        except OSError:  # It has been unplugged.
            self._pads = [other for other in self._pads if other is not pad]
            self._presses.recheck()
            pad.close()
            return
        for event in events:
            if event.value in (UP, DOWN):
                (self._presses.press if event.value == DOWN else self._presses.release)(KEYS[event.code])

    def _down(self) -> set[str]:
        down = set()
        for pad in self._pads:
            with contextlib.suppress(OSError):
                down |= {KEYS[code] for code in pad.active_keys() if code in KEYS}
        return down


def list_keypads(usb_id: str | None = None) -> list[KeyDevice]:
    found = []
    for path in sorted(evdev.list_devices(DEVICES)):
        with contextlib.suppress(OSError), contextlib.closing(evdev.InputDevice(path)) as device:
            found.append(_describe(device, usb_id))
    return [keypad for keypad in found if keypad]


def _describe(device: "evdev.InputDevice[str]", wanted_id: str | None) -> KeyDevice | None:
    codes = set(device.capabilities().get(ecodes.EV_KEY, []))
    if not {KEYS.get(code) for code in codes} >= NEEDED:
        return None
    usb_id = f"{device.info.vendor:04x}:{device.info.product:04x}"
    return KeyDevice(device.name, usb_id, is_pad=not codes & LETTERS or usb_id == wanted_id)
