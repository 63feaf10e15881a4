"""Keyboards and number pads, as pipes in a folder. evdev reads their events itself; only its ioctls are stood in for.
`tests/hardware/machine` tries the same on a real kernel."""

import errno
import os
import struct

import evdev
from evdev import ecodes

PAD = [code for name, code in ecodes.ecodes.items() if name.startswith("KEY_KP")] + [ecodes.KEY_BACKSPACE]
KEYBOARD = range(1, 128)
MOUSE = [ecodes.BTN_LEFT]


class Socket:
    """One thing plugged in."""

    def __init__(self, path, codes, product):
        self.path, self.codes, self.product = path, codes, product
        self.down, self.grabbed, self.lit = set(), False, set()
        os.mkfifo(path)
        self._pipe = os.open(path, os.O_RDWR)

    def send(self, key, *values):
        code = ecodes.ecodes[f"KEY_{key}"]
        for value in values:
            (self.down.add if value else self.down.discard)(code)
            events = [(ecodes.EV_MSC, ecodes.MSC_SCAN, code), (ecodes.EV_KEY, code, value), (ecodes.EV_SYN, 0, 0)]
            os.write(self._pipe, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def unplug(self):
        self.path.unlink()
        os.close(self._pipe)


def input_devices(monkeypatch, folder):
    """Gives a function that plugs one in."""
    sockets = {}

    class Device(evdev.InputDevice):
        def __init__(self, dev):
            self.path, self.fd = dev, -1
            self._socket = sockets[dev]
            self.fd = os.open(dev, os.O_RDONLY | os.O_NONBLOCK)
            self.name, self.info = "Keys", evdev.DeviceInfo(3, 0x04D9, self._socket.product, 1)
            self._rawcapabilities = {ecodes.EV_KEY: list(self._socket.codes)}

        def grab(self):
            if self._socket.grabbed:
                raise OSError(errno.EBUSY, "Device or resource busy")
            self._socket.grabbed = self

        def set_led(self, led_num, value):
            self._check()
            (self._socket.lit.add if value else self._socket.lit.discard)(led_num)

        def read(self):
            self._check()
            return super().read()

        def active_keys(self):
            self._check()
            return list(self._socket.down)

        def close(self):
            if self._socket.grabbed is self:
                self._socket.grabbed = False
            super().close()

        def _check(self):
            if not self._socket.path.exists():
                raise OSError(errno.ENODEV, "No such device")

    def plug(codes, product=1):
        path = folder / f"event{len(sockets)}"
        sockets[str(path)] = Socket(path, codes, product)
        return sockets[str(path)]

    monkeypatch.setattr(evdev, "InputDevice", Device)
    monkeypatch.setattr(evdev.util, "is_device", lambda path, *_, **__: path in sockets)
    monkeypatch.setattr("hardware.number_pad.DEVICES", folder)
    monkeypatch.setattr("hardware.number_pad.LOOK_SECONDS", 0.01)
    return plug
