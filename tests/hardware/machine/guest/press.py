"""Holds GPIO keys down, each with a bounce, and lets go: press.py SECONDS GPIO..."""

import contextlib
import sys
import time

from wires import Wires

wires, pins = Wires("/run/header"), [int(pin) for pin in sys.argv[2:]]
for pin in pins:
    wires.drive(pin, 0, 1, 0, 1, 0)
time.sleep(float(sys.argv[1]))
with contextlib.suppress(OSError):  # The table may have switched off.
    for pin in pins:
        wires.drive(pin, 1, 0, 1)
