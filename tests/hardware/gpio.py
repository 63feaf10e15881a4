"""A Pi 5's pins: the real gpiozero lgpio factory, over the fake lgpio."""

import contextlib
import importlib
import sys

from gpiozero.pins import local

from tests.hardware.rigs import FAKES

PI_5 = 0xC04170


@contextlib.contextmanager
def fake_lgpio(monkeypatch, folder):
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(FAKES / "gpio")
    monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5)
    monkeypatch.setattr(local.LocalPiFactory, "pins", {})
    names = ("lgpio", "gpiozero.pins.lgpio", "hardware.lgpio_factory")
    for name in names:
        monkeypatch.delitem(sys.modules, name, raising=False)
    lgpio = importlib.import_module("lgpio")
    lgpio.chips.update({0: "pinctrl-rp1", 10: "gpio-brcmstb@107d508500"})
    try:
        yield lgpio
    finally:
        lgpio.running = False
        for name in names:
            sys.modules.pop(name, None)
