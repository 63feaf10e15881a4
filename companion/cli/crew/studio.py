"""A table's simulated edge: a stage in place of the camera, and mock pins in place of the keypad."""

from collections.abc import Callable

from companion.cli.wiring.eyes import Eyes, Seen
from companion.cli.wiring.panel import Panel
from companion.keypad.keypad import BOUNCE_S, DOUBLE_S
from companion.table.table import Table
from hardware.mock_pad import MockPad
from hardware.pins import PinMap
from vision.simulator import Stage

FRAMES_TO_REST = 7  # three of a cup sliding in, then one more than the watcher may take
PAUSE_S = DOUBLE_S  # before a move's first key
GAP_S = 2.5 * BOUNCE_S  # before each key


class Studio:
    def __init__(self, table: Table, seed: int, tell: Callable[[Seen], None] | None = None) -> None:
        self.stage = Stage("table" if table.rig.build == "table" else "pod", seed, max(1, table.rig.windows))
        self.pad = MockPad(PinMap())
        self._panel = Panel(table, PinMap(), self.pad.factory)
        self._eyes = Eyes(table, self.stage.windows[: table.rig.windows], "below", tell)

    def take_frame(self, now: float) -> None:
        self._eyes.feed(0, self.stage.frame(), now)

    def close(self) -> None:
        self._panel.close()
