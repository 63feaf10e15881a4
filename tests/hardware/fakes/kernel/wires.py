"""The far side of gpio.c: a Pi 5's header in a folder. It needs only Python itself."""

import os
import struct
import time
from pathlib import Path

PI_5 = 0xC04170
LINES = 54
RISING, FALLING = 1, 2


class Wires:
    def __init__(self, folder):
        self.folder = Path(folder)

    def lay(self):
        """With every key up. The files are open to all, since the table may be another user's."""
        (self.folder / "device-tree/system").mkdir(parents=True, exist_ok=True)
        (self.folder / "device-tree/system/linux,revision").write_bytes(PI_5.to_bytes(4, "big"))
        (self.folder / "device-tree/model").write_text("Raspberry Pi 5 Model B Rev 1.0\0")
        (self.folder / "levels").write_bytes(bytes([1] * LINES))
        (self.folder / "edges").write_bytes(b"")
        for line in range(LINES):
            os.mkfifo(self.folder / f"line-{line}")
        for path in self.folder.iterdir():
            path.chmod(0o777)

    def level(self, gpio):
        return (self.folder / "levels").read_bytes()[gpio]

    def set_level(self, gpio, level):
        """With no event, as when one is lost."""
        with (self.folder / "levels").open("r+b") as levels:
            levels.seek(gpio)
            levels.write(bytes([level]))

    def drive(self, gpio, *levels):
        """The wire takes these levels a microsecond apart, as a contact that bounces does."""
        self.set_level(gpio, levels[-1])
        began = time.monotonic_ns() - 1000 * len(levels)
        events = [
            struct.pack("=QIIII24x", began + 1000 * n, RISING if level else FALLING, gpio, 0, 0)
            for n, level in enumerate(levels)
        ]
        pipe = os.open(self.folder / f"line-{gpio}", os.O_WRONLY | os.O_NONBLOCK)
        os.write(pipe, b"".join(events))
        os.close(pipe)

    def pulses(self, gpio):
        return (self.folder / "edges").read_bytes().count(gpio)
