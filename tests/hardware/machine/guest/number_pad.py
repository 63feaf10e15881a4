"""Plugs a number pad into the kernel, waits for the table to take it, types on it and unplugs it: number_pad.py KP0"""

import sys
import time

import evdev
from evdev import ecodes


def taken(device):
    try:
        device.grab()
    except OSError:
        return True
    device.ungrab()
    return False


codes = [code for name, code in ecodes.ecodes.items() if name.startswith("KEY_KP")] + [ecodes.KEY_BACKSPACE]
with evdev.UInput({ecodes.EV_KEY: codes}, name="Number pad") as pad:
    deadline = time.monotonic() + 60
    while not taken(pad.device):
        assert time.monotonic() < deadline, "the table did not take the pad"
        time.sleep(0.3)
    keyboards = [device for device in map(evdev.InputDevice, evdev.list_devices()) if "keyboard" in device.name]
    assert keyboards and not any(map(taken, keyboards)), "the table took the machine's keyboard"
    for key in sys.argv[1:]:
        for value in (1, 0):
            pad.write(ecodes.EV_KEY, ecodes.ecodes[f"KEY_{key}"], value)
            pad.syn()
    assert pad.device.read_one() is None, "the keys reached another program"
    time.sleep(2)  # Unplugging drops what has not been read.
